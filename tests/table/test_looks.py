"""Embeds, bars, portraits, links and notifications, through the real bot."""

import pytest

from bot.local.records import Upload
from bot.ui.text import code, escape, link_commands
from bot.ui.tones import Tone
from tests.support.rooms import Room, to_the_parry

ARI = "https://example.com/pictures/ari.png?size=2&v=1"
WOUND = (40, 78, 5, 2, 6)
"""The troll hits, the parry fails, and 4 of 7 points reach the left leg."""


async def wound_ari(room):
    prompt = await to_the_parry(room)
    room.dice.load(*WOUND)
    await room.press(room.ann, "Parry", prompt)
    return prompt, room.channel.messages[prompt.id]


async def test_a_prompt_is_text_and_its_result_an_embed_with_a_bar(room):
    prompt, result = await wound_ari(room)
    assert (prompt.embeds, prompt.silent, prompt.pings) == ([], False, (room.ann.id,))
    assert result.content == ""
    assert result.embeds[0]["color"] == Tone.HARM.value
    assert "▰▰▰▰▰▰▱▱ Ari · HP 8/12" in result.text  # Two thirds of eight cells, rounded up.
    assert "▰▰▰▰▰▰▱▱ **Ari**" in room.tracker.embeds[0]["description"]
    assert room.tracker.silent


async def test_without_embed_links_the_text_is_whole(world):
    rich, bare = Room(world), Room(world)
    bare.channel.denied.add("embed_links")
    (_, embedded), (_, plain) = await wound_ari(rich), await wound_ari(bare)
    assert plain.content == embedded.text
    assert [message for message in bare.channel.public if message.embeds] == []


async def test_a_plain_table_has_no_embed_and_no_bar(room):
    await room.start("gurps", ann="Kai")
    assert room.tracker.embeds
    await room.as_gm("gm settings", name="style", value="plain")
    harmed = await room.as_gm("gm damage", fighter="Kai", amount=5)
    status = await room.slash(room.ann, "encounter status", fighter="Kai")
    for message in (harmed.message, status.message, room.tracker):
        assert not message.embeds
        assert "▰" not in message.text
        assert "Kai" in message.content


