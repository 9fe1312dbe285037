"""Exact odds beside brute force."""

from collections import Counter

import pytest

from rules import DiceError, ScriptedDice, SeededDice, roll
from rules.dice import ScriptError
from rules.odds.estimates import proportion
from rules.odds.rolls import LEVELS, odds_of, sampled
from rules.rolling import read


def odds(text, system=None):
    return odds_of(text, system, SeededDice(0))


def brute_force(text, system, sides, most_dice):
    """Every run of up to so many scripted dice that makes a whole roll, and the weight left over."""
    totals, levels, runs = Counter(), Counter(), [()]
    for _ in range(most_dice + 1):
        unfinished = []
        for run in runs:
            try:
                result = roll(text, system, ScriptedDice(run))
            except ScriptError:
                unfinished += [(*run, face) for face in range(1, sides + 1)]
            else:
                totals[result.total] += sides ** -len(run)
                levels.update(
                    {level: sides ** -len(run) for level in LEVELS if getattr(result, level)}
                )
        runs = unfinished
    return totals, levels, 1 - totals.total()


@pytest.mark.parametrize(
    ("text", "system", "sides", "most_dice"),
    [
        *(
            (text, None, 6, 4)
            for text in (
                "2d6>=7",
                "-(1d6-1d6)*1d6/2R",
                "4d6dl1",
                "3d6kl2<5",
                "3d6dh1",
                "2d6kh9",
                "2d6ro<3",
                "2D66A",
                "3B6>=5",
                "C(7/2)",
            )
        ),
        *(
            (text, None, 4, 9)
            for text in (
                "2d4r1",
                "2d4!>=7",
                "2d4!kh2",
                "2d4!dl1",
                "1d4r1!",
                "2R4[4]>=3",
                "2U4[4]+1",
                "2U4[4]+1>=6",
            )
        ),
        *(
            (text, "sword-world", 6, 6)
            for text in (
                "2d6+9>=7",
                "2d6>=13",
                "2d6r1>=13",
                "K20+5@12",
                "HK30+3",
                "K10$+1@13",
                "K10$12@12",
            )
        ),
        *((text, "runequest", 100, 1) for text in ("1d100<=60", "1d100+10<=3", "1d100<=160")),
        *((text, "gurps", 6, 3) for text in ("3d6<=16", "4-3d6", "3d6>=10")),
    ],
)
def test_exact_odds_equal_brute_force(text, system, sides, most_dice):
    totals, levels, left_over = brute_force(text, system, sides, most_dice)
    exact, close = odds(text, system), {"abs": left_over + 1e-7}
    assert (exact.samples, left_over < 0.002) == (0, True)
    for total in (totals.keys() | exact.totals.keys()) - {None}:
        assert exact.totals.get(total, 0) == pytest.approx(totals[total], **close)
    for level in LEVELS:
        assert exact.levels.get(level, 0) == pytest.approx(levels[level], **close)


def test_figures_known_in_closed_form():
    assert odds("2d6>=7").levels == {"success": 21 / 36}
    assert odds("1d6!").mean == pytest.approx(3.5 * 6 / 5)
    assert odds("choice2[a,a,b,c]").picks == pytest.approx({"a": 5 / 6, "b": 1 / 2, "c": 1 / 2})
    assert odds("K20").levels == {"critical": 6 / 36, "fumble": 1 / 36}


def test_sampled_odds_agree_with_exact_ones_within_their_interval():
    line, dialect = read("4d6kh3>=14", None)
    estimate = sampled(line.command, dialect, SeededDice(1), iter([True] * 4999 + [False]).__next__)
    interval = proportion(estimate.levels["success"] * 5000, estimate.samples)
    assert interval.low < odds("4d6kh3>=14").levels["success"] < interval.high


@pytest.mark.parametrize(
    "text", ["5000d1000", "1d1000000", "300d20kh150", "1d1000*1d1000*1d1000", "1d100e>=2"]
)
def test_what_is_too_large_is_sampled_and_says_so(text):
    assert odds_of(text, None, SeededDice(0), iter([True] * 9 + [False]).__next__).samples == 10


@pytest.mark.parametrize(
    ("text", "reason"), [("5B6", "nothing-to-count"), ("1d6/(1d6-1)", "division-by-zero")]
)
def test_what_has_no_odds_is_refused(text, reason):
    with pytest.raises(DiceError, match=reason):
        odds(text)


def test_wilsons_interval():
    assert proportion(0, 10)[1:] == pytest.approx((0, 0.2775), abs=1e-4)
    assert proportion(50, 100)[1:] == pytest.approx((0.4038, 0.5962), abs=1e-4)
