"""Heavy work, in other processes and at low priority, so that it delays no reply."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from rules.engine import Refusal, require

T = TypeVar("T")

PROCESSES = 2
MOST_JOBS = 4
CUT_OFF_SECONDS = 25
"""For a job that is stuck in one step, and so cannot watch its own time."""


class Workers:
    """One job at a time for each user. The processes start when they are first needed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._users: set[int] = set()

    async def run(self, user_id: int, job: Callable[..., T], *arguments: Any) -> T:
        require(user_id not in self._users, "one-job-each")
        require(len(self._users) < MOST_JOBS, "workers-busy")
        self._users.add(user_id)
        self._pool = self._pool or ProcessPoolExecutor(
            PROCESSES, multiprocessing.get_context("spawn"), _settle_in
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._pool, _guarded, CUT_OFF_SECONDS, job, arguments
            )
        except BrokenExecutor:
            self.close()
            raise Refusal("too-heavy") from None
        finally:
            self._users.discard(user_id)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(19)
    threading.Thread(target=_leave_with_the_bot, daemon=True).start()


def _leave_with_the_bot() -> None:
    """A bot that is killed cannot tell its workers to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _guarded(seconds: float, job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    """Leaving breaks the pool, which is how the bot hears of it."""
    timer = threading.Timer(seconds, os._exit, [1])
    timer.start()
    try:
        return job(*arguments)
    finally:
        timer.cancel()
