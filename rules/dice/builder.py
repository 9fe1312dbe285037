"""Turns what the grammar reads into rolls, refusing what is well formed but senseless."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple, cast

from lark import Token
from msgspec.structs import replace

from rules.dice import arithmetic
from rules.dice.arithmetic import Constant, Labelled, Link, Term, Test
from rules.dice.commands import Calculation, Sum
from rules.dice.comparison import Comparison, standard_operator
from rules.dice.cup import Cup, check_shape
from rules.dice.dialect import Rollable
from rules.dice.errors import MAX_DIGITS, DiceError
from rules.dice.pools import Handful, PoolPart, Threshold, build_pool
from rules.dice.sets import Operation, Rank, Set, SettledSet, WorkedRoll, operation_of, with_members
from rules.dice.sources import ScriptedDice
from rules.dice.terms import Keep, Reroll, Roll, TwoDigits

_CONDITION = re.compile(r"([<>=]*)([0-9]+)$")
_OPERATION = re.compile(r"(k|p|rr|ro|ra|e|mi|ma)([hl<>]?)([0-9]+)")
_SIX = Constant("6", 6)
_HUNDRED = Constant("100", 100)


class _Modifier(NamedTuple):
    """A suffix as it was read: a keep, a reroll, an explosion, a `D66` order or an operation."""

    kind: str
    value: Keep | Reroll | Comparison | Operation | str | None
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
    if term.value.denominator != 1:
        raise DiceError("decimal", position)
    return int(term.value)


def _condition(token: Token) -> Comparison | None:
    if found := _CONDITION.search(token):
        return Comparison(found[1] or "=", _integer(found[2], _position(token)))
    return None


class Builder:
    """The maker of rolls: one method for each rule of notation.lark, which takes its parts."""

    def number(self, digits: Token) -> Term:
        return Constant(str(digits), _integer(digits, _position(digits)))

    def decimal(self, digits: Token) -> Term:
        _integer(digits.replace(".", ""), _position(digits))
        return Constant(str(digits), Fraction(digits))

    def label(self, term: Term, label: Token) -> Term:
        if isinstance(term, Constant):
            return replace(term, text=term.text + label)
        return Labelled(term.text + label, term, label[1:-1])

    def test(self, left: Term, compare: Token, right: Term) -> Term:
        operator = standard_operator(compare)
        test = Test(f"({left.text}{operator}{right.text})", left, operator, right)
        return _settled(test, (left, right))

    def group(self, *parts: Term | _Modifier) -> Term:
        """Terms in brackets with commas, and what to keep or drop of them."""
        terms = tuple(part for part in parts if not isinstance(part, _Modifier))
        modifiers = [part for part in parts if isinstance(part, _Modifier)]
        suffix = "".join(modifier.text for modifier in modifiers)
        text = f"({','.join(term.text for term in terms)}){suffix}"
        return _settled(Set(text, terms, _operations(modifiers, 0)), terms)

    def further(self, inner: Term, *modifiers: _Modifier) -> Term:
        """What to keep or drop of one term in brackets, which is of its own dice or members."""
        text = f"({inner.text}){''.join(modifier.text for modifier in modifiers)}"
        members = with_members(inner)
        operations = (*members.operations, *_operations(modifiers, 0))
        term = replace(members, text=text, operations=operations)
        return _settled(term, term.terms) if isinstance(term, Set) else term

    def select(self, token: Token) -> _Modifier:
        """An operation with its selector, such as `p<3`, `rol1` or `mi2`."""
        found = _OPERATION.fullmatch(token)
        assert found, "the grammar has no other such token"
        code, mark, number = found[1].upper(), found[2], _integer(found[3], _position(token))
        mark = {"MI": "<", "MA": ">"}.get(code, mark)
        selector = Rank(mark == "h", number) if mark.isalpha() else Comparison(mark or "=", number)
        return _Modifier("operation", Operation(code, (selector,)), token.upper(), _position(token))

    def remainder(self, percent: Token, term: Term) -> Link:
        return Link("%", term, _position(percent))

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
        kinds = [modifier.kind for modifier in modifiers]
        if "operation" not in kinds and len(set(kinds)) == len(kinds):
            return Roll(text, number, sides, position, **_options(modifiers, sides))
        _check_unambiguous(text, modifiers)
        return WorkedRoll(text, number, sides, position, _operations(modifiers, sides))

    def sum_command(self, term: Term, compare: Token | None, right: Term | Token | None) -> Sum:
        """A whole sum, with its target if it has one."""
        if compare is None or right is None:
            return Sum(term.text, term)
        operator = standard_operator(compare)
        target = None if isinstance(right, Token) else _constant(right, _position(compare))
        shown = "?" if target is None else target
        return Sum(f"{term.text}{operator}{shown}", term, operator, target)

    def calculation(self, term: Term) -> Calculation:
        return Calculation(
            term if isinstance(term, Constant) else Constant(term.text, _constant(term, 0))
        )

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


def _settled(term: Term, parts: Sequence[Term]) -> Term:
    """A term, as a constant if none of its parts has dice."""
    if all(isinstance(part, Constant) for part in parts):
        value, _ = term.evaluate(Cup(ScriptedDice()))
        return (
            SettledSet(term.text, value, term)
            if isinstance(term, Set)
            else Constant(term.text, value)
        )
    return term


def _check_unambiguous(text: str, modifiers: Sequence[_Modifier]) -> None:
    """A lone `k3` keeps the best three in one dice roller, and the threes in another."""
    for earlier, later in pairwise(modifiers):
        if earlier.text == later.text:  # As `!!`, which means something else in one dice roller.
            raise DiceError("repeated-modifier", later.position)
    choosing = [one for one in modifiers if one.text[0] in "KPD"]
    if len(choosing) == 1 and re.fullmatch("K[0-9]+", choosing[0].text):
        meant = text.replace(choosing[0].text, f"KH{choosing[0].text[1:]}").lower()
        raise DiceError("ambiguous-keep", choosing[0].position, example=meant)


def _operations(modifiers: Sequence[_Modifier], sides: int) -> tuple[Operation, ...]:
    """Modifiers as operations. Neighbours of one kind become one, so `k1k2` keeps both."""
    operations: list[Operation] = []
    for modifier in modifiers:
        code, selectors = _as_operation(modifier, sides)
        if operations and operations[-1].code == code and code not in ("MI", "MA"):
            selectors = (*operations.pop().selectors, *selectors)
        if code == "RR" and any(isinstance(selector, Rank) for selector in selectors):
            raise DiceError("endless", modifier.position)
        operations.append(Operation(code, selectors))
    return tuple(operations)


def _as_operation(modifier: _Modifier, sides: int) -> Operation:
    if isinstance(modifier.value, Operation):
        return modifier.value
    (checked,) = _options((modifier,), sides).values()
    return operation_of(checked)


def _two_digits(text: str, number: int, position: int, modifiers: tuple[_Modifier, ...]) -> Term:
    for index, modifier in enumerate(modifiers):
        if index or modifier.kind != "order":
            raise DiceError("two-digit-modifier", modifier.position)
    return TwoDigits(text, number, modifiers[0].text if modifiers else "", position)


def _options(modifiers: tuple[_Modifier, ...], sides: int) -> dict[str, Any]:
    """Gather a roll's modifiers, of which there is at most one of a kind, and none that would roll for ever."""
    options: dict[str, Any] = {}
    for kind, value, text, position in modifiers:
        if kind == "order":
            raise DiceError("unexpected", position, found=text)
        if kind == "explode":
            value = value or Comparison("=", sides)
        again = value.condition if isinstance(value, Reroll) and not value.once else value
        if isinstance(again, Comparison) and again.holds_for_every_face(sides):
            raise DiceError("endless", position)
        options[kind] = value
    return options
