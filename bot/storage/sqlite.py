"""An engine for SQLite, which has one writer at a time and any number of readers beside it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from sqlalchemy import URL, Connection, StaticPool, create_engine, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

T = TypeVar("T")

BUSY_MILLISECONDS = 5000
_CONNECTIONS = 4
_PRAGMAS = (
    f"busy_timeout={BUSY_MILLISECONDS}",
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",  # What someone has asked to be forgotten must leave the file.
)


class SqliteEngine(AsyncEngine):
    """Writes wait their turn in a queue, which is fairer than SQLite's busy wait. Reads never do."""

    def __init__(self, url: URL) -> None:
        options = {"hide_parameters": True, "pool_reset_on_return": None}
        pooled = create_async_engine(url, pool_size=_CONNECTIONS, max_overflow=0, **options)
        super().__init__(pooled.sync_engine)
        self._turn = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1, "sqlite-writer")
        self._blocking = create_engine(
            url.set(drivername="sqlite"), poolclass=StaticPool, **options
        )
        for engine in (self.sync_engine, self._blocking):
            event.listen(engine, "connect", _set_pragmas)

    @asynccontextmanager
    async def begin(self) -> AsyncIterator[AsyncConnection]:
        async with self._turn, super().begin() as connection:
            yield connection

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """Run a whole transaction in one trip to a thread, where `begin` makes several a statement."""

        def committed() -> T:
            with self._blocking.begin() as connection:
                return work(connection)

        async with self._turn:
            return await asyncio.get_running_loop().run_in_executor(self._thread, committed)

    async def dispose(self, close: bool = True) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._blocking.dispose)
        await super().dispose(close)


def _set_pragmas(connection: DBAPIConnection, _: object) -> None:
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
