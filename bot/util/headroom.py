"""Slowing the work that can wait while the event loop is nearly full. asyncio has no priorities."""

import asyncio
from time import monotonic, thread_time

_BUSY_SHARE = 0.7
_MOST_PAUSES = 8  # With only one, an action's p50 on a full core reached 136 ms.


class Headroom:
    """A queue that is open while the event loop has time to spare, and slow while it has none."""

    def __init__(self, pause: float) -> None:
        """While the loop is busy, the first waiter looks again every `pause` seconds."""
        self.pause = pause
        self._queue = asyncio.Lock()
        self._overspent = 0.0
        """The seconds that the loop has lately worked beyond its busy share of the time."""
        self._time, self._worked = monotonic(), thread_time()

    async def wait(self) -> None:
        """Return in turn once the loop has time to spare, or after a few pauses without any."""
        async with self._queue:
            for _ in range(_MOST_PAUSES):
                self._take_stock()
                if self._overspent <= self.pause:
                    return
                await asyncio.sleep(self.pause)

    def _take_stock(self) -> None:
        time, worked = monotonic(), thread_time()
        beyond = (worked - self._worked) - _BUSY_SHARE * (time - self._time)
        # The cap lets a long rush be forgotten as soon as it is over.
        self._overspent = min(max(self._overspent + beyond, 0), 2 * self.pause)
        self._time, self._worked = time, worked
