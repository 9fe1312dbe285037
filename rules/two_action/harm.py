"""Wounds and fatigue, and fainting when together they reach a fighter's hit points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine.conditions import after_harm
from rules.two_action import formation
from rules.two_action.events import Fainted, Healed, Woke, Wounded
from rules.two_action.fighter import MAX_HARM, Fighter
from rules.two_action.fronts import check_fronts
from rules.two_action.gear import Track

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene


def wound(scene: Scene, fighter: Fighter, track: Track, force: int, armour: int = 0) -> None:
    """Add what gets past the armour to one counter, which may make the fighter faint."""
    amount = max(0, force - armour)
    before, was_down = fighter.hp, fighter.is_down
    setattr(fighter, track.attribute, min(MAX_HARM, getattr(fighter, track.attribute) + amount))
    scene.tell(
        Wounded(fighter.id, track.value, force, armour, amount, before, fighter.hp, amount > 0)
    )
    if amount:
        after_harm(scene, fighter)
    if fighter.is_down and not was_down:
        scene.tell(Fainted(fighter.id))
        settle(scene.encounter, fighter)


def heal(scene: Scene, fighter: Fighter, amount: int) -> None:
    """Remove wounds, then fatigue, then heavy fatigue, which may bring the fighter round."""
    before, was_down = fighter.hp, fighter.is_down
    for track in Track:
        left = amount - (fighter.hp - before)
        setattr(fighter, track.attribute, max(0, getattr(fighter, track.attribute) - left))
    scene.tell(Healed(fighter.id, fighter.hp - before, before, fighter.hp))
    if was_down and not fighter.is_down:
        scene.tell(Woke(fighter.id))
        settle(scene.encounter, fighter)


def settle(fight: Fight, fighter: Fighter) -> None:
    """Work out what follows from a change in a fighter's condition."""
    fighter.prone |= fighter.is_down
    if not fighter.can_act:
        fighter.drop_stance()
        fighter.task = None
    if not fighter.is_present:
        formation.move_to(fight, fighter, fighter.row)
    check_fronts(fight)
