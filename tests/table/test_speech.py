"""`/say`, and a line that comes with an attack or a spell."""

import re

import pytest

from bot.storage.schema import metadata
from bot.table.speech import MAX_LINE_LENGTH
from tests.support.bench import GAMES
from tests.support.replays import AWKWARD, Page, replay
from tests.support.rooms import to_the_parry

LINE = "For the Maw!"
SAID = f"*“{LINE}”*"


async def to_aris_declaration(room, trolls=1):
    await room.start("runequest", sample=False, ann="Ari")
    await room.as_gm("gm add", template="troll", count=trolls)
    await room.as_gm("initiative")


async def play_out_the_round(room):
    began = (await room.encounter()).round
    while (encounter := await room.encounter()).round == began and encounter.agenda:
        await room.as_gm("gm next")


def messages_with_the_line(room):
    return [message.text for message in room.channel.public if LINE in message.text]


async def everything_stored(room):
    async with room.world.bot.database.connect() as connection:
        tables = [await connection.execute(table.select()) for table in metadata.sorted_tables]
    return str([rows.all() for rows in tables])


async def test_a_line_or_a_roll_leaves_the_table_as_it_is(room):
    await room.start("runequest", sample=False, ann="Ari")
    await room.as_gm("gm settings", name="deadline", value="2h")
    await room.as_gm("gm add", template="troll")
    await room.as_gm("initiative")
    await room.press(room.ann, "Ready")
    await room.as_gm("attack")
    await room.press(room.ann, "Parry")
    before = await room.table()
    assert before.encounter.take
    assert before.timer.deadline
    assert (await room.slash(room.ann, "say", text=f'"{LINE}"')).text == f"**Ari** {SAID}"
    assert (await room.slash(room.gm, "say", text="Grr")).text == "**Troll** *“Grr”*"
    await room.slash(room.ann, "roll", expression="1d6")
    assert await room.table() == before
    undone = await room.as_gm("gm undo")
    assert "Undone" in undone.text
    assert "Parry" in " ".join((await room.prompt()).labels)
    assert f"> **Ari** {SAID}" in (await replay(room, room.ben))[1]


async def test_what_cannot_be_said_is_refused_in_private(room):
    await to_aris_declaration(room)
    refused = [
        (room.ann, "say", {"text": LINE, "fighter": "Troll"}, "Troll"),
        (room.ben, "say", {"text": LINE}, "/encounter join"),
        (room.ann, "say", {"text": "\u200b \u202e"}, f"at most {MAX_LINE_LENGTH} characters"),
        (room.ann, "attack", {"say": "「 」"}, "Nothing was said or done"),
        (room.ann, "attack", {"say": LINE, "target": "Nobody"}, "Nobody"),
    ]
    version = await room.version()
    for user, command, options, why in refused:
        reply = await room.slash(user, command, **options)
        assert reply.is_private
        assert why in reply.text
    assert await room.version() == version
    await room.slash(room.ann, "attack")
    await play_out_the_round(room)
    assert not messages_with_the_line(room)


async def test_a_declared_line_waits_for_its_blow_through_a_form_a_restart_and_a_defence(room):
    await to_aris_declaration(room, trolls=2)
    form = await room.slash(room.ann, "attack", say=LINE)
    assert LINE in form.text
    await room.world.restart()
    await room.press(room.ann, "Troll 2", form)
    assert LINE not in str(await room.export())
    assert not messages_with_the_line(room)
    assert LINE not in "".join(await replay(room, room.ben))
    await play_out_the_round(room)
    (result,) = messages_with_the_line(room)
    (passage,) = (text for text in result.split("\n\n") if SAID in text)
    assert "Troll 2" in passage
    assert "Ari" in passage


async def test_a_line_follows_its_attack_through_undo_redo_and_amendment(room):
    await room.start("runequest", sample=False, ann="Ari")
    await room.as_gm("gm add", template="troll")
    await room.as_gm("initiative")
    await room.press(room.ann, "Ready")
    await room.as_gm("attack", say=LINE)
    await room.as_gm("gm undo")
    await room.as_gm("gm redo")
    assert not messages_with_the_line(room)
    await room.press(room.ann, "Parry")
    await room.as_gm("gm undo")
    assert LINE not in (await replay(room, room.ben))[1]
    await room.press(room.ann, "Parry")
    roll = (await room.encounter()).take.rolls[0]
    await room.as_gm("gm amend", roll=roll.key)
    assert len(messages_with_the_line(room)) == 3
    assert (await replay(room, room.ben))[1].count(LINE) == 1


@pytest.mark.parametrize("how", ["undo", "cancel", "withdraw", "abandon"])
async def test_a_line_is_not_said_of_an_attack_that_was_taken_back(room, how):
    await to_aris_declaration(room, trolls=2)
    form = await room.slash(room.ann, "attack", say=LINE)
    if how != "abandon":
        await room.press(room.ann, "Troll 1", form)
    if how == "undo":
        await room.as_gm("gm undo")
    elif how == "cancel":
        await room.as_gm("gm cancel", fighter="Ari", again=True)
    elif how == "withdraw":
        await room.press(room.ann, "Take it all back", await room.slash(room.ann, "act"))
    await room.press(room.ann, "Troll 2", await room.slash(room.ann, "attack"))
    await play_out_the_round(room)
    assert not messages_with_the_line(room)


