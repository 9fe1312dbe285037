"""Worked examples: the first five are the house rules' own."""

import pytest

from rules.engine.gm_commands import MINUTES_A_DAY, Heal, Rest
from rules.engine.table import End
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Dodge, Parry, Waive
from rules.runequest.attack.knockback import knockback_metres
from rules.runequest.body.falls import Fall
from rules.runequest.chances import stamina
from rules.runequest.equipment.weapons import Kind
from rules.runequest.events import (
    Absorbed,
    ArmourHeld,
    Attacked,
    Declared,
    Healed,
    KnockedBack,
    Wounded,
)
from rules.runequest.levels import level_of
from rules.runequest.rounds.declarations import Move
from rules.runequest.rounds.deeds import FirstAid
from tests.runequest.arena import (
    ABDOMEN,
    ARI,
    CHEST,
    CRITICAL,
    FAILURE,
    FOE,
    HEAD,
    LEFT_ARM,
    SPECIAL,
    STURDY,
    SUCCESS,
    Arena,
)


def test_taking_it_on_the_weapon_destroys_the_sword_and_leaves_a_point_for_the_armour():
    arena = Arena(f"{STURDY} armour 1", "broadsword.damage 21")
    arena.blow(SUCCESS, SPECIAL, CHEST, defence=Parry(ARI, on_weapon=True))
    assert arena.ari.weapon("broadsword").is_broken
    assert arena.one(ArmourHeld).damage == 1


def test_forcing_it_onto_the_weapon_destroys_the_sword_and_five_reach_the_body():
    arena = Arena(STURDY, "broadsword.damage 25")
    arena.blow(30, SUCCESS, CHEST, defence=Parry(ARI), option="force-on-weapon")
    assert arena.ari.weapon("broadsword").is_broken
    assert arena.one(Wounded).amount == 5


def test_a_critical_on_two_locations_ignores_only_the_first_armour():
    arena = Arena(f"{STURDY} armour 2").blow(CRITICAL, LEFT_ARM, ABDOMEN, option="two-locations")
    assert [(each.location, each.amount) for each in arena.told(Wounded)] == [
        ("left-arm", 5),
        ("abdomen", 2),
    ]


@pytest.mark.parametrize(
    ("steps", "chance", "critical", "special"), [(0, 160, 8, 32), (6, 100, 11, 20), (8, 80, 12, 16)]
)
def test_aiming_for_a_critical_from_160(steps, chance, critical, special):
    aim = {"option": "aim-critical", "steps": steps} if steps else {}
    levels = {
        critical: "critical",
        critical + 1: "special",
        special: "special",
        special + 1: "success",
    }
    for roll, level in levels.items():
        arena = Arena(STURDY, "broadsword 160 broadsword.damage 1").blow(roll, CHEST, **aim)
        assert (arena.one(Attacked).chance, arena.one(Attacked).level) == (chance, level)


def test_aiming_away_90_of_160_is_refused():
    arena = Arena("broadsword 160").begin()
    assert arena.refusal(Attack(ARI, FOE, "aim-critical", steps=9)) == "aim-too-fine"


def test_siz_18_and_str_3_become_14_and_7():
    arena = Arena("siz 18 str 3", size_rules="on")
    assert (arena.ari.size, arena.ari.strength) == (14, 7)


@pytest.mark.parametrize(("die", "change"), [(1, -2), (2, -1), (3, 0)])
def test_two_actions_cost_1d3_less_3_when_fatigue_goes_by_the_action(die, change):
    arena = Arena(foe="broadsword.srm 3", fatigue_rule="by-action")
    arena.round(
        Attack(ARI, FOE), Attack(FOE, ARI), answers=[Waive(FOE), Dodge(ARI)], dice=[FAILURE] * 3
    )
    assert arena.end_round(die).fp() == 13 + change


@pytest.mark.parametrize(
    ("chance", "critical", "special", "fumble"),
    [
        (0, 1, 1, 96), (7, 1, 1, 96), (8, 1, 2, 96), (11, 1, 2, 97), (29, 1, 6, 97), (30, 2, 6, 97),
        (70, 4, 14, 99), (71, 4, 14, 100), (110, 6, 22, 100), (160, 8, 32, 100),
    ],
)  # fmt: skip
def test_the_levels_of_a_roll(chance, critical, special, fumble):
    success = min(95, max(5, chance))
    expected = ["critical"] * critical + ["special"] * (special - critical)
    expected += ["success"] * (success - special) + ["failure"] * (fumble - 1 - success)
    expected += ["fumble"] * (101 - fumble)
    assert [level_of(roll, chance) for roll in range(1, 101)] == expected


def test_a_chance_is_added_up_then_multiplied_and_rounded_once():
    arena = Arena("broadsword 75").wear_down("head", 4).set("tiredness", 10).begin()
    arena.do(Move(ARI, "walk"))
    assert arena.fp() == -7
    assert arena.preview(Attack(ARI, FOE, modifier=10))["chance"] == 20


