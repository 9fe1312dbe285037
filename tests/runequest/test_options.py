"""The combat options."""

import pytest

from rules.engine.offers import is_legal
from rules.runequest.attack.declare import AddAttack, Attack
from rules.runequest.attack.defend import Dodge, Parry, Waive
from rules.runequest.body.locations import StuckWeapon
from rules.runequest.events import Absorbed, Attacked, AttackLost, Declared, Wounded
from rules.runequest.rounds.declarations import StepBack
from rules.runequest.rounds.deeds import BreakAway, CloseIn, Draw
from tests.runequest.arena import (
    ARI,
    BYSTANDER,
    CHEST,
    CRITICAL,
    FAILURE,
    FOE,
    FUMBLE,
    HEAD,
    SPECIAL,
    STURDY,
    SUCCESS,
    Arena,
)


@pytest.mark.parametrize(
    ("weapon", "option", "reason"),
    [
        ("short-spear", "smash", "wrong-kind"),
        ("short-spear", "force-on-weapon", "wrong-kind"),
        ("heavy-mace", "aim-critical", "wrong-kind"),
        ("sling", "intercept", "melee-only"),
        ("dagger", "counter", "counter-reach"),
        ("dagger", "smash", "smash-too-late"),
        ("quarterstaff", "feint-sleight", "one-handed-only"),
        ("shortsword", "feint-hands", "lacks-skill"),
    ],
)
def test_what_an_option_asks_of_the_weapon(weapon, option, reason):
    attack = Attack(ARI, FOE, option, steps=int(option == "aim-critical"))
    assert Arena(f"sleight 50 {weapon} 70").begin().refusal(attack) == reason


@pytest.mark.parametrize(
    ("option", "kind", "chance"),
    [("two-locations", "slashing", 35), ("two-locations", "impaling", 18), ("force-on-weapon", None, 35), ("intercept", "slashing", 70), ("intercept", "impaling", 35)],
)  # fmt: skip
def test_what_an_option_costs(option, kind, chance):
    assert Arena().preview(Attack(ARI, FOE, option, kind=kind))["chance"] == chance


@pytest.mark.parametrize(
    ("parry", "passed", "ap"), [(SUCCESS, 4, 9), (SPECIAL, 0, 6), (CRITICAL, 0, 10)]
)
def test_taking_it_on_the_weapon_needs_a_special(parry, passed, ap):
    arena = Arena(STURDY, "broadsword.damage 14")
    arena.blow(SUCCESS, parry, *[CHEST] * bool(passed), defence=Parry(ARI, on_weapon=True))
    assert (arena.one(Absorbed).passed, arena.ari.weapon("broadsword").ap) == (passed, ap)


@pytest.mark.parametrize(
    ("parry", "ap", "hp"),
    [(FAILURE, 10, 81), (SUCCESS, 1, 100), (SPECIAL, 10, 100), (CRITICAL, 10, 100)],
)
def test_forcing_it_onto_the_weapon_decides_over_taking_it_there(parry, ap, hp):
    arena = Arena(STURDY, "broadsword.damage 19")
    arena.blow(
        30,
        parry,
        *[CHEST] * (hp < 100),
        defence=Parry(ARI, on_weapon=True),
        option="force-on-weapon",
    )
    assert (arena.ari.weapon("broadsword").ap, arena.ari.hp) == (ap, hp)


def test_two_locations_share_what_passes_the_parry_and_the_same_one_twice_loses_half():
    arena = Arena(STURDY, "broadsword.damage 15")
    arena.blow(30, SUCCESS, CHEST, CHEST, defence=Parry(ARI), option="two-locations")
    assert arena.one(Wounded).amount == 3


def test_the_second_locations_armour_is_not_halved():
    arena = Arena(f"{STURDY} armour 4", "broadsword.kind=crushing broadsword.damage 10")
    arena.blow(5, CHEST, HEAD, option="two-locations")
    assert [each.amount for each in arena.told(Wounded)] == [3, 1]


def test_a_chosen_location_is_on_rank_10_at_half_with_no_roll():
    arena = Arena(STURDY).blow(35, 1, option="chosen-location", location="head")
    assert (arena.one(Declared).rank, arena.chances("attack"), arena.one(Wounded).location) == (
        10,
        [35],
        "head",
    )


def test_aiming_lowers_the_fumble_too():
    arena = Arena().blow(98, 1, option="aim-critical", steps=2)
    assert (arena.one(Attacked).chance, arena.one(Attacked).level) == (50, "fumble")