async def test_one_who_falls_before_the_blow_still_has_their_say(room):
    await to_aris_declaration(room)
    await room.as_gm("gm add", template="wolf")
    await room.slash(room.gm, "attack", fighter="Wolf", say=LINE)
    await room.as_gm("gm damage", fighter="Wolf", amount=99)
    assert f"**Wolf** {SAID}" in room.transcript


@pytest.mark.parametrize("system", GAMES)
async def test_an_ordered_line_is_said_once_and_not_before_the_orders_are_in(room, system):
    await room.start(system)
    await room.as_gm("gm settings", name="pace", value="post")
    await room.as_gm("initiative")
    encounter = await room.encounter()
    for fighter in encounter:
        version = await room.version()
        reply = await room.slash(room.gm, "attack", fighter=fighter.name, say=LINE)
        while await room.version() == version and reply.message.controls:
            reply = await room.press(room.gm, reply.message.labels[0], reply)
        if await room.version() != version:
            break
    assert f"Nobody hears “{LINE}”" in reply.text
    assert not messages_with_the_line(room)
    await play_out_the_round(room)
    assert [text.count(SAID) for text in messages_with_the_line(room)] == [1]


async def test_a_new_order_takes_the_place_of_the_old_one_and_of_its_line(room):
    await room.start("runequest", sample=False, ann="Ari", ben="Bea")
    await room.as_gm("gm add", template="troll")
    await room.as_gm("gm settings", name="pace", value="post")
    await room.as_gm("initiative")
    await room.slash(room.ann, "attack", say=LINE)
    await room.slash(room.ann, "attack", say="On second thoughts")
    await play_out_the_round(room)
    assert "On second thoughts" in room.transcript
    assert not messages_with_the_line(room)


async def test_outside_a_fight_a_spell_or_a_swing_says_its_line_at_once(room):
    await room.start("runequest", ann="Cy")
    await room.as_gm("gm damage", fighter="Cy", amount=2, location="chest")
    cast = await room.slash(room.ann, "cast", spell="Heal", target="Cy", say=LINE)
    assert SAID in cast.text
    assert "Heal" in cast.text
    swing = await room.slash(room.ann, "attack", say="Hah!")
    assert swing.text.startswith("**Cy** *“Hah!”*\n")
    assert "Hah!" in (await replay(room, room.ben))[1]


async def test_a_hidden_speaker_is_a_voice_to_all_but_the_gm(room):
    await room.start("runequest", ann="Ari")
    await room.as_gm("gm add", name="Lurker", stats="spells: Heal 1", hidden=True)
    reply = await room.slash(room.gm, "say", text=LINE, fighter="Lurker")
    assert reply.began_in_private  # A public reply would show the command's options.
    await room.slash(room.gm, "attack", fighter="Lurker", say="Soon")
    await room.as_gm("gm damage", fighter="Lurker", amount=1, location="chest")
    await room.as_gm("cast", fighter="Lurker", spell="Heal", target="Lurker", say="Mend")
    for seen in (room.transcript, (await replay(room, room.ann))[1]):
        assert re.findall(r"\*\*A voice\*\* \*“(.*)”\*", seen) == [LINE, "Soon", "Mend"]
    for seen in (room.transcript, *await replay(room, room.ann)):
        assert "Lurker" not in seen
    assert f"**Lurker** {SAID}" in (await replay(room, room.gm, secrets=True))[1]


async def test_lines_and_the_comments_of_rolls_stay_text_everywhere(room):
    await to_the_parry(room)
    lines = [*AWKWARD, "a*b\\", "# x", "www.b.c `x`", f"<@{room.ben.id}>"]
    for line in lines:
        await room.slash(room.ann, "say", text=line)
        await room.slash(room.ann, "roll", expression=f"1d6*2 and {line}")
    await play_out_the_round(room)
    await room.slash(room.ann, "attack", say=f"last {' '.join(lines)}")
    await play_out_the_round(room)
    page, text = await replay(room, room.ann)
    for written in (room.transcript, text):
        assert "last" in written
        assert not re.search(r"@everyone|<@&|://|(?<!\\)(\|\||\[a\]\(|<script)|\u202e", written)
    assert not re.search(r"www\.|(?<!\\)&lt;", text)
    assert room.ben.id not in {user for message in room.channel.public for user in message.pings}
    assert not {"script", "a", "href", "src"} & Page(page).tags
    for line in lines:
        assert Page(page).text.count(line.replace("\u202e", "")) == 3, line


async def test_forgetting_takes_ones_lines_and_rolls_and_leaves_the_others(room):
    await to_aris_declaration(room, trolls=2)
    await room.slash(room.ann, "attack", target="Troll 1", say="quartz told")
    await play_out_the_round(room)
    await room.slash(room.ann, "say", text="quartz alone")
    await room.slash(room.ann, "roll", expression="1d6 quartz rolled")
    await room.slash(room.ann, "attack", target="Troll 1", say="quartz waiting")
    await room.slash(room.gm, "say", text="Stays", fighter="Troll 1")
    assert len(set(re.findall(r"quartz \w+", await everything_stored(room)))) == 4
    await room.press(room.ann, "Delete", await room.slash(room.ann, "forget me"))
    stored = await everything_stored(room)
    assert "quartz" not in stored
    assert str(room.ann.id) not in stored
    await play_out_the_round(room)
    _, text = await replay(room, room.gm)
    assert re.findall("“(.*)”", text) == ["Stays"]
