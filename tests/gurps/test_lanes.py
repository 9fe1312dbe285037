"""Reach, the line, changing target, friendly fire and the order of turns."""

import pytest

from rules.engine.gm_commands import Damage
from rules.engine.table import Configure, End, Remove
from rules.gurps.actions import FormUp, Move, Pass
from rules.gurps.attacks import Attack, Feint, MoveAndAttack
from rules.gurps.events import LineFormed, OrderSet, Strayed
from tests.gurps.field import KAI, MIA, ORC, Field, duel, foe, skirmish


def friend(name, stats="", dx=9):
    return name, f"{KAI} dx {dx} {stats}", True


@pytest.mark.parametrize(
    ("kind", "modifiers"),
    [
        ("melee", [0, None, None, None]),
        ("polearm", [0, -3, None, None]),
        ("ranged", [0, -3, -3, -4]),
    ],
)
def test_reach_by_weapon_class(kind, modifiers):
    field, kai, orc, _, far = skirmish(foe("Far", "lane=back"))
    field.set(kai, weapon__sword__kind=kind)
    pairs = [("front", orc), ("front", far), ("back", orc), ("back", far)]
    for (lane, target), modifier in zip(pairs, modifiers, strict=True):
        field.set(kai, lane=lane)
        if modifier is None:
            assert field.refusal(Attack(kai, target)) == "out-of-reach"
        else:
            assert field.skill(Attack(kai, target)) == 14 + modifier


def test_the_gm_sets_or_forbids_the_shot_from_front_to_front():
    field, kai, orc = duel(kai="weapon.sword.kind=ranged", front_to_front_ranged=-2)
    assert field.skill(Attack(kai, orc)) == 12
    field.do(Configure("front-to-front-ranged", "none"))
    assert field.refusal(Attack(kai, orc)) == "out-of-reach"


def test_the_limit_on_the_front():
    field = Field()
    kai, second = field.add("Kai", KAI, pc=True), field.add("B", "dx 9", pc=True)
    assert field.do(Configure("front-limit", "1"))[second].lane == "back"
    third, orc = field.add("C", "dx 8", pc=True), field.add("Orc", ORC)
    assert (field[third].lane, field[orc].lane) == ("back", "front")
    assert field.refusal(FormUp(second, "front")) == "front-full"
    field.do(FormUp(kai, "back")).do(FormUp(second, "front")).begin()
    assert field.refusal(FormUp(kai, "front")) == "formed-up"
    assert field.refusal(Move(kai, "advance")) == "front-full"
    assert field.refusal(MoveAndAttack(kai, orc)) == "front-full"


def test_a_foe_who_closes_makes_the_whole_back_lane_the_front():
    field, kai, orc, mia = skirmish(front_limit=1)
    field.set(mia, weapon__bow__lies="own-back").set(orc, weapon__axe__lies="enemy-back")
    assert field.refusal(Move(kai, "close-in")) == "line-holds"
    field.act(Move(kai, "withdraw"))
    assert field.refusal(Attack(orc, kai)) == "out-of-reach"
    assert field.act(Move(orc, "close-in")).one(LineFormed).fighters == [kai, mia]
    assert (field[kai].lane, field[mia].lane) == ("front", "front")
    assert (field[mia].weapons[0].lies, field[orc].weapons[0].lies) == ("own-front", "enemy-front")


@pytest.mark.parametrize("attacks", [False, True])
def test_one_who_steps_out_is_alone_in_front(attacks):
    field, kai, orc, mia = skirmish()
    field.act(Move(kai, "withdraw")).turn_of(kai)
    field.act(*((MoveAndAttack(kai, orc), 10) if attacks else (Move(kai, "advance"),)))
    assert (field[kai].lane, field[mia].lane) == ("front", "back")


def test_the_line_re_forms_when_the_front_falls_and_contact_comes_before_the_roll():
    field, kai, orc, mia = skirmish()
    field.turn_of(orc)
    assert field.refusal(MoveAndAttack(orc, mia)) == "out-of-reach"
    field.set(kai, unconscious="on").act(MoveAndAttack(orc, mia), 12)
    assert (field[mia].lane, field.needed("attack")) == ("front", 8)


def test_an_archer_may_shoot_on_the_move_in_place_or_going_forward():
    field, _, orc, mia = skirmish()
    assert field.turn_of(mia).skill(MoveAndAttack(mia, orc)) == 13 - 3 - 2
    field.act(Attack(mia, orc, option="advance-and-shoot"), 12)
    assert (field[mia].lane, field.needed("attack")) == ("front", 13 - 2)


