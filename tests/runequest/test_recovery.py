"""First Aid, magic, nights and weeks."""

import pytest

from rules.engine.gm_commands import MINUTES_A_DAY, Affect, Heal, Rest
from rules.engine.table import Begin, Configure, End
from rules.runequest.events import AidContinues, Died, Healed, Recovered, TaskLost
from rules.runequest.rounds.deeds import EaseOut, FirstAid, Staunch, Wrench
from tests.runequest.arena import (
    ARI,
    BYSTANDER,
    CRITICAL,
    FAILURE,
    FOE,
    FUMBLE,
    SPECIAL,
    STURDY,
    SUCCESS,
    Arena,
)

WEEK = Rest(7 * MINUTES_A_DAY)


@pytest.mark.parametrize(
    ("dice", "damage", "treated"),
    [((SUCCESS, 2), 8, True), ((SPECIAL, 2, 3), 5, True), ((CRITICAL, 3), 4, True), ((FAILURE,), 10, False), ((FUMBLE, 2), 12, False)],
)  # fmt: skip
def test_first_aid_by_level(dice, damage, treated):
    arena = Arena(STURDY).hurt(10, "chest").set("chest.shock", "on")
    shock_before, shock_after = [SUCCESS] * 4, [] if treated else [SUCCESS]
    arena.do(FirstAid(FOE, ARI, "chest"), *shock_before, *dice, *shock_after)
    chest = arena.ari.parts["chest"]
    assert (chest.damage, arena.ari.hp) == (damage, 100 - damage)
    assert chest.shock != treated


def test_first_aid_stops_the_bleeding_only_after_four_rounds_of_it():
    arena, bleeds_a_little = Arena().hurt(2, "chest").set("chest.bleeding", 5), (SUCCESS, 1)
    arena.do(FirstAid(FOE, ARI, "chest"), *bleeds_a_little * 4, SUCCESS, 1, 1)
    assert (arena.ari.tiredness, arena.ari.parts["chest"].bleeding) == (4, None)


def test_first_aid_is_once_a_wound_largest_first_and_heals_only_that_wound():
    arena, aid = Arena().hurt(1, "chest").hurt(2, "chest"), FirstAid(FOE, ARI, "chest")
    assert arena.do(aid, CRITICAL, 3).one(Healed).amount == 2
    assert arena.do(aid, FAILURE).refusal(aid) == "not-on-offer"


def test_in_1998_only_a_success_uses_a_location_up_until_it_is_whole():
    arena, aid = Arena(profile=1998).hurt(1, "chest").hurt(3, "chest"), FirstAid(FOE, ARI, "chest")
    arena.set("chest.bleeding", 5).do(Staunch(FOE, ARI, "chest"), SUCCESS).do(aid, FAILURE)
    assert arena.do(aid, SUCCESS, 3).hurt(1, "chest").refusal(aid) == "not-on-offer"
    assert arena.do(Heal(ARI, 2)).hurt(2, "chest").do(aid, SUCCESS, 1).one(Healed).amount == 1


def test_in_a_fight_first_aid_takes_five_rounds_unbroken():
    arena, aid = Arena().hurt(2, "chest"), FirstAid(FOE, ARI, "chest")

    def work(*dice):
        return arena.round(aid).end_round(*dice)

    work()
    arena.idle(1)
    assert [work().one(AidContinues).rounds_done for _ in range(4)] == [1, 2, 3, 4]
    assert work(SUCCESS, 2).ari.hp == 12


def test_staunching_takes_the_round_comes_before_bleeding_and_may_be_tried_again():
    arena, staunch = Arena().set("chest.bleeding", 5), Staunch(FOE, ARI, "chest")
    assert arena.begin().do(staunch).foe.actions_left == 0
    assert arena.round().end_round(FUMBLE, SUCCESS, 1).ari.hp == 12
    assert arena.round(staunch).end_round(SUCCESS, 1).rolls("bleeding") == []


def after_the_last_foe_falls(arena):
    """Ari falls to 0 HP and the foe dies in round 1, whose end is still to be played."""
    arena.set("side", "party", BYSTANDER).round().hurt(2, "chest").hurt(10)
    return arena.set("dead", "on", FOE)


BY_A_FRIEND = FirstAid(BYSTANDER, ARI, "chest")


