"""The tracker never silently stops."""

import asyncio
from collections import defaultdict

import pytest

from bot import referee
from bot.local.api import Fault
from bot.messaging import redraw
from bot.storage.documents import encode
from bot.ui.cards import Card
from bot.util import pacer
from tests.support.bench import GAMES
from tests.support.process import until
from tests.support.rooms import Room


@pytest.mark.parametrize("system", GAMES)
async def test_with_a_hundred_fighters_it_shortens_and_status_has_them_all(room, system):
    await room.start(system, sample=False)
    for index in range(4):
        await room.as_gm(
            "gm add", name=f"{'Long name ' * 5}{'ABCD'[index]}", count=25, side=str(index % 2)
        )
    for number in range(1, 26, 6):
        await room.as_gm("gm show", fighter=f"#{number}")
    await room.as_gm("initiative")
    assert "Round 1" in room.tracker.text
    assert (await room.slash(room.gm, "encounter status")).text.count(
        "Long name Long name Long name Long name Long name "
    ) >= 100


async def test_deleted_it_is_posted_again(room):
    await room.start("runequest")
    del room.channel.messages[room.tracker.id]
    await room.as_gm("gm damage", fighter="Ari", amount=1)
    assert "HP 11/12" in room.tracker.text
    del room.channel.messages[room.tracker.id]
    await room.slash(room.ann, "encounter status")
    assert "HP 11/12" in room.tracker.text


async def test_without_leave_to_pin_it_says_so_once(world):
    room = Room(world, may_pin=False)
    await room.start("runequest")
    del room.channel.messages[(await room.table()).board.tracker]
    await room.as_gm("gm damage", fighter="Ari", amount=1)
    assert room.transcript.count("Pin Messages") == 1
    assert "HP 11/12" in room.transcript


@pytest.mark.parametrize(
    ("status", "code"),
    [(400, 50083), (429, 30046), (400, 30046)],
    ids=["archived", "edit cap", "edit cap as 400"],
)
async def test_a_tracker_that_cannot_be_edited_is_replaced(room, status, code, monkeypatch):
    monkeypatch.setattr("bot.messaging.channels.TOKEN_SECONDS", -1)
    await room.start("runequest")
    old = room.tracker.id
    room.stand_in.api.faults += [Fault(f"PATCH .*/{old}", status, code)] * (
        5 if status == 429 else 1
    )
    await room.as_gm("gm damage", fighter="Ari", amount=1)
    assert room.tracker.id != old
    assert "HP 11/12" in room.tracker.text


async def test_a_table_that_has_been_handed_out_never_changes(room):
    await room.start("runequest")
    table = await room.table()
    before = encode(table)
    await room.as_gm("initiative")
    assert (await room.table()).board.prompt_message
    assert encode(table) == before


async def test_a_reminder_does_not_wait_for_every_tracker_that_lags(world, monkeypatch):
    rooms = [Room(world) for _ in range(8)]
    for room in rooms:
        await room.start("two-action")
    monkeypatch.setattr(redraw, "_MOST_IN_LINE", 2)
    monkeypatch.setattr(pacer, "_BURST_SECONDS", 0.01)
    await world.restart()  # Now no tracker has a token, and each needs its turn.
    keeper = world.bot.services.keeper
    keeper._pacer.interval = 0.05
    written = []
    monkeypatch.setattr(world.stand_in.api, "on_write", written.append)
    for table in [await room.table() for room in rooms]:
        keeper.doubt(table)
    await asyncio.sleep(0)
    await keeper.post(rooms[0].channel.id, Card("Your move"))
    await world.settle()
    assert {room.tracker.id for room in rooms} <= {message.id for message in written}
    monkeypatch.undo()
    await world.restart()
    ahead = [message.text for message in written].index("Your move")
    assert ahead <= 4


def spy(monkeypatch, **owners):
    """The names of these methods, in the order that each task calls them."""
    steps = defaultdict(list)

    def noting(name, method):
        async def noted(*arguments):
            steps[asyncio.current_task()].append(name)
            return await method(*arguments)

        return noted

    for name, owner in owners.items():
        monkeypatch.setattr(owner, name, noting(name, getattr(owner, name)))
    return steps


async def test_the_tracker_and_the_prompt_each_wait_for_a_turn_before_their_edit(room, monkeypatch):
    await room.start("runequest")
    await room.as_gm("initiative")
    await room.world.restart()  # Now neither has a token.
    keeper = room.world.bot.services.keeper
    steps = spy(monkeypatch, _take_turn=keeper, edit=keeper.channels)
    keeper.doubt(await room.table())
    await room.world.settle()
    assert list(steps.values()) == [["_take_turn", "edit", "_take_turn", "edit"]]


async def test_a_slow_database_cannot_bunch_the_edits_whose_turns_have_come(world, monkeypatch):
    rooms = [Room(world) for _ in range(6)]
    for room in rooms:
        await room.start("two-action")
    monkeypatch.setattr(referee, "_LIVE_TABLES", 2)
    monkeypatch.setattr(redraw, "_MOST_IN_LINE", 1)
    await world.restart()
    keeper, store = world.bot.services.keeper, world.bot.services.referee.store
    tables = [await room.table() for room in rooms]
    steps = spy(monkeypatch, load=store, _take_turn=keeper, edit=keeper.channels)
    async with keeper._line:
        for table in tables:
            keeper.doubt(table)
        await until(lambda: len(keeper._line._waiters or ()) == len(rooms))
    await world.settle()
    monkeypatch.undo()
    await world.restart()

    after_the_turn = [taken[taken.index("_take_turn") + 1] for taken in steps.values()]
    assert after_the_turn == ["edit"] * len(rooms)
