"""What the players read, spells that are left to the GM, and a book's stances."""

import pytest

from bot.storage.books import Book
from bot.ui.matching import match
from rules import ScriptedDice
from rules.engine import Scene
from rules.engine.gm_commands import Affect, Edit, Retract
from rules.engine.gm_requests import GoOn
from rules.engine.secrecy import Show, Visibility
from rules.engine.table import Begin
from rules.sword_world import events
from rules.sword_world.declarations import Attack, Cast, Other, Pass, Rouse
from rules.sword_world.encounter import SwordWorld
from rules.sword_world.stances import Stance
from tests.support.bench import voice_of
from tests.support.public import check_each_foe_stays_hidden, passages, public_text
from tests.sword_world.test_magic import LINA, Duel, Totals


def test_nothing_tells_of_a_hidden_foe_before_it_strikes():
    check_each_foe_stays_hidden("sword-world")


def test_a_hidden_casters_failure_is_not_someones():
    duel = Duel("Energy Bolt")
    witch = duel.add("Witch", f"{LINA} agility 40 spells: Energy Bolt")
    duel.do(Show(witch, Visibility.HIDDEN)).play(Begin(), Totals(2, 3, 12))
    while duel.waiting != [witch]:
        duel.do(Pass(duel.waiting[0]))
    duel.play(Cast(witch, "energy-bolt", duel.lina), Totals(2))
    assert "Witch casts Energy Bolt on Lina" in public_text(duel)


@pytest.mark.parametrize("resist", [None, "life-resistance"])
def test_a_foe_resists_an_unknown_spell_by_mind_unless_the_sheet_says(resist):
    duel = Duel("Hex")
    if resist:
        duel.do(Edit(duel.lina, "spell.Hex.resist", resist))
    assert duel.cast(duel.foe, 7).one(events.Opposed).how == (resist or "mental-resistance")


def test_a_friend_does_not_resist_an_unknown_spell():
    duel = Duel("Hex")
    friend = duel.add("Aldo", "agility 2 life 20 mind 10", pc=True)
    assert not duel.cast(friend, 7).told(events.Opposed)
    assert duel.encounter.prompt.step.reached == [friend]


def test_waking_a_friend_does_not_read_as_an_attack():
    duel = Duel("Energy Bolt", foes=2)
    waker, sleeper = duel.foes
    duel.do(Affect(sleeper, "Nap", does="asleep")).play(Begin(), Totals(12, 2))
    duel.do(Rouse(waker, sleeper))
    assert "✓ **Foe 0** will wake Foe 1" in public_text(duel)
    assert "✓ **Foe 0**はFoe 1を起こします" in public_text(duel, "ja")


def test_a_sleepers_lost_action_says_why():
    duel = Duel("Sleep Cloud")
    duel.cast(duel.foe, 11, theirs=Attack(duel.foe, duel.lina))
    (spell,) = (text for text in passages(duel, "ja") if "**Foe 0は眠った**" in text)
    assert "Foe 0は睡眠状態のため、宣言した行動を行えません。" in spell


def test_each_targets_wound_and_shock_are_told_as_its_own():
    duel = Duel("Energy Bolt", foe="level 1 agility 1 life-points 40 life-resistance 7", foes=2)
    for foe in duel.foes:
        duel.do(Show(foe, Visibility.NUMBERS))
    told = passages(duel.cast("+".join(duel.foes), 9, 7, 9, 7, 3, 3))
    for own, other in (("Foe 0", "Foe 1"), ("Foe 1", "Foe 0")):
        for words in (f"{own} is in shock", f"{own} stops 1 of 10"):
            (passage,) = (text for text in told if words in text)
            assert other not in passage


def test_the_adventurer_level_is_checked_with_any_ability():
    """Sorcerer 4, with +5 for Agility 30."""
    duel = Duel("Energy Bolt")
    fight, lina = duel.encounter, duel[duel.lina]
    key = match(voice_of("sword-world", "ja"), "冒険者レベル・敏捷度", fight.checks(lina))
    assert fight.roll_check(Scene(fight, ScriptedDice([3, 4])), lina, key, 0).total == 7 + 4 + 5


@pytest.mark.parametrize(("again", "round_after"), [(True, 1), (False, 2)])
def test_cancelling_closes_the_card_for_a_deed_in_words(again, round_after):
    duel = Duel("Energy Bolt")
    duel.play(Begin(), Totals(12, 2))
    duel.do(Pass(duel.foe)).do(Other(duel.lina, "bar the door"))
    duel.play(Retract(duel.lina, again=again), Totals())
    assert duel.encounter.round == round_after
    assert duel.refusal(GoOn(duel.lina)) == "not-asked"
    if again:
        duel.play(Attack(duel.lina, duel.foe), Totals())
        assert duel.one(events.Attacked).fighter == duel.lina


def test_a_book_replaces_a_stance():
    duel = Duel("Energy Bolt")
    book = Book("sword-world", "Ours", rules={"stances": {"heavy": "evasion -2; strike +4"}})
    duel.do(book.command(SwordWorld)).play(Begin(), Totals())
    assert Stance("heavy", evasion=-2, strike=4) in duel.encounter.stances
    assert Stance("precise", attack=1, strike=-2) in duel.encounter.stances
