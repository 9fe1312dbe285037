"""Opening the database, and bringing its schema up to date."""

from importlib import resources
from typing import Any

import alembic.command
import alembic.config
from alembic.util import CommandError
from sqlalchemy import Connection, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.config import StartupError

_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "busy_timeout=5000")


async def open_database(url: str) -> AsyncEngine:
    engine = _create_engine(url)
    try:
        async with engine.begin() as connection:
            await connection.run_sync(_migrate)
    except (SQLAlchemyError, CommandError, OSError) as error:
        await engine.dispose()
        raise StartupError(
            f"Cannot open the database {engine.url.database}: {_cause(error)}."
        ) from None
    return engine


def _cause(error: Exception) -> str:
    if isinstance(error, CommandError):
        return "it was written by a newer version of Gyoji"
    return str(error.orig if isinstance(error, DBAPIError) else error).splitlines()[0]


def _create_engine(text: str) -> AsyncEngine:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StartupError(
            "Cannot open the database: DATABASE_URL must look like sqlite:///gyoji.db."
        )
    # SQLite has one writer at a time, and a queue for one connection is fairer than its busy wait.
    engine = create_async_engine(
        url.set(drivername="sqlite+aiosqlite"), pool_size=1, max_overflow=0, hide_parameters=True
    )
    event.listen(engine.sync_engine, "connect", _set_pragmas)
    return engine


def _set_pragmas(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _migrate(connection: Connection) -> None:
    # The driver opens no transaction for DDL by itself, and half a migration must not survive.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = alembic.config.Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(resources.files("migrations")).replace("%", "%%"))
    alembic.command.upgrade(config, "head")
