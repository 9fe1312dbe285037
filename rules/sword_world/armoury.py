"""The standard weapons, armour and shields. Their ranges are confirmed, and the rest recalled."""

from enum import StrEnum
from typing import NamedTuple

from rules.sword_world.rating import MAX_KEY

KEY_FOR_BOTH_HANDS = 5


class Grip(StrEnum):
    """How many hands a weapon takes."""

    ONE = "one"
    TWO = "two"
    EITHER = "either"


class WeaponClass(NamedTuple):
    """What all the weapons of a class add."""

    attack: int = 0
    key: int = 0
    critical: int = 0
    is_missile: bool = False


PLAIN = WeaponClass()
_AXE = WeaponClass(key=5, critical=1)
_MACE = WeaponClass(attack=1, key=5, critical=2)
_CLUB = WeaponClass(attack=1, critical=2)
_FLAIL = WeaponClass(attack=-1, key=5)
_MISSILE = WeaponClass(is_missile=True)


class WeaponFigures(NamedTuple):
    """A standard weapon: its class, its grip, and the strengths that it can be made for."""

    adds: WeaponClass
    grip: Grip
    lightest: int
    heaviest: int = MAX_KEY


class ArmourFigures(NamedTuple):
    """A standard armour, and the strengths that it can be made for."""

    lightest: int
    heaviest: int = MAX_KEY
    evasion: int = 0
    hinders_sorcery: bool = True
    is_metal: bool = True
    is_noisy: bool = True


class ShieldFigures(NamedTuple):
    """What a shield requires and gives."""

    strength: int
    evasion: int


WEAPONS = {
    "dagger": WeaponFigures(PLAIN, Grip.ONE, 1, 5),
    "short-sword": WeaponFigures(PLAIN, Grip.ONE, 3, 8),
    "rapier": WeaponFigures(PLAIN, Grip.ONE, 6, 14),
    "broadsword": WeaponFigures(PLAIN, Grip.ONE, 8, 16),
    "falchion": WeaponFigures(PLAIN, Grip.ONE, 12, 16),
    "bastard-sword": WeaponFigures(PLAIN, Grip.EITHER, 13, 17),
    "greatsword": WeaponFigures(PLAIN, Grip.TWO, 16),
    "hand-axe": WeaponFigures(_AXE, Grip.ONE, 4, 11),
    "battleaxe": WeaponFigures(_AXE, Grip.EITHER, 10, 20),
    "great-axe": WeaponFigures(_AXE, Grip.TWO, 18),
    "javelin": WeaponFigures(PLAIN, Grip.ONE, 1, 10),
    "short-spear": WeaponFigures(PLAIN, Grip.ONE, 2, 13),
    "long-spear": WeaponFigures(PLAIN, Grip.EITHER, 4, 20),
    "pike": WeaponFigures(PLAIN, Grip.TWO, 10),
    "light-mace": WeaponFigures(_MACE, Grip.ONE, 5, 12),
    "heavy-mace": WeaponFigures(_MACE, Grip.EITHER, 9, 30),
    "maul": WeaponFigures(_MACE, Grip.TWO, 16),
    "club": WeaponFigures(_CLUB, Grip.ONE, 1),
    "mage-staff": WeaponFigures(_CLUB, Grip.TWO, 1, 10),
    "quarterstaff": WeaponFigures(_CLUB, Grip.TWO, 8),
    "light-flail": WeaponFigures(_FLAIL, Grip.ONE, 7, 14),
    "morning-star": WeaponFigures(_FLAIL, Grip.ONE, 11, 19),
    "heavy-flail": WeaponFigures(_FLAIL, Grip.EITHER, 10),
    "pick": WeaponFigures(PLAIN, Grip.ONE, 2, 10),
    "war-hammer": WeaponFigures(PLAIN, Grip.ONE, 6, 19),
    "mattock": WeaponFigures(PLAIN, Grip.TWO, 10),
    "short-bow": WeaponFigures(_MISSILE, Grip.TWO, 2, 8),
    "long-bow": WeaponFigures(_MISSILE, Grip.TWO, 6),
    "light-crossbow": WeaponFigures(_MISSILE, Grip.TWO, 5, 15),
    "heavy-crossbow": WeaponFigures(_MISSILE, Grip.TWO, 10),
    "sling": WeaponFigures(_MISSILE, Grip.ONE, 1, 8),
}
ARMOURS = {
    "cloth": ArmourFigures(1, 3, hinders_sorcery=False, is_metal=False, is_noisy=False),
    "soft-leather": ArmourFigures(2, 7, hinders_sorcery=False, is_metal=False, is_noisy=False),
    "hard-leather": ArmourFigures(5, 13, is_metal=False, is_noisy=False),
    "ring-mail": ArmourFigures(5, 12, is_noisy=False),
    "splint-armour": ArmourFigures(8, 17),
    "chain-mail": ArmourFigures(10, 19, evasion=-1),
    "lamellar-armour": ArmourFigures(11, 22, evasion=-1),
    "plate-armour": ArmourFigures(13, evasion=-1),
}
SHIELDS = {"small-shield": ShieldFigures(1, 1), "large-shield": ShieldFigures(13, 2)}

# A sheet's choices are the tables' own keys, so that each name is written once.
WeaponType = StrEnum("WeaponType", {name: name for name in WEAPONS})  # type: ignore[misc]
ArmourType = StrEnum("ArmourType", {name: name for name in ARMOURS})  # type: ignore[misc]
ShieldType = StrEnum("ShieldType", {name: name for name in SHIELDS})  # type: ignore[misc]
