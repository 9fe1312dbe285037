"""Reminders and deadlines, with a clock that the test moves."""

import asyncio
import time

import pytest
from sqlalchemy import event

from bot.local.api import Fault
from bot.local.standin import StandIn
from bot.table.timer import TELLING_SECONDS
from tests.support.rooms import Room, World
from tests.table.test_orders import two_against_an_orc

HOUR = 3600


class TimedRoom(Room):
    """A room whose bot, and any that follows it, lives on the test's time."""

    def __init__(self, world, monkeypatch):
        super().__init__(world)
        self.now = int(time.time())
        monkeypatch.setattr("bot.referee.wall_clock", lambda: self.now)

    async def wait(self, seconds):
        """Let time pass, and return the messages that the bot then posts."""
        known = set(self.channel.messages)
        self.now += seconds
        await self.world.bot.clock.loop()
        await self.world.settle()
        return [message for message in self.channel.public if message.id not in known]

    async def awaited(self):
        encounter = await self.encounter()
        return [encounter[seat.fighter].name for seat in encounter.prompt.waiting]


@pytest.fixture
async def room(tmp_path, monkeypatch):
    """With a database of its own, so that no other test's table falls due."""
    async with StandIn() as stand_in:
        own = World(stand_in, tmp_path / "gyoji.db")
        timed = TimedRoom(own, monkeypatch)
        await own.start()
        yield timed
        await own.stop()
        assert stand_in.api.breaches == []


async def test_one_reminder_then_the_default_in_the_open_and_with_undo(room):
    await two_against_an_orc(room, reminder="1h", deadline="2時間", npcs="auto")
    assert f"until <t:{room.now + 2 * HOUR}:f>" in (await room.prompt()).text
    assert await room.wait(HOUR - 1) == []
    (reminder,) = await room.wait(1)
    assert reminder.pings == (room.ann.id,)
    await room.world.restart()
    assert await room.wait(HOUR - 1) == []

    told, prompt = await room.wait(1)
    assert "Time ran out, so the default was taken for Kai" in told.text
    assert prompt.pings == (room.ben.id,)
    await room.as_gm("gm undo")
    assert await room.awaited() == ["Kai"]
    assert await room.wait(HOUR - 1) == []

    refused = await room.slash(room.gm, "gm settings", name="deadline", value="soonish")
    assert "`1h30m`" in refused.text
    await room.as_gm("gm settings", name="clock-paused", value="on")
    assert await room.wait(9 * HOUR) == []


async def test_three_missed_deadlines_pause_the_clock_until_someone_acts(room):
    await two_against_an_orc(room, deadline="10s", npcs="auto")
    opened = (await room.table()).version
    for _ in range(5):
        await room.wait(10)
    assert (await room.table()).version == opened + 3
    assert room.transcript.count("the clock is paused until somebody does") == 1
    await room.as_gm("gm damage", fighter="Kai", amount=1)
    await room.wait(10)
    assert (await room.table()).version == opened + 5


async def test_after_downtime_there_is_a_fresh_reminder_and_no_missed_turn(room):
    await two_against_an_orc(room, deadline="1h", npcs="auto")
    await room.world.stop()
    room.now += 30 * HOUR
    posted = len(room.channel.public)
    await room.world.start()
    await room.wait(0)
    await room.wait(HOUR - 1)
    assert [message.pings for message in room.channel.public[posted:]] == [(room.ann.id,)]
    await room.wait(1)
    assert await room.awaited() == ["Noa"]


async def test_a_deadline_that_races_a_press_acts_once(room):
    await two_against_an_orc(room, deadline="10s", npcs="auto")
    version, card = (await room.table()).version, await room.prompt()
    await asyncio.gather(room.press(room.ann, card.labels[0], card), room.wait(10))
    assert ((await room.table()).version, await room.awaited()) == (version + 1, ["Noa"])


async def test_a_deadline_that_cannot_be_told_is_tried_once_more_and_no_more(room):
    await two_against_an_orc(room, deadline="1h", npcs="auto")
    faults = room.stand_in.api.faults
    faults += [Fault(f"POST /channels/{room.channel.id}/", 404, 10003)] * 9
    for seconds in (HOUR, TELLING_SECONDS, TELLING_SECONDS):
        assert await room.wait(seconds) == []
    faults.clear()
    assert await room.wait(TELLING_SECONDS) == []
    assert (await room.table()).timer.due == room.now - 2 * TELLING_SECONDS + HOUR
    await room.slash(room.ben, "me orders")
    assert room.transcript.count("Time ran out") == 1


async def test_a_deadline_whose_prompt_alone_was_lost_is_followed_by_a_reminder(room):
    def fail_after_the_result(message):
        if "Time ran out" in message.text:
            room.stand_in.api.faults.append(Fault("POST /channels/", 404, 10003))

    await two_against_an_orc(room, deadline="1h", npcs="auto")
    room.stand_in.api.on_write = fail_after_the_result
    (told,) = await room.wait(HOUR)
    (reminder,) = await room.wait(TELLING_SECONDS)
    assert (told.pings, reminder.pings) == ((), (room.ben.id,))
    assert (await room.table()).timer.due == room.now + HOUR


async def test_a_waiting_table_costs_no_query_until_it_is_due(room):
    await two_against_an_orc(room, deadline="5m")
    await room.wait(1)
    queries = []
    event.listen(
        room.world.bot.database.sync_engine, "before_execute", lambda *call: queries.append(call)
    )
    for _ in range(5):
        await room.wait(59)
    assert queries == []
    await room.wait(4)
    assert queries


async def test_opening_spend_cp_holds_play_for_a_minute(room):
    await two_against_an_orc(room, npcs="auto")
    room.dice.load(6, 6, 4)
    await room.slash(room.ann, "attack", modifier=-9)
    await room.press(room.ann, "Spend CP")
    assert "Kai" in (await room.slash(room.ben, "gurps pass")).text
    await room.wait(59)
    assert (await room.encounter()).holds == ["#1"]
    await room.wait(1)
    assert ((await room.encounter()).holds, await room.awaited()) == ([], ["Noa"])


async def test_a_timer_is_announced_in_the_tables_own_units(world):
    room = Room(world, "ja")
    await room.start("gurps")
    assert "12時間" in (await room.as_gm("gm settings", name="deadline", value="12h")).text
    await room.as_gm("gm settings", name="deadline", value="off")
