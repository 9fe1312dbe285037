"""Holding, dropping, wearing down and swinging weapons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.engine import Modifier, Refusal
from rules.engine.effects import factor_of, from_effects, with_factors
from rules.engine.formulas import formula
from rules.engine.powers.notation import MAX_DICE_A_POINT
from rules.runequest.derived import Adjustment
from rules.runequest.equipment.weapons import Place, Style, Weapon
from rules.runequest.events import WeaponDropped, WeaponWorn
from rules.runequest.fighter import Fighter
from rules.runequest.magic.spells import FLAME, WEAPON_DICE

if TYPE_CHECKING:
    from rules.runequest.aliases import Scene

_OUT_OF_REACH = {Place.STUCK: "weapon-stuck", Place.GROUND: "weapon-dropped"}
"""The places from which a weapon cannot be used, with the refusal for each."""
_MOST_REPEATS = 4
"""How many times over spells can have a weapon's dice rolled."""


def in_hand(fighter: Fighter) -> list[Weapon]:
    """The weapons and shields that a fighter is holding, leaving out natural weapons."""
    return [item for item in fighter.weapons if item.is_held]


def is_usable(fighter: Fighter, weapon: Weapon) -> bool:
    """Whether a weapon is held or stowed, is unbroken, and has working limbs to wield it."""
    at_hand = weapon.place not in _OUT_OF_REACH
    return at_hand and not weapon.is_broken and fighter.can_hold(weapon)


def check_usable(fighter: Fighter, weapon: Weapon, *, regained: bool = False) -> None:
    """Refuse a weapon that cannot be used. One that will be `regained` first may lie anywhere."""
    if weapon.is_broken:
        raise Refusal("weapon-broken", weapon=weapon.name)
    if not regained and weapon.place in _OUT_OF_REACH:
        raise Refusal(_OUT_OF_REACH[weapon.place], weapon=weapon.name)
    check_can_hold(fighter, weapon)


def check_can_hold(fighter: Fighter, weapon: Weapon) -> None:
    """Refuse a weapon that needs a useless limb, and say which limb."""
    if not fighter.can_hold(weapon):
        limb = next(filter(fighter.is_disabled, fighter.locations_using(weapon)))
        severed = fighter.parts[limb].severed
        raise Refusal("limb-useless", weapon=weapon.name, location=limb, severed=severed)


def named(fighter: Fighter, name: str | None) -> Weapon:
    """A weapon that the fighter is known to have. Weapons are never taken off a sheet."""
    for weapon in fighter.weapons:
        if weapon.name == name:
            return weapon
    raise AssertionError(name)


def drop(scene: Scene, fighter: Fighter, weapon: Weapon) -> None:
    weapon.place = Place.GROUND
    scene.tell(WeaponDropped(fighter.id, weapon.name))


def wear(
    scene: Scene, fighter: Fighter, weapon: Weapon, points: int, *, by_parry: bool = False
) -> None:
    """Take armour points off a weapon or shield, which breaks at 0."""
    if points > 0 and weapon.ap:
        before, weapon.ap = weapon.ap, max(0, weapon.ap - points)
        broken = weapon.is_broken
        scene.tell(WeaponWorn(fighter.id, weapon.name, before, weapon.ap, broken, by_parry))


def roll_dice_of(scene: Scene, fighter: Fighter, purpose: str, damage: str, name: str) -> int:
    """Roll a weapon's own damage, with no damage bonus or magic."""
    dice = formula(damage)
    return scene.roll(fighter, purpose, dice.dice, dice.bonus, name).total


def roll_adjustment(scene: Scene, fighter: Fighter, purpose: str, adjustment: Adjustment) -> int:
    """Roll a damage bonus or the like, which may come out negative."""
    if not adjustment.dice:
        return 0
    rolled = scene.roll(fighter, purpose, adjustment.dice)
    rolled.total *= adjustment.sign
    return rolled.total


def roll_damage(scene: Scene, fighter: Fighter, weapon: Weapon, *, maximum: bool) -> int:
    """Roll a blow: the weapon's dice, the damage bonus, which is never maximised, and magic."""
    dice, bonus = _dice_of(scene, fighter, weapon)
    drawn, flat = ((), sum(dice) + bonus) if maximum else (dice, bonus)
    rolled = scene.roll(fighter, "damage", drawn, flat, weapon.name)
    added = [
        Modifier("damage-bonus", _bonus_for(scene, fighter, weapon)),
        Modifier("magic", weapon.magic),
    ]
    if fighter.effects:
        keys = "damage", f"{weapon.name}.damage"
        added += from_effects(scene.encounter, fighter, *keys)
        _, *added = with_factors(fighter, (Modifier("damage", rolled.total), *added), *keys)
    rolled.base = rolled.total
    for extra in added:
        if extra.amount:
            rolled.modifiers.append(extra)
            rolled.total += extra.amount
    return rolled.total


def _dice_of(scene: Scene, fighter: Fighter, weapon: Weapon) -> tuple[tuple[int, ...], int]:
    """A weapon's dice and what is added to them, as spells have replaced or repeated them."""
    dice, bonus = formula(weapon.damage)
    if not fighter.effects:
        return dice, bonus
    flames = from_effects(scene.encounter, fighter, f"{weapon.name}.{FLAME}")
    if (count := max((flame.amount for flame in flames), default=0)) > 0:
        return (6,) * min(count, MAX_DICE_A_POINT), 0
    times = min(int(factor_of(fighter, f"{weapon.name}.{WEAPON_DICE}")), _MOST_REPEATS)
    return dice * times, bonus * times


def _bonus_for(scene: Scene, fighter: Fighter, weapon: Weapon) -> int:
    if weapon.style is Style.SHOT:
        return 0
    bonus = roll_adjustment(scene, fighter, "damage-bonus", fighter.damage_bonus)
    return ceil_div(bonus, 2) if weapon.style is Style.THROWN else bonus
