"""Grades of wound, single blows, maiming and overflow."""

import pytest

from rules import ScriptedDice
from rules.engine import Refusal, Scene
from rules.engine.gm_commands import Heal
from rules.engine.table import End
from rules.runequest import checks
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Dodge
from rules.runequest.chances import movement_rate
from rules.runequest.events import Died, LimbRuined, Maimed, TaskLost, Wounded
from rules.runequest.rounds.deeds import EaseOut, FirstAid, PickUp, Stand, Staunch, Wrench
from tests.runequest.arena import ARI, CRITICAL, FAILURE, FOE, LEFT_ARM, SPECIAL, SUCCESS, Arena


@pytest.mark.parametrize(
    ("damage", "grade", "fp"),
    [(1, "light", 12), (3, "light", 12), (4, "moderate", 3), (7, "moderate", 3), (8, "serious", -17), (15, "serious", -17), (16, "mortal", -87)],
)  # fmt: skip
def test_grades(damage, grade, fp):
    arena = Arena().wear_down("left-leg", damage)
    assert (arena.ari.parts["left-leg"].grade, arena.fp()) == (grade, fp)


@pytest.mark.parametrize(
    ("locations", "attack", "dodge", "move", "posture"),
    [
        (["head"], 35, 25, 3, "standing"),
        (["chest"], 35, 25, 3, "prone"),
        (["abdomen"], 70, 25, 2, "kneeling"),
        (["right-arm"], 35, 50, 3, "standing"),
        (["left-arm"], 70, 50, 3, "standing"),
        (["left-leg"], 70, 25, 2, "standing"),
        (["left-leg", "right-leg", "head"], 35, 7, 1, "standing"),
    ],
)
def test_moderate_wounds_halve_what_uses_them_and_stack(locations, attack, dodge, move, posture):
    arena = Arena().set("fp-adjustment", 50)
    for each in locations:
        arena.wear_down(each, arena.ari.parts[each].hit_points - 1).hurt(1, each)
    chances = [
        checks.chance_of(arena.encounter, arena.ari, key).value
        for key in ("broadsword.attack", "dodge")
    ]
    assert (*chances, movement_rate(arena.ari), arena.ari.posture) == (attack, dodge, move, posture)


def test_only_the_blow_that_makes_a_chest_wound_moderate_knocks_down():
    assert Arena().wear_down("chest", 5).hurt(1, "chest").ari.posture == "standing"


def test_a_useless_arm_drops_a_two_handed_weapon():
    arena = Arena("quarterstaff 50").wear_down("left-arm", 5).hurt(1, "left-arm").begin()
    assert arena.ari.weapon("quarterstaff").place == "ground"
    assert arena.refusal(PickUp(ARI, "quarterstaff")) == "limb-useless"


def test_a_useless_leg_bars_standing_kicking_and_dodging():
    arena = Arena("kick 50").wear_down("left-leg", 7).hurt(1, "left-leg").begin()
    assert (arena.ari.posture, movement_rate(arena.ari)) == ("prone", 1)
    assert arena.refusal(Stand(ARI)) == "cannot-stand"
    assert arena.refusal(Attack(ARI, FOE, weapon="kick")) == "limb-useless"
    assert arena.threaten().refusal(Dodge(ARI)) == "leg-useless"


@pytest.mark.parametrize(
    ("kind", "amount", "bleeding", "maimings", "marks"),
    [
        ("slashing", 3, None, 0, ""), ("slashing", 4, 3, 0, ""), ("slashing", 7, 3, 0, ""),
        ("slashing", 8, 1, 1, "shock severed"), ("slashing", 16, 1, 1, "shock severed"),
        ("impaling", 4, 5, 0, ""), ("impaling", 8, 3, 1, "shock stuck"), ("impaling", 16, 3, 1, "shock stuck"),
        ("crushing", 4, 5, 0, ""), ("crushing", 8, 3, 1, "shock crippled"),
        ("crushing", 15, 3, 1, "shock crippled"), ("crushing", 16, 1, 1, "shock severed"),
        (None, 4, None, 0, ""), (None, 8, 5, 0, "shock"),
    ],
)  # fmt: skip
def test_one_blow_to_a_leg(kind, amount, bleeding, maimings, marks):
    arena = Arena().hurt(amount, "left-leg", kind, dice=[1] * maimings)
    leg = arena.ari.parts["left-leg"]
    assert (leg.bleeding, leg.damage, arena.ari.hp) == (bleeding, amount, 12 - min(amount, 8))
    assert [
        each for each in ("shock", "severed", "crippled", "stuck") if getattr(leg, each)
    ] == marks.split()


