"""Deleting what is stored about a user or a server."""

import msgspec
from sqlalchemy import delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.documents import encode
from bot.storage.schema import encounters, journal, keepsakes, library, servers
from bot.table.state import Seating

_NOBODY = 0


async def erase_user(engine: AsyncEngine, user_id: int) -> list[int]:
    """Fights belong to their tables and stay, without this id. Return the channels that changed."""
    async with engine.begin() as connection:
        await connection.execute(delete(library).where(library.c.user_id == user_id))
        # A duel's keepsake is filed under one duellist, and holds the sheets of both.
        document = keepsakes.c.document
        is_their_duel = document.startswith('{"duellists"') & document.contains(str(user_id))
        await connection.execute(
            delete(keepsakes).where((keepsakes.c.user_id == user_id) | is_their_duel)
        )
        await connection.execute(
            update(journal).where(journal.c.user_id == user_id).values(user_id=_NOBODY)
        )
        for column in (journal.c.command, keepsakes.c.document):
            anonymous = func.replace(column, str(user_id), str(_NOBODY))
            await connection.execute(
                update(column.table)
                .where(column.contains(str(user_id)))
                .values({column: anonymous})
            )
        seated = select(encounters.c.id, encounters.c.channel_id, encounters.c.seating).where(
            encounters.c.seating.contains(str(user_id))
        )
        rows = (await connection.execute(seated)).all()
        for row in rows:
            seating = encode(msgspec.json.decode(row.seating, type=Seating).without(user_id))
            await connection.execute(
                update(encounters)
                .where(encounters.c.id == row.id)
                .values(seating=seating, version=encounters.c.version + 1)
            )
    await _empty_the_log(engine)
    return [row.channel_id for row in rows if row.channel_id]


async def erase_server(engine: AsyncEngine, guild_id: int) -> list[int]:
    """Return the channels that had a table."""
    here = encounters.c.guild_id == guild_id
    async with engine.begin() as connection:
        channels = list(await connection.scalars(select(encounters.c.channel_id).where(here)))
        await connection.execute(
            delete(journal).where(journal.c.encounter_id.in_(select(encounters.c.id).where(here)))
        )
        await connection.execute(delete(encounters).where(here))
        await connection.execute(delete(keepsakes).where(keepsakes.c.guild_id == guild_id))
        await connection.execute(delete(servers).where(servers.c.id == guild_id))
    await _empty_the_log(engine)
    return [channel for channel in channels if channel]


async def _empty_the_log(engine: AsyncEngine) -> None:
    """SQLite's write-ahead log keeps the earlier versions of each page until it is truncated."""
    if engine.dialect.name == "sqlite":
        async with engine.connect() as connection:
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
