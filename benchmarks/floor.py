"""What a fight action costs before any rules or words: one commit and four requests. Linux only.

    .venv/bin/python -m benchmarks.floor

One empty bot commits a word to SQLite, answers, posts a prompt, deletes the old one and edits a
tracker, all with fixed text. Another answers `/roll` at the same moment, as in `benchmarks.load`.
"""

import asyncio
import gc
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import RATE, steadily
from benchmarks.processes import Bots, beside_an_empty_bot, cpu_seconds
from bot.local.records import User

FIGHTS, SECONDS = 1000, 30


async def measure(acting: Bots, rolling: Bots) -> None:
    gm, lobby = User("GM"), rolling.theirs.channel()
    channels = [acting.theirs.channel() for _ in range(FIGHTS)]

    async def act(index: int) -> None:
        await acting.theirs.slash(gm, channels[index % FIGHTS], "gm next")

    async def roll(_: int) -> None:
        await rolling.theirs.slash(gm, lobby, "roll", expression="2d6+3")

    gc.disable()  # The driver's pauses are not the bots'.
    await asyncio.gather(steadily(act, FIGHTS), steadily(roll, FIGHTS))  # To post the trackers.
    count, pids = SECONDS * RATE, (acting.empty_pid, rolling.empty_pid)
    requests: list[bool] = []
    acting.theirs.api.on_request = requests.append
    before = [cpu_seconds(pid) for pid in pids]
    await asyncio.gather(steadily(act, count), steadily(roll, count))
    cost, least = (
        (cpu_seconds(pid) - start) / count * 1000 for pid, start in zip(pids, before, strict=True)
    )
    assert acting.theirs.api.breaches == []
    print(f"CPU {cost:.2f} ms, {cost / least:.2f}× the empty bot's {least:.2f} ms;", end=" ")
    print(f"{len(requests) / count:.1f} requests an action")


async def main() -> None:
    with TemporaryDirectory() as first, TemporaryDirectory() as second:
        async with (
            beside_an_empty_bot(Path(first)) as acting,
            beside_an_empty_bot(Path(second)) as rolling,
        ):
            await measure(acting, rolling)


if __name__ == "__main__":
    asyncio.run(main())
