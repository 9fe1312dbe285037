"""Opportunity attacks and intercepts."""

import pytest

from rules.engine.gm_commands import Damage, Edit
from rules.engine.gm_requests import GoOn
from rules.engine.offers import Offer
from rules.two_action.attacks import Charge, MeleeAttack, QuickAttack, Shoot
from rules.two_action.blows import Blow, Kind, chance_to_hit
from rules.two_action.events import ActionLost, Provoked, TookEffect
from rules.two_action.exchanges import KeepWaiting, Respond
from rules.two_action.fronts import SetContact
from rules.two_action.handling import PickUp, PickUpInHaste, StandUp, StandUpInHaste
from rules.two_action.intercept import Intercept
from rules.two_action.long_actions import Cast, Reload, SetCost
from rules.two_action.movement import Flee, Move
from rules.two_action.openings import LetPass, OpportunityAttack
from tests.two_action.skirmish import BOW, MISS, A, B, C, Skirmish

HIT = (6, 5, 1, 2)
FALLEN = f"prone=on weapon.sword.place=ground {BOW}"


@pytest.mark.parametrize(
    ("aya", "verb", "provokes"),
    [
        (FALLEN, StandUp(A), False),
        (FALLEN, StandUpInHaste(A), True),
        (FALLEN, PickUp(A, "sword"), False),
        (FALLEN, PickUpInHaste(A, "sword"), True),
        (FALLEN, Reload(A, "bow"), False),
        ("", Move(A), False),
        ("", Flee(A), True),
        ("row=rear", Flee(A), False),
        ("", Cast(A, text="Spark"), True),
        ("row=rear", Cast(A, text="Spark"), False),
    ],
)
def test_what_provokes_is_what_the_menu_warns_of(aya, verb, provokes):
    fight = Skirmish(aya)
    fight.friend()
    assert verb.menu_details(fight.begin().encounter, fight[A])["provokes"] is provokes
    assert bool(fight.do(verb).told(Provoked)) is provokes


def test_the_gm_can_make_more_actions_provoke():
    fight = Skirmish(aya=BOW, extra_provokers="Shoot, reload").begin()
    fight.do(Reload(A, "bow")).do(LetPass(B)).do(MeleeAttack(A, B, "bow"))
    assert fight.one(Provoked).action == "shoot"
    assert fight.do(LetPass(B), *MISS).rolls("hit")[0].subject == "bow"


def test_armed_enemies_attack_in_initiative_order_and_then_the_flight_succeeds():
    fight = Skirmish()
    first = fight.foe("initiative 12")
    fight.foe("weapon.axe.place=stowed")
    fight.begin().do(Flee(A)).do(OpportunityAttack(first, A), *MISS)
    assert (fight.waiting, fight[A].fled) == ([B], False)
    fight.do(OpportunityAttack(B, A), *HIT, 1, 1)
    assert (fight[A].conditions, fight.encounter.finished) == (["fled"], True)


@pytest.mark.parametrize("verb", [Flee(A), Cast(A, text="Spark")])
def test_an_action_is_lost_if_the_provoker_falls(verb):
    fight = Skirmish(aya="wounds 19")
    fight.foe()
    fight.begin().do(verb).do(OpportunityAttack(B, A), *HIT, 1, 1)
    assert (fight.one(ActionLost).fighter, fight[A].fled, fight.waiting) == (A, False, [])


@pytest.mark.parametrize(("limit", "offered"), [(0, 0), (1, 1), (2, 2)])
def test_opportunity_attacks_are_limited_each_round(limit, offered):
    fight, taken = Skirmish(aya=FALLEN, opportunity_limit=limit).begin(), 0
    for verb in (StandUpInHaste(A), PickUpInHaste(A, "sword")):
        if fight.do(verb).told(Provoked):
            fight.do(OpportunityAttack(B, A), *MISS)
            taken += 1
    assert (taken, fight[B].actions) == (offered, 2)


def test_only_the_target_answers_a_fatal_failure_and_that_attack_never_provokes():
    fight = Skirmish()
    fight.foe("initiative 12")
    fight.begin().do(QuickAttack(A, B), 1, 1).do(OpportunityAttack(B, A), 1, 1)
    assert (fight.waiting, fight.encounter.prompt.step.tag()) == ([A], "turn")


def test_a_fatal_shot_from_the_rear_gives_no_opening():
    fight = Skirmish(aya=f"row=rear {BOW} weapon.bow.reload 0")
    fight.friend()
    assert fight.begin().do(Shoot(A, B), 1, 1).waiting == [A]


def test_a_shot_does_not_set_off_an_intercept_which_ends_at_the_next_turn():
    fight = Skirmish(orc=f"{BOW} weapon.bow.reload 0").begin().do(Intercept(A, "melee-attack"))
    assert fight.do(Shoot(B, A), *MISS)[A].stance == "intercepting"
    assert (fight.skip_to(A)[A].stance, fight[A].initiative) == (None, 15)


