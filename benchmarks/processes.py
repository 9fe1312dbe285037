"""Gyoji and an empty bot as processes, each on a stand-in, and what they use. Linux only."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from bot.local.standin import StandIn
from tests.support.process import gyoji, until
from tests.support.refereeing import GUILD


class Bots(NamedTuple):
    """The two stand-ins, and the ids of the processes on them."""

    ours: StandIn
    theirs: StandIn
    pid: int
    empty_pid: int


@asynccontextmanager
async def beside_an_empty_bot(folder: Path, module: str = "bot.cli") -> AsyncIterator[Bots]:
    """Both start as an operator starts them. Gyoji's database is `gyoji.db` in the folder."""
    script = Path(__file__).with_name("empty_bot.py")
    async with StandIn(GUILD) as ours, StandIn() as theirs:
        settings = ours.environment | {"GYOJI_RATE_LIMIT": "0"}
        with (folder / "log").open("wb") as log:
            real = await gyoji(
                "run", folder=folder, environment=settings, output=log, module=module
            )
        own = theirs.environment | {"FLOOR_DATABASE": str(folder / "floor.db")}
        empty = await asyncio.create_subprocess_exec(sys.executable, script, env=own)
        try:
            await until(ours.gateway.connected.is_set, 60)
            await until(theirs.gateway.connected.is_set)
            theirs.api.commands = ours.api.commands
            yield Bots(ours, theirs, real.pid, empty.pid)
        finally:
            for process in (real, empty):
                process.kill()
                await process.wait()
        assert ours.api.breaches == []
        assert "Traceback" not in (text := (folder / "log").read_text()), text[-3000:]


def cpu_seconds(pid: int) -> float:
    """Of all its threads, to the nanosecond."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def megabytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmRSS:")[2].split()[0]) // 1024


async def until_idle(pid: int) -> None:
    """Trackers lag under load, and catching up belongs to what was done and not to what follows."""
    while True:
        before = cpu_seconds(pid)
        await asyncio.sleep(1)
        if cpu_seconds(pid) - before < 0.005:
            return
