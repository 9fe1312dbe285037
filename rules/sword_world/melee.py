"""One attack with a weapon."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Modifier
from rules.engine.ammunition import spend_shot
from rules.engine.conditions import strike_from_hiding
from rules.engine.powers.interpreter import follow_blow
from rules.engine.throws import Parts, throw
from rules.sword_world import harm, rolls, totals, troubles
from rules.sword_world.events import Attacked, Opposed, Struck
from rules.sword_world.fighter import Failure, Fighter, Plan
from rules.sword_world.gear import Weapon
from rules.sword_world.rating import DOUBLE_ONES, NEVER_CRITICAL
from rules.sword_world.rolls import Throw

if TYPE_CHECKING:
    from rules.sword_world.aliases import Scene


def doubles_of(throw: Throw) -> str | None:
    """The name of double ones or double sixes, or None for any other throw."""
    return rolls.DOUBLES.get(throw.natural)


def attack(scene: Scene, attacker: Fighter, target: Fighter, plan: Plan) -> None:
    """Resolve one attack, from the roll to hit to the wound.

    Against a monster only the adventurer rolls, and wins ties.
    """
    fight = scene.encounter
    weapon = attacker.weapon(plan.means)
    told = Attacked(attacker.id, target.id, plan.means, plan.modifier)
    scene.tell(told)
    is_unseen = strike_from_hiding(scene, attacker)
    if weapon.shoots:
        spend_shot(scene, attacker, weapon.name)
    parts = [*totals.attack(fight, attacker, weapon), Modifier("typed", plan.modifier)]
    if attacker.monster and not target.monster:
        blow = rolls.fixed(parts)
    else:
        blow = rolls.as_throw(throw(scene, attacker, "attack", parts, plan.means))
    told.total, told.doubles = blow.total, doubles_of(blow)
    if blow.natural == DOUBLE_ONES:
        return
    told.hit, guard = True, blow
    if target.can_act:
        evasion = totals.evasion(fight, target, is_unseen=is_unseen)
        told.hit, guard = overcomes(scene, blow, target, "evasion", evasion)
    if told.hit:
        knocks = blow.total - guard.total >= troubles.threshold(target) and target.can_act
        knockback = Failure(blow.total, fight.round, attacker.id) if knocks else None
        _strike(scene, attacker, target, weapon, knockback, pulled=plan.pulled)


def overcomes(
    scene: Scene, active: Throw, target: Fighter, how: str, parts: Parts
) -> tuple[bool, Throw]:
    """Have the target evade or resist. Give whether they were overcome, and their throw."""
    passive = (
        rolls.fixed(parts) if target.monster else rolls.as_throw(throw(scene, target, how, parts))
    )
    won = rolls.prevails(active, passive, wins_ties=target.monster is not None)
    scene.tell(Opposed(target.id, how, passive.total, doubles_of(passive), held=not won))
    return won, passive


def _strike(
    scene: Scene,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    knockback: Failure | None,
    *,
    pulled: bool,
) -> None:
    parts = totals.strike(scene.encounter, attacker, weapon)
    if attacker.monster:
        struck = Struck(attacker.id, rolls.summed(scene, attacker, "strike", parts), 0, False)
    else:
        critical = totals.critical_value(attacker, weapon)
        key = totals.weapon_key(scene.encounter, attacker, weapon, target)
        rating, total = rolls.rating_roll(scene, attacker, "strike", key, critical, parts)
        struck = Struck(attacker.id, total, len(rating.totals) - 1, rating.fumbled)
    scene.tell(struck)
    stopped, armour_failed = (0, False) if struck.fumbled else _protection(scene, target)
    wounded = harm.wound(scene, target, struck.total, stopped, knockback, pulled=pulled)
    wounded.armour_failed = armour_failed
    follow_blow(scene, attacker, target.id, weapon.name, wounded=wounded.harmed)


def _protection(scene: Scene, target: Fighter) -> tuple[int, bool]:
    parts = totals.protection(scene.encounter, target)
    if target.monster:
        return rolls.summed(scene, target, "protection", parts), False
    rating, total = rolls.rating_roll(
        scene, target, "protection", target.armour_key, NEVER_CRITICAL, parts
    )
    return total, rating.fumbled
