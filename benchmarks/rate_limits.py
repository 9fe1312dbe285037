"""Counting the requests that Discord would answer with 429."""

import time
from collections import deque

REQUESTS_A_SECOND = 50


class RateLimits:
    """Discord's global limit, over any one second. What is done by token is exempt."""

    def __init__(self) -> None:
        self.refused = self.busiest = 0
        self._times: deque[float] = deque()

    def count(self, by_token: bool) -> None:
        if by_token:
            return
        now = time.monotonic()
        self._times.append(now)
        while self._times[0] <= now - 1:
            self._times.popleft()
        self.busiest = max(self.busiest, len(self._times))
        self.refused += len(self._times) > REQUESTS_A_SECOND
