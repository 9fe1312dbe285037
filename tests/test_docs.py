"""The manual: its links lead somewhere, its commands exist, and its examples play."""

import re
from pathlib import Path

import pytest

from bot.local import slash
from bot.local.records import Upload
from bot.local.reference import PAGES, reference
from bot.local.seats import Seats
from tests.support.rooms import Room

ROOT = Path(__file__).parents[1]
TEXTS = {
    page.relative_to(ROOT).as_posix(): page.read_text(encoding="utf-8")
    for page in (*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md"))
}


def blocks(page, kind):
    return [
        text for each, text in re.findall(r"(?ms)^```(\w*)\n(.*?)^```", TEXTS[page]) if each == kind
    ]


async def type_the_examples(room, user, page):
    """Return the replies that were private and changed nothing, as a refusal's is."""
    seats, idle = Seats(room.stand_in, "en"), []
    for line in "".join(blocks(page, "")).splitlines():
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


@pytest.mark.parametrize("page", ["setup", "gm", "runequest"])
async def test_a_gm_can_type_the_examples(room, page):
    await room.start("runequest", sample=False, ann="Ari" * (page != "setup"))
    assert await type_the_examples(room, room.gm, f"docs/{page}.md") == []


@pytest.mark.parametrize(("page", "locale"), [("players", "en-US"), ("ja/players", "ja")])
async def test_a_player_can_type_the_examples(world, page, locale):
    room = Room(world, locale)
    await room.start("runequest", ann="Ari")
    assert await type_the_examples(room, room.ann, f"docs/{page}.md") == ["/character save"]


@pytest.mark.parametrize("page", ["characters", "ja/players"])
async def test_the_example_sheets_are_understood(room, page):
    sheets = blocks(f"docs/{page}.md", "text")
    assert sheets
    for sheet in sheets:
        reply = await room.slash(room.ann, "character import", file=Upload("a.txt", sheet.encode()))
        assert reply.text.startswith("Saved")
        assert "Not understood" not in reply.text
