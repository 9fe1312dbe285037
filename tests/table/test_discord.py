"""How the real Discord behaves: permissions, pins, follow-ups, modals, pings and pasted labels."""

import pytest
from aiohttp import ClientSession

from bot.client import PERMISSIONS
from bot.local.api import Fault
from bot.local.records import Channel, Reply, User, snowflake
from bot.local.standin import StandIn
from bot.messaging import channels
from bot.ui.text import escape
from rules import SeededDice
from tests.support.bench import GAMES
from tests.support.commands import commands_of
from tests.support.rooms import Room


def prompts_in(room):
    """The public messages that have a prompt's buttons."""
    return [
        message
        for message in room.channel.public
        if any(control.custom_id.startswith("do:") for control in message.controls)
    ]


def refused_in(room):
    return [route for route in room.stand_in.api.forbidden if f"/{room.channel.id}/" in route]


async def play_a_while(room, steps=10):
    await room.start("runequest", ann="Ari")
    await room.as_gm("initiative")
    for _ in range(steps):
        await room.as_gm("gm next")


@pytest.mark.parametrize(
    ("denied", "in_thread", "named"),
    [
        ("view_channel", False, "View Channel"),
        ("send_messages", False, "Send Messages"),
        ("send_messages_in_threads", True, "Send Messages in Threads"),
        ("pin_messages", False, "Pin Messages"),
        ("read_message_history", False, "Read Message History"),
    ],
)
async def test_a_missing_permission_is_named_once_and_play_goes_on(world, denied, in_thread, named):
    room = Room(world, parent=world.stand_in.channel() if in_thread else None)
    room.channel.denied = {denied}
    await play_a_while(room)
    (notice,) = (message for message in room.channel.public if "I lack" in message.text)
    assert notice.text.startswith(f"<@{room.gm.id}> I lack **{named}** here")
    assert "tracker" in notice.text
    assert len(prompts_in(room)) == 1
    assert refused_in(room) == []
    room.channel.denied = set()
    await room.as_gm("gm next")
    assert "Round" in room.tracker.text


async def test_the_notice_is_not_repeated_after_a_restart_and_is_in_the_tables_language(world):
    room = Room(world, "ja")
    room.channel.denied = {"view_channel"}
    await room.start("gurps")
    await world.restart()
    await room.as_gm("initiative")
    assert room.transcript.count("チャンネルを見る") == 1


async def test_an_install_with_no_bot_user_plays_through_replies(room):
    room.channel = Channel(snowflake())
    room.stand_in.api.channels[room.channel.id] = room.channel
    await play_a_while(room)
    assert room.transcript.count("bot user") == 1
    assert len(prompts_in(room)) == 1
    manager = User("Manager", manages_server=True)
    await room.press(manager, "Delete", await room.slash(manager, "forget server"))
    assert await room.table() is None


async def test_a_refusal_that_the_permissions_did_not_foretell_is_not_tried_again(
    room, monkeypatch
):
    monkeypatch.setattr(channels, "TOKEN_SECONDS", -1)
    room.stand_in.api.faults += [Fault(f"/channels/{room.channel.id}/", 403, 50001)] * 20
    await play_a_while(room)
    room.stand_in.api.faults.clear()
    assert len(refused_in(room)) == 1
    assert room.transcript.count("View Channel") == 1


async def test_a_prompt_that_nothing_can_delete_loses_its_buttons_when_it_is_answered(
    room, monkeypatch
):
    monkeypatch.setattr(channels, "TOKEN_SECONDS", -1)
    room.channel.denied = {"view_channel"}
    await room.start("sword-world", ann="Aldo")
    room.dice.load(1, 1, *[6] * 20)
    await room.as_gm("initiative")
    answered = await room.prompt()
    await room.press(room.ann, "Attack Ogre", answered)
    assert room.channel.messages[answered.id].labels == []
    assert (await room.prompt()).id != answered.id


async def test_a_token_that_has_expired_early_gives_way_to_the_channel(room):
    await room.start("runequest")
    (await room.as_gm("initiative")).is_expired = True
    await room.as_gm("gm next")
    assert len(prompts_in(room)) == 1


