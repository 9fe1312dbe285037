"""Reading a formula, and explaining one that cannot be read."""

import re
from collections.abc import Callable
from typing import cast

from lark import Lark, UnexpectedInput, UnexpectedToken

from rules.dice.arithmetic import Constant
from rules.dice.builder import Builder
from rules.dice.commands import Sum
from rules.dice.dialect import Rollable
from rules.dice.errors import MAX_DEPTH, DiceError

_NESTING = {"(": 1, ")": -1}
# Spellings from other dice rollers that we refuse, because they disagree on the meaning.
_NEAR_MISSES = [
    (re.compile(r"d[0-9]*(k)()(?![hl0-9<>])"), "kh"),
    (re.compile(r"d[0-9]+(d)([0-9]+)"), "dl"),
]


class _Callbacks:
    """The builder's methods, as Lark calls them.

    It does what `v_args(inline=True)` does, at one call for each rule and not three.
    """

    def __getattr__(self, rule: str) -> Callable[[list[object]], object]:
        build = getattr(Builder(), rule)
        return lambda parts: build(*parts)


_PARSER = Lark.open("notation.lark", rel_to=__file__, parser="lalr", transformer=_Callbacks())


def parse_formula(formula: str) -> Rollable:
    """Read a formula that is already in lower case and half width."""
    _check_depth(formula)
    try:
        return cast(Rollable, _PARSER.parse(formula))
    except UnexpectedInput as error:
        at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        raise _explain(formula, len(formula) if at_end else error.pos_in_stream or 0) from None


def parse_constant(text: str, position: int) -> int:
    """Work out arithmetic without dice that stands at `position` of a game's own command."""
    try:
        command = parse_formula(text)
    except DiceError as error:
        error.position += position
        raise
    if isinstance(command, Sum) and isinstance(command.term, Constant) and not command.operator:
        return int(command.term.value)
    raise DiceError("dice-not-allowed", position)


def _check_depth(formula: str) -> None:
    if formula.count("(") <= MAX_DEPTH:
        return
    depth = 0
    for position, character in enumerate(formula):
        depth += _NESTING.get(character, 0)
        if depth > MAX_DEPTH:
            raise DiceError("too-deep", position, limit=MAX_DEPTH)


def _explain(formula: str, position: int) -> DiceError:
    for pattern, meant in _NEAR_MISSES:
        if found := pattern.search(formula):
            example = f"{formula[: found.start(1)]}{meant}{found[2]}{formula[found.end() :]}"
            return DiceError("ambiguous-keep", found.start(1), example=example)
    if position >= len(formula):
        unclosed = formula.count("(") > formula.count(")")
        return DiceError("unclosed-bracket" if unclosed else "unfinished", position)
    reason = "label" if formula[position] == "[" else "unexpected"
    return DiceError(reason, position, found=formula[position])
