"""The parts of a sum. Each has a `text`, and evaluates to its value and its working."""

from collections.abc import Callable
from fractions import Fraction
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.comparison import Comparison
from rules.dice.cup import Cup
from rules.dice.errors import MAX_DIGITS, DiceError

_TOO_LARGE = 10**MAX_DIGITS
Number = int | Fraction
"""A value on the way to a total. It has a fraction only if a decimal was typed."""


def shown(number: Number) -> str:
    return str(number) if number.denominator == 1 else f"{float(number):g}"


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

    def evaluate(self, cup: Cup, /) -> tuple[Number, str]:
        """Roll any dice, and give the value and the working that shows it."""


class Constant(Struct, frozen=True):
    """A number, or arithmetic without dice, which is worked out as it is read."""

    text: str
    value: Number

    def evaluate(self, _: Cup) -> tuple[Number, str]:
        return self.value, self.text


class Bracketed(Struct, frozen=True):
    """A term with dice in it, in brackets."""

    text: str
    inner: Term

    def evaluate(self, cup: Cup) -> tuple[Number, str]:
        value, working = self.inner.evaluate(cup)
        return value, f"({working})"


class Negated(Struct, frozen=True):
    """A term with dice in it, after a minus sign."""

    text: str
    inner: Term

    def evaluate(self, cup: Cup) -> tuple[Number, str]:
        value, working = self.inner.evaluate(cup)
        return -value, f"-{working}"


class Labelled(Struct, frozen=True):
    """A term with a label, such as `3d6[fire]`."""

    text: str
    inner: Term
    label: str

    def evaluate(self, cup: Cup) -> tuple[Number, str]:
        value, working = self.inner.evaluate(cup)
        return value, f"{working} {self.label} "


class Test(Struct, frozen=True):
    """A comparison in brackets, which is 1 if it holds and 0 if not."""

    text: str
    left: Term
    operator: str
    right: Term

    def evaluate(self, cup: Cup) -> tuple[Number, str]:
        left, left_working = self.left.evaluate(cup)
        right, right_working = self.right.evaluate(cup)
        holds = int(Comparison(self.operator, 0).holds(left - right))
        return holds, f"{holds}({left_working}{self.operator}{right_working})"


class Link(Struct, frozen=True):
    """An operator and its right-hand side."""

    operator: str
    term: Term
    position: int
    rounding: str = ""

    def apply(self, left: Number, right: Number) -> Number:
        """Work out `left` and `right` by this operator, or refuse a result that cannot be given."""
        if self.operator == "+":
            value = left + right
        elif self.operator == "-":
            value = left - right
        elif self.operator == "*":
            value = left * right
        elif right == 0:
            raise DiceError("division-by-zero", self.position)
        elif self.operator == "%":
            value = left % right
        else:
            dividend = left.numerator * right.denominator
            value = _ROUNDINGS[self.rounding](dividend, left.denominator * right.numerator)
        if abs(value) >= _TOO_LARGE or value.denominator >= _TOO_LARGE:
            raise DiceError("number-too-large", self.position, limit=MAX_DIGITS)
        return value


class Chain(Struct, frozen=True):
    """Terms of equal precedence, left to right. It is flat, so length costs no stack."""

    text: str
    first: Term
    links: tuple[Link, ...]

    def evaluate(self, cup: Cup) -> tuple[Number, str]:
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
    return replace(inner, text=text) if isinstance(inner, Constant) else Bracketed(text, inner)


def negated(inner: Term) -> Term:
    """Put a minus sign before a term. A constant stays a constant."""
    text = f"-{inner.text}"
    return Constant(text, -inner.value) if isinstance(inner, Constant) else Negated(text, inner)
