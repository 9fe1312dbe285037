"""How standard gear suits whoever has it: its required strength, and what it hinders."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import require
from rules.sword_world.armoury import ARMOURS, SHIELDS, ArmourFigures, Grip, WeaponFigures

if TYPE_CHECKING:
    from rules.sword_world.fighter import Fighter


def fit(fighter: Fighter) -> None:
    """Make each standard item that has no key yet as heavy as its owner can manage."""
    for weapon in fighter.weapons:
        if weapon.type and not weapon.key:
            weapon.key = _nearest(weapon.figures, fighter.usable_strength + weapon.fine)
    if fighter.armour_type and not fighter.armour_key:
        strength = fighter.usable_strength + fighter.armour_fine
        fighter.armour_key = _nearest(ARMOURS[fighter.armour_type], strength)


def _nearest(figures: WeaponFigures | ArmourFigures, strength: int) -> int:
    return max(figures.lightest, min(figures.heaviest, strength))


def check(fighter: Fighter) -> None:
    """Refuse a standard item with a key or a grip that it cannot have."""
    for weapon in fighter.weapons:
        if weapon.type:
            figures = weapon.figures
            _check_key(weapon.type, figures, weapon.key)
            has_room = figures.grip is not Grip.ONE
            require(has_room or not weapon.two_handed, "one-hand-only", item=weapon.type)
    if fighter.armour_type:
        _check_key(fighter.armour_type, ARMOURS[fighter.armour_type], fighter.armour_key)


def _check_key(item: str, figures: WeaponFigures | ArmourFigures, key: int) -> None:
    low, high = figures.lightest, figures.heaviest
    require(not key or low <= key <= high, "not-made-so", item=item, low=low, high=high)


def too_heavy(fighter: Fighter) -> list[str]:
    """The standard items that require more strength than the fighter can use."""
    needs = {weapon.name: weapon.required_strength for weapon in fighter.weapons}
    if fighter.armour_type:
        needs[fighter.armour_type] = fighter.armour_key - fighter.armour_fine
    if fighter.shield:
        needs[fighter.shield] = SHIELDS[fighter.shield].strength
    return [item for item, strength in needs.items() if strength > fighter.usable_strength]


def evasion_from_shield(fighter: Fighter) -> int:
    """A shield needs the strength for it, and a hand that the weapon in use leaves free."""
    if not fighter.shield or fighter.weapon_in_use.takes_both_hands:
        return 0
    shield = SHIELDS[fighter.shield]
    return shield.evasion if shield.strength <= fighter.usable_strength else 0


def hinders(fighter: Fighter, skill: str) -> bool:
    """Whether the fighter's armour forbids the use of a skill."""
    if fighter.monster or not fighter.armour_type:
        return False
    armour = ARMOURS[fighter.armour_type]
    by_skill = {
        "sorcerer": armour.hinders_sorcery,
        "shaman": armour.is_metal and not fighter.armour_silver,
        "thief": armour.is_noisy,
    }
    return by_skill.get(skill, False)
