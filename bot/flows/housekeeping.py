"""The hourly sweep, which deletes what is too old, past a limit, or a departed server's."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord.ext import tasks
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.config import Config
from bot.flows.services import Services
from bot.storage.database import FAILURES
from bot.storage.deleting import empty_the_log
from bot.storage.erasure import erase_server
from bot.storage.pruning import prune
from bot.storage.removals import RemovalStore
from bot.storage.shards import Shards
from bot.table.state import Table

log = logging.getLogger(__name__)

SWEEP_SECONDS = 3600
_FIRST_SWEEP_SECONDS = 60


async def forget_server(services: Services, database: AsyncEngine, guild_id: int) -> list[Table]:
    """Delete a server's data, stored and cached. Return those of its tables that were in memory."""
    channels = await erase_server(database, guild_id)
    services.servers.forget(guild_id)
    services.books.forget()
    tables = [await services.referee.forget(channel) for channel in channels]
    return [table for table in tables if table]


class Housekeeper:
    """What sweeps the data of this process's shards."""

    def __init__(
        self, client: discord.Client, services: Services, config: Config, database: AsyncEngine
    ) -> None:
        self.connected: set[int] = set()
        """The shards whose list of servers is up to date. Of no other can a removal be known."""
        self._client, self._services = client, services
        self._config, self._database = config, database
        self._shards = Shards(config.shard_ids, config.shard_count)
        self._removals = RemovalStore(database)
        self._heard_from: set[int] = set()
        self._next_sweep = services.referee.now() + _FIRST_SWEEP_SECONDS

    def hear_from(self, guild_id: int) -> None:
        """Note that a server has invited or used the bot, so that any removal no longer counts."""
        self._heard_from.add(guild_id)

    @tasks.loop(minutes=1)
    async def loop(self) -> None:
        await self.tick()

    async def stop(self) -> None:
        """Stop at once. The next sweep finishes whatever this one had begun."""
        self.loop.stop()  # The wait for a connection can swallow a cancellation.
        self.loop.cancel()
        if task := self.loop.get_task():
            await asyncio.wait([task])
        with suppress(*FAILURES):
            await self._cancel_removals()

    async def tick(self) -> None:
        """Store who has come back, and sweep if it is time to."""
        now = self._services.referee.now()
        try:
            await self._cancel_removals()
            if now >= self._next_sweep:
                self._next_sweep = now + SWEEP_SECONDS
                await self._sweep_servers(now)
                await self._sweep_journals(now)
        except FAILURES as error:
            log.warning("the sweep was cut short: %s", type(error).__name__)

    async def _cancel_removals(self) -> None:
        heard_from = set(self._heard_from)
        await self._removals.cancel(heard_from)
        self._heard_from -= heard_from

    async def _sweep_journals(self, now: int) -> None:
        keep = self._config.keep_journals
        if deleted := await prune(self._database, self._shards, now - keep if keep else None):
            await empty_the_log(self._database)
            log.info("swept away %d old records", deleted)

    async def _sweep_servers(self, now: int) -> None:
        keep = self._config.keep_removed_servers
        noticed = await self._removals.noticed(self._shards)
        if not keep:  # Nobody watches for a return now, so these times could not be trusted later.
            await self._removals.cancel(noticed)
            return
        stored = await self._removals.stored_servers(self._shards)
        await self._removals.cancel(
            [guild for guild in noticed if guild not in stored or self._has_the_bot(guild)]
        )
        removed = [guild for guild in stored - noticed.keys() if self._has_removed_the_bot(guild)]
        await self._removals.note(removed, now)
        for guild in removed:
            log.info("server %s no longer has the bot, and its data is due to be deleted", guild)
        for guild, since in noticed.items():
            if guild in stored and now - since >= keep and self._has_removed_the_bot(guild):
                await forget_server(self._services, self._database, guild)
                log.info("deleted the data of server %s", guild)

    def _has_the_bot(self, guild_id: int) -> bool:
        """Discord still lists a server that is down, as unavailable."""
        return guild_id in self._heard_from or self._client.get_guild(guild_id) is not None

    def _has_removed_the_bot(self, guild_id: int) -> bool:
        return self._shards.of(guild_id) in self.connected and not self._has_the_bot(guild_id)
