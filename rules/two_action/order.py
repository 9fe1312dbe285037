"""Initiative: rolled once, and kept until a wait or an intercept changes it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rules.two_action import totals
from rules.two_action.events import InitiativeChanged, OrderSet
from rules.two_action.fighter import Fighter

if TYPE_CHECKING:
    from rules.two_action.aliases import Scene

BEST_DICE = 12


def by_initiative(fighters: Iterable[Fighter]) -> list[Fighter]:
    """Ties go to the higher Intellect, then to PCs, and then to the order given."""
    return sorted(
        fighters, key=lambda each: (-(each.initiative or 0), -each.intellect, not each.pc)
    )


def roll_missing(scene: Scene) -> None:
    fight = scene.encounter
    newcomers = [each for each in fight if each.initiative is None]
    if not newcomers:
        return
    told = OrderSet([])
    if not all(each.hidden for each in newcomers):
        scene.tell(told)
    for fighter in newcomers:
        parts = totals.initiative(fight, fighter)
        fighter.initiative = totals.throw(scene, fighter, "initiative", parts).total
    told.fighters = [each.id for each in by_initiative(fight) if each.can_act]


def change(scene: Scene, fighter: Fighter, initiative: int, cause: str) -> None:
    scene.tell(InitiativeChanged(fighter.id, cause, fighter.initiative or 0, initiative))
    fighter.initiative = initiative


def reward_biding(scene: Scene, fighter: Fighter) -> None:
    best = BEST_DICE + totals.total_of(totals.initiative(scene.encounter, fighter))
    change(scene, fighter, max(best, fighter.initiative or 0), "bide")
    fighter.drop_stance()
