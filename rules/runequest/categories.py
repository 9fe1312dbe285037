"""Category modifiers: what the characteristics add to a whole family of skills."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rules.dice.arithmetic import ceil_div
from rules.runequest.fighter import Fighter
from rules.runequest.settings import Rounding
from rules.runequest.sheet import CHARACTERISTICS
from rules.runequest.skills import Category

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight

_AVERAGE = 10
_MOST_FROM_A_SECONDARY = 10
_WEAPON_USES = {"attack": Category.MANIPULATION, "parry": Category.AGILITY}


class _Influences(NamedTuple):
    """The characteristics that count in full, by half, and against."""

    primary: tuple[str, ...]
    secondary: tuple[str, ...] = ()
    negative: tuple[str, ...] = ()


_INFLUENCES = {
    Category.AGILITY: _Influences(("dex",), ("str",), ("siz",)),
    Category.COMMUNICATION: _Influences(("int",), ("pow", "app")),
    Category.KNOWLEDGE: _Influences(("int",)),
    Category.MAGIC: _Influences(("int", "pow"), ("dex",)),
    Category.MANIPULATION: _Influences(("int", "dex"), ("str",)),
    Category.PERCEPTION: _Influences(("int",), ("pow", "con")),
    Category.STEALTH: _Influences(("dex",), negative=("siz", "pow")),
}


def category_modifier(fight: Fight, fighter: Fighter, category: Category) -> int:
    """What a fighter's present characteristics give to the skills of a category."""

    def excess(key: str) -> int:
        return int(getattr(fighter, CHARACTERISTICS[key])) - _AVERAGE

    def half(key: str) -> int:
        rounds_up = fight.settings.odd_halves is Rounding.UP
        return min(
            _MOST_FROM_A_SECONDARY, ceil_div(excess(key), 2) if rounds_up else excess(key) // 2
        )

    primary, secondary, negative = _INFLUENCES[category]
    return sum(map(excess, primary)) + sum(map(half, secondary)) - sum(map(excess, negative))


def skill_modifier(fight: Fight, fighter: Fighter, skill: str) -> int:
    """The category modifier of a skill, a sorcery spell, or a key such as `broadsword.parry`."""
    weapon, _, use = skill.rpartition(".")
    if fighter.weapon(weapon):
        category = _WEAPON_USES[use]
    elif fighter.spell(skill) and skill not in fighter.skills:
        category = Category.MAGIC
    else:
        category = fighter.category_of(skill)
    return category_modifier(fight, fighter, category)
