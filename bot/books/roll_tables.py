"""A group's own tables: what their results hold, and rolling on them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import rules
from bot.books.ranges import table_dice
from bot.storage.books import RollTable
from rules import Dice
from rules.engine import require
from rules.engine.names import folded

MAX_ROLLS = 100
"""On tables and of dice within results, in one `/book roll`."""
_DIGITS = "[0-9０-９]"
_WITHIN = re.compile(
    rf"""[{{｛](?P<braced>[^{{}}｛｝]{{1,64}})[}}｝]
      | [\[［](?P<bracketed>[^\[\]［］]{{1,64}})[\]］]
      | (?<![0-9０-９A-Za-z])(?P<dice>{_DIGITS}{{1,2}}[dDｄＤ]{_DIGITS}{{1,3}}(?:[-+*×＋－]{_DIGITS}{{1,5}})*)(?![0-9０-９A-Za-z])""",
    re.VERBOSE,
)


class TableResult(NamedTuple):
    """What a roll on a table gave, with the rolls within it filled in."""

    table: str
    total: int
    text: str


def tables_named(text: str, tables: Mapping[str, object]) -> Iterator[str]:
    """The `folded` names of the tables that a result rolls on. One in braces may be unknown."""
    for found in _WITHIN.finditer(text):
        if found["braced"] and not table_dice(found["braced"]):
            yield folded(found["braced"])
        elif found["bracketed"] and folded(found["bracketed"]) in tables:
            yield folded(found["bracketed"])


def endless(tables: Mapping[str, RollTable]) -> list[RollTable]:
    """The tables from which no run of rolls ever comes to an end."""
    waiting_on: dict[str, list[tuple[str, set[str]]]] = defaultdict(list)
    ending = []
    for name, table in tables.items():
        for *_, text in table.rows:
            others = set(tables_named(text, tables)) & tables.keys()
            ending += [] if others else [name]
            for other in others:
                waiting_on[other].append((name, others))
    ends = set()
    while ending:
        ends.add(done := ending.pop())
        for name, others in waiting_on.pop(done, ()):
            others.discard(done)
            ending += [] if others else [name]
    return [table for name, table in tables.items() if name not in ends and table.rows]


def roll_on(table: RollTable, tables: Mapping[str, RollTable], dice: Dice) -> TableResult:
    """Roll on a table, and on whatever its result names."""
    return _Roller(tables, dice).roll_on(table)


class _Roller:
    """The rolls of one `/book roll`, counted against the limit."""

    def __init__(self, tables: Mapping[str, RollTable], dice: Dice) -> None:
        self._tables, self._dice = tables, dice
        self._left = MAX_ROLLS

    def roll_on(self, table: RollTable) -> TableResult:
        total = self._roll(table.dice)
        text = next(text for low, high, text in table.rows if low <= total <= high)
        return TableResult(table.name, total, _WITHIN.sub(self._filled_in, text))

    def _filled_in(self, found: re.Match[str]) -> str:
        if table := self._tables.get(folded(found["braced"] or found["bracketed"] or "")):
            return self.roll_on(table).text
        if found["braced"]:
            return str(self._roll(table_dice(found["braced"]) or found["braced"]))
        if found["dice"]:
            try:
                return f"{found[0]}({self._roll(unicodedata.normalize('NFKC', found[0]))})"
            except rules.DiceError:  # Such as `0D6`, which is then only text.
                return found[0]
        return found[0]

    def _roll(self, expression: str) -> int:
        self._left -= 1
        require(self._left >= 0, "too-many-table-rolls", limit=MAX_ROLLS)
        return rules.roll(expression, dice=self._dice).total or 0
