"""Beast Bind through Discord."""

import asyncio
import json

import pytest

from tests.beast_bind.cast import GHOUL, KEN, MISS, RIN, dice
from tests.support.rooms import Room


async def seat(room, *, ken="", rin="", ghoul=""):
    """Ann plays Aya and Ben plays Jun, at short range of a ghoul who acts first."""
    await room.start("beast-bind", sample=False)
    await room.as_gm("gm add", name="Ghoul", stats=f"{GHOUL} initiative 9 {ghoul}")
    await room.slash(room.ann, "encounter join", character="Aya", stats=f"{RIN} initiative 7 {rin}")
    await room.slash(room.ben, "encounter join", character="Jun", stats=f"{KEN} initiative 5 {ken}")
    await room.as_gm("bb place", fighter="Ghoul", beside="Aya")
    await room.as_gm("initiative")


def control(message, label):
    return next(each for each in message.controls if each.label == label)


async def test_an_ordinary_exchange_is_one_command_and_one_press(room):
    await seat(room)
    before = len(room.channel.public)
    room.dice.load(*dice(6, 5))
    await room.as_gm("attack", target="Aya")
    prompt = await room.prompt()
    assert (prompt.pings, prompt.labels) == ((room.ann.id,), ["Claw up to 83%", "Take the hit"])
    await room.press(room.ann, "Claw")
    assert "**Aya takes 7**" in room.transcript
    assert len(room.channel.public) == before + 1


@pytest.mark.parametrize("cover_leads", [True, False])
async def test_a_cover_that_races_roll_is_in_time_or_void(room, cover_leads):
    await seat(room, ken="sin 1")
    await room.as_gm("attack", target="Aya")
    card = await room.prompt()
    room.dice.load(*dice(6))
    presses = [
        room.stand_in.press(room.ben, card, control(card, "Cover")),
        room.stand_in.press(room.gm, card, control(card, "Roll")),
    ]
    replies = await asyncio.gather(*(presses if cover_leads else presses[::-1]))
    await room.world.settle()
    fight, ken = await room.encounter(), await room.fighter("Jun")
    outcome = (ken.sin, ken.has_interrupted, fight[fight.prompt.waiting[0].fighter].name)
    assert outcome in [(0, True, "Jun"), (1, False, "Aya")]
    assert ("steps in front" in room.transcript) == (ken.sin == 0)
    assert fight.blow.result.achievement == 6
    assert sum("nothing was done" in each.text for each in replies) == 1


async def test_a_cover_after_roll_is_void_by_button_and_by_command(room):
    await seat(room, ken="sin 1")
    await room.as_gm("attack", target="Aya")
    card = await room.prompt()
    room.dice.load(*dice(6))
    await room.as_gm("bb roll")
    assert "nothing was done" in (await room.press(room.ben, "Cover", card)).text
    assert "reaction is void" in (await room.slash(room.ben, "bb cover")).text
    assert (await room.fighter("Jun")).sin == 1


async def test_a_restart_inside_a_nested_reaction_loses_nothing(room):
    await seat(room, ken="sin 1", rin="sin 1", ghoul="sin 1")
    await room.as_gm("attack", target="Jun")
    await room.slash(room.ann, "attack")
    await room.as_gm("bb roll")
    await room.as_gm("attack", target="Aya", fighter="Ghoul")
    await room.press(room.ann, "Roll")
    card, before = await room.prompt(), await room.encounter()
    assert "This cuts in before Aya attacks Ghoul with the Claw." in card.text
    await room.world.restart()
    assert await room.encounter() == before
    room.dice.load(*dice(6, 5, 7, 6), 3, 4, *MISS)
    await room.press(room.ben, "Cover", card)
    await room.slash(room.ben, "parry")
    await room.as_gm("dodge")
    assert [(each.name, each.hp, each.sin) for each in await room.encounter()] == [
        ("Ghoul", 5, 0), ("Aya", 20, 0), ("Jun", 16, 0),
    ]  # fmt: skip
    assert "Ghoul misses Jun" in room.transcript
    assert "Aya to act" in (await room.prompt()).text


async def test_one_press_of_wait_holds_the_dice(room):
    await seat(room, ken="sin 1")
    await room.as_gm("attack", target="Aya")
    card = await room.prompt()
    assert card.pings == (room.ben.id,)
    await room.press(room.ben, "Wait!", card)
    assert "Jun called Wait!" in (await room.press(room.gm, "Roll", card)).text
    assert "held by **Jun**" in room.tracker.text
    await room.slash(room.ben, "bb hold")
    room.dice.load(*MISS)
    await room.press(room.gm, "Roll", await room.prompt())
    assert "Ghoul misses Aya" in room.transcript


async def test_an_automatic_npc_asks_the_player_who_could_cut_in(room):
    await seat(room, ken="sin 1")
    await room.as_gm("gm settings", name="npcs", value="auto")
    card = await room.prompt()
    assert card.pings == (room.ben.id,)
    assert "Roll" not in card.labels
    room.dice.load(*MISS)
    await room.slash(room.ben, "bb decline")
    assert "Ghoul misses" in room.transcript


