"""Techniques, weapons and bonds, typed as lists."""

import pytest

from tests.support.stat_blocks import check_block, check_only_refusals_escape, imported

JAPANESE = """肉体 8
絆：妹 7、相棒 4
ワザ：大爪 +1（格闘）、見切り（回避）、子守唄、癒しの手 −1
武器：大爪 2D6+3、短銃 2D6（遠距離）"""
ENGLISH = """Body 8
bonds: Sister 7
techniques: Talon +1 (brawl), Lullaby 2
weapons: Talon 2D6+3, Revolver 2D6 (long)"""


def test_in_japanese():
    expected = {
        "bond.妹": "7",
        "bond.相棒": "4",
        "technique.大爪": "1",
        "technique.大爪.type": "brawl",
        "technique.見切り.type": "dodge",
        "technique.lullaby.resist": "emotion",
        "technique.healing-touch": "-1",
        "weapon.大爪": "2D6+3",
        "weapon.短銃.range": "long",
    }
    check_block("beast-bind", JAPANESE, expected)


def test_in_english():
    expected = {
        "bond.Sister": "7",
        "technique.Talon.type": "brawl",
        "technique.lullaby": "2",
        "weapon.Revolver.range": "long",
    }
    check_block("beast-bind", ENGLISH, expected)


@pytest.mark.parametrize("line", ["ワザ:大爪 +1(火炎)", "絆:妹"])
def test_a_list_that_is_not_understood_is_reported_as_it_was_typed(line):
    assert imported("beast-bind", f"肉体 8\n{line}").not_understood == [line]


@pytest.mark.parametrize("seed", range(3))
def test_a_spoilt_block_is_read_or_refused(seed):
    check_only_refusals_escape("beast-bind", JAPANESE, seed)
