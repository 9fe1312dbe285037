"""The outcome of a roll."""

from msgspec import Struct


class Verdict(Struct, frozen=True):
    """How a check went, as a game judges it."""

    success: bool
    critical: bool = False
    fumble: bool = False
    special: bool = False
    margin: int | None = None


class Note(Struct, frozen=True):
    """Which way a line was read, where it could have been meant another way."""

    reason: str
    found: str = ""
    example: str = ""


class Result(Struct):
    """A finished roll. `str()` gives the dice and the arithmetic, in symbols only."""

    formula: str
    """What was rolled, as it was understood."""
    working: str
    """The faces and the arithmetic; empty where the total says it all."""
    total: int | None
    """None for a choice, a repeat, a pool with no target and a fumbled rating roll."""
    success: bool | None = None
    """None unless there was something to pass."""
    critical: bool = False
    fumble: bool = False
    special: bool = False
    margin: int | None = None
    highest: int | None = None
    """The best die of a `U` pool."""
    picks: tuple[str, ...] = ()
    """What a `choice` chose."""
    repeats: tuple["Result", ...] = ()
    secret: bool = False
    comment: str = ""
    row: str = ""
    """The id of what a roll on a game's table gave."""
    notes: tuple[Note, ...] = ()
    has_dice: bool = True
    """False for bare arithmetic. `C(…)` asks for that by name, and so does not count."""

    def judged(self, verdict: Verdict) -> "Result":
        """Take on a game's verdict, and give back this same result."""
        self.success, self.critical = verdict.success, verdict.critical
        self.fumble, self.special, self.margin = verdict.fumble, verdict.special, verdict.margin
        return self

    def __str__(self) -> str:
        if self.repeats:
            return "\n".join(f"#{n} {result}" for n, result in enumerate(self.repeats, 1))
        if self.working and self.total is not None:
            return f"{self.formula} → {self.working} → {self.total}"
        total = "" if self.total is None else str(self.total)
        return " → ".join(filter(None, (self.formula, self.working, total, ", ".join(self.picks))))
