"""The real bot, in this process, connected to a stand-in."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.client import Gyoji
from bot.config import Config
from bot.local.standin import StandIn
from bot.private_api import HANDLER_TASKS
from bot.serve import logged_in
from rules import Dice


@asynccontextmanager
async def local_bot(
    stand_in: StandIn, database: Path | str, dice: Dice | None = None, **settings: Any
) -> AsyncIterator[Gyoji]:
    """Run the real bot against a stand-in, by default with no rate limit.

    `database` is a SQLite file, or a URL.
    """
    config = replace(
        Config.of(stand_in.environment),
        database_url=str(database) if "://" in str(database) else f"sqlite:///{database}",
        **{"rate_limit": 0, **settings},
    )
    async with logged_in(config, dice) as bot:
        bot.services.keeper.lift_limits()
        bot.services.referee.store.writer.lift_limits()
        connection = asyncio.create_task(bot.connect())
        try:
            await stand_in.gateway.connected.wait()
            yield bot
        finally:
            await bot.close()
            await connection


@asynccontextmanager
async def passing_bot(dice: Dice) -> AsyncIterator[tuple[Gyoji, StandIn]]:
    """The real bot and its stand-in, with a database that is thrown away."""
    with TemporaryDirectory() as folder:
        async with (
            StandIn() as stand_in,
            local_bot(stand_in, Path(folder, "local.db"), dice) as bot,
        ):
            yield bot, stand_in


async def until_quiet(bot: Gyoji) -> None:
    """Wait until the bot has done all that follows from what it has been sent."""
    while handlers := [task for task in asyncio.all_tasks() if task.get_name() in HANDLER_TASKS]:
        await asyncio.wait(handlers)
    await bot.services.remarks.catch_up()
    await bot.services.keeper.idle()