@pytest.mark.parametrize(
    ("total", "points"), [(13, (5, 6, 4)), (15, (5, 6, 4)), (16, (6, 8, 5)), (22, (8, 10, 6))]
)
def test_hit_points_by_location(total, points):
    parts = Arena(f"con {total} siz {total}").ari.parts
    assert tuple(parts[each].hit_points for each in ("left-leg", "chest", "left-arm")) == points


@pytest.mark.parametrize(("table", "enc"), [(2, 11), (1, 16)])
def test_a_load_in_enc(table, enc):
    assert Arena("load 15.5", enc_table=table).fp() == 13 - enc


@pytest.mark.parametrize(
    ("profile", "totals"),
    [(1996, [10, 9, 7, 6, 6, 6, 6, 6]), (1998, [12, 12, 10, 9, 7, 6, 6, 6])],
)
def test_small_blows_wear_an_arm_down_with_no_shock_or_maiming(profile, totals):
    arena, seen = Arena(profile=profile), []
    for amount in (2, 1, 2, 1, 2, 2, 1, 1):
        arm = arena.hurt(amount, "left-arm", "slashing").ari.parts["left-arm"]
        seen.append((arm.damage, arena.fp(), arena.ari.hp, arm.bleeding))
    damages, fatigue = [2, 3, 5, 6, 8, 10, 11, 12], [12, 3, 3, -17, -17, -17, -17, -87]
    assert seen == list(zip(damages, fatigue, totals, [None] * 3 + [5] * 5, strict=True))
    assert not arm.shock


def severing_blow():
    """Ari attacks first, and misses."""
    return Arena(foe="str 13").round(
        Attack(ARI, FOE),
        Attack(FOE, ARI),
        answers=[Waive(FOE), Waive(ARI)],
        dice=[FAILURE, 14, 2, 17, 5, 12],
    )


def test_a_special_slash_severs_an_arm_and_overflows_into_the_chest():
    arena = severing_blow()
    ari, (arm, chest) = arena.ari, arena.told(Wounded)
    assert (arm.location, arm.amount, arm.hp_after) == ("left-arm", 11, 6)
    assert (chest.location, chest.amount, chest.grade, chest.hp_after) == (
        "chest",
        5,
        "moderate",
        1,
    )
    stump = ari.parts["left-arm"]
    assert (stump.severed, stump.bleeding, stump.shock) == (True, 1, True)
    assert (ari.strength, ari.posture, ari.parts["chest"].bleeding, arena.fp()) == (
        12,
        "prone",
        3,
        -28,
    )
    assert not arena.told(KnockedBack)


@pytest.mark.parametrize(("shock", "dead"), [(60, False), (61, True)])
def test_the_three_rounds_after_that_blow(shock, dead):
    arena = severing_blow().end_round(50, 2, 3)
    assert arena.chances("bleeding") == [36, 12]
    assert (arena.ari.hp, arena.fp(), arena.ari.heroic) == (-1, -30, True)

    arena.round(Attack(ARI, FOE), answers=[Waive(FOE)], dice=[FAILURE]).end_round(7, 61, 1)
    assert (arena.fp(), arena.ari.unconscious, arena.ari.dead) == (-31, True, False)

    arena.idle(3, shock, 1)
    assert (arena.fp(), arena.ari.dead) == (-29, dead)


@pytest.mark.parametrize(
    ("parry", "damage", "passes", "ap"),
    [
        (SUCCESS, 10, 0, 10), (SUCCESS, 11, 1, 9), (SPECIAL, 20, 10, 10), (SPECIAL, 21, 11, 9),
        (CRITICAL, 20, 0, 10), (CRITICAL, 30, 10, 10), (CRITICAL, 31, 11, 9),
    ],
)  # fmt: skip
def test_what_each_level_of_parry_stops(parry, damage, passes, ap):
    arena = Arena("con 171 siz 31", f"broadsword.damage {damage}")
    arena.blow(SUCCESS, parry, *[CHEST] * bool(passes), defence=Parry(ARI))
    assert (arena.one(Absorbed).passed, arena.ari.weapon("broadsword").ap) == (passes, ap)


@pytest.mark.parametrize(("jerk", "place"), [(28, "hand"), (29, "stuck")])
def test_a_special_spear_pierces_the_shield_and_then_the_armour(jerk, place):
    arena = Arena("armour 5 buckler 60", "short-spear 70")
    arena.blow(SPECIAL, SUCCESS, 5, 8, CHEST, jerk, defence=Parry(ARI, "buckler"))
    assert (arena.one(Absorbed).stopped, arena.ari.weapon("buckler").ap) == (0, 7)
    assert (arena.one(Wounded).armour, arena.one(Wounded).amount) == (4, 2)
    assert arena.foe.weapon("short-spear").place == place


