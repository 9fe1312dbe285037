"""The main job: a GM and two players fight through commands and buttons."""

import asyncio
from collections import Counter

from tests.support.rooms import Room, to_the_parry


async def test_three_users_fight_to_the_end(room):
    await room.start("runequest", ann="Ari", ben="Bea")
    await room.press(room.gm, "Begin")
    players, presses = {"Ari": room.ann, "Bea": room.ben}, Counter()
    while not (encounter := await room.encounter()).finished:
        seat, prompt = encounter.prompt.waiting[0], await room.prompt()
        user = room.gm if seat.for_gm else players.get(encounter[seat.fighter].name, room.gm)
        before = await room.version()
        if user is room.gm:
            await room.as_gm("gm next", fighter=seat.fighter)
        for label in prompt.labels:
            if await room.version() == before:
                reply = await room.press(user, label, prompt)
            if await room.version() == before and reply.message.controls:
                await room.press(user, reply.message.labels[0], reply)
        assert await room.version() != before
        presses[user.name] += 1
    assert min(presses.values()) > 1
    assert len(presses) == 3
    assert "The fight is over" in room.transcript


async def test_an_exchange_is_one_press_and_its_result_replaces_the_prompt(room):
    prompt = await to_the_parry(room)
    assert prompt.pings == (room.ann.id,)
    assert prompt.labels[0] == "Parry, heater 62%"
    room.dice.load(40, 78, 5, 2, 6)
    await room.press(room.ann, "Parry", prompt)
    result = room.channel.messages[prompt.id]
    assert result.text.startswith("**Ari takes 4 in the left leg**")
    assert "7 damage − 3 armour = **4**\nLeft leg 4 → **0** · HP 12 → **8**" in result.text
    assert "left leg 0/4" in room.tracker.text
    for_player, for_gm = [
        (await room.press(user, "Why?", result)).text for user in (room.ann, room.gm)
    ]
    assert "**78** against 62" in for_player
    assert "against 50" not in for_player
    assert "**40** against 50" in for_gm


async def test_of_two_presses_at_once_one_counts(room):
    prompt = await to_the_parry(room)
    _, before = await room.version()
    replies = await asyncio.gather(
        *(room.stand_in.press(room.ann, prompt, each) for each in prompt.controls[:2])
    )
    await room.world.settle()
    assert (await room.version())[1] == before + 1
    assert sorted("moved on" in each.text for each in replies) == [False, True]


async def test_a_redelivered_interaction_acts_once_even_across_a_restart(room):
    await room.start("runequest")
    reply = await room.as_gm("gm damage", fighter="Ari", amount=2)
    for _ in range(2):
        await room.stand_in.redeliver(reply)
        await room.slash(room.ann, "roll", expression="1d6")
        assert (await room.fighter("Ari")).hp == 10
        await room.world.restart()


async def test_a_player_is_refused_the_gms_commands_and_anothers_fighter(room):
    prompt = await to_the_parry(room)
    await room.slash(room.ben, "encounter join", character="Bea")
    before = await room.version()
    refusals = [
        (await room.slash(room.ann, "gm damage", fighter="Troll", amount=9), "Only the GM"),
        (await room.slash(room.ann, "encounter end"), "Only the GM"),
        (await room.slash(room.ben, "parry", fighter="Ari"), "You don't play Ari"),
        (await room.press(room.ben, "Parry", prompt), "You don't play Ari"),
    ]
    for reply, reason in refusals:
        assert reply.is_private
        assert reason in reply.text
    assert await room.version() == before


async def test_two_channels_do_not_touch_each_other(room):
    other = Room(room.world)
    await other.start("sword-world")
    before, messages = await other.export(), list(other.channel.public)
    await to_the_parry(room)
    await room.finish()
    assert (await other.export(), other.channel.public) == (before, messages)
    assert "Only the GM" in (await other.slash(room.gm, "gm next")).text


async def test_mistakes_get_a_private_message_that_says_what_to_do(room):
    replies = [(await room.slash(room.ann, "attack"), "/encounter start")]
    await to_the_parry(room)
    replies += [
        (await room.slash(room.gm, "gm damage", fighter="Zed", amount=1), "/encounter status"),
        (await room.slash(room.ann, "attack"), "/"),
        (await room.slash(room.ben, "parry"), "/encounter join"),
    ]
    for reply, advice in replies:
        assert reply.is_private
        assert advice in reply.text


async def test_an_unexpected_error_is_logged_and_answered_and_changes_nothing(
    room, monkeypatch, caplog
):
    prompt = await to_the_parry(room)
    before = await room.export()
    with monkeypatch.context() as patch:
        patch.setattr(room.dice, "roll", lambda _: 1 // 0)
        reply = await room.press(room.ann, "Parry", prompt)
    assert reply.is_private
    assert "nothing was changed" in reply.text
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
    assert await room.export() == before
    assert not (await room.press(room.ann, "Parry", prompt)).is_private


async def test_autocomplete_offers_what_is_legal_with_its_chance(room):
    await room.start("runequest", ann="Ari")
    await room.as_gm("gm damage", fighter="Trollkin 2", amount=30)
    await room.as_gm("initiative")
    targets = await room.suggest(room.ann, "attack", "target", "kin")
    assert list(targets) == ["Trollkin 1 (SR 7, 70%)", "Trollkin 3 (SR 7, 70%)"]
    assert set((await room.suggest(room.ann, "attack", "weapon")).values()) == {
        "fist",
        "broadsword",
    }
    assert "smash" in (await room.suggest(room.ann, "attack", "option")).values()


async def test_public_messages_are_in_the_tables_language_and_private_ones_in_the_readers(world):
    room = Room(world, "ja")
    room.ann.locale = "en-GB"
    await room.start("runequest", ann="Ari")
    await room.as_gm("initiative")
    assert "ラウンド" in room.tracker.text
    assert "Only the GM" in (await room.slash(room.ann, "gm undo")).text
    await room.as_gm("gm settings", name="language", value="English")
    assert "Round 1" in room.tracker.text


async def test_status_brings_a_buried_prompt_back(room):
    buried = await to_the_parry(room)
    await room.slash(room.ben, "encounter status")
    assert buried.id not in room.channel.messages
    assert (room.channel.public[-1].text, room.channel.public[-1].pings) == (buried.text, ())


async def test_the_party_stays_seated_with_its_wounds_and_leaving_heals_nothing(room):
    await room.start("runequest", ann="Ari")
    await room.as_gm("gm damage", fighter="Ari", amount=2, location="left-arm")
    await room.slash(room.ann, "encounter leave")
    assert "taken" in (await room.slash(room.ben, "encounter join", character="Ari")).text
    await room.slash(room.ann, "encounter join", character="Ari")
    await room.as_gm("encounter end")
    assert [(each["name"], each["hp"]) for each in (await room.export())["summary"]] == [
        ("Bea", 14),
        ("Cy", 11),
        ("Ari", 10),
    ]
    await room.slash(room.gm, "encounter dismiss")
    await room.press(room.gm, "Dismiss")
    assert await room.table() is None
