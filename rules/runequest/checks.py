"""Skill and characteristic rolls outside the order of play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Modifier, Refusal, Rolled
from rules.runequest.chances import (
    Chance,
    attempt,
    multiple_of,
    skill_chance,
    weapon_chance,
)
from rules.runequest.equipment import handling
from rules.runequest.fighter import Fighter
from rules.runequest.sheet import CHARACTERISTICS
from rules.runequest.skills import DODGE, STANDARD_SKILLS, limbs_for

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

MAGIC_POINTS = "mp"
SCORES = (*CHARACTERISTICS, MAGIC_POINTS)
"""What can be set on the resistance table. By itself, each is rolled at five times its value."""
UNTRAINED = "untrained"
"""Any skill that has no base chance, and has not been learnt."""

_TIMES = [(name, times) for name in CHARACTERISTICS for times in range(1, 6)]
_MULTIPLES = {name: (name, 5) for name in SCORES} | {
    f"{name}.x{times}": (name, times) for name, times in _TIMES
}


def keys(fighter: Fighter) -> list[str]:
    """Every check that a fighter can roll. The first attack and parry are the usual ones."""
    weapons = sorted(fighter.weapons, key=lambda weapon: weapon not in handling.in_hand(fighter))
    attacks = [f"{weapon.name}.attack" for weapon in weapons if weapon.attack]
    best_parry_first = sorted(weapons, key=lambda weapon: -weapon.parry)
    parries = [f"{weapon.name}.parry" for weapon in best_parry_first if weapon.parry]
    known = dict.fromkeys((DODGE, *fighter.skills))
    untrained = [name for name in STANDARD_SKILLS if name not in known]
    return [*known, *attacks, *parries, *untrained, *_MULTIPLES, UNTRAINED]


def score_of(fighter: Fighter, key: str) -> int:
    """The present value of one of `SCORES`."""
    if key == MAGIC_POINTS:
        return fighter.magic_points
    if key == "con":
        return fighter.current_constitution
    return int(getattr(fighter, CHARACTERISTICS[key]))


def chance_of(fight: Fight, fighter: Fighter, key: str) -> Chance:
    """The chance of the skill, characteristic roll, attack or parry that `key` names."""
    if key in fighter.skills or key in STANDARD_SKILLS:
        return skill_chance(fight, fighter, key)
    if key in _MULTIPLES:
        name, times = _MULTIPLES[key]
        return multiple_of(name, score_of(fighter, name), times)
    if key == UNTRAINED:
        return Chance(0)
    name, _, use = key.rpartition(".")
    return weapon_chance(fight, fighter, handling.named(fighter, name), use)


def check_limbs(fighter: Fighter, skill: str) -> None:
    """Refuse a skill that needs a useless limb, and say which limbs."""
    if not fighter.can_use(skill):
        needed = fighter.locations_in(*limbs_for(skill, fighter.category_of(skill)).value)
        limbs = [limb for limb in needed if fighter.is_disabled(limb)]
        raise Refusal("skill-needs-a-limb", fighter=fighter.id, skill=skill, limbs=limbs)


def roll(scene: Scene, fighter: Fighter, key: str, modifier: int) -> Rolled:
    """Roll a check with a typed modifier, unless it needs a useless limb."""
    is_skill = key not in _MULTIPLES
    if key in fighter.skills or key in STANDARD_SKILLS:
        check_limbs(fighter, key)
    elif is_skill and key != UNTRAINED:
        weapon = handling.named(fighter, key.rpartition(".")[0])
        handling.check_can_hold(fighter, weapon)
    typed = Modifier("typed", modifier, "add" if is_skill else "last")
    chance = chance_of(scene.encounter, fighter, key).plus(typed)
    return attempt(scene, fighter, "check", chance, key).record
