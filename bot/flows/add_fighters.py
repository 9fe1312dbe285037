"""Whom a GM means to add: from their own library, the table's book, or else from the ready-made."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from bot.flows.context import Visit
from bot.flows.library import handle
from bot.game import PLAIN_TEMPLATE, Game
from bot.sheets.line import pairs
from bot.sheets.recruits import crowd, enlist, recruit
from bot.storage.library import Character, Listed, Outline
from bot.ui.matching import match
from bot.ui.view import Voice
from rules.engine import Fighter, require
from rules.engine.encounter import MAX_FIGHTERS
from rules.engine.names import folded


async def templates(visit: Visit, _: object = None) -> dict[str, str]:
    """Whom the caller can add, as labels by key: their library, the book's, and the ready-made."""
    saved = {entry.key: entry.label for entry in await _entries(visit)}
    return saved | {key: visit.view.word(key) for key in visit.game.templates}


class _Entry(NamedTuple):
    """A character, a group or a group's member that can be added."""

    key: str
    label: str
    whole: Listed
    """An outline if it is in the library, and a character if it is in the book."""
    member: int | None = None
    """Its place in the group."""

    @property
    def name(self) -> str:
        return (self.whole if self.member is None else self.whole.members[self.member]).name


async def _entries(visit: Visit) -> Iterator[_Entry]:
    """The caller's library and the book's characters and groups, and then each group's members."""
    own = await visit.bot.library.outlines(visit.user_id, visit.encounter.system())
    taken = set(map(handle, own))
    wholes: list[Listed] = [
        *own,
        *(one for one in await _in_the_book(visit) if handle(one) not in taken),
    ]
    members = (
        _Entry(
            f"{handle(group)}/{handle(member).rpartition('/')[2]}",
            f"{member.name} ({group.name})",
            group,
            place,
        )
        for group in wholes
        for place, member in enumerate[Listed](group.members)
    )
    return chain((_Entry(handle(whole), whole.name, whole) for whole in wholes), members)


async def _in_the_book(visit: Visit) -> list[Character]:
    """For a GM, the book's monsters and groups."""
    book = await visit.book() if visit.view.is_gm else None
    if book is None:
        return []
    monsters = {monster.name: monster for monster in book.monsters}

    def member(name: str, count: int) -> Character:
        return replace(monsters.get(name) or _ready_made(visit.game, voice, name), count=count)

    voice = visit.public_view
    groups = (
        Character(book.system, name, members=[member(*pair) for pair in members.items()])
        for name, members in book.groups.items()
    )
    return [*book.monsters, *groups]


def _ready_made(game: Game, voice: Voice, template: str) -> Character:
    values = dict(pairs(game.templates[template].stats))
    return Character(game.rules.system(), voice.word(template), values)


async def _read(visit: Visit, entry: _Entry) -> Character:
    whole = entry.whole
    if isinstance(whole, Outline):
        whole = await visit.bot.library.read(visit.user_id, whole)
    return whole if entry.member is None else replace(whole.members[entry.member], count=1)


async def newcomers(
    visit: Visit, template: str | None, name: str | None, count: int, stats: str
) -> list[Fighter]:
    """The fighters to add: `count` of a template, a saved character, a group or its member."""
    voice = visit.public_view
    fighters: list[Fighter] = []
    for fighter, size in await _kinds(visit, voice, template, name, stats):
        number = size * count
        require(len(fighters) + number <= MAX_FIGHTERS, "too-many-fighters", limit=MAX_FIGHTERS)
        if number == 1 and name:
            fighters.append(fighter)
        else:
            fighters += crowd(voice, fighter, number, [*visit.encounter, *fighters])
    return fighters


async def _kinds(
    visit: Visit, voice: Voice, template: str | None, name: str | None, stats: str
) -> list[tuple[Fighter, int]]:
    game = await visit.stocked_game()
    if not template:
        return [(recruit(game, voice, PLAIN_TEMPLATE, name, stats), 1)]
    for entry in await _entries(visit):
        if template == entry.key or folded(template) in (folded(entry.name), folded(entry.label)):
            character = await _read(visit, entry)
            require(not (name and character.members), "field-does-not-apply", field="name")
            members = character.members or [character]
            return [(enlist(game, voice, member, name, stats), member.count) for member in members]
    return [
        (recruit(game, voice, match(visit.view, template, list(game.templates)), name, stats), 1)
    ]
