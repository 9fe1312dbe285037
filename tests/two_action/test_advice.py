"""The blue button is the best answer by what its player may know."""

import pytest

from rules.engine.gm_commands import Edit
from rules.engine.secrecy import Show, Visibility
from rules.two_action.fronts import StayBack, StepUp
from rules.two_action.movement import Flee
from rules.two_action.stances import Guard
from tests.two_action.skirmish import BOW, A, B, C, Skirmish

ARCHER = f"{BOW} weapon.bow.loaded=on"


def advice(fight, fighter=A):
    return fight.encounter.prompt.step.advice(fight.encounter, fight[fighter])


def default(fight, fighter=A):
    return fight.encounter.prompt.step.default(fight.encounter, fight[fighter])


def against_two(stats, aya=""):
    fight = Skirmish(aya)
    fight.foe(stats)
    return fight.begin()


@pytest.mark.parametrize("aya", ["", ARCHER], ids=["blow", "shot"])
def test_a_closed_foes_numbers_do_not_change_the_advice(aya):
    frail, sturdy = against_two("hp 5 armour 0", aya), against_two("hp 50 armour 9 body 9", aya)
    assert advice(frail) == advice(sturdy)
    assert (default(frail).target, default(sturdy).target) == (C, B)


def test_the_foe_who_looks_worst_is_advised():
    assert advice(against_two("hp 90 wounds 50")).target == C


def test_open_foes_are_told_apart_by_their_hit_points():
    fight = against_two("hp 5").do(Show(B, Visibility.NUMBERS)).do(Show(C, Visibility.NUMBERS))
    assert advice(fight).target == C


def test_a_hidden_foe_is_never_advised():
    fight = against_two("wounds 17").do(Show(C, Visibility.HIDDEN))
    assert advice(fight).target == B


@pytest.mark.parametrize("guide", ["hp 5", "hp 50"])
def test_a_closed_allys_hit_points_do_not_say_who_steps_up(guide):
    fight = Skirmish()
    friend = fight.friend("row=rear")
    fight.add("Guide", f"row=rear initiative 1 {guide}", side="party")
    fight.begin().do(Edit(A, "unconscious", "on"))
    assert advice(fight, friend) == StepUp(friend)


def test_the_sturdiest_pc_is_advised_to_step_up():
    fight = Skirmish()
    frail, sturdy = fight.friend("row=rear hp 5"), fight.friend("row=rear")
    fight.begin().do(Edit(A, "unconscious", "on"))
    assert (advice(fight, frail), advice(fight, sturdy)) == (StayBack(frail), StepUp(sturdy))


def test_whether_a_closed_ally_is_armed_does_not_say_whether_to_flee():
    fight = Skirmish()
    unarmed = fight.add("Page", "shield=on initiative 20", pc=True)
    fight.add("Guide", "initiative 1", side="party")
    fight.do(Edit(A, "unconscious", "on")).begin()
    assert (advice(fight, unarmed), default(fight, unarmed)) == (Guard(unarmed), Flee(unarmed))
