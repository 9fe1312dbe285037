"""The servers of which something is stored, and that no longer have the bot."""

from collections.abc import Collection

from sqlalchemy import delete, select, union
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.deleting import ROWS_AT_ONCE, read_ids
from bot.storage.schema import books, encounters, keepsakes, removals, servers
from bot.storage.shards import Shards

_SERVER_IDS = (encounters.c.guild_id, keepsakes.c.guild_id, books.c.guild_id, servers.c.id)


class RemovalStore:
    """When each server was first found to be without the bot."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def stored_servers(self, shards: Shards) -> set[int]:
        """The servers on these shards of which anything is stored."""
        queries = (select(column).where(column > 0, shards.hold(column)) for column in _SERVER_IDS)
        return set(await read_ids(self._engine, union(*queries)))

    async def noticed(self, shards: Shards) -> dict[int, int]:
        """The time of each removal on these shards, by server."""
        query = select(removals).where(shards.hold(removals.c.guild_id))
        async with self._engine.connect() as connection:
            return {row.guild_id: row.noticed for row in await connection.execute(query)}

    async def note(self, guild_ids: Collection[int], now: int) -> None:
        """Note that servers are without the bot. One that is noted already keeps its time."""
        dialect = sqlite if self._engine.dialect.name == "sqlite" else postgresql
        insert = dialect.insert(removals).on_conflict_do_nothing()
        for some in _in_parts(guild_ids):
            async with self._engine.begin() as connection:
                await connection.execute(
                    insert, [{"guild_id": one, "noticed": now} for one in some]
                )

    async def cancel(self, guild_ids: Collection[int]) -> None:
        """Forget that these servers were ever without the bot."""
        for some in _in_parts(guild_ids):
            async with self._engine.begin() as connection:
                await connection.execute(delete(removals).where(removals.c.guild_id.in_(some)))


def _in_parts(guild_ids: Collection[int]) -> list[list[int]]:
    ids = sorted(guild_ids)
    return [ids[start : start + ROWS_AT_ONCE] for start in range(0, len(ids), ROWS_AT_ONCE)]
