"""One command in progress."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Generic

from typing_extensions import TypeVar

from rules.dice import Dice
from rules.engine.events import Event, Rolled
from rules.engine.fighters import Fighter, FighterId
from rules.engine.takes import Drawn, Take

if TYPE_CHECKING:
    from rules.engine.commands import Verb
    from rules.engine.encounter import AnyEncounter

E = TypeVar("E", bound="AnyEncounter")
E_co = TypeVar("E_co", bound="AnyEncounter", default="AnyEncounter", covariant=True)


class Scene(Generic[E_co]):
    """The encounter that is being changed, its dice, and the events so far."""

    def __init__(self, encounter: E_co, dice: Dice, take: Take | None = None) -> None:
        self.encounter = encounter
        self.events: list[Event] = []
        self.left_to_default: tuple[type, Collection[FighterId]] | None = None
        """A kind of step, and the fighters who are not asked at it for the rest of the round."""
        self.asks_nobody = False
        """Whether this is a simulation, whose events nobody is told.

        Leaving out what is worked out only for the telling saves 7% of a RuneQuest fight.
        """
        self.unasked: list[Verb] = []
        """The answers that were given for automatic fighters."""
        self.taken_hold_of: set[FighterId] = set()
        """Those whom a power has reached, and who did not resist it."""
        self.rolls: dict[str, Rolled] = {}
        """The rolls that could be amended, by their keys in the take."""
        self._dice = dice
        self._take = take
        self._occurrences: dict[tuple[FighterId, str], int] = {}

    def tell(self, event: Event) -> None:
        """Add an event to what has happened."""
        self.events.append(event)

    def roll(
        self,
        fighter: Fighter,
        purpose: str,
        sides: Sequence[int],
        bonus: int = 0,
        subject: str | None = None,
    ) -> Rolled:
        """Draw dice and tell of it. The caller adds the target and the outcome, if any."""
        occurrence = 0 if self.asks_nobody else self._count(fighter, purpose)
        rolled = Rolled(fighter.id, purpose, occurrence, [*sides], [], bonus)
        rolled.subject = subject
        if self._take and sides:
            self._draw_for_take(self._take, rolled)
        else:
            for die in sides:
                face = self._dice.roll(die)
                rolled.faces.append(face)
                rolled.total += face
        self.events.append(rolled)
        return rolled

    def _draw_for_take(self, take: Take, rolled: Rolled) -> None:
        key = take.key(rolled.fighter, rolled.purpose, rolled.occurrence)
        rolled.faces = take.draw(key, rolled.sides, self._dice)
        rolled.total += sum(rolled.faces)
        rolled.amended = bool(take.changes_to(key))
        drawn = Drawn(key, rolled.fighter, rolled.purpose, list(rolled.sides), sum(rolled.faces))
        take.rolls.append(drawn)
        self.rolls[key] = rolled

    def note_targets(self) -> None:
        """Tell the take what each roll needed, unless that would give away another's numbers."""
        for drawn in self._take.rolls if self._take else ():
            rolled = self.rolls.get(drawn.key)
            if rolled and rolled.against is None:
                drawn.target = rolled.target

    def is_changed(self, fighter: Fighter, purpose: str, amount: int) -> bool:
        """Lay an amount that is not a roll open to amendment, and say whether it has had one."""
        if self._take is None:
            return False
        key = self._take.key(fighter.id, purpose, self._count(fighter, purpose))
        self._take.rolls.append(Drawn(key, fighter.id, purpose, [], amount))
        return bool(self._take.changes_to(key))

    def _count(self, fighter: Fighter, purpose: str) -> int:
        key = fighter.id, purpose
        occurrence = self._occurrences[key] = self._occurrences.get(key, -1) + 1
        return occurrence
