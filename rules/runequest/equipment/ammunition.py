"""Counting arrows, stones and spare throwing weapons, for a fighter who has a counter of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Refusal, ammunition
from rules.runequest.equipment.weapons import Style, Weapon
from rules.runequest.fighter import Fighter

if TYPE_CHECKING:
    from rules.runequest.aliases import Scene

# These are words that players type, and so are in both languages.
_ALSO_COUNTED_AS = {
    "javelin": ("ジャベリン", "投げ槍"),
    "throwing-axe-weapon": ("throwing axe", "throwing-axe", "投げ斧", "スローイングアックス"),
    "throwing-knife-weapon": (
        *("throwing knife", "throwing-knife", "throwing knives", "throwing-knives"),
        *("投げナイフ", "スローイングナイフ"),
    ),
    "rock-weapon": ("rock", "stone", "石"),
}


def _counter_of(fighter: Fighter, weapon: Weapon) -> str | None:
    if not (fighter.counters and weapon.is_missile):
        return None
    is_thrown = weapon.style is Style.THROWN
    names = (weapon.name, *_ALSO_COUNTED_AS.get(weapon.name, ()))
    counters = (ammunition.counter_for(fighter, name, is_thrown=is_thrown) for name in names)
    return next(filter(None, counters), None)


def is_counted(fighter: Fighter, weapon: Weapon) -> bool:
    """Whether each shot or throw comes off a counter."""
    return _counter_of(fighter, weapon) is not None


def has_run_out(fighter: Fighter, weapon: Weapon) -> bool:
    counter = _counter_of(fighter, weapon) if fighter.counters else None
    return counter is not None and not fighter.counters[counter]


def check_has_a_shot(fighter: Fighter, weapon: Weapon) -> None:
    if has_run_out(fighter, weapon):
        raise Refusal("out-of-ammunition", fighter=fighter.id, weapon=weapon.name)


def spend_shot(scene: Scene, fighter: Fighter, weapon: Weapon) -> None:
    if counter := _counter_of(fighter, weapon):
        ammunition.spend_shot(scene, fighter, counter)
