"""Deleting what is stored about a user or a server."""

from collections.abc import AsyncIterator, Sequence

import msgspec
from sqlalchemy import (
    bindparam,
    case,
    delete,
    select,
    tuple_,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage.deleting import (
    delete_keepsakes,
    delete_keepsakes_where,
    delete_rows,
    delete_table,
    empty_the_log,
    read_ids,
    some_rows,
    until_done,
)
from bot.storage.documents import encode
from bot.storage.people import NOBODY, anonymous
from bot.storage.schema import (
    books,
    encounters,
    journal,
    keepsakes,
    library,
    people,
    remarks,
    removals,
    servers,
)
from rules.engine.events import Unsaid

_ROWS_AT_ONCE = 200
_SUBJECTS_AT_ONCE = 25
_UNSEAT = (
    update(encounters)
    .where(encounters.c.id == bindparam("table"))
    .values(version=encounters.c.version + 1)
)


async def erase_user(engine: AsyncEngine, user_id: int) -> list[int]:
    """Delete all that names a user, and all that they said and rolled.

    Fights belong to their tables and stay, without this id. Return the channels that changed.
    """
    return [channel async for channel in erasing_user(engine, user_id)]


async def erasing_user(engine: AsyncEngine, user_id: int) -> AsyncIterator[int]:
    """The same, giving each channel as soon as its table has changed.

    It works in short transactions, between which other tables play on. What leads to a row is
    deleted after the row, so a run that was cut short is finished by the next.
    """
    for table in (library, remarks):
        await delete_rows(engine, table, table.c.user_id == user_id)
    await delete_keepsakes_where(engine, keepsakes.c.user_id == user_id)
    named = people.c.user_id == user_id
    some = select(people.c.subject_id).where(named).limit(_SUBJECTS_AT_ONCE)
    while True:
        async with engine.begin() as connection:
            subjects = list(await connection.scalars(some))
            await _erase_from_keepsakes(connection, subjects, user_id)
            channels = await _unseat(connection, subjects, user_id)
        if not subjects:
            break
        for channel in channels:
            yield channel
        await _erase_from_journals(engine, subjects, user_id)
        async with engine.begin() as connection:
            await connection.execute(delete(people).where(named, people.c.subject_id.in_(subjects)))
    await _disown_actions(engine, user_id)
    await empty_the_log(engine)


async def _disown_actions(engine: AsyncEngine, user_id: int) -> None:
    theirs = some_rows(journal, journal.c.user_id == user_id)
    await until_done(engine, update(journal).where(theirs).values(user_id=NOBODY))


async def _erase_from_keepsakes(
    connection: AsyncConnection, keys: Sequence[int], user_id: int
) -> None:
    query = select(keepsakes.c.id, keepsakes.c.document).where(keepsakes.c.id.in_(keys))
    for key, text in await connection.execute(query):
        it, plain = keepsakes.c.id == key, msgspec.json.decode(text)
        if "duellists" in plain:  # It is filed under one duellist, and holds the sheets of both.
            await delete_keepsakes(connection, [key])
        else:
            document = encode(anonymous(plain, user_id))
            await connection.execute(update(keepsakes).where(it).values(document=document))


async def _erase_from_journals(engine: AsyncEngine, tables: Sequence[int], user_id: int) -> None:
    """Go through the entries a page at a time. Only a document that has the id in it is fetched."""
    documents = (
        case((column.contains(str(user_id)), column)).label(column.name)
        for column in (journal.c.command, journal.c.events)
    )
    key = tuple_(*journal.primary_key)
    query = select(*journal.primary_key, *documents).where(journal.c.encounter_id.in_(tables))
    page = query = query.order_by(*journal.primary_key).limit(_ROWS_AT_ONCE)
    while True:
        async with engine.connect() as connection:
            rows = (await connection.execute(page)).all()
        for row in rows:
            if changes := _erased_entry(row.command, row.events, user_id):
                it = journal.c.encounter_id == row.encounter_id, journal.c.number == row.number
                async with engine.begin() as connection:
                    await connection.execute(update(journal).where(*it).values(changes))
        if len(rows) < _ROWS_AT_ONCE:
            return
        page = query.where(key > (rows[-1].encounter_id, rows[-1].number))


def _erased_entry(command: str | None, events: str | None, user_id: int) -> dict[str, str]:
    """The columns to write. A line leaves an event in its place, since Why finds events by position."""
    changes = {}
    if command:
        changes["command"] = encode(anonymous(msgspec.json.decode(command), user_id))
    if events:
        told = msgspec.json.decode(events)
        changes["events"] = encode(
            [Unsaid() if event.get("author") == user_id else event for event in told]
        )
    return changes


async def _unseat(connection: AsyncConnection, tables: Sequence[int], user_id: int) -> list[int]:
    """Return the tables' channels. The seating and the speech stay in their row's format."""
    columns = encounters.c.id, encounters.c.channel_id, encounters.c.seating, encounters.c.speech
    query = select(*columns).where(encounters.c.id.in_(tables)).order_by(encounters.c.id)
    rows = (await connection.execute(query.with_for_update())).all()
    changes = [
        {
            "table": row.id,
            "seating": encode(_without(msgspec.json.decode(row.seating), user_id)),
            "speech": encode(_unsaid(msgspec.json.decode(row.speech or "{}"), user_id)),
        }
        for row in rows
    ]
    if changes:
        await connection.execute(_UNSEAT, changes)
    return [row.channel_id for row in rows if row.channel_id]


def _unsaid(speech: dict[str, list[dict[str, object]]], user_id: int) -> object:
    return {kind: [one for one in some if one["user"] != user_id] for kind, some in speech.items()}


def _without(plain: object, user_id: int) -> object:
    if isinstance(plain, dict):
        return {key: _without(value, user_id) for key, value in plain.items() if value != user_id}
    return [item for item in plain if item != user_id] if isinstance(plain, list) else plain


async def erase_server(engine: AsyncEngine, guild_id: int) -> list[int]:
    """Delete a server's tables, keepsakes, books and settings. Return the channels that had a table.

    It too works in short transactions, and a run that was cut short is finished by the next.
    """
    here = select(encounters.c.id).where(encounters.c.guild_id == guild_id)
    channels = []
    for table_id in await read_ids(engine, here):
        channels.append(await _end_table(engine, table_id))
        await delete_table(engine, table_id)
    await delete_keepsakes_where(engine, keepsakes.c.guild_id == guild_id)
    await delete_rows(engine, books, books.c.guild_id == guild_id)
    async with engine.begin() as connection:
        await connection.execute(delete(servers).where(servers.c.id == guild_id))
        await connection.execute(delete(removals).where(removals.c.guild_id == guild_id))
    await empty_the_log(engine)
    return [channel for channel in channels if channel]


async def _end_table(engine: AsyncEngine, table_id: int) -> int | None:
    """Take a table out of its channel, so that no action can follow. Return that channel."""
    query = select(encounters.c.channel_id).where(encounters.c.id == table_id).with_for_update()
    async with engine.begin() as connection:
        channel: int | None = await connection.scalar(query)
        await connection.execute(_UNSEAT, {"table": table_id, "channel_id": None, "due": None})
    return channel
