"""What a server's managers have chosen."""

from typing import NamedTuple

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.schema import servers
from bot.util.cache import Recent


class ServerSettings(NamedTuple):
    """What a server's managers have chosen."""

    game: str | None = None
    chat_rolls: bool = False
    language: str | None = None
    gm_role: int | None = None


class ServerStore:
    """The store of each server's settings, with a cache in front."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._cache: Recent[int, ServerSettings] = Recent(10_000)

    async def get(self, guild_id: int | None) -> ServerSettings:
        if guild_id is None:
            return ServerSettings()
        if guild_id not in self._cache:
            async with self._engine.connect() as connection:
                query = select(servers).where(servers.c.id == guild_id)
                row = (await connection.execute(query)).first()
            if guild_id not in self._cache:  # Or else newer settings were saved meanwhile.
                self._cache[guild_id] = ServerSettings(*row[1:]) if row else ServerSettings()
        return self._cache[guild_id]

    def forget(self, guild_id: int) -> None:
        """Drop a server's settings from the cache, and not from the database."""
        self._cache.forget(guild_id)

    async def put(self, guild_id: int, settings: ServerSettings) -> None:
        async with self._engine.begin() as connection:
            await connection.execute(delete(servers).where(servers.c.id == guild_id))
            await connection.execute(insert(servers), {"id": guild_id, **settings._asdict()})
        self._cache[guild_id] = settings
