"""The actions of a turn, and the active defences."""

import pytest

from rules.engine.gm_commands import Affect, Damage
from rules.engine.gm_requests import GoOn
from rules.engine.table import Next
from rules.gurps.actions import AllOutDefence, Move, Pass, Ready, StandUp, UseElixir, Wait
from rules.gurps.attacks import Attack, Feint
from rules.gurps.defence import Block, Dodge, Parry, TakeHit
from rules.gurps.events import Acted, Attacked, Feinted, Struck
from rules.gurps.rounds import NotYet, Trigger
from tests.gurps.field import d, duel, foe, skirmish


def test_an_action_out_of_turn_or_below_skill_three_is_refused():
    field, kai, orc = duel()
    assert field.refusal(Attack(orc, kai)) == "not-your-turn"
    assert field.refusal(Attack(kai, orc, modifier=-12)) == "skill-too-low"
    assert field.refusal(Attack(kai, kai)) == "not-a-foe"
    assert field.refusal(Parry(kai)) == "no-hit-waiting"
    assert field.act(Attack(kai, orc, modifier=-11), 5).needed("attack") == 3


def test_an_all_out_attack_leaves_no_defence_until_the_next_turn():
    field, kai, orc = duel()
    assert field.act(Attack(kai, orc, option="determined"), 17).needed("attack") == 18
    assert field.act(Attack(orc, kai), 10, [1])[kai].hp == 9
    assert field.act(Pass(kai)).act(Attack(orc, kai), 10).refusal(Pass(kai)) == "mid-action"


@pytest.mark.parametrize(("dice", "bonus"), [(1, 2), (2, 2), (3, 3)])
def test_a_strong_attack_adds_two_or_one_a_die(dice, bonus):
    field, kai, orc = duel(kai=f"weapon.sword.damage={dice}d")
    field.act(Attack(kai, orc, option="strong"), 10).act(TakeHit(orc), [1] * dice)
    assert field.one(Struck).damage == dice + bonus


@pytest.mark.parametrize(("parry", "second"), [("", 5), ("weapon.axe.fencing=on", 7)])
def test_a_double_attack_meets_a_weaker_second_parry(parry, second):
    field, kai, orc = duel(orc=parry)
    field.act(Attack(kai, orc, option="double"), 10).act(Parry(orc), 9, 10)
    assert (field.needed("parry"), field.skill(Parry(orc))) == (9, second)


def test_an_unbalanced_weapon_strikes_twice_in_a_double_attack():
    field, kai, orc = duel(orc="weapon.axe.unbalanced=on")
    field.turn_of(orc).act(Attack(orc, kai, option="double"), 13, 14)
    blows = [(blow.means, blow.roll, blow.needed) for blow in field.told(Attacked)]
    assert blows == [("axe", 13, 12), ("axe", 14, 12)]


def test_a_double_attack_stops_when_the_target_is_out():
    field, kai, orc = duel()
    field.act(Attack(kai, orc, option="double"), 10).act(TakeHit(orc), d(8, 2), 18)
    assert (field.told(Attacked), field.encounter.finished, field.waiting) == ([], True, [])


@pytest.mark.parametrize(
    ("weapon", "option"),
    [("reload 1", "double"), ("kind=ranged", "strong")],
)
def test_options_that_a_weapon_rules_out(weapon, option):
    field, kai, orc = duel(kai=f"weapon.sword.{weapon}")
    assert field.refusal(Attack(kai, orc, option=option)) == "wrong-option"


@pytest.mark.parametrize(
    ("ours", "theirs", "penalty"), [(9, 10, 3), (9, 13, 5), (12, 6, 0), (15, 16, 0)]
)
def test_a_feint_lowers_defences_on_the_next_turn_only(ours, theirs, penalty):
    field, kai, orc = duel()
    assert field.act(Feint(kai, orc), ours, theirs).one(Feinted).penalty == penalty
    field.turn_of(kai).act(Attack(kai, orc), 10)
    assert field.skill(Dodge(orc)) == 8 - penalty
    field.act(TakeHit(orc), d(2, 2)).turn_of(kai).act(Attack(kai, orc), 10)
    assert field.skill(Dodge(orc)) == 8


