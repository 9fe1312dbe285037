"""Flesh and blood, the two deaths, revival, bonds and the clock."""

import pytest

from rules.beast_bind import events
from rules.beast_bind.actions import Attack, Call, Pass, Revive
from rules.beast_bind.declaring import Allow, Deny
from rules.beast_bind.fighter import Life
from rules.beast_bind.gm_commands import NewScenario
from rules.beast_bind.passions import Heed, Sway
from rules.beast_bind.recovery import Treat
from rules.engine.fighters import Habits
from rules.engine.gm_commands import MINUTES_A_DAY as DAY
from rules.engine.gm_commands import Damage, Edit, Heal, Rest
from rules.engine.player_commands import Entrust
from rules.engine.table import Begin
from tests.beast_bind.cast import PLAIN, Scuffle, dice

HUMAN = "kind=human max-hp 10"


def alone(stats, **settings):
    fight = Scuffle(**settings)
    return fight, fight.pc("Rin", 7, stats)


@pytest.mark.parametrize(
    ("stats", "pc", "full"),
    [
        ("kind=half intellect 4 emotion 5 body 6 human-body 2", True, 15 + 3),
        ("kind=human ego-total 9 fp-modifier 1", True, 9 + 3 + 1),
        ("kind=human ego-total 9 fp-modifier 1", False, 3 + 1),
        ("kind=human fp-modifier -9", False, 1),
    ],
)
def test_flesh_and_blood(stats, pc, full):
    fight = Scuffle()
    fighter = fight.add("Rin", f"{stats} initiative 7", pc=pc)
    assert (fight.do(Begin(), 3)[fighter].max_hp, fight[fighter].hp) == (full, full)


def test_a_new_scenario_rolls_it_afresh_and_raises_nobody():
    fight, rin = alone("ego-total 10 max-hp 12 hp 3")
    fallen = fight.pc("Fallen", 5, "ego-total 10 max-hp 12 hp -2")
    fight.do(NewScenario(), 6, 1)
    assert (fight[rin].hp, fight[fallen].hp, fight[fallen].life) == (16, -2, Life.FALSE_DEATH)


@pytest.mark.parametrize(
    ("stats", "life"),
    [
        ("kind=half", Life.FALSE_DEATH),
        ("kind=monster", Life.FALSE_DEATH),
        ("kind=monster false-death=off", Life.TRUE_DEATH),
        ("kind=human", Life.TRUE_DEATH),
    ],
)
def test_which_death_comes_at_nothing(stats, life):
    fight, rin = alone(f"{stats} max-hp 5")
    assert fight.do(Damage(rin, 4))[rin].life is Life.ALIVE
    assert fight.do(Damage(rin, 1))[rin].life is life


class TestRevival:
    @pytest.fixture
    def fallen(self):
        fight, rin = alone(PLAIN, revive_fp="1D6")
        ken, ghoul = fight.pc("Ken", 5), fight.npc("Ghoul", 3)
        return fight.do(Damage(rin, 25)).begin(), rin, ken, ghoul

    def test_the_falsely_dead_keep_a_turn_in_which_to_revive(self, fallen):
        fight, rin, ken, ghoul = fallen
        assert fight.refusal(Attack(rin, ghoul)) == "fighter-down"
        fight.do(Revive(rin, rin)).do(Allow(rin), 4)
        assert (fight[rin].hp, fight[rin].life, fight.waiting) == (4, Life.ALIVE, [ken])

    def test_a_revival_that_the_gm_refuses_spends_nothing(self, fallen):
        fight, rin, ken, _ = fallen
        fight.do(Pass(rin)).do(Revive(ken, rin)).do(Deny(ken))
        assert (fight[rin].life, fight.waiting) == (Life.FALSE_DEATH, [ken])

    def test_a_player_cannot_get_round_the_gm_by_going_away(self, fallen):
        fight, rin, *_ = fallen
        fight.do(Revive(rin, rin)).do(Entrust(rin, Habits(away=True)))
        assert (fight[rin].life, fight.step) == (Life.FALSE_DEATH, "petition")

    def test_the_falsely_dead_can_be_neither_attacked_nor_healed(self, fallen):
        fight, rin, ken, ghoul = fallen
        assert fight.do(Pass(rin)).do(Pass(ken)).refusal(Attack(ghoul, rin)) == "target-out"
        assert fight.refusal(Heal(rin, 9)) == "needs-reviving"

    def test_the_gm_can_make_a_false_death_true(self, fallen):
        fight, rin, ken, _ = fallen
        assert fight.do(Edit(rin, "life", "dead")).waiting == [ken]
        assert fight.refusal(Revive(ken, rin)) == "truly-dead"

    @pytest.mark.parametrize(("formula", "fp"), [("99", 20), ("0", 1)])
    def test_between_fights_it_gives_from_one_point_to_all(self, formula, fp):
        fight, rin = alone(PLAIN, revive_fp=formula)
        assert fight.do(Damage(rin, 25)).do(Revive(rin, rin)).do(Allow(rin))[rin].hp == fp


