"""Opening the database, and bringing its schema up to date."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib import resources
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlencode

import alembic.command
import alembic.config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.config import StartupError
from bot.storage.backups import back_up
from bot.storage.sqlite import BUSY_MILLISECONDS as BUSY_MILLISECONDS
from bot.storage.sqlite import SqliteEngine

log = logging.getLogger(__name__)

T = TypeVar("T")
FAILURES = (SQLAlchemyError, OSError)
"""asyncpg lets a refused connection through as it is."""
_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
_DRIVER_OPTIONS = {"host", "port", "ssl", "prepared_statement_cache_size"}
_UNSUPPORTED_OPTIONS = {"channel_binding", "gssencmode", "keepalives", "keepalives_idle"}
_MIGRATION_LOCK = 0x67796F6A69  # Any number would do; this one spells the name.


async def open_database(text: str) -> AsyncEngine:
    """Connect, and bring the schema up to date."""
    engine = create_engine(database_url(text))
    async with _explained(engine):
        if engine.dialect.name == "sqlite":
            # If aiosqlite is the one to fail, its thread may print a traceback as we exit.
            sqlite3.connect(str(engine.url.database)).close()
        async with engine.begin() as connection:
            await connection.run_sync(_migrate)
        await _wipe_free_pages_once(engine)
    return engine


async def is_up_to_date(engine: AsyncEngine) -> bool:
    """Look at the schema and change nothing. Raise a `StartupError` if it could not be opened."""
    async with _explained(engine), engine.connect() as connection:
        current, latest = await connection.run_sync(_revisions)
    return current == latest


@asynccontextmanager
async def _explained(engine: AsyncEngine) -> AsyncIterator[None]:
    try:
        yield
    except Exception as error:  # Each driver has errors of its own for a wrong address or password.
        await engine.dispose()
        cause = str(error.orig if isinstance(error, DBAPIError) else error) or type(error).__name__
        raise StartupError(
            f"Cannot open the database {engine.url.database}: {cause.splitlines()[0]}."
        ) from None


async def _wipe_free_pages_once(engine: AsyncEngine) -> None:
    """A file that was written without `secure_delete` still holds what was deleted from it."""
    if engine.dialect.name == "sqlite":
        async with engine.connect() as connection:
            if not (await connection.exec_driver_sql("PRAGMA user_version")).scalar():
                await connection.exec_driver_sql("VACUUM")
                await connection.exec_driver_sql("PRAGMA user_version=1")


def database_url(text: str) -> URL:
    """Parse a database's URL and give it its async driver, or raise a `StartupError`."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if (
        url is None
        or url.get_backend_name() not in _DRIVERS
        or url.database in (None, "", ":memory:")
    ):
        raise StartupError(
            "Cannot open the database: its URL must look like sqlite:///gyoji.db or postgresql://user@host/gyoji."
        )
    return url.set(drivername=_DRIVERS[url.get_backend_name()])


def create_engine(url: URL) -> AsyncEngine:
    """An engine that has not yet connected."""
    if url.get_backend_name() == "sqlite":
        return SqliteEngine(url)
    try:
        return create_async_engine(
            url.difference_update_query(url.query.keys() - _DRIVER_OPTIONS),
            hide_parameters=True,
            pool_pre_ping=True,
            connect_args=_connection_arguments(url),
        )
    except ImportError:
        raise StartupError(
            "PostgreSQL needs Gyoji's postgres extra: pip install '.[postgres]'."
        ) from None


def _connection_arguments(url: URL) -> dict[str, object]:
    """Hosts give out URLs with libpq's options, such as `sslmode`. asyncpg reads those in a DSN."""
    options = {name: value for name, value in url.query.items() if name not in _DRIVER_OPTIONS}
    timeout = str(options.pop("connect_timeout", "10"))
    if not timeout.isdecimal():
        raise StartupError("Cannot open the database: connect_timeout must be a whole number.")
    for name in sorted(options.keys() & _UNSUPPORTED_OPTIONS):
        log.warning("DATABASE_URL has %s, which the PostgreSQL driver ignores", name)
        del options[name]
    return {
        "dsn": f"postgresql://?{urlencode(options, doseq=True)}",
        "timeout": int(timeout) or None,
        "server_settings": {"lock_timeout": str(BUSY_MILLISECONDS)},
    }


async def transact(engine: AsyncEngine, work: Callable[[Connection], T]) -> T:
    """Run blocking code as one transaction, in the way that costs the engine least."""
    if isinstance(engine, SqliteEngine):
        return await engine.transact(work)
    async with engine.begin() as connection:
        return await connection.run_sync(work)


def scripts() -> str:
    """The folder of the Alembic migrations."""
    return str(resources.files("migrations"))


def _migrate(connection: Connection) -> None:
    """In one transaction, and one process at a time."""
    is_sqlite = connection.dialect.name == "sqlite"
    # SQLite's driver opens no transaction for DDL by itself.
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if is_sqlite else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
    )
    current, latest = _revisions(connection)
    if is_sqlite and current not in (None, latest):
        file = Path(str(connection.engine.url.database))
        back_up(file, file.with_name(f"{file.name}.before-{latest}"))
    alembic.command.upgrade(_alembic(connection), "head")


def _revisions(connection: Connection) -> tuple[str | None, str]:
    """The database's revision, and the latest one."""
    directory = ScriptDirectory.from_config(_alembic(connection))
    known = [script.revision for script in directory.walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    if current not in (None, *known):
        raise StartupError("it was written by a newer version of Gyoji")
    return current, known[0]


def _alembic(connection: Connection) -> alembic.config.Config:
    config = alembic.config.Config(attributes={"connection": connection})
    config.set_main_option("script_location", scripts().replace("%", "%%"))
    return config
