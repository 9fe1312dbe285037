"""Where results and prompts go: few new messages, in order, and a ping for whoever is not there."""

import pytest

from bot.messaging import channels

STATS = "str 12 con 12 siz 12 dex 12 broadsword 70 dodge 50 armour 0"
SPEARMAN = "str 12 con 12 siz 12 dex 12 short-spear 70 armour 0"


def new_since(room, earlier):
    """The texts of the messages that have come after this one, less the tracker."""
    return [one.text for one in room.channel.public if one.id > earlier.id and not one.pinned]


async def two_who_bleed(room):
    """Ada and Bo each have a roll for bleeding to make. Returns the card that asks for them."""
    await room.start("runequest", sample=False)
    for user, name in ((room.ann, "Ada"), (room.ben, "Bo")):
        await room.slash(user, "encounter join", character=name, stats=STATS)
        await room.as_gm("gm damage", fighter=name, amount=5, location="left leg", type="slash")
    await room.as_gm("gm add", template="trollkin")
    await room.as_gm("initiative")
    for user in (room.ann, room.ben, room.gm):
        await room.slash(user, "rq ready")
    return await room.prompt()


async def roll_for_bleeding(room, user, card, roll):
    room.dice.load(roll)
    await room.press(user, card.labels[0], card)


@pytest.mark.parametrize("style", ["rich", "plain"])
async def test_the_rolls_that_one_card_asks_for_share_a_message_in_order(room, style):
    card = await two_who_bleed(room)
    await room.as_gm("gm settings", name="style", value=style)
    setting = room.channel.public[-1]
    await roll_for_bleeding(room, room.ben, card, 91)
    await roll_for_bleeding(room, room.ann, card, 83)
    rolls, _next_prompt = new_since(room, setting)
    assert rolls.index("rolled 91") < rolls.index("rolled 83")
    assert card.id not in room.channel.messages
    why = (await room.press(room.ann, "Why?")).text
    assert why.index("91") < why.index("83")


async def test_undoing_one_of_two_rolls_marks_their_message_as_undone_in_part(room):
    card = await two_who_bleed(room)
    await roll_for_bleeding(room, room.ben, card, 91)
    await roll_for_bleeding(room, room.ann, card, 83)
    (rolls,) = (one for one in room.channel.public if "rolled 91" in one.text)
    labels = []
    for command in ("gm undo", "gm undo", "gm redo", "gm redo"):
        await room.as_gm(command)
        labels += room.channel.messages[rolls.id].labels
    assert labels == ["↩ Undone in part", "↩ Undone", "↪ Restored in part", "↪ Restored"]


@pytest.mark.parametrize("mishap", ["restart", "deletion", "deletion out of sight", "age"])
async def test_a_roll_that_cannot_join_the_last_gets_a_message_below_it(room, mishap, monkeypatch):
    card = await two_who_bleed(room)
    if mishap == "age":
        monkeypatch.setattr(channels, "TOKEN_SECONDS", -1)
    await roll_for_bleeding(room, room.ben, card, 91)
    first = room.channel.public[-1]
    if mishap == "restart":
        await room.world.restart()
    elif "deletion" in mishap:
        del room.channel.messages[first.id]
        room.channel.denied = {"view_channel"} if "sight" in mishap else set()
    await roll_for_bleeding(room, room.ann, card, 83)
    second, *_ = new_since(room, first)
    assert "rolled 83" in second
    assert "rolled 91" not in second


@pytest.mark.parametrize("span", ["0:2", "2:2", "1:999", "3:1"])
async def test_why_for_entries_that_no_message_tells_is_refused(room, span):
    card = await two_who_bleed(room)
    await roll_for_bleeding(room, room.ben, card, 91)
    await roll_for_bleeding(room, room.ann, card, 83)
    (rolls,) = (one for one in room.channel.public if "rolled 91" in one.text)
    forged = rolls.controls[0]._replace(custom_id=f"why-all:{(await room.table()).id}:{span}")
    reply = await room.stand_in.press(room.ann, rolls, forged)
    assert reply.is_private
    assert "no longer" in reply.text


async def ada_and_spearmen(room, count=2):
    """Ada has yet to declare, and they will all attack her. Returns the round's card."""
    await room.start("runequest", sample=False)
    await room.as_gm("gm settings", name="npcs", value="auto")
    await room.slash(room.ann, "encounter join", character="Ada", stats=STATS)
    await room.as_gm("gm add", template="trollkin", name="Spearman", stats=SPEARMAN, count=count)
    await room.as_gm("initiative")
    return await room.prompt()


