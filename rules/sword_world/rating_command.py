"""`K20+5@10`: a rating roll as players type it."""

import re

from msgspec import Struct

from rules.dice import Dialect, DiceError, Result
from rules.dice.arithmetic import ceil_div
from rules.dice.cup import Cup
from rules.dice.grammar import parse_constant
from rules.dice.terms import listed
from rules.sword_world import rating
from rules.sword_world.rating import DOUBLE_ONES, DOUBLE_SIXES

_HEAD = re.compile(r"(h?)k(?=[0-9(])")
_DIGITS = re.compile(r"[0-9]+")
_LATER_EDITIONS = re.compile(r"r|[gst]f|#|ad|sz")
_LOWEST_CRITICAL = 3


class RatingCommand(Struct):
    """A typed rating roll: the key, and all that modifies it."""

    key: int
    modifier: int = 0
    critical: int | None = None
    first_roll: int | None = None
    first_shift: int = 0
    halved: bool = False
    after_halving: int = 0

    @property
    def critical_value(self) -> int:
        """The typed critical value, or else the usual one. Halved, it is never."""
        return self.critical or (rating.NEVER_CRITICAL if self.halved else rating.USUAL_CRITICAL)

    def roll(self, cup: Cup, _: Dialect) -> Result:
        """Roll on the table, and show the working."""
        thrown: list[list[int]] = []

        def two_dice() -> int:
            thrown.append(cup.throw(2, 6))
            return self.first_total(sum(thrown[0])) if len(thrown) == 1 else sum(thrown[-1])

        rolled = rating.rate(self.key, self.critical_value, two_dice)
        shown = zip(rolled.totals, thrown, strict=True)
        dice = " ".join(f"{total}{listed(faces)}" for total, faces in shown)
        if rolled.fumbled:
            return Result(str(self), dice, None, fumble=True)
        total = self.total_of(sum(rolled.cells))
        working = "+".join(map(str, rolled.cells)) + _signed(self.modifier)
        if self.halved:
            working = f"({working})/2U{_signed(self.after_halving)}"
        return Result(str(self), f"{dice} → {working}", total, critical=rolled.critical)

    def total_of(self, cells: int) -> int:
        """The result for a sum of cells, with the modifier and any halving."""
        total = cells + self.modifier
        return ceil_div(total, 2) + self.after_halving if self.halved else total

    def first_total(self, natural: int) -> int:
        """The first roll as `$` fixes or shifts it. Double ones are not shifted."""
        if self.first_roll is not None:
            natural = self.first_roll
        elif natural != DOUBLE_ONES:
            natural += self.first_shift
        return min(max(natural, DOUBLE_ONES), DOUBLE_SIXES)

    def __str__(self) -> str:
        text = f"K{self.key}{_signed(self.modifier)}@{self.critical_value}"
        if self.first_roll is not None or self.first_shift:
            text += f"${_signed(self.first_shift) or self.first_roll}"
        return f"{text}H{_signed(self.after_halving)}" if self.halved else text


def _signed(number: int) -> str:
    return f"{number:+}" if number else ""


class _Reader:
    """The reader of a `K` command's parts, which may come in any order."""

    def __init__(self, formula: str, position: int) -> None:
        self.formula = formula
        self.position = position
        self._seen: set[str] = set()

    def command(self, *, halved: bool) -> RatingCommand:
        """Read from the key to the end of the formula."""
        command = RatingCommand(self._operand(), halved=halved)
        if not 0 <= command.key <= rating.MAX_KEY:
            raise DiceError("rating-key", 2 if halved else 1, limit=rating.MAX_KEY)
        while mark := self._peek():
            if _LATER_EDITIONS.match(self.formula, self.position):
                raise DiceError("later-edition", self.position)
            self._read_part(command, mark)
        return command

    def _read_part(self, command: RatingCommand, mark: str) -> None:
        start = self.position
        if mark in "+-":
            command.modifier += self._term()
            return
        if mark not in "@[$h":
            raise DiceError("dice-not-allowed" if mark == "d" else "rating-form", start)
        kind = "@" if mark == "[" else mark
        if kind in self._seen or (kind == "h" and command.halved):
            raise DiceError("repeated-modifier", start)
        self._seen.add(kind)
        self.position += 1
        if kind == "@":
            command.critical = self._critical(bracketed=mark == "[")
        elif kind == "h":
            command.halved = True
            command.after_halving = self._term() if self._peek() in ("+", "-") else 0
        elif self._peek() in ("+", "-"):
            command.first_shift = self._sign() * self._operand()
        else:
            command.first_roll = self._operand()

    def _critical(self, *, bracketed: bool) -> int:
        start = self.position
        value = self._operand()
        while bracketed and self._peek() in ("+", "-"):
            value += self._term()
        if bracketed:
            if self._peek() != "]":
                raise DiceError("rating-form", self.position)
            self.position += 1
        if value < _LOWEST_CRITICAL:
            raise DiceError("rating-critical", start, limit=_LOWEST_CRITICAL)
        return value

    def _term(self) -> int:
        """Read a signed product. Outside brackets this game's division rounds up."""
        start = self.position
        sign = self._sign()
        text = f"({self._operand()})"
        while (operator := self._peek()) in ("*", "/"):
            self.position += 1
            rounding = "u" if operator == "/" else ""
            text += f"{operator}({self._sign() * self._operand()}){rounding}"
        return sign * parse_constant(text, start)

    def _sign(self) -> int:
        sign = 1
        while (mark := self._peek()) in ("+", "-"):
            self.position += 1
            sign = -sign if mark == "-" else sign
        return sign

    def _operand(self) -> int:
        first = self._peek()
        start = self.position
        if first == "(":
            self.position = self._after_bracket(start)
        elif digits := _DIGITS.match(self.formula, start):
            self.position = digits.end()
        else:
            raise DiceError("rating-form", start)
        return parse_constant(self.formula[start : self.position], start)

    def _after_bracket(self, start: int) -> int:
        depth = 0
        for position, character in enumerate(self.formula[start:], start):
            depth += {"(": 1, ")": -1}.get(character, 0)
            if not depth:
                return position + 1
        raise DiceError("unclosed-bracket", len(self.formula))

    def _peek(self) -> str:
        while self.formula[self.position : self.position + 1].isspace():
            self.position += 1
        return self.formula[self.position : self.position + 1]


def read_rating_command(formula: str) -> RatingCommand | None:
    """The rating roll that a formula spells, or None if it does not begin as one."""
    head = _HEAD.match(formula)
    return _Reader(formula, head.end()).command(halved=bool(head[1])) if head else None
