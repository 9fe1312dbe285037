"""Comparisons: with a target, and as the condition for a reroll."""

import operator
from typing import NamedTuple

_TESTS = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "<>": operator.ne,
}
_SPELLINGS = {"=>": ">=", "≥": ">=", "=<": "<=", "≤": "<=", "==": "=", "!=": "<>", "=!": "<>"}


class Comparison(NamedTuple):
    operator: str
    value: int

    def holds(self, number: int) -> bool:
        return bool(_TESTS[self.operator](number, self.value))

    def holds_for_every_face(self, sides: int) -> bool:
        if self.operator == "<>":
            return not 1 <= self.value <= sides
        return self.holds(1) and self.holds(sides)

    def __str__(self) -> str:
        return f"{self.operator}{self.value}"


def standard_operator(spelling: str) -> str:
    return _SPELLINGS.get(spelling, str(spelling))
