"""Every example in the docs and the help is rolled."""

import doctest
import re
from pathlib import Path

import pytest

import rules
from bot.i18n import LANGUAGES, SHARED, words_for
from bot.ui.rolls import verdict
from bot.ui.view import Voice
from rules import DiceError, ScriptedDice, roll

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/dice.md").read_text(encoding="utf-8")
ROWS = re.findall(r"(?m)^\|(?: `([-a-z]+)` \|)? `([^`]+)` \|([0-9 ]*)\| ([^|]+) \|", PAGE)


def test_no_row_is_missed():
    assert len(ROWS) == len(re.findall(r"(?m)^\| `.*\|.*\|.*\|.*\|$", PAGE)) > 20


@pytest.mark.parametrize(("system", "text", "faces", "expected"), ROWS)
def test_a_row_of_the_manual(system, text, faces, expected):
    dice = ScriptedDice(map(int, faces.split()))
    result = roll(text, system or None, dice)
    total = " ".join(result.picks) or " ".join(
        str(each.total) for each in result.repeats or [result]
    )
    assert (
        ", ".join(filter(None, (total, verdict(Voice(words_for("en")), result).split(",")[0])))
        == expected
    )
    assert not dice.remaining


@pytest.mark.parametrize(
    "text", re.findall("`([^`]+)`", "".join(re.findall(r"(?m)^\| (.*) \| Refused", PAGE)))
)
def test_what_the_manual_refuses(text):
    with pytest.raises(DiceError):
        roll(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_in_a_message_can_be_rolled(language):
    text = "".join(file.read_text(encoding="utf-8") for file in (SHARED / language).glob("*.ftl"))
    examples = re.findall(
        r"`(?:/roll |/odds )?((?:x[0-9] )?(?:[0-9]+[dDBRU][0-9]|K[0-9]|D66|choice\[)[^`]*)`", text
    )
    assert len(examples) > 15
    for example in examples:
        assert str(roll(example))


def test_the_python_examples():
    pages = [
        doctest.testfile(str(page), module_relative=False)
        for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
    ]
    results = [doctest.testmod(rules), *pages]
    assert sum(each.failed for each in results) == 0
    assert sum(each.attempted for each in results) > 3
