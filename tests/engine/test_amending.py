"""Playing the latest command again. Aldo attacks Bree, who passes."""

import pytest

from rules.engine.amending import Correct
from rules.engine.player_commands import Count
from rules.engine.table import Begin
from rules.sword_world import events
from rules.sword_world.declarations import Attack, Pass
from tests.support.bench import Bench

HIT, STRIKE_AND_ARMOUR, NEXT_INITIATIVE = (4, 5, 3, 3), (2, 3, 3, 4), (1, 1, 6, 6)


@pytest.fixture
def bench():
    bench = Bench("sword-world", own_rolls="off")
    bench.add("Aldo", template="aldo", pc=True)
    bench.add("Bree", template="bree")
    return (
        bench.do(Begin(), *NEXT_INITIATIVE)
        .do(Attack("#1", "#2"))
        .do(Pass("#2"), *HIT, *STRIKE_AND_ARMOUR, *NEXT_INITIATIVE)
    )


def key(bench, purpose):
    return next(each.key for each in bench.encounter.take.rolls if each.purpose == purpose)


def test_one_roll_changes_and_the_others_keep_their_dice(bench):
    assert bench["#2"].hp == 14 - 2
    bench.do(Correct(key(bench, "protection"), 12))
    assert bench["#2"].hp == 14
    assert bench.rolls("strike")[0].faces == [2, 3]
    assert [each.amended for each in (*bench.rolls("strike"), *bench.rolls("protection"))] == [
        False,
        True,
    ]


def test_rolls_no_longer_needed_are_remembered(bench):
    bench.do(Correct(key(bench, "attack"), 3))
    assert not bench.rolls("strike")
    bench.do(Correct(key(bench, "attack")), 5, 4)
    assert (bench.rolls("strike")[0].faces, bench["#2"].hp) == ([2, 3], 12)


def test_earlier_amendments_and_asides_still_apply(bench):
    bench.do(Correct(key(bench, "protection"), 12)).do(Count("#1", "gold", 5))
    bench.do(Correct(key(bench, "strike"), 9))
    assert bench.one(events.Wounded).amount == (6 + 5) - (6 + 3)
    assert bench["#1"].counters == {"gold": 5}


def test_the_prompt_after_an_amendment_is_a_new_one(bench):
    before = bench.encounter.prompt.id
    assert bench.do(Correct(key(bench, "attack"), 3)).encounter.prompt.id > before


def test_only_the_latest_commands_rolls_and_only_possible_totals(bench):
    attack = key(bench, "attack")
    assert bench.refusal(Correct(attack, 13)) == "out-of-range"
    assert bench.do(Pass("#1")).refusal(Correct(attack, 7)) == "too-late-to-amend"
