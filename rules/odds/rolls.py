"""The odds of anything that can be rolled."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from functools import partial, reduce
from itertools import product

from icepool import Die
from msgspec import Struct

from rules.dice import Dialect, DiceError, Result
from rules.dice.choice import Choice
from rules.dice.commands import Calculation, CountingPool, OpenPool, Repeat, Sum
from rules.dice.comparison import Comparison
from rules.dice.cup import Cup
from rules.dice.dialect import Rollable
from rules.dice.sources import Dice, ScriptedDice, ScriptError
from rules.odds.distributions import (
    Distribution,
    TooLarge,
    afford,
    chance_of,
    faces,
    is_open_ended,
    of_term,
    open_ended,
    several,
)
from rules.rolling import read
from rules.sword_world.rating import DOUBLE_ONES, cell
from rules.sword_world.rating_command import RatingCommand

LEVELS = ("success", "critical", "special", "fumble")
MOST_SAMPLES = 100_000


class Odds(Struct):
    """The chances of each total, level of success or pick that a roll can give."""

    formula: str
    totals: dict[int, float] = {}
    """Short of 1 in all by the chance that there is no total, as on a fumbled rating roll."""
    levels: dict[str, float] = {}
    """`success` takes in criticals and specials. Only what can happen is listed, and `success`."""
    picks: dict[str, float] = {}
    times: int = 1
    """For a repeat, of which these are the odds of each roll."""
    is_cut_short: bool = False
    samples: int = 0
    """0 if these are exact."""

    @property
    def mean(self) -> float:
        return sum(total * chance for total, chance in self.totals.items())


def odds_of(
    expression: str, system: str | None, dice: Dice, keep_going: Callable[[], bool] = lambda: True
) -> Odds:
    """The odds of a typed roll.

    Exact if that is affordable. Otherwise `dice` are sampled for as long as `keep_going` says.
    """
    line, dialect = read(expression, system)
    command, times = line.command, 1
    if isinstance(line.command, Repeat):
        command, times = line.command.inner, line.command.times
    formula = command.roll(Cup(dice), dialect).formula
    try:
        odds = _exact(command, dialect)
    except TooLarge:
        odds = sampled(command, dialect, dice, keep_going)
    odds.formula, odds.times = formula, times
    return odds


def sampled(
    command: Rollable, dialect: Dialect, dice: Dice, keep_going: Callable[[], bool]
) -> Odds:
    """The odds of a command, from rolling it at least once and then while `keep_going`."""
    totals, levels, samples = Counter[int](), Counter[str](), 0
    while samples < MOST_SAMPLES and (not samples or keep_going()):
        result = command.roll(Cup(dice), dialect)
        samples += 1
        if result.total is not None:
            totals[result.total] += 1
        levels.update(_levels_of(result))
    by_total = {total: count / samples for total, count in sorted(totals.items())}
    by_level = {level: count / samples for level, count in levels.items()}
    return Odds("", by_total, by_level, samples=samples)


def _exact(command: Rollable, dialect: Dialect) -> Odds:
    match command:
        case Sum():
            die = of_term(command.term)
            levels = _judged(command, die, dialect)
            return Odds("", _chances(die), levels, is_cut_short=is_open_ended(command.term))
        case Calculation():
            return Odds("", {int(command.term.value): 1.0})
        case Choice():
            return Odds("", picks={item: _picked(command, item) for item in command.items})
        case CountingPool():
            return Odds("", _chances(_counted(command)), is_cut_short=command.threshold is not None)
        case OpenPool():
            return Odds("", _chances(_of_open_pool(command)), is_cut_short=True)
        case RatingCommand():
            return _of_rating(command)
    raise TooLarge


def _chances(die: Distribution) -> dict[int, float]:
    return {int(value): ways / die.denominator() for value, ways in die.items() if ways}


def _levels_of(result: Result) -> dict[str, int]:
    judged = {level: 1 for level in LEVELS if getattr(result, level)}
    return judged if result.success is None else {"success": 0, **judged}


def _judged(command: Sum, die: Distribution, dialect: Dialect) -> dict[str, float]:
    """The plain comparison, corrected for each throw that the game judges in its own way."""
    if not command.operator:
        return {}
    plain = None if command.target is None else Comparison(command.operator, command.target)
    levels: dict[str, Fraction] = defaultdict(
        Fraction, {"success": chance_of(die, plain.holds)} if plain else {}
    )
    count, sides = dialect.judged_dice
    one_throw = Fraction(1, sides**count)
    for throw in product(range(1, sides + 1), repeat=count):
        script = ScriptedDice((face, sides) for face in throw)
        with suppress(ScriptError):
            result = command.roll(Cup(script), dialect)
            if script.remaining:
                continue
            if plain and plain.holds(result.total or 0):
                levels["success"] -= one_throw  # The plain comparison has counted it already.
            for level in LEVELS if plain else LEVELS[1:]:
                levels[level] += one_throw if getattr(result, level) else 0
    return {
        level: float(chance) for level, chance in levels.items() if chance or level == "success"
    }


def _picked(choice: Choice, item: str) -> float:
    others = len(choice.items) - choice.items.count(item)
    return 1 - math.comb(others, choice.number) / math.comb(len(choice.items), choice.number)


def _added(dice: Iterable[Distribution]) -> Distribution:
    def add(left: Distribution, right: Distribution) -> Distribution:
        afford(len(left) * len(right) <= 100_000)
        return left + right

    return reduce(add, dice)


def _counted(pool: CountingPool) -> Distribution:
    if pool.target is None:
        raise DiceError("nothing-to-count")
    passes = pool.target.holds
    again = pool.threshold.holds if pool.threshold else lambda _: False
    return _added(
        several(count, open_ended(faces(sides), passes, again, count))
        for count, sides in pool.handfuls
    )


def _of_open_pool(pool: OpenPool) -> Distribution:
    target = pool.target

    def one(count: int, sides: int) -> Distribution:
        run = open_ended(faces(sides), int, lambda face: face >= pool.threshold, count)
        return run.map(lambda total: int(target.holds(total + pool.modifier))) if target else run

    total = _added(several(count, one(count, sides)) for count, sides in pool.handfuls)
    return total if target else total + pool.modifier


def _of_rating(command: RatingCommand) -> Odds:
    two_dice = 2 @ faces(6)
    critical = command.critical_value
    later = open_ended(two_dice, partial(cell, command.key), lambda total: total >= critical)
    first = two_dice.map(command.first_total)
    totals: dict[int, float] = defaultdict(float)
    for total, chance in _chances(first).items():
        if total == DOUBLE_ONES:
            continue
        for more, also in _chances(later if total >= critical else Die([0])).items():
            totals[command.total_of(cell(command.key, total) + more)] += chance * also
    levels = {
        "critical": chance_of(first, lambda total: total >= critical),
        "fumble": chance_of(first, lambda total: total == DOUBLE_ONES),
    }
    possible = {level: float(chance) for level, chance in levels.items() if chance}
    return Odds("", dict(sorted(totals.items())), possible, is_cut_short="critical" in possible)
