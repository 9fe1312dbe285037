"""Rolling through Discord."""

import pytest

from bot.local.records import User
from tests.support.rooms import Room


async def test_a_roll_gives_the_outcome_first(room):
    room.dice.load(3, 4)
    reply = await room.slash(room.ann, "roll", expression="2d6+3>=10 jump")
    assert not reply.is_private
    assert reply.text == "**10 · success** jump\n`2D6+3>=10 → 7[3,4]+3`"


async def test_the_channels_game_judges(room):
    await room.start("runequest")
    room.dice.load(12, 12)
    assert "special" in (await room.slash(room.ann, "roll", expression="1d100<=60")).text
    assert (
        "special"
        not in (await room.slash(room.ann, "roll", expression="1d100<=60", system="gurps")).text
    )


async def test_a_roll_in_a_direct_message_in_japanese(world):
    room = Room(world, "ja", direct=True)
    room.dice.load(1, 1)
    assert "**ファンブル**" in (await room.slash(room.ann, "roll", expression="Ｋ２０＋５")).text


async def test_a_comment_is_only_text(room):
    reply = await room.slash(
        room.ann, "roll", expression=f"1d6 @everyone <@{room.ben.id}> ||x|| [a](http://b.c)"
    )
    assert reply.message.pings == ()
    assert "@everyone" not in reply.text
    assert r"\|\|x\|\| \[a\]" in reply.text


async def test_a_mistake_is_pointed_at_in_private(room):
    reply = await room.slash(room.ann, "roll", expression="4d6k3")
    assert reply.is_private
    assert "4d6k3\n   ^" in reply.text
    assert "4d6kh3" in reply.text


@pytest.mark.parametrize(
    ("text", "total"),
    [("500d1", "**500**"), ("10000d1 " + "x*" * 450, "**10000**"), ("x100 100d1", "100")],
    ids=range(3),
)
async def test_a_long_roll_is_shortened_and_keeps_its_total(room, text, total):
    reply = await room.slash(room.ann, "roll", expression=text)
    assert reply.text.count(total) >= (100 if text[0] == "x" else 1)


@pytest.mark.parametrize(
    "options", [{"expression": "S1d1000"}, {"expression": "1d1000", "secret": True}]
)
async def test_a_secret_roll_is_for_roller_and_gm_until_revealed_even_after_a_restart(
    room, options
):
    await room.start("runequest")
    room.dice.load(777)
    reply = await room.slash(room.ann, "roll", **options)
    assert "**777**" in reply.text
    assert "made a secret roll" in room.transcript
    await room.world.restart()
    assert "**777**" not in (await room.press(room.ben, "Look")).text
    assert "**777**" in (await room.press(room.gm, "Look")).text
    assert "Only the roller" in (await room.press(room.gm, "Reveal")).text
    assert "**777**" not in room.transcript
    await room.press(room.ann, "Reveal")
    assert "**777**" in room.transcript


async def test_chat_is_rolled_only_where_a_server_asked_for_it(room):
    async def say(*texts):
        for text in texts:
            await room.stand_in.chat(room.ann, room.channel, text)
        await room.slash(room.ann, "roll", expression="?")  # Arrives after the chat has.
        return len(room.channel.public)

    manager = User("Manager", manages_server=True)
    assert not room.stand_in.gateway.intents.message_content
    assert "GYOJI_CHAT_ROLLS" in (await room.slash(manager, "config", chat_rolls=True)).text
    await room.world.restart(chat_rolls=True)
    assert await say("2d6") == 0
    await room.slash(manager, "config", chat_rolls=True)
    assert await say("85 匹のひつじ", "1+2", "sorry", "d", "dice are fun", "2d6+") == 0
    assert await say("２ｄ６　攻撃") == 1
    await room.slash(manager, "config", chat_rolls=False)


async def test_a_check_from_the_sheet_or_from_a_number(room):
    room.dice.load(45)
    assert "success" in (await room.slash(room.ann, "check", skill="40", modifier=5)).text
    await room.start("runequest", ann="Ari")
    room.dice.load(41)
    assert "**41** against 40: failure" in (await room.slash(room.ann, "check", skill="視力")).text


@pytest.mark.parametrize(
    ("typed", "target"), [("STR", 65), ("strx5", 65), ("CON×3", 36), ("ＰＯＷ ｘ１", 11)]
)
async def test_a_characteristic_is_checked_at_any_multiple(room, typed, target):
    await room.start("runequest", ann="Ari")
    assert f"against {target}:" in (await room.slash(room.ann, "check", skill=typed)).text
