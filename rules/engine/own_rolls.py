"""The step at which players roll their own checks."""

from typing import Any

from rules.engine.commands import Verb
from rules.engine.encounter import AnyEncounter
from rules.engine.fighters import Fighter, FighterId
from rules.engine.refusal import require
from rules.engine.scene import Scene
from rules.engine.steps import Seat, Step


class OwnRolls(Step, kw_only=True):
    """Forced rolls that wait for a PC's player, and are automatic for everyone else.

    A game says what each fighter owes and how to go on. Those in `owing` go in order, except
    that players go as they answer.
    """

    owing: list[FighterId]

    def due(self, encounter: Any, fighter: Any) -> type["MakeRoll"] | None:
        """The verb for the roll that the fighter must make next, or None if there is none."""
        raise NotImplementedError

    def proceed(self, scene: Scene[Any], fighter: Any) -> bool:
        """Take one fighter through one stage, rolling if it is due. True if that was the last."""
        raise NotImplementedError

    def finish(self, scene: Scene[Any]) -> None:
        """Go on, once everybody is through."""

    def seats(self, encounter: AnyEncounter) -> list[Seat]:
        """Nobody is asked while someone else can still go on unasked."""
        return [] if self._next_unasked(encounter) else [Seat(fighter) for fighter in self.owing]

    def default(self, encounter: AnyEncounter, fighter: Fighter) -> Verb:
        verb = self.due(encounter, fighter)
        assert verb, "a fighter is seated only while a roll is due"
        return verb(fighter.id)

    def resolve(self, scene: Scene) -> None:
        encounter = scene.encounter
        if not (fighter := self._next_unasked(encounter)):
            self.finish(scene)
            return
        encounter.push(self)
        while fighter:
            self.take_stages(scene, encounter[fighter])
            is_interrupted = encounter.agenda[-1] is not self
            fighter = None if is_interrupted else self._next_unasked(encounter)

    def take_stages(self, scene: Scene, fighter: Fighter) -> None:
        """Take a fighter on until they are through, or owe a roll of their own again."""
        while not (fighter.gone or self.proceed(scene, fighter)):
            if self._asks(scene.encounter, fighter):
                return
        self.owing.remove(fighter.id)

    def _next_unasked(self, encounter: AnyEncounter) -> FighterId | None:
        for fighter in self.owing:
            if not self._asks(encounter, encounter[fighter]):
                return fighter
        return None

    def _asks(self, encounter: AnyEncounter, fighter: Fighter) -> bool:
        own = fighter.pc and encounter.rolls_own_dice(fighter) and not fighter.gone
        return own and self.due(encounter, fighter) is not None


class MakeRoll(Verb):
    """Makes the roll that an `OwnRolls` step is waiting for."""

    @classmethod
    def admit(cls, encounter: AnyEncounter, fighter: Fighter) -> None:
        step = encounter.pending(OwnRolls)
        due = step and fighter.id in step.owing and step.due(encounter, fighter)
        require(due is cls, "no-roll-waiting", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        step = scene.encounter.expect(OwnRolls)
        step.take_stages(scene, scene.encounter[self.fighter])
