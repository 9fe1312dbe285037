"""Two real processes on one database."""

import asyncio
from contextlib import AsyncExitStack

from msgspec.structs import replace

from bot.local.records import User
from bot.local.standin import StandIn
from bot.storage.database import open_database
from bot.table.journal import Ruling
from rules.engine.table import Begin, Configure
from tests.support.process import Service
from tests.support.refereeing import GUILD, gm_in, referee_on, start_sample


async def test_two_start_at_once_and_race_for_one_encounter(url, tmp_path):
    async with StandIn() as first, StandIn() as second:
        gm, channel = User("GM"), first.channel()
        second.api.channels[channel.id] = channel
        services = [
            Service(each, tmp_path, DATABASE_URL=url, GYOJI_SHARDS=f"{index}/2")
            for index, each in enumerate((first, second))
        ]
        async with AsyncExitStack() as stack:
            await asyncio.gather(*map(stack.enter_async_context, services))
            assert [(each.gateway.shard, each.api.syncs) for each in (first, second)] == [
                ([0, 2], 1),
                ([1, 2], 0),
            ]
            second.api.commands = first.api.commands
            await first.slash(gm, channel, "encounter start", system="runequest")
            await first.slash(gm, channel, "gm add", name="Giant", stats="CON 500 SIZ 500")
            replies = []
            for _ in range(10):
                replies += await asyncio.gather(
                    *(
                        each.slash(gm, channel, "gm damage", fighter="Giant", amount=1)
                        for each in (first, second)
                    )
                )
    saved = sum("not saved" not in each.text for each in replies)
    engine = await open_database(url)
    table = await referee_on(engine).table(channel.id)
    await engine.dispose()
    assert 0 < saved < len(replies)
    assert (table.encounter["#1"].hp, table.version) == (500 - saved, 2 + saved)


async def test_two_referees_keep_one_deadline_and_send_one_reminder(url):
    engines = [await open_database(url) for _ in range(2)]
    first, second = referees = [referee_on(engine) for engine in engines]
    await start_sample(first, 5)
    for command in (Configure("reminder", "1m"), Configure("deadline", "2m"), Begin()):
        await first.submit(gm_in(5), command)
    table = await second.table(5)
    assert await second.store.timers.earliest([(GUILD >> 22) % 3], 3, 9) == [
        (5, table.timer.since + 60)
    ]
    assert await second.store.timers.earliest([((GUILD >> 22) + 1) % 3], 3, 9) == []

    reminded = replace(table.timer, reminder=None)
    retimed = await asyncio.gather(*(one.retime(table, reminded) for one in referees))
    kept = await asyncio.gather(*(one.time_up(table) for one in referees), return_exceptions=True)
    version = (await referee_on(engines[0]).table(5)).version
    for engine in engines:
        await engine.dispose()
    assert retimed.count(None) == 1
    assert sum(isinstance(one, Ruling) for one in kept) == 1
    assert version == table.version + 1