def test_an_all_out_feint_works_at_once_against_the_best_of_skill_shield_and_dx():
    field, kai, orc = duel(orc="shield 13")
    field.act(Attack(kai, orc, option="feint-and-attack"), 9, 11, 10)
    assert (field.needed("read-feint"), field.skill(Parry(orc))) == (13, 9 - 3)


@pytest.mark.parametrize(
    ("option", "levels"),
    [
        ("increased-dodge", [13, 13, 12]),
        ("increased-parry", [11, 15, 12]),
        ("increased-block", [11, 13, 14]),
    ],
)
def test_all_out_defence_with_a_shield_and_combat_reflexes(option, levels):
    field, kai, orc = duel(kai="shield 12 db 2 combat-reflexes=on")
    field.act(AllOutDefence(kai, option)).act(Attack(orc, kai), 10)
    assert [field.skill(verb(kai)) for verb in (Dodge, Parry, Block)] == levels


def test_a_double_defence_is_a_second_and_different_one():
    field, kai, orc = duel(kai="shield 12")
    field.act(AllOutDefence(kai, "double-defence")).act(Attack(orc, kai), 10).act(Parry(kai), 11)
    assert (field[kai].hp, field.refusal(Parry(kai))) == (13, "same-defence")
    assert field.act(Dodge(kai), 11, [1])[kai].hp == 9


def test_a_fumbled_defence_gets_no_second():
    field, kai, orc = duel()
    field.act(AllOutDefence(kai, "double-defence")).act(Attack(orc, kai), 10)
    assert field.act(Parry(kai), 18, [1])[kai].hp == 9


def test_a_shield_blocks_once_and_never_a_bullet():
    field, kai, orc = duel(
        orc="shield 12", kai="weapon.gun 12 weapon.gun.kind=ranged weapon.gun.unblockable=on"
    )
    field.act(Attack(kai, orc, option="double"), 10).act(Block(orc), 9, 10)
    assert field.refusal(Block(orc)) == "blocked-already"
    field.act(Dodge(orc), 8).turn_of(kai).set(kai, drawn="gun").act(Attack(kai, orc), 10)
    assert (field.refusal(Block(orc)), field.refusal(Parry(orc))) == (
        "unblockable",
        "cannot-parry-shot",
    )


def test_a_thrown_weapon_is_parried_at_minus_one_and_lands_by_its_target():
    field, kai, orc = duel(kai="weapon.sword.kind=ranged weapon.sword.thrown=on")
    assert field.act(Attack(kai, orc), 10).skill(Parry(orc)) == 8
    assert field[kai].weapons[0].lies == "enemy-front"


def test_an_unbalanced_weapon_cannot_parry_after_attacking_and_bare_hands_fear_a_swing():
    field, kai, orc = duel(kai="weapon.sword.unbalanced=on", orc="weapon.axe.damage=sw")
    field.act(Attack(kai, orc), 15).act(Attack(orc, kai), 10)
    assert field.refusal(Parry(kai, weapon="sword")) == "cannot-parry-with"
    assert field.skill(Parry(kai)) == 3 + 12 // 2 - 3


def test_the_uses_of_one_weapon_are_held_parried_with_and_dropped_together():
    field, kai, orc = duel(kai="weapon.point 14 weapon.point.same-as=sword")
    field.act(Attack(kai, orc, "point"), 15).act(Attack(orc, kai, option="double"), 10)
    assert field.act(Parry(kai, weapon="point"), 9, 10).skill(Parry(kai, weapon="sword")) == 6
    field.act(Dodge(kai), 8).act(Attack(kai, orc, "point"), 18, 8).turn_of(kai)
    assert field.refusal(Attack(kai, orc, "sword")) == "weapon-dropped"


def test_a_crossbow_takes_its_turns_of_ready():
    field, _, orc, mia = skirmish()
    field.set(mia, weapon__bow__reload=2).turn_of(mia).act(Attack(mia, orc), 11)
    for _ in range(2):
        assert field.turn_of(mia).refusal(Attack(mia, orc)) == "not-loaded"
        field.act(Ready(mia, "bow"))
    assert field.turn_of(mia).skill(Attack(mia, orc, option="determined")) == 13 - 3 + 1


