"""The twelve worked examples of the rules."""

import pytest

from rules.engine.gm_commands import Damage
from rules.gurps.attacks import Attack, MoveAndAttack
from rules.gurps.casting import Cast
from rules.gurps.defence import Dodge, Parry, TakeHit
from rules.gurps.events import Attacked, Backfired, CriticalHit, OrderSet, Wounded
from rules.gurps.points import Spend
from rules.gurps.rolls import outcome_of
from rules.gurps.success import judge_roll
from tests.gurps.field import KAI, MAGE, ORC, Field, d, duel, foe, skirmish


@pytest.mark.parametrize(
    ("roll", "skill", "outcome"),
    [
        (5, 15, "critical"),
        (5, 14, "success"),
        (6, 16, "critical"),
        (6, 15, "success"),
        (17, 15, "fumble"),
        (17, 16, "failure"),
        (15, 6, "failure"),
        (16, 6, "fumble"),
    ],
)
def test_the_edges_of_criticals(roll, skill, outcome):
    assert outcome_of(judge_roll(roll, skill)) == outcome


def test_order_goes_by_move_then_basic_move_then_dx():
    field = Field()
    orc, kai = field.add("Orc", ORC), field.add("Kai", KAI, pc=True)
    knight = field.add("Knight", "dx 10 basic-move 7 encumbrance 1", pc=True)
    assert field[knight].move == 5
    assert field.begin().one(OrderSet).fighters == [knight, kai, orc]


def test_a_wound_of_half_hit_points_is_not_major():
    field, kai, orc = duel()
    field.act(Attack(kai, orc), 14).act(Dodge(orc), 9, d(7, 2))
    assert (field[orc].hp, field[orc].bout.shock, field[orc].conditions) == (6, 4, [])


@pytest.mark.parametrize(
    ("health_roll", "conditions"),
    [(12, []), (13, ["stunned", "prone", "disarmed"]), (17, ["unconscious"])],
)
def test_a_major_wound(health_roll, conditions):
    field, kai, orc = duel(own_rolls="on")
    field.set(orc, pc="on").act(Attack(kai, orc), 14).act(Dodge(orc), 9, d(8, 2), health_roll)
    assert (field[orc].hp, field[orc].conditions) == (5, conditions)


@pytest.mark.parametrize(
    ("table", "dice", "injury", "death_rolls"),
    [
        (9, [d(7, 2), 3], 10, 0),
        (10, [3], 13, 0),
        (13, [d(7, 2), 3], 15, 0),
        (18, [d(7, 2), 3, 3], 31, 1),
    ],
)
def test_a_critical_hit(table, dice, injury, death_rolls):
    field, kai, orc = duel()
    field.act(Attack(kai, orc), 4, table, *dice)
    assert (field.one(Wounded).injury, field[orc].hp) == (injury, 12 - injury)
    assert len(field.rolls("death")) == death_rolls


def test_changing_target_is_capped_at_nine_and_costs_the_parry():
    field, kai, orc, _, other = skirmish(foe("Other"))
    field.act(Attack(kai, other), 15).turn_of(kai).act(MoveAndAttack(kai, orc), 10)
    assert (field.one(Attacked).needed, field.one(Attacked).outcome) == (9, "failure")
    assert field.act(Attack(orc, kai), 10).refusal(Parry(kai)) == "no-parry-after-moving"
    field.act(Dodge(kai), 5).act(Damage(kai, 2)).turn_of(kai)
    assert field.skill(MoveAndAttack(kai, other)) == 8


@pytest.mark.parametrize(("dice", "hp"), [([12], 13), ([13, [5]], 13), ([13, [6], [5]], 7)])
def test_a_shot_that_goes_wide_may_hit_a_friend(dice, hp):
    field, kai, orc, mia = skirmish()
    field.turn_of(mia).act(Attack(mia, orc), *dice)
    assert (field.needed("attack"), field[kai].hp) == (10, hp)


def test_an_area_spell_spreads_through_the_lanes():
    mage = ("Mage", f"{MAGE} spell.explosive-fireball 14", True)
    field, kai, orc, mia, mage, far = skirmish(mage, foe("Far", "dr 0 hp 30 lane=back"))
    field.turn_of(mage).act(Cast(mage, "explosive-fireball", energy=3), 10).turn_of(mage)
    field.act(Attack(mage, far), 10).act(TakeHit(far), 11, [4], d(7, 2))
    lost = {each: field[each].hp_lost for each in (far, kai, orc, mia, mage)}
    assert lost == {far: 11, kai: 2, orc: 4, mia: 0, mage: 0}


def test_a_prone_fighter_parries_twice_and_dodges():
    field, kai, orc, _, second, third = skirmish(foe("B"), foe("C", dx=7))
    field.turn_of(orc).set(kai, prone="on")
    targets = []
    for attacker, verb, roll in ((orc, Parry, 7), (second, Parry, 5), (third, Dodge, 5)):
        field.turn_of(attacker).act(Attack(attacker, kai), 10)
        field.act(verb(kai), roll, *([[1]] if attacker == second else []))
        targets.append(field.needed(verb.tag()))
    assert targets == [7, 3, 5]


@pytest.mark.parametrize(("hp", "dodge"), [(4, 1), (5, 5)])
def test_low_hit_points_halve_dodge_before_the_penalty_for_lying_down(hp, dodge):
    field, kai, orc = duel()
    field.turn_of(orc).set(kai, prone="on", hp=hp).act(Attack(orc, kai), 10)
    assert field.skill(Dodge(kai)) == dodge


def test_a_critical_parry_makes_the_attacker_fumble():
    field, kai, orc = duel()
    field.turn_of(orc).act(Attack(orc, kai), 10).act(Parry(kai), 4, 18, [3], 10)
    assert (field[orc].hp, field[orc].prone, field[orc].weapons[0].lies) == (2, True, "enemy-back")
    assert field.needed("major-wound") == 12


def test_two_players_shift_a_roll_into_a_critical():
    field, kai, orc, mia = skirmish()
    roll = field.act(Attack(kai, orc), 7).encounter.take.rolls[0].key
    assert field.act(Spend(kai, "shift", roll, -2)).one(Attacked).outcome == "success"
    field.act(Spend(mia, "shift", roll, -1), 7, d(2, 2))
    assert (field.one(Attacked).roll, field.one(CriticalHit).times) == (4, "1.5")
    assert (field[kai].cp, field[mia].cp) == (3, 4)
    assert {field.refusal(Spend(each, "shift", roll, -1)) for each in (kai, mia)} == {"use-spent"}
    assert field.act(Spend(kai, "reroll", roll), 18).one(Attacked).roll == 15


def test_a_flesh_wound():
    field, kai, _ = duel()
    wound = field.act(Damage(kai, 13), 14).encounter.take.rolls[0].key
    assert field[kai].stunned
    field.act(Spend(kai, "flesh-wound", wound))
    assert (field[kai].cp, field[kai].hp, field[kai].bout.next_shock) == (4, 12, 1)
    assert (field[kai].conditions, field.rolls("major-wound")) == ([], [])


@pytest.mark.parametrize(
    ("roll", "cost", "backfires"), [(5, 0, 0), (6, 2, 0), (16, 1, 0), (17, 2, 1)]
)
def test_what_a_spell_costs(roll, cost, backfires):
    field = Field(backfire_table="off")
    mage = field.add("Mage", f"{MAGE} spell.minor-healing 15", pc=True)
    field.set(mage, hp=5).act(Cast(mage, "minor-healing", mage, 3), roll)
    assert (field[mage].fp_lost, len(field.told(Backfired))) == (cost, backfires)
