"""First Aid, magic, nights and weeks."""

import pytest

from rules.engine.rulings import MINUTES_A_DAY, Affect, Heal, Rest
from rules.engine.table import Begin, End
from rules.runequest.deeds import FirstAid, Staunch
from rules.runequest.events import AidContinues, Healed, Recovered
from tests.runequest.arena import (
    ARI,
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
    arena = Arena(STURDY).hurt(10, "chest").set("chest.bleeding", 5).set("chest.shock", "on")
    chest = arena.do(FirstAid(FOE, ARI, "chest"), *dice).ari.parts["chest"]
    assert (chest.damage, arena.ari.hp) == (damage, 100 - damage)
    assert (chest.bleeding is None, not chest.shock) == (treated, treated)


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
