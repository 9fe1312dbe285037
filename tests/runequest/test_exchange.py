"""An attack against each defence, specials, criticals and knockback."""

import pytest

from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Dodge, Parry
from rules.runequest.body.falls import Fall
from rules.runequest.events import (
    Absorbed,
    DamageDealt,
    KnockedBack,
    LetIn,
    Unharmed,
    WeaponWorn,
    Wounded,
)
from tests.runequest.arena import (
    ARI,
    CHEST,
    CRITICAL,
    FAILURE,
    FOE,
    FUMBLE,
    LEFT_LEG,
    SPECIAL,
    STURDY,
    SUCCESS,
    Arena,
)

LEVELS = (FAILURE, SUCCESS, SPECIAL, CRITICAL)
LOSE_A_PARRY = 1


@pytest.mark.parametrize(
    ("dodge", "outcomes"),
    [
        (FUMBLE, ["success", "success", "special", "critical"]),
        (FAILURE, [None, "success", "special", "critical"]),
        (SUCCESS, [None, None, "special", "critical"]),
        (SPECIAL, [None, None, None, "critical"]),
        (CRITICAL, [None, None, None, None]),
    ],
)
def test_every_attack_against_every_dodge(dodge, outcomes):
    for attack, level in zip(LEVELS, outcomes, strict=True):
        arena, rest = (
            Arena(STURDY, "broadsword.damage 5"),
            [LOSE_A_PARRY] * (dodge == FUMBLE) + [CHEST] * bool(level),
        )
        arena.blow(attack, dodge, *rest, defence=Dodge(ARI))
        assert [each.level for each in arena.told(DamageDealt)] == [level] * bool(level)
        assert bool(arena.told(LetIn)) == ((attack, dodge) == (FAILURE, FUMBLE))


def test_a_fumbled_attack_misses_even_a_fumbled_dodge_and_rolls_first():
    arena = Arena().blow(FUMBLE, FUMBLE, LOSE_A_PARRY, LOSE_A_PARRY, defence=Dodge(ARI))
    assert [each.fighter for each in arena.rolls("fumble")] == [FOE, ARI]
    assert arena.one(Unharmed).how == "missed"


@pytest.mark.parametrize("attack", LEVELS[1:])
@pytest.mark.parametrize(
    ("parry", "amount"), [(FUMBLE, 25), (FAILURE, 25), (SUCCESS, 15), (SPECIAL, 15), (CRITICAL, 5)]
)
def test_every_hit_against_every_parry(attack, parry, amount):
    arena = Arena(STURDY, "broadsword.damage 25")
    arena.blow(attack, parry, *[LOSE_A_PARRY] * (parry == FUMBLE), CHEST, defence=Parry(ARI))
    assert arena.one(Wounded).amount == amount


def test_a_worn_item_stops_less_and_at_0_is_destroyed():
    arena = (
        Arena(STURDY).set("broadsword.ap", 1).blow(SUCCESS, SUCCESS, 4, CHEST, defence=Parry(ARI))
    )
    assert (arena.one(Wounded).amount, arena.one(WeaponWorn).broken) == (4, True)
    assert arena.end_round().refusal(Attack(ARI, FOE)) == "weapon-broken"


@pytest.mark.parametrize(("bonus", "ap"), [(1, 10), (2, 9)])
def test_parrying_a_miss_chips_the_weapon_if_the_damage_is_over_its_ap(bonus, ap):
    assert (
        Arena().blow(FAILURE, SUCCESS, 8, bonus, defence=Parry(ARI)).foe.weapon("broadsword").ap
        == ap
    )


@pytest.mark.parametrize("item", ["heater", "short-spear"])
def test_shields_and_points_do_not_chip(item):
    arena = Arena(f"{item}.parry 60").blow(FAILURE, SUCCESS, defence=Parry(ARI, item))
    assert arena.purposes == ["attack", "parry"]


