"""The chance that a spell's button shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine.refusal import Detail
from rules.engine.throws import total_of
from rules.sword_world import magic, rolls
from rules.sword_world.fighter import Fighter, Plan
from rules.sword_world.rating import DOUBLE_ONES
from rules.sword_world.rolls import Throw

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight

_CHANCES = {natural: (6 - abs(natural - 7)) / 36 for natural in range(2, 13)}


def figures(fight: Fight, caster: Fighter, plan: Plan) -> dict[str, Detail]:
    """The chance of taking hold on the hardest target, if the numbers of all are open.

    Otherwise it is the chance of not failing outright, which owes nothing to any target.
    """
    spell, bonus = caster.spell(plan.means), total_of(magic.casting_parts(fight, caster, plan))
    others = [fight[key] for key in plan.aimed_at if key != caster.id and fight[key].is_seen]
    others = [other for other in others if magic.resisted_with(caster, spell, other)]
    is_known = bool(others) and all(other.is_open for other in others)
    chance = 1 - _CHANCES[DOUBLE_ONES]
    if is_known:
        open_to_it = (other for other in others if other.undead or not spell.undead_only)
        resisting = ((other, magic.resisted_with(caster, spell, other)) for other in open_to_it)
        chance = min(
            (_to_overcome(fight, how, bonus, other) for other, how in resisting), default=0
        )
    return {"bonus": bonus, "known": is_known, "chance": round(100 * chance)}


def _to_overcome(fight: Fight, how: str | None, bonus: int, target: Fighter) -> float:
    parts = magic.resistance_to(fight, target, how)
    guards = {rolls.fixed(parts): 1.0} if target.monster else _throws(total_of(parts))
    return sum(
        ours * theirs
        for casting, ours in _throws(bonus).items()
        for guard, theirs in guards.items()
        if rolls.prevails(casting, guard, wins_ties=target.monster is not None)
    )


def _throws(bonus: int) -> dict[Throw, float]:
    return {Throw(dice, max(0, dice + bonus)): chance for dice, chance in _CHANCES.items()}
