"""Losing and regaining life points."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

from rules.engine.conditions import after_harm
from rules.engine.throws import throw
from rules.sword_world import rolls, totals, troubles
from rules.sword_world.events import Fell, Healed, Woke, Wounded
from rules.sword_world.fighter import Failure, Fighter
from rules.sword_world.rating import DOUBLE_ONES, DOUBLE_SIXES

if TYPE_CHECKING:
    from rules.sword_world.aliases import Scene


class Fate(Enum):
    """What a death check comes to. Only an hourly one can bring a fighter round."""

    DIES = auto()
    LINGERS = auto()
    RALLIES = auto()


def wound(
    scene: Scene,
    fighter: Fighter,
    force: int,
    stopped: int = 0,
    knockback: Failure | None = None,
    *,
    pulled: bool = False,
) -> Wounded:
    """Take off what gets through, and call for the death check or for the other two."""
    amount = max(0, force - stopped)
    was_down = fighter.is_down
    fighter.lp_lost += amount
    event = Wounded(fighter.id, force, stopped, amount, fighter.hp + amount, fighter.hp, amount > 0)
    scene.tell(event)
    if amount:
        fighter.spared, fighter.minutes_untreated = pulled, 0
        after_harm(scene, fighter)
    if amount and fighter.hp <= 0 and scene.encounter.settings.lethal:
        fighter.dead = death_check(scene, fighter) is Fate.DIES
    if fighter.dead or (fighter.is_down and not was_down):
        fall(scene, fighter)
    elif fighter.can_act:
        troubles.call_for_checks(scene.encounter, fighter, amount, knockback)
    return event


def fall(scene: Scene, fighter: Fighter) -> None:
    """Drop a fighter who is unconscious or dead from the round.

    The round's action goes too, even if healing comes before it would have.
    """
    scene.encounter.take_out_of_round(fighter)
    scene.tell(Fell(fighter.id, fighter.dead))


def heal(scene: Scene, fighter: Fighter, amount: int) -> None:
    """Restore life points, up to the maximum, which may bring a fighter round."""
    before = fighter.hp
    was_down = fighter.is_down
    fighter.lp_lost = max(0, fighter.lp_lost - amount)
    scene.tell(Healed(fighter.id, fighter.hp - before, before, fighter.hp))
    if was_down and not fighter.is_down:
        scene.tell(Woke(fighter.id))


def death_check(scene: Scene, fighter: Fighter) -> Fate:
    """Roll for a fighter's life. After a pulled blow only double ones kill, and any pass rallies."""
    fight = scene.encounter
    rolled = throw(scene, fighter, "death", totals.resistance(fight, fighter, "life"))
    natural = sum(rolled.faces)
    if rolls.judge(scene, fighter, rolled, fight.settings.death_check_base - fighter.hp):
        return Fate.RALLIES if fighter.spared or natural == DOUBLE_SIXES else Fate.LINGERS
    return Fate.LINGERS if fighter.spared and natural != DOUBLE_ONES else Fate.DIES