def test_lying_down_hinders_a_blow_and_a_shot_at_one_until_one_stands():
    field, kai, orc, mia = skirmish()
    field.set(kai, prone="on").set(orc, prone="on")
    assert field.skill(Attack(kai, orc)) == 10
    assert field.act(StandUp(kai)).turn_of(mia).skill(Attack(mia, orc)) == 8
    assert field.turn_of(kai).skill(Attack(kai, orc)) == 14


def test_an_elixir_heals_within_the_lane_or_waits_for_the_gm():
    field, kai, _, mia = skirmish()
    field.set(kai, hp=5, item__tonic=1, item__tonic__healing="1d+1", item__smoke=1)
    assert field.refusal(UseElixir(kai, "tonic", mia)) == "other-lane"
    assert field.act(UseElixir(kai, "tonic"), [4])[kai].hp == 10
    assert field.turn_of(kai).refusal(UseElixir(kai, "tonic")) == "not-on-offer"
    assert field.act(UseElixir(kai, "smoke")).encounter.prompt.waiting[0].for_gm
    assert field.act(GoOn(kai)).turn_of(kai).refusal(UseElixir(kai, "smoke")) == "no-elixirs"


def test_a_wait_cuts_in_before_the_foes_blow_and_leaves_the_order_alone():
    field, kai, orc, mia = skirmish()
    field.act(Wait(kai, "attack", "he comes at me")).act(Attack(orc, kai)).act(Trigger(kai))
    assert field.refusal(Feint(kai, orc)) == "not-the-response"
    field.act(Attack(kai, orc), 10).act(TakeHit(orc), d(8, 2), 13)
    assert (field[orc].stunned, field.told(Attacked), field.waiting) == (True, [], [mia])


def test_a_foe_closes_before_the_wait_and_strikes_after_it():
    field, kai, orc = duel()
    field.set(orc, lane="back").act(Wait(kai, "attack", "anyone in reach"))
    field.act(Attack(orc, kai, option="move-and-attack")).act(Next()).act(Next(), 15, 12)
    assert [each.fighter for each in field.told(Attacked)] == [kai, orc]


def test_an_interrupted_attack_is_lost_with_its_weapon():
    field, kai, orc = duel()
    field.act(Wait(kai, "attack", "now")).act(Attack(orc, kai)).act(Trigger(kai))
    field.set(orc, weapon__axe__lies="own-front", dx=2).act(Pass(kai))
    assert [each.action for each in field.told(Acted)] == ["pass", "lost"]


def test_a_wait_lasts_until_it_is_triggered_or_the_next_turn():
    field, kai, orc, mia, other = skirmish(foe("Other"))
    field.act(Wait(kai, "attack", "a signal")).act(Move(orc, "stay")).act(NotYet(kai))
    assert field.act(Trigger(kai)).act(Attack(kai, other), 15).waiting == [mia]
    field.turn_of(kai).act(Wait(kai, "ready", "a signal")).turn_of(kai)
    assert field.refusal(Trigger(kai)) == "not-waiting"


def test_the_gms_effects_reach_attack_damage_and_armour():
    field, kai, orc = duel()
    field.act(Affect(kai, "Bless", {"attack": 1, "sword.attack": 1, "sword.damage": 3}, 1))
    field.act(Affect(orc, "Rust", {"armour": -2, "defence": -1, "dodge": -1}))
    assert field.act(Attack(kai, orc), 16).skill(Dodge(orc)) == 6
    assert field.act(TakeHit(orc), d(2, 2))[orc].hp == 12 - 6
    assert field.turn_of(kai).skill(Attack(kai, orc)) == 14


def test_the_round_stops_when_the_last_foe_falls():
    field, _, orc, _ = skirmish()
    field.act(Damage(orc, 72))
    assert (field.encounter.finished, field.encounter.agenda) == (True, [])


def test_a_weapon_that_could_be_thrown_stays_in_hand_after_a_melee_attack():
    field, kai, orc = duel(kai="weapon.sword.thrown=on")
    assert field.act(Attack(kai, orc), 15)[kai].in_hand.name == "sword"


def test_an_attack_whose_weapon_is_dropped_during_a_wait_is_lost():
    field, kai, orc = duel()
    field.act(Wait(kai, "attack", "he moves")).act(Attack(orc, kai)).act(Trigger(kai))
    field.act(Attack(kai, orc), 10).act(Dodge(orc), 18, d(2, 2))
    assert (field.told(Attacked), field.one(Acted).action) == ([], "lost")