def test_declining_keeps_the_stance_and_responding_uses_it_up():
    fight = Skirmish()
    second, third = fight.foe(), fight.foe()
    fight.begin().do(Intercept(A, "brace")).do(MeleeAttack(B, A)).do(KeepWaiting(A), *MISS)
    assert fight[A].initiative == 15
    fight.do(MeleeAttack(second, A)).do(Respond(A), *MISS)
    assert (fight[A].initiative, fight[A].stance) == (8, "bracing")
    fight.do(MeleeAttack(third, A), *MISS)


def test_a_felled_attacker_never_strikes_but_still_sets_the_initiative():
    fight = Skirmish(orc="wounds 17").begin().do(Intercept(A, "melee-attack"))
    fight.do(MeleeAttack(B, A)).do(Respond(A), *HIT, 1)
    assert (fight.one(ActionLost).fighter, fight[A].initiative) == (B, 12)


def test_a_response_that_provokes_is_attacked_first():
    fight = Skirmish(aya="spell.Spark 2").begin().do(Intercept(A, "cast.Spark"))
    fight.do(MeleeAttack(B, A)).do(Respond(A)).do(OpportunityAttack(B, A), *MISS)
    assert fight.one(TookEffect).means == "Spark"
    assert fight.do(GoOn(A), *MISS)[A].initiative == 12


def test_a_response_of_three_parts_is_taken_in_order():
    fight = Skirmish(aya="weapon.dagger 1D").begin()
    fight.do(Intercept(A, "drop.sword", "draw.dagger", "quick-attack"))
    fight.do(MeleeAttack(B, A)).do(Respond(A), *MISS, *MISS)
    assert (fight.rolls("hit")[0].subject, fight[A].weapon("sword").place) == ("dagger", "ground")


def test_a_part_that_has_become_illegal_is_skipped():
    fight = Skirmish(aya=f"{BOW} weapon.bow.loaded=on").begin()
    fight.do(Intercept(A, "shoot", "quick-attack")).do(Edit(A, "weapon.bow.place", "ground"))
    fight.do(MeleeAttack(B, A)).do(Respond(A), *MISS, *MISS)
    assert (fight.one(ActionLost).action, fight.rolls("hit")[0].subject) == ("shoot", "sword")


def test_a_response_holds_no_movement_and_nothing_that_takes_longer():
    fight = Skirmish(aya=f"{BOW} weapon.bow.reload 3 spell.Storm 3 shield=on").begin()
    offer = Offer(fight.encounter, fight[A], Intercept, {})
    assert {each.partition(".")[0] for each in offer.allowed(offer.missing)} == {
        *("melee-attack", "quick-attack", "guard", "brace", "catch-breath"),
        *("use-item", "stow", "drop", "other"),
    }
    assert fight.refusal(Intercept(A, "move")) == "not-on-offer"
    assert fight.refusal(Intercept(A, "cast.Storm")) == "response-too-long"
    assert fight.refusal(Intercept(A, "melee-attack", "stow.bow")) == "response-too-long"
    assert fight.refusal(Intercept(A, "quick-attack", "quick-attack")) == "not-on-offer"


def test_a_free_form_response_must_finish_within_it():
    fight = Skirmish().begin().do(Intercept(A, "other", text="throw sand"))
    fight.do(MeleeAttack(B, A)).do(Respond(A))
    assert fight.refusal(SetCost(A, 3)) == "too-few-actions"
    fight.do(SetCost(A, 2)).do(GoOn(A), *MISS)


def test_a_finishing_blow_as_a_response_names_its_own_target():
    fight = Skirmish()
    fight.foe()
    fight.begin().do(Damage(C, 18)).do(Intercept(A, "finish", target=C))
    assert fight.do(MeleeAttack(B, A)).do(Respond(A), *MISS)[C].dead


def test_only_the_first_hit_on_a_charger_takes_its_bonus_even_for_no_damage():
    fight = Skirmish(aya=f"{BOW} weapon.bow.loaded=on", orc="armour 30").do(SetContact(A, B, False))
    fight.begin().do(Intercept(A, "shoot", "quick-attack")).do(Charge(B, A, metres=9))
    fight.do(Respond(A), *HIT, 1, *HIT, 1, *HIT, 3, 3)
    totals = [each.total for each in fight.rolls("damage")]
    assert totals == [1 + 1 + 2 + 4, 1 + 2 + 3, 6 + 1 + 4]
    assert fight.rolls("damage")[0].against == B


def test_the_chance_to_hit_counts_ties_and_fatal_failures_as_misses():
    fight = Skirmish(aya="melee-hit-mod 1")
    blow = Blow(A, B, fight[A].weapons[0], Kind.MELEE)
    ties = 146
    assert chance_to_hit(fight.encounter, blow) == (1296 - ties) / 2 / 1296
    assert chance_to_hit(fight.do(Edit(B, "asleep", "on")).encounter, blow) == 35 / 36
