"""Whole rolls: sums, pools and repeats."""

from msgspec import Struct

from rules.dice.arithmetic import Constant, Term
from rules.dice.comparison import Comparison
from rules.dice.cup import Cup
from rules.dice.dialect import Check, Dialect, Rollable
from rules.dice.result import Result
from rules.dice.terms import listed


class Sum(Struct, frozen=True):
    """Dice and numbers added up, and perhaps compared with a target."""

    text: str
    term: Term
    operator: str = ""
    target: int | None = None

    @property
    def has_dice(self) -> bool:
        return not isinstance(self.term, Constant)

    def roll(self, cup: Cup, dialect: Dialect) -> Result:
        earlier = len(cup.thrown)
        value, working = self.term.evaluate(cup)
        total = int(value)
        result = Result(self.text, working.rstrip() if self.has_dice else "", total)
        result.has_dice = self.has_dice
        if not self.operator:
            return result
        if verdict := dialect.judge(self._check(cup.thrown[earlier:], total)):
            return result.judged(verdict)
        if self.target is not None:
            result.success = Comparison(self.operator, self.target).holds(total)
        return result

    def _check(self, thrown: list[tuple[int, list[int]]], total: int) -> Check:
        kinds = {sides for sides, _ in thrown}
        faces = [face for _, faces in thrown for face in faces]
        common_sides = kinds.pop() if len(kinds) == 1 else 0
        return Check(faces, common_sides, total, self.operator, self.target)


class Calculation(Struct, frozen=True):
    """`C(…)`: arithmetic that is asked for by name."""

    term: Constant

    def roll(self, _: Cup, __: Dialect) -> Result:
        return Result(f"C{self.term.text}", "", int(self.term.value))


Handfuls = tuple[tuple[int, int], ...]
"""The dice of a pool, as (how many, sides)."""


class CountingPool(Struct, frozen=True):
    """`B`, and `R` when it has a threshold: each face that meets it earns another die."""

    text: str
    handfuls: Handfuls
    target: Comparison | None
    threshold: Comparison | None = None

    def roll(self, cup: Cup, _: Dialect) -> Result:
        batches = []
        waiting = list(self.handfuls)
        for count, sides in waiting:  # Extra dice lengthen the list as it is read.
            faces = cup.throw(count, sides)
            batches.append(faces)
            if self.threshold and (extra := sum(map(self.threshold.holds, faces))):
                waiting.append((extra, sides))
        return Result(self.text, "+".join(map(listed, batches)), self._count(batches))

    def _count(self, batches: list[list[int]]) -> int | None:
        if self.target is None:
            return 0 if self.threshold else None
        return sum(self.target.holds(face) for faces in batches for face in faces)


class OpenPool(Struct, frozen=True):
    """`U`: each die keeps adding while it shows the threshold or more."""

    text: str
    handfuls: Handfuls
    threshold: int
    modifier: int
    target: Comparison | None

    def roll(self, cup: Cup, _: Dialect) -> Result:
        runs = [self._run(cup, sides) for count, sides in self.handfuls for _ in range(count)]
        totals = [sum(run) for run in runs]
        shown = ",".join(f"{sum(run)}{listed(run) if len(run) > 1 else ''}" for run in runs)
        working = f"[{shown}]{self.modifier:+}" if self.modifier else f"[{shown}]"
        if self.target:
            passes = sum(self.target.holds(total + self.modifier) for total in totals)
            return Result(self.text, working, passes)
        highest = max(totals) + self.modifier
        total = sum(totals) + self.modifier
        return Result(self.text, f"{working} (↑{highest})", total, highest=highest)

    def _run(self, cup: Cup, sides: int) -> list[int]:
        run = cup.throw(1, sides)
        while run[-1] >= self.threshold:
            run += cup.throw(1, sides)
        return run


class Repeat(Struct, frozen=True):
    """`x3`: one command, rolled several times over."""

    times: int
    inner: Rollable

    def roll(self, cup: Cup, dialect: Dialect) -> Result:
        results = tuple(self.inner.roll(cup, dialect) for _ in range(self.times))
        formula, has_dice = f"x{self.times} {results[0].formula}", results[0].has_dice
        return Result(formula, "", None, repeats=results, has_dice=has_dice)
