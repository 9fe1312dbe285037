"""Heavy work, in other processes and at low priority, so that it delays no reply."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from typing import TypeVar, TypeVarTuple

from bot.util.locks import ChannelLocks
from rules.engine import Refusal, require

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PROCESSES = max(2, os.cpu_count() or 1)
"""As many as one simulation uses."""
MOST_PROCESSES = PROCESSES + 4
"""More than there are cores, so that a short job shares a core with long ones and waits for none."""
MOST_JOBS = 12
MOST_IN_LINE = 3
CUT_OFF_SECONDS = 25
"""For a job that cannot watch its own time."""
KILL_AFTER_SECONDS = 30
"""For one that is stuck where Python cannot interrupt it. This costs every job under way."""


class _Overrun(BaseException):
    """Interrupts a job, which cannot catch it by accident."""


class Workers:
    """The pool of processes for heavy work.

    One job at a time for each user. The processes start when they are first needed.
    """

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: Connection | None = None
        """The workers leave when this closes, as it does even if the bot is killed."""
        self._users: set[int] = set()
        self._turns = ChannelLocks()
        self._in_line: Counter[int] = Counter()
        self._is_closed = False

    async def run(self, user_id: int, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run a job in a worker. It is refused if the user has one, or the pool is busy."""
        with self.reserved_for(user_id):
            return await self.execute(job, *arguments)

    async def run_in_turn(
        self, user_id: int, job: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """Run a part of ordinary play, after the same user's earlier ones. A busy pool takes it."""
        require(self._in_line[user_id] < MOST_IN_LINE, "one-job-each")
        self._in_line[user_id] += 1
        try:
            async with self._turns[user_id]:
                return await self.execute(job, *arguments)
        finally:
            self._in_line -= Counter([user_id])

    @contextmanager
    def reserved_for(self, user_id: int) -> Iterator[None]:
        """Count all that is executed inside as this user's one job."""
        require(user_id not in self._users, "one-job-each")
        require(len(self._users) < MOST_JOBS, "workers-busy")
        self._users.add(user_id)
        try:
            yield
        finally:
            self._users.discard(user_id)

    async def execute(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run one piece of a reserved job."""
        require(not self._is_closed, "stopping")
        self._pool = self._pool or self._start()
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._pool, _guarded, CUT_OFF_SECONDS, KILL_AFTER_SECONDS, job, arguments
            )
        except BrokenExecutor:
            self._stop()
            raise Refusal("stopping" if self._is_closed else "too-heavy") from None

    def close(self) -> None:
        """Stop at once. Each job that is under way is refused, so that its user gets an answer."""
        self._is_closed = True
        self._stop()

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        far_end, self._lifeline = context.Pipe(duplex=False)
        return ProcessPoolExecutor(MOST_PROCESSES, context, _settle_in, (far_end,))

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


def _interrupt(*_: object) -> None:
    raise _Overrun


def _guarded(
    cut_off: float, kill_after: float, job: Callable[..., T], arguments: tuple[object, ...]
) -> T:
    """Run a job, and refuse it if it overruns. Leaving breaks the pool, which the bot hears of."""
    # Neither of these needs the interpreter's lock, which a regular expression never lets go of.
    faulthandler.dump_traceback_later(kill_after, exit=True)
    try:
        _set_alarm(cut_off)
        return job(*arguments)
    except _Overrun:
        raise Refusal("too-heavy") from None
    finally:
        _set_alarm(0)
        faulthandler.cancel_dump_traceback_later()


def _set_alarm(seconds: float) -> None:
    if hasattr(signal, "setitimer"):  # Windows has only the kill.
        signal.signal(signal.SIGALRM, _interrupt)
        signal.setitimer(signal.ITIMER_REAL, seconds)
