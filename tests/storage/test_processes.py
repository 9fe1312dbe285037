"""Two real processes on one database."""

import asyncio
from contextlib import AsyncExitStack

from bot.local.records import User
from bot.local.standin import StandIn
from bot.storage.database import open_database
from tests.support.process import Service
from tests.support.refereeing import referee_on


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