@pytest.mark.parametrize("ended", [False, True])
def test_the_death_clock_runs_out_before_first_aid_is_done(ended):
    arena = after_the_last_foe_falls(Arena(profile=1998)).end_round()
    if ended:
        arena.do(End())
    arena.do(BY_A_FRIEND)
    assert (arena.one(Died).cause, arena.one(TaskLost).chore) == ("wounds", "first-aid")
    assert arena.one(AidContinues).rounds_done == 1


def test_shock_is_rolled_unasked_in_each_round_before_first_aid_wakes_the_patient():
    arena = after_the_last_foe_falls(Arena()).end_round(SUCCESS).do(Configure("own-rolls", "on"))
    arena.do(BY_A_FRIEND, *[60] * 4, SUCCESS, 2)
    assert arena.purposes == [*["shock"] * 4, "first-aid", "aid-points"]
    assert (arena.ari.hp, arena.ari.can_act, arena.encounter.is_at_leisure) == (2, True, True)


def test_a_failed_shock_roll_ends_the_first_aid():
    arena = after_the_last_foe_falls(Arena()).end_round(SUCCESS).do(BY_A_FRIEND, 60, 61)
    assert (arena.one(Died).cause, arena.rolls("first-aid")) == ("shock", [])


def test_first_aid_begun_in_the_fight_needs_only_the_rounds_that_are_left():
    arena, aid = Arena().hurt(2, "chest"), FirstAid(ARI, ARI, "chest")
    arena.set("side", "party", BYSTANDER).round(aid).end_round()
    arena.round(aid).set("dead", "on", FOE).end_round().set("tiredness", 0, BYSTANDER)
    assert arena.do(aid, SUCCESS, 2).ari.tiredness == 5


def test_everyone_bleeds_and_every_effect_runs_while_first_aid_is_given():
    arena = Arena().hurt(2, "chest").set("head.bleeding", 5, BYSTANDER)
    arena.do(Affect(ARI, "Ward", rounds=7)).do(Affect(ARI, "Glow", rounds=6, until="start"))
    fails, breath = 61, 1
    arena.do(FirstAid(FOE, ARI, "chest"), *[fails, breath] * 4, SUCCESS, 2, fails, breath)
    assert (arena[BYSTANDER].hp, arena.foe.tiredness) == (12 - 5 * 2, 5)
    assert [effect.rounds for effect in arena.ari.effects] == [2, 1]


def test_a_carer_who_bleeds_out_leaves_the_work_undone():
    arena = Arena(profile=1998).hurt(2, "chest").hurt(10, fighter=FOE).set("head.bleeding", 5, FOE)
    assert arena.do(FirstAid(FOE, ARI, "chest"), 61).one(TaskLost).fighter == FOE


def test_a_death_clock_that_starts_during_first_aid_runs_out_a_round_later():
    arena = Arena(profile=1998).hurt(2, "chest").hurt(8).set("chest.bleeding", 5)
    arena.do(FirstAid(FOE, ARI, "chest"), 61, 1, SPECIAL, 1)
    assert ([told.rounds_done for told in arena.told(AidContinues)], arena.ari.dead) == (
        [1, 2],
        True,
    )


def test_each_try_at_stopping_bleeding_takes_a_round_outside_a_fight_too():
    arena, staunch = Arena().set("chest.bleeding", 5), Staunch(FOE, ARI, "chest")
    assert arena.do(staunch, FAILURE, 61, 1).ari.hp == 10
    assert arena.do(staunch, SUCCESS, 1).rolls("bleeding") == []


@pytest.mark.parametrize("pull", [Wrench, EaseOut])
def test_so_does_each_try_at_pulling_a_weapon_out(pull):
    arena = Arena().hurt(8, "left-leg", "impaling", dice=[1])
    arena.do(pull(FOE, ARI, "left-leg"), 97, CRITICAL, SUCCESS)
    assert arena.purposes[1:] == ["bleeding", "shock"]


def test_general_damage_takes_first_aid_once_and_within_a_day():
    aid = FirstAid(FOE, ARI, "general")
    arena = Arena().hurt(5).do(Rest(MINUTES_A_DAY - 1)).do(aid, SUCCESS, 3)
    assert (arena.ari.hp, arena.refusal(aid)) == (10, "not-on-offer")
    assert Arena().hurt(5).do(Rest(MINUTES_A_DAY)).refusal(aid) == "not-on-offer"


