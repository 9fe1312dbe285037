"""Success rolls, quick contests and reactions."""

from __future__ import annotations

from bisect import bisect_left
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from rules.dice import Verdict
from rules.engine import Modifier, Rolled, require
from rules.gurps.fighter import Fighter
from rules.gurps.success import judge_roll

if TYPE_CHECKING:
    from rules.gurps.aliases import Scene

THREE_DICE = (6, 6, 6)
LEAST_SKILL = 3
_TOTALS = [sum(faces) for faces in product(range(1, 7), repeat=3)]
_CHANCES = [
    round(100 * sum(judge_roll(total, skill).success for total in _TOTALS) / len(_TOTALS))
    for skill in range(17)
]
_REACTIONS = ("disastrous", "very-bad", "bad", "poor", "neutral", "good", "very-good", "excellent")
_REACTION_TOPS = (0, 3, 6, 9, 12, 15, 18)


class Level:
    """An effective skill, with all that went into it."""

    __slots__ = ("base", "modifiers", "total")

    def __init__(self, base: int) -> None:
        self.base = self.total = base
        self.modifiers: list[Modifier] = []

    def add(self, name: str, amount: int) -> Level:
        """Add a named modifier, unless it is zero, and give back this same level."""
        if amount:
            self.modifiers.append(Modifier(name, amount))
            self.total += amount
        return self

    @property
    def chance(self) -> int:
        """The chance of success, in percent."""
        return _CHANCES[max(0, min(self.total, len(_CHANCES) - 1))]

    def check_may_try(self) -> None:
        """Refuse a level under 3, against which only a defence or a forced roll is made."""
        require(self.total >= LEAST_SKILL, "skill-too-low", skill=self.total)


class Trial(NamedTuple):
    """A success roll that has been made."""

    rolled: Rolled
    verdict: Verdict

    @property
    def outcome(self) -> str:
        return outcome_of(self.verdict)

    @property
    def margin(self) -> int:
        return margin_of(self.verdict)


def outcome_of(verdict: Verdict) -> str:
    """A verdict in one word: critical, success, failure or fumble."""
    if verdict.success:
        return "critical" if verdict.critical else "success"
    return "fumble" if verdict.fumble else "failure"


def margin_of(verdict: Verdict) -> int:
    """By how much a roll succeeded or failed. One that only the dice decided has no margin."""
    margin = verdict.margin or 0
    return max(0, margin if verdict.success else -margin)


def attempt(
    scene: Scene, fighter: Fighter, purpose: str, level: Level, subject: str | None = None
) -> Trial:
    """Make a success roll against a level."""
    rolled = scene.roll(fighter, purpose, THREE_DICE, subject=subject)
    if fighter.feels_lucky:
        fighter.feels_lucky = False
        others = [scene.roll(fighter, purpose, THREE_DICE, subject=subject) for _ in range(2)]
        rolled, *worse = sorted([rolled, *others], key=lambda roll: roll.total)
        for roll in worse:
            roll.purpose = "luck"
    verdict = judge_roll(rolled.total, level.total)
    rolled.base, rolled.modifiers, rolled.target = level.base, level.modifiers, level.total
    rolled.outcome = outcome_of(verdict)
    return Trial(rolled, verdict)


def contest(first: Verdict, second: Verdict) -> int:
    """1 if the first wins a quick contest, -1 if the second does, and 0 for a tie."""
    ours, theirs = ((verdict.success, verdict.margin or 0) for verdict in (first, second))
    if ours == theirs:
        return 0
    return 1 if ours > theirs else -1


def reaction(total: int) -> str:
    """The name of the reaction that a total gives, from disastrous to excellent."""
    return _REACTIONS[bisect_left(_REACTION_TOPS, total)]
