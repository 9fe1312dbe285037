"""Properties of the grammar and of the dice."""

import os
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.i18n import LANGUAGES, words_for
from bot.ui.rolls import error_text, roll_text
from bot.ui.view import Voice
from rules import DiceError, ScriptedDice, SecureDice, SeededDice, roll
from rules.dice.grammar import parse_formula
from rules.dice.plain_sums import read_plain_sum
from rules.registry import DIALECTS

VOICES = [Voice(words_for(language)) for language in LANGUAGES]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


class HighestDice:
    def roll(self, sides):
        return sides


# Each is a formula and, as Python, its value when every die shows its highest face.
numbers = st.integers(0, 99).map(lambda n: (str(n), str(n)))
dice = st.tuples(st.integers(1, 9), st.integers(1, 20)).map(
    lambda d: (f"{d[0]}d{d[1]}", str(d[0] * d[1]))
)


def combined(terms):
    joined = st.tuples(terms, st.sampled_from(["+", "-", "*", " + ", " * "]), terms)
    return st.one_of(
        joined.map(lambda t: (t[0][0] + t[1] + t[2][0], t[0][1] + t[1] + t[2][1])),
        terms.map(lambda t: (f"({t[0]})", f"({t[1]})")),
        st.tuples(terms, st.integers(1, 9)).map(
            lambda t: (f"{t[0][0]}/{t[1]}", f"{t[0][1]}//{t[1]}")
        ),
    )


formulas = st.recursive(numbers | dice, combined, max_leaves=6)


@given(formulas)
def test_arithmetic_agrees_with_pythons(formula):
    assert roll(formula[0], dice=HighestDice()).total == eval(formula[1])


@given(formulas, st.integers(0, 99))
def test_width_case_and_the_echo_change_nothing(formula, seed):
    plain = roll(formula[0], dice=SeededDice(seed))
    for same in (formula[0].upper().translate(FULL_WIDTH), plain.formula):
        assert roll(same, dice=SeededDice(seed)) == plain


@settings(max_examples=300)
@given(
    st.from_regex(
        r"(?:[0-9]{0,2}d(?:6|66|660|0|10)|[0-9]{1,3})(?:[-+](?:[0-9]?d(?:6|66|8)|[0-9]{1,2})){0,3}(?:[<>]=?[0-9]{1,2})?",
        fullmatch=True,
    )
)
def test_the_short_cut_reads_what_the_grammar_does(formula):
    assert (quick := read_plain_sum(formula)) is None or quick == parse_formula(formula)


@given(st.lists(st.integers(1, 6), min_size=2, max_size=12), st.data())
def test_what_is_kept_and_what_is_dropped_make_the_whole(faces, data):
    count = data.draw(st.integers(0, len(faces)))
    parts = (
        roll(f"{len(faces)}d6{how}{count}", dice=ScriptedDice(faces)).total for how in ("kh", "dh")
    )
    assert sum(parts) == sum(faces)


PIECES = [
    *"0123456789dDkKbBrRuUhlcsxe+-*/()[]<>=!@$%?,. 　＋ｄー攻`\n",
    "d6",
    "kh",
    "66",
    "choice",
    "x3 ",
    "ro",
    "999",
    "K20",
    "[a]",
    "mi2",
    "ra",
    "p<",
    "1.5",
    "react",
    ">=",
    "İ",
    "²",
    "\ud800",
]


def test_fuzzing_raises_only_dice_errors_and_every_answer_fits():
    chance, answered = random.Random(1), 0
    for _ in range(6000):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 7)))
        voice = chance.choice(VOICES)
        position = 0
        try:
            reply = roll_text(voice, roll(text, chance.choice([None, *DIALECTS]), SeededDice(0)))
            answered += 1
        except DiceError as error:
            position = error.position
            reply = error_text(voice, text, error)
        assert 0 <= position <= len(text)
        assert 0 < len(reply) <= 2000
    assert answered > 200


@pytest.mark.parametrize(("sides", "critical_value"), [(6, 20.5), (20, 43.8), (100, 148.2)])
@pytest.mark.parametrize("kind", ["secure", "seeded"])
def test_dice_are_uniform(kind, sides, critical_value, monkeypatch):
    """Chi-squared at one in a thousand. The secure dice are fed seeded bytes."""
    monkeypatch.setattr(os, "urandom", random.Random(7).randbytes)
    source = SecureDice() if kind == "secure" else SeededDice(7)
    counts = Counter(source.roll(sides) for _ in range(300 * sides))
    assert set(counts) == set(range(1, sides + 1))
    assert sum((count - 300) ** 2 / 300 for count in counts.values()) < critical_value


def test_secure_dice_throw_away_the_words_that_would_bias_them(monkeypatch):
    monkeypatch.setattr(os, "urandom", lambda _: bytes(4) + b"\xff" * 4)
    assert SecureDice().roll(6) == 1
