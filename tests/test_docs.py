"""The manual: its links lead somewhere, its languages agree, and its examples play."""

import re
from pathlib import Path
from typing import NamedTuple

import pytest

from bot.local import slash
from bot.local.records import Upload
from bot.local.reference import PAGES, reference
from bot.local.seats import Seats
from rules.registry import DIALECTS
from tests.support.rooms import Room

ROOT = Path(__file__).parents[1]
TEXTS = {
    page.relative_to(ROOT).as_posix(): page.read_text(encoding="utf-8")
    for page in (*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md"))
}
GUIDES = ["setup", "players", "gm", "characters", "book", "magic", "orders"]
TWINS = sorted({*GUIDES, *DIALECTS, *(page.stem for page in ROOT.glob("docs/ja/*.md"))})
CODE_BLOCK = re.compile(r"(?ms)^```(\w*)\n(.*?)^```")


class Language(NamedTuple):
    """Where a language's pages are, and what an import's account says in it."""

    folder: str
    locale: str
    saved: str
    warning: str
    mend: str


ENGLISH = Language("docs", "en-US", saved="Saved", warning="Check these", mend="Mend")
JAPANESE = Language(
    "docs/ja", "ja", saved="保存しました", warning="確認してください", mend="修正する"
)
in_both_languages = pytest.mark.parametrize("language", [ENGLISH, JAPANESE], ids=["en", "ja"])


def blocks(page, kind):
    return [text for each, text in CODE_BLOCK.findall(TEXTS[page]) if each == kind]


def outline(page):
    """Each section's heading level, with the number of its table rows and of its code blocks."""
    # A comment in a code block would be taken for a heading.
    _, *parts = re.split(r"(?m)^(#+) .*", CODE_BLOCK.sub("```", TEXTS[page]))
    return [
        (len(marks), len(re.findall(r"(?m)^\|", body)), body.count("```"))
        for marks, body in zip(parts[::2], parts[1::2], strict=True)
    ]


async def type_the_examples(room, user, page):
    """Return the replies that were private and changed nothing, as a refusal's is."""
    seats, idle = Seats(room.stand_in, "en"), []
    lines = "".join(blocks(page, "")).splitlines()
    assert lines
    for line in lines:
        typed, before = slash.read(seats, line), await room.version()
        reply = await room.slash(user, typed.command, **slash.values_of(seats, typed))
        if reply.is_private and await room.version() == before:
            idle.append(line)
    return idle


def test_every_link_leads_to_a_file_and_a_heading():
    links = [
        ((ROOT / page).parent / path, heading)
        for page, text in TEXTS.items()
        for path, heading in re.findall(r"\]\((?!https:)([^)#]+)#?([^)]*)\)", text)
    ]
    assert len(links) > 50
    for file, heading in links:
        titles = re.findall(r"(?m)^#+ (.*)", file.read_text(encoding="utf-8"))
        assert heading in ("", *(each.lower().replace(" ", "-") for each in titles)), file


@pytest.mark.parametrize("page", TWINS)
def test_both_languages_have_the_same_sections(page):
    assert outline(f"docs/ja/{page}.md") == outline(f"docs/{page}.md")


@pytest.mark.parametrize("page", [*GUIDES, *DIALECTS])
def test_each_language_links_to_the_other(page):
    assert f"[日本語](ja/{page}.md)" in TEXTS[f"docs/{page}.md"]
    assert f"[English](../{page}.md)" in TEXTS[f"docs/ja/{page}.md"]


@pytest.mark.parametrize("language", PAGES)
def test_the_reference_is_as_make_reference_would_write_it(world, language):
    assert TEXTS[f"docs/{PAGES[language]}"] == reference(world.stand_in.api.commands, language)


def test_every_command_and_option_that_is_named_exists(world):
    seats = Seats(world.stand_in, "en")
    named = re.findall(r"(?m)(?:^|`)(/(?![a-z]+/)[a-z][^`\n]*)", "\n".join(TEXTS.values()))
    assert len(named) > 300
    for line in named:
        typed = slash.read(seats, line)
        assert not typed.texts.get(""), line
        assert set(re.findall(r" ([a-z_]+):", line)) <= set(typed.texts), line


@in_both_languages
@pytest.mark.parametrize(
    ("page", "system", "pc"),
    [
        ("setup", "runequest", None),
        ("gm", "runequest", "Ari"),
        ("orders", "runequest", None),
        ("runequest", "runequest", "Ari"),
        ("sword-world", "sword-world", None),
        ("gurps", "gurps", None),
        ("beast-bind", "beast-bind", None),
        ("two-action", "two-action", "Aya"),
    ],
)
async def test_a_gm_can_type_the_examples(world, language, page, system, pc):
    room = Room(world, language.locale)
    await room.start(system, sample=False, ann=pc)
    assert await type_the_examples(room, room.gm, f"{language.folder}/{page}.md") == []


@in_both_languages
async def test_a_player_can_type_the_examples(world, language):
    room = Room(world, language.locale)
    await room.start("runequest", ann="Ari")
    idle = await type_the_examples(room, room.ann, f"{language.folder}/players.md")
    assert idle == ["/character save"]


@in_both_languages
@pytest.mark.parametrize("page", ["characters", "magic"])
async def test_the_example_sheets_are_understood(world, language, page):
    room = Room(world, language.locale)
    sheets = blocks(f"{language.folder}/{page}.md", "text")
    assert sheets
    for sheet in sheets:
        reply = await room.slash(room.ann, "character import", file=Upload("a.txt", sheet.encode()))
        assert language.saved in reply.text
        assert language.warning not in reply.text
        assert language.mend not in reply.message.labels


@in_both_languages
async def test_the_example_book_gives_its_monster_and_its_table(world, language):
    room, page = Room(world, language.locale), f"{language.folder}/book.md"
    await room.start("runequest", sample=False)
    (book,) = blocks(page, "text")
    preview = await room.slash(room.gm, "book import", file=Upload("a.txt", book.encode()))
    (accept,) = preview.message.labels
    await room.press(room.gm, accept, preview)
    (monster,) = re.findall(r"`/gm add template:(.+?)`", TEXTS[page])
    await room.as_gm("gm add", template=monster)
    assert len((await room.fighter(monster)).parts) == 3
    (table,) = re.findall(r"`/book roll name:(.+?)`", TEXTS[page])
    room.dice.load(4)
    (result,) = re.findall(r"(?m)^1-4[:：] ?(.+)", book)
    assert result in (await room.slash(room.ann, "book roll", name=table)).text
