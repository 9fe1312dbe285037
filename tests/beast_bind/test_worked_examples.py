"""The worked examples of the rules, on default settings."""

import pytest

from rules.beast_bind import events
from rules.beast_bind.actions import APART, Attack, Cover, Move, Pass, Wait
from rules.beast_bind.covering import Shield
from rules.beast_bind.declaring import Allow
from rules.beast_bind.defence import Defend, TakeIt
from rules.beast_bind.fighter import Life
from rules.beast_bind.love import GiveLove
from rules.beast_bind.movement import Block
from rules.beast_bind.recovery import Treat
from rules.beast_bind.windows import Decline
from rules.engine.gm_commands import Damage, Rest
from rules.engine.table import Begin, End
from tests.beast_bind.cast import GHOUL, KEN, MIO, MISS, PLAIN, RIN, Scuffle, dice


def test_one_who_has_interrupted_by_sin_cannot_be_given_love():
    fight = Scuffle()
    ghoul, ken = fight.npc("Ghoul", 9), fight.pc("Ken", 8, f"{KEN} love 1")
    rin = fight.pc("Rin", 5, f"{RIN} sin 2")
    fight.begin().do(Attack(ghoul, ken)).do(Attack(rin, ghoul), *MISS, *MISS)
    assert fight[rin].sin == 1
    assert fight.refusal(GiveLove(ken, rin)) == "has-interrupted"
    assert fight[ken].love == 1
    assert fight.do(Pass(ken)).waiting == [rin]


def test_one_who_has_interrupted_by_love_cannot_be_given_anothers():
    fight = Scuffle()
    ken, mio = fight.pc("Ken", 9, f"{KEN} love 1"), fight.pc("Mio", 8, f"{MIO} love 1")
    rin, ghoul = fight.pc("Rin", 5, RIN), fight.npc("Ghoul", 2)
    fight.begin().do(GiveLove(ken, rin))
    fight.do(Attack(rin, ghoul), *MISS).do(Pass(ken))
    assert fight.refusal(GiveLove(mio, rin)) == "has-interrupted"
    assert (fight[ken].love, fight[mio].love) == (0, 1)


def test_one_who_is_felled_in_a_tie_still_strikes():
    fight = Scuffle()
    rin, ghoul = fight.pc("Rin", 7, f"{RIN} hp 4"), fight.npc("Ghoul", 7, f"{GHOUL} weapon.Bite 4")
    fight.begin().do(Attack(ghoul, rin)).do(Decline(rin), *dice(6)).do(TakeIt(rin))
    assert (fight[rin].hp, fight[rin].life, fight.waiting) == (0, Life.ALIVE, [rin])
    assert not fight.encounter.finished
    fight.do(Attack(rin, ghoul), *dice(7)).do(TakeIt(ghoul), 3, 4)
    assert (fight[ghoul].hp, fight[rin].life) == (5, Life.FALSE_DEATH)


def test_one_who_is_felled_by_a_faster_foe_falls_at_once():
    fight = Scuffle()
    rin, ghoul = fight.pc("Rin", 7, f"{RIN} hp 4"), fight.npc("Ghoul", 8, f"{GHOUL} weapon.Bite 4")
    fight.begin().do(Attack(ghoul, rin), *dice(6)).do(TakeIt(rin))
    assert fight[rin].life is Life.FALSE_DEATH
    assert fight.refusal(Attack(rin, ghoul)) == "fighter-down"


@pytest.fixture
def claw():
    fight = Scuffle()
    rin, ghoul = fight.pc("Rin", 9, RIN), fight.npc("Ghoul", 5)
    return fight.begin(), rin, ghoul


def test_a_roll_at_the_target_succeeds_and_is_its_own_achievement(claw):
    fight, rin, ghoul = claw
    fight.do(Attack(rin, ghoul), *dice(9))
    assert (fight.step, fight.encounter.blow.result.achievement) == ("defending", 9)


def test_a_roll_over_the_target_misses_and_draws_no_more_dice(claw):
    fight, rin, ghoul = claw
    assert fight.do(Attack(rin, ghoul), *dice(10)).one(events.Attacked).missed
    assert fight.step == "choosing"


@pytest.mark.parametrize(
    ("attack", "dodge", "damage", "left"),
    [(7, 7, (), 12), (7, 6, (3, 4), 5), (7, 9, (3, 4), 5), (2, 8, (3, 4), 5)],
    ids=["tie", "lower", "failed", "critical"],
)
def test_a_dodge_against_the_claw(claw, attack, dodge, damage, left):
    fight, rin, ghoul = claw
    fight.do(Attack(rin, ghoul), *dice(attack))
    assert fight.encounter.blow.result.achievement == (11 if attack == 2 else attack)
    assert fight.do(Defend(ghoul, "Slip"), *dice(dodge), *damage)[ghoul].hp == left