async def test_a_player_stops_being_asked_by_a_button_and_takes_that_back(room):
    await seat(room, ken="sin 1", ghoul="extra-actions 1")
    await room.as_gm("attack", target="Aya")
    room.dice.load(*MISS * 3)
    await room.press(room.ben, "No, and stop asking")
    assert "Jun lets reactions, offers of love and Covering go by" in room.transcript
    assert "Ghoul misses Aya" in room.transcript
    await room.slash(room.ben, "bb hold", always=True)
    await room.slash(room.ann, "attack")
    assert (await room.prompt()).pings == (room.ben.id,)


async def test_nothing_public_comes_of_a_hidden_npc_with_sin(room):
    await seat(room)
    await room.as_gm("bb pass")
    await room.as_gm("gm add", name="Lurker", stats=f"{GHOUL} initiative 1 sin 1", hidden=True)
    room.dice.load(*MISS)
    await room.slash(room.ann, "attack", target="Ghoul")
    assert "Aya misses Ghoul" in room.transcript
    before = room.transcript
    await room.as_gm("bb hold", always=True, fighter="Lurker")
    assert room.transcript == before


async def test_monster_form_shows_on_the_turns_card_and_is_told_with_the_action(room):
    await seat(room, rin="form=human")
    await room.as_gm("bb pass")
    before, card = len(room.channel.public), await room.prompt()
    await room.press(room.ann, "Monster form")
    assert "**Aya** takes monster form." in (await room.prompt()).text
    assert len(room.channel.public) == before
    room.dice.load(*MISS)
    await room.press(room.ann, "Claw")
    result = room.channel.messages[card.id].text
    assert result.index("takes monster form") < result.index("Aya misses Ghoul")
    assert room.transcript.count("takes monster form") == 1


async def test_love_is_offered_and_accepted_by_acting(room):
    await seat(room, rin="love 1")
    await room.as_gm("bb pass")
    await room.slash(room.ann, "bb love")
    assert (await room.prompt()).pings == (room.ben.id,)
    room.dice.load(*MISS)
    await room.press(room.ben, "Fists → Ghoul 72%")
    assert "**Jun** cuts in by Aya's love" in room.transcript
    assert "Aya to act" in (await room.prompt()).text


async def test_the_tracker_shows_ties_passes_groups_waiting_love_and_sin(room):
    await seat(room, rin="initiative 5 extra-actions 1 love 2", ken="sin 3")
    await room.as_gm("bb place", fighter="Jun", distant=True)
    await room.as_gm("bb wait")
    await room.as_gm("bb close")
    assert room.tracker.text.splitlines()[1:] == [
        "Order: Ghoul › **Aya** 5 = **Jun** 5",
        "Extra 1: Aya",
        "▸ Group 1",
        "▰▰▰▰▰▰▰▰ **Aya** FP 20/20 · love 2 · sin 0 · monster form",
        "**Ghoul** unhurt, waiting",
        "▸ Group 2 · out of sight",
        "▰▰▰▰▰▰▰▰ **Jun** FP 20/20 · love 0 · sin 3",
    ]


async def test_initiative_shows_the_order_and_never_rolls_again(room):
    await seat(room)
    before = await room.version()
    assert "Order: **Ghoul** › Aya 7 › Jun 5" in (await room.slash(room.ann, "initiative")).text
    assert await room.version() == before


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("bleed", "no bleeding by the round"),
        ("shock", "no shock, stun or fainting"),
        ("shock", "FP 20/20"),
        ("parry", "No attack is waiting"),
        ("attack", "not Rin's turn"),
        ("bb close", "Only the GM"),
        ("bb scenario", "Only the GM"),
    ],
)
async def test_a_command_that_does_not_apply_says_why_and_changes_nothing(room, command, answer):
    await room.start("beast-bind", ann="Rin")
    room.dice.load(1, 1, 1, 1, 1, 1, *dice(3, 12, 3, 3, 3, 3))
    await room.as_gm("initiative")
    before = await room.version()
    reply = await room.slash(room.ann, command)
    assert reply.is_private
    assert answer in reply.text
    assert await room.version() == before


async def test_the_gm_neglects_a_human_with_bleed_and_is_warned_before_a_rest(room):
    await room.start("beast-bind", sample=False)
    await room.as_gm("gm add", template="cultist", name="Man", stats="max-hp 5")
    await room.as_gm("gm add", template="ghoul")
    assert "is not human" in (await room.slash(room.gm, "bleed", fighter="Ghoul")).text
    form = await room.slash(room.gm, "bleed", fighter="Man")
    assert "no bleeding by the round" in form.text
    await room.press(room.gm, "untreated (−1 FP an hour)", form)
    warning = await room.slash(room.gm, "gm rest", hours=2, minutes=59)
    assert "will lose 1 FP an hour" in warning.text
    await room.press(room.gm, "Rest anyway", warning)
    assert (await room.fighter("Man")).hp == 3


