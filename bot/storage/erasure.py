"""Deleting what is stored about a user or a server."""

import msgspec
from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage.documents import encode
from bot.storage.people import NOBODY, anonymous
from bot.storage.schema import books, encounters, journal, keepsakes, library, people, servers


async def erase_user(engine: AsyncEngine, user_id: int) -> list[int]:
    """Delete all that names a user.

    Fights belong to their tables and stay, without this id. Return the channels that changed.
    """
    async with engine.begin() as connection:
        for table in (library, keepsakes):
            await connection.execute(delete(table).where(table.c.user_id == user_id))
        theirs = journal.c.user_id == user_id
        await connection.execute(update(journal).where(theirs).values(user_id=NOBODY))
        channels = []
        named = people.c.user_id == user_id
        for subject in await connection.scalars(select(people.c.subject_id).where(named)):
            await _erase_from_keepsake(connection, subject, user_id)
            await _erase_from_journal(connection, subject, user_id)
            channels += await _unseat(connection, subject, user_id)
        await connection.execute(delete(people).where(named))
    await _empty_the_log(engine)
    return channels


async def _erase_from_keepsake(connection: AsyncConnection, key: int, user_id: int) -> None:
    it = keepsakes.c.id == key
    for text in await connection.scalars(select(keepsakes.c.document).where(it)):
        plain = msgspec.json.decode(text)
        if "duellists" in plain:  # It is filed under one duellist, and holds the sheets of both.
            await connection.execute(delete(keepsakes).where(it))
        else:
            document = encode(anonymous(plain, user_id))
            await connection.execute(update(keepsakes).where(it).values(document=document))


async def _erase_from_journal(connection: AsyncConnection, table_id: int, user_id: int) -> None:
    here = journal.c.encounter_id == table_id
    for row in await connection.execute(select(journal.c.number, journal.c.command).where(here)):
        plain = msgspec.json.decode(row.command)
        if (erased := anonymous(plain, user_id)) != plain:
            entry = update(journal).where(here, journal.c.number == row.number)
            await connection.execute(entry.values(command=encode(erased)))


async def _unseat(connection: AsyncConnection, table_id: int, user_id: int) -> list[int]:
    """Return the table's channel, if it has one. The seating stays in its row's format."""
    it = encounters.c.id == table_id
    query = select(encounters.c.channel_id, encounters.c.seating).where(it)
    row = (await connection.execute(query)).first()
    if row is None:
        return []
    seating = encode(_without(msgspec.json.decode(row.seating), user_id))
    changes = {"seating": seating, "version": encounters.c.version + 1}
    await connection.execute(update(encounters).where(it).values(changes))
    return [row.channel_id] if row.channel_id else []


def _without(plain: object, user_id: int) -> object:
    if isinstance(plain, dict):
        return {key: _without(value, user_id) for key, value in plain.items() if value != user_id}
    return [item for item in plain if item != user_id] if isinstance(plain, list) else plain


async def erase_server(engine: AsyncEngine, guild_id: int) -> list[int]:
    """Delete a server's tables, keepsakes, books and settings. Return the channels that had a table."""
    here = encounters.c.guild_id == guild_id
    async with engine.begin() as connection:
        channels = list(await connection.scalars(select(encounters.c.channel_id).where(here)))
        tables = select(encounters.c.id).where(here)
        await connection.execute(delete(journal).where(journal.c.encounter_id.in_(tables)))
        for table in (encounters, keepsakes):
            subjects = select(table.c.id).where(table.c.guild_id == guild_id)
            await connection.execute(delete(people).where(people.c.subject_id.in_(subjects)))
            await connection.execute(delete(table).where(table.c.guild_id == guild_id))
        await connection.execute(delete(books).where(books.c.guild_id == guild_id))
        await connection.execute(delete(servers).where(servers.c.id == guild_id))
    await _empty_the_log(engine)
    return [channel for channel in channels if channel]


async def _empty_the_log(engine: AsyncEngine) -> None:
    """SQLite's write-ahead log keeps the earlier versions of each page until it is truncated."""
    if engine.dialect.name == "sqlite":
        async with engine.connect() as connection:
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
