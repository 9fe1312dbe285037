"""Requests keep within their rate, even when the event loop stalls."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.util import pacer

RATE, DISCORDS_LIMIT = 40, 50


async def times_of_passing(monkeypatch, count, stall=0.0):
    """When each of this many waiters gets through. Every third sleep overruns by `stall`."""
    clock = SimpleNamespace(time=0.0, sleeps=0)
    monkeypatch.setattr(pacer, "monotonic", lambda: clock.time)
    queue = pacer.Pacer(1 / RATE)

    async def sleep(seconds):
        await asyncio.sleep(0)
        clock.sleeps += 1
        clock.time += seconds + (0 if clock.sleeps % 3 else stall)

    async def request():
        await queue.wait()
        return clock.time

    monkeypatch.setattr(pacer, "asyncio", SimpleNamespace(sleep=sleep))
    return await asyncio.gather(*(request() for _ in range(count)))


async def test_a_few_requests_do_not_wait(monkeypatch):
    assert await times_of_passing(monkeypatch, 8) == [0] * 8


async def test_many_go_in_order_and_at_the_rate(monkeypatch):
    times = await times_of_passing(monkeypatch, 10 * RATE)
    assert times == sorted(times)
    assert times[-1] == pytest.approx(10, abs=0.25)


@pytest.mark.parametrize("stall", [0, 0.1, 0.3, 2])
async def test_no_second_has_more_than_discord_allows(monkeypatch, stall):
    times = await times_of_passing(monkeypatch, 10 * RATE, stall)
    busiest = max(sum(start <= time < start + 1 for time in times) for start in times)
    assert busiest <= DISCORDS_LIMIT
