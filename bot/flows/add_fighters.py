"""Whom a GM means to add: from their own library, or else from the ready-made."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.flows.context import Visit
from bot.flows.library import handle
from bot.game import PLAIN_TEMPLATE
from bot.sheets.recruits import crowd, enlist, recruit
from bot.storage.library import Character
from bot.ui.matching import match
from bot.ui.view import Voice
from rules.engine import Fighter, require
from rules.engine.encounter import MAX_FIGHTERS
from rules.engine.names import folded


async def templates(visit: Visit, _: object = None) -> dict[str, str]:
    """Whom the caller can add, as labels by key: their library, and then the ready-made."""
    own = await visit.bot.library.characters(visit.user_id, visit.encounter.system())
    saved = {key: label for key, label, _ in _saved(own)}
    return saved | {key: visit.view.word(key) for key in visit.game.templates}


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
    game = visit.game
    if not template:
        return [(recruit(game, voice, PLAIN_TEMPLATE, name, stats), 1)]
    own = await visit.bot.library.characters(visit.user_id, visit.encounter.system())
    for key, label, character in _saved(own):
        if template == key or folded(template) in (folded(character.name), folded(label)):
            require(not (name and character.members), "field-does-not-apply", field="name")
            members = character.members or [character]
            return [(enlist(game, voice, member, name, stats), member.count) for member in members]
    return [
        (recruit(game, voice, match(visit.view, template, list(game.templates)), name, stats), 1)
    ]
