"""Both ends of every row of the fumble table, and its timers."""

import pytest

from rules.engine.gm_commands import Affect
from rules.engine.offers import is_legal
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Dodge, Parry, Waive
from rules.runequest.attack.fumbles import PickFriend
from rules.runequest.chances import movement_rate
from rules.runequest.events import Attacked, AttackLost, DefenceLost, Wounded
from rules.runequest.rounds.deeds import PickUp, Stand
from tests.runequest.arena import ARI, CHEST, FAILURE, FOE, FUMBLE, HEAD, STURDY, Arena


def fumble(*dice, foe="heater 50 armour 2", ari=""):
    """The foe fumbles an attack."""
    return Arena(ari, foe).blow(FUMBLE, *dice)


def troubles(fighter):
    found = {
        "attacks": fighter.lost_attacks,
        "parries": fighter.lost_parries,
        "dodges": fighter.lost_dodges,
        "prone": fighter.posture == "prone",
        "bare": [at for at, part in fighter.parts.items() if not part.armour],
        "dropped": [each.name for each in fighter.weapons if each.place == "ground"],
        "broken": [each.name for each in fighter.weapons if each.is_broken],
        **{each.name: each.rounds for each in fighter.effects},
    }
    return {name: value for name, value in found.items() if value}


D3, D6, FIVE_D10 = [(2, 3)], [(5, 6)], [(3, 10)] * 5
FALLEN = {"prone": True, "off-balance": 1, "floored": 2}
ROWS = [
    (1, 5, [], {"parries": 1}),
    (6, 10, [], {"attacks": 1}),
    (11, 15, [], {"attacks": 1, "parries": 1}),
    (16, 20, [], {"attacks": 1, "parries": 1, "dodges": 1}),
    (21, 25, D3, {"attacks": 2}),
    (26, 30, D3, {"attacks": 2, "parries": 2}),
    (31, 35, [], {"dropped": ["heater"]}),
    (36, 40, [], {"dropped": ["heater"], "attacks": 1}),
    (41, 45, [HEAD], {"bare": ["head"]}),
    (46, 50, [HEAD], {"bare": ["head"], "attacks": 1, "parries": 1}),
    (51, 55, D3, FALLEN),
    (56, 60, FIVE_D10, {"twisted-ankle": 15}),
    (61, 63, FIVE_D10 + D3, {"twisted-ankle": 15, **FALLEN}),
    (64, 67, D3, {"blurred-vision": 2}),
    (68, 70, D6, {"dimmed-vision": 5}),
    (71, 72, D6, {"blocked-vision": 5}),
    (73, 74, [], {"distracted": 2}),
    (75, 78, D3, {"dropped": ["broadsword"]}),
    (79, 82, D6, {"dropped": ["broadsword"]}),
    (83, 86, [], {"broken": ["broadsword"]}),
    (99, 99, [1, 6], {"attacks": 1, "parries": 1}),
    (100, 100, [1, 1, 6], {"attacks": 1, "parries": 2}),
]


@pytest.mark.parametrize(("low", "high", "dice", "expected"), ROWS)
def test_a_row(low, high, dice, expected):
    assert [troubles(fumble(roll, *dice).foe) for roll in (low, high)] == [expected] * 2


@pytest.mark.parametrize(
    ("rolls", "dice", "friend", "amount"),
    [
        ((87, 89), [3], True, 2), ((90, 91), [], True, 7), ((92,), [], True, 9),
        ((93, 95), [3], False, 2), ((96, 97), [], False, 7), ((98,), [], False, 9),
    ],
)  # fmt: skip
def test_a_stray_blow_on_armour_2(rolls, dice, friend, amount):
    for roll in rolls:
        arena = Arena(foe="con 99 armour 2")
        ally = arena.add("Ally", "con 99 armour 2")
        if friend:
            arena.blow(FUMBLE, roll).do(PickFriend(FOE, ally), *dice, CHEST)
        else:
            arena.blow(FUMBLE, roll, *dice, CHEST)
        assert (arena.one(Wounded).fighter, arena.one(Wounded).amount) == (
            ally if friend else FOE,
            amount,
        )


def test_with_no_friend_it_is_oneself():
    assert fumble(87, 1, CHEST, foe="").one(Wounded).fighter == FOE


