"""Sleep, first aid and the hourly death check. Bram has life resistance 5, and 18 LP."""

import pytest

from rules.engine.events import TimePassed
from rules.engine.gm_commands import Damage, Edit, Rest
from rules.engine.table import Begin, End
from rules.sword_world.declarations import Attack, Pass
from rules.sword_world.resting import FirstAid
from tests.support.bench import Bench
from tests.sword_world.test_rules import two_dice

BRAM, RANGER = "#1", "#2"


def camp(lethal="on"):
    bench = Bench("sword-world", own_rolls="off", lethal=lethal)
    bench.add("Bram", "life 18 fighter 2", pc=True)
    bench.add("Ranger", "ranger 1", pc=True)
    return bench


def at_minus_three():
    return camp().do(Damage(BRAM, 21), *two_dice(5))


def test_at_minus_three_a_five_lives_and_a_four_dies():
    assert at_minus_three()[BRAM].conditions == ["unconscious"]
    assert camp().do(Damage(BRAM, 21), *two_dice(4))[BRAM].dead


@pytest.mark.parametrize(("dice", "hp", "dead"), [(8, -3, False), (12, 1, False), (4, -3, True)])
def test_an_hour_later_only_double_sixes_wake(dice, hp, dead):
    bram = at_minus_three().do(Rest(60), *two_dice(dice))[BRAM]
    assert (bram.hp, bram.dead) == (hp, dead)


def test_short_rests_add_up_to_an_hour_and_checks_stop_on_waking():
    bench = at_minus_three().do(Rest(40)).do(Rest(40), *two_dice(8))
    assert [warning.fighter for warning in bench.encounter.rest_warnings()] == [BRAM]
    assert bench.do(Rest(300), *two_dice(8, 12))[BRAM].hp == 1


@pytest.mark.parametrize(("dice", "hp", "dead"), [(8, 1, False), (4, -3, False), (2, -3, True)])
def test_after_a_pulled_blow_any_success_wakes_and_only_double_ones_kill(dice, hp, dead):
    bench = Bench("sword-world", own_rolls="off", lethal="on")
    bench.add("Bram", "life 18 fighter 2", pc=True)
    ogre = bench.add("Ogre", "level 3 attack-points 30 strike-points 21")
    bench.do(Begin(), *two_dice(2, 12)).do(Pass(BRAM))
    # Double ones on the armour roll let all 21 through, and the death check of 4 fails.
    bench.do(Attack(ogre, BRAM, pulled=True), *two_dice(7, 2, 4)).do(End())
    bram = bench.do(Rest(60), *two_dice(dice))[BRAM]
    assert (bram.hp, bram.dead) == (hp, dead)


def test_a_monster_that_lives_regains_a_point_an_hour_until_it_wakes():
    bench = camp()
    wolf = bench.add("Wolf", "life-points 10")
    bench.do(Damage(wolf, 13), 6, 6)
    assert bench.do(Rest(120))[wolf].hp == -1
    assert bench.do(Rest(600))[wolf].hp == 1


def test_a_practice_bout_has_no_hourly_check():
    assert camp("off").do(Damage(BRAM, 21)).do(Rest(600))[BRAM].hp == -3


def test_first_aid_wakes_at_one_point():
    bench = at_minus_three()
    assert bench.do(FirstAid(RANGER, BRAM))[BRAM].hp == 1
    assert bench.one(TimePassed).minutes == 10
    assert bench.refusal(FirstAid(RANGER, BRAM)) == "needs-no-aid"
    assert bench.refusal(FirstAid(BRAM, RANGER)) == "not-a-ranger"


def test_six_hours_restore_mental_points():
    bench = camp().do(Edit(BRAM, "mp", "0"))
    assert bench.do(Rest(359))[BRAM].mp == 0
    assert bench.do(Rest(360))[BRAM].mp == 12
    assert bench[BRAM].can_act
