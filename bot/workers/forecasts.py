"""A simulation in short pieces on every core, so that it answers early and holds nobody up."""

import asyncio
import time
from collections.abc import AsyncGenerator

from bot.workers import jobs
from bot.workers.pool import PROCESSES, Workers
from rules.dice.arithmetic import ceil_div
from rules.engine.encounter import AnyEncounter
from rules.odds.simulation import Forecast

_FIRST_SECONDS, _PIECE_SECONDS = 0.3, 1.0


async def sharpening(
    workers: Workers, encounter: AnyEncounter, runs: int
) -> AsyncGenerator[Forecast, None]:
    """The forecast so far, after each piece, until it has its runs or the time is up."""
    total, seconds = Forecast(), _FIRST_SECONDS
    deadline = time.monotonic() + jobs.SIMULATION_SECONDS
    # The pieces under way, with the most runs that each may make.
    promised: dict[asyncio.Future[Forecast], int] = {}
    try:
        while total.runs < runs:
            while len(promised) < PROCESSES and time.monotonic() < deadline:
                left = runs - total.runs - sum(promised.values())
                if not (share := ceil_div(left, PROCESSES - len(promised))):
                    break
                piece = workers.execute(jobs.forecast, encounter, share, seconds)
                promised[asyncio.ensure_future(piece)] = share
            if not promised:
                return
            done, _ = await asyncio.wait(promised, return_when=asyncio.FIRST_COMPLETED)
            for finished in done:
                del promised[finished]
                total.add(finished.result())
            seconds = _PIECE_SECONDS
            yield total
    finally:
        for unfinished in promised:
            unfinished.cancel()
