"""Gathering writes that come close together, so that they share one transaction and one fsync."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")


class Batches(Generic[T]):
    """A queue of writes that are committed together.

    The first write after a lull goes at once. Later ones wait for the rest of the interval.
    """

    def __init__(
        self, write: Callable[[list[T]], Awaitable[Sequence[BaseException | None]]], interval: float
    ) -> None:
        """`write` gives each item's error, or None for one that is committed."""
        self.interval = interval
        self._write = write
        self._waiting: list[tuple[T, asyncio.Future[None] | None]] = []
        self._writer: asyncio.Task[None] | None = None

    async def put(self, item: T) -> None:
        """Return once the item is committed, or raise what kept it from being."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue(item, done)
        await asyncio.shield(done)

    def put_and_go(self, item: T) -> None:
        """Queue an item whose outcome nobody waits for."""
        self._queue(item, None)

    def _queue(self, item: T, done: asyncio.Future[None] | None) -> None:
        self._waiting.append((item, done))
        self._writer = self._writer or asyncio.create_task(self._keep_writing())

    async def drain(self) -> None:
        """Wait until all that is queued has been written."""
        if self._writer:
            await self._writer

    async def _keep_writing(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                try:
                    errors = await self._write([item for item, _ in batch])
                except Exception as error:
                    errors = [error] * len(batch)
                for (_, done), failure in zip(batch, errors, strict=True):
                    if done and failure:
                        done.set_exception(failure)
                    elif done:
                        done.set_result(None)
                    elif failure:
                        log.error("a write that nobody waits for has failed", exc_info=failure)
                await asyncio.sleep(self.interval)
        finally:
            self._writer = None
