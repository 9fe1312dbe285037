"""The answer that is advised, which reads no closed number, and the colour of a result."""

import pytest

from bot.ui.tones import Tone, tone_of
from bot.ui.view import View
from cogs.beast_bind.tones import CUES
from rules.beast_bind.actions import Attack, Move, Pass, Revive, UseTechnique, Wait
from rules.beast_bind.covering import Shield, StandBy
from rules.beast_bind.defence import Defend, TakeIt
from rules.beast_bind.events import Transformed
from rules.beast_bind.forms import Unleash
from rules.beast_bind.love import GiveLove
from rules.beast_bind.windows import Decline
from rules.engine.fighters import Effect
from rules.engine.gm_commands import Edit
from rules.engine.powers.notation import Condition
from tests.beast_bind.cast import GHOUL, KEN, MIO, MISS, PLAIN, Scuffle, dice
from tests.support.bench import voice_of
from tests.support.public import passages


def advice(fight, fighter):
    return fight.encounter.prompt.step.advice(fight.encounter, fight[fighter])


def tone(fight):
    return tone_of(View(voice_of("beast-bind").words, fight.encounter), fight.events, CUES)


@pytest.mark.parametrize("moment", ["turn", "wait", "love"])
@pytest.mark.parametrize("full", [10, 90])
def test_the_foe_who_looks_worst_is_advised_whatever_its_numbers(moment, full):
    fight = Scuffle()
    rei, ken = fight.pc("Rei", 9, f"{PLAIN} form=monster"), fight.pc("Ken", 8, f"{KEN} love 1")
    first, hurt = fight.npc("First", 5), fight.npc("Hurt", 4, f"{GHOUL} max-hp {full}")
    fight.do(Edit(hurt, "hp", str(full - 1))).begin()
    if moment == "wait":
        fight.do(Wait(rei)).do(Pass(ken)).do(Attack(first, ken))
    elif moment == "love":
        fight.do(Pass(rei)).do(GiveLove(ken, rei))
    assert advice(fight, rei) == Attack(rei, hurt, "Club")


@pytest.mark.parametrize("bite", [1, 12, 99])
@pytest.mark.parametrize(("hp", "answer"), [(11, StandBy), (10, Shield)])
def test_covering_is_advised_for_the_badly_hurt_whatever_the_damage(bite, hp, answer):
    fight = Scuffle()
    ghoul = fight.npc("Ghoul", 9, f"{GHOUL} weapon.Bite {bite}")
    rei, mio = fight.pc("Rei", 7), fight.pc("Mio", 5, MIO)
    fight.do(Edit(rei, "hp", str(hp))).begin().do(Attack(ghoul, rei), *dice(6))
    assert advice(fight, mio) == answer(mio)


def test_the_likeliest_defence_is_advised():
    fight = Scuffle()
    ghoul = fight.npc("Ghoul", 9)
    ken = fight.pc("Ken", 5, f"{KEN} technique.Duck 1 technique.Duck.type=dodge")
    assert advice(fight.begin().do(Attack(ghoul, ken), *dice(6)), ken) == Defend(ken, "Duck")


@pytest.mark.parametrize(("apart", "answer"), [(False, Attack), (True, Decline)])
def test_sin_is_advised_for_a_first_strike_that_reaches_but_never_spent_unasked(apart, answer):
    fight = Scuffle()
    ghoul, ken = fight.npc("Ghoul", 9), fight.pc("Ken", 7, KEN)
    rei = fight.pc("Rei", 5, f"{PLAIN} sin 1", apart=apart)
    step = fight.begin().do(Attack(ghoul, ken)).encounter.prompt.step
    assert type(advice(fight, rei)) is step.answers_in(fight.encounter)[0] is answer
    assert step.default(fight.encounter, fight[rei]) == Decline(rei)


@pytest.mark.parametrize(
    ("stats", "apart", "answer"),
    [
        (f"{PLAIN} form=monster", False, Attack),
        (f"{PLAIN} form=monster", True, Move),
        (PLAIN, False, Unleash),
    ],
)
def test_one_who_ties_with_a_foe_is_advised_to_take_their_turn_at_once(stats, apart, answer):
    fight = Scuffle()
    ghoul, ken = fight.npc("Ghoul", 9), fight.pc("Ken", 7, KEN)
    rei = fight.pc("Rei", 9, stats, apart=apart)
    step = fight.begin().do(Attack(ghoul, ken)).encounter.prompt.step
    assert type(advice(fight, rei)) is step.answers_in(fight.encounter)[0] is answer
    assert step.default(fight.encounter, fight[rei]) == Decline(rei)


