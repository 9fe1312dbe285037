"""Every test here runs on SQLite, and on PostgreSQL too if GYOJI_TEST_POSTGRES is its URL."""

import pytest

from bot.storage.database import open_database
from tests.support.databases import DIALECTS, empty_database


@pytest.fixture(params=DIALECTS)
async def url(request, tmp_path):
    """Of a new, empty database."""
    async with empty_database(request.param, tmp_path) as url:
        yield url


@pytest.fixture
async def engine(url):
    engine = await open_database(url)
    yield engine
    await engine.dispose()
