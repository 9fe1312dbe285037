"""A round: one turn each, in the fixed order, with a Wait cutting in where the GM says."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.engine import FighterId, Seat, Step, Verb, require
from rules.engine.effects import count_down, pass_turn
from rules.gurps import injury, levels, order, recovery, tactics, upkeep
from rules.gurps.actions import (
    AllOutDefence,
    Move,
    Pass,
    PickUp,
    Ready,
    Rouse,
    StandUp,
    UseElixir,
    Wait,
)
from rules.gurps.appearances import as_seen_by
from rules.gurps.attacks import AllOutAttack, Attack, Feint, MoveAndAttack
from rules.gurps.casting import Cast, KeepCasting
from rules.gurps.events import Acted
from rules.gurps.fighter import Fighter
from rules.gurps.strain import Straining, strains_on
from rules.gurps.turns import Action, Choosing

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene

AnyAction = (
    Attack
    | AllOutAttack
    | MoveAndAttack
    | AllOutDefence
    | Feint
    | Move
    | Ready
    | Cast
    | KeepCasting
    | StandUp
    | PickUp
    | UseElixir
    | Wait
    | Pass
    | Rouse
)
_RESPONSES: dict[str, type[Action]] = {
    action.tag(): action for action in (Attack, AllOutAttack, Feint, Ready)
}


def begin(scene: Scene) -> None:
    """Start a round, setting the order of turns if there is none yet."""
    fight = scene.encounter
    fight.order = [place for place in fight.order if place.fighter in fight.fighters]
    if not fight.order:
        order.set_order(scene)
    fight.turns_taken = 0
    fight.was_contested = fight.is_contested
    fight.push(NextTurn())


class NextTurn(Step, tag="next-turn"):
    """The step between turns: it ends one, and starts the next or ends the round."""

    after: FighterId | None = None
    goes_again: bool = False
    """Whether that fighter is so hasted as to have a second turn."""

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        if self.after and self.goes_again and fight[self.after].can_act and not fight.is_decided:
            _start_turn(scene, fight[self.after], is_second=True)
            return
        if self.after:
            fight[self.after].bout.shock = 0
            pass_turn(scene, "end", fight[self.after])
        while fight.turns_taken < len(fight.order) and not fight.is_decided:
            fighter = fight[fight.order[fight.turns_taken].fighter]
            fight.turns_taken += 1
            if fighter.can_act:
                _start_turn(scene, fighter)
                return
        upkeep.renew_spells(scene)
        for fighter in fight:
            if fighter.effects:
                count_down(scene, fighter)
            recovery.pass_second(scene, fighter)


def refresh(fighter: Fighter) -> None:
    """Clear what lasts until a fighter's next turn."""
    bout = fighter.bout
    bout.stance = bout.watch = bout.attacked_with = None
    bout.defences, bout.parries = [], []
    bout.used_both_hands = bout.has_fast_drawn = False
    bout.opening, bout.next_opening = bout.next_opening, None


def _start_turn(scene: Scene, fighter: Fighter, *, is_second: bool = False) -> None:
    fight = scene.encounter
    bout = fighter.bout
    has_defended = bool(bout.defences)
    if not is_second:
        pass_turn(scene, "start", fighter)
        bout.shock, bout.next_shock = bout.next_shock, 0
    refresh(fighter)
    is_hasted = levels.bonus(fight, fighter, "extra-turn") > 0
    fight.push(NextTurn(fighter.id, goes_again=is_hasted and not is_second))
    if fighter.is_dazed:
        strains = strains_on(fighter, acts=False, has_defended=has_defended)
        fight.push(Straining(strains, owing=[fighter.id]))
    else:
        fight.push(Turn(fighter.id, has_defended=has_defended))


