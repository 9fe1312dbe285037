"""The keys by which a fighter's values are typed in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Slot, slots_of
from rules.engine.table import add_named
from rules.two_action.gear import Save, Usable, Weapon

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


def of_character(fighter: Fighter) -> dict[str, Slot]:
    found = slots_of(fighter, *ABILITIES, "combat") | {"hp": Slot(fighter, "capacity")}
    found |= slots_of(fighter, "armour", *_MODIFIERS, "shield", "weapon_guard", "draw_cost", "row")
    for weapon in fighter.weapons:
        key = f"weapon.{weapon.name}"
        found[key] = Slot(weapon, "power")
        found |= slots_of(
            weapon, "ranged", "natural", "track", "place", "reload", "ammo", prefix=key
        )
    found |= {f"spell.{each.name}": Slot(each, "cost") for each in fighter.spells}
    found |= {f"item.{each.name}": Slot(each, "cost") for each in fighter.items}
    return found | {f"save.{each.name}": Slot(each, "value") for each in fighter.saves}


def of_state(fighter: Fighter) -> dict[str, Slot]:
    found = slots_of(fighter, "wounds", "fatigue", "heavy_fatigue", "prone", "asleep")
    found |= {"unconscious": Slot(fighter, "knocked_out"), "unit": Slot(fighter, "unit_number")}
    found |= slots_of(fighter, "dead", "fled", "cover", "initiative", "actions")
    shooting = (each for each in fighter.weapons if each.ranged)
    return found | {f"weapon.{each.name}.loaded": Slot(each, "loaded") for each in shooting}


def make_room(fighter: Fighter, key: str) -> None:
    add_named(
        key,
        weapon=(fighter.weapons, Weapon, MAX_OF_A_KIND),
        spell=(fighter.spells, Usable, MAX_OF_A_KIND),
        item=(fighter.items, Usable, MAX_OF_A_KIND),
        save=(fighter.saves, Save, MAX_OF_A_KIND),
    )
