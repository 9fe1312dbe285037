"""The keys by which a character's values are typed in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.beast_bind.gear import BARE, UNAVOIDABLE, Bond, Technique, Use, Weapon
from rules.engine import Slot, require, slots_of
from rules.engine.table import add_named

if TYPE_CHECKING:
    from rules.beast_bind.fighter import Fighter

MAX_THINGS = 24
ESSENTIALS = ("kind", "intellect", "emotion", "body")
_VALUES = (
    *ESSENTIALS,
    *("armour", "human_intellect", "human_emotion", "human_body", "human_armour", "form"),
    *("ego_total", "bond_total", "humanity", "love", "sin"),
    *("fp_modifier", "initiative", "extra_actions", "false_death"),
)


def of_character(fighter: Fighter) -> dict[str, Slot]:
    found = slots_of(fighter, *_VALUES)
    for technique in fighter.techniques:
        found |= _of_thing("technique", technique)
    for weapon in fighter.weapons:
        found |= _of_thing("weapon", weapon)
    for bond in fighter.bonds:
        found |= _of_thing("bond", bond)
    return found


def _of_thing(kind: str, thing: Technique | Weapon | Bond) -> dict[str, Slot]:
    """The thing's own key holds its chief figure: a bonus, a damage value or a bond's value."""
    key, (_, chief, *parts) = f"{kind}.{thing.name}", thing.__struct_fields__
    return {key: Slot(thing, chief)} | slots_of(thing, *parts, prefix=key)


def make_room(fighter: Fighter, key: str) -> None:
    add_named(
        key,
        technique=(fighter.techniques, Technique, MAX_THINGS),
        weapon=(fighter.weapons, Weapon, MAX_THINGS),
        bond=(fighter.bonds, Bond, MAX_THINGS),
    )


def check_defences(weapon: Weapon) -> None:
    if weapon.defences and weapon.defences not in (BARE, UNAVOIDABLE):
        are_types = set(weapon.defences.split("+")) <= set(Use)
        require(are_types, "bad-defences", text=weapon.defences)
