"""Finding the tables that are due, by an index, so that those that only wait cost nothing."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.documents import encode
from bot.storage.schema import encounters
from bot.storage.shards import Shards
from bot.table.state import Table
from bot.table.timer import Timer


class Due(NamedTuple):
    """A channel, and when its table next needs the clock."""

    channel_id: int
    at: int


class TimerStore:
    """The timers of the stored tables."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def earliest(self, shards: Collection[int], shard_count: int, most: int) -> list[Due]:
        """The first tables to fall due on these shards, in order."""
        is_ours = Shards(shards, shard_count).hold(encounters.c.guild_id)
        query = select(encounters.c.channel_id, encounters.c.due)
        query = query.where(encounters.c.due.is_not(None), is_ours)
        async with self._engine.connect() as connection:
            rows = await connection.execute(query.order_by(encounters.c.due).limit(most))
        return [Due(*row) for row in rows]

    async def replace(self, table: Table, timer: Timer) -> bool:
        """Change a table's timer, unless it or the table has changed in another process.

        The board goes with it, so that the two agree on what the channel has been told.
        """
        is_as_known = (encounters.c.version == table.version) & (
            encounters.c.due == table.timer.due
        )
        change = update(encounters).where(encounters.c.id == table.id, is_as_known)
        change = change.values(timer=encode(timer), due=timer.due, board=encode(table.board))
        async with self._engine.begin() as connection:
            result = await connection.execute(change)
        return result.rowcount == 1

    async def stop(self, channel_id: int) -> None:
        """Take off the clock a table that cannot be read."""
        change = update(encounters).where(encounters.c.channel_id == channel_id)
        async with self._engine.begin() as connection:
            await connection.execute(change.values(due=None))
