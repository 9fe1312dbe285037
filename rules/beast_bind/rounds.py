"""A round: turn after turn, through the main pass and the extra ones, and then a minute gone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.beast_bind import entitlement, harm, order, recovery, tactics
from rules.beast_bind.actions import Attack, Move, Pass, Revive, Rouse, Wait
from rules.beast_bind.events import OrderSet, TurnSpent
from rules.beast_bind.fighter import Fighter, Life
from rules.beast_bind.forms import Unleash, tell_of_the_unleashed
from rules.beast_bind.order import Turn
from rules.engine import Seat, Step, Verb
from rules.engine.effects import count_down, pass_turn

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


def begin(scene: Scene) -> None:
    """Roll any flesh and blood and initiative that are missing, and start the turns."""
    fight = scene.encounter
    for fighter in fight:
        harm.roll_flesh(scene, fighter)
    if unranked := [other for other in fight if other.initiative_roll is None]:
        for fighter in unranked:
            order.roll_initiative(scene, fighter)
        standing = [other.id for other in order.in_order(fight, fight) if other.is_standing]
        scene.tell(OrderSet(standing))
    fight.push(NextTurn(_is_contested(fight)))


def _is_contested(fight: Fight) -> bool:
    """The falsely dead count, since they may revive on their turn."""
    return len({fighter.side for fighter in fight if fighter.life is not Life.TRUE_DEATH}) > 1


class NextTurn(Step, tag="next-turn"):
    """The point between turns, which opens the next one or ends the round."""

    contested: bool
    """Whether the round began as a fight. Such a round stops when only one side is left."""

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        is_decided = self.contested and not _is_contested(fight)
        if not is_decided and (members := order.next_to_act(fight)):
            _open_turn(scene, members)
            fight.push(Choosing(), self)
        else:
            _end_round(scene)


def _open_turn(scene: Scene, members: list[Fighter]) -> None:
    turn = Turn(members[0].turns_taken, {member.id: member.spot for member in members}, [])
    scene.encounter.turn = turn
    order.pass_over_the_dead(scene.encounter, members[0])
    for fighter in members:
        fighter.turns_taken += 1
        fighter.waiting_since = None
        pass_turn(scene, "start", fighter)
        if fighter.action_spent and not turn.extra:
            scene.tell(TurnSpent(fighter.id))
        else:
            turn.to_act.append(fighter.id)


class Choosing(Step, tag="choosing"):
    """A turn, which stays on the agenda until each of its members has acted."""

    has_more_to_offer: ClassVar[bool] = True

    @property
    def takes_orders(self) -> bool:
        return True

    def seats(self, fight: Fight) -> list[Seat]:
        return [Seat(chooser.id) for chooser in entitlement.choosers(fight)]

    def answers(self) -> Sequence[type[Verb]]:
        return (Unleash, Attack, Move, Revive, Rouse, Wait, Pass)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return tactics.action(fight, fighter)

    def advice(self, fight: Fight, fighter: Fighter) -> Verb:
        return tactics.advice(fight, fighter)

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        members = [fight[key] for key in fight.turn.members] if fight.turn else []
        tell_of_the_unleashed(scene)
        fight.turn = None
        for fighter in members:
            harm.let_fall(scene, fighter)
            pass_turn(scene, "end", fighter)


def _end_round(scene: Scene) -> None:
    for fighter in scene.encounter:
        count_down(scene, fighter)
        recovery.pass_time(scene, fighter, 1)
    for fighter in scene.encounter.everyone:
        forget_round(fighter)


def forget_round(fighter: Fighter) -> None:
    """Clear what lasts for only one round."""
    fighter.turns_taken = fighter.granted_actions = 0
    fighter.has_interrupted = fighter.action_spent = False
