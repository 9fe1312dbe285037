"""Putting a `B`, `R` or `U` pool together from its parts."""

from itertools import pairwise
from typing import NamedTuple

from lark import Token

from rules.dice.arithmetic import Constant
from rules.dice.commands import CountingPool, OpenPool
from rules.dice.comparison import Comparison
from rules.dice.dialect import Rollable
from rules.dice.errors import DiceError


class Handful(NamedTuple):
    """Dice of one size in a pool, such as `3B6`."""

    letter: str
    number: int
    sides: int
    position: int


class Threshold(NamedTuple):
    """The face at which a pool's die earns another, with its operator if one was typed."""

    operator: str | None
    value: int


PoolPart = Handful | Threshold | Comparison | Token | Constant


def build_pool(parts: list[PoolPart]) -> Rollable:
    """Make a pool of its dice, threshold, modifier and target, or refuse a senseless one."""
    handfuls = [part for part in parts if isinstance(part, Handful)]
    thresholds = [part for part in parts if isinstance(part, Threshold)]
    target = next((part for part in parts if isinstance(part, Comparison)), None)
    letter, _, _, position = handfuls[0]
    modifier = _modifier(parts, letter)
    if len(thresholds) > (0 if letter == "B" else 1):
        raise DiceError("extra-threshold", position)
    threshold = thresholds[0] if thresholds else None
    dice = tuple((handful.number, handful.sides) for handful in handfuls)
    text = "+".join(f"{number}{letter}{sides}" for number, sides in dice)
    if letter == "B":
        return CountingPool(f"{text}{target or ''}", dice, target)
    if letter == "R":
        again = _extra_die_condition(threshold, target, position)
        if any(again.holds_for_every_face(sides) for _, sides in dice):
            raise DiceError("endless", position)
        return CountingPool(f"{text}[{again}]{target or ''}", dice, target, again)
    if threshold is None or threshold.operator:
        raise DiceError("no-threshold", position, example=f"{text}[{dice[0][1]}]")
    if threshold.value < 2:
        raise DiceError("endless", position)
    text += f"[{threshold.value}]{f'{modifier:+}' if modifier else ''}{target or ''}"
    return OpenPool(text, dice, threshold.value, modifier, target)


def _modifier(parts: list[PoolPart], letter: str) -> int:
    """Add up the flat terms, which only a `U` pool may have."""
    total = 0
    for sign, part in pairwise(parts):
        if not isinstance(sign, Token):
            continue
        if isinstance(part, Constant) and letter == "U":
            total += int(part.value if sign == "+" else -part.value)
        elif not (isinstance(part, Handful) and part.letter == letter and sign == "+"):
            raise DiceError("mixed-pool", sign.start_pos or 0)
    return total


def _extra_die_condition(
    threshold: Threshold | None, target: Comparison | None, position: int
) -> Comparison:
    """An `R` pool's threshold defaults to its target, and borrows the target's operator."""
    if threshold:
        borrowed = target.operator if target else ">="
        return Comparison(threshold.operator or borrowed, threshold.value)
    if target is None:
        raise DiceError("no-threshold", position, example="4R6>=5")
    return target
