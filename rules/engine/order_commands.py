"""The commands by which orders are given and taken back."""

from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from rules.engine.commands import Command, Verb
from rules.engine.encounter import AnyEncounter, Automation, Pace
from rules.engine.events import TimeRanOut
from rules.engine.fighters import FighterId, Orders, Plan, Until
from rules.engine.offers import check_verb
from rules.engine.orders import foresee, named_in, ordered_action, standing_in_sight
from rules.engine.player_commands import OwnAffair
from rules.engine.refusal import Refusal, require
from rules.engine.scene import Scene
from rules.engine.table import Configure, Next


class Order(OwnAffair, tag="order"):
    """Give a fighter's next action, or else a standing plan. The plan `ask` takes both back."""

    is_aside: ClassVar[bool] = False

    action: dict[str, Any] | None = None
    plan: Plan = Plan.ASK
    until: Until = Until.HURT

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        if self.action is None:
            return
        require(encounter.round and not encounter.finished, "no-round")
        verb = ordered_action(encounter, self.action)
        if verb is None or verb.fighter != self.fighter:
            raise Refusal("cannot-be-ordered")
        check_verb(foresee(encounter, self.fighter), verb)

    def perform(self, scene: Scene) -> None:
        encounter = scene.encounter
        fighter = encounter[self.fighter]
        if verb := ordered_action(encounter, self.action):
            aimed_at: list[str] = [one.id for one in named_in(verb, encounter) if one.is_standing]
            fighter.orders = replace(fighter.orders, action=self.action, aimed_at=aimed_at)
        elif self.plan is Plan.ASK:
            fighter.orders = Orders(this_round=Plan.ASK)
        else:
            standing = standing_in_sight(encounter, fighter)
            fighter.orders = Orders(None, [], self.plan, self.until, fighter.hp, standing)
            if not (encounter.agenda and encounter.agenda[-1].gathers_orders):
                fighter.orders = replace(fighter.orders, this_round=self.plan)


class OrderAhead(Order, tag="order-ahead"):
    """The same for a fighter whom nothing waits for. It leaves the latest roll open to amendment."""

    is_aside: ClassVar[bool] = True

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        require(not is_awaited(encounter, self.fighter), "stale-prompt")


def is_awaited(encounter: AnyEncounter, fighter: FighterId) -> bool:
    prompt = encounter.prompt
    return prompt is not None and any(seat.fighter == fighter for seat in prompt.waiting)


def order(
    encounter: AnyEncounter, fighter: FighterId, what: Verb | Plan, until: Until = Until.HURT
) -> Order:
    """The command that gives these orders as things stand."""
    kind = Order if is_awaited(encounter, fighter) else OrderAhead
    if isinstance(what, Plan):
        return kind(fighter, None, what, until)
    return kind(fighter, msgspec.to_builtins(what))


class TimeUp(Next, tag="time-up"):
    """The deadline has come: take the default for whatever the table is waiting on."""

    def tell_of(self, scene: Scene, chosen: list[FighterId]) -> None:
        scene.tell(TimeRanOut(chosen))


class SetUp(Command, tag="set-up"):
    """Choose the pace, and what NPCs do by themselves, in one action."""

    pace: Pace
    npcs: Automation

    def perform(self, scene: Scene) -> None:
        Configure("pace", self.pace).perform(scene)
        Configure("npcs", self.npcs).perform(scene)