@pytest.mark.parametrize(
    ("table", "form", "humanity", "force", "loss"),
    [
        ("0:4, 20:2, 40:0", "monster", 20, 6, 3),
        ("0:4, 20:2, 40:0", "monster", 19, 6, 1),
        ("0:4, 20:2, 40:0", "human", 19, 6, 5),
        ("0:4, 20:2, 40:0", "monster", 19, 4, 0),
        ("none", "monster", 19, 6, 5),
    ],
)
def test_humanity_adds_to_armour_in_monster_form(table, form, humanity, force, loss):
    fight = Scuffle(humanity_armour=table)
    ghoul = fight.npc("Ghoul", 9, f"{GHOUL} weapon.Bite {force}")
    rin = fight.pc("Rin", 5, f"{RIN} armour 1 form={form} humanity {humanity}")
    fight.begin().do(Attack(ghoul, rin), *dice(6)).do(TakeIt(rin))
    assert fight[rin].hp == 20 - loss
    assert fight.one(events.Wounded).lacks_table == (table == "none")


def test_a_rifle_cannot_be_fired_at_short_range():
    fight = Scuffle()
    gunman = fight.npc("Gunman", 9, "weapon.Rifle 2D6 weapon.Rifle.range=long max-hp 5")
    rin = fight.pc("Rin", 5, RIN)
    assert fight.begin().refusal(Attack(gunman, rin, "Rifle")) == "out-of-reach"


def test_with_no_technique_that_serves_the_attackers_ability_is_rolled_bare():
    fight = Scuffle()
    bolt = "weapon.Bolt 5 weapon.Bolt.range=long weapon.Bolt.ability=emotion max-hp 5"
    witch, rin = fight.npc("Witch", 9, bolt), fight.pc("Rin", 5, RIN, apart=True)
    fight.begin().do(Attack(witch, rin), *dice(4))
    assert fight.refusal(Defend(rin, "Claw")) == "cannot-defend-so"
    assert fight.refusal(Defend(rin, "body")) == "not-on-offer"
    assert fight.do(Defend(rin, "emotion"), *dice(5)).one(events.Checked).goal == 5
    assert fight[rin].hp == 20


def test_extra_actions_come_in_passes_after_everyones_first():
    fight = Scuffle()
    ten = fight.pc("Ten", 10)
    eight = fight.npc("Eight", 8, f"{GHOUL} extra-actions 2")
    five = fight.pc("Five", 5, f"{PLAIN} extra-actions 1")
    fight.begin()
    order = []
    while fight.encounter.round == 1:
        order += fight.waiting
        fight.do(Pass(order[-1]))
    assert order == [ten, eight, five, eight, five, eight]


@pytest.mark.parametrize(
    ("rolls", "gets_away"), [((6, 6), False), ((6, 5), True), ((6, 8), True), ((9,), False)]
)
def test_a_withdrawal_must_win_outright(claw, rolls, gets_away):
    fight, rin, ghoul = claw
    fight.do(Move(rin, APART)).do(Block(ghoul), *dice(*rolls))
    assert (fight[rin].spot != fight[ghoul].spot) == gets_away
    assert fight.waiting == [ghoul]


@pytest.fixture
def ken_waiting():
    fight = Scuffle()
    ken, ghoul, rin = fight.pc("Ken", 9, KEN), fight.npc("Ghoul", 7), fight.pc("Rin", 5, RIN)
    return fight.begin().do(Wait(ken)).do(Attack(ghoul, rin)), ken, rin


@pytest.mark.parametrize(("defence", "left"), [(6, 20), (5, 16)])
def test_a_waiter_covers_and_defends(ken_waiting, defence, left):
    fight, ken, rin = ken_waiting
    fight.do(Cover(ken, rin)).do(Allow(ken), *dice(6)).do(Defend(ken, "Guard"), *dice(defence))
    assert (fight[ken].hp, fight[rin].hp) == (left, 20)


def test_a_cover_after_the_dice_is_void(ken_waiting):
    fight, ken, rin = ken_waiting
    fight.do(Decline(ken), *dice(6))
    assert fight.refusal(Cover(ken, rin)) == "too-late-to-react"


@pytest.mark.parametrize(("covering", "left", "step"), [(7, 14, "choosing"), (8, 20, "defending")])
def test_covering_works_after_its_user_has_acted(covering, left, step):
    fight = Scuffle()
    mio, ghoul, rin = fight.pc("Mio", 9, MIO), fight.npc("Ghoul", 7), fight.pc("Rin", 5, RIN)
    fight.begin().do(Pass(mio)).do(Attack(ghoul, rin), *dice(6)).do(Shield(mio), *dice(covering))
    assert (fight[mio].hp, fight[rin].hp, fight.step, fight.waiting) == (left, 20, step, [rin])


def test_a_monster_regains_a_point_for_each_full_hour():
    fight = Scuffle()
    rin = fight.pc("Rin", 7, "kind=half ego-total 18 fp-modifier 1")
    assert fight.do(Begin(), 4)[rin].max_hp == 23
    fight.do(End()).do(Damage(rin, 3))
    assert fight.do(Rest(179))[rin].hp == 22
    assert fight.do(Rest(1))[rin].hp == 23


def test_an_untreated_human_loses_a_point_for_each_full_hour():
    fight = Scuffle()
    man = fight.npc("Man", 7, "kind=human")
    fight.do(Treat(man, "neglected")).do(Rest(119), 2)
    assert (fight[man].max_hp, fight[man].hp) == (2, 1)
    assert fight.do(Rest(1))[man].life is Life.TRUE_DEATH
