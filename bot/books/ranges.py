"""The ranges of a table's rows, and what is wrong with them as a whole."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from rules.engine import Refusal, require
from rules.engine.book_text import Line
from rules.engine.formulas import as_dice, formula

_DASHES = str.maketrans("ー−–—‐〜~", "-------")
_ROW = re.compile(
    r"([0-9０-９]{1,6})\s*(?:[-－ー−–—‐〜~～]\s*([0-9０-９]{1,6})|([+＋]|以上))?(?:\s*[:：]\s*|\s+)(.*)"
)
_TWO_DIGITS = re.compile("D66([NASD]?)")


class Ranged(NamedTuple):
    """A row with its totals."""

    low: int
    high: int
    text: str
    line: int

    @property
    def key(self) -> str:
        return range_text(self.low, self.high)


def range_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def read_row(line: Line, highest: int) -> Ranged:
    """Read `1-4: Dust`, `5 Rain` or `6+: Hail`. `00` is 100."""
    found = _ROW.fullmatch(line.text)
    if found is None:
        raise Refusal("bad-table-row", text=line.text[:60])
    low, high = (
        100 if digits in ("00", "００") else int(digits)
        for digits in (found[1], found[2] or found[1])
    )
    high = max(low, highest) if found[3] else high
    require(low <= high and found[4].strip(), "bad-table-row", text=line.text[:60])
    return Ranged(low, high, found[4].strip(), line.number)


def table_dice(text: str) -> str | None:
    """A table's dice in their usual spelling, if the text is that."""
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES).upper().replace(" ", "")
    if _TWO_DIGITS.fullmatch(plain.removeprefix("1")):
        return plain.removeprefix("1")
    plain = plain.replace("D%", "D100")
    dice = as_dice(f"1{plain}" if plain.startswith("D") else plain)
    return dice if dice and "D66" not in dice and formula(dice).minimum >= 0 else None


def totals_of(dice: str) -> Sequence[int]:
    """All that a table's dice can come to."""
    if found := _TWO_DIGITS.fullmatch(dice):
        pairs = list(product(range(1, 7), repeat=2))
        if found[1] in ("A", "S", "D"):
            pairs = [pair for pair in pairs if list(pair) == sorted(pair, reverse=found[1] == "D")]
        return [tens * 10 + units for tens, units in pairs]
    return range(formula(dice).minimum, formula(dice).maximum + 1)


def overlaps(rows: Sequence[Ranged]) -> Iterator[tuple[int, Refusal]]:
    """Each with its line."""
    for earlier, later in pairwise(sorted(rows)):
        if later.low <= earlier.high:
            yield later.line, Refusal("rows-overlap", text=later.key, other=earlier.line)


def gaps(rows: Sequence[Ranged], totals: Sequence[int]) -> list[str]:
    """The totals that no row has, as ranges."""
    missing: list[list[int]] = []
    waiting, reached, was_missing = sorted(rows, reverse=True), -1, False
    for total in totals:
        while waiting and waiting[-1].low <= total:
            reached = max(reached, waiting.pop().high)
        if total > reached and was_missing:
            missing[-1][1] = total
        elif total > reached:
            missing.append([total, total])
        was_missing = total > reached
    return [range_text(low, high) for low, high in missing]