@pytest.mark.parametrize(
    ("roll", "level"), [(4, "critical"), (5, "special"), (28, "special"), (29, "success")]
)
def test_a_smash_is_late_and_doubles_the_special_and_the_defence(roll, level):
    arena = Arena(STURDY, "broadsword.damage 1").blow(
        roll, 96, CHEST, defence=Dodge(ARI), option="smash"
    )
    assert (arena.one(Declared).rank, arena.one(Attacked).level, arena.chances("dodge")) == (
        10,
        level,
        [100],
    )


def countering(ari="", foe="", **options):
    return Arena(ari, foe).threaten(Attack(ARI, FOE, "counter"), **options)


def test_a_counter_follows_a_failed_defence_at_half_with_half_the_foes_bonus():
    arena = countering("armour 20", f"{STURDY} heater 50").do(
        Parry(ARI), SUCCESS, 31, 1, 1, 1, CHEST
    )
    assert (arena.chances("parry"), arena.encounter.rank) == ([30], 5)
    assert arena.refusal(Parry(FOE, "broadsword")) == "parry-a-counter"
    arena.do(Parry(FOE, "heater"), 35, FAILURE, 4, 1, (2, 6), (3, 6), CHEST)
    assert (arena.chances("attack"), arena.one(Wounded).amount) == ([35], 5 + 1 + 3)
    assert arena.ari.actions_left == 0


def test_a_negative_bonus_adds_nothing_to_a_counter():
    arena = countering(foe="str 1 siz 11 con 99").do(Waive(ARI), FAILURE)
    assert arena.do(Waive(FOE), 35, 4, 1, 4, CHEST).one(Wounded).amount == 6


def test_knockback_spoils_a_counter():
    arena = countering("armour 20", "broadsword.damage 14").do(Waive(ARI), SUCCESS, CHEST, 60)
    assert (arena.one(AttackLost).reason, arena.waiting) == ("knocked-back", [BYSTANDER])


@pytest.mark.parametrize(("srm", "counters"), [(2, True), (1, False)])
def test_a_counter_cannot_come_before_dex_rank(srm, counters):
    quick = f"dex 20 original-siz 20 broadsword.srm {srm}"
    arena = countering(f"broadsword.srm {srm}", quick).do(Waive(ARI), FAILURE)
    assert (arena.waiting == [FOE]) == counters


def test_a_counter_keeps_a_defence_back_for_its_foe():
    arena = Arena()
    other = arena.add("Other", "dex 20 broadsword 50")
    arena.round(Attack(ARI, FOE, "counter"), Attack(FOE, ARI), Attack(other, ARI), dice=[FAILURE])
    assert (arena.one(Attacked).fighter, arena.waiting) == (other, [ARI])


def test_a_counter_is_lost_if_its_foe_does_not_attack_and_frees_that_defence():
    alone = Arena().round(Attack(ARI, FOE, "counter")).end_round()
    arena = Arena()
    arena.round(Attack(ARI, FOE, "counter"), Attack(arena.add("Other", "broadsword 50"), ARI))
    assert [each.one(AttackLost).reason for each in (alone, arena)] == ["no-opening"] * 2
    assert arena.preview(Parry(ARI))["chance"] == 60


def intercepting(incoming, own, foe=""):
    arena = Arena(
        f"{STURDY} str 1 siz 20 broadsword.strength 0 broadsword.damage {own}",
        f"broadsword.damage {incoming} {foe}",
    )
    return arena.threaten(Attack(ARI, FOE, "intercept"))


@pytest.mark.parametrize(
    ("attack", "interception", "own", "wound", "ap"),
    [
        (SUCCESS, SUCCESS, 5, 3, 10), (SUCCESS, SUCCESS, 8, 0, 10), (SUCCESS, CRITICAL, 12, 0, 9),
        (FAILURE, SUCCESS, 12, 0, 6), (SUCCESS, FAILURE, 12, 8, 10), (SPECIAL, SUCCESS, 12, 8, 10),
        (SPECIAL, SPECIAL, 12, 0, 10), (CRITICAL, SPECIAL, 12, 8, 10), (CRITICAL, CRITICAL, 12, 0, 10),
    ],
)  # fmt: skip
def test_intercepting_a_blow_of_8(attack, interception, own, wound, ap):
    arena = intercepting(8, own).do(Waive(ARI), attack, interception, *[CHEST] * bool(wound))
    assert (arena.ari.parts["chest"].damage, arena.foe.weapon("broadsword").ap) == (wound, ap)


