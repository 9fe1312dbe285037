"""Comparisons: with a target, and as the condition for a reroll."""

import operator
from fractions import Fraction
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
    """An operator and the number on its right, such as `>=7`."""

    operator: str
    value: int

    def holds(self, number: int | Fraction) -> bool:
        """Whether `number` passes."""
        return bool(_TESTS[self.operator](number, self.value))

    def holds_for_every_face(self, sides: int) -> bool:
        """Whether no face of such a die fails, so that rolling on would never end."""
        if self.operator == "<>":
            return not 1 <= self.value <= sides
        return self.holds(1) and self.holds(sides)

    def __str__(self) -> str:
        return f"{self.operator}{self.value}"


def standard_operator(spelling: str) -> str:
    """The usual spelling of an operator, such as `>=` for `=>`."""
    return _SPELLINGS.get(spelling, str(spelling))
