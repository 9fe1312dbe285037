"""Acting with a weapon stuck in one, and the five ways of getting it out."""

import pytest

from rules.engine.table import End
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Dodge, Parry, Waive
from rules.runequest.events import AidContinues, AttackLost, Flinched, TaskLost, Wounded
from rules.runequest.rounds.declarations import Move, TakeHold
from rules.runequest.rounds.deeds import Cast, EaseOut, FirstAid, Wrench
from tests.runequest.arena import (
    ABDOMEN,
    ARI,
    BYSTANDER,
    CHEST,
    FAILURE,
    FOE,
    FUMBLE,
    HEAD,
    LEFT_ARM,
    LEFT_LEG,
    RIGHT_ARM,
    SPECIAL,
    STURDY,
    SUCCESS,
    Arena,
)


def speared(location=LEFT_LEG, ari="", foe="", jerk=(FAILURE,)):
    """A 1D8+1 spear has done 9, and stayed in. Ari has FP to spare, and CON×5 is 60."""
    arena = Arena(f"siz 29 {ari}", f"short-spear 70 {foe}").set("fp-adjustment", 99)
    for part in arena.ari.parts.values():
        part.hit_points = 50
    arena.ari.total_hit_points = 100
    return arena.blow(SPECIAL, 8, 1, location, *jerk).end_round()


def spear(arena):
    return arena.foe.weapon("short-spear")


def is_stuck(arena):
    return "impaled" in arena.ari.conditions


def test_a_special_that_does_no_harm_does_not_stick():
    assert not is_stuck(Arena("armour 9", "short-spear 70").blow(SPECIAL, 6, 1, CHEST))


def test_twice_a_locations_points_sticks_on_any_hit():
    assert is_stuck(Arena(foe="short-spear 70").blow(SUCCESS, 7, LEFT_LEG, 1, FAILURE))


@pytest.mark.parametrize(
    "dice", [(SPECIAL, 1, 1, HEAD), (SUCCESS, 1, HEAD)], ids=["a special", "four times the points"]
)
def test_a_thrust_that_kills_outright_sticks_and_has_to_be_pulled_out(dice):
    arena = Arena(foe="short-spear 70 short-spear.damage 1D2+15").blow(*dice, 29)
    assert (arena.ari.dead, spear(arena).place, arena.chances("jerk")) == (True, "stuck", [28])
    arena.end_round().round(Wrench(FOE, ARI, "head"), dice=[50])
    assert (spear(arena).place, arena.told(Wounded)) == ("hand", [])


def test_a_special_sticks_in_one_who_dies_of_its_shock():
    arena = Arena(foe="short-spear 70").hurt(12).blow(SPECIAL, 1, 1, CHEST, 61, FAILURE)
    assert (arena.ari.dead, spear(arena).place) == (True, "stuck")


def test_an_arrow_sticks_with_no_free_try_and_leaves_the_bow():
    arena = Arena(STURDY, "crossbow 70").blow(SPECIAL, 1, 1, 1, 1, CHEST)
    assert (is_stuck(arena), arena.foe.weapon("crossbow").place) == (True, "hand")


def test_a_fumbled_free_try_wears_the_weapon_and_a_stuck_one_is_useless():
    arena = speared(foe="short-spear.parry 50", jerk=(99, 4))
    assert spear(arena).ap == 6
    assert arena.refusal(Attack(FOE, ARI, weapon="short-spear")) == "weapon-stuck"
    assert arena.round(Attack(ARI, FOE)).refusal(Parry(FOE, "short-spear")) == "weapon-stuck"


@pytest.mark.parametrize(
    ("location", "hurts"),
    [(RIGHT_ARM, True), (CHEST, True), (LEFT_ARM, False), (LEFT_LEG, False), (HEAD, False)],
)
def test_an_attack_that_uses_the_location_does_half_the_weapons_damage(location, hurts):
    arena = speared(location).round(Attack(ARI, FOE), dice=[60, 4] * hurts)
    assert (arena.ari.hp, arena.waiting) == (91 - 3 * hurts, [FOE])


def test_the_head_counts_when_the_gm_says_and_a_failed_roll_loses_the_action_unhurt():
    arena = speared(HEAD).set("head.stuck-hinders", "on").round(Attack(ARI, FOE), dice=[61])
    assert (arena.ari.hp, arena.one(Flinched).fighter, arena.waiting) == (91, ARI, [BYSTANDER])


@pytest.mark.parametrize("location", [LEFT_LEG, ABDOMEN])
def test_the_lower_body_is_used_by_dodging_and_by_moving(location):
    arena = speared(location, foe="kick 50").threaten(weapon="kick").do(Dodge(ARI), 61, FAILURE)
    assert arena.purposes == ["pain", "attack"]
    assert speared(location).round(Move(ARI, "walk"), dice=[60, 1]).ari.hp == 90
    assert speared(location).round(Move(ARI, "walk"), dice=[61]).ari.turn.movement is None


