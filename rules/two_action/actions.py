"""What all actions share: check, pay, offer opportunity attacks, and then resolve."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Self

from rules.engine import FighterId, Step, Verb, require
from rules.engine.conditions import check_not_helpless
from rules.engine.refusal import Detail
from rules.two_action.events import Abandoned
from rules.two_action.fighter import ACTIONS_A_ROUND, Fighter, Response
from rules.two_action.formation import engaged_with
from rules.two_action.openings import provoke

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene


class Acting(Step):
    """A time at which one fighter spends actions: a turn, or an intercept's response."""

    can_span_rounds: ClassVar[bool] = False
    fighter: FighterId


class Action(Verb):
    """Something that a fighter does with its two actions a round."""

    price: ClassVar[int] = ACTIONS_A_ROUND
    is_free_at_leisure: ClassVar[bool] = False
    """Whether it can be done for nothing while no fight is on."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        check_not_helpless(fighter)
        require(fighter.can_act, "cannot-act", fighter=fighter.id, states=fighter.conditions[:1])
        if not (cls.is_free_at_leisure and fight.is_at_leisure):
            require(fight.agenda, "no-round")
            step = fight.pending(Acting)
            require(step and step.fighter == fighter.id, "not-your-turn", fighter=fighter.id)

    @classmethod
    def always_provokes(cls, fight: Fight) -> bool:
        """Whether every use of this action provokes opportunity attacks.

        Only the engaged can be attacked for it, so "from the front" needs no rule of its own.
        """
        return cls.tag() in fight.settings.provokers

    @classmethod
    def listed_price(cls, fighter: Fighter) -> Detail:
        """The cost that a menu shows.

        The table's figure is text, which no view withholds. One from a sheet is a number.
        """
        return str(cls.price)

    @classmethod
    def menu_details(cls, fight: Fight, fighter: Fighter) -> Mapping[str, Detail]:
        if fight.is_at_leisure:
            return {}
        is_risky = cls.always_provokes(fight) and bool(engaged_with(fight, fighter))
        return {"cost": cls.listed_price(fighter), "provokes": is_risky}

    @classmethod
    def means(cls, fighter: Fighter) -> Sequence[str]:
        """What a response could name for this action: weapons and the like, or just ""."""
        return [""]

    @classmethod
    def planned(cls, holder: FighterId, means: str, response: Response, foe: FighterId) -> Self:
        """This action as part of a response to `foe`."""
        return cls(holder)

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        return self.menu_details(fight, fight[self.fighter])

    def cost(self, fight: Fight) -> int:
        """How many actions this takes."""
        return self.price

    def name(self, fight: Fight) -> str:
        """The id by which events and refusals name this action."""
        return self.tag()

    def provokes(self, fight: Fight) -> bool:
        """Whether this use of the action provokes opportunity attacks."""
        return self.always_provokes(fight)

    def check(self, fight: Fight) -> None:
        if not fight.is_at_leisure:
            check_affordable(fight[self.fighter], self.name(fight), self.cost(fight))

    def perform(self, scene: Scene) -> None:
        fight, fighter = scene.encounter, scene.encounter[self.fighter]
        if fight.is_at_leisure:
            self.resolve(scene, fighter)
            return
        if cost := self.cost(fight):
            abandon_task(scene, fighter)
            fighter.actions -= cost
        if self.provokes(fight):
            fight.put_off(self)
            provoke(scene, fighter, self.name(fight))
        else:
            self.resolve(scene, fighter)

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        """Have its effect, once it has been paid for and the fighter has come through."""
        raise NotImplementedError


class Provoking(Action):
    """An action that provokes opportunity attacks whatever the settings."""

    @classmethod
    def always_provokes(cls, fight: Fight) -> bool:
        return True


def check_affordable(fighter: Fighter, action: str, cost: int) -> None:
    """Refuse an action that costs more than the fighter has left."""
    left = fighter.actions
    require(cost <= left, "too-few-actions", action=action, cost=cost, left=left)


def abandon_task(scene: Scene, fighter: Fighter) -> None:
    """Give up any unfinished action, with all that was paid towards it."""
    if fighter.task:
        scene.tell(Abandoned(fighter.id, fighter.task.action))
        fighter.task = None
