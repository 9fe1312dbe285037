"""The worked examples. The first four are the cases that the rules page itself gives."""

import pytest

from rules.engine.gm_commands import Damage
from rules.engine.gm_requests import GoOn
from rules.two_action.attacks import Charge, Finish, MeleeAttack, QuickAttack, Shoot
from rules.two_action.events import Moved, Provoked, TookEffect, Wounded
from rules.two_action.exchanges import Respond
from rules.two_action.fronts import NobodyWill, SetContact, StayBack
from rules.two_action.intercept import Intercept
from rules.two_action.long_actions import Cast, Reload
from rules.two_action.movement import FullMove, Move, SecureLine, TakeCover
from rules.two_action.openings import OpportunityAttack
from rules.two_action.stances import Bide, CatchBreath
from rules.two_action.tasks import Continue
from rules.two_action.turns import EndTurn
from tests.two_action.skirmish import BOW, MISS, A, B, Skirmish


def test_biding_gives_initiative_as_if_the_dice_had_shown_twelve():
    fight = Skirmish(aya="initiative 5").begin().skip_to(A)
    fight.do(Bide(A))
    assert (fight.encounter.round, fight[A].initiative, fight.waiting) == (2, 15, [A])


def test_an_intercept_at_15_attacked_at_11_leaves_initiative_12():
    fight = Skirmish().begin().do(Intercept(A, "melee-attack")).do(MeleeAttack(B, A))
    fight.do(Respond(A), *MISS, *MISS)
    assert [each.fighter for each in fight.rolls("hit")] == [A, B]
    assert fight[A].initiative == 12


def test_an_intercept_at_5_answered_in_the_next_round_takes_the_place_of_that_turn():
    fight = Skirmish(aya="initiative 5").begin().skip_to(A).do(Intercept(A, "melee-attack"))
    assert (fight.encounter.round, fight.waiting) == (2, [B])
    fight.do(MeleeAttack(B, A)).do(Respond(A), *MISS, *MISS)
    assert (fight[A].initiative, fight.encounter.round, fight.waiting) == (12, 3, [A])


@pytest.mark.parametrize(("cost", "next_up"), [(4, B), (3, A)])
def test_a_long_spell_provokes_in_both_rounds_and_takes_effect_in_the_second(cost, next_up):
    fight = Skirmish(aya=f"spell.Storm {cost}").begin().do(Cast(A, "Storm"))
    assert fight.one(Provoked).fighter == A
    fight.do(OpportunityAttack(B, A), *MISS)
    assert not fight.told(TookEffect)
    fight.skip_to(A).do(Continue(A))
    assert (fight.encounter.round, fight.one(Provoked).fighter) == (2, A)
    fight.do(OpportunityAttack(B, A), *MISS)
    assert fight.one(TookEffect).means == "Storm"
    fight.do(GoOn(A))
    assert (fight.waiting, fight[A].actions) == ([next_up], 4 - cost)


def test_a_finishing_blow_is_only_for_the_unconscious():
    fight = Skirmish(orc="asleep=on")
    fight.foe()
    assert fight.begin().refusal(Finish(A, B)) == "not-unconscious"
    fight.do(Damage(B, 15)).do(Damage(B, 2, type="fatigue"))
    assert fight.refusal(Finish(A, B)) == "not-unconscious"
    fight.do(Damage(B, 1, type="fatigue")).do(Finish(A, B))
    assert (fight[B].conditions, fight[A].actions) == (["dead"], 0)


@pytest.mark.parametrize(("faces", "wounds"), [((4, 4, 3, 4), 0), ((4, 5, 3, 4, 4), 7)])
def test_a_tie_is_evaded_and_one_more_hits(faces, wounds):
    assert Skirmish().begin().do(MeleeAttack(A, B), *faces)[B].wounds == wounds


def test_a_quick_attack_is_at_minus_two_and_once_a_round():
    fight = Skirmish().begin().do(QuickAttack(A, B), 4, 5, 3, 4)
    assert (fight.rolls("hit")[0].total, fight[B].wounds) == (11, 0)
    assert fight.refusal(QuickAttack(A, B)) == "once-a-round"
    assert (fight.waiting, fight[A].actions) == ([A], 1)


