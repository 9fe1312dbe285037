"""Work that can wait is slowed only while the event loop is nearly full."""

import math
from types import SimpleNamespace

import pytest

from bot.util import headroom

PAUSE = 0.025


class Loop:
    """An event loop whose time and work are scripted, with a `Headroom` on it."""

    def __init__(self, monkeypatch):
        self.time = self.worked = self.rush_ends = 0.0
        monkeypatch.setattr(headroom, "monotonic", lambda: self.time)
        monkeypatch.setattr(headroom, "thread_time", lambda: self.worked)
        self.headroom = headroom.Headroom(PAUSE)
        monkeypatch.setattr(headroom, "asyncio", SimpleNamespace(sleep=self._sleep))

    async def _sleep(self, seconds):
        self.worked += seconds if self.time < self.rush_ends else 0
        self.time += seconds

    async def wait_after(self, seconds, busy):
        """Work for this share of some seconds, and say how long a waiter is then held."""
        self.time += seconds
        self.worked += seconds * busy
        start = self.time
        await self.headroom.wait()
        return round(self.time - start, 6)


@pytest.fixture
def loop(monkeypatch):
    return Loop(monkeypatch)


async def test_nobody_waits_while_there_is_time_to_spare(loop):
    assert {await loop.wait_after(0.1, busy=0.6) for _ in range(50)} == {0}


async def test_one_slow_action_is_no_rush(loop):
    assert await loop.wait_after(0.04, busy=1) == 0


async def test_a_rush_that_never_ends_still_lets_five_a_second_through(loop):
    loop.rush_ends = math.inf
    assert {await loop.wait_after(1, busy=0.9) for _ in range(50)} == {0.2}


async def test_a_waiter_goes_soon_after_the_rush_has_ended(loop):
    loop.rush_ends = 3600.06
    assert 0.06 < await loop.wait_after(3600, busy=1) <= 0.06 + 3 * PAUSE


async def test_a_long_rush_is_forgotten_after_a_short_rest(loop):
    assert await loop.wait_after(3600, busy=1) == 2 * PAUSE
    assert await loop.wait_after(0.05, busy=0) == 0
