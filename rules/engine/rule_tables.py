"""The rules' own tables, as data that a table's book can replace row by row.

A row is written as a power is: `lose-attack; attack -10 for 2 rounds; gm The torch goes out`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from rules.engine.events import FromTheBook
from rules.engine.powers.notation import Clause, Kind, Vocabulary, clauses_of
from rules.engine.refusal import require

if TYPE_CHECKING:
    from rules.engine.encounter import AnyEncounter
    from rules.engine.scene import Scene

NOTHING = "nothing"
"""A row that does nothing."""


@dataclass(frozen=True)
class Row:
    """One row, read."""

    own: tuple[Clause, ...]
    """Its clauses in the table's own words: named results, and modifiers."""
    does: str
    """The rest, which is anything that a power can do."""
    is_the_books: bool

    @cached_property
    def results(self) -> tuple[str, ...]:
        return tuple(clause.key for clause in self.own if clause.kind is Kind.RESULT)

    def amount(self, key: str) -> int:
        """What it adds to one of the table's `keys`."""
        return self._amounts[key]

    @cached_property
    def _amounts(self) -> Counter[str]:
        amounts: Counter[str] = Counter()
        for clause in self.own:
            if clause.kind is Kind.ADD:
                amounts[clause.key] += int(clause.amount)
        return amounts


@dataclass(frozen=True, eq=False)
class RuleTable:
    """A table of the rules, with the rows that it has when no book says otherwise."""

    name: str
    rows: Mapping[str, str]
    """By range, as `6-10`, in a table that has a `span`, and otherwise by name."""
    span: tuple[int, int] | None = None
    """The lowest and highest totals that can be looked up."""
    results: tuple[str, ...] = ()
    """The results that the game knows by name."""
    keys: tuple[str, ...] = ()
    """What a row can add to or multiply."""
    powers: Vocabulary | None = None
    """The game's words for powers, if a row can do what a power does."""
    modifier: str = ""
    """The name of the modifier that its rows give, if that is not a row's own name."""
    as_settings: Callable[[Mapping[str, Row]], dict[str, str]] | None = None
    """For a table that the settings hold: those that some rows come to."""
    check: Callable[[str, Row], None] | None = None
    """Refuses a row, given with its range or name, that is in the table's words and makes no sense."""

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """All the words that a row can use."""
        base = self.powers or Vocabulary()
        results = (*base.results, *self.results, NOTHING)
        return replace(base, keys=(*base.keys, *self.keys), results=results)

    def read(self, text: str, *, is_the_books: bool = True) -> Row:
        """Read a row, or refuse it."""
        return _read(self, text, is_the_books)

    def check_row(self, key: str, text: str) -> None:
        """Refuse a book's row that the table has no place for, or cannot read."""
        if self.span:
            low, high = range_of(key) or (self.span[0] - 1, 0)
            fits = self.span[0] <= low <= high <= self.span[1]
            require(fits, "row-out-of-range", text=key, low=self.span[0], high=self.span[1])
        else:
            require(key in self.rows, "not-one-of", text=key, choices=list(self.rows))
        row = self.read(text)
        if self.check:
            self.check(key, row)

    def replaced(self, encounter: AnyEncounter) -> Mapping[str, str]:
        """The rows that the encounter's book has for this table."""
        book = encounter.settings.book
        return book.rows.get(self.name, {}) if book else {}

    def row(self, encounter: AnyEncounter, key: int | str) -> Row:
        """The row for a total or a name: the book's if it has one."""
        if encounter.settings.book and (text := _find(self.replaced(encounter), key)) is not None:
            return self.read(text)
        return _own_row(self, key)

    def look_up(self, scene: Scene, key: int | str) -> Row:
        """The same, and tell if it came from the book."""
        row = self.row(scene.encounter, key)
        if row.is_the_books:
            scene.tell(FromTheBook(self.name))
        return row


@lru_cache(maxsize=4096)  # A hit location takes 0.13 µs, against 0.9 to search the rows.
def _own_row(table: RuleTable, key: int | str) -> Row:
    return table.read(_find(table.rows, key) or NOTHING, is_the_books=False)


@lru_cache(maxsize=4096)
def _read(table: RuleTable, text: str, is_the_books: bool) -> Row:
    own, others = [], []
    for clause in clauses_of(text, table.vocabulary):
        is_result = clause.kind is Kind.RESULT and clause.key in table.results
        is_modifier = clause.kind in (Kind.ADD, Kind.MULTIPLY) and clause.key in table.keys
        if is_result or is_modifier:
            require(not (clause.marks or clause.lasts or clause.delay), "bad-row", text=clause.text)
            own.append(clause)
        elif clause.key != NOTHING or clause.kind is not Kind.RESULT:
            require(table.powers, "bad-row", text=clause.text)
            others.append(clause.text)
    return Row(tuple(own), "; ".join(others), is_the_books)


@lru_cache(maxsize=4096)
def range_of(key: str) -> tuple[int, int] | None:
    """The totals that `6-10` or `7` stands for."""
    low, _, high = key.partition("-")
    is_a_range = key.isascii() and low.isdecimal() and (high or low).isdecimal() and len(key) < 16
    return (int(low), int(high or low)) if is_a_range else None


def _find(rows: Mapping[str, str], key: int | str) -> str | None:
    if isinstance(key, str):
        return rows.get(key)
    for name, text in rows.items():
        if (span := range_of(name)) and span[0] <= key <= span[1]:
            return text
    return None
