"""Units, rows, the front, lines of fire and cover."""

import pytest

from rules.engine import Rolled
from rules.engine.gm_commands import Damage, Edit
from rules.two_action.attacks import Charge, Finish, MeleeAttack, Shoot
from rules.two_action.checks import RollSave
from rules.two_action.formation import engaged_with
from rules.two_action.fronts import SetContact, StayBack, StepUp
from rules.two_action.movement import Allow, Flee, FullMove, Move, SecureLine, TakeCover
from rules.two_action.petitions import Forbid
from tests.two_action.skirmish import BOW, MISS, A, B, C, D, Skirmish

ARCHER = f"row=rear {BOW} weapon.bow.reload 0"


def two_rears(aya=ARCHER, orc="row=rear", **settings):
    """Aya and the Orc, each behind a front of one."""
    fight = Skirmish(aya, orc, **settings)
    fight.friend(), fight.foe()
    return fight.begin()


def test_melee_is_between_fronts():
    fight = two_rears()
    assert fight.refusal(MeleeAttack(A, D)) == "not-in-front"
    assert fight.refusal(Charge(A, B, metres=8)) == "screened"
    fight.skip_to(C)
    assert fight.refusal(MeleeAttack(C, B)) == "screened"
    assert fight.refusal(Charge(C, D, metres=8)) == "engaged"
    fight.do(MeleeAttack(C, D), *MISS)


def test_the_rear_of_a_unit_with_nobody_active_can_be_reached():
    fight = Skirmish()
    fallen, _ = fight.foe("row=rear unit 2 wounds 18"), fight.foe("row=rear wounds 18")
    assert fight.begin().refusal(Finish(A, D)) == "screened"
    assert fight.do(Finish(A, fallen))[fallen].dead


def unscreened_archer():
    """The Orc is in the rear of a unit that has no front, and is out of contact with Aya's."""
    return Skirmish(orc=ARCHER).do(SetContact(A, B, False))


def test_a_lone_archer_in_the_rear_can_be_charged():
    fight = unscreened_archer().begin().do(Charge(A, B, metres=8), 5, 5, 1, 2, 4)
    assert fight[B].hp == 18 - (4 + 2 + 3 + 3 - 2)
    assert engaged_with(fight.encounter, fight[A]) == [fight[B]]


@pytest.mark.parametrize("friend", ["wounds 18", "asleep=on", "row=rear", "unit 2"])
def test_only_an_active_front_of_ones_own_unit_screens(friend):
    fight = unscreened_archer()
    fight.foe(friend)
    fight.do(SetContact(A, C, False)).begin().do(Charge(A, B, metres=8), *MISS)
    assert (fight[B].row, fight.waiting) == ("front", [B])


def test_two_rears_in_contact_can_charge_each_other():
    fight = Skirmish(aya="row=rear", orc=ARCHER).begin().do(Charge(A, B, metres=8), *MISS)
    assert (fight[A].row, fight[B].row) == ("front", "front")


def test_a_sleeper_in_an_unscreened_rear_is_charged_where_it_lies():
    fight = unscreened_archer().do(Edit(B, "asleep", "on"))
    fight.foe("unit 2")
    fight.do(SetContact(A, C, False)).begin().do(Charge(A, B, metres=8), 2, 2, 4)
    assert (fight[B].hp, fight[B].row) == (8, "rear")


def test_the_default_choice_charges_an_unscreened_rear():
    fight = unscreened_archer().begin()
    assert fight.encounter.sensible_action(fight[A]) == Charge(A, B, "sword", metres=8)


def test_a_volunteer_holds_the_front_for_nothing_and_spares_the_rest():
    fight = Skirmish(aya="row=rear")
    fight.friend("row=rear")
    assert fight.begin().waiting == [A, C]
    fight.do(StayBack(C)).do(StepUp(A))
    assert (fight[A].row, fight[C].row, fight[A].actions) == ("front", "rear", 2)


def test_nobody_is_asked_when_the_whole_rear_is_needed():
    fight = two_rears().do(Damage(D, 18))
    assert (fight[B].row, fight.waiting) == ("front", [A])


