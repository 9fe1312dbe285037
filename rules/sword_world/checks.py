"""Checks outside the order of play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Modifier, Rolled
from rules.engine.throws import Parts, throw
from rules.sword_world import rolls, totals
from rules.sword_world.fighter import Fighter
from rules.sword_world.gear import Skill
from rules.sword_world.melee import doubles_of
from rules.sword_world.sheet import ABILITIES

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight, Scene

_COMMON = ("evasion", "life-resistance", "mental-resistance", "initiative")


def keys(fighter: Fighter) -> list[str]:
    """All the checks that a fighter can make.

    A skill is rolled with an ability, as `thief.dexterity`, and an ability alone is two dice.
    """
    if fighter.monster:
        return ["attack", *_COMMON]
    attacks = [f"{weapon.name}.attack" for weapon in fighter.weapons] or ["attack"]
    known = [skill for skill in Skill if fighter.skill(skill)]
    trained = [f"{skill}.{ability}" for skill in known for ability in ABILITIES]
    return [*attacks, *_COMMON, *trained, *ABILITIES]


def roll(scene: Scene, fighter: Fighter, key: str, modifier: int) -> Rolled:
    """Roll one of the fighter's `keys`, with no target to beat."""
    parts = [*_parts(scene.encounter, fighter, key), Modifier("typed", modifier)]
    rolled = throw(scene, fighter, "check", parts, key)
    rolled.outcome = doubles_of(rolls.as_throw(rolled))
    return rolled


def _parts(fight: Fight, fighter: Fighter, key: str) -> Parts:
    head, _, tail = key.rpartition(".")
    match tail:
        case "attack":
            return totals.attack(fight, fighter, fighter.weapon(head or None))
        case "evasion":
            return totals.evasion(fight, fighter)
        case "life-resistance":
            return totals.resistance(fight, fighter, "life")
        case "mental-resistance":
            return totals.resistance(fight, fighter, "mental")
        case "initiative":
            return totals.initiative(fight, fighter)
    training = totals.trained(fighter, head, tail) if head else []
    return [*training, *totals.on_a_check(fight, fighter)]