def test_an_interception_is_halved_against_a_point_and_goes_with_a_dodge_but_no_parry():
    arena = intercepting(8, 12, "broadsword.kind=impaling")
    assert arena.refusal(Parry(ARI)) == "parry-and-intercept"
    arena.do(Dodge(ARI), SUCCESS, 35, SUCCESS)
    assert (arena.purposes, arena.chances("intercept")) == (["attack", "intercept", "dodge"], [35])
    assert arena.foe.weapon("broadsword").ap == 9


@pytest.mark.parametrize(
    ("stats", "chance"), [("sleight 50", 50), ("sleight 90", 70), ("sleight 90 str 12 dex 8", 60)]
)
def test_a_feint_by_sleight_takes_the_lower_chance_and_raises_the_weapons_needs(stats, chance):
    assert Arena(stats).preview(Attack(ARI, FOE, "feint-sleight"))["chance"] == chance


def test_a_feint_by_changing_hands_raises_the_off_hands_needs_and_needs_it_free():
    feint = Attack(ARI, FOE, "feint-hands")
    assert Arena("str 12 broadsword.off-hand 60").preview(feint)["chance"] == 55
    assert Arena("heater 50 broadsword.off-hand 60").begin().refusal(feint) == "other-hand-busy"


@pytest.mark.parametrize(("dodge", "hits"), [(90, False), (91, True)])
def test_after_a_combined_feint_a_defence_fails_from_91(dodge, hits):
    arena = Arena(f"{STURDY} dodge 120", "str 13 sleight 70")
    arena.blow(SUCCESS, dodge, *[1, 1, CHEST] * hits, defence=Dodge(ARI), option="feint-sleight")
    assert bool(arena.told(Wounded)) == hits


@pytest.mark.parametrize("dice", [[FAILURE], [FUMBLE, 1]])
def test_a_failed_combined_feint_drops_the_weapon(dice):
    assert (
        Arena(foe="sleight 70").blow(*dice, option="feint-sleight").foe.weapon("broadsword").place
        == "ground"
    )


@pytest.mark.parametrize(
    ("option", "roll", "attack", "dodge"),
    [("feint-act", 2, 70, 20), ("feint-act", 6, 70, 35), ("feint-act", 30, 70, 50), ("feint-fake", 60, 70, 50), ("feint-fake", 61, 35, 50)],
)  # fmt: skip
def test_a_feint_that_delays_three_ranks(option, roll, attack, dodge):
    arena = Arena(foe="act 60 fake 60").blow(
        roll, FAILURE, FAILURE, defence=Dodge(ARI), option=option, delay=3
    )
    assert (arena.one(Declared).rank, arena.chances("attack"), arena.chances("dodge")) == (
        10,
        [attack],
        [dodge],
    )


@pytest.mark.parametrize(
    ("dice", "purposes"), [([31], ["feint"]), ([FUMBLE, 1], ["feint", "fumble"])]
)
def test_a_failed_act_loses_the_attack_and_costs_the_foe_nothing(dice, purposes):
    arena = Arena(foe="act 60").round(Attack(FOE, ARI, "feint-act", delay=1), dice=dice)
    assert (arena.purposes, arena.ari.actions_left) == (purposes, 2)


def test_a_feint_must_fall_by_rank_10_and_anyone_has_fake_at_5():
    assert (
        Arena("act 60").begin().refusal(Attack(ARI, FOE, "feint-act", delay=4)) == "rank-too-late"
    )
    assert Arena().round(Attack(ARI, FOE, "feint-fake", delay=1), dice=[5]).chances("feint") == [5]


DAGGER = "armour 20 dagger 70"


@pytest.mark.parametrize(
    ("method", "defence", "dice", "inside"),
    [
        ("by-dodging", Dodge, [FAILURE, SUCCESS], True),
        ("by-dodging", Dodge, [FAILURE, FAILURE], False),
        ("by-dodging", Dodge, [SPECIAL, SUCCESS, CHEST, 60], False),
        ("by-dodging", Parry, [FAILURE, SUCCESS, 1, 1], False),
        ("by-an-action", Waive, [FAILURE], True),
        ("by-an-action", Waive, [SUCCESS, CHEST, 60], False),
    ],
)
def test_closing_in_is_settled_by_the_foes_first_attack(method, defence, dice, inside):
    arena = Arena(f"{DAGGER} dagger.parry 60", "broadsword.damage 14").threaten(
        CloseIn(ARI, FOE, method)
    )
    assert (FOE in arena.do(defence(ARI), *dice).ari.closed_on) == inside


