"""Every total on the house tables, for attack, defence and spell."""

import pytest

from rules.gurps.actions import Move, PickUp, Ready
from rules.gurps.attacks import Attack
from rules.gurps.defence import Block, Dodge, Parry
from rules.gurps.events import Attacked, Wounded
from tests.gurps.field import d, duel, skirmish


def by_total(rows):
    return [(total, *row) for (low, high), row in rows.items() for total in range(low, high + 1)]


# Kai's 2d show 7, or count as 12, against DR 3.
CRITICALS = {
    (3, 3): (21, 3),
    (4, 6): (14, 3),
    (7, 9): (10, 3),
    (10, 12): (12, 3),
    (13, 15): (10, 0),
    (16, 17): (14, 0),
    (18, 18): (21, 0),
}
# Normal damage is 4 on the dice, cutting.
FUMBLES = {
    (3, 3): (True, "own-back", 6),
    (4, 6): (True, "own-front", 0),
    (7, 9): (False, "own-front", 0),
    (10, 12): (True, None, 0),
    (13, 15): (False, "own-front", 1),
    (16, 17): (True, "own-front", 1),
    (18, 18): (True, "enemy-back", 6),
}


@pytest.mark.parametrize(("total", "damage", "dr"), by_total(CRITICALS))
def test_the_critical_table(total, damage, dr):
    field, kai, orc = duel(orc="hp 99")
    field.act(Attack(kai, orc), 4, total, *([] if 10 <= total <= 12 else [d(7, 2)]))
    assert (field.one(Wounded).damage, field.one(Wounded).dr) == (damage, dr)


@pytest.mark.parametrize(("total", "prone", "lies", "injury"), by_total(FUMBLES))
def test_the_fumble_table(total, prone, lies, injury):
    field, kai, orc = duel()
    field.act(Attack(kai, orc, option="strong"), 18, total, *([d(4, 2)] if injury > 1 else []))
    assert (field[kai].prone, field[kai].weapons[0].lies, field[kai].hp_lost) == (
        prone,
        lies,
        injury,
    )


@pytest.mark.parametrize("verb", [Dodge, Parry, Block])
def test_a_fumbled_defence_falls_drops_the_weapon_and_is_hit(verb):
    field, kai, orc = duel(kai="shield 12")
    field.turn_of(orc).act(Attack(orc, kai), 10).act(verb(kai), 18, [1])
    assert (field[kai].conditions, field[kai].hp) == (["prone", "disarmed"], 9)


def test_a_critical_dodge_makes_an_archer_fumble():
    field, _, orc, mia = skirmish()
    field.turn_of(mia).act(Attack(mia, orc), 9).act(Dodge(orc), 3, 8)
    assert field[mia].weapons[0].lies == "own-back"


def test_a_fumbled_punch_drops_nothing():
    field, kai, orc = duel()
    field.act(Attack(kai, orc, "punch"), 18, 5)
    assert field[kai].conditions == ["prone"]


@pytest.mark.parametrize("table", [8, 11])
def test_a_fall_or_a_lost_weapon_cancels_the_second_attack(table):
    field, kai, orc = duel()
    field.act(Attack(kai, orc, option="double"), 18, table)
    assert (len(field.told(Attacked)), field.waiting) == (1, [orc])


def test_a_weapon_lies_in_its_lane_until_it_is_picked_up_there():
    field, kai, orc = duel()
    field.act(Attack(kai, orc), 18, 3, d(2, 2)).set(kai, prone="off").turn_of(kai)
    assert field.refusal(Attack(kai, orc, "sword")) == "weapon-dropped"
    assert field.refusal(PickUp(kai, "sword")) == "lies-elsewhere"
    field.act(Move(kai, "withdraw")).turn_of(kai).act(PickUp(kai, "sword"))
    assert field[kai].in_hand.name == "sword"


def test_a_disarmed_fighter_can_draw_another_weapon():
    field, kai, orc = duel(kai="weapon.knife 11")
    assert field.refusal(Attack(kai, orc, "knife")) == "not-in-hand"
    field.act(Attack(kai, orc), 18, 8).turn_of(kai)
    assert field.refusal(Ready(kai, "sword")) == "weapon-dropped"
    assert field.act(Ready(kai, "knife")).turn_of(kai).skill(Attack(kai, orc)) == 11
