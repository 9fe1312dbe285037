"""The keys by which a fighter's values are typed in."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from rules.engine import Slot, sheet_lists, slots_of
from rules.engine.powers.power import INNATE
from rules.engine.sheet_lists import SheetList, slots_of_lists
from rules.sword_world.armoury import ARMOURS, WEAPONS, ArmourType, WeaponType
from rules.sword_world.gear import Level, Monster, MonsterAttack, Skill, Spell, Weapon

if TYPE_CHECKING:
    from rules.sword_world.fighter import Fighter

USUAL_SCORE = 12
MAX_WEAPONS = 12
MAX_SPELLS = 24
ABILITIES = ("dexterity", "agility", "intelligence", "strength", "life", "mind")
MONSTER_KEYS = tuple(name.replace("_", "-") for name in Monster.__struct_fields__)
_DEFENCE = ("armour_key", "evasion_modifier", "protection_modifier")
STANDARD_GEAR = (*WEAPONS, *ARMOURS)
_OUTFIT = ("armour_type", "armour_fine", "armour_silver", "shield")
LISTS = (
    SheetList("weapon", "weapons", Weapon, MAX_WEAPONS, "key", Weapon.__struct_fields__[2:]),
    SheetList("spell", "spells", Spell, MAX_SPELLS, "key", Spell.__struct_fields__[2:]),
    INNATE,
    SheetList("attack", "attacks", MonsterAttack, MAX_WEAPONS, "strike_points", ("attack_points",)),
)


def of_character(fighter: Fighter) -> dict[str, Slot]:
    """The slots of an adventurer's sheet or a monster's, by key."""
    if fighter.monster:
        found = slots_of(fighter.monster, *Monster.__struct_fields__)
        return found | slots_of(fighter, "agility", "undead") | slots_of_lists(fighter)
    found = slots_of(fighter, *ABILITIES)
    found |= {skill.value: Slot(_SkillLevel(fighter.skills, skill), "level") for skill in Skill}
    found |= slots_of(fighter, "combat_skill", *_DEFENCE, *_OUTFIT, "undead", "experience")
    return found | slots_of_lists(fighter) | _by_name_alone(fighter)


def _by_name_alone(fighter: Fighter) -> dict[str, Slot]:
    """The keys of standard gear, typed as `battleaxe 15` or `chain-mail 14`."""
    found = {one.name: Slot(one, "key") for one in fighter.weapons if one.name == one.type}
    if fighter.armour_type:
        found[fighter.armour_type.value] = Slot(fighter, "armour_key")
    return found


class _SkillLevel(Struct):
    """One entry of a fighter's skills, made to be typed in as a field would be."""

    typed_as: ClassVar[dict[str, object]] = {"level": Level}
    skills: dict[Skill, int]
    skill: Skill

    @property
    def level(self) -> int:
        """The skill's level, which is 0 without it."""
        return self.skills.get(self.skill, 0)

    @level.setter
    def level(self, level: int) -> None:
        self.skills[self.skill] = level


def make_room(fighter: Fighter, key: str) -> None:
    """`weapon.Sword` and `spell.Bolt` add those, and a monster's value or attack makes a monster."""
    is_a_monsters = key in MONSTER_KEYS or key.startswith("attack.")
    if is_a_monsters and _has_no_scores(fighter):
        fighter.monster = fighter.monster or Monster()
    if key in STANDARD_GEAR and not fighter.monster:
        _equip(fighter, key)
    elif not key.startswith("weapon." if fighter.monster else "attack."):
        sheet_lists.make_room(fighter, key)


def _equip(fighter: Fighter, item: str) -> None:
    if item in ARMOURS:
        fighter.armour_type = ArmourType(item)
    elif all(weapon.name != item for weapon in fighter.weapons):
        sheet_lists.check_room(item, len(fighter.weapons), MAX_WEAPONS)
        fighter.weapons.append(Weapon(item, type=WeaponType(item)))


def _has_no_scores(fighter: Fighter) -> bool:
    """An adventurer's sheet may list a level or life points too, and stays an adventurer's."""
    scores = (getattr(fighter, ability) for ability in ABILITIES if ability != "agility")
    return all(score == USUAL_SCORE for score in scores)
