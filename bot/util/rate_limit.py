"""Telling one user to slow down, without affecting anyone else."""

import time
from collections import deque

from bot.util.cache import Recent

WINDOW_SECONDS = 10


class RateLimit:
    """A cap on each user's commands in a sliding window. A cap of 0 is no limit."""

    def __init__(self, commands: int) -> None:
        self._commands = commands
        self._recent: Recent[int, deque[float]] = Recent(10_000)

    def allows(self, user_id: int) -> bool:
        """Whether the user may give a command now. If so, it is counted."""
        if not self._commands:
            return True
        if user_id not in self._recent:
            self._recent[user_id] = deque(maxlen=self._commands)
        times = self._recent[user_id]
        now = time.monotonic()
        if len(times) == self._commands and now - times[0] < WINDOW_SECONDS:
            return False
        times.append(now)
        return True
