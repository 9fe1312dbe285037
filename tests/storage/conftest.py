"""Every test here runs on SQLite, and on PostgreSQL too if GYOJI_TEST_POSTGRES is its URL."""

import os
import uuid

import pytest
from sqlalchemy.ext.asyncio import create_async_engine

from bot.storage.database import database_url, open_database

POSTGRES = os.environ.get("GYOJI_TEST_POSTGRES")


@pytest.fixture(params=["sqlite", "postgresql"] if POSTGRES else ["sqlite"])
async def url(request, tmp_path):
    """Of a new, empty database."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path}/gyoji.db"
        return
    name, server = (
        f"test_{uuid.uuid4().hex}",
        create_async_engine(database_url(POSTGRES), isolation_level="AUTOCOMMIT"),
    )
    async with server.connect() as connection:
        await connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield server.url.set(database=name).render_as_string(hide_password=False)
        await connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    await server.dispose()


@pytest.fixture
async def engine(url):
    engine = await open_database(url)
    yield engine
    await engine.dispose()
