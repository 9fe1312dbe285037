"""The keys by which a fighter's values are typed in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from rules.engine import Slot, slots_of
from rules.engine.powers.power import INNATE, PARTS
from rules.engine.sheet_lists import SheetList, slots_of_lists
from rules.two_action.gear import SAVES, Adjustment, Save, Usable, Weapon

if TYPE_CHECKING:
    from rules.two_action.fighter import Fighter

MAX_OF_A_KIND = 12
ABILITIES = ("body", "skill", "intellect")
_MODIFIERS = (
    "melee_hit_mod",
    "melee_evade_mod",
    "ranged_hit_mod",
    "ranged_evade_mod",
    "initiative_mod",
)
_WEAPON_PARTS = ("ranged", "natural", "track", "place", "reload", "ammo", "type")
_ARMOURS = ("armour", "slashing_armour", "crushing_armour", "piercing_armour")
LISTS = (
    SheetList("weapon", "weapons", Weapon, MAX_OF_A_KIND, "power", _WEAPON_PARTS),
    SheetList("spell", "spells", Usable, MAX_OF_A_KIND, "cost", PARTS),
    SheetList("item", "items", Usable, MAX_OF_A_KIND, "cost", (*PARTS, "uses")),
    SheetList("save", "saves", Save, MAX_OF_A_KIND, "value"),
    INNATE,
)


def of_character(fighter: Fighter) -> dict[str, Slot]:
    """Every value on a character's sheet, by the key that it is typed under."""
    found = slots_of(fighter, *ABILITIES, "combat") | {"hp": Slot(fighter, "capacity")}
    found |= slots_of(fighter, *_ARMOURS, *_MODIFIERS, "shield", "weapon_guard", "draw_cost", "row")
    found |= slots_of(fighter, "all_saves")
    found |= {name: Slot(_NamedSave(fighter, name), "value") for name in SAVES.values()}
    return found | slots_of_lists(fighter)


class _NamedSave(Struct):
    """One of the three saves, typed by its name alone and kept among the listed ones."""

    typed_as: ClassVar[dict[str, object]] = {"value": Adjustment}
    fighter: Any
    name: str

    @property
    def value(self) -> int:
        return int(self.fighter.save_value(self.name))

    @value.setter
    def value(self, value: int) -> None:
        self.fighter.make_room(f"save.{self.name}")
        next(save for save in self.fighter.saves if save.name == self.name).value = value


def of_state(fighter: Fighter) -> dict[str, Slot]:
    """Every value that play changes and the GM may correct, by its key."""
    found = slots_of(fighter, "wounds", "fatigue", "heavy_fatigue", "prone", "asleep")
    found |= {"unconscious": Slot(fighter, "knocked_out"), "unit": Slot(fighter, "unit_number")}
    found |= slots_of(fighter, "dead", "fled", "cover", "initiative", "actions")
    shooting = (weapon for weapon in fighter.weapons if weapon.ranged)
    return found | {f"weapon.{weapon.name}.loaded": Slot(weapon, "loaded") for weapon in shooting}
