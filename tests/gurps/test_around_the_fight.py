"""Contests, experience, ambushes, the GM's hand, ammunition and dice on a sheet."""

import pytest

from bot.sheets.recruits import recruit
from rules import ScriptedDice
from rules.engine import Scene
from rules.engine.contests import Check, Standing
from rules.engine.events import Dropped, Unmasked
from rules.engine.experience import Award
from rules.engine.gm_commands import Damage, Retract
from rules.engine.secrecy import Show, Visibility
from rules.engine.surprise import Surprise
from rules.engine.table import Add, End
from rules.gurps import blows, checks, events, lanes, tactics
from rules.gurps.actions import Move, Pass, PickUp, Ready, Wait
from rules.gurps.attacks import Attack, MoveAndAttack
from rules.gurps.casting import Cast
from rules.gurps.character import MAX_SKILLS
from rules.gurps.damage import DamageType
from rules.gurps.defence import TakeHit
from rules.gurps.experience import Improve
from rules.gurps.gear import Skill
from rules.gurps.points import CloseAdventure, OpenAdventure
from tests.gurps.field import KAI, MAGE, MIA, ORC, Field, casting, d, duel, foe, skirmish
from tests.support.bench import voice_of

JAVELIN = "weapon.javelin 12 weapon.javelin.kind=ranged weapon.javelin.thrown=on"


def at_leisure(kai="", orc=""):
    field = Field()
    return field, field.add("Kai", f"{KAI} {kai}", pc=True), field.add("Orc", f"{ORC} {orc}")


def scene_with(field, *totals):
    return Scene(field.encounter, ScriptedDice([face for total in totals for face in d(total)]))


@pytest.mark.parametrize(
    ("ours", "theirs", "standing"),
    [
        (9, 9, Standing.WINS),
        (10, 9, Standing.TIES),
        (13, 11, Standing.LOSES),
        (14, 15, Standing.WINS),
    ],
)
def test_a_check_against_a_fighter_or_a_number_is_a_quick_contest(ours, theirs, standing):
    field, kai, orc = at_leisure()
    contests, dx = field.encounter.contests, Check(kai, "dx")
    assert contests.against_rival(scene_with(field, ours, theirs), dx, Check(orc, "dx")) is standing
    assert contests.against_number(scene_with(field, ours, theirs), dx, 11) is standing


def test_a_closed_rivals_hopeless_skill_is_rolled_like_any_other():
    field, kai, orc = at_leisure(orc="iq 2")
    fight = field.encounter
    assert "acting" in fight.checks(fight[orc])
    contest = Check(kai, "iq"), Check(orc, "acting")
    assert fight.contests.against_rival(scene_with(field, 10, 10), *contest) is Standing.WINS


@pytest.mark.parametrize(
    ("asked", "level"),
    [("忍び", 7), ("Heraldry", 5), ("bow.attack", 14), ("block", 8), ("fireball", None)],
)
def test_one_who_lacks_what_is_asked_rolls_a_default_or_their_own(asked, level):
    field, kai, _ = at_leisure()
    field.add("Mia", f"{MIA} shield 12 skill.忍び 14 skill.Heraldry 13 fireball 12", pc=True)
    fight = field.encounter
    key = fight.contests.stand_in(fight, fight[kai], asked)
    key = asked if asked in fight.checks(fight[kai]) else key
    assert (key and checks.level_of(fight, fight[kai], key).total) == level


def test_experience_is_the_close_of_the_adventure():
    field, kai, orc = at_leisure()
    assert (field.do(Award())[kai].cp, field[orc].cp) == (10, 0)
    assert field.refusal(Award()) == "awarded-already"
    assert field.refusal(CloseAdventure()) == "no-adventure"
    assert field.refusal(Award(1000)) == "out-of-range"
    assert field.do(Award(3)).do(OpenAdventure()).do(Award())[kai].cp == 18


def test_a_player_buys_steps_at_their_prices():
    field, kai, _ = at_leisure("cp 14")
    assert Improve(kai, "st").preview(field.encounter) == {"level": "11", "cost": 10, "has": 14}
    assert field.refusal(Improve(kai, "dx")) == "no-points"
    field.do(Improve(kai, "st")).do(Improve(kai, "weapon.sword"))
    assert (field[kai].max_hp, field[kai].weapon("sword").skill, field[kai].cp) == (14, 15, 0)
    assert field.refusal(Improve(kai, "skill.acting")) == "no-points"
    assert field.set(kai, cp=5).begin().refusal(Improve(kai, "will")) == "not-in-a-fight"


