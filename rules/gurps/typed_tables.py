"""The tables that can be rolled by name in any channel, such as `CRT` and `REACT+2`."""

import re
from bisect import bisect_left

from msgspec import Struct

from rules.dice import Dialect, DiceError, Result
from rules.dice.cup import Cup
from rules.dice.terms import listed
from rules.gurps.tables import ROW_TOPS

_TABLES = {
    "crt": ("critical", ROW_TOPS),
    "hcrt": ("critical", ROW_TOPS),  # The house rules have one table for every part of the body.
    "fmb": ("fumble", ROW_TOPS),
    "mfmb": ("backfire", (3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 16, 17, 18)),
    "hit": ("location", (4, 5, 7, 8, 10, 11, 12, 14, 15, 16, 18)),
    "react": ("reaction", (0, 3, 6, 9, 12, 15, 18, 19)),
    "fear": ("fright", (5, 7, 9, 10, 11, 12, 13, 15, *range(16, 41))),
}
"""By the name that is typed: the table's id, and the highest total of each of its rows."""
_TAKE_A_MODIFIER = ("react", "fear")
_COMMAND = re.compile(rf"({'|'.join(_TABLES)}|yscrt|ysfmb|yfmb)\s*((?:[-+]\s*)?[0-9]{{1,3}})?")


class TableRoll(Struct, frozen=True):
    """Three dice and a modifier, read on one table."""

    name: str
    modifier: int = 0

    def roll(self, cup: Cup, _: Dialect) -> Result:
        table, tops = _TABLES[self.name]
        faces = cup.throw(3, 6)
        total = sum(faces) + self.modifier
        added = f"{self.modifier:+}" if self.modifier else ""
        row = f"{table}-row-{tops[min(bisect_left(tops, total), len(tops) - 1)]}"
        return Result(
            self.name.upper() + added, f"{sum(faces)}{listed(faces)}{added}", total, row=row
        )


def read_table_roll(formula: str) -> TableRoll | None:
    """Read the name of a table, or give None if the formula is no such thing."""
    found = _COMMAND.fullmatch(formula)
    if found is None:
        return None
    name, modifier = found.groups()
    if name not in _TABLES:
        raise DiceError("other-games-table")
    if modifier and name not in _TAKE_A_MODIFIER:
        raise DiceError("table-takes-no-modifier", found.start(2))
    return TableRoll(name, int("".join((modifier or "0").split())))