async def test_what_is_chosen_on_a_cards_form_takes_the_cards_place(room):
    card = await ada_and_spearmen(room)
    await room.press(room.ann, "Ready", await room.press(room.ann, "More…", card))
    assert room.channel.messages[card.id].text.startswith("**Round 1**")
    assert new_since(room, card) == [(await room.prompt()).text]
    assert room.seen_by(room.ann) == room.channel.public


@pytest.mark.parametrize("way", ["a command's form", "a deleted card's", "an old card's"])
async def test_what_is_chosen_away_from_the_card_is_told_at_the_foot(room, way, monkeypatch):
    if way == "an old card's":
        monkeypatch.setattr(channels, "TOKEN_SECONDS", -1)
    card = await ada_and_spearmen(room)
    if way == "a command's form":
        form = await room.slash(room.ann, "act")
    else:
        form = await room.press(room.ann, "More…", card)
    if way == "a deleted card's":
        del room.channel.messages[card.id]
    await room.press(room.ann, "Ready", form)
    result, prompt = new_since(room, card)
    assert result.startswith("**Round 1**")
    assert "Ada, defend?" in prompt
    assert card.id not in room.channel.messages
    assert room.seen_by(room.ann) == room.channel.public


async def let_a_spearman_miss(room, user):
    """Returns the card that was answered."""
    card = await room.prompt()
    room.dice.load(91)
    await room.press(user, "Save my defence", card)
    return card


async def test_in_a_long_round_one_who_is_asked_again_keeps_the_card(room):
    await room.press(room.ann, "Ready", await ada_and_spearmen(room, 5))
    cards = [await let_a_spearman_miss(room, room.ann) for _ in range(5)]
    told = [text.count("misses Ada") for text in new_since(room, cards[0])]
    assert "Spearman 1 misses Ada" in room.channel.messages[cards[0].id].text
    assert cards[2].id == cards[3].id == cards[4].id
    assert told == [3, 1, 0]  # The second to fourth, the last in the card's place, and a prompt.
    assert "Round 2" in (await room.prompt()).text


async def test_one_who_was_answered_for_is_pinged_by_a_new_card(room):
    await room.press(room.ann, "Ready", await ada_and_spearmen(room, 5))
    cards = [await let_a_spearman_miss(room, room.gm) for _ in range(5)]
    assert len({card.id for card in cards}) == 5
    assert {card.pings for card in cards[1:]} == {(room.ann.id,)}


async def test_a_result_without_dice_joins_the_last_when_the_same_person_is_asked(room):
    await room.start("gurps", sample=False)
    for name in ("Ada", "Bo"):
        await room.as_gm("gm add", template="fighter", name=name, side=name)
    await room.as_gm("initiative")
    opening, card = room.channel.public[-2:]
    await room.press(room.gm, "Do nothing", await room.press(room.gm, "More…", card))
    assert (await room.prompt()).id == card.id
    assert (await room.prompt()).text != card.text
    assert room.channel.messages[opening.id].text.startswith(opening.text)
    assert room.channel.messages[opening.id].text.endswith("does nothing.")
    assert new_since(room, card) == []


async def an_archers_turn(room):
    """Ren's bow is not loaded, and he has both his actions. Returns his card."""
    await room.start("two-action", sample=False)
    await room.as_gm("gm add", template="ren", side="party")
    await room.as_gm("gm add", template="goblin")
    room.dice.load(6, 6, 1, 1)
    await room.as_gm("initiative")
    return await room.prompt()


async def test_both_actions_of_a_turn_come_from_its_card_and_share_a_message(room):
    card = await an_archers_turn(room)
    await room.press(room.gm, "Reload", card)
    assert room.seen_by(room.gm) == room.channel.public
    assert "1 action left" in room.channel.messages[card.id].text
    room.dice.load(2, 3, 6, 5)
    await room.press(room.gm, "Shoot", room.channel.messages[card.id])
    turn, _next_prompt = new_since(room, card)
    assert turn.index("Ren** reloads") < turn.index("Ren misses Goblin")


async def test_an_action_from_a_private_menu_brings_that_menu_again(room):
    menu = await room.press(room.gm, "More…", await an_archers_turn(room))
    await room.press(room.gm, "Reload", menu)
    assert any(label.startswith("Shoot") for label in room.channel.messages[menu.message.id].labels)