def test_a_lone_choice_is_confirmed():
    field, kai, _ = at_leisure("first-aid 14 cp 2")
    field[kai].skills = [Skill(f"Lore {number}", 15) for number in range(MAX_SKILLS)]
    assert Improve(kai, "max-hp").needs_confirming(field.encounter)
    assert not Improve(kai, "max-hp").needs_confirming(field.set(kai, cp=3).encounter)


def test_total_surprise_freezes_for_a_die_of_seconds_and_then_gives_no_bonus():
    field, kai, orc = at_leisure()
    field.act(Surprise("foes", total=True), [2]).begin()
    assert field.act(Pass(kai)).act(Pass(kai))[orc].conditions == ["surprised"]
    assert field.act(Pass(kai), 11).act(Pass(kai), 11).needed("surprise-recovery") == 10
    assert field.act(Pass(kai), 10)[orc].conditions == []


def test_combat_reflexes_makes_total_surprise_partial():
    field, kai, _ = at_leisure(orc="combat-reflexes=on iq 8")
    field.act(Surprise("foes", total=True)).begin().act(Pass(kai), 15)
    assert field.act(Pass(kai), 15).needed("surprise-recovery") == 8 + 6 + 1


def test_freezing_ends_with_the_fight():
    field, kai, _ = duel()
    assert field.act(Surprise("party", total=True), [6]).act(End())[kai].effects == []


def test_only_the_first_blow_from_hiding_allows_no_defence():
    field, kai, orc = duel(kai="hp 30")
    field.do(Show(orc, Visibility.HIDDEN)).turn_of(orc)
    field.act(Attack(orc, kai, option="double"), 10, [2], 10)
    assert (field[kai].hp_lost, field.waiting, field.one(Unmasked).fighter) == (6, [kai], orc)
    assert (field[orc].is_seen, field[orc].is_open) == (True, False)


def test_a_self_guided_spell_from_hiding_allows_no_defence():
    field, kai, _, _, imp = skirmish(("Imp", f"{MAGE} light-arrow 14", False))
    field.do(Show(imp, Visibility.HIDDEN)).turn_of(imp)
    field.act(Cast(imp, "light-arrow", kai, 1), 10, [5])
    assert (field[kai].hp_lost, field[imp].is_seen) == (3, True)


def test_a_hidden_foe_sets_off_no_wait():
    field, kai, orc = duel()
    field.do(Show(orc, Visibility.HIDDEN)).act(Wait(kai, "attack", "anyone comes"))
    assert field.act(Attack(orc, kai), 14).one(events.Attacked).outcome == "failure"


def test_nobody_rolls_against_a_hidden_foe_for_the_order():
    field, _, orc = at_leisure(orc="dx 12 ht 11")
    field.do(Show(orc, Visibility.HIDDEN)).begin()
    assert (field.rolls("order"), field.waiting) == ([], [orc])


def test_a_hidden_foe_neither_holds_the_front_nor_draws_friendly_fire():
    field, kai, orc, mia, archer = skirmish(foe("Archer", "lane=back"))
    fight = field.do(Show(orc, Visibility.HIDDEN)).encounter
    assert (lanes.exposed_sides(fight, fight[kai]), blows.in_the_way(fight, fight[mia])) == (
        ["foes"],
        [],
    )
    assert MoveAndAttack(kai, archer).is_possible(fight)


@pytest.mark.parametrize(
    ("kind", "injury"), [*zip(DamageType, (7, 7, 10, 2, 5, 7, 10, 5, 5, 5), strict=True), (None, 5)]
)
def test_the_gms_damage_can_meet_armour(kind, injury):
    field, _, orc = at_leisure(orc="hp 30 dr-vs.crushing 1")
    assert field.do(Damage(orc, 8, type=kind and kind.value, armour=True))[orc].hp_lost == injury


def test_the_dead_take_no_damage_through_armour_either():
    field, _, orc = at_leisure()
    assert field.set(orc, dead="on").refusal(Damage(orc, 8, armour=True)) == "target-dead"


@pytest.mark.parametrize(
    ("amount", "state"), [(12, "unconscious"), (40, "unconscious"), (72, "dead")]
)
def test_a_minor_foe_drops_with_no_roll(amount, state):
    field, _, orc = duel(orc="minor=on")
    field.do(Damage(orc, amount))
    assert (field[orc].conditions, field.rolls("death"), field.rolls("major-wound")) == (
        [state],
        [],
        [],
    )