@pytest.mark.parametrize(
    ("rolls", "dice", "amount"),
    [((87, 89, 90, 91, 92), [3], 2), ((93, 95), [], 7), ((96, 97, 98), [], 9)],
)
def test_a_fumbled_parry_lets_a_miss_in_but_not_a_fumble(rolls, dice, amount):
    for roll in rolls:
        arena = Arena(f"{STURDY} armour 2").blow(
            FAILURE, FUMBLE, roll, *dice, CHEST, defence=Parry(ARI)
        )
        assert arena.one(Wounded).amount == amount
        assert not Arena().blow(FUMBLE, FUMBLE, 1, roll, defence=Parry(ARI)).told(Wounded)


@pytest.mark.parametrize(
    ("foe", "dice"),
    [
        ("", [31]),
        ("", [41, HEAD]),
        ("broadsword.enchanted=on", [83]),
        ("broadsword 0 fist 50", [75]),
    ],
)
def test_what_cannot_apply_costs_an_attack(foe, dice):
    found = troubles(fumble(*dice, foe=foe).foe)
    assert (found.keys() - {"bare"}, found["attacks"]) == ({"attacks"}, 1)


def test_a_fumbled_defence_loses_the_item_that_was_used():
    assert troubles(
        Arena("heater 50 armour 1").blow(FAILURE, FUMBLE, 83, defence=Parry(ARI, "heater")).ari
    ) == {"broken": ["heater"]}
    assert troubles(Arena("armour 1").blow(FUMBLE, FUMBLE, 1, 83, defence=Dodge(ARI)).ari) == {
        "attacks": 1
    }


def test_a_lost_attack_carries_over_to_the_next_round():
    arena = fumble(6).end_round().round(Attack(FOE, ARI))
    assert (arena.one(AttackLost).reason, arena.foe.lost_attacks) == ("fumble", 0)


@pytest.mark.parametrize(
    ("key", "lost", "other"), [("parries", Parry, Dodge), ("dodges", Dodge, Parry)]
)
def test_a_lost_defence_is_used_up_by_the_next_blow_and_told_with_it(key, lost, other):
    arena = Arena().set(f"lost-{key}", 1).threaten()
    assert arena.refusal(lost(ARI)) == f"{lost.tag()}-lost"
    arena.do(other(ARI), FAILURE, FAILURE)
    assert [type(each) for each in arena.events[:2]] == [Attacked, DefenceLost]
    assert getattr(arena.ari, f"lost_{key}") == 0


def test_a_fall_bars_parrying_this_round_and_rising_for_its_rounds():
    arena = Arena().threaten(Attack(ARI, FOE, rank=9)).do(Waive(ARI), FUMBLE, 51, 2)
    assert arena.refusal(Parry(FOE)) == "parry-lost"
    assert arena.do(Waive(FOE), FAILURE).end_round().refusal(Stand(FOE)) == "cannot-stand"
    assert arena.idle(1, 1).round(Stand(FOE)).foe.posture == "standing"


def test_a_twisted_ankle_halves_movement():
    assert movement_rate(fumble(56, *FIVE_D10).foe) == 2


@pytest.mark.parametrize(("roll", "penalty"), [(64, 25), (68, 50)])
def test_poor_sight_lasts_until_enough_rounds_out_of_melee(roll, penalty):
    arena = fumble(roll, 1).end_round().round(Attack(ARI, FOE))
    arena.do(Parry(FOE, "broadsword"), FAILURE, FAILURE)
    assert arena.chances("parry") == [60 - penalty]
    assert arena.end_round().preview(Attack(FOE, ARI))["chance"] == 70 - penalty
    assert arena.idle(1, 1).preview(Attack(FOE, ARI))["chance"] == 70


def test_blocked_sight_bars_attack_and_parry_until_the_gm_ends_it():
    arena = fumble(71, 6).end_round()
    assert arena.refusal(Attack(FOE, ARI)) == "cannot-see"
    assert arena.round(Attack(ARI, FOE)).refusal(Parry(FOE)) == "parry-lost"
    assert is_legal(arena.do(Affect(FOE, "blocked-vision", rounds=0)).encounter, Parry(FOE))


def test_distraction_helps_foes_in_the_next_round_only():
    arena = Arena().threaten(Attack(ARI, FOE, rank=9)).do(Waive(ARI), FUMBLE, 73)
    assert arena.do(Waive(FOE), FAILURE).chances("attack") == [70]
    assert arena.end_round().preview(Attack(ARI, FOE))["chance"] == 95
    assert arena.idle(1, 1).preview(Attack(ARI, FOE))["chance"] == 70


def test_a_dropped_weapon_is_out_of_reach_for_its_rounds():
    arena, pick_up = fumble(75, 2).end_round(), PickUp(FOE, "broadsword")
    assert arena.refusal(pick_up) == "not-within-reach"
    assert arena.idle(1).round(pick_up).foe.weapon("broadsword").place == "hand"