def test_one_front_giving_way_can_thin_the_other():
    fight = Skirmish()
    reserve = fight.friend("row=rear")
    rear = [fight.foe("row=rear") for _ in range(3)]
    fight.begin().do(Edit(B, "asleep", "on"))
    for fighter in rear:
        fight.do(StayBack(fighter))
    assert {fight[each].row for each in (*rear, reserve)} == {"front"}


def test_a_charge_thins_the_enemy_front_before_it_lands():
    fight = Skirmish(aya="row=rear")
    fight.friend(), fight.friend()
    rear = [fight.foe("row=rear"), fight.foe("row=rear")]
    assert fight.begin().do(Charge(A, B, metres=8)).waiting == rear
    fight.do(StepUp(rear[0]), *MISS)


def test_units_out_of_contact_neither_fight_nor_need_a_front():
    fight = Skirmish(orc="row=rear").do(SetContact(A, B, False)).begin()
    assert (fight[B].row, fight.refusal(MeleeAttack(A, B))) == ("rear", "no-contact")
    assert fight.refusal(SetContact(A, A, True)) == "same-side"
    assert fight.do(SetContact(A, B, True))[B].row == "front"


def test_leaving_a_unit_waits_for_the_gm_and_touches_only_the_chosen_enemy():
    fight = Skirmish()
    fight.friend(), fight.foe("unit 2")
    fight.begin().do(Move(A, foe=D)).do(Forbid(A))
    assert (fight[A].actions, fight[A].unit_number) == (2, 1)
    assert fight.refusal(Move(A, ally=C, foe=D)) == "not-on-offer"
    fight.do(Move(A, foe=D)).do(Allow(A))
    assert [each.id for each in engaged_with(fight.encounter, fight[A])] == [D]
    fight.do(Move(A, row="rear", ally=C)).do(Allow(A))
    assert (fight[A].unit, fight[A].row, fight.waiting) == (fight[C].unit, "rear", [B])


@pytest.mark.parametrize(
    "verb", [Move(A), FullMove(A), Flee(A), SecureLine(A, B), Charge(A, D, metres=8)]
)
def test_the_prone_go_nowhere(verb):
    assert two_rears(f"{ARCHER} prone=on").refusal(verb) == "must-stand"


def test_only_a_shot_from_rear_to_rear_needs_a_line():
    fight = two_rears()
    assert fight.refusal(Shoot(A, B)) == "no-line"
    assert fight.refusal(SecureLine(A, D)) == "line-not-needed"
    fight.do(Shoot(A, D), *MISS).come_round().do(Move(A)).do(Shoot(A, B), *MISS)


@pytest.mark.parametrize(
    ("command", "is_kept"),
    [
        (Damage(B, 1), True),
        (Move(B), False),
        (FullMove(B, row="rear"), False),
        (TakeCover(B), False),
        (Edit(A, "row", "front"), False),
        (Flee(B), False),
    ],
)
def test_a_line_lasts_until_either_moves_or_the_target_takes_cover(command, is_kept):
    fight = two_rears().do(SecureLine(A, B)).do(Shoot(A, B), *MISS).do(command)
    assert (fight[A].line == B) is is_kept


def test_an_obstacle_helps_against_shots_and_magic_once_and_until_one_moves():
    fight = two_rears("row=rear", ARCHER, cover_bonus=3)
    for _ in range(2):
        fight.do(TakeCover(A, obstacle=True)).do(Allow(A))
    fight.do(SecureLine(B, A)).do(Shoot(B, A), *MISS)
    assert fight.rolls("evasion")[0].total == 12 + 3 + 3
    assert fight.do(RollSave(A, 9, magic=True), 3, 3).one(Rolled).total == 9
    assert fight.do(RollSave(A, 9), 3, 3).one(Rolled).total == 6
    fight.skip_to(A).do(Move(A))
    assert (fight[A].cover, fight.refusal(TakeCover(A))) == (False, "engaged")
