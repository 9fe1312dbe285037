"""The real bot under load, beside an empty one at the same moment. Linux only, as it reads /proc.

    .venv/bin/python -m benchmarks.load [--seconds N] [--rate N] [--fights N] [--stored N]
                                        [--journal N] [--book N] [--library N] [--fresh] [--wordless]

Fights are the five games' samples, casters included. An action is `/gm next`, which answers everyone
who is awaited. With `--fresh` the fights are opened by commands, so their trackers have live tokens.
With `--wordless` every result, prompt and tracker has fixed words.
"""

import argparse
import asyncio
import gc
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.processes import Bots, beside_an_empty_bot, cpu_seconds, megabytes, until_idle
from benchmarks.rate_limits import RateLimits
from benchmarks.stored_fights import Sizes, store_fights
from bot.local.records import Channel, User
from tests.support.bench import GAMES
from tests.support.refereeing import GM, GUILD

RATE = 100


async def steadily(
    act: Callable[[int], Awaitable[object]], count: int, rate: int = RATE
) -> list[float]:
    """Send at a fixed rate whatever the answers do, and time each from when it was due."""
    start = time.monotonic()

    async def timed(index: int) -> float:
        await act(index)
        return time.monotonic() - start - index / rate

    tasks = []
    for index in range(count):
        await asyncio.sleep(start + index / rate - time.monotonic())
        tasks.append(asyncio.create_task(timed(index)))
    return sorted(await asyncio.gather(*tasks))


def percentile(times: list[float], share: int) -> str:
    return f"p{share} {times[len(times) * share // 100] * 1000:.0f} ms"


async def measure(bots: Bots, fights: int, seconds: int, rate: int, *, fresh: bool) -> None:
    ours, theirs = bots.ours, bots.theirs
    gm, lobby, systems = User("GM", id=GM), theirs.channel(), list(GAMES)
    channels = [Channel(GUILD, id=number) for number in range(1, fights + 1)]
    ours.api.channels |= {channel.id: channel for channel in channels}
    limits = RateLimits()
    ours.api.on_request = limits.count

    async def open_fight(index: int) -> None:
        system = systems[index % len(systems)]
        await ours.slash(gm, channels[index], "encounter start", system=system, sample=True)

    async def roll(index: int) -> None:
        await ours.slash(gm, channels[index % fights], "roll", expression="2d6+3")

    async def act(index: int) -> None:
        await ours.slash(gm, channels[index % fights], "gm next")

    async def floor(_: int) -> None:
        await theirs.slash(gm, lobby, "roll", expression="2d6+3")

    gc.disable()  # The driver's pauses are not the bot's.
    if fresh:
        await steadily(open_fight, fights, RATE // 4)
    await asyncio.gather(steadily(act, fights, RATE // 2), steadily(floor, 200))  # To warm up.
    await until_idle(bots.pid)
    count = seconds * rate
    for name, work in (("fight action", act), ("/roll", roll)):
        pids = bots.pid, bots.empty_pid
        before = [cpu_seconds(pid) for pid in pids]
        times, floor_times = await asyncio.gather(
            steadily(work, count, rate), steadily(floor, count, rate)
        )
        cost, least = (
            (cpu_seconds(pid) - start) / count * 1000
            for pid, start in zip(pids, before, strict=True)
        )
        ended = time.monotonic()
        await until_idle(bots.pid)
        print(
            f"{name:13} CPU {cost:.2f} ms, {cost / least:.2f}× the empty bot's {least:.2f} ms;",
            f"{percentile(times, 50)}, {percentile(times, 99)}; {megabytes(bots.pid)} MB;",
            f"the empty bot's {percentile(floor_times, 99)};",
            f"at rest within {time.monotonic() - ended:.0f} s",
            flush=True,
        )
    print(f"429s: {limits.refused}; the most counted requests in one second: {limits.busiest}")


async def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--rate", type=int, default=RATE)
    parser.add_argument("--fresh", action="store_true")
    parser.add_argument("--wordless", action="store_true")
    for name, default in Sizes._field_defaults.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    sizes = Sizes(*(getattr(options, name) for name in Sizes._fields))
    with TemporaryDirectory() as folder:
        if not options.fresh:
            await store_fights(Path(folder), sizes)
        module = "benchmarks.wordless_bot" if options.wordless else "bot.cli"
        async with beside_an_empty_bot(Path(folder), module) as bots:
            await measure(bots, sizes.fights, options.seconds, options.rate, fresh=options.fresh)


if __name__ == "__main__":
    asyncio.run(main())
