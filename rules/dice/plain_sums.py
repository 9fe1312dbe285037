"""A short cut past the parser for most of what is typed: dice and numbers, added up.

It reads nothing that the grammar does not, and gives the same result sooner.
"""

import re

from rules.dice.arithmetic import Constant, Link, Term, chain
from rules.dice.commands import Sum
from rules.dice.terms import Roll

_TERM = r"(?:([1-9][0-9]{0,2})?d(?!66(?![0-9]))([1-9][0-9]{0,4})|([0-9]{1,9}))"
_SIGNED_TERM = re.compile(rf"([-+]?){_TERM}")
_PLAIN_SUM = re.compile(
    rf"{_TERM}(?:[-+]{_TERM})*(?:(?P<operator>[<>]=?)(?P<target>[0-9]{{1,9}}))?"
)


def read_plain_sum(formula: str) -> Sum | None:
    """Read dice and numbers added up, or give None to leave the formula to the parser."""
    whole = _PLAIN_SUM.fullmatch(formula)
    if whole is None:
        return None
    operator = whole["operator"]
    first, *rest = _SIGNED_TERM.finditer(
        formula, 0, whole.start("operator") if operator else len(formula)
    )
    term = _term(first)
    if rest:
        term = chain(term, tuple([Link(found[1], _term(found), found.start()) for found in rest]))
    if operator is None:
        return Sum(term.text, term)
    target = int(whole["target"])
    return Sum(f"{term.text}{operator}{target}", term, operator, target)


def _term(found: re.Match[str]) -> Term:
    _, count, sides, number = found.groups()
    if number:
        return Constant(number, int(number))
    return Roll(f"{count or 1}D{sides}", int(count or 1), int(sides), found.start(3) - 1)
