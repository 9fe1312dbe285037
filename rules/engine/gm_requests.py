"""What only the GM can settle: a deed in words, or a request."""

from collections.abc import Sequence
from typing import Any, ClassVar

from rules.engine.commands import Verb
from rules.engine.encounter import AnyEncounter
from rules.engine.fighters import Fighter, FighterId
from rules.engine.refusal import require
from rules.engine.scene import Scene
from rules.engine.steps import Seat, Step


class AskGm(Step, tag="ask-gm"):
    """A spell or other deed, which waits for the GM to apply its effect and go on."""

    fighter: FighterId
    text: str
    settled: bool = False

    def seats(self, encounter: AnyEncounter) -> list[Seat]:
        is_over = self.settled or encounter[self.fighter].gone
        return [] if is_over else [Seat(self.fighter, for_gm=True)]

    def answers(self) -> Sequence[type[Verb]]:
        return (GoOn,)

    def default(self, encounter: AnyEncounter, fighter: Fighter) -> Verb:
        return GoOn(fighter.id)


class GoOn(Verb, tag="go-on"):
    """The GM's word that a deed is settled, so that play goes on."""

    gm_only: ClassVar[bool] = True

    @classmethod
    def admit(cls, encounter: AnyEncounter, fighter: Fighter) -> None:
        step = encounter.pending(AskGm)
        require(step and step.fighter == fighter.id, "not-asked", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(AskGm).settled = True


class Petition(Step, kw_only=True):
    """A request that waits for the GM. Nothing is spent until it is granted."""

    fighter: FighterId
    granted: bool | None = None

    def seats(self, encounter: Any) -> list[Seat]:
        asks = self.granted is None and encounter[self.fighter].can_act
        return [Seat(self.fighter, for_gm=True)] if asks else []


class Verdict(Verb):
    """The GM's answer to the kind of `Petition` that it `settles`."""

    gm_only: ClassVar[bool] = True
    settles: ClassVar[type[Petition]] = Petition

    @classmethod
    def admit(cls, encounter: AnyEncounter, fighter: Fighter) -> None:
        step = encounter.pending(cls.settles)
        require(step and step.fighter == fighter.id, "not-asked", fighter=fighter.id)
