"""Spreading requests out in time, so that they keep within a rate limit."""

import asyncio
from time import monotonic

_BURST_SECONDS = 0.2  # Requests that have to wait go together, which costs less than one by one.


class Pacer:
    """A queue that lets its waiters through at a steady rate, in small bursts."""

    def __init__(self, interval: float) -> None:
        """On average, one waiter goes ahead every `interval` seconds."""
        self.interval = interval
        self._queue = asyncio.Lock()
        self._paid_up = 0.0
        """When those who have gone ahead will have used up their time."""

    async def wait(self) -> None:
        """Return in turn. No turn is booked ahead, or a stalled loop would free many at once."""
        async with self._queue:
            if (owed := self._paid_up - monotonic()) > _BURST_SECONDS:
                await asyncio.sleep(owed)
            self._paid_up = max(self._paid_up, monotonic()) + self.interval
