"""Discord's messages and markup in a terminal."""

import time

import pytest
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from bot.i18n import words_for
from bot.local.markup import Mark, Reader, Run, wrap
from bot.local.records import Message, User
from bot.local.screen import Screen
from bot.local.seats import Seats
from bot.local.standin import StandIn
from bot.ui.text import escape
from bot.ui.view import Voice

VOICE = Voice(words_for("en"))
READER = Reader([User("Ann", id=7)], VOICE)
BUTTONS = [
    {"type": 2, "style": 1, "label": "Block 12 (74%)", "custom_id": "a"},
    {"type": 2, "style": 2, "label": "Dodge 9 (38%)", "custom_id": "b"},
]
RESULT = "**Brand takes 6**\nオークはブランドに斧を振るった（出目11／目標値14以下）。\n-# shock −4"


@pytest.fixture
def show(monkeypatch, capsys):
    """Prints a red result with two buttons, 40 columns wide, and gives its lines with their styles."""

    def show(**environment):
        for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
            monkeypatch.delenv(name, raising=False)
        for name, value in {"COLUMNS": "40", **environment}.items():
            monkeypatch.setenv(name, value)
        seats = Seats(StandIn(), "en")
        embeds = [{"description": RESULT, "color": 0xE03C31}]
        message = Message(
            1, seats.channel, content="", embeds=embeds, rows=[{"components": BUTTONS}]
        )
        Screen(seats, VOICE, buttons=True).show(message)
        return Text.from_ansi(capsys.readouterr().out.replace("\u00a0", " ").rstrip())

    return show


def style_of(word, text):
    return text.get_style_at_offset(Console(), text.plain.index(word))


def test_an_embed_has_its_colour_its_heading_its_small_text_and_a_blue_button(show):
    text = show(FORCE_COLOR="1", COLORTERM="truecolor", TERM="xterm")
    assert style_of("▌", text).color.triplet.hex == "#e03c31"
    assert style_of("Brand", text).bold
    assert style_of("shock", text).dim
    assert style_of("Block", text).bgcolor.number == 4
    assert style_of("Dodge", text).bgcolor.number != 4


def test_at_a_phones_width_every_line_of_an_embed_fits_behind_its_bar(show):
    lines = show().plain.splitlines()
    assert {cell_len(line) for line in lines} == {40}
    assert "".join(line.strip("│▌ ") for line in lines if line.startswith("│ ▌")) == (
        "Brand takes 6オークはブランドに斧を振るった（出目11／目標値14以下）。shock −4"
    )


def test_without_colour_the_blue_button_has_a_star(show):
    text = show().plain
    assert "[1] Block 12 (74%) ★" in text
    assert text.count("★") == 1


@pytest.mark.parametrize(
    ("markup", "runs"),
    [
        ("**a *b* c**", [("a ", Mark.BOLD), ("b", Mark.BOLD | Mark.ITALIC), (" c", Mark.BOLD)]),
        ("-# ~~a~~", [("a", Mark.SMALL | Mark.STRUCK)]),
        ("<@7>", [("@Ann", Mark.MENTION)]),
        ("</gm next:12>", [("/gm next", Mark.CODE)]),
        ("```\n2*3*4\n```", [("2*3*4", Mark.CODE)]),
    ],
)
def test_markup_is_read_as_discord_shows_it(markup, runs):
    assert list(READER.lines(markup)) == [runs]


def test_a_time_is_said_in_words():
    [[run]] = READER.lines(f"<t:{int(time.time()) - 9000}:R>")
    assert run.text == "2 hours ago"


@pytest.mark.parametrize("name", ["**Ann**", "a_b `c` ~~d~~", "[red]x[/red]", "<@7>", "-# \\"])
def test_what_a_user_typed_stays_text(name):
    [line] = READER.lines(escape(name))
    assert "".join(run.text for run in line) == name
    assert {run.marks for run in line} == {Mark.NONE}


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("one two three", ["one two", "three"]),
        ("abcdefghijk", ["abcdefgh", "ijk"]),
        ("あいうえ。お", ["あいう", "え。お"]),
        ("あいう（え）", ["あいう", "（え）"]),
    ],
)
def test_a_line_breaks_where_its_language_allows(text, rows):
    wrapped = wrap([Run(text)], 8, lambda run: cell_len(run.text))
    assert [run.text for [run] in wrapped] == rows


@pytest.mark.parametrize("is_rich", [True, False])
def test_a_message_that_has_grown_shows_only_what_was_added(capsys, is_rich):
    seats = Seats(StandIn(), "en")
    screen = Screen(seats, VOICE, buttons=True)
    for parts in (["Ada bleeds"], ["Ada bleeds", "Bo faints"]):
        text = "\n\n".join(parts)
        embeds = [{"description": part} for part in parts] if is_rich else []
        screen.show(
            Message(1, seats.channel, text=text, content="" if is_rich else text, embeds=embeds)
        )
    shown = capsys.readouterr().out
    assert (shown.count("Ada bleeds"), shown.count("Bo faints")) == (1, 1)