async def test_while_tokens_last_only_the_pin_counts_against_the_bot(room):
    counted = [Fault(f"(POST|PATCH|DELETE) /channels/{room.channel.id}/", 500)]
    room.stand_in.api.faults += counted
    await room.start("runequest")
    await room.as_gm("initiative")
    await room.as_gm("gm next")
    assert room.stand_in.api.faults == counted
    room.stand_in.api.faults.clear()
    assert "Round 1" in room.tracker.text
    assert len(prompts_in(room)) == 1


async def test_a_channel_without_pins_is_told_once(room):
    room.channel.is_voice = True
    await room.start("runequest")
    del room.channel.messages[(await room.table()).board.tracker]
    await room.as_gm("gm damage", fighter="Ari", amount=1)
    assert room.transcript.count("takes no more pins") == 1


@pytest.mark.parametrize("route", ["PUT /channels/{}/", "POST /channels/{}/"], ids=["pin", "post"])
async def test_a_passing_fault_does_not_cost_the_tracker(room, route, monkeypatch):
    monkeypatch.setattr(channels, "TOKEN_SECONDS", -1)
    room.stand_in.api.faults.append(Fault(route.format(room.channel.id), 503))
    await room.start("runequest")
    assert room.stand_in.api.faults == []
    assert "**Ari**" in room.tracker.text


def test_the_invite_asks_for_all_that_pinning_needs():
    assert PERMISSIONS.pin_messages
    assert PERMISSIONS.read_message_history


async def test_a_text_box_that_a_command_opened_gives_its_result(room):
    await room.start("two-action", sample=False)
    await room.slash(room.ann, "encounter join", character="Mage", stats="hp 20")
    await room.as_gm("gm add")
    room.dice.load(6, 6, 1, 1)
    await room.as_gm("initiative")
    reply = await room.type(await room.slash(room.ann, "ta cast"), "Frost")
    assert "could not show" not in reply.text
    await room.as_gm("gm next")  # Casting provokes an attack, which comes first.
    assert "Frost" in room.transcript


async def test_each_opening_of_a_text_box_has_a_new_id_and_the_present_sheet(room):
    await room.slash(room.ann, "character new", system="runequest", template="ari")
    first = await room.slash(room.ann, "character edit")
    await room.slash(room.ann, "character edit", field="STR", value="17")
    second = await room.slash(room.ann, "character edit")
    assert first.modal["custom_id"] != second.modal["custom_id"]
    assert "STR: 17" in second.modal["components"][0]["component"]["value"]


async def test_a_private_forms_result_is_a_plain_message_and_the_form_goes(room):
    await room.start("runequest")
    await room.as_gm("initiative")
    form = await room.slash(room.gm, "encounter end")
    await room.press(room.gm, "End the fight", form)
    assert "The encounter has ended" in room.transcript
    assert [message for message in room.seen_by(room.gm) if message.viewer] == []


async def test_a_secret_rolls_notice_is_the_reply_and_its_result_follows_in_private(room):
    notice, result = (await room.slash(room.ann, "roll", expression="S3d1")).messages.values()
    assert (notice.viewer, result.viewer) == (None, room.ann)
    assert "**3**" in result.text


async def test_a_picture_takes_the_place_of_the_form_that_asked_whose(room):
    await room.start("runequest")
    form = await room.press(room.gm, "My wounds", room.tracker)
    (shown,) = (await room.press(room.gm, "Troll", form)).messages.values()
    assert (shown.id, len(shown.files)) == (form.message.id, 1)


async def test_nobody_is_pinged_by_their_own_press(room):
    await room.start("runequest", ann="Ari")
    await room.slash(room.ann, "initiative")
    prompt = await room.prompt()
    assert f"<@{room.ann.id}>" in prompt.text
    assert prompt.pings == (room.gm.id,)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("10. Guard", r"10\. Guard"),
        ("1.", r"1\."),
        ("- Guard", r"\- Guard"),
        (":skull:", r"\:skull:"),
        ("a:+1:b", r"a\:+1:b"),
        ("1.5 Orcs", "1.5 Orcs"),
        ("Boss: Orc", "Boss: Orc"),
    ],
)
def test_a_name_is_never_a_list_or_an_emoji(name, shown):
    assert escape(name) == shown


