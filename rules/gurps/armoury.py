"""The ready-made weapons, from the game's own book."""

from copy import copy

import msgspec

from rules.engine.book_text import Section, shipped
from rules.gurps.gear import Weapon


def _weapon(section: Section) -> Weapon:
    parts = {label.replace("-", "_"): text for label, text in section.values.items()}
    return msgspec.convert({"name": section.name, **parts}, Weapon, strict=False)


READY_MADE = {section.name: _weapon(section) for section in shipped("rules.gurps", "weapon")}
WEAPONS = {name: weapon for name, weapon in READY_MADE.items() if not weapon.same_as}
THRUSTS = {weapon.same_as: weapon for weapon in READY_MADE.values() if weapon.same_as}
"""The second use of each weapon that has one, by the weapon's name."""


def new_weapon(name: str) -> Weapon:
    """A weapon by name, with its figures if it is a ready-made one."""
    return copy(READY_MADE[name]) if name in READY_MADE else Weapon(name)