def test_a_prone_fighter_cannot_change_lane():
    field, kai, orc = duel()
    assert field.set(kai, prone="on").refusal(Move(kai, "withdraw")) == "prone-cannot-move"
    assert field.set(kai, lane="back").refusal(MoveAndAttack(kai, orc)) == "prone-cannot-move"


def test_a_change_of_target_and_the_pursuit_are_wild_swings():
    field, kai, orc, _, other = skirmish(foe("Other"))
    field.act(Attack(kai, orc), 15).act(Attack(orc, kai), 13).turn_of(kai)
    for verb in (Attack(kai, other), Attack(kai, other, option="strong"), Feint(kai, other)):
        assert field.refusal(verb) == "changes-target"
    assert field.act(MoveAndAttack(kai, other), 10).refusal(Attack(orc, kai)) == "pursues"
    field.act(MoveAndAttack(orc, kai), 10).turn_of(orc)
    assert field.skill(Attack(orc, kai)) == 12


@pytest.mark.parametrize("how", ["falls", "withdraws", "leaves", "stay"])
def test_what_frees_a_fighter_to_pick_a_new_target(how):
    field, kai, orc, _, other = skirmish(foe("Other"))
    field.act(Attack(kai, orc), 15)
    match how:
        case "falls":
            field.act(Damage(orc, 7), 18)
        case "withdraws":
            field.act(Move(orc, "withdraw"))
        case "leaves":
            field.act(Remove(orc))
        case "stay":
            field.turn_of(kai).act(Move(kai, "stay"))
    assert field.turn_of(kai).act(Attack(kai, other), 15).needed("attack") == 14


def test_an_archer_changes_target_freely():
    field, _, orc, mia, other = skirmish(foe("Other"))
    field.turn_of(mia).act(Attack(mia, orc), 11).turn_of(mia)
    assert field.act(Attack(mia, other), 11).needed("attack") == 10


def test_a_stray_shot_picks_among_the_front_in_turn_order():
    field, _, orc, mia, second = skirmish(friend("B"))
    field.turn_of(mia).act(Attack(mia, orc), 13, [6], [(2, 2)], [1])
    assert field.one(Strayed).target == second


def test_the_unlucky_one_is_hit_but_only_on_a_six():
    field, _, orc, mia, second = skirmish(friend("B", "unlucky=on"))
    assert field.turn_of(mia).act(Attack(mia, orc), 13, [5]).told(Strayed) == []
    assert field.turn_of(mia).act(Attack(mia, orc), 13, [6], [1]).one(Strayed).target == second


@pytest.mark.parametrize("empty_front", ["ours", "theirs"])
def test_no_die_is_drawn_while_nobody_is_engaged(empty_front):
    field, kai, orc, mia = skirmish()
    field.set(kai if empty_front == "ours" else orc, lane="back").turn_of(mia)
    assert field.act(Attack(mia, orc), 15).rolls("friendly-fire") == []


def test_a_fumbled_shot_may_stray_before_the_fumble_table():
    field, kai, orc, mia = skirmish()
    field.turn_of(mia).act(Attack(mia, orc), 18, [6], [3], 11)
    assert (field[kai].hp, field[mia].prone) == (11, True)


def test_a_full_tie_is_rolled_off_until_it_breaks():
    field = Field()
    a, b, c = (field.add(name, ORC, pc=name == "A") for name in "ABC")
    assert field.begin(10, 8, 10, 12, 9).one(OrderSet).fighters == [b, c, a]


def test_the_order_is_fixed_and_a_latecomer_goes_after_an_equal():
    field, kai, orc, mia = skirmish()
    field.set(mia, basic_move=9).act(Pass(kai))
    twin, fast = field.add("Twin", ORC), field.add("Fast", f"{MIA} dx 16")
    turns = []
    for _ in range(8):
        turns += field.waiting
        field.act(Pass(turns[-1]))
    assert turns == [orc, twin, mia, fast, kai, orc, twin, mia]


def test_after_a_fight_everyone_is_back_in_place_with_their_wounds():
    field, kai, _, mia = skirmish()
    field.set(mia, lane="front", prone="on", weapon__bow__lies="enemy-back", hp=4).act(End())
    assert (field[mia].lane, field[mia].conditions, field[mia].hp) == ("back", [], 4)
    assert list(field.encounter.fighters) == [kai, mia]