@pytest.mark.parametrize(
    ("roll", "change"), [(CRITICAL, 5), (SPECIAL, 3), (SUCCESS, 2), (FAILURE, 0), (FUMBLE, -3)]
)
def test_the_table_for_general_damage_at_21_hit_points(roll, change):
    assert Arena("siz 30").hurt(10).do(WEEK, roll).ari.hp == 11 + change
    by_aid = Arena("siz 30", aid_by_table="on").hurt(10)
    assert by_aid.do(FirstAid(FOE, ARI, "general"), roll).ari.hp == 11 + change


@pytest.mark.parametrize(("roll", "regained"), [(2, 5), (7, 4), (36, 2), (37, 0)])
def test_a_weeks_healing_of_a_moderate_chest_wound(roll, regained):
    assert Arena().hurt(9, "chest").do(WEEK, roll).ari.hp == 3 + regained


def test_a_fumbled_week_ends_natural_healing_there():
    arena = Arena().hurt(2, "chest").do(WEEK, FUMBLE).do(WEEK)
    assert (arena.ari.hp, arena.told(Recovered)[0].will_not_heal) == (10, ["chest"])


@pytest.mark.parametrize(
    ("activity", "chances"),
    [("full-rest", [12, 60, 60]), ("light-activity", [7, 55, 55]), ("desk-work", [0, 45, 45]), ("outdoors", [0, 30, 30])],
)  # fmt: skip
def test_activity_lowers_both_tables_which_go_in_table_order(activity, chances):
    arena = Arena().hurt(1).hurt(1, "head").wear_down("left-leg", 16)
    assert arena.do(Rest(WEEK.minutes, activity), *[FAILURE] * 3).chances("week") == chances