def test_the_usual_parry_is_the_best_chance_after_wounds_and_never_a_fist():
    arena = Arena("heater 70 fist.parry 90").wear_down("left-arm", 3).threaten()
    assert arena.preview(Parry(ARI))["weapon"] == "broadsword"
    assert arena.refusal(Parry(ARI, "fist")) == "cannot-parry"


@pytest.mark.parametrize(
    ("kind", "attack", "dice", "damage", "armour"),
    [
        ("slashing", SUCCESS, [5, 2, CHEST], 8, 7),
        ("slashing", SPECIAL, [2, CHEST], 11, 7),
        ("crushing", SPECIAL, [5, 2, CHEST], 8, 4),
        ("impaling", SPECIAL, [5, 2, 1, CHEST, FAILURE], 8, 5),
        ("impaling", SPECIAL, [5, 2, 8, CHEST, FAILURE], 8, 0),
        ("slashing", CRITICAL, [2, CHEST], 11, 0),
        ("crushing", CRITICAL, [2, CHEST], 11, 0),
        ("impaling", CRITICAL, [2, 1, CHEST, FAILURE], 11, 0),
    ],
)
def test_specials_and_criticals_against_armour_7(kind, attack, dice, damage, armour):
    arena = Arena(f"{STURDY} armour 7", f"str 13 broadsword.kind={kind}").blow(attack, *dice)
    assert (arena.one(Wounded).damage, arena.one(Wounded).armour) == (damage, armour)


@pytest.mark.parametrize(
    ("kind", "dice", "stopped"),
    [("slashing", [], 9), ("crushing", [CHEST], 5), ("impaling", [2, CHEST, FAILURE], 7)],
)
def test_a_critical_still_weakens_the_parry(kind, dice, stopped):
    arena = Arena(STURDY, f"broadsword.kind={kind}").blow(
        CRITICAL, SUCCESS, *dice, defence=Parry(ARI)
    )
    assert arena.one(Absorbed).stopped == stopped


def test_the_attacker_picks_between_a_weapons_two_kinds():
    assert (
        Arena(STURDY).blow(SUCCESS, 1, CHEST, kind="impaling").one(DamageDealt).kind == "impaling"
    )
    assert Arena().begin().refusal(Attack(ARI, FOE, kind="crushing")) == "no-such-kind"


def test_damage_is_never_below_0():
    arena = Arena(foe="str 1 siz 11 fist 70").blow(SUCCESS, 1, 4, weapon="fist")
    assert arena.one(Unharmed).how == "grazed"


def mace(damage, ari=""):
    return Arena(f"armour 30 {ari}", f"broadsword.kind=crushing broadsword.damage {damage}")


def test_knockback_counts_what_a_parry_stops_but_not_what_is_dodged():
    arena = mace(14, "kite 60").blow(SUCCESS, SUCCESS, 60, 60, defence=Parry(ARI, "kite"))
    assert (arena.one(KnockedBack).metres, arena.ari.posture) == (2, "standing")
    assert not mace(14).blow(SUCCESS, SUCCESS, defence=Dodge(ARI)).told(KnockedBack)


def test_failing_at_the_last_metre_is_only_prone():
    arena = mace(14).blow(SUCCESS, CHEST, 60, 61)
    assert (arena.ari.posture, arena.rolls("fall")) == ("prone", [])


def test_the_prone_fail_at_once_and_a_special_adds_no_knockback():
    arena = mace(16).set("posture", "prone").blow(SUCCESS, CHEST, 1, CHEST)
    assert (arena.rolls("footing"), arena.one(KnockedBack).fall_metres) == ([], 3)
    assert not mace(12).blow(SPECIAL, CHEST).told(KnockedBack)


def test_a_fall_is_a_crushing_blow_through_armour_adjusted_once():
    arena = Arena("siz 17 armour 2").do(Fall(ARI, 4), (2, 6), (2, 6), (3, 4), LEFT_LEG)
    assert (arena.one(Wounded).amount, arena.ari.parts["left-leg"].bleeding) == (5, 5)
    assert arena.refusal(Fall(ARI, 301)) == "out-of-range"