def test_a_special_mace_halves_the_shield_and_the_armour_apart():
    arena = Arena("armour 5 buckler 60 buckler.full-ap 9", "str 13 heavy-mace 70")
    arena.blow(SPECIAL, SUCCESS, 9, 2, CHEST, defence=Parry(ARI, "buckler"))
    assert (arena.one(Absorbed).stopped, arena.ari.weapon("buckler").ap) == (5, 8)
    assert (arena.one(Wounded).armour, arena.one(Wounded).amount) == (3, 3)


@pytest.mark.parametrize(("damage", "metres"), [(12, [0, 0, 0]), (13, [1, 0, 0]), (17, [5, 2, 1])])
def test_knockback_by_kind_of_blow(damage, metres):
    kinds = (Kind.CRUSHING, Kind.SLASHING, Kind.IMPALING)
    assert [knockback_metres(damage, 12, kind) for kind in kinds] == metres


def test_failing_the_first_of_five_metres_is_a_fall_of_four():
    arena = Arena("armour 20", "broadsword.kind=crushing broadsword.damage 17")
    arena.blow(SUCCESS, CHEST, 61, (3, 6), (4, 6), HEAD)
    assert (arena.one(KnockedBack).metres, arena.one(KnockedBack).fall_metres) == (5, 4)
    assert (arena.ari.posture, arena.told(ArmourHeld)[-1].damage) == ("prone", 7)


@pytest.mark.parametrize(
    ("size", "sides", "damage"),
    [
        (5, [6], 4), (6, [4], 4), (8, [4], 4), (9, [], 5), (16, [], 5), (17, [4], 6), (24, [4], 6),
        (25, [6], 6), (31, [6], 6), (32, [6] * 2, 7), (33, [6] * 3, 8), (48, [6] * 3, 8), (49, [6] * 4, 9),
    ],
)  # fmt: skip
def test_a_fall_of_three_metres_by_siz(size, sides, damage):
    arena = Arena(f"siz {size} armour 20")
    arena.do(Fall(ARI, 3), (5, 6), *[(1, each) for each in sides], HEAD)
    assert arena.one(ArmourHeld).damage == damage


@pytest.mark.parametrize(("skill", "parts"), [(100, 2), (150, 3)])
def test_a_split_into_parts_of_exactly_50_is_refused(skill, parts):
    arena = Arena(f"broadsword {skill} dex 20 original-siz 16").begin()
    assert arena.refusal(Attack(ARI, FOE, split=parts)) == "split-too-fine"


@pytest.mark.parametrize(("skill", "ranks"), [(101, [4, 7]), (151, [4, 7, 10])])
def test_a_split_gives_blows_of_51_three_ranks_apart(skill, ranks):
    arena, parts = Arena(f"broadsword {skill} dex 20 original-siz 16"), len(ranks)
    arena.round(Attack(ARI, FOE, split=parts), answers=[Waive(FOE)] * parts, dice=[FAILURE] * parts)
    assert [each.rank for each in arena.told(Declared)] == ranks
    assert arena.chances("attack") == [51] * parts


def test_a_leg_heals_over_four_weeks():
    arena, seen = Arena().wear_down("left-leg", 8), []
    for roll in (12, 7, 37, 3):
        arena.do(Rest(7 * MINUTES_A_DAY), roll)
        seen.append((*arena.chances("week"), arena.ari.parts["left-leg"].damage))
    assert seen == [(12, 6), (36, 3), (60, 1), (60, 0)]


def test_blood_loss_and_a_night_outdoors_in_1998():
    arena = Arena(profile=1998).set("chest.bleeding", 5)
    arena.add("Carer", "first-aid 52", pc=True)
    arena.idle(61, 1)
    ari = arena.ari
    assert (ari.hp, ari.max_hp, stamina(ari).value) == (10, 12, 50)
    assert arena.fp() + ari.tiredness == 11
    arena.do(End()).do(Rest(MINUTES_A_DAY, "outdoors"), 47)
    assert (arena.chances("night"), arena.ari.current_constitution) == ([47], 11)


def test_first_aid_raises_a_serious_wound_only_to_0_in_1998():
    arena = Arena(profile=1998).wear_down("left-arm", 7)
    arena.do(FirstAid(FOE, ARI, "left-arm"), SPECIAL, 3, 3)
    assert arena.one(Healed).amount == 4


@pytest.mark.parametrize(("rallies", "last_round"), [(False, 4), (True, 5)])
def test_the_death_clock(rallies, last_round):
    arena = Arena(profile=1998).idle().idle().round().hurt(12)
    if rallies:
        arena.do(Heal(ARI, 1)).hurt(1)
    while not arena.end_round().ari.dead:
        arena.round()
    assert arena.encounter.round - 1 == last_round
