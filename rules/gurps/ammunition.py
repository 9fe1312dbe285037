"""Which of a fighter's counters, if any, a weapon's shots come from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import ammunition
from rules.gurps.fighter import Fighter
from rules.gurps.gear import Weapon

if TYPE_CHECKING:
    from rules.gurps.aliases import Scene


def left(fighter: Fighter, weapon: Weapon) -> int | None:
    """How many shots a weapon has, or None if they are not counted."""
    counter = _counter(fighter, weapon)
    return fighter.counters[counter] if counter else None


def is_spent(fighter: Fighter, weapon: Weapon) -> bool:
    return left(fighter, weapon) == 0


def check_has_a_shot(fighter: Fighter, weapon: Weapon) -> None:
    if _counter(fighter, weapon):
        name = fighter.item_of(weapon).name
        ammunition.check_has_a_shot(fighter, name, is_thrown=_is_its_own_shot(weapon))


def spend(scene: Scene, fighter: Fighter, weapon: Weapon) -> None:
    if _counter(fighter, weapon):
        name = fighter.item_of(weapon).name
        ammunition.spend_shot(scene, fighter, name, is_thrown=_is_its_own_shot(weapon))


def give_back(fighter: Fighter, weapon: Weapon) -> None:
    if counter := _counter(fighter, weapon):
        fighter.counters[counter] += 1


def _counter(fighter: Fighter, weapon: Weapon) -> str | None:
    if not (fighter.counters and weapon.is_ranged) or weapon.spell:
        return None
    name = fighter.item_of(weapon).name
    return ammunition.counter_for(fighter, name, is_thrown=_is_its_own_shot(weapon))


def _is_its_own_shot(weapon: Weapon) -> bool:
    """A javelin or a breath draws only on a counter of its own name."""
    return weapon.thrown or weapon.unarmed
