"""Bleeding, fatigue, system shock, heroic and death."""

import pytest

from rules.engine.gm_commands import MINUTES_A_DAY, Heal, Rest
from rules.engine.gm_requests import GoOn
from rules.engine.table import Configure, End
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Waive
from rules.runequest.events import Bled, Died, Wounded
from rules.runequest.rounds.bookkeeping import Bleed, Shock
from rules.runequest.rounds.declarations import DropLoad, EndHeroic, Move, TakeUpLoad
from rules.runequest.rounds.deeds import Cast
from tests.runequest.arena import (
    ABDOMEN,
    ARI,
    CHEST,
    CRITICAL,
    FAILURE,
    FOE,
    FUMBLE,
    SUCCESS,
    Arena,
)


@pytest.mark.parametrize(
    ("roll", "stops", "hp", "fp"),
    [(3, True, 0, 1), (4, True, 0, 0), (13, True, 0, 0), (14, False, 0, -1), (65, False, 0, -1), (66, False, -2, -1), (99, False, -2, -5)],
)  # fmt: skip
def test_a_bleeding_roll_at_65_costs_a_tenth_of_maximum_hit_points(roll, stops, hp, fp):
    arena = Arena("con 13").hurt(4).set("chest.bleeding", 5).set("tiredness", 4)
    bled = arena.idle(roll, 1).one(Bled)
    assert (arena.ari.parts["chest"].bleeding is None, bled.hp, bled.fp) == (stops, 9 + hp, 10 + fp)


def test_1_hit_point_is_conscious_and_0_is_out_with_no_roll_until_the_rounds_end():
    arena = Arena().hurt(11)
    assert arena.ari.can_act
    assert arena.hurt(1).ari.conditions == ["unconscious", "prone"]
    assert arena.do(Heal(ARI, 1)).ari.conditions == ["prone"]


@pytest.mark.parametrize(
    ("roll", "state"), [(3, "heroic"), (4, "unconscious"), (60, "unconscious"), (61, "dead")]
)
def test_system_shock_at_0(roll, state):
    assert Arena().hurt(12).idle(roll).ari.conditions[0] == state


def test_many_causes_are_one_shock_roll_and_a_mortal_wound_bars_heroic():
    arena = Arena().hurt(12).wear_down("head", 16).set("head.shock", "on").set("chest.shock", "on")
    assert arena.idle(CRITICAL).ari.conditions[0] == "unconscious"


def test_shock_from_a_limb_is_never_heroic_and_lasts_until_it_is_treated():
    arena = Arena().set("left-arm.shock", "on").idle(CRITICAL)
    assert arena.ari.unconscious
    assert arena.idle(SUCCESS).do(Heal(ARI, 1, "left-arm")).ari.can_act
    assert arena.idle().purposes == []


def test_a_further_blow_at_0_brings_shock_only_if_it_gets_through():
    assert Arena("armour 5").hurt(12).blow(SUCCESS, 4, CHEST).rolls("shock") == []
    assert Arena("armour 5").hurt(12).blow(SUCCESS, 5, CHEST, 61).one(Died).cause == "shock"


def test_one_attack_brings_one_shock_roll_however_many_wounds():
    arena = Arena().hurt(12).blow(30, 1, CHEST, ABDOMEN, SUCCESS, option="two-locations")
    assert (len(arena.told(Wounded)), len(arena.rolls("shock"))) == (2, 1)


def heroic(**settings):
    return Arena(**settings).hurt(12).idle(CRITICAL).set("posture", "standing")


def test_the_heroic_ignore_fatigue_and_pain_but_not_wounds():
    arena = heroic().set("tiredness", 200).hurt(4, "head", dice=[SUCCESS])
    assert (arena.purposes, arena.ari.heroic) == (["shock"], True)
    assert arena.preview(Attack(ARI, FOE))["chance"] == 35


def test_heroic_ends_by_choice_by_healing_or_by_a_failed_shock_in_mid_round():
    assert heroic().do(EndHeroic(ARI)).ari.unconscious
    assert heroic().do(Heal(ARI, 1)).ari.conditions == []
    assert heroic().hurt(1, "chest", dice=[61]).ari.dead


