"""Checks outside the order of play."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rules.engine import Modifier, Rolled
from rules.engine.throws import Parts, throw, total_of
from rules.sword_world import outfit, rolls, totals
from rules.sword_world.fighter import Fighter
from rules.sword_world.gear import Skill
from rules.sword_world.melee import doubles_of
from rules.sword_world.sheet import ABILITIES

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight, Scene

_COMMON = ("evasion", "life-resistance", "mental-resistance", "initiative")
PLAIN = "plain-roll"
"""Two dice, with no skill and no bonus."""
ADVENTURER = "adventurer-level"


class NamedCheck(NamedTuple):
    """A usual check: its ability, and the skills that have it. With none, any adventurer has."""

    ability: str
    skills: tuple[Skill, ...] = ()


_SCOUTS = (Skill.THIEF, Skill.RANGER)
NAMED = {
    "sense-danger": NamedCheck("intelligence", (Skill.RANGER,)),
    "monster-lore": NamedCheck("intelligence", (Skill.SAGE,)),
    "knowledge": NamedCheck("intelligence", (Skill.SAGE,)),
    "herb-lore": NamedCheck("intelligence", (Skill.SAGE, Skill.RANGER)),
    "legend-lore": NamedCheck("intelligence", (Skill.BARD,)),
    "appraise": NamedCheck("intelligence", (Skill.SAGE, Skill.THIEF)),
    "find-traps": NamedCheck("intelligence", _SCOUTS),
    "listen": NamedCheck("intelligence", _SCOUTS),
    "search": NamedCheck("intelligence", _SCOUTS),
    "track": NamedCheck("intelligence", _SCOUTS),
    "forecast-weather": NamedCheck("intelligence", (Skill.RANGER,)),
    "memorise": NamedCheck("intelligence", (Skill.THIEF,)),
    "disarm-traps": NamedCheck("dexterity", _SCOUTS),
    "set-traps": NamedCheck("dexterity", _SCOUTS),
    "camouflage": NamedCheck("dexterity", (Skill.RANGER,)),
    "pick-locks": NamedCheck("dexterity", (Skill.THIEF,)),
    "pick-pockets": NamedCheck("dexterity", (Skill.THIEF,)),
    "disguise": NamedCheck("dexterity", (Skill.THIEF,)),
    "sneak": NamedCheck("agility", _SCOUTS),
    "hide": NamedCheck("agility", _SCOUTS),
    "climb": NamedCheck("agility", _SCOUTS),
    "shadow": NamedCheck("agility", (Skill.THIEF,)),
    "acrobatics": NamedCheck("agility", (Skill.THIEF,)),
    "swim": NamedCheck("agility"),
    "jump": NamedCheck("agility"),
    "force-open": NamedCheck("strength"),
}


def keys(fighter: Fighter) -> list[str]:
    """All the checks that a fighter can make.

    A skill or the adventurer level is rolled with an ability, as `thief.dexterity`. An ability
    alone is two dice.
    """
    if fighter.monster:
        return ["attack", *_COMMON, PLAIN, *NAMED]
    attacks = [f"{weapon.name}.attack" for weapon in fighter.weapons] or ["attack"]
    known = [skill for skill in Skill if fighter.skill(skill)]
    trained = [f"{skill}.{ability}" for skill in (*known, ADVENTURER) for ability in ABILITIES]
    return [*attacks, *_COMMON, PLAIN, *NAMED, *trained, *ABILITIES]


def roll(scene: Scene, fighter: Fighter, key: str, modifier: int) -> Rolled:
    """Roll one of the fighter's `keys`, with no target to beat."""
    parts = [*parts_of(scene.encounter, fighter, key), Modifier("typed", modifier)]
    rolled = throw(scene, fighter, "check", parts, key)
    rolled.outcome = doubles_of(rolls.as_throw(rolled))
    return rolled


def parts_of(fight: Fight, fighter: Fighter, key: str) -> Parts:
    """What is added to the dice for one of the fighter's `keys`."""
    if key in NAMED:
        return [*_best_training(fighter, NAMED[key]), *totals.on_a_check(fight, fighter)]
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
    if head == ADVENTURER:
        training = totals.as_adventurer(fighter, tail)
    else:
        training = totals.trained(fighter, head, tail) if head else []
    return [*training, *totals.on_a_check(fight, fighter)]


def _best_training(fighter: Fighter, check: NamedCheck) -> Parts:
    """With no skill that has the check, it is a plain roll. A monster adds its level."""
    if fighter.monster:
        return [Modifier("level", fighter.level)]
    if not check.skills:
        return totals.as_adventurer(fighter, check.ability)
    usable = (skill for skill in check.skills if not outfit.hinders(fighter, skill))
    trainings = [totals.trained(fighter, skill, check.ability) for skill in usable]
    return max(trainings, key=total_of, default=[])
