"""Which successes tick a skill or POW.

A tick's key is a skill, a sorcery spell, `pow`, or a weapon and its use, as in `heater.parry`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Rolled
from rules.engine.growth import give_mark
from rules.runequest.fighter import Fighter
from rules.runequest.levels import Level
from rules.runequest.magic.spells import School
from rules.runequest.sheet import MAX_SKILLS
from rules.runequest.skills import DODGE, DURATION, FIRST_AID, INTENSITY, STANDARD_SKILLS

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight

POW = "pow"


def earned_by(fight: Fight, fighter: Fighter, roll: Rolled) -> str | None:
    """The new tick that a roll earns, if any."""
    key = _put_to_the_test(fight, fighter, roll)
    if not key or key in fighter.marks:
        return None
    return key if Level(str(roll.outcome)).succeeded and _can_be_ticked(fighter, key) else None


def note_overcoming(fight: Fight, caster: Fighter, chance: int) -> None:
    """Tick a PC's POW for a spell that overcame its target, whose roll may be the target's."""
    if caster.pc and chance <= fight.settings.pow_tick_chance and _can_be_ticked(caster, POW):
        give_mark(caster, POW)


def can_grow(fighter: Fighter, key: str) -> bool:
    """Whether a key names something of this fighter's that experience can raise."""
    weapon, _, use = key.rpartition(".")
    if weapon:
        return use in ("attack", "parry") and fighter.weapon(weapon) is not None
    if key in fighter.skills:
        return key not in (INTENSITY, DURATION)
    if spell := fighter.spell(key):
        return spell.school is School.SORCERY
    return key == POW or (key in STANDARD_SKILLS and len(fighter.skills) < MAX_SKILLS)


def _can_be_ticked(fighter: Fighter, key: str) -> bool:
    is_ticked = key in fighter.marks or key in fighter.experience_rolls
    return not is_ticked and can_grow(fighter, key)


def _put_to_the_test(fight: Fight, fighter: Fighter, roll: Rolled) -> str | None:
    match roll.purpose:
        case "attack" | "intercept":
            return f"{roll.subject}.attack"
        case "parry":
            return f"{roll.subject}.parry"
        case "dodge":
            return DODGE
        case "first-aid":
            return FIRST_AID
        case "check" | "feint" if roll.subject != POW:
            return roll.subject
        case "casting" if roll.subject not in fighter.skills:
            return roll.subject
        case "spirit-combat" if (roll.target or 0) <= fight.settings.pow_tick_chance:
            return POW
    return None
