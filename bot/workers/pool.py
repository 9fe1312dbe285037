"""Heavy work, in other processes and at low priority, so that it delays no reply."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from typing import TypeVar, TypeVarTuple

from rules.engine import Refusal, require

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PROCESSES = 2
MOST_JOBS = 4
CUT_OFF_SECONDS = 25
"""For a job that is stuck in one step, and so cannot watch its own time."""


class Workers:
    """The pool of processes for heavy work.

    One job at a time for each user. The processes start when they are first needed.
    """

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: Connection | None = None
        """The workers leave when this closes, as it does even if the bot is killed."""
        self._users: set[int] = set()
        self._is_closed = False

    async def run(self, user_id: int, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run a job in a worker. It is refused if the user has one, or the pool is busy."""
        require(not self._is_closed, "stopping")
        require(user_id not in self._users, "one-job-each")
        require(len(self._users) < MOST_JOBS, "workers-busy")
        self._users.add(user_id)
        self._pool = self._pool or self._start()
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._pool, _guarded, CUT_OFF_SECONDS, job, arguments
            )
        except BrokenExecutor:
            self._stop()
            raise Refusal("stopping" if self._is_closed else "too-heavy") from None
        finally:
            self._users.discard(user_id)

    def close(self) -> None:
        """Stop at once. Each job that is under way is refused, so that its user gets an answer."""
        self._is_closed = True
        self._stop()

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        far_end, self._lifeline = context.Pipe(duplex=False)
        return ProcessPoolExecutor(PROCESSES, context, _settle_in, (far_end,))

    def _stop(self) -> None:
        if self._pool and self._lifeline:
            self._lifeline.close()
            self._pool.shutdown(wait=False)
            self._pool = self._lifeline = None


def _settle_in(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_the_bot, args=[lifeline], daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(19)


def _leave_with_the_bot(lifeline: Connection) -> None:
    wait([lifeline])
    os._exit(0)


def _guarded(seconds: float, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
    """Run a job, and exit if it overruns.

    Leaving breaks the pool, which is how the bot hears of it.
    """
    timer = threading.Timer(seconds, os._exit, [1])
    timer.start()
    try:
        return job(*arguments)
    finally:
        timer.cancel()
