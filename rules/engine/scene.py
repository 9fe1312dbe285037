"""One command in progress."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules.dice import Dice
from rules.engine.events import Event, Rolled
from rules.engine.fighters import Fighter, FighterId

if TYPE_CHECKING:
    from rules.engine.encounter import Encounter

E = TypeVar("E", bound="Encounter[Any, Any]")


class Scene(Generic[E]):
    """The encounter that is being changed, its dice, and the events so far."""

    def __init__(self, encounter: E, dice: Dice) -> None:
        self.encounter = encounter
        self.events: list[Event] = []
        self._dice = dice
        self._occurrences: Counter[tuple[FighterId, str]] = Counter()

    def tell(self, event: Event) -> None:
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
        occurrence = self._occurrences[fighter.id, purpose]
        self._occurrences[fighter.id, purpose] += 1
        faces = [self._dice.roll(each) for each in sides]
        total = sum(faces) + bonus
        rolled = Rolled(fighter.id, purpose, occurrence, list(sides), faces, total, subject=subject)
        self.events.append(rolled)
        return rolled
