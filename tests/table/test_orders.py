"""Orders, play by post and catching up, through Discord."""

import pytest

from rules.engine.planning import Planning
from tests.support.rooms import Room


async def two_against_an_orc(room, **settings):
    """GURPS. Ann's Kai is quickest, then Ben's Noa, and last the orc."""
    await room.start("gurps", sample=False, ann="Kai", ben="Noa")
    await room.as_gm("gm set", fighter="Kai", name="dx", value="18")
    await room.as_gm("gm set", fighter="Noa", name="dx", value="16")
    await room.as_gm("gm add", template="orc", stats="max-hp 90")
    for name, value in settings.items():
        await room.as_gm("gm settings", name=name, value=value)
    await room.as_gm("initiative")


async def test_an_attack_out_of_turn_becomes_an_order_that_nobody_else_sees(room):
    await two_against_an_orc(room)
    posted = len(room.channel.public)
    refused = await room.slash(room.ben, "attack")
    kept = await room.press(room.ben, "On my next turn", refused)
    assert kept.is_private
    assert "Kept as an order" in kept.text
    assert len(room.channel.public) == posted
    assert "has orders" in room.tracker.text
    assert "Orc" in (await room.slash(room.ben, "me orders")).text
    assert "Noa" in (await room.slash(room.ann, "me orders", fighter="Noa")).text
    assert "ordered" not in (await room.slash(room.ann, "me orders", fighter="Noa")).text

    room.dice.load(3, 3, 3)
    await room.slash(room.ann, "gurps pass")
    assert [seat.fighter for seat in (await room.encounter()).prompt.waiting] == ["#3"]
    assert "mace" in (await room.prompt()).text


@pytest.mark.parametrize(
    ("locale", "by_post", "keep"),
    [
        ("en-US", "By post: NPCs play", "Keep attacking"),
        ("ja", "置き卓：NPCはすべて", "攻撃を続ける"),
    ],
)
async def test_a_round_by_post_is_one_input_from_each_player(world, locale, by_post, keep):
    room = Room(world, locale)
    await room.start("gurps", sample=False, ann="Kai", ben="Noa")
    assert (await room.press(room.ann, by_post)).is_private
    await room.press(room.gm, by_post)
    await room.as_gm("gm add", template="orc", stats="max-hp 90")
    await room.as_gm("initiative")
    card = await room.prompt()
    assert (card.pings, "<t:" in card.text) == ((room.ann.id, room.ben.id), True)

    posted = len(room.channel.public)
    assert list((await room.suggest(room.ben, "attack", "target")).values()) == ["#3"]
    assert "%" in (await room.slash(room.ben, "odds")).text
    await room.slash(room.ben, "attack")
    assert (await room.encounter()).round == 1
    await room.press(room.ann, card.labels[0], card)
    encounter = await room.encounter()
    assert (encounter.round, type(encounter.prompt.step)) == (2, Planning)
    assert len(room.channel.public) == posted + 1  # The story takes the card's place.

    await room.press(room.ann, keep)
    await room.slash(room.ben, "me orders", plan="defend", until="never")
    assert (await room.encounter()).round >= 3


async def test_the_gm_gives_a_side_its_orders(room):
    await two_against_an_orc(room)
    assert (
        "Only the GM"
        in (await room.slash(room.ann, "gm orders", fighter="foes", plan="defend")).text
    )
    assert (await room.as_gm("gm orders", fighter="foes", plan="defend")).is_private
    await room.slash(room.ann, "gurps pass")
    await room.slash(room.ben, "gurps pass")
    assert (await room.encounter()).round == 2
    assert "All-Out Defence" in room.transcript


async def test_plans_alone_stop_after_a_round_and_a_press_goes_on(room):
    await two_against_an_orc(room)
    await room.as_gm("gm orders", fighter="everyone", plan="defend")
    assert ((await room.encounter()).round, (await room.encounter()).agenda) == (2, [])
    await room.press(room.ben, "Next round")
    assert (await room.encounter()).round == 4


async def test_a_recap_tells_what_has_happened_since_and_keeps_secrets(room):
    await two_against_an_orc(room)
    await room.as_gm("gm damage", fighter="Noa", amount=1)
    await room.slash(room.ann, "gurps pass")
    await room.as_gm("gm damage", fighter="Kai", amount=2)
    await room.as_gm("gm damage", fighter="Kai", amount=3)
    await room.as_gm("gm undo")
    await room.as_gm("gm add", template="goblin", hidden=True)
    await room.as_gm("gm damage", fighter="Goblin", amount=1)
    recap = await room.slash(room.ann, "me recap")
    assert recap.is_private
    assert "Kai takes 2" in recap.text
    assert not any(text in recap.text for text in ("takes 3", "Noa takes", "Goblin"))


async def test_my_tables_are_listed_in_a_direct_message(world):
    room, direct = Room(world), Room(world, direct=True)
    await two_against_an_orc(room, deadline="1d")
    awaited = (await direct.slash(room.ann, "me tables")).text
    assert awaited.startswith(f"<#{room.channel.id}> · round 1 waits for **Kai** · until <t:")
    assert (await direct.slash(room.ben, "me tables")).text == "No table is waiting for you."
    assert (await direct.slash(room.ben, "me recap")).is_private


async def test_a_nudge_pings_only_those_who_are_awaited(room):
    await two_against_an_orc(room)
    assert (await room.slash(room.gm, "gm nudge")).message.pings == (room.ann.id,)
    assert (await room.slash(room.ben, "gm nudge")).is_private


@pytest.mark.parametrize(
    ("system", "fighter", "target", "advice"),
    [("gurps", "Kai", "Shaman", "gurps move"), ("beast-bind", "Ken", "Ghoul 1", "bb move")],
)
async def test_by_post_an_attack_is_ordered_only_on_one_who_is_in_reach(
    room, system, fighter, target, advice
):
    await room.start(system, ann=fighter)
    await room.as_gm("gm settings", name="pace", value="post")
    await room.as_gm("initiative")
    refusal = await room.slash(room.ann, "attack", target=target)
    assert advice in refusal.text
    assert (await room.fighter(fighter)).orders.action is None


async def test_from_the_second_round_the_planning_card_says_how_to_catch_up(room):
    await two_against_an_orc(room, pace="post", npcs="auto")
    assert "me recap" not in (await room.prompt()).text
    for player in (room.ann, room.ben):
        await room.slash(player, "attack")
    assert "me recap" in (await room.prompt()).text
