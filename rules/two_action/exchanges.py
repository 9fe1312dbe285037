"""An attack from its declaration on: any intercept, the blow, and the new initiative."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, ClassVar

from rules.engine import FighterId, Seat, Step, Verb, require
from rules.engine.offers import is_legal
from rules.two_action import order
from rules.two_action.actions import Acting, Action
from rules.two_action.blows import Blow, Kind, Result, strike
from rules.two_action.events import ActionLost, Declined, Responded
from rules.two_action.fighter import ACTIONS_A_ROUND, Fighter, Response
from rules.two_action.fronts import check_fronts
from rules.two_action.openings import Opening

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene


def begin_exchange(fight: Fight, blow: Blow) -> None:
    """Put an attack on the agenda, behind the target's chance to intercept if it has one."""
    is_seen_coming = blow.kind is not Kind.SHOT and fight[blow.attacker].is_seen
    can_be_met = is_seen_coming and fight[blow.target].response
    fight.push(Intercepting(blow) if can_be_met else Striking(blow))


class Striking(Step, tag="striking"):
    """A blow about to be rolled. A fatal failure offers the target an opportunity attack."""

    blow: Blow

    def resolve(self, scene: Scene) -> None:
        fight, blow = scene.encounter, self.blow
        if not (fight[blow.attacker].may_attack and fight[blow.target].is_present):
            scene.tell(ActionLost(blow.attacker, blow.kind.value))
            return
        was_hidden = not fight[blow.attacker].is_seen
        if strike(scene, blow, self._intercepted(fight)) is Result.FATAL:
            fight.push(Opening(blow.target, blow.attacker, Result.FATAL.value))
        if was_hidden:
            check_fronts(fight)

    def _intercepted(self, fight: Fight) -> Blow | None:
        """Only a response is made while another blow is still to fall."""
        return next((step.blow for step in fight.agenda if isinstance(step, Striking)), None)


class Intercepting(Step, tag="intercepting"):
    """The target chooses whether to use the response, or to keep it."""

    reactive: ClassVar[bool] = True
    blow: Blow
    responds: bool | None = None

    def seats(self, fight: Fight) -> list[Seat]:
        holder, attacker = fight[self.blow.target], fight[self.blow.attacker]
        asks = self.responds is None and holder.response and attacker.can_act
        return [Seat(holder.id)] if asks else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Respond, KeepWaiting)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return Respond(fighter.id)

    def resolve(self, scene: Scene) -> None:
        fight, blow = scene.encounter, self.blow
        holder = fight[blow.target]
        if not (self.responds and (response := holder.response)):
            fight.push(Striking(blow))
            return
        scene.tell(Responded(holder.id, blow.attacker))
        holder.drop_stance()
        # If the holder's turn was still to come, these are its two actions.
        holder.actions, holder.awaits_turn = ACTIONS_A_ROUND, False
        fight.push(
            Responding(holder.id, blow.attacker, response),
            Striking(blow),
            Overtaking(holder.id, blow.attacker),
        )


class InterceptAnswer(Verb):
    """The answer of an intercept's holder to a melee attack on it."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(Intercepting)
        require(step and step.blow.target == fighter.id, "not-asked", fighter=fighter.id)


class Respond(InterceptAnswer, tag="respond"):
    """Use the intercept's response before the attack falls."""

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Intercepting).responds = True


class KeepWaiting(InterceptAnswer, tag="keep-waiting"):
    """Let this attack come, and keep the intercept for another."""

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Intercepting).responds = False
        scene.tell(Declined(self.fighter, "intercept"))


class Responding(Acting, tag="responding"):
    """An intercept's response, taken a part at a time. A part that is now illegal is skipped."""

    attacker: FighterId
    response: Response

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        if not (self.response.parts and fight[self.fighter].can_act):
            fight[self.fighter].actions = 0
            return
        fight.push(self)
        part = self.response.parts.pop(0)
        action = planned(fight, self.fighter, part, self.response, self.attacker)
        if action and is_legal(fight, action):
            action.perform(scene)
        else:
            scene.tell(ActionLost(self.fighter, part))


def planned(
    fight: Fight, holder: FighterId, part: str, response: Response, foe: FighterId
) -> Action | None:
    """The action that one part of a response stands for, if there is one."""
    tag, _, means = part.partition(".")
    kind = _actions_by_tag(type(fight)).get(tag)
    return kind.planned(holder, means, response, foe) if kind else None


@cache
def _actions_by_tag(rules: type[Fight]) -> dict[str, type[Action]]:
    return {verb.tag(): verb for verb in rules.verbs if issubclass(verb, Action)}


class Overtaking(Step, tag="overtaking"):
    """The end of an intercept, at which the holder's initiative becomes the attacker's + 1."""

    fighter: FighterId
    attacker: FighterId

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        order.put_beside(scene, fight[self.fighter], fight[self.attacker], +1, "intercept")
