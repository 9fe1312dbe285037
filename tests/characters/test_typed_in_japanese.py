"""What a Japanese player would type into a sheet, and what they are told of it."""

import pytest

from bot.local.records import Upload
from bot.sheets.recruits import recruit
from rules.engine.sheet_values import editable
from tests.characters.test_library import exported, paste
from tests.characters.test_mending import saved
from tests.support.bench import GAMES, voice_of
from tests.support.reading import raw_ids
from tests.support.rooms import Room


@pytest.fixture
def room(world):
    return Room(world, "ja")


@pytest.mark.parametrize(
    ("typed", "part", "value"),
    [
        ("ダメージ1d-1 刺し 1点ごと", "does", "damage 1d-1 impaling per point"),
        ("睡眠 3ラウンド", "does", "asleep for 3 rounds"),
        ("１ｄ＋１", "effect", "1d+1"),
    ],
)
async def test_a_gurps_spells_effect_is_dice_or_else_what_it_does(room, typed, part, value):
    await paste(room, room.ann, f"呪文.霜：14\n呪文.霜.効果：{typed}", system="gurps")
    values = (await saved(room, room.ann)).values
    assert values[f"spell.霜.{part}"].lower() == value
    assert not any(key.startswith("weapon.") for key in values)
    line = f"呪文.霜 14 呪文.霜.効果=「{typed}」"
    spell = recruit(GAMES["gurps"], voice_of("gurps"), "fighter", "アキ", line).spell("霜")
    assert getattr(spell, part).lower() == value


@pytest.mark.parametrize("part", ["効き目", "分類"])
async def test_a_part_that_is_refused_makes_no_weapon_of_its_words(room, part):
    account = await paste(
        room, room.ann, f"呪文.霜：14\n呪文.霜.{part}：ダメージ1d-1 刺し", system="gurps"
    )
    assert f"2行目：`呪文.霜.{part}:ダメージ1d-1 刺し`" in account.text
    assert not any(key.startswith("weapon.") for key in (await saved(room, room.ann)).values)


async def test_thrust_and_swing_are_read_and_shown_by_their_japanese_names(room):
    await paste(room, room.ann, "武器.鉈：12\n武器.鉈.ダメージ：振り＋１", system="gurps")
    assert (await saved(room, room.ann)).values["weapon.鉈.damage"] == "sw+1"
    assert "武器.鉈.ダメージ: 振り+1" in await exported(room, room.ann)
    await room.slash(room.ann, "character edit", field="武器.鉈.ダメージ", value="突き")
    assert "ダメージ **突き**" in (await room.slash(room.ann, "character show")).text


@pytest.mark.parametrize("system", GAMES)
async def test_a_portrait_is_taken_away(room, system):
    await room.slash(room.ann, "character new", system=system, template="fighter")
    for value, kept in (("https://example.com/a.png", "https://example.com/a.png"), ("なし", None)):
        await room.slash(room.ann, "character edit", field="立ち絵", value=value)
        assert (await saved(room, room.ann)).values.get("portrait") == kept


@pytest.mark.parametrize("as_a_file", [False, True])
async def test_a_given_name_takes_the_place_of_a_blocks_title(room, as_a_file):
    block, options = "ローワン\n器用度 14 筋力 15", {"system": "sword-world", "name": "ゼット"}
    if as_a_file:
        file = Upload("block.txt", block.encode())
        account = await room.slash(room.ann, "character import", file=file, **options)
    else:
        account = await paste(room, room.ann, block, **options)
    assert (await saved(room, room.ann)).name == "ゼット"
    assert "読み取れなかった" not in account.text


@pytest.mark.parametrize("system", GAMES)
def test_an_innate_attack_can_follow_a_hit_and_every_choice_has_a_japanese_name(system):
    game, voice = GAMES[system], voice_of(system, "ja")
    for template in game.templates:
        fighter = recruit(game, voice, template, "アキ", "特殊能力.棘 3 特殊能力.棘.発動条件=命中")
        slots = editable(fighter)
        assert slots["innate.棘.follows"].text == "hit"
        assert raw_ids(voice.word(one) for slot in slots.values() for one in slot.choices) == []


async def test_a_crossbow_is_loaded_and_one_that_is_not_there_is_refused_as_typed(room):
    await room.start("two-action", sample=False)
    stats = "武器.クロスボウ.準備済み=オン"
    await room.as_gm("gm add", template="弩兵", stats=stats)
    assert editable(await room.fighter("弩兵"))["weapon.crossbow.loaded"].text == "on"
    refusal = await room.slash(room.gm, "gm add", name="素手", stats=stats)
    assert "「武器.クロスボウ.準備済み」という項目はありません" in refusal.text


@pytest.mark.parametrize("channel_game", [None, "gurps"])
async def test_a_refusal_is_in_the_words_of_the_sheets_game(room, channel_game):
    if channel_game:
        await room.start(channel_game, sample=False)
    refusal = await room.slash(room.ann, "character new", system="runequest", template="トロ")
    assert "トロウルキン、トロウル" in refusal.text
    await room.slash(room.ann, "character new", system="beast-bind", template="fighter")
    refusal = await room.slash(room.ann, "character edit", field="kind", value="ぬ")
    assert "半魔" in refusal.text


@pytest.mark.parametrize("text", ['{"a": 1,,}', "<character><data></character>"])
async def test_a_broken_file_is_refused_without_the_parsers_english(room, text):
    refusal = await paste(room, room.ann, text)
    assert "1行目" in refusal.text
    assert raw_ids([refusal.text]) == []


async def test_a_block_that_mixes_an_adventurer_and_a_monster_says_which_it_is(room):
    block = "器用度 15(+2)\nファイター 2\n攻撃点 10\n追加ダメージ 3"
    account = await paste(room, room.ann, block, system="sword-world")
    assert "モンスターとして扱い" in account.text
    assert "追加ダメージは `3` とありますが、このシートにはない数値" in account.text
    assert raw_ids([account.text]) == []