def test_a_minor_foe_drops_however_it_comes_to_zero():
    field, _, orc = duel(orc="minor=on")
    assert field.set(orc, hp=0).one(Dropped).fighter == orc


@pytest.mark.parametrize("again", [False, True])
def test_the_gm_takes_back_a_wait(again):
    field, kai, orc = duel()
    assert field.refusal(Retract(kai)) == "nothing-declared"
    field.act(Wait(kai, "attack", "he moves")).do(Retract(kai, again))
    assert (field[kai].bout.watch, field.waiting) == (None, [kai if again else orc])
    assert not again or field.act(Pass(kai)).waiting == [orc]


def test_the_gm_takes_back_a_spell_which_costs_nothing():
    field, _, orc, _, mage = casting("sleep 14")
    field.act(Cast(mage, "sleep", orc, 4)).do(Retract(mage))
    assert (field[mage].bout.casting, field[mage].fp) == (None, 12)


def test_the_gm_takes_back_reloading():
    field, _, _, mia = skirmish()
    field.set(mia, weapon__bow__reload=3, weapon__bow__loading=3).turn_of(mia).act(
        Ready(mia, "bow")
    )
    assert field.do(Retract(mia))[mia].weapon("bow").loading == 3


def test_the_gm_takes_back_a_double_before_its_defence():
    field, kai, orc = duel()
    field.act(Attack(kai, orc, option="double"), 10).do(Retract(kai))
    assert (field[orc].hp_lost, field.refusal(TakeHit(orc))) == (0, "no-hit-waiting")
    assert field.waiting == [orc]


def test_a_shot_that_is_declared_again_keeps_its_arrow():
    field, _, orc, mia = skirmish()
    field.set(mia, counter__arrows=2, weapon__bow__reload=2).turn_of(mia)
    field.act(Attack(mia, orc, option="determined"), 9).do(Retract(mia, again=True))
    archer = field[mia]
    assert (archer.counters, archer.weapon("bow").loading, archer.stance) == (
        {"arrows": 2},
        0,
        None,
    )
    assert field.waiting == [mia]


def test_an_action_that_waits_on_a_ruling_can_be_declared_again():
    field, kai, orc = duel()
    field.act(Wait(kai, "attack", "he moves")).act(Attack(orc, kai)).do(Retract(orc, again=True))
    assert field.act(Pass(orc)).waiting == [kai]


def test_an_archer_who_runs_out_is_refused_and_by_default_draws_or_goes_in_with_fists():
    field, _, orc, mia = skirmish()
    field.set(mia, counter__arrows=1).turn_of(mia).act(Attack(mia, orc), 11).turn_of(mia)
    assert field.refusal(Attack(mia, orc)) == "out-of-ammunition"
    assert tactics.action(field.encounter, field[mia]) == Move(mia, "advance")
    assert tactics.action(field.set(mia, lane="front").encounter, field[mia]).weapon == "punch"
    field.set(mia, weapon__knife=11)
    assert tactics.action(field.encounter, field[mia]) == Ready(mia, "knife")


def test_counted_javelins_are_readied_one_by_one_and_the_last_can_be_picked_up():
    field, kai, orc = duel(kai=f"{JAVELIN} counter.javelins 2")
    field.set(kai, drawn="javelin").act(Attack(kai, orc), 13).turn_of(kai)
    assert tactics.action(field.encounter, field[kai]) == Ready(kai, "javelin")
    field.act(Ready(kai, "javelin")).turn_of(kai).act(Attack(kai, orc), 13).turn_of(kai)
    assert (field[kai].in_hand, field[kai].counters) == (None, {"javelins": 0})
    field.set(kai, weapon__javelin__lies="own-front").act(PickUp(kai, "javelin"))
    assert field[kai].counters == {"javelins": 1}


@pytest.mark.parametrize(("stats", "faces", "hp"), [("", [], 16), ("hp 2d6+10", [6, 6], 22)])
def test_all_that_follows_from_rolled_values_follows_from_the_roll(stats, faces, hp):
    field = Field()
    dice = "st 1d6+10 dx 1d6+8 ht 1d6+8 weapon.shortsword 12 fireball 13"
    newcomer = recruit(field.game, voice_of("gurps"), "fighter", "Ogre", f"{dice} {stats}")
    (ogre,) = field.do(Add([newcomer]), 6, 6, 2, *faces).encounter
    assert (ogre.hp, ogre.max_hp, ogre.fp, ogre.full_dodge) == (hp, hp, 10, 9)
    assert [str(ogre.damage_of(one)) for one in ogre.arms] == ["2d+2", "1d+1", "1d"]