def test_the_chest_is_used_by_first_aid_but_not_by_a_spell():
    assert (
        speared(CHEST).round(FirstAid(ARI, ARI, "chest")).end_round(61, 1).told(AidContinues) == []
    )
    assert speared(CHEST).round(Cast(ARI, "Heal")).purposes == []


def test_tearing_is_not_a_blow_and_passes_armour():
    arena = Arena("armour 5", "short-spear 70").blow(SPECIAL, 1, 8, CHEST, FAILURE).end_round()
    arena.round(Attack(ARI, FOE), dice=[60, 8])
    assert (arena.one(Wounded).amount, arena.ari.parts["chest"].bleeding) == (5, None)


@pytest.mark.parametrize(
    ("foe", "grip", "chance"),
    [("heater 50", [], 65), ("", [], 85), ("", [TakeHold(ARI, "hold")], 20)],
)
def test_the_attacker_wrenches_with_str_against_the_wound(foe, grip, chance):
    wrench = Wrench(FOE, ARI, "left-leg")
    assert is_stuck(speared(foe=foe).round(wrench, *grip, dice=[chance + 1]))
    arena = speared(foe=foe).round(wrench, *grip, dice=[chance, 4])
    assert (spear(arena).place, arena.ari.hp, arena.foe.actions_left) == ("hand", 88, 1)


def test_an_attack_follows_a_wrench_in_the_same_round_and_is_lost_if_that_fails():
    declared = Wrench(FOE, ARI, "left-leg"), Attack(FOE, ARI, weapon="short-spear")
    freed = speared().round(*declared, answers=[Waive(ARI)], dice=[85, 4, FAILURE])
    assert freed.chances("attack") == [70]
    assert speared().round(*declared, dice=[86]).one(AttackLost).reason == "weapon-gone"


@pytest.mark.parametrize(
    ("roughly", "dice", "hp"), [(False, [95], 89), (True, [95, 8], 86), (False, [96], 91)]
)
def test_the_attacker_eases_it_out_in_a_whole_round(roughly, dice, hp):
    arena = speared().round(EaseOut(FOE, ARI, "left-leg", roughly)).end_round(*dice)
    assert (arena.ari.hp, is_stuck(arena)) == (hp, hp == 91)


@pytest.mark.parametrize(
    ("grip", "chances"),
    [(None, [70]), ("hold", [10]), ("interfere", [55, 70]), ("hold-and-interfere", [55, 10])],
)
def test_the_victim_wrenches_after_a_roll_against_the_pain(grip, chances):
    declared = [Wrench(ARI, ARI, "left-leg"), *[TakeHold(FOE, grip)] * bool(grip)]
    assert is_stuck(speared().round(*declared, dice=[61]))
    arena = speared().round(*declared, dice=[60, *chances, 4])
    assert (arena.chances("resistance"), arena.ari.hp, spear(arena).place) == (
        chances,
        88,
        "ground",
    )


def test_the_victim_eases_it_out_for_the_least_damage():
    arena = speared(CHEST).round(EaseOut(ARI, ARI, "chest")).end_round(60, 95, 1)
    assert (is_stuck(arena), arena.ari.hp) == (False, 89)


@pytest.mark.parametrize(("puller", "holder"), [(ARI, FOE), (FOE, ARI)])
def test_a_gripped_weapon_cannot_be_eased_out(puller, holder):
    ease, grip = EaseOut(puller, ARI, "left-leg"), TakeHold(holder, "hold")
    assert speared().do(grip).refusal(ease) == "weapon-gripped"
    assert speared().round(ease, grip).end_round(1).one(TaskLost).chore == "ease-out"


def test_a_friend_pulls_against_the_attackers_grip_and_not_the_victims():
    arena = speared()
    friend = arena.add("Friend", "str 10", pc=True)
    arena.round(
        Wrench(friend, ARI, "left-leg"),
        TakeHold(ARI, "hold"),
        TakeHold(FOE, "hold"),
        dice=[FAILURE],
    )
    assert arena.chances("resistance") == [50 + 5 * (14 - 9 - 12)]


def test_any_fumbled_pull_wears_the_weapon():
    assert spear(speared().round(Wrench(FOE, ARI, "left-leg"), dice=[FUMBLE, 6])).ap == 4


def test_a_weapon_stays_in_when_its_owner_leaves_and_comes_out_of_a_severed_limb_harmlessly():
    arena = speared().do(End()).set("left-leg.severed", "on")
    before = arena.ari.hp
    assert is_stuck(arena)
    arena.add("Friend", pc=True)
    arena.do(EaseOut("#4", ARI, "left-leg"), 95)
    assert (is_stuck(arena), arena.ari.hp) == (False, before)
