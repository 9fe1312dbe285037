"""Sentences that every game shares, as a player reads them in each language."""

import pytest

from bot.i18n import LANGUAGES, words_for
from rules.engine.encounter import Settings
from tests.support.bench import GAMES, voice_of
from tests.support.rooms import Room

LOCALES = ("en-US", "ja")
# A GM's command and its options, and then what the channel reads in English and in Japanese.
CASES = [
    (
        "gm add",
        {"template": "wolf", "count": 3, "name": "W"},
        "**W 1, W 2 and W 3** join the foes.",
        "**W1、W2、W3**が敵に加わりました。",
    ),
    (
        "gm effect",
        {"fighter": "#2", "condition": "asleep"},
        "**G 1 falls asleep**",
        "**G1は眠った**",
    ),
    (
        "gm effect",
        {"fighter": "#2, #4", "condition": "asleep"},
        "**G 1 and G 3 fall asleep**",
        "**G1、G3は眠った**",
    ),
    (
        "gm effect",
        {"fighter": "#1", "condition": "held", "rounds": 2},
        "**Ari is held**\n-# Ari: held for 2 rounds",
        "**アリは身動きがとれなくなった**\n-# アリ：束縛（2ラウンド）",
    ),
    ("gm effect", {"fighter": "#4", "name": "X"}, "**G 3**: X.", "**G3**に「X」"),
    (
        "gm set",
        {"fighter": "#1", "name": "left-leg.severed", "value": "on"},
        "**Ari**, left leg: severed.",
        "**アリ**の左脚：切断",
    ),
    (
        "gm set",
        {"fighter": "#2", "name": "dodge", "value": "40"},
        "The GM edits **G 1**'s sheet.",
        "GMが**G1**のデータを変更しました。",
    ),
    (
        "gm settings",
        {"name": "npcs", "value": "auto"},
        "⚙ NPCs are now **automatic**.",
        "⚙ 「NPCの操作」を**すべて自動**にしました。",
    ),
    (
        "gm settings",
        {"name": "style", "value": "plain"},
        "⚙ Style is now **plain**.",
        "⚙ 「形式」を**文字のみ**にしました。",
    ),
    (
        "me auto",
        {"fighter": "#1", "defence": "best"},
        "**Ari** will defend automatically.",
        "**アリ**は自動で防御します。",
    ),
    ("check", {"skill": "POW×5", "fighter": "#1"}, "**Ari** · POW×5 roll", "**アリ**のPOW×5ロール"),
]


async def ari_and_three_foes(world, locale):
    room = Room(world, locale)
    await room.start("runequest", sample=False, ann="Ari")
    await room.as_gm("gm add", template="trollkin", count=3, name="G")
    return room


@pytest.mark.parametrize("locale", LOCALES)
async def test_what_the_gms_commands_say(world, locale):
    room = await ari_and_three_foes(world, locale)
    for command, options, *told in CASES:
        reply = await room.slash(room.gm, command, **options)
        assert reply.text.startswith(told[LOCALES.index(locale)]), reply.text


@pytest.mark.parametrize(
    ("locale", "undone", "restored"),
    [
        ("en-US", "↩ Undone: Attack (Ari)", "↪ Restored: Attack (Ari)"),
        ("ja", "↩ アリの攻撃を取り消しました。", "↪ アリの攻撃を元に戻しました。"),
    ],
)
async def test_undo_says_whose_action_it_was(world, locale, undone, restored):
    room = await ari_and_three_foes(world, locale)
    await room.as_gm("initiative")
    await room.slash(room.ann, "attack", target="#2")
    assert (await room.as_gm("gm undo")).text.startswith(undone)
    assert (await room.as_gm("gm redo")).text.startswith(restored)


async def test_undo_says_nothing_of_a_hidden_fighters_action(room):
    await room.start("runequest", sample=False, ann="Ari")
    await room.as_gm("gm add", template="troll", hidden=True)
    await room.as_gm("initiative")
    await room.as_gm("attack", fighter="Troll")
    await room.as_gm("gm undo")
    assert "↩ Undone: the last action" in room.transcript
    assert "Troll" not in room.transcript


