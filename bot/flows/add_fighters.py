"""Whom a GM means to add: from their own library, or else from the ready-made."""

from bot.flows.context import Visit
from bot.flows.library import handle
from bot.game import PLAIN_TEMPLATE
from bot.sheets.recruits import crowd, enlist, recruit
from bot.ui.matching import match
from bot.ui.view import Voice
from rules.engine import Fighter, require
from rules.engine.encounter import MAX_FIGHTERS
from rules.engine.names import folded


async def templates(visit: Visit, _: object = None) -> dict[str, str]:
    """Whom the caller can add, as labels by key: their library, and then the ready-made."""
    own = await visit.bot.library.characters(visit.user_id, visit.encounter.system())
    saved = {handle(character): character.name for character in own}
    return saved | {key: visit.view.word(key) for key in visit.game.templates}


async def newcomers(
    visit: Visit, template: str | None, name: str | None, count: int, stats: str
) -> list[Fighter]:
    """The fighters to add: `count` of a template, a saved character or a saved group."""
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
    for character in await visit.bot.library.characters(visit.user_id, visit.encounter.system()):
        if template == handle(character) or folded(template) == folded(character.name):
            require(not (name and character.members), "field-does-not-apply", field="name")
            members = character.members or [character]
            return [(enlist(game, voice, member, name, stats), member.count) for member in members]
    return [
        (recruit(game, voice, match(visit.view, template, list(game.templates)), name, stats), 1)
    ]
