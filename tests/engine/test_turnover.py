"""No command, however often it is repeated, swells an encounter without end."""

import pytest
from msgspec.structs import replace

from rules import SeededDice
from rules.engine import advance, departures, table
from rules.engine.amending import Correct
from rules.engine.gm_commands import Damage, Heal
from rules.engine.player_commands import Count
from rules.engine.table import Add, End, Next, Remove
from tests.support.bench import GAMES
from tests.support.random_play import sample_bench


def come_and_go(encounter, *names, pc=True):
    for name in names:
        newcomer = replace(encounter["#1"], name=str(name), pc=pc)
        advance(encounter, Add([newcomer]), SeededDice(1))
        advance(encounter, Remove(list(encounter.fighters)[-1]), SeededDice(1))


def departed(encounter):
    return [fighter.name for fighter in encounter.departed.values()]


@pytest.mark.parametrize("system", GAMES)
def test_the_latest_twenty_pcs_to_leave_can_come_back_as_they_were(system):
    encounter = sample_bench(system).encounter
    come_and_go(encounter, *range(23))
    assert departed(encounter) == list(map(str, range(3, 23)))
    assert encounter.is_coherent()
    key = next(iter(encounter.departed))
    advance(encounter, Add([replace(encounter["#1"], name="3")]), SeededDice(1))
    assert encounter.fighters[key].name == "3"


def test_an_encounter_that_was_stored_with_more_loses_only_one_for_one(monkeypatch):
    encounter = sample_bench("two-action").encounter
    come_and_go(encounter, *"abcd")
    monkeypatch.setattr(departures, "MOST_DEPARTED_PCS", 2)
    come_and_go(encounter, "e")
    assert departed(encounter) == list("bcde")


def test_npcs_push_out_only_npcs_and_those_who_have_just_left_can_be_named(monkeypatch):
    monkeypatch.setattr(departures, "MAX_FIGHTERS", 1)
    bench = sample_bench("two-action")
    foes = [fighter.name for fighter in bench.encounter if not fighter.pc]
    come_and_go(bench.encounter, "pc")
    come_and_go(bench.encounter, *"abc", pc=False)
    assert departed(bench.encounter) == ["pc", "c"]
    assert departed(bench.do(End()).encounter) == ["pc", *foes]


def test_those_whom_the_round_still_names_stay_and_then_keep_newcomers_out(monkeypatch):
    monkeypatch.setattr(departures, "MOST_DEPARTED_PCS", 1)
    monkeypatch.setattr(departures, "MOST_STILL_NAMED", 3)
    bench = sample_bench("gurps")
    bench.play(Next(), SeededDice(1))
    come_and_go(bench.encounter, *"abc")
    assert (departed(bench.encounter), bench.encounter.is_coherent()) == (list("abc"), True)
    assert bench.refusal(Add([replace(bench["#1"], name="d")])) == "too-many-left"
    while bench.encounter.round == 1:
        bench.play(Next(), SeededDice(1))
    come_and_go(bench.encounter, "d")
    assert departed(bench.encounter) == list("bcd")


def test_rolls_that_are_owed_cannot_pile_up_without_end(monkeypatch):
    bench = sample_bench("sword-world")
    blow = Damage("#1", bench["#1"].hp * 2 // 3)
    for command in (Next(), blow, Heal("#1", 99)):
        bench.play(command, SeededDice(1))
    monkeypatch.setattr(table, "MOST_PENDING_STEPS", len(bench.encounter.agenda))
    assert bench.refusal(blow) == "too-much-pending"
    for command in (Next(), Next(), Next(), blow):
        bench.play(command, SeededDice(1))


def test_a_take_is_dropped_once_undo_could_not_reach_its_start():
    bench = sample_bench("two-action")
    while not bench.encounter.take:
        bench.play(Next(), SeededDice(1))
    roll = bench.encounter.take.rolls[0].key
    for _ in range(99):
        bench.do(Count("#1", "arrows", 1))
    assert len(bench.encounter.take.commands) == 100
    assert bench.do(Count("#1", "arrows", 1)).refusal(Correct(roll)) == "too-late-to-amend"
