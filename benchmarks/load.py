"""The real bot under load, beside an empty one at the same moment. Linux only, as it reads /proc.

    .venv/bin/python -m benchmarks.load [--seconds N] [--fights N] [--stored N] [--journal N]

Fights are the five games' samples. An action is `/gm next`, which answers everyone who is awaited.
"""

import argparse
import asyncio
import gc
import sqlite3
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.local.records import Channel, User
from bot.local.standin import StandIn
from bot.storage.database import open_database
from rules.engine.table import Next
from tests.support.bench import GAMES
from tests.support.process import Service, until
from tests.support.refereeing import GM, GUILD, gm_in, referee_on, start_sample

RATE = 100


def cpu_seconds(pid: int) -> float:
    """Of all its threads, to the nanosecond."""
    return (
        sum(
            int(each.read_text().split()[0])
            for each in Path(f"/proc/{pid}/task").glob("*/schedstat")
        )
        / 1e9
    )


def megabytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmRSS:")[2].split()[0]) // 1024


async def prepare(folder: Path, fights: int, stored: int, journal: int) -> None:
    """Channels 1 to `fights` are live. The other stored fights, and the older journal rows, are copies."""
    engine = await open_database(f"sqlite:///{folder}/gyoji.db")
    referee, systems = referee_on(engine), list(GAMES)
    for channel in range(1, fights + 1):
        await start_sample(referee, channel, systems[channel % len(systems)])
        for _ in range(3):
            table = (await referee.submit(gm_in(channel), Next())).table
        table.board.unshown = []
        await referee.store.writer.save_board(table)
    await engine.dispose()
    with closing(sqlite3.connect(folder / "gyoji.db")) as database, database:
        for copy in range(1, stored // fights):
            database.execute(
                f"INSERT INTO encounters SELECT id - {copy * 2**50}, channel_id + {copy * fights}, home_id + {copy * fights}, guild_id, system, version, format, document, seating, history, board FROM encounters WHERE channel_id <= {fights}"
            )
        for copy in range(1, journal // 4):
            database.execute(
                f"INSERT INTO journal SELECT encounter_id, number - {4 * copy}, interaction_id - {copy * 2**50}, user_id, format, command, events, replaces, roster, NULL FROM journal WHERE number > 0"
            )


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


async def measure(folder: Path, fights: int, seconds: int) -> None:
    async with StandIn(GUILD) as ours, StandIn() as theirs, Service(ours, folder) as service:
        script = Path(__file__).with_name("empty_bot.py")
        empty = await asyncio.create_subprocess_exec(sys.executable, script, env=theirs.environment)
        try:
            await until(theirs.gateway.connected.is_set)
            await phases(ours, theirs, service.process.pid, empty.pid, fights, seconds * RATE)
        finally:
            empty.kill()
            await empty.wait()
        assert ours.api.breaches == []


async def phases(
    ours: StandIn, theirs: StandIn, pid: int, empty_pid: int, fights: int, count: int
) -> None:
    theirs.api.commands, gm, lobby = ours.api.commands, User("GM", id=GM), theirs.channel()
    channels = [Channel(GUILD, id=each) for each in range(1, fights + 1)]
    ours.api.channels |= {each.id: each for each in channels}

    async def roll(index: int) -> None:
        await ours.slash(gm, channels[index % fights], "roll", expression="2d6+3")

    async def act(index: int) -> None:
        await ours.slash(gm, channels[index % fights], "gm next")

    async def floor(_: int) -> None:
        await theirs.slash(gm, lobby, "roll", expression="2d6+3")

    gc.disable()  # The driver's pauses are not the bot's.
    await asyncio.gather(steadily(act, fights, RATE // 2), steadily(floor, 200))  # To warm up.
    for name, work in (("fight action", act), ("/roll", roll)):
        if work is roll:
            await until_idle(pid)
        before = cpu_seconds(pid), cpu_seconds(empty_pid)
        times, floor_times = await asyncio.gather(steadily(work, count), steadily(floor, count))
        cost, least = (
            (cpu_seconds(each) - start) / count * 1000
            for each, start in zip((pid, empty_pid), before, strict=True)
        )
        print(
            f"{name:13} CPU {cost:.2f} ms, {cost / least:.2f}× the empty bot's {least:.2f} ms; p50 {times[count // 2] * 1000:.0f} ms, p99 {times[count * 99 // 100] * 1000:.0f} ms; {megabytes(pid)} MB; the empty bot's p99 {floor_times[count * 99 // 100] * 1000:.0f} ms"
        )
    simulation = await ours.slash(gm, channels[4], "gm simulate", runs=10_000)
    times = await steadily(roll, 5 * RATE)
    print(
        f"/roll beside a simulation{' that had ended' * bool(simulation.text)}: p99 {times[len(times) * 99 // 100] * 1000:.0f} ms, slowest {times[-1] * 1000:.0f} ms"
    )


async def until_idle(pid: int) -> None:
    """Trackers lag under load, and catching up belongs to the actions and not to what follows."""
    while (
        (before := cpu_seconds(pid))
        and not await asyncio.sleep(1)
        and cpu_seconds(pid) - before > 0.005
    ):
        pass


async def main() -> None:
    parser = argparse.ArgumentParser()
    for name, default in (("seconds", 30), ("fights", 1000), ("stored", 1000), ("journal", 4)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        await prepare(Path(folder), options.fights, options.stored, options.journal)
        await measure(Path(folder), options.fights, options.seconds)


if __name__ == "__main__":
    asyncio.run(main())
