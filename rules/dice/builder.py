"""Turns what the grammar reads into rolls, refusing what is well formed but senseless."""

import re
from typing import Any, NamedTuple, cast

from lark import Token

from rules.dice import arithmetic
from rules.dice.arithmetic import Constant, Link, Term
from rules.dice.commands import Calculation, Sum
from rules.dice.comparison import Comparison, standard_operator
from rules.dice.cup import check_shape
from rules.dice.dialect import Rollable
from rules.dice.errors import MAX_DIGITS, DiceError
from rules.dice.pools import Handful, PoolPart, Threshold, build_pool
from rules.dice.terms import Keep, Reroll, Roll, TwoDigits

_CONDITION = re.compile(r"([<>=]*)([0-9]+)$")
_SIX = Constant("6", 6)
_HUNDRED = Constant("100", 100)


class _Modifier(NamedTuple):
    """A suffix of a roll as it was read: a keep, a reroll, an explosion or a `D66` order."""

    kind: str
    value: Keep | Reroll | Comparison | str | None
    text: str
    position: int


def _position(token: Token) -> int:
    return token.start_pos or 0


def _integer(digits: str, position: int) -> int:
    if len(digits) > MAX_DIGITS:
        raise DiceError("number-too-large", position, limit=MAX_DIGITS)
    return int(digits)


def _constant(term: Term, position: int) -> int:
    if not isinstance(term, Constant):
        raise DiceError("dice-not-allowed", position)
    return term.value


def _condition(token: Token) -> Comparison | None:
    if found := _CONDITION.search(token):
        return Comparison(found[1] or "=", _integer(found[2], _position(token)))
    return None


class Builder:
    """The maker of rolls: one method for each rule of notation.lark, which takes its parts."""

    def number(self, digits: Token) -> Term:
        return Constant(str(digits), _integer(digits, _position(digits)))

    def bracket(self, inner: Term) -> Term:
        return arithmetic.bracketed(inner)

    def sign(self, *parts: Token | Term) -> Term:
        """A term after signs, of which an odd number of minuses negates it."""
        term = cast(Term, parts[-1])
        return arithmetic.negated(term) if parts.count("-") % 2 else term

    def times(self, star: Token, term: Term) -> Link:
        return Link("*", term, _position(star))

    def divide(self, slash: Token, term: Term, rounding: Token | None) -> Link:
        if isinstance(term, Constant) and term.value == 0:
            raise DiceError("division-by-zero", _position(slash))
        return Link("/", term, _position(slash), (rounding or "").upper())

    def product(self, first: Term, *links: Link) -> Term:
        return arithmetic.chain(first, links)

    def sum(self, first: Term, *rest: Any) -> Term:
        pairs = zip(rest[::2], rest[1::2], strict=True)
        links = tuple(Link(str(sign), term, _position(sign)) for sign, term in pairs)
        return arithmetic.chain(first, links)

    def keep(self, code: Token, number: Term | None) -> _Modifier:
        """`KH`, `KL`, `DH` or `DL`, with `PH` and `PL` as other names for dropping."""
        count = 1 if number is None else _constant(number, _position(code))
        if count < 0:
            raise DiceError("negative-keep", _position(code))
        keep = Keep(code.upper().replace("P", "D"), count)
        return _Modifier("keep", keep, f"{keep.code}{count}", _position(code))

    def extreme(self, word: Token) -> _Modifier:
        """`MAX` or `MIN`, which keeps one die."""
        keep = Keep("KH" if word == "max" else "KL", 1)
        return _Modifier("keep", keep, f"{keep.code}1", _position(word))

    def reroll(self, code: Token, compare: Token | None, face: Token) -> _Modifier:
        condition = Comparison(standard_operator(compare or "="), _integer(face, _position(face)))
        text = f"{code.upper()}{compare or ''}{face}"
        return _Modifier("reroll", Reroll(condition, once=code == "ro"), text, _position(code))

    def explode(self, token: Token) -> _Modifier:
        return _Modifier("explode", _condition(token), token.upper(), _position(token))

    def order(self, letter: Token) -> _Modifier:
        """The letter after `D66` that says which die is the tens."""
        return _Modifier("order", letter.upper(), letter.upper(), _position(letter))

    def roll(
        self, count: Term | None, letter: Token, size: Term | Token | None, *modifiers: _Modifier
    ) -> Term:
        """`NdM`, where N is 1 and M is 6 if left out, and `%` is 100."""
        position = _position(letter)
        size = _HUNDRED if isinstance(size, Token) else size or _SIX
        number = 1 if count is None else _constant(count, position)
        sides = _constant(size, position)
        check_shape(number, sides, position)
        text = f"{number}D{sides}{''.join(modifier.text for modifier in modifiers)}"
        if sides == 66:
            return _two_digits(text, number, position, modifiers)
        return Roll(text, number, sides, position, **_options(modifiers, sides))

    def sum_command(self, term: Term, compare: Token | None, right: Term | Token | None) -> Sum:
        """A whole sum, with its target if it has one."""
        if compare is None or right is None:
            return Sum(term.text, term)
        operator = standard_operator(compare)
        target = None if isinstance(right, Token) else _constant(right, _position(compare))
        shown = "?" if target is None else target
        return Sum(f"{term.text}{operator}{shown}", term, operator, target)

    def calculation(self, term: Term) -> Calculation:
        return Calculation(Constant(term.text, _constant(term, 0)))

    def handful(self, count: Term, letter: Token, size: Term) -> Handful:
        position = _position(letter)
        number, sides = _constant(count, position), _constant(size, position)
        check_shape(number, sides, position)
        return Handful(letter.upper(), number, sides, position)

    def threshold(self, compare: Token | None, value: Term) -> Threshold:
        return Threshold(standard_operator(compare) if compare else None, _constant(value, 0))

    def target(self, compare: Token, value: Term) -> Comparison:
        return Comparison(standard_operator(compare), _constant(value, _position(compare)))

    def pool_command(self, *parts: PoolPart | None) -> Rollable:
        return build_pool([part for part in parts if part is not None])


def _two_digits(text: str, number: int, position: int, modifiers: tuple[_Modifier, ...]) -> Term:
    for index, modifier in enumerate(modifiers):
        if index or modifier.kind != "order":
            raise DiceError("two-digit-modifier", modifier.position)
    return TwoDigits(text, number, modifiers[0].text if modifiers else "", position)


def _options(modifiers: tuple[_Modifier, ...], sides: int) -> dict[str, Any]:
    """Gather a roll's modifiers, one of each kind and none that would roll for ever."""
    options: dict[str, Any] = {}
    for kind, value, text, position in modifiers:
        if kind == "order":
            raise DiceError("unexpected", position, found=text)
        if kind in options:
            raise DiceError("repeated-modifier", position)
        if kind == "explode":
            value = value or Comparison("=", sides)
        again = value.condition if isinstance(value, Reroll) and not value.once else value
        if isinstance(again, Comparison) and again.holds_for_every_face(sides):
            raise DiceError("endless", position)
        options[kind] = value
    return options
