"""Opening the database, and bringing its schema up to date."""

from importlib import resources
from pathlib import Path
from typing import Any

import alembic.command
import alembic.config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.config import StartupError
from bot.storage.backups import back_up

BUSY_MILLISECONDS = 5000
FAILURES = (SQLAlchemyError, OSError)
"""asyncpg lets a refused connection through as it is."""
_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
_MIGRATION_LOCK = 0x67796F6A69  # Any number would do; this one spells the name.


async def open_database(text: str) -> AsyncEngine:
    engine = _create_engine(database_url(text))
    try:
        async with engine.begin() as connection:
            await connection.run_sync(_migrate)
    except Exception as error:  # Each driver has errors of its own for a wrong address or password.
        await engine.dispose()
        cause = str(error.orig if isinstance(error, DBAPIError) else error) or type(error).__name__
        raise StartupError(
            f"Cannot open the database {engine.url.database}: {cause.splitlines()[0]}."
        ) from None
    return engine


def database_url(text: str) -> URL:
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


def _create_engine(url: URL) -> AsyncEngine:
    if url.get_backend_name() == "sqlite":
        # SQLite has one writer at a time, and a queue for one connection is fairer than its busy wait.
        engine = create_async_engine(
            url, pool_size=1, max_overflow=0, hide_parameters=True, pool_reset_on_return=None
        )
        event.listen(engine.sync_engine, "connect", _set_pragmas)
        return engine
    try:
        waits = {"timeout": 10, "server_settings": {"lock_timeout": str(BUSY_MILLISECONDS)}}
        return create_async_engine(
            url, hide_parameters=True, pool_pre_ping=True, connect_args=waits
        )
    except ImportError:
        raise StartupError(
            "PostgreSQL needs Gyoji's postgres extra: pip install '.[postgres]'."
        ) from None


def _set_pragmas(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    for pragma in (
        f"busy_timeout={BUSY_MILLISECONDS}",
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
    ):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def scripts() -> str:
    return str(resources.files("migrations"))


def _migrate(connection: Connection) -> None:
    """In one transaction, and one process at a time."""
    is_sqlite = connection.dialect.name == "sqlite"
    # SQLite's driver opens no transaction for DDL by itself.
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if is_sqlite else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
    )
    config = alembic.config.Config(attributes={"connection": connection})
    config.set_main_option("script_location", scripts().replace("%", "%%"))
    known = [each.revision for each in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    if current not in (None, *known):
        raise StartupError("it was written by a newer version of Gyoji")
    if is_sqlite and current not in (None, known[0]):
        file = Path(str(connection.engine.url.database))
        back_up(file, file.with_name(f"{file.name}.before-{known[0]}"))
    alembic.command.upgrade(config, "head")
