"""The answer that is advised: the best one, by what its player may know."""

import pytest

from rules.gurps.actions import Move, Pass
from rules.gurps.attacks import AllOutAttack, Attack
from rules.gurps.casting import Cast
from rules.gurps.defence import Block, Dodge, Parry
from tests.gurps.field import KAI, ORC, casting, duel, foe, skirmish

THRUST = "weapon.point 14 weapon.point.damage=1d weapon.point.type=imp weapon.point.same-as=sword"


def advice(field):
    fight = field.encounter
    return fight.prompt.step.advice(fight, fight[fight.prompt.waiting[0].fighter])


def default(field):
    fight = field.encounter
    return fight.prompt.step.default(fight, fight[fight.prompt.waiting[0].fighter])


@pytest.mark.parametrize(
    ("stats", "best"),
    [("", Parry), ("shield 18", Block), ("shield 18 dodge-bonus 5", Dodge)],
)
def test_the_likeliest_defence_is_advised(stats, best):
    field, kai, orc = duel(kai=stats)
    assert advice(field.turn_of(orc).act(Attack(orc, kai), 10)) == best(kai)


def test_a_closed_foes_armour_does_not_pick_the_attack():
    def facing(stats):
        return duel(kai=THRUST, orc=f"dr-vs.impaling 0 {stats}")[0]

    thin, thick = facing("dr 0"), facing("dr 12")
    assert (default(thin).weapon, default(thick).weapon) == ("sword", "point")
    assert advice(thin).weapon == advice(thick).weapon == "sword"
    assert advice(facing("dr 12 revealed=on")).weapon == "point"


def test_a_closed_foes_hit_points_do_not_pick_the_target_but_its_looks_do():
    def shooting(hp):
        field, _, orc, mia, other = skirmish(foe("Other", f"hp {hp}"))
        return field.turn_of(mia), orc, other

    (weak, orc, other), (strong, *_) = shooting(5), shooting(50)
    assert (default(weak).target, default(strong).target) == (other, orc)
    assert advice(weak).target == advice(strong).target == orc
    assert advice(strong.set(other, hp=20)).target == other


def test_a_hidden_friend_is_neither_healed_nor_counted_on():
    field, kai, _, mia, mage = casting("minor-healing 14")
    field.set(kai, unconscious="on").set(mia, unconscious="on")
    assert advice(field) == Move(mage, "advance")
    lurker = field.add("Lurker", f"{ORC} dx 6 hidden=on", side="party")
    assert advice(field) == Move(mage, "advance") != default(field)
    assert advice(field.set(lurker, hp=2)) == Move(mage, "advance")
    assert default(field) == Cast(mage, "minor-healing", lurker, 3)


def test_hidden_foes_do_not_tempt_a_caster_into_a_burst():
    def with_lurkers(count):
        lurkers = [foe(f"Lurker {dx}", "hidden=on dr 0", dx) for dx in range(1, 1 + count)]
        return casting("explosive-fireball 14", others=lurkers)[0]

    alone, ambushed = with_lurkers(0), with_lurkers(6)
    assert default(alone) != default(ambushed)
    assert advice(alone) == advice(ambushed)


def test_an_all_out_attack_is_advised_under_its_own_name():
    field, kai, orc = duel()
    expected = AllOutAttack(kai, orc, "sword", option="determined")
    assert advice(field.set(orc, stunned="on")) == expected


def test_nobody_is_advised_to_step_into_a_full_front():
    field, kai, _, mia, mage = casting("minor-healing 14", front_limit=1)
    field.set(kai, unconscious="on").set(mia, unconscious="on")
    field.add("Lurker", f"{ORC} dx 6 hidden=on", side="party")
    assert advice(field) == Pass(mage)


def test_advice_leaves_the_fight_as_it_was():
    field, *_ = skirmish(foe("Lurker", "hidden=on"), ("Ren", f"{KAI} dx 7", True))
    before = field.encounter.copy()
    advice(field)
    assert field.encounter == before
