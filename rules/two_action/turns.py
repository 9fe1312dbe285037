"""A round, and each turn in it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Field, FighterId, Seat, Step, Verb, require
from rules.engine.commands import Picks
from rules.engine.effects import count_down, pass_turn
from rules.engine.powers.notation import Condition
from rules.two_action import order
from rules.two_action.actions import Acting, Action, abandon_task
from rules.two_action.attacks import Charge, MeleeAttack, QuickAttack, Shoot
from rules.two_action.events import Acted
from rules.two_action.fighter import ACTIONS_A_ROUND, Fighter, Stance
from rules.two_action.fronts import check_fronts
from rules.two_action.handling import Draw, PickUp, StandUp, StandUpInHaste
from rules.two_action.intercept import Intercept
from rules.two_action.long_actions import Cast, Reload, Rouse
from rules.two_action.movement import Move, SecureLine
from rules.two_action.stances import CatchBreath, Guard
from rules.two_action.tasks import Continue

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene

_MOST_COUNTS = 1000
"""A form tries every count that a delay could go to."""
_COUNTS_WHEN_SECRET = 100
"""A range that stopped at the fighter's own count would tell it."""


def begin_round(scene: Scene) -> None:
    """Give everyone a turn and two actions, and check the fronts before anyone acts."""
    fight = scene.encounter
    fight.contested = not fight.is_decided
    for fighter in fight:
        fighter.starting_row = fighter.starting_row or fighter.row
        fighter.awaits_turn, fighter.actions = True, ACTIONS_A_ROUND
        fighter.used, fighter.opportunities_taken = [], 0
    fight.push(Round())
    check_fronts(fight)


def still_to_act(fight: Fight) -> list[Fighter]:
    """Those who have not had their turn this round, in order of initiative."""
    return order.by_initiative([fighter for fighter in fight if fighter.awaits_turn])


class Round(Step, tag="round"):
    """A round in play. Initiative can change at any turn, so it finds each next fighter afresh."""

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        order.roll_missing(scene)
        if fight.is_cut_short or not (waiting := still_to_act(fight)):
            _end_round(scene)
            return
        fighter = waiting[0]
        fighter.drop_stance()
        pass_turn(scene, "start", fighter)
        fight.push(Turn(fighter.id), self)


def _end_round(scene: Scene) -> None:
    for fighter in scene.encounter:
        fighter.awaits_turn, fighter.actions = False, 0
        if fighter.stance is Stance.BIDING:
            order.reward_biding(scene, fighter)
        if fighter.effects:
            count_down(scene, fighter)


class Turn(Acting, tag="turn"):
    """One fighter's turn, which ends with its last action. Those that are not spent are lost."""

    can_span_rounds: ClassVar[bool] = True
    has_more_to_offer: ClassVar[bool] = True
    is_menu: ClassVar[bool] = True
    delayed: bool = False

    @property
    def takes_orders(self) -> bool:
        return True

    def seats(self, fight: Fight) -> list[Seat]:
        fighter = fight[self.fighter]
        asks = fighter.actions and fighter.can_act and not self.delayed and not fight.is_cut_short
        return [Seat(self.fighter)] if asks and not fighter.is_under(Condition.SURPRISED) else []

    def answers_in(self, fight: Fight) -> Sequence[type[Verb]]:
        """The likely actions. The rest are one press away."""
        fighter = fight[self.fighter]
        melee, ranged = fighter.held(ranged=False), fighter.held(ranged=True)
        wanted: dict[type[Verb], object] = {
            Continue: fighter.task,
            MeleeAttack: melee,
            Shoot: any(weapon.is_ready for weapon in ranged),
            Reload: ranged,
            QuickAttack: melee,
            SecureLine: True,
            Charge: melee,
            Cast: fighter.spells,
            Rouse: True,
            StandUp: fighter.prone,
            StandUpInHaste: fighter.prone,
            **dict.fromkeys((Draw, PickUp, Intercept, Guard), True),
            CatchBreath: fighter.fatigue,
            **dict.fromkeys((Move, EndTurn), True),
        }
        return [verb for verb, is_wanted in wanted.items() if is_wanted]

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return fight.sensible_action(fighter)

    def advice(self, fight: Fight, fighter: Fighter) -> Verb:
        return fight.sensible_action(fighter, as_player=True)

    def resolve(self, scene: Scene) -> None:
        if not self.delayed:
            fighter = scene.encounter[self.fighter]
            fighter.awaits_turn, fighter.actions = False, 0
            pass_turn(scene, "end", fighter)


class Delay(Action, tag="delay"):
    """Lower one's initiative, to act later.

    To a number, or to just `after` someone, since players cannot see an NPC's number.
    """

    price: ClassVar[int] = 0
    initiative: int | None = None
    after: FighterId | None = None

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        require(fighter.actions == ACTIONS_A_ROUND, "too-late-to-delay")
        require((fighter.initiative or 0) > 0, "cannot-go-lower")

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        now = fighter.initiative or 0
        others = (other for other in still_to_act(fight) if other is not fighter)
        seen = (other for other in others if other.can_act and not other.hidden)
        later = [other.id for other in seen if 0 < (other.initiative or 0) <= now]
        if later and "initiative" not in picks:
            yield Field("after", later)
        if "after" not in picks:
            limit = _COUNTS_WHEN_SECRET if order.is_secret(fight, fighter) else now
            yield Field("initiative", range(min(limit, _MOST_COUNTS)), optional=bool(later))

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        fight = scene.encounter
        fight.expect(Turn).delayed = True
        now, wanted = fighter.initiative or 0, self.initiative or 0
        if self.after:
            order.put_beside(scene, fighter, fight[self.after], -1, self.tag())
        elif wanted < now:
            order.change(scene, fighter, wanted, self.tag())
        else:
            # Only a secret count can be overshot, and refusals would let a player search for it.
            order.change(scene, fighter, now - 1, self.tag(), fighter.follows)


class EndTurn(Action, tag="end-turn"):
    """End the turn, and lose any actions that are left."""

    price: ClassVar[int] = 0

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        """An unfinished action cannot be held over a turn in which nothing was paid for it."""
        abandon_task(scene, fighter)
        if fighter.actions == ACTIONS_A_ROUND:
            scene.tell(Acted(fighter.id, self.tag()))
        fighter.actions = 0