@pytest.mark.parametrize(("faces", "wounds"), [((6, 6, 4, 6, 3, 5), 11), ((6, 6, 5, 6), 0)])
def test_a_dramatic_success_doubles_the_dice_if_it_hits(faces, wounds):
    assert Skirmish().begin().do(MeleeAttack(A, B), *faces)[B].wounds == wounds


def test_a_fatal_failure_draws_no_evasion_and_gives_an_opportunity_attack():
    fight = Skirmish().begin().do(MeleeAttack(A, B), 1, 1)
    fight.do(OpportunityAttack(B, A), 5, 5, 2, 2, 3, 3)
    assert fight[A].wounds == 6 + 1 + 4 - 1


@pytest.mark.parametrize(("verb", "metres"), [(Move, 16), (FullMove, 32)])
def test_a_move_goes_by_body(verb, metres):
    assert Skirmish().begin().do(verb(A)).one(Moved).metres == metres


@pytest.mark.parametrize("metres", [8, 16])
def test_a_charge_runs_at_least_half_a_move_and_adds_body_again(metres):
    fight = Skirmish(aya="row=rear")
    fight.friend()
    fight.begin()
    assert {fight.refusal(Charge(A, B, metres=each)) for each in (7, 17)} == {"out-of-range"}
    fight.do(Charge(A, B, metres=metres), 6, 5, 2, 2, 4)
    assert (fight[B].wounds, fight[A].row) == (10, "front")


@pytest.mark.parametrize(
    ("response", "dealt", "taken"), [((6, 5, 2, 2, 4), 11, 10), (MISS, 0, 14)], ids=["hit", "miss"]
)
def test_an_intercepting_hit_takes_the_chargers_bonus(response, dealt, taken):
    fight = Skirmish().do(SetContact(A, B, False)).begin().do(Intercept(A, "melee-attack"))
    fight.do(Charge(B, A, metres=9)).do(Respond(A), *response, 4, 6, 4, 4, 3, 3)
    assert (fight.rolls("hit")[1].total, fight.rolls("evasion")[1].total) == (13, 12)
    assert (fight[B].wounds, fight[A].wounds) == (dealt, taken)
    assert fight.told(Wounded)[-1].fighter == A


@pytest.mark.parametrize(("setting", "left"), [("half", 2), ("full", 0)])
def test_catching_breath_leaves_heavy_fatigue(setting, left):
    fight = Skirmish(aya="fatigue 5 heavy-fatigue 2", catch_breath=setting).begin()
    fight.do(CatchBreath(A), 4)
    assert (fight[A].fatigue, fight[A].heavy_fatigue) == (left, 2)


@pytest.mark.parametrize("hides", [False, True])
def test_a_crossbow_takes_three_rounds_to_reach_the_enemy_rear(hides):
    fight = Skirmish(aya=f"row=rear {BOW} weapon.bow.reload 3", orc="row=rear")
    fight.friend(), fight.foe()
    fight.begin().do(Reload(A, "bow")).skip_to(A).do(Continue(A)).do(SecureLine(A, B))
    fight.do(TakeCover(B) if hides else EndTurn(B)).skip_to(A)
    assert fight.encounter.round == 3
    if hides:
        assert fight.refusal(Shoot(A, B)) == "no-line"
        fight.do(SecureLine(A, B))
    assert fight.do(Shoot(A, B), *MISS)[A].actions == (0 if hides else 1)


@pytest.mark.parametrize("declines", ["players", "gm"])
def test_a_front_of_five_needs_three_and_the_rear_pays_if_nobody_steps_up(declines):
    fight = Skirmish()
    second, *rear = (fight.friend(row) for row in ("", "row=rear", "row=rear"))
    for _ in range(3):
        fight.foe()
    assert fight.begin().waiting == [A]
    fight.friend()
    fight.foe()
    assert fight.waiting == [A]
    fight.do(Damage(second, 20))
    assert fight.waiting == rear
    for answer in map(StayBack, rear) if declines == "players" else [NobodyWill(rear[0])]:
        fight.do(answer)
    assert [fight[each].row for each in rear] == ["front", "front"]
    assert fight.waiting == [A]
