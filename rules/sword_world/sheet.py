"""The keys by which a fighter's values are typed in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from rules.engine import Slot, slots_of
from rules.engine.table import add_named
from rules.sword_world.gear import Level, Monster, Skill, Spell, Weapon

if TYPE_CHECKING:
    from rules.sword_world.fighter import Fighter

USUAL_SCORE = 12
MAX_WEAPONS = 12
MAX_SPELLS = 24
ABILITIES = ("dexterity", "agility", "intelligence", "strength", "life", "mind")
MONSTER_KEYS = tuple(name.replace("_", "-") for name in Monster.__struct_fields__)
_DEFENCE = ("armour_key", "evasion_modifier", "protection_modifier")


def of_character(fighter: Fighter) -> dict[str, Slot]:
    if fighter.monster:
        return slots_of(fighter.monster, *Monster.__struct_fields__) | slots_of(fighter, "agility")
    found = slots_of(fighter, *ABILITIES)
    found |= {skill.value: Slot(_SkillLevel(fighter.skills, skill), "level") for skill in Skill}
    found |= slots_of(fighter, "combat_skill", *_DEFENCE)
    for kind, things in (("weapon", fighter.weapons), ("spell", fighter.spells)):
        for thing in things:
            key = f"{kind}.{thing.name}"
            found |= {key: Slot(thing, "key")} | slots_of(
                thing, *thing.__struct_fields__[2:], prefix=key
            )
    return found


class _SkillLevel(Struct):
    """Lets one entry of the skills be typed in as a field would be."""

    typed_as: ClassVar[dict[str, Any]] = {"level": Level}
    skills: Any
    skill: Skill

    @property
    def level(self) -> int:
        return int(self.skills.get(self.skill, 0))

    @level.setter
    def level(self, level: int) -> None:
        self.skills[self.skill] = level


def make_room(fighter: Fighter, key: str) -> None:
    """`weapon.Sword` and `spell.Bolt` add those, and a monster's value makes a monster."""
    if key in MONSTER_KEYS and _has_no_scores(fighter):
        fighter.monster = fighter.monster or Monster()
    elif not fighter.monster:
        add_named(
            key,
            weapon=(fighter.weapons, Weapon, MAX_WEAPONS),
            spell=(fighter.spells, Spell, MAX_SPELLS),
        )


def _has_no_scores(fighter: Fighter) -> bool:
    """An adventurer's sheet may list a level or life points too, and stays an adventurer's."""
    return all(getattr(fighter, each) == USUAL_SCORE for each in ABILITIES if each != "agility")
