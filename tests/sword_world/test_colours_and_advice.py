"""The colour of a result, and the answer that is advised."""

import pytest

from bot.ui.tones import Tone, tone_of
from bot.ui.view import View
from cogs.sword_world.tones import CUES
from rules.engine.gm_commands import Affect, Damage, Heal
from rules.engine.secrecy import Show, Visibility
from rules.engine.table import Begin
from rules.sword_world.declarations import Attack, Cast, Pass, Rouse
from tests.support.bench import voice_of
from tests.support.public import passages
from tests.sword_world.test_magic import ADEPT, FOE, LINA, Duel, Totals
from tests.sword_world.test_rules import MONSTER, Bout

SWORDSMAN = "agility 1 life 30 fighter 3 weapon.sword 10"


def colour(bench):
    view = View(voice_of("sword-world").words, bench.encounter)
    return tone_of(view, bench.events, CUES)


@pytest.mark.parametrize(
    ("sums", "tone"), [((7,), Tone.MISS), ((8, 3), Tone.RELIEF), ((8, 7), Tone.HARM)]
)
def test_the_colour_of_a_blow_at_a_closed_monster(sums, tone):
    """Aldo has +5 against evasion 13, and key 17 + 5 against 8 points of defence."""
    bout = Bout(f"{MONSTER} defence-points 8 level 9")
    assert colour(bout.aldo_attacks(*sums)) is tone


def test_a_closed_npcs_critical_is_gold_and_said_without_its_numbers():
    """He hits by 10 + 5 to 8 + 5, and Aldo passes the check for shock."""
    bout = Bout(SWORDSMAN).bree_attacks(10, 8, 10, 7, 3, 11)
    assert colour(bout) is Tone.CRITICAL
    assert "Other attacks Aldo with the sword.\n" in "".join(passages(bout))
    assert "It is a **critical**!" in "".join(passages(bout))


@pytest.mark.parametrize(("total", "tone"), [(2, Tone.MISS), (9, Tone.MAGIC)])
def test_a_spell_is_violet_unless_it_fails(total, tone):
    duel = Duel("Protection")
    assert colour(duel.cast(duel.lina, total)) is tone


def test_healing_is_green_and_a_death_is_black():
    bout = Bout(MONSTER, lethal="on")
    assert colour(bout.roll(Damage(bout.bree, 1))) is Tone.HARM
    assert colour(bout.roll(Heal(bout.bree, 1))) is Tone.RELIEF
    assert colour(bout.roll(Damage(bout.bree, 20), 2)) is Tone.DEATH


def test_a_check_that_doubles_settle_says_so():
    """Aldo has +6 on life resistance, so only double 1s fail against 7 + 0."""
    bout = Bout(MONSTER, lethal="on").roll(Damage("#1", 18), 2)
    told = "Aldo fails the death check: total 8, needed 7 or more.\nDouble 1s always fail."
    assert told in "".join(passages(bout))


def advice(duel):
    """What Lina is advised in the first round, in which she declares first."""
    duel.play(Begin(), Totals(2, 12, 11, 10))
    while duel.waiting != [duel.lina]:
        duel.do(Pass(duel.waiting[0]))
    return duel.encounter.prompt.step.advice(duel.encounter, duel[duel.lina])


@pytest.mark.parametrize(
    "secret", ["undead=on", "life-points 1", "evasion-points 30 mental-resistance 30"]
)
def test_a_closed_foes_numbers_do_not_change_the_advice(secret):
    plain, changed = (Duel("Holy Light", ADEPT, foe) for foe in (FOE, f"{FOE} {secret}"))
    assert advice(changed) == advice(plain) == Attack(plain.lina, plain.foe)


def test_a_foe_who_is_known_to_be_undead_does():
    duel = Duel("Holy Light", ADEPT, f"{FOE} undead=on")
    duel.do(Show(duel.foe, Visibility.NUMBERS))
    assert advice(duel) == Cast(duel.lina, "holy-light", duel.foe)


def test_a_hidden_foe_does_not_make_it_worth_putting_the_last_seen_one_to_sleep():
    duel = Duel("Sleep Cloud", foes=2)
    duel.do(Show(duel.foes[1], Visibility.HIDDEN))
    assert advice(duel) == Attack(duel.lina, duel.foe)


@pytest.mark.parametrize("life", [1, 99])
def test_a_closed_friend_is_worth_waking_whatever_its_life_points(life):
    duel = Duel("Hex")
    dog = duel.add("Dog", f"level 1 life-points {life}", side="party")
    duel.do(Affect(dog, "Nap", does="asleep"))
    assert advice(duel) == Rouse(duel.lina, dog)


def test_the_advice_is_the_foe_who_looks_weakest_with_the_weapon_in_hand():
    duel = Duel("Hex", f"{LINA} weapon.log 20", foes=2)
    duel.do(Damage(duel.foes[1], 1))
    assert advice(duel) == Attack(duel.lina, duel.foes[1])
