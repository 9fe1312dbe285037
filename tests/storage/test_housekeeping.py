"""The sweep in a running bot: servers that come and go, and what people are told of old records."""

import asyncio
import time
from dataclasses import replace

import pytest

from bot.config import Config, StartupError
from bot.flows.housekeeping import Housekeeper
from bot.local.records import Channel
from bot.local.standin import StandIn
from bot.storage.removals import RemovalStore
from bot.storage.shards import Shards
from tests.support.refereeing import GUILD
from tests.support.rooms import Room, World

DAY = 86400
OTHER = GUILD + 2**22
"""A server on the next shard, which the stand-in does not list."""


class Operator:
    """A bot that keeps everything for thirty days, and whose clock can be moved on."""

    def __init__(self, world):
        self.world, self.now = world, int(time.time())

    async def start(self, **settings):
        await self.world.start(
            **{"keep_journals": 30 * DAY, "keep_removed_servers": 30 * DAY} | settings
        )
        self.world.bot.housekeeper.loop.cancel()
        await until(lambda: self.world.bot.housekeeper.connected)

    async def restart(self, **settings):
        await self.world.stop()
        await self.start(**settings)

    async def sweep(self, after_days=0):
        self.now += after_days * DAY or 3600
        await self.world.bot.housekeeper.tick()

    async def table_in(self, guild_id):
        room = Room(self.world)
        room.channel = Channel(guild_id)
        self.world.stand_in.api.channels[room.channel.id] = room.channel
        await room.start("runequest", ann="Ari")
        return room

    async def hear(self, event, **details):
        """Send an event about the stand-in's server, and wait until the bot has taken it in."""
        await self.world.stand_in.gateway.dispatch(event, {"id": str(GUILD), **details})
        room = Room(self.world, direct=True)
        await room.slash(room.ann, "roll", expression="1d6")


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.005)


@pytest.fixture
async def operator(url, monkeypatch):
    async with StandIn(GUILD) as stand_in:
        operator = Operator(World(stand_in, url))
        monkeypatch.setattr("bot.referee.wall_clock", lambda: operator.now)
        await operator.start()
        yield operator
        await operator.world.stop()


async def test_a_removal_counts_and_an_outage_or_a_return_does_not(operator):
    room = await operator.table_in(GUILD)
    await operator.hear("GUILD_DELETE", unavailable=True)
    await operator.sweep()
    await operator.sweep(after_days=31)
    assert await room.table()

    await operator.hear("GUILD_DELETE")
    await operator.sweep()
    await operator.sweep(after_days=29)
    await operator.hear("GUILD_CREATE")
    await operator.hear("GUILD_DELETE")  # No sweep saw that it was back.
    await operator.sweep(after_days=2)
    await operator.sweep(after_days=29)
    assert await room.table()

    await operator.sweep(after_days=1)
    assert await room.table() is None
    removals = RemovalStore(operator.world.bot.database)
    assert (await removals.stored_servers(Shards()), await removals.noticed(Shards())) == (
        set(),
        {},
    )


async def test_a_removal_while_the_bot_is_down_is_found_and_outlasts_a_restart(operator):
    here, there = await operator.table_in(GUILD), await operator.table_in(OTHER)
    await operator.restart()
    await operator.sweep()
    await operator.restart()
    await operator.sweep(after_days=30)
    assert await here.table()
    assert await there.table() is None


async def test_a_server_that_has_only_the_commands_is_kept_while_it_uses_them(operator):
    room = await operator.table_in(OTHER)
    for _ in range(3):
        await operator.sweep(after_days=20)
        await operator.sweep()
        assert await room.table()
        await room.slash(room.ann, "roll", expression="1d6")


async def test_nothing_is_deleted_while_the_settings_are_off_and_their_time_begins_again(operator):
    room = await operator.table_in(OTHER)
    await operator.sweep()
    await operator.restart(keep_journals=None, keep_removed_servers=None)
    await operator.sweep(after_days=400)
    assert await operator.world.bot.services.referee.store.action(await room.table(), 1)
    await operator.restart()
    await operator.sweep()
    await operator.sweep(after_days=29)
    assert await room.table()


async def test_only_the_connected_shard_of_a_server_judges_it(operator):
    room, bot = await operator.table_in(OTHER), operator.world.bot
    its_shard = (OTHER >> 22) % 2
    for shard, is_connected in ((1 - its_shard, True), (its_shard, False), (its_shard, True)):
        assert await room.table()
        config = replace(bot.config, shard_ids=(shard,), shard_count=2)
        housekeeper = Housekeeper(bot, bot.services, config, bot.database)
        housekeeper.connected = {shard} if is_connected else set()
        for _ in range(2):
            operator.now += 30 * DAY
            await housekeeper.tick()
    assert await room.table() is None


async def test_a_new_session_that_omits_a_server_is_a_removal(operator):
    room, gateway = await operator.table_in(GUILD), operator.world.stand_in.gateway
    user = {"id": str(operator.world.bot.user.id), "username": "Gyoji", "discriminator": "0"}
    ready = {"user": user | {"avatar": None}, "shard": [0, 1], "guilds": [], "session_id": "next"}
    heard = operator.world.bot.wait_for("shard_connect", timeout=10)
    await gateway.dispatch("READY", ready | {"resume_gateway_url": "ws://127.0.0.1"})
    await heard
    await operator.sweep()
    await operator.sweep(after_days=30)
    assert await room.table() is None


async def test_people_are_told_that_a_record_is_gone_and_play_goes_on(operator):
    room = await operator.table_in(GUILD)
    while not any("Why?" in message.labels for message in room.channel.public):
        await room.as_gm("gm next")
    await operator.sweep(after_days=31)
    for reply in (
        await room.press(room.ann, "Why?"),
        await room.slash(room.gm, "gm undo"),
        await room.slash(room.ann, "encounter log"),
        await room.slash(room.ann, "me recap"),
    ):
        assert reply.is_private
        assert "been deleted" in reply.text
    await room.as_gm("gm effect", fighter="Ari", name="Blessing", rounds=9)
    assert "Blessing" in (await room.slash(room.ann, "me recap")).text
    reply = await room.slash(room.ann, "encounter log")
    assert "begins with what is left" in reply.text
    assert b"Blessing" in reply.message.files[0].data
    await room.as_gm("gm undo")


@pytest.mark.parametrize(
    ("text", "days"), [("90", 90), ("30d", 30), ("36h", 1.5), ("1 day", 1), ("180日", 180)]
)
def test_a_time_to_keep_is_days_or_a_duration(text, days):
    config = Config.of({"GYOJI_KEEP_JOURNALS": text, "GYOJI_KEEP_REMOVED_SERVERS": "off"})
    assert (config.keep_journals, config.keep_removed_servers) == (days * DAY, None)
    assert Config.of({"GYOJI_KEEP_REMOVED_SERVERS": text}).keep_removed_servers == days * DAY
    assert Config.of({}).keep_journals is None


@pytest.mark.parametrize("text", ["0", "6m", "-1", "1.5", "soon", "1y", "true", "9" * 20, "²"])
def test_any_other_time_is_refused_with_examples(text):
    with pytest.raises(StartupError, match=r"GYOJI_KEEP_JOURNALS .* such as 30d or 36h"):
        Config.of({"GYOJI_KEEP_JOURNALS": text})
