"""What a power is worth just now, for default choices and for the buttons that are offered first.

Worth is in hit points, roughly. It goes by what anyone can see, so that the order of a player's
buttons tells them nothing of a closed NPC.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rules.engine.encounter import AnyEncounter
from rules.engine.fighters import Fighter, Health
from rules.engine.powers import targets
from rules.engine.powers.notation import LASTING, Clause, Condition, Kind, Mark, Side
from rules.engine.powers.power import Power

_CONDITIONS: dict[str, float] = {
    Condition.ASLEEP: 1.0,
    Condition.HELD: 1.5,
    Condition.PACIFIED: 1.2,
    Condition.SILENCED: 0.2,
    Condition.SURPRISED: 0.4,
}
"""Each as a share of the caster's own hit points, which stand for the scale of the game."""
_A_BOON = 0.35
_A_HINDRANCE = 0.4
_ROUNDS_TO_PREPARE = 1
_CHANCE_TO_OVERCOME = 0.5
_NEEDY = (Health.BADLY_HURT, Health.DOWN)
_WEAKEST_FIRST = (Health.DOWN, Health.BADLY_HURT, Health.HURT, Health.UNHURT, Health.DEAD)


class Option(NamedTuple):
    """A power on its best target."""

    worth: float
    power: Power
    target: str


def options(
    encounter: AnyEncounter,
    caster: Fighter,
    powers: Iterable[Power],
    points_of: Callable[[Power], int] = lambda _: 1,
) -> list[Option]:
    """Each of these powers that could do some good, best first. The game checks what is legal."""
    if encounter.is_concentrating(caster):
        return []
    found = (_option(encounter, caster, power, points_of(power)) for power in powers)
    return sorted((one for one in found if one and one.worth > 0), key=lambda one: -one.worth)


def _option(encounter: AnyEncounter, caster: Fighter, power: Power, points: int) -> Option | None:
    clauses, reach = power.clauses(caster.vocabulary), power.reach(caster.vocabulary)
    if not clauses or not targets.may_cast(caster, power, is_spoken=False):
        return None
    likely = targets.likely_targets(encounter, caster, power)
    likely.sort(key=lambda target: _WEAKEST_FIRST.index(target.health))
    worths = {target.id: _worth(encounter, caster, power, target, points) for target in likely}
    if not worths:
        return None
    best = max(worths, key=worths.__getitem__)
    if reach.is_area:
        caught = targets.named(encounter, caster, power, best)
        return Option(sum(worths.get(key, -2 * worths[best]) for key in caught), power, best)
    if 1 < len(worths) <= reach.most and reach.side is not Side.ANYONE:
        side = targets.ALL_FOES if reach.side is Side.FOE else targets.ALL_FRIENDS
        return Option(sum(worths.values()), power, side)
    return Option(worths[best], power, best)


def _worth(
    encounter: AnyEncounter, caster: Fighter, power: Power, target: Fighter, points: int
) -> float:
    clauses = power.clauses(caster.vocabulary)
    worth = sum(_at_once(encounter, caster, power, clause, target, points) for clause in clauses)
    lasting = [clause for clause in clauses if clause.kind in LASTING]
    is_new = not any(
        effect.name == power.name or (power.family and effect.family == power.family)
        for effect in target.effects
    )
    if lasting and is_new and target.can_act:
        worth += caster.max_hp * max(
            _share(encounter, caster, clause, target) for clause in lasting
        )
    is_negated = power.resist and not any(Mark.REDUCED in clause.marks for clause in clauses)
    return worth * _CHANCE_TO_OVERCOME if is_negated else worth


def _at_once(
    encounter: AnyEncounter,
    caster: Fighter,
    power: Power,
    clause: Clause,
    target: Fighter,
    points: int,
) -> float:
    is_foe = target.side != caster.side
    if clause.kind is Kind.DISPEL and not is_foe:
        is_bespelled = any(effect.strength and effect.conditions for effect in target.effects)
        return caster.max_hp * _A_HINDRANCE if is_bespelled and not clause.key else 0
    if clause.kind not in (Kind.DAMAGE, Kind.HEAL) or Mark.IF_RESISTED in clause.marks:
        return 0
    mean = encounter.magic.mean(caster, power, clause, points)
    if clause.kind is Kind.HEAL:
        is_needed = target.health in _NEEDY and not is_foe and encounter.magic.can_heal(target)
        return 2 * mean + caster.max_hp / 2 if is_needed else 0
    if not is_foe:
        return 0
    return mean / 2 if target.is_under(Condition.ASLEEP) else mean  # It would wake them.


def _share(encounter: AnyEncounter, caster: Fighter, clause: Clause, target: Fighter) -> float:
    """What a lasting clause is worth. Boons are for the start of a fight."""
    if target.side == caster.side:
        is_early = 0 < encounter.round <= _ROUNDS_TO_PREPARE
        return _A_BOON if is_early and not clause.is_harmful(caster.vocabulary) else 0
    if not target.may_attack or not clause.is_harmful(caster.vocabulary):
        return 0
    if clause.kind is not Kind.CONDITION:
        return _A_HINDRANCE
    # To put the last foe out of action only puts off having to deal with them.
    foes = (other for other in encounter if other.side != caster.side)
    known = (foe for foe in foes if foe.is_seen or not caster.pc)
    others = any(foe.may_attack and foe is not target for foe in known)
    return _CONDITIONS[clause.key] if others else _CONDITIONS[clause.key] / 4
