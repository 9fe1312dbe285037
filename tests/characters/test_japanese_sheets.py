"""A sheet in Japanese shows no id, and is read back as it was."""

import pytest

from bot.sheets import text_sheet
from bot.sheets.cards import sheet_lines
from bot.sheets.character import character_of
from bot.sheets.recruits import recruit
from bot.ui.notation import in_notation, in_words
from tests.characters.test_files import imported
from tests.support.bench import GAMES, voice_of
from tests.support.reading import raw_ids


def character(system, template, stats=""):
    game = GAMES[system]
    return character_of(game, recruit(game, voice_of(system), template, "アキ", stats))


def exported(saved):
    return text_sheet.write(GAMES[saved.system], voice_of(saved.system, "ja"), saved)


@pytest.mark.parametrize("system", GAMES)
def test_every_ready_made_fighter(system):
    game, voice = GAMES[system], voice_of(system, "ja")
    for template in game.templates:
        saved = character(system, template)
        assert raw_ids([exported(saved), *sheet_lines(game, voice, saved)]) == []
        assert imported(exported(saved), usual=None)[0].character == saved


def test_a_players_own_thing_is_kept_apart_from_the_games_of_the_same_name():
    ours, own = character("gurps", "kai"), character("gurps", "wolf", "weapon.剣 9")
    assert "\n武器.剣: 14\n" in exported(ours)
    assert "\n武器.「剣」: 9\n" in exported(own)
    assert imported(exported(own), usual=None)[0].character.values["weapon.剣"] == "9"


@pytest.mark.parametrize("label", ["分類", "形式"])
def test_a_runequest_weapons_style_is_read_under_either_name(label):
    stats = f"武器.黒曜の刃 40 武器.黒曜の刃.{label}=thrown"
    assert character("runequest", "fighter", stats).values["weapon.黒曜の刃.style"] == "thrown"


@pytest.mark.parametrize(
    ("does", "japanese"),
    [
        ("damage 1D6+1 past armour", "ダメージ1D6+1（防具無視）"),
        ("asleep for 3 rounds; attack -20", "睡眠（3ラウンド）；攻撃-20"),
        ("damage +1 per point on weapon", "武器のダメージ+1（1点ごと）"),
        ("parry ×1/2 for 5 minutes", "受け×1/2（5分）"),
        ("all foes", "敵全員"),
        ("one friend", "味方1体"),
    ],
)
def test_what_a_power_does_in_words_and_back(does, japanese):
    voice, vocabulary = voice_of("runequest", "ja"), GAMES["runequest"].blank("-").vocabulary
    assert in_words(voice, vocabulary, does) == japanese
    assert in_notation(voice, vocabulary, japanese) == does
