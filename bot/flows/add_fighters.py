"""Whom a GM means to add: from their own library, the table's book, or else from the ready-made."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.flows.context import Visit
from bot.flows.library import handle
from bot.game import PLAIN_TEMPLATE, Game
from bot.sheets.line import pairs
from bot.sheets.recruits import crowd, enlist, recruit
from bot.storage.library import Character
from bot.ui.matching import match
from bot.ui.view import Voice
from rules.engine import Fighter, require
from rules.engine.encounter import MAX_FIGHTERS
from rules.engine.names import folded


async def templates(visit: Visit, _: object = None) -> dict[str, str]:
    """Whom the caller can add, as labels by key: their library, the book's, and the ready-made."""
    own = await _own(visit)
    saved = {key: label for key, label, _ in _saved(own)}
    return saved | {key: visit.view.word(key) for key in visit.game.templates}


async def _own(visit: Visit) -> list[Character]:
    """The caller's library, and then for a GM the book's monsters and groups."""
    own = await visit.bot.library.characters(visit.user_id, visit.encounter.system())
    book = await visit.book() if visit.view.is_gm else None
    if book is None:
        return own
    monsters = {monster.name: monster for monster in book.monsters}

    def member(name: str, count: int) -> Character:
        return replace(monsters.get(name) or _ready_made(visit.game, voice, name), count=count)

    voice = visit.public_view
    groups = (
        Character(book.system, name, members=[member(*pair) for pair in members.items()])
        for name, members in book.groups.items()
    )
    taken = set(map(handle, own))
    return [*own, *(one for one in (*book.monsters, *groups) if handle(one) not in taken)]


def _ready_made(game: Game, voice: Voice, template: str) -> Character:
    values = dict(pairs(game.templates[template].stats))
    return Character(game.rules.system(), voice.word(template), values)


def _saved(own: list[Character]) -> Iterator[tuple[str, str, Character]]:
    """Each with its key and label: the characters and groups, and then one of each group's members."""
    for character in own:
        yield handle(character), character.name, character
    for group in own:
        for member in group.members:
            key = f"{handle(group)}/{handle(member).rpartition('/')[2]}"
            yield key, f"{member.name} ({group.name})", replace(member, count=1)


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
    own = await _own(visit)
    for key, label, character in _saved(own):
        if template == key or folded(template) in (folded(character.name), folded(label)):
            require(not (name and character.members), "field-does-not-apply", field="name")
            members = character.members or [character]
            return [(enlist(game, voice, member, name, stats), member.count) for member in members]
    return [
        (recruit(game, voice, match(visit.view, template, list(game.templates)), name, stats), 1)
    ]
