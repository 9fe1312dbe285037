"""The exact distribution of each term. Open-ended ones stop where the rest is negligible."""

import math
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from itertools import product
from typing import TypeAlias

import icepool
from icepool import Die

from rules.dice.arithmetic import Bracketed, Chain, Constant, Labelled, Link, Negated, Term
from rules.dice.comparison import Comparison
from rules.dice.terms import Keep, Roll, TwoDigits

PRECISION = 1e-9
"""The most probability that any one open-ended term leaves out."""
_MOST_OUTCOMES = 3000
_MOST_PAIRS = 400_000
_MOST_KEPT_WORK = 400_000
_MOST_DEPTH = 150

Distribution: TypeAlias = "Die[int]"


class TooLarge(Exception):
    """The exact answer would take too long."""


def afford(condition: bool) -> None:
    """Give up on an exact answer unless the work is within this bound."""
    if not condition:
        raise TooLarge


def faces(sides: int) -> Distribution:
    """The distribution of one die."""
    afford(sides <= _MOST_OUTCOMES)
    return icepool.d(sides)


def several(count: int, die: Distribution) -> Distribution:
    """The distribution of the sum of `count` such dice."""
    afford(count * len(die) <= _MOST_OUTCOMES and (count * len(die)) ** 2 <= 10 * _MOST_PAIRS)
    return count @ die


def chance_of(die: Distribution, holds: Callable[[int], bool]) -> Fraction:
    """The chance of a value for which `holds` is true."""
    return Fraction(sum(ways for value, ways in die.items() if holds(value)), die.denominator())


def open_ended(
    die: Distribution, worth: Callable[[int], int], goes_on: Callable[[int], bool], count: int = 1
) -> Distribution:
    """One of `count` dice, each of which is followed by another for as long as it `goes_on`."""
    total = die.map(worth, star=False)
    for _ in range(_depth(chance_of(die, goes_on), count)):
        afford(len(die) + len(total) * sum(map(goes_on, die.outcomes())) <= _MOST_PAIRS // 20)
        total = Die(
            [total + worth(face) if goes_on(face) else worth(face) for face in die.outcomes()],
            times=die.quantities(),
        )
    return total


def _depth(again: Fraction, count: int) -> int:
    afford(again < 1)
    depth = math.ceil(math.log(PRECISION / count) / math.log(again)) if again else 0
    afford(depth <= _MOST_DEPTH)
    return depth


def of_term(term: Term) -> Distribution:
    """The distribution of a term's value, or `TooLarge`."""
    match term:
        case Constant():
            afford(term.value.denominator == 1)
            return Die([int(term.value)])
        case Bracketed() | Labelled():
            return of_term(term.inner)
        case Negated():
            return -of_term(term.inner)
        case Chain():
            return reduce(_linked, term.links, of_term(term.first))
        case TwoDigits():
            readings = [term.read(list(pair)) for pair in product(range(1, 7), repeat=2)]
            return several(term.number, Die(readings))
        case Roll():
            return _of_roll(term)
    raise TooLarge


def is_open_ended(term: Term) -> bool:
    """Whether any die in the term explodes, so that it has no highest value."""
    if isinstance(term, Chain):
        return any(map(is_open_ended, (term.first, *(link.term for link in term.links))))
    if isinstance(term, Bracketed | Negated | Labelled):
        return is_open_ended(term.inner)
    return isinstance(term, Roll) and term.explode is not None


def _linked(left: Distribution, link: Link) -> Distribution:
    right = of_term(link.term)
    afford(len(left) * len(right) <= _MOST_PAIRS)
    ways: Counter[int] = Counter()
    for (first, many), (second, more) in product(left.items(), right.items()):
        ways[int(link.apply(first, second))] += many * more
    return Die(ways)


def _of_roll(roll: Roll) -> Distribution:
    die = faces(roll.sides)
    if roll.reroll:
        condition = roll.reroll.condition
        again = [face for face in die.outcomes() if condition.holds(face)]
        if len(again) < roll.sides:  # To reroll every face once changes nothing.
            die = die.reroll(again, depth=1 if roll.reroll.once else "inf")
    if roll.keep and roll.explode:
        return _kept_of_exploding(roll.number, die, roll.explode, roll.keep)
    if roll.keep:
        return _kept([die] * roll.number, roll.keep)
    if roll.explode:
        die = open_ended(die, int, roll.explode.holds, roll.number)
    return several(roll.number, die)


def _kept(dice: list[Distribution], keep: Keep) -> Distribution:
    count = min(keep.number, len(dice)) if keep.code[0] == "K" else max(0, len(dice) - keep.number)
    afford(len(dice) ** 2 * len(dice[-1]) ** 2 * count <= 25 * _MOST_KEPT_WORK)
    pool = icepool.Pool(dice)
    if not count:
        return Die([0])
    return (pool.highest(count) if keep.code in ("KH", "DL") else pool.lowest(count)).sum()


def _kept_of_exploding(
    count: int, die: Distribution, explode: Comparison, keep: Keep
) -> Distribution:
    """The pool ends with `count` faces that do not explode, and however many that did."""
    burst = {face: ways for face, ways in die.items() if explode.holds(face)}
    calm = {face: ways for face, ways in die.items() if face not in burst}
    extras = several(count, open_ended(die, explode.holds, explode.holds, count))
    likely = {
        int(extra): ways
        for extra, ways in extras.items()
        if ways / extras.denominator() > PRECISION / 10
    }
    afford(count + max(likely) <= 30)
    bursting, ending = Die(burst), Die(calm)
    pools = [_kept([bursting] * extra + [ending] * count, keep) for extra in likely]
    return Die(pools, times=list(likely.values()))