@pytest.mark.parametrize(("amount", "label"), [(4, "numbed"), (7, "numbed"), (8, "broken")])
def test_in_1998_one_blow_to_a_limb_only_numbs_or_breaks_it(amount, label):
    arena = Arena(profile=1998).hurt(amount, "left-leg", "slashing")
    leg = arena.ari.parts["left-leg"]
    assert (arena.one(LimbRuined).how, arena.ari.hp) == (label, 16 - amount)
    assert (leg.severed, leg.shock, leg.bleeding) == (False, False, 5 if amount == 8 else None)


@pytest.mark.parametrize("profile", [1996, 1998])
def test_four_times_a_vitals_points_at_once_kills(profile):
    assert Arena(profile=profile).hurt(16, "head").one(Died).cause == "blow"
    assert not Arena(profile=profile).hurt(15, "head", dice=[FAILURE]).ari.dead


@pytest.mark.parametrize(("roll", "out"), [(60, False), (61, True)])
def test_a_blow_to_the_head_may_knock_out_until_it_is_above_0(roll, out):
    arena = Arena().hurt(5, "head", dice=[roll])
    assert arena.do(Heal(ARI, 1, "head")).ari.unconscious == out
    assert not arena.do(Heal(ARI, 1, "head")).ari.unconscious


@pytest.mark.parametrize(("roll", "heroic"), [(3, True), (4, False)])
def test_a_serious_vital_wound_knocks_out_but_for_a_critical(roll, heroic):
    ari = Arena().wear_down("abdomen", 7).hurt(1, "abdomen", dice=[roll]).ari
    assert (ari.heroic, ari.unconscious, ari.parts["abdomen"].bleeding) == (heroic, not heroic, 3)


def test_a_mortal_vital_wound_adds_its_maiming_to_the_blows_and_ends_heroic():
    arena = Arena().wear_down("abdomen", 7).hurt(1, "abdomen", dice=[CRITICAL])
    ari = arena.hurt(8, "abdomen", "crushing", dice=[5, 6]).ari
    assert (ari.strength, ari.dexterity, ari.heroic, ari.unconscious) == (12, 11, False, True)
    assert (ari.parts["abdomen"].bleeding, ari.parts["abdomen"].shock) == (1, True)


@pytest.mark.parametrize(
    ("location", "losses"),
    [("head", [None, None, "app", "int"]), ("abdomen", [None, "con", "str", "dex"]), ("left-leg", [None, None, "str", "dex"])],
)  # fmt: skip
def test_maiming_on_3_to_6(location, losses):
    heroic_roll = [FAILURE] * (location != "left-leg")
    for roll, loss in enumerate(losses, 3):
        arena = Arena().hurt(8, location, "crushing", dice=[roll, *heroic_roll])
        assert [each.characteristic for each in arena.told(Maimed)] == [loss] * bool(loss)


def test_maiming_stops_at_1_and_changes_hit_points_only_when_the_fight_ends():
    assert Arena("dex 1").hurt(8, "left-leg", "crushing", dice=[6]).ari.dexterity == 1
    arena = Arena("con 13").hurt(10, "abdomen", "crushing", dice=[4, FAILURE])
    assert (arena.ari.max_hp, arena.ari.parts["abdomen"].hit_points) == (13, 5)
    ari = arena.do(End()).ari
    assert (ari.max_hp, ari.hp, ari.parts["abdomen"].hit_points) == (12, 2, 4)


@pytest.mark.parametrize(
    ("kind", "attack", "overflows"),
    [("slashing", SUCCESS, False), ("slashing", SPECIAL, True), ("crushing", SPECIAL, False), ("crushing", CRITICAL, True)],
)  # fmt: skip
def test_what_overflows_from_an_arm_meets_whole_armour_on_the_missile_table(
    kind, attack, overflows
):
    arena = Arena("chest.armour 2", f"broadsword.kind={kind} broadsword.damage 9")
    arena.blow(attack, LEFT_ARM, 1, *[15] * overflows)
    wounds = [(each.location, each.amount) for each in arena.told(Wounded)]
    assert wounds == [("left-arm", 9)] + [("chest", 1)] * overflows


