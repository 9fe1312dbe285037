"""Closing in: getting inside the reach of a longer weapon."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Place, Style, Weapon
from rules.runequest.events import Closed
from rules.runequest.fighter import Fighter
from rules.runequest.rounds.plans import Chore, Task

if TYPE_CHECKING:
    from rules.runequest.aliases import Scene


def is_too_long(
    weapon: Weapon, wielder: Fighter, foe: Fighter, against: Weapon | None = None
) -> bool:
    """Whether `foe` has closed in past this weapon. A shield can always parry.

    A parry is measured `against` the weapon that it meets, and an attack against the one in use.
    """
    if wielder.id not in foe.closed_on or not foe.can_act or weapon.style is Style.SHIELD:
        return False
    theirs = against or _weapon_in_use(foe, wielder)
    return theirs is not None and weapon.srm < theirs.srm


def _weapon_in_use(closer: Fighter, foe: Fighter) -> Weapon | None:
    """The weapon declared against the foe, or else the last one wielded, or else one in hand."""
    usable = [weapon for weapon in closer.weapons if handling.is_usable(closer, weapon)]
    for strike in closer.turn.strikes:
        if strike.target == foe.id and (declared := closer.weapon(strike.weapon)) in usable:
            return declared
    held = (weapon for weapon in usable if weapon.place is Place.HAND)
    ready = [weapon for weapon in held if weapon.attack and weapon.style is not Style.SHIELD]
    return max(ready, key=lambda weapon: (weapon.wielded, not weapon.is_natural), default=None)


def close(scene: Scene, fighter: Fighter, task: Task) -> None:
    """Put a fighter inside the guard of the foe whom they declared closing on."""
    weapon = fighter.weapon(task.weapon)
    if task.target and weapon and fighter.can_act:
        fighter.closed_on[task.target] = weapon.srm
        _tell(scene, fighter, scene.encounter[task.target], inside=True)


def part(scene: Scene, closer: Fighter, foe: Fighter) -> None:
    """Put `closer` outside a foe's guard, if they were inside it."""
    if closer.closed_on.pop(foe.id, None) is not None:
        _tell(scene, closer, foe, inside=False)


def _tell(scene: Scene, closer: Fighter, foe: Fighter, *, inside: bool) -> None:
    """Tell of closing, unless one of the two would show by it that the other is there."""
    if closer.is_seen == foe.is_seen:
        scene.tell(Closed(closer.id, foe.id, inside))


def fall_back(scene: Scene, closer: Fighter) -> None:
    """Put a fighter outside every guard that they were inside."""
    for foe in list(closer.closed_on):
        part(scene, closer, scene.encounter[foe])


def break_all(scene: Scene, fighter: Fighter) -> None:
    """End all closing in, both by this fighter and on them."""
    for other in scene.encounter:
        if fighter.closed_on or other.closed_on:
            part(scene, fighter, other)
            part(scene, other, fighter)


def after_attack(
    scene: Scene, attacker: Fighter, target: Fighter, *, dodged: bool, parried: bool, knocked: bool
) -> None:
    """Update closing: a good defence shakes off a closer, and an attack settles a try at it."""
    if attacker.closed_on and (dodged or parried):
        part(scene, attacker, target)
    if not target.turn.deeds:
        return
    for task in target.turn.tasks(Chore.CLOSE_IN):
        if task.target == attacker.id:
            target.turn.deeds.remove(task)
            target.turn.exert(task.cost)
            if not knocked and (task.cost or dodged):
                close(scene, target, task)
