"""What a game adds to the common notation."""

from typing import NamedTuple, Protocol

from rules.dice.cup import Cup
from rules.dice.result import Note, Result, Verdict


class Check(NamedTuple):
    """A sum that was compared with a target."""

    faces: list[int]
    sides: int
    """0 if the dice were of several kinds."""
    total: int
    operator: str
    target: int | None
    """None for `?`, a target that only the GM knows."""

    def is_of(self, count: int, sides: int) -> bool:
        """Whether exactly `count` dice were rolled, all with this many sides."""
        return len(self.faces) == count and self.sides == sides


class Rollable(Protocol):
    """A whole command that has been read, and can be rolled any number of times."""

    def roll(self, cup: Cup, dialect: "Dialect", /) -> Result: ...


class Dialect:
    """The plain dialect. A game overrides what it reads or judges in its own way."""

    check_formula: str | None = None
    """The game's ordinary check against `{skill}` with a signed `{modifier}`, if it has one."""

    against_formula: str | None = None
    """The same check, made `{against}` a number, if one roll settles that."""

    judged_dice: tuple[int, int] = (0, 0)
    """How many dice, of how many sides, make a check that `judge` has a say in."""

    def command(self, formula: str) -> Rollable | None:
        """Read a command that only this game has. It then works in every channel."""
        return None

    def rewrite(self, formula: str) -> str:
        """Spell out a shorthand that means something else in other games."""
        return formula

    def notes(self, formula: str) -> list[Note]:
        """What a player should be told of how `rewrite` read a formula."""
        return []

    def judge(self, check: Check) -> Verdict | None:
        """Judge a check, or leave it to the plain comparison."""
        return None