def test_overflow_is_lost_on_the_same_location_and_there_is_none_at_exactly_twice():
    assert len(Arena().blow(SPECIAL, LEFT_ARM, 1, 18).told(Wounded)) == 1
    assert Arena(foe="broadsword.damage 6").blow(SPECIAL, LEFT_ARM, 1).ari.parts["left-arm"].severed


def test_several_wounds_bleed_as_one_and_a_stopped_one_is_forgotten():
    arena = Arena().hurt(3, "left-arm", "slashing").hurt(3, "left-arm", "crushing")
    assert arena.ari.parts["left-arm"].bleeding == 3
    arena.do(Heal(ARI, 1, "left-arm")).hurt(1, "left-arm")
    assert arena.ari.parts["left-arm"].bleeding == 5


SKILLED = "climb 60 swim 60 sneak 60 jump 60 sleight 60 hide 60 skill.Juggle 60"
LEGWORK, HANDIWORK = ["dodge", "jump", "sneak"], ["first-aid", "sleight", "Juggle"]
BOTH = ["climb", "swim"]


def skilled():
    """Ari has 60 in every skill, and FP to spare."""
    arena = Arena(f"{SKILLED} dodge 60").set("skill.Juggle.category", "manipulation")
    return arena.set("fp-adjustment", 99)


def check_chances(arena):
    """What `/check` needs for each skill that is not at its full 60; None if it is refused."""
    found = {}
    for skill in arena.ari.skills:
        scene = Scene(arena.encounter, ScriptedDice([50]))
        try:
            found[skill] = arena.encounter.roll_check(scene, arena.ari, skill, 0).target
        except Refusal:
            found[skill] = None
    return {skill: chance for skill, chance in found.items() if chance != 60}


@pytest.mark.parametrize(
    ("location", "damage", "halved", "impossible"),
    [
        ("left-leg", 3, [], []),
        ("left-leg", 4, LEGWORK + BOTH, []),
        ("abdomen", 4, LEGWORK + BOTH, []),
        ("left-arm", 3, HANDIWORK + BOTH, []),
        ("left-leg", 8, [], LEGWORK + BOTH),
        ("left-arm", 6, HANDIWORK, BOTH),
    ],
)
def test_a_wound_halves_or_bars_the_skills_that_use_it(location, damage, halved, impossible):
    expected = dict.fromkeys(halved, 30) | dict.fromkeys(impossible)
    assert check_chances(skilled().wear_down(location, damage)) == expected


def test_a_severed_limb_counts_though_its_points_have_healed():
    assert check_chances(skilled().set("left-leg.severed", "on")) == dict.fromkeys(LEGWORK + BOTH)
    arena = skilled().set("left-arm.severed", "on")
    assert check_chances(arena)["first-aid"] == 30
    assert check_chances(arena.set("right-arm.crippled", "on")) == dict.fromkeys(HANDIWORK + BOTH)


def test_two_useless_arms_neither_treat_nor_pull():
    arena = Arena().hurt(8, "left-leg", "impaling", dice=[1], fighter=FOE)
    arena.wear_down("left-arm", 6).wear_down("right-arm", 6)
    deeds = (FirstAid, Staunch, Wrench, EaseOut)
    assert [arena.refusal(deed(ARI, FOE, "left-leg")) for deed in deeds] == [
        *["skill-needs-a-limb"] * 2,
        *["arms-useless"] * 2,
    ]


def test_first_aid_is_lost_by_one_whose_arms_fail_before_the_rounds_end():
    arena = Arena().hurt(1, "chest").round(FirstAid(ARI, ARI, "chest"))
    arena.set("left-arm.crippled", "on").set("right-arm.crippled", "on")
    assert arena.end_round().one(TaskLost).chore == "first-aid"


def test_a_feint_by_sleight_does_not_use_the_other_arm():
    arena = Arena("sleight 60").wear_down("left-arm", 3)
    assert arena.preview(Attack(ARI, FOE, "feint-sleight"))["chance"] == 60


def test_a_check_of_a_weapon_in_a_useless_arm_is_refused():
    arena = Arena().wear_down("right-arm", 6)
    scene = Scene(arena.encounter, ScriptedDice())
    with pytest.raises(Refusal) as caught:
        arena.encounter.roll_check(scene, arena.ari, "broadsword.attack", 0)
    assert caught.value.reason == "limb-useless"