@pytest.mark.parametrize(
    ("body", "breach"),
    [
        ({"type": 7, "data": {"content": "x"}}, "no message to update"),
        (
            {"type": 4, "data": {"content": "<@1>", "allowed_mentions": {"users": ["1"]}}},
            "just pressed",
        ),
        (
            {"type": 4, "data": {"content": "x", "allowed_mentions": {}}, "from_form": True},
            "deleted message",
        ),
        ({"type": 9, "data": {"custom_id": "same", "title": "x"}}, "a phone would show"),
    ],
)
async def test_the_stand_in_objects_to_what_a_real_client_would_show_wrongly(body, breach):
    box = {"label": "x", "component": {}}
    async with StandIn() as stand_in, ClientSession() as session:
        for key in "ab":
            reply = Reply(
                {"id": "1", "type": 5 if body["type"] == 7 else 3},
                User("Ann", id=1),
                stand_in.channel(),
                None,
            )
            reply.began_in_private = body.get("from_form", False)
            stand_in.api.replies[key] = reply
            sent = body | {
                "data": body["data"] | {"components": [box] if body["type"] == 9 else []}
            }
            await session.post(
                f"{stand_in.environment['DISCORD_API_URL']}/interactions/1/{key}/callback",
                json=sent,
            )
    assert breach in stand_in.api.breaches[-1]


@pytest.mark.parametrize(("system", "locale"), list(zip(GAMES, ["en-US", "ja"] * 3, strict=False)))
async def test_a_suggestions_label_does_what_its_value_does(world, system, locale):
    """After a paste, Discord sends the label. Twin tables are sent one each."""
    by_value, by_label = rooms = Room(world, locale), Room(world, locale)
    for room in rooms:
        world.dice.reset(SeededDice(1))
        await room.slash(room.gm, "character new", system=system, template="fighter", name="Own")
        await room.start(system)
        key = (await room.encounter()).effect_keys(next(iter(await room.encounter())))[0]
        await room.as_gm("gm effect", fighter="#1", name="Luck", modifiers=f"{key} +1")
        await room.as_gm("initiative")
    tried = set()
    for command, options in commands_of(world, system):
        for option in (option["name"] for option in options if option.get("autocomplete")):
            fighter = {"fighter": "#1"} if command.startswith("gm ") and option != "fighter" else {}
            fighter = fighter if "fighter" in (other["name"] for other in options) else {}
            offered = await by_value.suggest(by_value.gm, command, option, **fighter)
            unlike = [pair for pair in offered.items() if pair[0] != pair[1] and pair[1][0] != "#"]
            unlike += [pair for pair in offered.items() if pair[0].endswith((")", "）"))]
            required = {other["name"] for other in options if other.get("required")}
            if not unlike or not required <= {option, *fighter} or command == "encounter join":
                continue
            outcomes = []
            for room, text in zip((by_label, by_value), unlike[-1], strict=True):
                world.dice.reset(SeededDice(1))
                world.stand_in.sends_labels = False
                before = await room.version()
                reply = await room.slash(room.gm, command, **fighter, **{option: text})
                world.stand_in.sends_labels = True
                outcomes.append((reply.text.replace(str(room.gm.id), ""), bool(reply.modal)))
                if await room.version() != before:
                    await room.as_gm("gm undo")
            assert outcomes[0] == outcomes[1], (command, option, unlike[-1])
            tried.add(command)
    assert tried >= {"character show", "gm effect"}


@pytest.mark.parametrize("label", ["Troll (SR 7, 71%)", "Troll（SR7・71%）"])
async def test_a_pasted_label_counts_even_if_its_figures_are_out_of_date(room, label):
    await room.start("runequest", ann="Ari")
    await room.as_gm("initiative")
    await room.slash(room.ann, "attack", target=label)
    assert "**Ari** → Troll," in (await room.prompt()).text
