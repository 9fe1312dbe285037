"""Checks that are made against something: a number, or another fighter."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from rules.engine.events import Rolled
from rules.engine.fighters import Fighter, FighterId

if TYPE_CHECKING:
    from rules.engine.encounter import Encounter
    from rules.engine.scene import Scene

E = TypeVar("E", bound="Encounter[Any, Any]")
F = TypeVar("F", bound=Fighter)
MAX_TARGET = 999


class Standing(StrEnum):
    """How a contest came out for the one who made the check."""

    WINS = "wins"
    TIES = "ties"
    LOSES = "loses"

    @classmethod
    def of(cls, ours: float, theirs: float) -> Standing:
        """The higher wins."""
        if ours == theirs:
            return cls.TIES
        return cls.WINS if ours > theirs else cls.LOSES


class Check(Struct, frozen=True):
    """One of a fighter's `checks`, with a typed modifier."""

    fighter: FighterId
    key: str
    modifier: int = 0


class Contests(Generic[E, F]):
    """A game's way with such checks. As it stands, it suits one in which high totals are good."""

    def against_number(self, scene: Scene[E], check: Check, number: int) -> Standing | None:
        """Roll against a typed number. None if the roll's own outcome says all."""
        rolled = roll(scene, check)
        rolled.target = number
        rolled.outcome = "success" if rolled.total >= number else "failure"
        return None

    def against_rival(self, scene: Scene[E], check: Check, rival: Check) -> Standing | None:
        """Roll against another's check. The first roll told is that of `check`."""
        ours, theirs = roll(scene, check), roll(scene, rival)
        return Standing.of(ours.total, theirs.total)

    def stand_in(self, encounter: E, fighter: F, key: str) -> str | None:
        """What a fighter rolls when the party is asked for a check that they do not have."""
        return None


def roll(scene: Scene, check: Check) -> Rolled:
    """Roll a check by itself."""
    encounter = scene.encounter
    return encounter.roll_check(scene, encounter[check.fighter], check.key, check.modifier)
