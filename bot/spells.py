"""The effects that a GM names, which are kept for next time."""

import re
from collections.abc import Iterator

from discord import app_commands

from bot.permissions import check_may_propose
from bot.sheets.line import pairs
from bot.storage.library import SavedEffect
from bot.ui.matching import exact_match, match
from bot.visit import Visit
from bot.words import signed
from rules.engine import Fighter, require
from rules.engine.rulings import Affect
from rules.engine.table import folded


async def known_effects(visit: Visit, _: object = None) -> dict[str, str]:
    saved = await visit.bot.library.effects(visit.user_id, visit.encounter.system())
    return {
        each.name: " ".join(
            [each.name, *(f"{visit.view.word(k)} {signed(n)}" for k, n in each.modifiers.items())]
        )
        for each in saved
    }


async def modifier_lines(visit: Visit, options: app_commands.Namespace) -> dict[str, str]:
    check_may_propose(visit.table, visit.user_id)
    lines = (
        f"{visit.view.word(key)} +1"
        for key in visit.encounter.effect_keys(visit.fighter(options.fighter or ""))
    )
    return {line: line for line in lines if len(line) <= 100}


async def affect(visit: Visit, asked: Affect, modifiers: str | None) -> None:
    """What is left out is taken from the last effect of that name."""
    fighter, system = visit.encounter[asked.fighter], visit.encounter.system()
    asked.name = (
        exact_match(visit.view, asked.name, [each.name for each in fighter.effects]) or asked.name
    )
    saved = {
        folded(each.name): each for each in await visit.bot.library.effects(visit.user_id, system)
    }.get(folded(asked.name))
    if modifiers:
        asked.modifiers = dict(_amounts(visit, fighter, modifiers))
    elif saved and asked.rounds != 0:
        asked.modifiers = saved.modifiers
        if asked.rounds is None and asked.until is None:
            asked.rounds, asked.until = saved.rounds, saved.until
    await visit.play(asked)
    if asked.rounds != 0:
        await visit.bot.library.remember(
            visit.call.actor,
            SavedEffect(system, asked.name, asked.modifiers, asked.rounds, asked.until),
        )


def _amounts(visit: Visit, fighter: Fighter, line: str) -> Iterator[tuple[str, int]]:
    for label, text in pairs(line):
        require(re.fullmatch(r"[-+]?[0-9]{1,9}%?", text), "bad-value", text=text)
        yield match(visit.view, label, visit.encounter.effect_keys(fighter)), int(text.rstrip("%"))
