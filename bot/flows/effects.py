"""The effects that a GM names, which are kept for next time."""

import re
from collections.abc import Iterator, Sequence

from discord import app_commands
from msgspec.structs import replace

from bot.flows.context import Visit
from bot.i18n import signed
from bot.sheets.line import pairs
from bot.sheets.powers import listed_powers, name_and_figure
from bot.storage.library import SavedEffect
from bot.table.permissions import check_may_propose
from bot.ui.matching import exact_match, match
from bot.ui.results import is_worth_keeping
from bot.ui.text import shorten
from rules.engine import Fighter, require
from rules.engine.gm_commands import BY_THE_GM, Affect
from rules.engine.names import MAX_NAME_LENGTH, folded
from rules.engine.powers.notation import LASTING, Kind, clauses_of
from rules.engine.powers.power import ASK
from rules.engine.several import as_one


async def known_effects(visit: Visit, _: object = None) -> dict[str, str]:
    """The caller's saved effects for this game, as labels by name."""
    return {effect.name: _label(visit, effect) for effect in await _saved(visit)}


async def _saved(visit: Visit) -> list[SavedEffect]:
    """The book's effects for a GM, and the caller's own of other names."""
    book = await visit.book() if visit.view.is_gm else None
    own = await visit.bot.library.effects(visit.user_id, visit.encounter.system())
    kept = {folded(effect.name) for effect in book.effects} if book else set()
    return [*(book.effects if book else ()), *(one for one in own if folded(one.name) not in kept)]


def _label(visit: Visit, effect: SavedEffect) -> str:
    amounts = (f"{visit.view.word(key)} {signed(n)}" for key, n in effect.modifiers.items())
    return shorten(" ".join([effect.name, *amounts]), MAX_NAME_LENGTH)


async def modifier_lines(visit: Visit, options: app_commands.Namespace) -> dict[str, str]:
    """Suggestions for an effect's modifiers: +1 to each thing that it can change."""
    check_may_propose(visit.table, visit.user_id)
    keys = visit.encounter.effect_keys(visit.fighters(options.fighter or "")[0])
    lines = (f"{visit.view.word(key)} +1" for key in keys)
    return {line: line for line in lines if len(line) <= 100}


async def affect(
    visit: Visit, asked: Affect, modifiers: str | None, others: Sequence[Fighter] = ()
) -> None:
    """Apply an effect, and save it. What is left out is taken from the last effect of that name.

    It also falls on the `others`. To end one, it is enough that some of them have it.
    """
    fighter = visit.encounter[asked.fighter]
    everyone = [fighter, *others]
    system = visit.encounter.system()
    library = await _saved(visit)
    # After a paste, Discord sends a suggestion's label for its value.
    labels = {_label(visit, effect): effect.name for effect in library}
    names = {folded(effect.name): effect for effect in library}
    name = asked.name if folded(asked.name) in names else labels.get(asked.name, asked.name)
    present = [effect.name for one in everyone for effect in one.effects]
    asked.name = exact_match(visit.view, name, present) or name
    saved = names.get(folded(asked.name))
    if modifiers:
        asked.modifiers = dict(_amounts(visit, fighter, modifiers))
    elif saved and asked.rounds != 0 and not asked.does:
        asked.modifiers, asked.does = saved.modifiers, saved.does
        if asked.rounds is None and asked.until is None:
            asked.rounds, asked.until = saved.rounds, saved.until
    is_bare = not (modifiers or saved or asked.does or asked.rounds == 0)
    is_a_power = is_bare and await _take_from_power(visit, fighter, asked)
    if asked.rounds == 0:
        everyone = [one for one in everyone if one.has_effect(asked.name)] or everyone
    await visit.play(as_one([replace(asked, fighter=one.id) for one in everyone]))
    if is_worth_keeping(asked) and not is_a_power:
        effect = SavedEffect(
            system, asked.name, asked.modifiers, asked.rounds, asked.until, asked.does
        )
        await visit.bot.library.remember(visit.call.actor, effect)


def name_for(visit: Visit, fighter: Fighter, does: str) -> str:
    """What to call an effect that was given no name, so that another does not take its place."""
    lasting = [clause for clause in clauses_of(does, fighter.vocabulary) if clause.kind in LASTING]
    if len(lasting) == 1 and lasting[0].kind is Kind.CONDITION:
        return lasting[0].key
    word = visit.public_view.word
    names = (
        f"{word(one.key or one.kind)} {'×' * (one.kind is Kind.MULTIPLY)}{one.amount}".strip()
        for one in lasting
    )
    return shorten(", ".join(names), MAX_NAME_LENGTH) or BY_THE_GM


async def _take_from_power(visit: Visit, fighter: Fighter, asked: Affect) -> bool:
    """Give an effect such as `Bladesharp 2` the working of the lasting power of that name, if any."""
    name, points = name_and_figure(asked.name)
    if fighter.starter_set is None or not re.fullmatch(r"[^,、;.]+", name):
        return False
    game = await visit.stocked_game()
    values = dict(listed_powers(visit.view, fighter, name, game.stock))
    key = next((key for key in values if key.endswith(".does")), None)
    if key is None or values[key] == ASK:
        return False
    if not all(clause.kind in LASTING for clause in clauses_of(values[key], fighter.vocabulary)):
        return False
    asked.name, asked.does, asked.points = key.split(".")[1], values[key], points or 1
    return True


def _amounts(visit: Visit, fighter: Fighter, line: str) -> Iterator[tuple[str, int]]:
    for label, text in pairs(line):
        require(re.fullmatch(r"[-+]?[0-9]{1,9}%?", text), "bad-value", text=text)
        yield match(visit.view, label, visit.encounter.effect_keys(fighter)), int(text.rstrip("%"))