class Turn(Choosing, tag="turn"):
    """A fighter's turn, or the response to their Wait, while its action is being chosen."""

    has_more_to_offer: ClassVar[bool] = True

    action: AnyAction | None = None
    has_defended: bool = False

    @property
    def takes_orders(self) -> bool:
        return self.response is None

    def seats(self, fight: Fight) -> list[Seat]:
        asks = self.action is None and _is_able(fight[self.fighter]) and not fight.is_decided
        return [Seat(self.fighter)] if asks else []

    def answers(self) -> Sequence[type[Verb]]:
        return (_RESPONSES[self.response], Pass) if self.response else ()

    def answers_in(self, fight: Fight) -> Sequence[type[Verb]]:
        return self.answers() or tactics.likely_actions(fight, fight[self.fighter])

    def default(self, fight: Fight, fighter: Fighter) -> Action:
        if self.response:
            return tactics.response(fight, fighter, self.response)
        return tactics.action(fight, fighter)

    def advice(self, fight: Fight, fighter: Fighter) -> Verb:
        best = tactics.by_its_own_name(self.default(as_seen_by(fight, fighter), fighter))
        # A hidden friend can have taken the last place in front.
        return best if best.is_possible(fight) else Pass(fighter.id)

    def resolve(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        action = self.action
        if action is None:
            return
        acts = not isinstance(action, Pass)
        if self.response:
            action.begin(scene, fighter)
            action.finish(scene, fighter)
        elif strains := strains_on(fighter, acts=acts, has_defended=self.has_defended):
            scene.encounter.push(Straining(strains, owing=[fighter.id]), Acting(action))
        else:
            _act(scene, fighter, action)


class Acting(Step, tag="acting"):
    """An action that has had to wait, and may no longer be possible."""

    action: AnyAction
    has_begun: bool = False

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        action = self.action
        fighter = fight[action.fighter]
        if not _is_able(fighter):
            return
        if self.has_begun and action.may_finish(fight):
            action.finish(scene, fighter)
        elif not self.has_begun and action.is_possible(fight):
            _act(scene, fighter, action)
        else:
            scene.tell(Acted(fighter.id, "lost"))


def _act(scene: Scene, fighter: Fighter, action: AnyAction) -> None:
    fight = scene.encounter
    if not action.keeps_concentration:
        injury.stop_casting(scene, fighter)
    action.begin(scene, fighter)
    watchers = [foe for foe in fight if foe.bout.watch and foe.side != fighter.side]
    if watchers and fighter.is_seen and not isinstance(action, Pass | Wait):
        asked = (Watching(watcher.id, fighter.id, action.manoeuvre) for watcher in watchers)
        fight.push(*asked, Acting(action, has_begun=True))
    else:
        action.finish(scene, fighter)


def _is_able(fighter: Fighter) -> bool:
    return fighter.can_act and not fighter.is_dazed


class Watching(Step, tag="watching"):
    """A foe is about to act, and the GM says whether that is what this fighter waits for."""

    fighter: FighterId
    foe: FighterId
    manoeuvre: str
    settled: bool = False

    def seats(self, fight: Fight) -> list[Seat]:
        fighter = fight[self.fighter]
        asks = not self.settled and fighter.bout.watch and _is_able(fighter)
        return [Seat(self.fighter, for_gm=True)] if asks and _is_able(fight[self.foe]) else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Trigger, NotYet)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        assert fighter.bout.watch
        is_idle = isinstance(tactics.response(fight, fighter, fighter.bout.watch.response), Pass)
        return NotYet(fighter.id) if is_idle else Trigger(fighter.id)


class Trigger(Verb, tag="trigger"):
    """The GM's word that a Wait is triggered. It may also come unasked, ahead of any turn."""

    gm_only: ClassVar[bool] = True

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.bout.watch and _is_able(fighter), "not-waiting", fighter=fighter.id)
        require(fight.pending(Watching) or fight.pending(Turn), "mid-action")

    def perform(self, scene: Scene) -> None:
        bout = scene.encounter[self.fighter].bout
        assert bout.watch
        scene.tell(Acted(self.fighter, self.tag()))
        scene.encounter.push(Turn(self.fighter, bout.watch.response))
        bout.watch = None


class NotYet(Verb, tag="not-yet"):
    """The GM's word that this is not what a fighter is waiting for."""

    gm_only: ClassVar[bool] = True

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(Watching)
        require(step and step.fighter == fighter.id, "not-asked", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Watching).settled = True
