"""An action that has been paid for, and waits for the opportunity attacks that it provoked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Step
from rules.two_action.attacks import Charge, Finish, MeleeAttack, QuickAttack, Shoot
from rules.two_action.events import ActionLost
from rules.two_action.handling import HandlingOrRising
from rules.two_action.intercept import Intercept
from rules.two_action.movement import Flee, FullMove, Move, SecureLine, TakeCover
from rules.two_action.stances import Bide, Brace, CatchBreath, Guard

if TYPE_CHECKING:
    from rules.two_action.aliases import Scene

ShortAction = (
    (MeleeAttack | QuickAttack | Charge | Shoot | Finish)
    | (Move | FullMove | Flee | SecureLine | TakeCover)
    | HandlingOrRising
    | (Guard | Brace | Bide | CatchBreath | Intercept)
)


class Deed(Step, tag="deed"):
    """An action that is paid for, and happens if its fighter survives what it provoked."""

    action: ShortAction

    def resolve(self, scene: Scene) -> None:
        fighter = scene.encounter[self.action.fighter]
        if fighter.can_act:
            self.action.resolve(scene, fighter)
        else:
            scene.tell(ActionLost(fighter.id, self.action.name(scene.encounter)))
