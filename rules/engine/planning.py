"""Play by post: the step that opens each round, at which everyone gives orders in any order."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from rules.engine.commands import Verb
from rules.engine.encounter import AnyEncounter, Pace
from rules.engine.fighters import Fighter, Plan
from rules.engine.orders import review_plan
from rules.engine.powers.clauses import recur
from rules.engine.refusal import require
from rules.engine.scene import Scene
from rules.engine.steps import Seat, Step


class Planning(Step, tag="planning"):
    """The wait for everyone's orders. The game's own round begins once they are in."""

    gathers_orders: ClassVar[bool] = True

    def seats(self, encounter: AnyEncounter) -> Iterator[Seat]:
        if encounter.settings.pace is not Pace.POST:
            return
        for fighter in encounter:
            if encounter.has_a_round_to_plan(fighter) and not encounter.is_automatic(fighter):
                orders = fighter.orders
                yield Seat(fighter.id, not (orders.action or orders.this_round or orders.plan))

    def default(self, encounter: AnyEncounter, fighter: Fighter) -> Verb:
        return LeaveToDefault(fighter.id)

    def resolve(self, scene: Scene) -> None:
        for fighter in scene.encounter:
            if fighter.orders.plan and not fighter.orders.this_round:
                fighter.orders = replace(fighter.orders, this_round=fighter.orders.plan)
        open_round(scene)


class LeaveToDefault(Verb, tag="leave-to-default"):
    """Have the default choices made for one round."""

    @classmethod
    def admit(cls, encounter: AnyEncounter, fighter: Fighter) -> None:
        require(encounter.pending(Planning), "not-waiting-for-them")

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        fighter.orders = replace(fighter.orders, this_round=Plan.ATTACK)


def gather_orders(scene: Scene) -> None:
    """Begin a round by post."""
    for fighter in scene.encounter:
        fighter.orders = replace(fighter.orders, this_round=None)
        review_plan(scene, fighter)
    scene.encounter.push(Planning())


def open_round(scene: Scene) -> None:
    """Put the game's own steps on the agenda."""
    scene.encounter.begin_round(scene)
    recur(scene)
