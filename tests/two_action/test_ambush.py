"""Hidden attackers, counted arrows, and stances that the GM takes back."""

from rules.engine.gm_commands import Retract
from rules.engine.secrecy import Show, Visibility
from rules.two_action import events
from rules.two_action.attacks import MeleeAttack, Shoot
from rules.two_action.stances import Brace
from tests.two_action.skirmish import MISS, A, B, Skirmish


def test_a_blow_from_hiding_is_evaded_on_the_dice_alone():
    fight = Skirmish().do(Show(B, Visibility.HIDDEN)).begin().skip_to(B)
    fight.do(MeleeAttack(B, A), *MISS)
    assert fight.one(events.Opposed).total == 12
    assert fight[B].is_seen


def test_a_bow_with_no_count_of_its_own_draws_on_the_arrows():
    bow = "weapon.bow 1D weapon.bow.ranged=on weapon.bow.place=hand weapon.bow.reload 0 arrows 1"
    fight = Skirmish()
    archer = fight.friend(f"{bow} row=rear")
    fight.begin().skip_to(archer).do(Shoot(archer, B), *MISS)
    assert fight[archer].counters == {"arrows": 0}
    fight.come_round()
    assert fight.refusal(Shoot(archer, B)) == "no-ammunition"


def test_a_stance_that_is_taken_back_can_give_the_turn_again():
    fight = Skirmish().begin().do(Brace(A))
    fight.do(Retract(A, again=True)).skip_to(A)
    assert (fight.encounter.round, fight[A].stance, fight[A].actions) == (1, None, 2)
