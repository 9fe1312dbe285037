"""Spells on a text sheet."""

import pytest

from bot.sheets import text_sheet
from bot.sheets.character import fighter_of
from bot.sheets.interpreting import interpret
from tests.support.bench import GAMES, voice_of

GAME = GAMES["sword-world"]
ENGLISH = """name: Lina
sorcerer: 4
spells: Sleep Cloud, Energy Bolt, Frost
spell.Frost.targets: 2 foes
spell.Frost.resist: mental resistance
spell.Frost.does: damage 1D6+1 past armour; attack -2 for 3 rounds
"""
JAPANESE = """名前：リナ
ソーサラー：4
呪文：スリープ・クラウド、えねるぎー・ぼると，Frost、
呪文.Frost.対象：敵２体
呪文.Frost.抵抗：mental-resistance
呪文.Frost.効果：ダメージ１Ｄ６＋１　鎧無視；attack−2　3ラウンド
"""


def read(text, language="en"):
    (draft,) = text_sheet.read(text)
    return interpret(GAME, voice_of("sword-world", language), draft)


def meaning(account):
    fighter = fighter_of(GAME, account.character)
    words = fighter.vocabulary
    return [
        (spell.name, spell.cost, spell.resist, spell.reach(words), [one[1:] for one in spell.clauses(words)])
        for spell in fighter.spells
    ]  # fmt: skip


def test_a_list_of_spells_and_ones_own_read_alike_in_both_languages():
    english, japanese = read(ENGLISH), read(JAPANESE, "ja")
    assert english.not_understood == japanese.not_understood == []
    assert [spell[0] for spell in meaning(english)] == ["sleep-cloud", "energy-bolt", "Frost"]
    assert meaning(english) == meaning(japanese)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_sheet_with_spells_is_written_as_it_is_read(language):
    account = read(ENGLISH)
    written = text_sheet.write(GAME, voice_of("sword-world", language), account.character)
    assert meaning(read(written, language)) == meaning(account)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("spell.Frost.does: freeze 1D6 attack 3", "bad-power"),
        ("spell.Frost.does: damage 2 each round", "power-endless"),
        ("spell.Frost.targets: 2 trees 3 rocks", "bad-targets"),
        ("spell.Frost.resist: luck", "not-one-of"),
    ],
)
def test_a_power_that_cannot_be_read_is_refused_with_its_line(line, reason):
    (unread,) = read(f"name: Lina\nMind 9\n{line}\n").unread
    assert (unread.line, unread.why.reason) == (3, reason)


def test_one_spell_with_its_figure_is_still_the_players_own():
    (spell,) = fighter_of(GAME, read("名前：リナ\n呪文：火球 20\n", "ja").character).spells
    assert (spell.name, spell.key, spell.does) == ("火球", 20, None)
