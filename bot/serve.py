"""Running the bot until it is told to stop."""

import asyncio
import gc
import signal
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress

import aiohttp
import discord

from bot.client import Gyoji
from bot.config import Config, StartupError
from bot.storage.database import open_database
from rules import Dice

INTENT_IS_OFF = (
    "GYOJI_CHAT_ROLLS needs the Message Content intent: switch it on in the Developer Portal."
)
_COLLECT_SECONDS = 1
_CLOSE_CODES = {
    4004: "Check DISCORD_TOKEN.",
    4010: "That shard is not valid: check GYOJI_SHARDS.",
    4011: "With this many servers, sharding is required: set GYOJI_SHARDS to a shard for each 1,000 servers, such as 0-2/3.",
    4012: "This version of its API is no longer served: update Gyoji.",
    4013: "It does not know these intents: update Gyoji.",
}


@asynccontextmanager
async def logged_in(config: Config, dice: Dice | None = None) -> AsyncIterator[Gyoji]:
    """A bot with its database open, its cogs loaded and its commands synced."""
    _require_token(config.token)
    database = await open_database(config.database_url)
    try:
        async with Gyoji(config, database, dice) as bot:
            await log_in(bot, config.token)
            yield bot
    finally:
        await database.dispose()


def _require_token(token: str) -> None:
    if not token:
        raise StartupError(
            "DISCORD_TOKEN is not set. Put your bot's token in the environment or in .env."
        )


async def log_in(bot: discord.Client, token: str) -> None:
    """Log in without joining the gateway, or raise a `StartupError` that says why not."""
    _require_token(token)
    rejected = StartupError(
        "Discord rejected DISCORD_TOKEN. Reset it in the Developer Portal and copy it again."
    )
    if not (token.isascii() and token.isprintable()):
        raise rejected
    try:
        await bot.login(token)
    except discord.LoginFailure:
        raise rejected from None
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        raise StartupError(f"Cannot log in to Discord: {' '.join(str(error).split())}") from None


async def serve(config: Config) -> None:
    """Run the bot until SIGTERM or SIGINT, or until Discord turns it away."""
    task = asyncio.current_task()
    assert task
    for number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no handlers here, and Ctrl-C cancels anyway.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    try:
        async with logged_in(config) as bot:
            _calm_the_collector()
            await _stay_connected(bot)
    except asyncio.CancelledError:
        return
    except discord.PrivilegedIntentsRequired:
        raise StartupError(INTENT_IS_OFF) from None
    except discord.ConnectionClosed as error:
        cause = _CLOSE_CODES.get(error.code, "Try again later.")
        raise StartupError(
            f"Discord closed the connection with code {error.code}. {cause}"
        ) from None


async def _stay_connected(bot: discord.Client) -> None:
    """Python 3.11's `wait_for` can swallow a cancellation, and discord.py connects under one."""
    connection = asyncio.create_task(bot.connect())
    try:
        await asyncio.shield(connection)
    finally:
        connection.cancel()


def _calm_the_collector() -> None:
    """Scan young objects while they are few, and seldom all the live fights, which stalls replies."""
    gc.freeze()
    gc.set_threshold(3000, 0, 1000)
    _collect_the_young()


def _collect_the_young() -> None:
    """Python counts new objects less freed ones, so fights that replace others pile up unseen.

    With 5,000 channels, one scan of such a pile took 184 ms.
    """
    gc.collect(1)
    asyncio.get_running_loop().call_later(_COLLECT_SECONDS, _collect_the_young)


def run_quickly(main: Coroutine[object, object, None]) -> None:
    """Run a coroutine on uvloop, or on asyncio's own loop on Windows."""
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)
