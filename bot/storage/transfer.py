"""Copying one database into another, as from SQLite to PostgreSQL."""

from contextlib import AsyncExitStack

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config import StartupError
from bot.storage.database import FAILURES, open_database
from bot.storage.schema import metadata, people

_ROWS_AT_ONCE = 500


async def transfer(source_url: str, target_url: str) -> int:
    """All or nothing, into a database with nothing in it. Return how many rows were copied."""
    async with AsyncExitStack() as stack:
        engines = []
        for url in (source_url, target_url):
            engines.append(await open_database(url))
            stack.push_async_callback(engines[-1].dispose)
        try:
            async with engines[0].connect() as source, engines[1].begin() as target:
                return await _copy(source, target)
        except FAILURES as error:
            raise StartupError(f"Nothing was copied: {str(error).splitlines()[0]}") from None


async def _copy(source: AsyncConnection, target: AsyncConnection) -> int:
    if source.dialect.name == "sqlite":
        await source.exec_driver_sql("BEGIN")  # One moment for all the tables.
    copied = 0
    for table in metadata.sorted_tables:
        if (await target.execute(select(table).limit(1))).first():
            raise StartupError("The target database is not empty, so nothing was copied.")
        async for rows in (await source.stream(select(table))).mappings().partitions(_ROWS_AT_ONCE):
            await target.execute(insert(table), [dict(row) for row in rows])
            if table is not people:  # Which is only an index to the rest.
                copied += len(rows)
    return copied