class TestPassions:
    @pytest.mark.parametrize(
        ("passion", "total", "gains"),
        [("ego", 6, (0, 1)), ("bond", 6, (1, 0)), ("pseudo-bond", 6, (0, 0)), ("ego", 7, (0, 0))],
    )
    def test_being_swept_along_earns_sin_or_love(self, passion, total, gains):
        fight, rin = alone(PLAIN)
        fight.do(Sway(rin, passion, 6), *dice(total))
        assert (fight[rin].love, fight[rin].sin) == gains

    def test_two_ones_are_no_critical(self):
        fight, rin = alone(PLAIN)
        assert fight.do(Sway(rin, "ego", 1), 1, 1)[rin].sin == 0

    def test_a_call_costs_the_speakers_action_and_not_the_hearers(self):
        fight, rin = alone(PLAIN)
        ken, _ = fight.pc("Ken", 5), fight.npc("Ghoul", 3)
        fight.begin().do(Call(rin, ken, 8)).do(Allow(rin)).do(Heed(ken), *dice(8))
        assert (fight[ken].love, fight.step, fight.waiting) == (1, "choosing", [ken])

    def test_the_end_of_humanity_is_only_a_warning(self):
        fight, rin = alone(f"{PLAIN} humanity 3")
        assert fight.do(Edit(rin, "humanity", "0")).one(events.HumanityLost).fighter == rin
        assert fight[rin].can_act


class TestTheClock:
    @pytest.mark.parametrize(
        ("care", "faces", "left"), [("none", (), 3), ("rest", (), 6), ("hospital", (4, 5), 10)]
    )
    def test_three_days_of_care(self, care, faces, left):
        fight, sae = alone(f"{HUMAN} hp 3")
        assert fight.do(Treat(sae, care)).do(Rest(3 * DAY), *faces)[sae].hp == left

    def test_a_change_of_care_starts_the_count_again(self):
        fight, sae = alone(f"{HUMAN} hp 3 care=rest")
        assert fight.do(Rest(DAY - 1)).do(Treat(sae, "neglected")).do(Rest(59))[sae].hp == 3

    def test_time_at_full_strength_is_not_saved_up(self):
        fight, rin = alone(f"{PLAIN} hp 19")
        assert fight.do(Rest(119)).do(Damage(rin, 1)).do(Rest(59))[rin].hp == 19

    def test_each_round_is_a_minute(self):
        fight, rin = alone(f"{PLAIN} hp 10")
        ghoul = fight.do(Rest(59)).npc("Ghoul", 3)
        assert fight.begin().do(Pass(rin)).do(Pass(ghoul))[rin].hp == 11

    def test_the_dead_neither_heal_nor_worsen(self):
        fight, rin = alone(PLAIN)
        sae = fight.pc("Sae", 5, f"{HUMAN} care=neglected")
        fight.do(Damage(rin, 22)).do(Rest(7 * DAY))
        assert (fight[rin].hp, fight[sae].hp, fight[sae].life) == (-2, 0, Life.TRUE_DEATH)

    def test_a_half_monster_heals_as_a_monster_even_in_human_form(self):
        fight, rin = alone(f"{PLAIN} form=human hp 10")
        assert fight.refusal(Treat(rin, "neglected")) == "needs-no-care"
        assert fight.do(Rest(120))[rin].hp == 12
