"""Empty databases: SQLite, and PostgreSQL too if GYOJI_TEST_POSTGRES is its URL."""

import os
import uuid
from contextlib import asynccontextmanager

from sqlalchemy.ext.asyncio import create_async_engine

from bot.storage.database import database_url

POSTGRES = os.environ.get("GYOJI_TEST_POSTGRES")
DIALECTS = ["sqlite", "postgresql"] if POSTGRES else ["sqlite"]


@asynccontextmanager
async def empty_database(dialect, folder):
    """Its URL."""
    if dialect == "sqlite":
        yield f"sqlite:///{folder}/gyoji.db"
        return
    name = f"test_{uuid.uuid4().hex}"
    server = create_async_engine(database_url(POSTGRES), isolation_level="AUTOCOMMIT")
    async with server.connect() as connection:
        await connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield server.url.set(database=name).render_as_string(hide_password=False)
        await connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    await server.dispose()