def test_short_rests_add_up_to_a_week():
    arena = Arena().hurt(1, "chest").do(Rest(6 * MINUTES_A_DAY)).do(Rest(MINUTES_A_DAY // 2))
    assert arena.do(Rest(MINUTES_A_DAY // 2), SUCCESS).ari.hp == 12


def skirmish(arena):
    return arena.do(Begin()).do(End())


def test_weeks_of_rest_add_up_across_fights():
    arena, six_days = Arena().hurt(4, "chest"), Rest(6 * MINUTES_A_DAY)
    assert skirmish(arena.do(six_days)).do(six_days, SUCCESS).ari.hp == 8 + 2
    assert skirmish(arena).do(six_days, SUCCESS).ari.hp == 8 + 2 + 2


@pytest.mark.parametrize("location", ["chest", None])
def test_rest_before_the_first_wound_does_not_shorten_its_week(location):
    arena = Arena().hurt(1).do(Rest(6 * MINUTES_A_DAY)).do(Heal(ARI, 1)).hurt(1, location)
    assert arena.do(Rest(WEEK.minutes - 1)).do(Rest(1), SUCCESS).ari.hp == 12


def test_a_table_that_kept_only_the_partys_rest_goes_on_from_it():
    arena = Arena().wear_down("chest", 1)
    arena.encounter.minutes_rested = 13 * MINUTES_A_DAY
    assert arena.do(Rest(MINUTES_A_DAY), FAILURE).chances("week") == [60]


def test_a_day_for_first_aid_on_general_damage_starts_afresh_after_a_fight():
    arena = skirmish(Arena().do(Rest(23 * 60)).hurt(2)).do(Rest(60))
    assert arena.do(FirstAid(ARI, ARI, "general"), SUCCESS, 2).ari.hp == 12


@pytest.mark.parametrize("location", ["chest", None])
def test_magic_lets_a_location_heal_again_after_a_fumbled_week(location):
    arena = Arena().hurt(4, "chest").do(WEEK, FUMBLE).do(Heal(ARI, 1, location))
    assert arena.do(WEEK, SUCCESS).ari.hp == 8 + 1 + 2


@pytest.mark.parametrize(
    ("hours", "nights"),
    [([7], [0]), ([8], [1]), ([24], [1]), ([31], [1]), ([32], [2]), ([8, 8], [1, 1]), ([4, 4, 4], [0, 1, 0])],
)  # fmt: skip
def test_eight_hours_are_a_night_for_lost_blood(hours, nights):
    arena = Arena(profile=1998).set("blood-loss", 5)
    for length, rolls in zip(hours, nights, strict=True):
        arena.do(Rest(60 * length), *[SUCCESS] * rolls)
    assert arena.ari.blood_loss == 5 - sum(nights)


def test_a_fight_breaks_the_night():
    arena = skirmish(Arena(profile=1998).set("blood-loss", 5).do(Rest(4 * 60)))
    assert arena.do(Rest(4 * 60)).rolls("night") == []


def test_a_spell_outlasts_the_fight_and_a_fumble_does_not():
    arena = Arena().blow(FUMBLE, 56, *[10] * 5).set("side", "party", FOE)
    assert arena.foe.has_effect("twisted-ankle")
    arena.do(Affect(FOE, "Shield", rounds=75)).do(End())
    assert [(effect.name, effect.rounds) for effect in arena.foe.effects] == [("Shield", 75)]


def test_a_minutes_rest_is_five_rounds_of_breath_and_of_spells():
    arena = (
        Arena()
        .set("tiredness", 8)
        .do(Affect(ARI, "Ward", rounds=5))
        .do(Affect(ARI, "Shield", rounds=6))
    )
    arena.do(Rest(1))
    assert (arena.fp(), [(each.name, each.rounds) for each in arena.ari.effects]) == (
        10,
        [("Shield", 1)],
    )


def test_healing_gives_back_no_more_than_was_lost_there_and_no_limb():
    arena = Arena().hurt(2).hurt(11, "left-arm", "slashing", dice=[1]).do(Heal(ARI, 99, "left-arm"))
    arm = arena.ari.parts["left-arm"]
    assert (arena.ari.hp, arm.damage, arm.bleeding, arm.shock, arm.is_useless) == (
        10,
        0,
        None,
        False,
        True,
    )
    assert not arena.set("left-arm.severed", "off").ari.parts["left-arm"].is_useless


def test_magic_heals_the_oldest_wound_first():
    arena = Arena().hurt(1, "chest").hurt(3, "chest").do(Heal(ARI, 2, "chest"))
    assert [each.size for each in arena.ari.parts["chest"].wounds] == [2]


@pytest.mark.parametrize(
    ("roll", "loss"), [(CRITICAL, 0), (SPECIAL, 0), (SUCCESS, 1), (FAILURE, 2), (FUMBLE, 3)]
)
def test_a_night_restores_blood_up_to_the_original_con(roll, loss):
    assert (
        Arena(profile=1998).set("blood-loss", 2).do(Rest(MINUTES_A_DAY), roll).ari.blood_loss
        == loss
    )


@pytest.mark.parametrize(
    ("activity", "chance"), [("full-rest", 60), ("outdoors", 36), ("no-rest", 12)]
)
def test_the_nights_roll_uses_the_original_con(activity, chance):
    arena = Arena(profile=1998).set("blood-loss", 5).do(Rest(MINUTES_A_DAY, activity), FAILURE)
    assert arena.chances("night") == [chance]


@pytest.mark.parametrize(
    ("profile", "trouble", "dead"), [(1996, "dying", False), (1998, "doomed", True)]
)
def test_rest_warns_of_what_it_will_skip(profile, trouble, dead):
    arena = Arena(profile=profile).hurt(12).set("chest.bleeding", 1)
    assert [each.trouble for each in arena.encounter.rest_warnings()] == [
        trouble,
        "bleeding",
        "aid",
    ]
    ari = arena.do(Rest(MINUTES_A_DAY)).ari
    assert (ari.dead, ari.parts["chest"].bleeding) == (dead, None)


def test_the_end_of_a_fight_keeps_wounds_and_wear_and_clears_fumbles():
    arena = Arena().hurt(2, "chest").set("broadsword.ap", 4).set("broadsword.place", "ground")
    ari = arena.set("lost-attacks", 2).set("posture", "prone").do(End()).ari
    sword = ari.weapon("broadsword")
    assert (ari.hp, sword.ap, sword.place, ari.lost_attacks, ari.posture) == (
        10,
        4,
        "hand",
        0,
        "standing",
    )
