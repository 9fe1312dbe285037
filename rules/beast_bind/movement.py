"""Moving between groups, and stopping a withdrawal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from rules.beast_bind import checks, ranges
from rules.beast_bind.deeds import Deed, is_possible
from rules.beast_bind.events import ActionLost, Moved, Outdone, Placed, SetOff, Stopped
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.order import in_order
from rules.engine import Field, FighterId, Seat, Step, Verb, require
from rules.engine.commands import MODIFIERS, Picks

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


class Attempt(Struct):
    """What a fighter will roll in a withdrawal or a block."""

    technique: str | None
    modifier: int


class Leaving(Step, tag="leaving"):
    """A move that is under way.

    Each foe at short range says whether it blocks, and then all the dice are rolled.
    """

    reactive: ClassVar[bool] = True
    deed: Deed
    attempts: dict[FighterId, Attempt | None] = {}
    """Of those who have answered. None lets the mover go."""

    def seats(self, fight: Fight) -> list[Seat]:
        foes = ranges.engaged_with(fight, fight[self.deed.fighter])
        seats = [Seat(foe.id) for foe in foes if foe.id not in self.attempts]
        return seats if seats and is_possible(fight, self.deed) else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Block, LetGo)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return Block(fighter.id)

    def resolve(self, scene: Scene) -> None:
        fight, deed = scene.encounter, self.deed
        if not is_possible(fight, deed):
            scene.tell(ActionLost(deed.fighter, deed.action.value))
            return
        scene.tell(SetOff())
        mover = fight[deed.fighter]
        if blocker := self._stopper(scene, mover):
            scene.tell(Stopped(mover.id, blocker.id))
        else:
            mover.spot = fight[deed.target].spot if deed.target else ranges.new_spot(fight)
            # A move's target would have it told to the players, and a placing's neighbour does not.
            crept = Placed(mover.id, deed.target, mover.spot.distant)
            scene.tell(Moved(mover.id, deed.target) if mover.is_seen else crept)

    def _stopper(self, scene: Scene, mover: Fighter) -> Fighter | None:
        """The mover rolls once, and must beat each blocker outright."""
        foes = in_order(scene.encounter, ranges.engaged_with(scene.encounter, mover))
        blocks = [(foe, attempt) for foe in foes if (attempt := self.attempts.get(foe.id))]
        if not blocks:
            return None
        escape = _run(scene, mover, "withdrawal", Attempt(self.deed.means, self.deed.number))
        for blocker, attempt in blocks:
            if not escape.succeeded:
                return blocker
            block = _run(scene, blocker, "block", attempt)
            if not escape.beats(block, wins_ties=False):
                return blocker
            if block.succeeded:
                scene.tell(Outdone(blocker.id))
        return None


def _run(scene: Scene, fighter: Fighter, purpose: str, attempt: Attempt) -> checks.Result:
    check = checks.best(scene.encounter, fighter, purpose, fighter.ways_to_run(), attempt.technique)
    check.typed = attempt.modifier
    return check.roll(scene)


class AtTheExit(Verb):
    """A foe's answer to someone who is withdrawing from short range."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(Leaving)
        is_asked = step and Seat(fighter.id) in step.seats(fight)
        require(is_asked, "nobody-leaving", fighter=fighter.id)


class Block(AtTheExit, tag="block"):
    """Try to stop a withdrawal, with Body or a Run technique."""

    technique: str | None = None
    modifier: int = 0

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        names = [technique.name for technique in fighter.ways_to_run()]
        yield Field("technique", names, optional=True, lists_default=True)
        yield Field("modifier", MODIFIERS, optional=True)

    def perform(self, scene: Scene) -> None:
        step = scene.encounter.expect(Leaving)
        step.attempts[self.fighter] = Attempt(self.technique, self.modifier)


class LetGo(AtTheExit, tag="let-go"):
    """Let a foe withdraw."""

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Leaving).attempts[self.fighter] = None