def test_a_player_is_asked_for_bleeding_and_then_for_shock():
    arena = Arena(own_rolls="on").hurt(11).set("chest.bleeding", 5).idle()
    assert (arena.waiting, arena.refusal(Shock(ARI))) == ([ARI], "no-roll-waiting")
    assert arena.do(Bleed(ARI), 61, 1).do(Shock(ARI), 61).ari.dead


def test_work_costs_1_fp_and_rest_gives_back_1d3_less_1_up_to_the_ceiling():
    arena = Arena().round(Move(ARI, "walk")).end_round()
    assert arena.fp() == 12
    assert [arena.idle(1).fp(), arena.idle(3).fp(), arena.idle().fp()] == [12, 13, 13]


def test_a_dropped_load_restores_fp_at_once():
    arena = Arena("load 9").set("tiredness", 2)
    assert [arena.fp(), arena.do(DropLoad(ARI)).fp(), arena.do(TakeUpLoad(ARI)).fp()] == [5, 11, 5]


def test_exertion_stops_at_minus_100_and_compels_rest():
    arena = Arena().set("tiredness", 112).round(Move(ARI, "walk")).end_round()
    assert (arena.fp(), arena.ari.can_act, arena.refusal(Attack(ARI, FOE))) == (
        -100,
        True,
        "must-rest",
    )
    assert ARI in arena.idle(2).waiting


def test_a_forced_loss_to_minus_100_knocks_out_until_fp_is_above_it():
    arena = Arena().set("tiredness", 112).hurt(1, "chest")
    assert arena.idle(1).ari.unconscious
    assert arena.idle(2).ari.can_act


@pytest.mark.parametrize(
    ("rule", "dice", "fp"), [("by-action", [], 13), ("by-action-and-spell", [1], 11)]
)
def test_by_the_action_one_is_free_and_a_spell_counts_if_the_gm_likes(rule, dice, fp):
    arena = Arena(fatigue_rule=rule)
    arena.round(
        Cast(ARI, "Heal"), Attack(ARI, FOE), answers=[GoOn(ARI), Waive(FOE)], dice=[FAILURE]
    )
    assert arena.end_round(*dice).fp() == fp


@pytest.mark.parametrize(
    ("roll", "acts", "fp", "out"), [(10, True, 11, False), (11, True, -1, False), (51, False, -1, False), (98, False, -1, True)]
)  # fmt: skip
def test_pushing_on_with_pow_10(roll, acts, fp, out):
    arena = Arena(push_on="on").set("tiredness", 14).round(Attack(ARI, FOE), dice=[roll])
    assert (arena.waiting == [FOE], arena.fp(), arena.ari.unconscious) == (acts, fp, out)


def test_nobody_pushes_on_at_0_fp_and_a_faint_lasts_a_round():
    assert Arena(push_on="on").set("tiredness", 13).round().purposes == []
    assert Arena(push_on="on").set("tiredness", 14).round(dice=[FUMBLE]).end_round(1).ari.can_act


def test_in_1998_con_0_is_a_coma_until_a_point_comes_back():
    arena = Arena(profile=1998).set("blood-loss", 11).set("chest.bleeding", 5).idle(FAILURE, 1)
    assert (arena.ari.current_constitution, arena.ari.conditions[:2]) == (
        0,
        ["unconscious", "coma"],
    )
    assert arena.do(End()).do(Rest(MINUTES_A_DAY), SUCCESS).ari.can_act


def test_in_1998_there_is_no_shock_and_healing_in_time_clears_the_clock():
    arena = Arena(profile=1998).round().hurt(12).hurt(1, "chest").end_round()
    assert arena.round().do(Heal(ARI, 2)).end_round().ari.death_round is None
    assert arena.hurt(1).ari.death_round == 4


def test_the_profile_is_fixed_by_the_first_round():
    assert Arena().begin().refusal(Configure("profile", "1998")) == "profile-fixed"
