"""The standard weapons, armour and shields. Their ranges are confirmed, and the rest recalled."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from rules.engine.book_text import shipped
from rules.sword_world.rating import MAX_KEY

KEY_FOR_BOTH_HANDS = 5


class Grip(StrEnum):
    """How many hands a weapon takes."""

    ONE = "one-hand"
    TWO = "two-hands"
    EITHER = "either-grip"


class WeaponClass(NamedTuple):
    """What all the weapons of a class add."""

    attack: int = 0
    key: int = 0
    critical: int = 0
    is_missile: bool = False


PLAIN = WeaponClass()
CLASSES = {
    "swords": PLAIN,
    "axes": WeaponClass(key=5, critical=1),
    "spears": PLAIN,
    "maces": WeaponClass(attack=1, key=5, critical=2),
    "clubs": WeaponClass(attack=1, critical=2),
    "flails": WeaponClass(attack=-1, key=5),
    "picks": PLAIN,
    "missiles": WeaponClass(is_missile=True),
}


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


def _figures(values: Mapping[str, str]) -> WeaponFigures:
    strengths = int(values["lightest"]), int(values.get("heaviest", MAX_KEY))
    return WeaponFigures(CLASSES[values["weapon-class"]], Grip(values["grip"]), *strengths)


WEAPONS = {one.name: _figures(one.values) for one in shipped("rules.sword_world", "weapon")}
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
ClassName = StrEnum("ClassName", {name: name for name in CLASSES})  # type: ignore[misc]
WeaponType = StrEnum("WeaponType", {name: name for name in WEAPONS})  # type: ignore[misc]
ArmourType = StrEnum("ArmourType", {name: name for name in ARMOURS})  # type: ignore[misc]
ShieldType = StrEnum("ShieldType", {name: name for name in SHIELDS})  # type: ignore[misc]