async def test_only_the_gm_allows_a_revival(room):
    await room.start("beast-bind", ann="Rin")
    await room.as_gm("gm damage", fighter="Rin", amount=99)
    await room.slash(room.ann, "bb revive")
    assert "Only the GM" in (await room.press(room.ann, "Allow")).text
    await room.as_gm("bb allow")
    assert (await room.fighter("Rin")).hp == 1


async def test_the_gm_is_told_once_which_defaults_are_ours_and_can_change_them(world):
    room = Room(world, "ja")
    await room.start("beast-bind", ann="リン")
    await room.as_gm("gm settings", name="人間性のA値修正", value="０：４、２０：２")
    await room.as_gm("gm set", fighter="リン", name="イニシアティヴ", value="1D6+3")
    await room.as_gm("initiative")
    assert room.transcript.count("Gyoji独自") == 1
    listing = (await room.slash(room.gm, "bb defaults")).text
    assert "0:4、20:2" in listing
    assert "リン：イニシアティヴ 1D6+3" in listing
    assert "吸血鬼" in listing
    assert "吸血鬼" not in (await room.slash(room.ann, "bb defaults")).text


@pytest.mark.parametrize("moment", ["before", "turn", "window", "defence"])
async def test_every_verbs_command_answers_at_any_moment(room, moment):
    """A player with nothing to do gets a reason, and never a fault."""
    await room.start("beast-bind", ann="Mio")
    room.dice.load(1, 1, 1, 1, 1, 1, *dice(4, 4, 4, 3, 12, 3), *dice(5))
    steps = [("initiative", {}), ("bb move", {"target": "Rin"}), ("bb close", {})]
    if moment == "defence":
        await room.as_gm("bb place", fighter="Ghoul 1", beside="Rin")
        steps[1] = ("attack", {"target": "Ken"})
    for command, options in steps[: ["before", "turn", "window", "defence"].index(moment)]:
        await room.as_gm(command, **options)
    before = await room.version()
    for name in ("cover", "covering", "block", "love", "roll", "decline", "hold", "wait", "move"):
        assert (await room.slash(room.ann, f"bb {name}")).is_private
    assert await room.version() == before


async def test_a_player_makes_a_bond_check_for_their_own_character_only(room):
    await room.start("beast-bind", ann="Rin")
    room.dice.load(*dice(7))
    await room.slash(room.ann, "bb check", passion="bond", value=7)
    assert "Rin is swept along: +1 love" in room.transcript
    refused = await room.slash(room.ann, "bb check", passion="ego", value=7, fighter="Ken")
    assert "You don't play Ken" in refused.text


async def test_a_result_gives_away_neither_a_closed_npcs_armour_nor_its_better_defence(room):
    await seat(room, ghoul="technique.Hide 3 technique.Hide.type=defence", rin="extra-actions 1")
    await room.as_gm("bb pass")
    await room.as_gm("gm set", fighter="Ghoul", name="hp", value="11")  # It stays "hurt".
    results = []
    for armour in ("9", "0"):
        await room.as_gm("gm set", fighter="Ghoul", name="armour", value=armour)
        room.dice.load(*dice(7), 1, 1)
        await room.slash(room.ann, "attack")
        card = await room.prompt()
        assert card.labels[:2] == ["Slip", "Hide"]
        await room.press(room.gm, "Take the hit", card)
        results.append(room.channel.messages[card.id].text)
        await room.slash(room.ben, "bb pass")
    assert results == ["**Ghoul is hit**\nAya hits with the Claw for **4**."] * 2
    assert (await room.fighter("Ghoul")).hp == 7


async def test_the_odds_of_a_reaction_compare_weapons_and_not_ways_of_paying(room):
    await seat(room, rin="sin 1 weapon.Kick 1")
    await room.as_gm("attack", target="Jun")
    rows = (await room.slash(room.ann, "odds")).text.splitlines()[1:-1]
    assert [row.split("**")[1] for row in rows] == ["plain", "Kick"]
    assert "Claw 83%" in rows[0]


async def test_a_duellist_puts_the_gms_commands_to_the_opponent(room):
    await room.slash(room.ann, "duel", opponent=room.ben, system="beast-bind")
    await room.press(room.ben, "Accept")
    await room.slash(room.ann, "bb place", fighter="Rin", beside="Ken")
    assert "asks to put Rin beside Ken." in room.transcript
    await room.press(room.ben, "Agree")
    assert (await room.fighter("Rin")).spot == (await room.fighter("Ken")).spot


async def test_a_ccfolia_piece_is_read_by_its_usual_labels(room):
    values = {"種族": "半魔", "【肉体】": 8, "肉体（人間）": 5, "Ａ値": 2, "エゴ": 19, "絆": 11}
    params = [{"label": label, "value": value} for label, value in values.items()]
    await room.start("beast-bind", sample=False)
    form = await room.slash(room.ann, "character import", system="beast-bind")
    await room.type(form, json.dumps({"data": {"name": "Rei", "params": params}}))
    await room.slash(room.ann, "encounter join")
    rei = await room.fighter("Rei")
    assert (rei.body, rei.human_body, rei.armour, rei.ego_total, rei.bond_total) == (
        8,
        5,
        2,
        19,
        11,
    )
