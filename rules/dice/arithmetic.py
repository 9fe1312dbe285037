"""The parts of a sum. Each has a `text`, and evaluates to its value and its working."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from rules.dice.cup import Cup
from rules.dice.errors import MAX_DIGITS, DiceError

_TOO_LARGE = 10**MAX_DIGITS


def ceil_div(dividend: int, divisor: int) -> int:
    """Divide, rounding up."""
    return -(-dividend // divisor)


def nearest_div(dividend: int, divisor: int) -> int:
    """Divide to the nearest whole number, with halves going away from zero."""
    magnitude = (2 * abs(dividend) + abs(divisor)) // (2 * abs(divisor))
    return magnitude if (dividend < 0) == (divisor < 0) else -magnitude


def floor_div(dividend: int, divisor: int) -> int:
    """Divide, rounding down."""
    return dividend // divisor


_ROUNDINGS: dict[str, Callable[[int, int], int]] = {
    "": floor_div,
    "F": floor_div,
    "U": ceil_div,
    "C": ceil_div,
    "R": nearest_div,
}


class Term(Protocol):
    """Any part of a sum that has a value."""

    @property
    def text(self) -> str:
        """The term as it is echoed."""

    def evaluate(self, cup: Cup, /) -> tuple[int, str]:
        """Roll any dice, and give the value and the working that shows it."""


class Constant(Struct, frozen=True):
    """A number, or arithmetic without dice, which is worked out as it is read."""

    text: str
    value: int

    def evaluate(self, _: Cup) -> tuple[int, str]:
        return self.value, self.text


class Bracketed(Struct, frozen=True):
    """A term with dice in it, in brackets."""

    text: str
    inner: Term

    def evaluate(self, cup: Cup) -> tuple[int, str]:
        value, working = self.inner.evaluate(cup)
        return value, f"({working})"


class Negated(Struct, frozen=True):
    """A term with dice in it, after a minus sign."""

    text: str
    inner: Term

    def evaluate(self, cup: Cup) -> tuple[int, str]:
        value, working = self.inner.evaluate(cup)
        return -value, f"-{working}"


class Link(Struct, frozen=True):
    """An operator and its right-hand side."""

    operator: str
    term: Term
    position: int
    rounding: str = ""

    def apply(self, left: int, right: int) -> int:
        """Work out `left` and `right` by this operator, or refuse a result that cannot be given."""
        if self.operator == "+":
            value = left + right
        elif self.operator == "-":
            value = left - right
        elif self.operator == "*":
            value = left * right
        elif right == 0:
            raise DiceError("division-by-zero", self.position)
        else:
            value = _ROUNDINGS[self.rounding](left, right)
        if abs(value) >= _TOO_LARGE:
            raise DiceError("number-too-large", self.position, limit=MAX_DIGITS)
        return value


class Chain(Struct, frozen=True):
    """Terms of equal precedence, left to right. It is flat, so length costs no stack."""

    text: str
    first: Term
    links: tuple[Link, ...]

    def evaluate(self, cup: Cup) -> tuple[int, str]:
        value, working = self.first.evaluate(cup)
        for link in self.links:
            right, right_working = link.term.evaluate(cup)
            value = link.apply(value, right)
            working = f"{working}{link.operator}{right_working}{link.rounding}"
        return value, working


def chain(first: Term, links: tuple[Link, ...]) -> Term:
    """Join terms, into a constant if none has dice."""
    text = first.text + "".join(f"{link.operator}{link.term.text}{link.rounding}" for link in links)
    if not isinstance(first, Constant):
        return Chain(text, first, links)
    value = first.value
    for link in links:
        if not isinstance(link.term, Constant):
            return Chain(text, first, links)
        value = link.apply(value, link.term.value)
    return Constant(text, value)


def bracketed(inner: Term) -> Term:
    """Put a term in brackets. A constant stays a constant."""
    text = f"({inner.text})"
    return Constant(text, inner.value) if isinstance(inner, Constant) else Bracketed(text, inner)


def negated(inner: Term) -> Term:
    """Put a minus sign before a term. A constant stays a constant."""
    text = f"-{inner.text}"
    return Constant(text, -inner.value) if isinstance(inner, Constant) else Negated(text, inner)
