"""What the players read, techniques that are left to the GM, and the book's humanity table."""

import pytest

from bot.storage.books import Book
from rules.beast_bind.actions import APART, Attack, Move, Other, Pass, UseTechnique
from rules.beast_bind.encounter import BeastBind
from rules.beast_bind.events import Attacked, Moved
from rules.engine.events import PowerResisted
from rules.engine.gm_commands import Retract
from rules.engine.gm_requests import GoOn
from rules.engine.secrecy import Show, Visibility
from tests.beast_bind.cast import GHOUL, MISS, PLAIN, Scuffle, dice
from tests.support.bench import voice_of
from tests.support.public import check_each_foe_stays_hidden, passages, spell_figures

HEX = f"{PLAIN} technique.Hex 0 technique.Hex.does=ask"


def test_nothing_tells_of_a_hidden_foe_before_it_strikes():
    check_each_foe_stays_hidden("beast-bind")


def test_a_hidden_foe_closes_in_unannounced_and_blocks_nobody():
    bench = Scuffle()
    rei, _ken = bench.pc("Rei", 5), bench.pc("Ken", 4)
    ghoul = bench.npc("Ghoul", 9, apart=True)
    bench.do(Show(ghoul, Visibility.HIDDEN)).begin().do(Move(ghoul, rei))
    assert (bench[ghoul].spot, passages(bench)) == (bench[rei].spot, [])
    assert bench.do(Move(rei, APART)).one(Moved).fighter == rei


def test_an_area_attack_does_not_find_a_hidden_foe():
    bench = Scuffle()
    rei = bench.pc("Rei", 9, f"{PLAIN} weapon.Club.area=on")
    seen, lurker = bench.npc("Ghoul", 5), bench.npc("Lurker", 4)
    bench.do(Show(lurker, Visibility.HIDDEN)).begin().do(Attack(rei, weapon="Club"), *MISS)
    assert bench.one(Attacked).targets == [seen]


@pytest.mark.parametrize(("resist", "resists"), [("", False), ("technique.Hex.resist=body", True)])
def test_a_foe_resists_an_unknown_technique_by_emotion_unless_the_sheet_says(resist, resists):
    """A 6 fails against Emotion 4, and against Body 7 it beats the technique's 5."""
    bench = Scuffle()
    rei, ghoul = bench.pc("Rei", 9, f"{HEX} {resist}"), bench.npc("Ghoul", 5, f"{GHOUL} emotion 4")
    bench.begin().do(UseTechnique(rei, "Hex", target=ghoul), *dice(5, 6))
    assert bench.one(PowerResisted).resisted is resists


def test_a_friend_does_not_resist_an_unknown_technique():
    bench = Scuffle()
    rei, ken, _ghoul = bench.pc("Rei", 9, HEX), bench.pc("Ken", 4), bench.npc("Ghoul", 5)
    bench.begin().do(UseTechnique(rei, "Hex", target=ken), *dice(5))
    assert bench.encounter.prompt.step.reached == [ken]


def test_the_odds_on_a_closed_foe_are_the_users_own_chance_and_cost():
    """Two dice are 7 or less in 21 throws of 36."""
    bench = Scuffle()
    zap = "humanity 30 technique.Zap 0 technique.Zap.does=held technique.Zap.cost 2"
    rei, ghoul = bench.pc("Rei", 9, f"{PLAIN} {zap}"), bench.npc("Ghoul", 5)
    bench.begin()
    assert spell_figures(bench, rei, ghoul) == ["58% on the check, 2 humanity"]
    assert spell_figures(bench, rei, ghoul, "ja") == ["判定58%・人間性2消費"]


@pytest.mark.parametrize("again", [True, False])
def test_cancelling_closes_the_card_for_a_deed_in_words(again):
    bench = Scuffle()
    rei, ghoul = bench.pc("Rei", 9), bench.npc("Ghoul", 5)
    bench.begin().do(Other(rei, "bar the door")).do(Retract(rei, again=again))
    assert (bench.step, bench.waiting) == ("choosing", [rei if again else ghoul])
    assert bench.refusal(GoOn(rei)) == "not-asked"
    assert bench.do(Pass(bench.waiting[0])).refusal(Retract(rei)) == "nothing-declared"


@pytest.mark.parametrize(("language", "word"), [("en", "technique"), ("ja", "ワザ")])
def test_the_shared_cards_speak_of_techniques(language, word):
    cards = ("which", "menu", "spends-the-turn", "at-once")
    for key in (*(f"spell-{card}" for card in cards), "odds-spells", "refusal-no-powers"):
        assert word in voice_of("beast-bind", language).say(key, fighter="Rei")


def test_a_book_gives_the_humanity_table():
    book = Book(
        "beast-bind", "Ours", rules={"humanity": {"0-19": "armour +4", "20-39": "armour +2"}}
    )
    settings = Scuffle().do(book.command(BeastBind)).encounter.settings
    assert [settings.armour_for(humanity) for humanity in (19, 20, 39, 40)] == [4, 2, 2, 0]
