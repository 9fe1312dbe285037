"""What all of a turn's actions have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from rules.engine import FighterId, Refusal, Step, Verb, require
from rules.engine.conditions import check_not_helpless
from rules.gurps.fighter import Fighter
from rules.gurps.strain import finds_the_will

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


class Choosing(Step):
    """A step at which one fighter chooses an action."""

    fighter: FighterId
    response: str | None = None
    """If this is a Wait that was triggered, the one manoeuvre that it allows."""
    action: object = None
    """The `Action` once it is chosen. A step that is saved narrows this to their union."""


class Action(Verb):
    """What a fighter does with a turn.

    It is chosen first and carried out later, since rolls and interruptions come between.
    """

    at_leisure: ClassVar[bool] = False
    """Whether it can also be done at once, between fights."""
    keeps_concentration: ClassVar[bool] = False

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        check_not_helpless(fighter)
        require(fighter.can_act, "fighter-down", fighter=fighter.id)
        if not (cls.at_leisure and fight.is_at_leisure):
            _check_turn(fight, fighter)
        cls.check_able(fight, fighter)

    @classmethod
    def check_able(cls, fight: Fight, fighter: Fighter) -> None:
        """Refuse what the fighter could not do even on their turn, whatever the fields."""

    @property
    def manoeuvre(self) -> str:
        """The name of the manoeuvre that this counts as, which is what a Wait goes by."""
        return self.tag()

    def check(self, fight: Fight) -> None:
        if (step := fight.pending(Choosing)) and step.response:
            fits = self.manoeuvre in (step.response, "pass")
            require(fits, "not-the-response", fighter=self.fighter, response=step.response)
        self.check_possible(fight)

    def check_possible(self, fight: Fight) -> None:
        """Refuse for any reason other than whose turn it is."""

    def is_possible(self, fight: Fight) -> bool:
        """Whether it could be done now, if it were the fighter's turn."""
        try:
            self.check_able(fight, fight[self.fighter])
            self.check_possible(fight)
        except Refusal:
            return False
        return True

    def needs_confirming(self, fight: Fight) -> bool:
        return self.abandons_a_spell(fight)

    def abandons_a_spell(self, fight: Fight) -> bool:
        """Whether it throws away the turns that have gone into a spell."""
        return fight[self.fighter].bout.casting is not None and not self.keeps_concentration

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        if step := scene.encounter.pending(Choosing):
            step.action = self
        elif finds_the_will(scene, fighter):
            self.finish(scene, fighter)

    def begin(self, scene: Scene, fighter: Fighter) -> None:
        """The part that comes before anyone who is waiting can cut in, such as closing."""

    def may_finish(self, fight: Fight) -> bool:
        """Whether it can still be finished, after those who were waiting have cut in."""
        return self.is_possible(fight)

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        """Carry out the rest of the action, after anyone who is waiting has had their chance."""
        raise NotImplementedError


def _check_turn(fight: Fight, fighter: Fighter) -> None:
    require(fight.agenda, "no-round")
    require(not fighter.is_dazed, "fighter-stunned", fighter=fighter.id)
    step = fight.pending(Choosing)
    if step is None:
        raise Refusal("mid-action")
    require(step.fighter == fighter.id, "not-your-turn", fighter=fighter.id, first=step.fighter)
