"""Playing a command without holding up other tables: on the event loop only while that is quick."""

import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol

from rules import Dice, SecureDice
from rules.engine import Refusal, require
from rules.engine.encounter import AnyEncounter
from rules.engine.play import Outcome

CROWD = 24
"""With more fighters than this, even a command that rolls no dice can be slow."""
MOST_EVENTS = 30_000
"""Of one command. The event loop has to take them in and store them: 93,000 held it for 340 ms."""
_SECONDS_ON_THE_LOOP = 0.04
_SECONDS_IN_A_WORKER = 15.0

Work = Callable[[Dice], Outcome[Any]]
"""A command at an encounter, which lacks only its dice. It can be sent to another process."""


class Elsewhere(Protocol):
    """What runs a job in another process, after the same user's earlier ones."""

    def __call__(
        self, user_id: int, job: Callable[..., Outcome[Any]], /, *arguments: Any
    ) -> Awaitable[Outcome[Any]]: ...


class _Overdue(BaseException):
    """Stops the rules in mid-command. They work on a copy, so nothing is lost."""


class _TimedDice:
    """Dice that begin with some given faces, remember all that they roll, and watch the time."""

    def __init__(self, seconds: float, first: Sequence[int] = ()) -> None:
        self.faces: list[int] = []
        self._first = first
        self._fresh = SecureDice()
        self._deadline = time.thread_time() + seconds

    def roll(self, sides: int) -> int:
        if time.thread_time() > self._deadline:
            raise _Overdue
        count = len(self.faces)
        self.faces.append(
            self._first[count] if count < len(self._first) else self._fresh.roll(sides)
        )
        return self.faces[-1]


async def played(
    work: Work, encounter: AnyEncounter, dice: Dice, user_id: int, elsewhere: Elsewhere | None
) -> Outcome[Any]:
    """Do the work here if it is quick, and else in a worker. Dice with a state cannot be sent."""
    if elsewhere is None or not isinstance(dice, SecureDice):
        return work(dice)
    timed = _TimedDice(_SECONDS_ON_THE_LOOP)
    if len(encounter.fighters) <= CROWD:
        try:
            return work(timed)
        except _Overdue:
            pass
    # What was rolled stands, or the dice would favour whatever ends quickly.
    return await elsewhere(user_id, _in_a_worker, work, timed.faces)


def _in_a_worker(work: Work, faces: list[int]) -> Outcome[Any]:
    try:
        outcome = work(_TimedDice(_SECONDS_IN_A_WORKER, faces))
    except _Overdue:
        raise Refusal("too-heavy") from None
    require(len(outcome.events) <= MOST_EVENTS, "too-much-at-once", limit=MOST_EVENTS)
    return outcome