def closed_in(foe=""):
    return Arena(DAGGER, f"armour 20 {foe}").round(CloseIn(ARI, FOE, "by-an-action")).end_round()


def test_a_closer_is_inside_longer_weapons_but_not_shields_or_fists():
    arena = closed_in("fist 30 heater 50 heater.srm 1")
    assert arena.refusal(Attack(FOE, ARI, weapon="broadsword")) == "closed-in"
    arena.round(Attack(FOE, ARI, weapon="fist", rank=9), Attack(ARI, FOE))
    assert arena.refusal(Parry(FOE, "broadsword")) == "closed-in"
    assert not arena.do(Parry(FOE, "heater"), FAILURE, SUCCESS).ari.closed_on


def test_closing_ends_freely_by_an_action_or_by_knockback():
    assert not closed_in().do(StepBack(ARI, FOE)).ari.closed_on
    assert not closed_in().round(BreakAway(FOE, ARI)).ari.closed_on
    arena = closed_in().set("dagger.damage", 14).round(Attack(ARI, FOE))
    assert not arena.do(Waive(FOE), SUCCESS, 1, CHEST, 60).ari.closed_on


def test_closing_in_with_a_sword_in_hand_and_stabbing_with_a_dagger_has_the_daggers_reach():
    arena = Arena("dex 20 dagger 70").set("dagger.place", "stowed").set("broadsword.place", "hand")
    arena.round(
        CloseIn(ARI, FOE, "by-dodging"), Attack(ARI, FOE, weapon="dagger"), Attack(FOE, ARI)
    )
    assert arena.do(Dodge(ARI), FAILURE, SUCCESS).refusal(Parry(FOE)) == "closed-in"
    arena.do(Waive(FOE), FAILURE).end_round()
    assert arena.refusal(Attack(FOE, ARI)) == "closed-in"


def test_a_closer_who_draws_a_longer_weapon_can_be_attacked_again():
    arena = closed_in().set("fist", 30).round(Draw(ARI, "broadsword")).end_round()
    assert FOE in arena.ari.closed_on
    assert is_legal(arena.encounter, Attack(FOE, ARI))


def test_a_closer_who_declares_a_longer_weapon_can_be_attacked_and_parried():
    arena = closed_in().round(Attack(ARI, FOE, weapon="broadsword"), Attack(FOE, ARI))
    assert arena.do(Waive(ARI), FAILURE).do(Parry(FOE), FAILURE, FAILURE).chances("parry") == [60]


def test_a_parry_is_measured_against_the_blow_that_it_meets():
    arena = Arena("dex 20 kick 50").round(CloseIn(ARI, FOE, "by-an-action")).end_round()
    arena.round(AddAttack(ARI, FOE, weapon="kick"), Attack(ARI, FOE, weapon="broadsword"))
    assert arena.refusal(Parry(FOE)) == "closed-in"
    assert arena.do(Waive(FOE), FAILURE).do(Parry(FOE), FAILURE, FAILURE).chances("parry") == [60]


def test_a_closer_whose_dagger_is_gone_keeps_no_sword_off():
    assert is_legal(closed_in().set("dagger.place", "ground").encounter, Attack(FOE, ARI))


@pytest.mark.parametrize(("key", "fighter"), [("asleep", ARI), ("dead", ARI), ("dead", FOE)])
def test_the_fallen_are_not_inside(key, fighter):
    assert not closed_in().set(key, "on", fighter).ari.closed_on


def test_an_attack_follows_breaking_away_in_the_same_round():
    declared = BreakAway(FOE, ARI), Attack(FOE, ARI)
    arena = closed_in().round(*declared, answers=[Waive(ARI)], dice=[FAILURE])
    assert arena.one(Attacked).weapon == "broadsword"


def test_that_attack_is_lost_if_the_pain_of_a_stuck_weapon_stops_the_breaking_away():
    arena = closed_in()
    arena.foe.parts["left-leg"].stuck.append(StuckWeapon(None, "spike", "1D6", 1))
    arena.round(BreakAway(FOE, ARI), Attack(FOE, ARI), dice=[61])
    assert arena.one(AttackLost).reason == "closed-in"


@pytest.mark.parametrize(("foe", "legal"), [("mv 4", True), ("mv 5", False), ("flies=on", False)])
def test_nobody_closes_on_a_foe_who_moves_more_freely(foe, legal):
    assert is_legal(Arena(foe=foe).begin().encounter, CloseIn(ARI, FOE, "by-dodging")) == legal