def test_one_who_could_only_pass_is_advised_to_keep_the_tie_for_a_cover():
    fight = Scuffle()
    ghoul, rei, ken = fight.npc("Ghoul", 9), fight.pc("Rei", 9), fight.pc("Ken", 7, KEN)
    fight[rei].effects.append(Effect("Calm", conditions=[Condition.PACIFIED]))
    assert advice(fight.begin().do(Attack(ghoul, ken)), rei) == Decline(rei)


def test_one_who_takes_that_advice_is_asked_once_in_the_whole_tie():
    fight = Scuffle()
    first, second = fight.npc("First", 9), fight.npc("Second", 9)
    rei, ken = fight.pc("Rei", 9), fight.pc("Ken", 7, KEN)
    fight.begin().do(Attack(first, ken))
    assert fight.do(advice(fight, rei)).events == []
    assert fight.encounter.untold == [Transformed(rei, "monster")]
    fight.do(advice(fight, rei)).do(Decline(second), *MISS, *MISS)
    assert fight.do(Attack(second, ken), *MISS).waiting == [ken]
    assert fight.step == "choosing"


@pytest.mark.parametrize(("apart", "answer"), [(False, Attack), (True, UseTechnique)])
def test_sleep_is_not_advised_where_a_friend_is_there_to_wake_the_sleeper(apart, answer):
    fight = Scuffle()
    rei = fight.pc("Rei", 9, f"{PLAIN} form=monster techniques: lullaby")
    fight.npc("First", 5), fight.npc("Second", 4, apart=apart)
    assert type(advice(fight.begin(), rei)) is answer


def test_a_resistance_that_succeeds_and_still_loses_says_so():
    fight = Scuffle()
    rei, ghoul = fight.pc("Rei", 9, f"{PLAIN} techniques: lullaby"), fight.npc("Ghoul", 5)
    fight.begin().do(UseTechnique(rei, "lullaby", target=ghoul), *dice(6, 5))
    assert "succeeds.\nBut its achievement is not enough to win." in passages(fight)[0]


def test_the_falsely_dead_are_advised_to_revive():
    fight = Scuffle()
    rei, _ken, _ghoul = fight.pc("Rei", 9), fight.pc("Ken", 7), fight.npc("Ghoul", 5)
    assert advice(fight.do(Edit(rei, "hp", "0")).begin(), rei) == Revive(rei, rei)


@pytest.mark.parametrize(
    ("ghoul", "defence", "colour"),
    [
        ("", 8, Tone.RELIEF),
        ("", 12, Tone.HARM),
        ("armour 99", 12, Tone.HARM),
        ("", 2, Tone.CRITICAL),
        ("max-hp 3", 12, Tone.DEATH),
    ],
)
def test_a_blow_on_a_closed_npc_has_its_colour(ghoul, defence, colour):
    fight = Scuffle()
    rei, foe = fight.pc("Rei", 9), fight.npc("Ghoul", 5, f"{GHOUL} {ghoul}")
    fight.begin().do(Attack(rei, foe), *dice(6)).do(Defend(foe, "Slip"), *dice(defence))
    assert tone(fight) is colour


def test_a_closed_npcs_miss_is_grey_and_its_critical_is_told_in_words():
    fight = Scuffle()
    ghoul, rei = fight.npc("Ghoul", 9), fight.pc("Rei", 5)
    assert tone(fight.begin().do(Attack(ghoul, rei), *MISS)) is Tone.MISS
    assert tone(fight.do(Pass(rei)).do(Attack(ghoul, rei), *dice(2))) is Tone.CRITICAL
    assert "Ghoul's attack is a **critical**." in passages(fight)[0]
    assert tone(fight.do(TakeIt(rei))) is Tone.HARM


@pytest.mark.parametrize(
    ("does", "total", "colour"),
    [("heal 3", 5, Tone.RELIEF), ("armour +1", 5, Tone.MAGIC), ("heal 3", 12, Tone.MISS)],
)
def test_the_cost_in_humanity_does_not_colour_a_technique(does, total, colour):
    fight = Scuffle()
    charm = f'humanity 30 technique.Charm 0 technique.Charm.cost 1 technique.Charm.does="{does}"'
    rei, _ghoul = fight.pc("Rei", 9, f"{PLAIN} {charm}"), fight.npc("Ghoul", 5)
    fight.do(Edit(rei, "hp", "5")).begin().do(UseTechnique(rei, "Charm", target=rei), *dice(total))
    assert (tone(fight), fight[rei].humanity) == (colour, 29)
