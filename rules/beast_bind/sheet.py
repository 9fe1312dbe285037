"""The keys by which a character's values are typed in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.beast_bind.gear import BARE, UNAVOIDABLE, Bond, Technique, Use, Weapon
from rules.engine import Slot, require, slots_of
from rules.engine.powers.power import INNATE
from rules.engine.sheet_lists import SheetList, slots_of_lists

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
LISTS = (
    SheetList(
        "technique", "techniques", Technique, MAX_THINGS, "bonus", Technique.__struct_fields__[2:]
    ),
    SheetList("weapon", "weapons", Weapon, MAX_THINGS, "damage", Weapon.__struct_fields__[2:]),
    SheetList("bond", "bonds", Bond, MAX_THINGS, "value", Bond.__struct_fields__[2:]),
    INNATE,
)


def of_character(fighter: Fighter) -> dict[str, Slot]:
    """Every value on a character's sheet, by the key that it is typed under."""
    return slots_of(fighter, *_VALUES) | slots_of_lists(fighter)


def check_defences(weapon: Weapon) -> None:
    """Refuse a weapon's `defences` unless it is `bare`, `unavoidable` or technique types."""
    if weapon.defences and weapon.defences not in (BARE, UNAVOIDABLE):
        are_types = set(weapon.defences.split("+")) <= set(Use)
        require(are_types, "bad-defences", text=weapon.defences)
