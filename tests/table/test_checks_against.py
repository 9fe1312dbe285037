"""`/check against`, `/gm ask` and `/gm experience`, in the ways that every game shares."""

import pytest


async def party_and_a_goblin(room):
    await room.start("sword-world", sample=False, ann="Aldo", ben="Bree")
    await room.as_gm("gm add", template="mercenary", name="Old Tom")


@pytest.mark.parametrize(("faces", "outcome"), [((3, 4), "success"), ((3, 3), "failure")])
async def test_a_check_meets_a_target_number(room, faces, outcome):
    await party_and_a_goblin(room)
    room.dice.load(*faces)
    # Thief 3, and Dexterity 18 for a bonus of 3.
    reply = await room.slash(room.ben, "check", skill="thief.dexterity", against="１３")
    assert reply.text.splitlines()[1].endswith(outcome)


@pytest.mark.parametrize(
    "against", ["Old Tom evasion", "old tom's evasion", "Old Tomの回避", "Tom"]
)
async def test_an_opposed_check_shows_a_closed_rivals_roll_to_nobody_but_the_gm(room, against):
    await party_and_a_goblin(room)
    room.dice.load(3, 3, 5, 6)
    reply = await room.slash(room.ben, "check", skill="evasion", against=against)
    assert "Bree loses." in reply.text
    assert "15" not in reply.text


async def test_what_cannot_be_read_as_opposition_is_refused_with_its_forms(room):
    await party_and_a_goblin(room)
    await room.as_gm("gm add", template="wolf", hidden=True)
    for against, told in (("hard", "`13`"), ("Wolf", "`13`"), ("Bree", "oneself"), ("-3", "0 to")):
        reply = await room.slash(room.ben, "check", skill="evasion", against=against)
        assert reply.is_private
        assert told in reply.text


async def test_a_command_answers_the_card_on_the_cards_terms(room):
    await party_and_a_goblin(room)
    await room.as_gm("gm add", template="cora")
    await room.as_gm("gm effect", fighter="Cora", condition="asleep")
    asked = await room.slash(room.gm, "gm ask", skill="thief.dexterity", modifier=-2, against="11")
    assert "**Cora** cannot act now" in asked.text
    room.dice.load(3, 4)
    await room.slash(room.ben, "check", skill="thief.dexterity")
    card = room.channel.messages[asked.message.id]
    assert "**11**" in next(line for line in card.text.splitlines() if "Bree" in line)
    assert "success" in card.text
    assert (await room.press(room.ben, "Roll", card)).is_private
    room.dice.load(6, 5)
    card = (await room.press(room.ann, "Roll", card)).message
    assert "**9**" in next(line for line in card.text.splitlines() if "Aldo" in line)


async def test_a_secret_check_is_rolled_for_everyone_and_the_channel_hears_nothing(room):
    await party_and_a_goblin(room)
    before = room.transcript
    room.dice.load(1, 1, 6, 5)
    reply = await room.slash(room.gm, "gm ask", skill="intelligence", against="10", secret=True)
    assert reply.is_private
    assert ["success" in line for line in reply.text.splitlines()[1:]] == [False, True]
    assert room.transcript == before


async def test_a_game_with_no_growth_of_its_own_keeps_count_and_saves_with_one_press(room):
    await room.start("beast-bind", sample=False, ann="Rin")
    assert "points" in (await room.slash(room.gm, "gm experience")).text
    await room.as_gm("gm experience", points=3)
    card = await room.as_gm("gm experience", points=4)
    assert "**Rin** gains 4, and has **7**." in card.text
    await room.press(room.ann, "Save", card)
    (saved,) = await room.world.bot.services.library.characters(room.ann.id)
    assert saved.values["counter.experience"] == "7"
