"""What waiting tables cost the clock: nothing, until one of them is due.

    .venv/bin/python -m benchmarks.clock [--tables N]

The real bot lives through an hour on an injected clock, with a tick for each second, once with no
tables and once with many whose deadlines come later. Then the first of those falls due. The CPU is
this process's, so it includes the stand-in's part in posting.
"""

import argparse
import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from sqlalchemy import event

from bot.client import Gyoji
from bot.local.records import Channel
from bot.local.session import local_bot, until_quiet
from bot.local.standin import StandIn
from bot.storage.database import open_database
from rules.engine.table import Begin, Configure
from tests.support.bench import GAMES
from tests.support.process import SharedTime
from tests.support.refereeing import GUILD, gm_in, referee_on, start_sample

HOUR = 3600
# A copy of one table for each further channel, with its deadline a second later than the last.
_COPY = """
INSERT INTO encounters
SELECT id - :channel * (1 << 40), :channel, :channel, guild_id, system, version, format, document,
    seating, history, board, json_set(timer, '$.deadline', due + :channel), due + :channel,
    speech
FROM encounters WHERE channel_id = :original
"""


async def store(file: Path, tables: int) -> None:
    """Sample fights of every game. Channel 1's deadline is the first, a second after the hour."""
    engine = await open_database(f"sqlite:///{file}")
    referee, systems = referee_on(engine), list(GAMES)[:tables]
    for channel, system in enumerate(systems, 1):
        await start_sample(referee, channel, system)
        for command in (Configure("deadline", f"{HOUR + channel}s"), Begin()):
            table = (await referee.submit(gm_in(channel), command)).table
        table.board.unshown = []
        await referee.store.writer.save_board(table)
    await engine.dispose()
    copies = (
        {"channel": channel, "original": channel % len(systems) + 1}
        for channel in range(len(systems) + 1, tables + 1)
    )
    with closing(sqlite3.connect(file)) as database, database:
        database.executemany(_COPY, copies)
        assert database.execute("SELECT count(due) FROM encounters").fetchone() == (tables,)


@asynccontextmanager
async def measured(bot: Gyoji, name: str) -> AsyncIterator[None]:
    """Print what the bot did in the meantime."""
    queries, tables = [], bot.services.referee.store
    listener = bot.database.sync_engine, "before_cursor_execute", lambda *call: queries.append(call)
    event.listen(*listener)
    with patch.object(tables, "load", wraps=tables.load) as load:
        start = time.process_time()
        yield
        await until_quiet(bot)
        milliseconds = (time.process_time() - start) * 1000
    event.remove(*listener)
    print(f"{name:36}{len(queries):8}{load.call_count:15}{milliseconds:8.0f}")


async def live(file: Path, tables: int) -> None:
    clock = SharedTime()
    with patch("bot.referee.wall_clock", clock.now):
        await store(file, tables)
        async with StandIn(GUILD) as stand_in, local_bot(stand_in, file) as bot:
            first = stand_in.api.channels[1] = Channel(GUILD, id=1)
            await bot.clock.stop()  # The ticks below are the only ones.
            async with measured(bot, f"an hour with {tables:,} tables"):
                for _ in range(HOUR):
                    clock.advance(1)
                    await bot.clock.loop()
            if tables:
                assert not first.messages
                async with measured(bot, f"one of {tables:,} falls due"):
                    clock.advance(1)
                    await bot.clock.loop()
                    await bot.clock.loop()  # This looks for the next.
                assert any("Time ran out" in message.text for message in first.public)
            assert stand_in.api.breaches == []


async def main(tables: int) -> None:
    print(f"{'':36}{'queries':>8}{'tables loaded':>15}{'CPU ms':>8}")
    # The first deadline of a process fills caches, so a lone table goes first and last.
    for count in (1, 0, tables, 1):
        with TemporaryDirectory() as folder:
            await live(Path(folder, "gyoji.db"), count)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=10_000, metavar="N")
    asyncio.run(main(parser.parse_args().tables))
