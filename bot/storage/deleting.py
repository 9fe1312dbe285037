"""Deleting many rows in short transactions, between which other tables play on."""

from collections.abc import Collection

from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Delete,
    Select,
    Table,
    Update,
    delete,
    select,
    tuple_,
)
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage.schema import encounters, journal, keepsakes, people, remarks

ROWS_AT_ONCE = 50


def some_rows(table: Table, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """As many of the rows that meet the conditions as one transaction may change."""
    some = select(*table.primary_key).where(*conditions).limit(ROWS_AT_ONCE)
    return tuple_(*table.primary_key).in_(some.correlate(None))


async def until_done(engine: AsyncEngine, change: Delete | Update) -> int:
    """Repeat a change to `some_rows` until none is left, and return how many there were."""
    total = 0
    while True:
        async with engine.begin() as connection:
            changed = (await connection.execute(change)).rowcount
        total += changed
        if changed < ROWS_AT_ONCE:
            return total


async def delete_rows(engine: AsyncEngine, table: Table, *conditions: ColumnElement[bool]) -> int:
    """Delete the rows that meet the conditions, and return how many there were."""
    return await until_done(engine, delete(table).where(some_rows(table, *conditions)))


async def delete_table(engine: AsyncEngine, table_id: int) -> None:
    """Delete a table that has ended. Its own row goes last, so the next try finds what is left."""
    for part in (journal, remarks):
        await delete_rows(engine, part, part.c.encounter_id == table_id)
    it = encounters.c.id == table_id
    async with engine.begin() as connection:
        # A remark is written a moment after it was made, and may have arrived in the meantime.
        await connection.execute(select(encounters.c.id).where(it).with_for_update())
        await connection.execute(delete(remarks).where(remarks.c.encounter_id == table_id))
        await connection.execute(delete(encounters).where(it))
        await delete_keepsakes(connection, [table_id])


async def delete_keepsakes(connection: AsyncConnection, keys: Collection[int]) -> None:
    """Delete keepsakes and the notes of whom they name. A duel's has its table's id, and notes."""
    await connection.execute(delete(keepsakes).where(keepsakes.c.id.in_(keys)))
    is_a_table = select(encounters.c.id).where(encounters.c.id == people.c.subject_id).exists()
    await connection.execute(delete(people).where(people.c.subject_id.in_(keys), ~is_a_table))


async def delete_keepsakes_where(engine: AsyncEngine, *conditions: ColumnElement[bool]) -> int:
    """Delete the keepsakes that meet the conditions, and return how many there were."""
    some = select(keepsakes.c.id).where(*conditions).limit(ROWS_AT_ONCE)
    total = 0
    while keys := await read_ids(engine, some):
        async with engine.begin() as connection:
            await delete_keepsakes(connection, keys)
        total += len(keys)
    return total


async def read_ids(engine: AsyncEngine, query: Select[int] | CompoundSelect[int]) -> list[int]:
    """The one column of a query, read without taking a turn to write."""
    async with engine.connect() as connection:
        return list(await connection.scalars(query))


async def empty_the_log(engine: AsyncEngine) -> None:
    """SQLite's write-ahead log keeps the earlier versions of each page until it is truncated."""
    if engine.dialect.name == "sqlite":
        async with engine.connect() as connection:
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
