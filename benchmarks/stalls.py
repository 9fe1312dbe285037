"""How long a quiet table waits beside the heaviest things that one user can do. Linux only.

    .venv/bin/python -m benchmarks.stalls [WORD ...]

Words pick cases by name. The quiet table rolls and acts 25 times a second, and so does an empty bot.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.heavy_cases import CASES, Heavy, prepare
from benchmarks.processes import beside_an_empty_bot, until_idle
from bot.local.records import User
from bot.local.standin import StandIn

PAUSE_SECONDS = 0.04


async def slowest(act: Callable[[], Awaitable[object]], done: asyncio.Event) -> float:
    """The longest that an act took, of those made one after another until it is done."""
    longest = 0.0
    while not done.is_set():
        start = time.monotonic()
        await act()
        longest = max(longest, time.monotonic() - start)
        await asyncio.sleep(PAUSE_SECONDS)
    return longest


async def measure(ours: StandIn, theirs: StandIn, pid: int, folder: Path, names: list[str]) -> None:
    user, quiet, lobby = User("Quiet"), ours.channel(), theirs.channel()
    await ours.slash(user, quiet, "encounter start", system="runequest", sample=True)

    async def roll() -> None:
        await ours.slash(user, quiet, "roll", expression="2d6+3")

    async def roll_and_act() -> None:
        acts.append(acts.pop(0))
        await acts[0]()

    acts = [
        roll,
        lambda: ours.slash(user, quiet, "gm damage", fighter="Ari", amount=1),
        lambda: ours.slash(user, quiet, "gm undo"),
    ]
    acts.append(roll)
    for _ in acts:
        await roll_and_act()
    print(f"{'':58} quiet   empty   it took")
    for name in names:
        heavy = Heavy(ours, folder)
        steps = CASES[name](heavy)
        await anext(steps)
        await until_idle(pid)
        gc.collect()
        done, start = asyncio.Event(), time.monotonic()
        watching = asyncio.gather(
            slowest(roll if heavy.locks_writes else roll_and_act, done),
            slowest(lambda: theirs.slash(user, lobby, "roll", expression="2d6+3"), done),
        )
        await anext(steps, None)
        took = time.monotonic() - start
        await asyncio.sleep(1)  # The tracker and the follow-ups belong to the case.
        done.set()
        waited, floor = await watching
        print(f"{name:55} {waited * 1000:5.0f} ms {floor * 1000:4.0f} ms {took:7.1f} s", flush=True)


async def main() -> None:
    words = sys.argv[1:]
    names = [name for name in CASES if not words or any(word in name for word in words)]
    with TemporaryDirectory() as folder:
        await prepare(Path(folder), names)
        async with beside_an_empty_bot(Path(folder)) as bots:
            gc.disable()  # The driver's pauses are not the bot's.
            await measure(bots.ours, bots.theirs, bots.pid, Path(folder), names)


if __name__ == "__main__":
    asyncio.run(main())
