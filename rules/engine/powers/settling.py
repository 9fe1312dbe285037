"""The GM's card for a power that says nothing of what it does, or leaves a part to the GM."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from rules.engine.commands import Field, Picks, Verb
from rules.engine.encounter import AnyEncounter
from rules.engine.events import PowerDescribed
from rules.engine.fighters import Fighter, FighterId
from rules.engine.gm_requests import AskGm, GoOn
from rules.engine.powers.clauses import affect
from rules.engine.powers.magic import Casting
from rules.engine.powers.notation import Kind, clauses_of
from rules.engine.refusal import require
from rules.engine.scene import Scene


class SettlePower(AskGm, tag="settle-power", kw_only=True):
    """A power that has been paid for, rolled and resisted, and waits for the GM's word."""

    casting: Casting
    reached: list[FighterId] = []
    resisted: list[FighterId] = []

    def answers(self) -> Sequence[type[Verb]]:
        return (SayOnce, SayAlways, GoOn)


class SayOnce(Verb, tag="say-once"):
    """The GM says what the waiting power does this time."""

    gm_only: ClassVar[bool] = True

    does: str

    @classmethod
    def admit(cls, encounter: AnyEncounter, fighter: Fighter) -> None:
        step = encounter.pending(SettlePower)
        require(step and step.fighter == fighter.id, "not-asked", fighter=fighter.id)

    @classmethod
    def fields(cls, encounter: AnyEncounter, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("does", None, is_notation=True)

    def perform(self, scene: Scene) -> None:
        step = scene.encounter.expect(SettlePower)
        step.settled = True
        clauses = clauses_of(self.does, scene.encounter.magic.vocabulary)
        clauses = tuple(clause for clause in clauses if clause.kind is not Kind.GM)
        scene.tell(PowerDescribed(self.fighter, step.casting.power, type(self) is SayAlways))
        for key in [*step.reached, *step.resisted] or [self.fighter]:
            target = scene.encounter[key]
            affect(scene, step.casting, target, clauses, resisted=key in step.resisted)


class SayAlways(SayOnce, tag="say-always"):
    """The GM says what it does from now on, for everyone at the table who has it as a blank."""

    @classmethod
    def admit(cls, encounter: AnyEncounter, fighter: Fighter) -> None:
        super().admit(encounter, fighter)
        require(not encounter.expect(SettlePower).casting.does, "not-asked", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        casting = scene.encounter.expect(SettlePower).casting
        for fighter in scene.encounter:
            for power in fighter.powers:
                if power.name == casting.power and not power.working:
                    power.does = self.does
                    power.resist = power.resist or casting.resist
        super().perform(scene)


VERBS = (SayOnce, SayAlways)
"""For every game to list among its own, as it lists `SettlePower` among its steps."""