@pytest.mark.parametrize(
    ("key", "details", "japanese"),
    [
        (
            "change-undo.verb",
            {"fighter": "アリ", "what": "受け"},
            "アリの「受け」を取り消しました。",
        ),
        ("import-and-more", {"values": "こぶし 35", "count": 4}, "こぶし 35ほか4項目"),
        ("and-others", {"who": "アリ", "count": 4}, "アリほか4名"),
        ("form-pick", {"name": "目標", "text": "トロウル"}, "目標：トロウル"),
    ],
)
def test_japanese_counters_and_brackets(key, details, japanese):
    assert voice_of("runequest", "ja").say(key, **details).endswith(japanese)


def test_a_key_with_a_name_of_its_own_is_not_put_together_from_its_parts():
    assert voice_of("sword-world", "ja").word("dexterity.bonus") == "器用度ボーナス"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", GAMES)
def test_no_games_own_word_renames_a_setting_that_all_games_have(system, language):
    shared, own = words_for(language), GAMES.words(system, language)
    assert [key for key in Settings().slots() if own.term(key) != shared.term(key)] == []


@pytest.mark.parametrize(
    ("options", "asked"),
    [
        ({"condition": "silenced"}, "Annに「沈黙」をかける"),
        ({"name": "呪い", "does": "攻撃-2"}, "Annに「呪い」（効果 攻撃-2）をかける"),
    ],
)
async def test_a_proposed_effect_says_all_that_it_does(world, options, asked):
    room = Room(world, "ja")
    await room.slash(room.ann, "character new", system="sword-world", template="aldo", name="Ann")
    await room.slash(room.ann, "duel", opponent=room.ben, system="sword-world", character="Ann")
    await room.press(room.ben, "で受ける")
    reply = await room.slash(room.ann, "gm effect", fighter="Ann", **options)
    assert reply.text.replace("\\", "").endswith(asked)


@pytest.mark.parametrize(("locale", "asked"), [("en-US", "Whom?"), ("ja", "誰を対象にしますか？")])
async def test_a_form_asks_a_question(world, locale, asked):
    room = await ari_and_three_foes(world, locale)
    await room.as_gm("initiative")
    assert asked in (await room.slash(room.ann, "attack")).text.splitlines()


async def test_healing_the_unhurt_says_that_nothing_changed(world):
    room = Room(world, "ja")
    await room.start("gurps")
    told = await room.as_gm("gm effect", fighter="カイ", does="heal 3")
    assert "カイのHPは変わらなかった" in told.text


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_game_tells_of_nought_points_healed(system, language):
    voice, keys = voice_of(system, language), ("event-healed", "event-healed.headline")
    details = {"fighter": "A", "amount": 0, "before": 9, "after": 9, "hp": 9, "location": None}
    told = " ".join(voice.say(key, **details) for key in voice.words.existing(*keys))
    assert ("0" in told, told.count("9")) == (False, 1)


async def test_help_gives_an_action_only_its_own_options(room):
    await room.start("gurps", sample=False)
    lines = (await room.slash(room.gm, "help", topic="action-list")).text.splitlines()

    def action_above(words):
        index = next(index for index, line in enumerate(lines) if words in line)
        return next(line for line in reversed(lines[:index]) if line.startswith("**"))

    assert "spell" in action_above("Whom the spell is for").partition(" · ")[0].lower()
    assert action_above("+2 to every dodge").startswith("**All-Out Defence")


@pytest.mark.parametrize(("locale", "shown"), [("en-US", "1d2h30m"), ("ja", "1日2時間30分")])
async def test_the_settings_give_a_duration_in_the_readers_units(world, locale, shown):
    room = Room(world, locale)
    await room.start("gurps", sample=False)
    await room.as_gm("gm settings", name="deadline", value="1590分")
    assert shown in (await room.slash(room.gm, "gm settings")).text
