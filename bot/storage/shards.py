"""Which stored servers are one process's to look after."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, func

_SHIFT = 2**22


class Shards(NamedTuple):
    """Some of the bot's shards, and how many there are in all."""

    ids: Collection[int] = (0,)
    total: int = 1

    def of(self, guild_id: int) -> int:
        """A server's shard, which is the timestamp of its id modulo the number of shards."""
        return guild_id // _SHIFT % self.total

    def hold(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        """Whether a row's server is on one of these. Direct messages go to shard 0."""
        return (func.coalesce(guild_id, 0) // _SHIFT % self.total).in_(self.ids)
