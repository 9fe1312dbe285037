"""Closing in: getting inside the reach of a longer weapon."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.runequest.events import Closed
from rules.runequest.fighter import Fighter
from rules.runequest.plans import Chore, Task
from rules.runequest.weapons import Style, Weapon

if TYPE_CHECKING:
    from rules.runequest.aliases import Scene


def is_too_long(weapon: Weapon, wielder: Fighter, foe: Fighter) -> bool:
    """Whether `foe` has closed in past this weapon. A shield can always parry."""
    return weapon.srm < foe.closed_on.get(wielder.id, 0) and weapon.style is not Style.SHIELD


def close(scene: Scene, fighter: Fighter, task: Task) -> None:
    weapon = fighter.weapon(task.weapon)
    if task.target and weapon and fighter.can_act:
        fighter.closed_on[task.target] = weapon.srm
        scene.tell(Closed(fighter.id, task.target, inside=True))


def part(scene: Scene, closer: Fighter, foe: Fighter) -> None:
    if closer.closed_on.pop(foe.id, None) is not None:
        scene.tell(Closed(closer.id, foe.id, inside=False))


def break_all(scene: Scene, fighter: Fighter) -> None:
    for other in scene.encounter:
        part(scene, fighter, other)
        part(scene, other, fighter)


def after_attack(
    scene: Scene, attacker: Fighter, target: Fighter, *, dodged: bool, parried: bool, knocked: bool
) -> None:
    """A good defence shakes off a closer, and the foe's first attack settles a try at closing."""
    if dodged or parried:
        part(scene, attacker, target)
    for task in target.turn.tasks(Chore.CLOSE_IN):
        if task.target == attacker.id:
            target.turn.deeds.remove(task)
            target.turn.exert(task.cost)
            if not knocked and (task.cost or dodged):
                close(scene, target, task)