async def test_a_closed_npcs_bar_follows_its_word_alone(room):
    await room.start("sword-world", sample=False)
    await room.as_gm("gm add", template="fighter", name="Foe")
    most = (await room.fighter("Foe")).max_hp
    await room.as_gm("gm set", fighter="Foe", name="hp", value=str(most - 1))
    seen = [(await room.slash(room.ann, "encounter status", fighter="Foe")).text]
    room.dice.load(6, 6, 6, 6)
    still_hurt = await room.as_gm("gm damage", fighter="Foe", amount=most // 2 - 2)
    seen.append((await room.slash(room.ann, "encounter status", fighter="Foe")).text)
    assert all(text.startswith("▰▰▰▰▰▰▱▱ **Foe** hurt") for text in seen)
    assert "▰" not in still_hurt.text
    worse = await room.as_gm("gm damage", fighter="Foe", amount=2)
    assert "▰▰▱▱▱▱▱▱ Foe · badly hurt" in worse.text


async def test_a_closed_npcs_body_is_drawn_only_for_the_gm(room):
    await room.start("runequest", ann="Ari")
    asked = [
        await room.slash(user, "encounter status", fighter="Troll") for user in (room.ann, room.gm)
    ]
    assert [len(reply.message.files) for reply in asked] == [0, 1]


@pytest.mark.parametrize("line", [f"portrait: {ARI}", f"立ち絵：<{ARI}>"])
async def test_a_portrait_goes_from_the_sheet_to_the_table_and_back(room, line):
    sheet = Upload("mira.txt", f"game: GURPS\nname: Mira\nST 11\n{line}\n".encode())
    await room.slash(room.ann, "character import", file=sheet)
    shown = await room.slash(room.ann, "character show", name="Mira")
    await room.start("gurps", sample=False, ann="Mira")
    harmed = await room.as_gm("gm damage", fighter="Mira", amount=2)
    status = await room.slash(room.ann, "encounter status", fighter="Mira")
    for reply in (shown, harmed, status):
        assert reply.message.embeds[0]["thumbnail"]["url"] == ARI
    await room.slash(room.ann, "character save")
    exported = await room.slash(room.ann, "character export", name="Mira")
    assert f"portrait: {ARI}\n" in exported.message.files[0].data.decode()


async def test_a_bad_portrait_is_refused_and_a_hidden_fighters_is_never_sent(room):
    await room.start("gurps", ann="Kai")
    for link in ("http://example.com/a.png", "https://a b", "https://u@example.com/a", "file:///a"):
        refused = await room.slash(room.gm, "gm set", fighter="Kai", name="portrait", value=link)
        assert "A portrait is an https link" in refused.text
    await room.as_gm("gm add", template="fighter", name="Lurker", hidden=True)
    await room.as_gm("gm set", fighter="Lurker", name="portrait", value=ARI)
    await room.as_gm("gm damage", fighter="Lurker, Kai", amount=1)
    assert "example.com" not in str([(one.embeds, one.content) for one in room.channel.public])


async def test_the_blue_button_is_the_best_defence(room):
    await room.start("gurps", sample=False, ann="Kai")
    await room.as_gm("gm set", fighter="Kai", name="shield", value="20")
    await room.as_gm("gm add", template="fighter", name="Thug", stats="DX 18 HT 18")
    await room.as_gm("initiative")
    room.dice.load(3, 3, 3)
    await room.as_gm("attack")
    controls = (await room.prompt()).controls
    assert [control.label.split()[0] for control in controls if control.primary] == ["Block"]
    assert controls[0].primary


async def test_a_named_command_can_be_clicked(room):
    await room.start("gurps", sample=False)
    registered = room.stand_in.definition("encounter")["id"]
    assert f"</encounter join:{registered}>" in room.tracker.embeds[0]["description"]


def test_only_our_own_commands_become_links():
    ids = {"gm next": "7", "roll": "8"}
    assert (
        link_commands("`/gm next`, `/roll 2d6`, `/gm`", ids)
        == "</gm next:7>, </roll:8> `2d6`, `/gm`"
    )
    for typed in (escape("`/gm next`"), code("/gm next"), "`a`/gm next`b`", "```\n`/roll`\n```"):
        assert link_commands(typed, ids) == typed
    full = "`/roll`" + "x" * 1993
    assert link_commands(full, ids) == full


@pytest.mark.parametrize("system", ["two-action", "gurps"])
async def test_menus_and_help_say_what_each_action_gives(room, system):
    await room.start(system)
    await room.as_gm("initiative")
    menu = await room.slash(room.gm, "act")
    while "What does" not in menu.text:
        menu = await room.press(room.gm, menu.message.labels[0], menu)
    explained = [line for line in menu.text.splitlines() if line.startswith("**")]
    hinted = [control for control in menu.message.controls if control.description]
    assert len(explained) + len(hinted) == len(menu.message.controls) > 4
    everything = (await room.slash(room.ann, "help", topic="action-list")).text
    assert all(line.partition("** · ")[2] in everything for line in explained)


async def test_one_who_is_hit_and_strikes_back_has_the_bar_under_the_hit(room):
    await room.start("gurps", sample=False, ann="Kai")
    await room.as_gm("gm add", template="orc", stats="HP 30")
    await room.as_gm("gm show", fighter="Orc")
    await room.as_gm("gm settings", name="npcs", value="auto")
    await room.as_gm("initiative")
    # Kai hits, the orc's defence fails, the damage is rolled, and then the orc misses.
    room.dice.load(3, 3, 3, 5, 5, 6, *[5] * 6)
    await room.slash(room.ann, "attack")
    result = next(
        message
        for message in reversed(room.channel.public)
        if "/30" in message.text and not message.pinned
    )
    first, *later = (embed["description"] for embed in result.embeds)
    assert "Orc · HP" in first
    assert later
    assert not any("▰" in text for text in later)
