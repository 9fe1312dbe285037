"""Contests, ambushes, ammunition and experience. Dice are totals of two."""

import pytest

from rules import ScriptedDice
from rules.engine import Scene
from rules.engine.contests import Check, Standing
from rules.engine.events import Unmasked
from rules.engine.experience import Award, Earn
from rules.engine.gm_commands import Damage, Edit, Retract
from rules.engine.secrecy import Show, Visibility
from rules.engine.surprise import Surprise
from rules.engine.table import Begin, End, Remove
from rules.sword_world import events
from rules.sword_world.declarations import Attack, Pass
from rules.sword_world.gear import Skill
from rules.sword_world.growth import Train, price
from tests.support.bench import Bench
from tests.sword_world.test_rules import MONSTER, Bout, two_dice


def test_worked_example_of_growth():
    bench = Bench("sword-world")
    pc = bench.add("Kai", "fighter 2 experience 980", pc=True)
    bench.do(Earn({pc: "double-ones"})).do(Earn({pc: "double-ones"})).do(Award())
    assert bench[pc].experience == 2000
    bench.do(Train(pc, "fighter"))
    assert (bench[pc].skill("fighter"), bench[pc].experience, bench[pc].marks) == (3, 0, {})
    assert bench.refusal(Train(pc, "sage")) == "too-little-experience"


@pytest.mark.parametrize(
    ("skill", "to_six", "tenth"),
    [
        ("bard", 12000, 12000),
        ("thief", 16500, 15000),
        ("shaman", 22500, 20000),
        ("sorcerer", 30000, 25000),
    ],
)
def test_the_prices_of_levels(skill, to_six, tenth):
    assert sum(price(Skill(skill), level) for level in range(1, 7)) == to_six
    assert price(Skill(skill), 10) == tenth


def test_double_ones_earn_on_a_check_and_not_on_initiative_or_a_rating():
    bout = Bout(MONSTER)
    bout.aldo_attacks(2)
    assert bout[bout.aldo].marks == {"double-ones": 1}
    bout.aldo_attacks(8, 2)
    assert bout[bout.aldo].marks == {"double-ones": 1}


def test_beaten_foes_are_shared_out_and_those_who_only_leave_are_not():
    bench = Bench("sword-world")
    party = [bench.add(name, "fighter 1", pc=True) for name in ("A", "B")]
    fallen, fled, removed = (bench.add(name, MONSTER) for name in ("X", "Y", "Z"))
    bench.do(Damage(fallen, 99)).do(Remove(fled, "flees")).do(Remove(removed)).do(End())
    bench.do(Award(500))
    assert [bench[pc].experience for pc in party] == [500 + 2 * 3 * 10 // 2] * 2


@pytest.mark.parametrize(
    ("roll", "standing"), [(8, Standing.WINS), (7, Standing.LOSES), (2, Standing.LOSES)]
)
def test_a_monster_opposes_with_a_fixed_value_and_loses_a_tie(roll, standing):
    bench = Bench("sword-world")
    ranger = bench.add("Ranger", "ranger 1 intelligence 6", pc=True)
    monster = bench.add("Lurker", MONSTER)
    scene = Scene(bench.encounter, ScriptedDice(two_dice(roll)))
    contest = Check(ranger, "sense-danger"), Check(monster, "hide")
    assert bench.encounter.contests.against_rival(scene, *contest) is standing


def test_a_blow_from_hiding_is_evaded_as_in_surprise_and_only_once():
    bout = Bout(MONSTER)
    bout.do(Show(bout.bree, Visibility.HIDDEN))
    # Aldo evades at +5 against 12, so 11 holds only with the 4 taken off.
    bout.bree_attacks(11)
    assert bout.one(events.Opposed).total == 11 + 5 - 4
    assert bout.one(Unmasked).fighter == bout.bree
    assert (bout[bout.bree].is_seen, bout[bout.bree].is_open) == (True, False)
    bout.bree_attacks(11)
    assert bout.one(events.Opposed).total == 11 + 5


def test_a_surprised_side_declares_nothing_for_one_round():
    bout = Bout(MONSTER)
    bout.do(Surprise("party")).roll(Begin(), 2, 12)
    assert bout.waiting == [bout.bree]
    bout.roll(Pass(bout.bree), 2, 12)
    assert (bout.waiting, bout[bout.aldo].ailments) == ([bout.aldo], [])


def test_an_archer_who_runs_out_is_refused_and_by_default_takes_the_sword():
    bout = Bout(MONSTER)
    bout.do(Edit(bout.aldo, "long-bow", "17", {"counter.arrows": "1", "weapon.sword": "3"}))
    assert bout.encounter.sensible_declaration(bout[bout.aldo]).weapon == "long-bow"
    bout.round(Attack(bout.aldo, bout.bree, weapon="long-bow"), None, 3)
    assert bout[bout.aldo].counters == {"arrows": 0}
    assert bout.refusal(Attack(bout.aldo, bout.bree, weapon="long-bow")) == "out-of-ammunition"
    assert bout.encounter.sensible_declaration(bout[bout.aldo]).weapon == "sword"


def test_the_gm_can_have_a_declaration_made_again_or_cancel_it():
    bout = Bout(MONSTER).roll(Begin(), 2, 12)
    bout.do(Attack(bout.aldo, bout.bree)).do(Retract(bout.aldo, again=True))
    assert bout.waiting == [bout.aldo]
    bout.do(Attack(bout.aldo, bout.bree)).do(Retract(bout.aldo))
    bout.roll(Pass(bout.bree), 2, 12)
    assert bout.told(events.Attacked) == []
