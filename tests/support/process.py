"""The bot as a process of its own, on a stand-in of its own.

`gyoji` starts a new interpreter, as an operator does. `Forked` and `Service` run the same command in
a child of a fork server that has imported the bot once, which takes a tenth of the time.
"""

import asyncio
import multiprocessing
import os
import pkgutil
import sys
import time
from inspect import iscoroutinefunction
from pathlib import Path
from signal import SIGKILL
from tempfile import NamedTemporaryFile
from typing import NamedTuple

import bot.referee
from bot.cli import app
from bot.flows.clock import Clock
from rules import SecureDice, SeededDice

ROOT = Path(__file__).parents[2]
TICK_SECONDS = 0.02

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.support.preload"])


def _only(settings):
    """Our environment, with these settings of the bot's and no others."""
    clean = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("DISCORD_", "DATABASE_", "GYOJI_"))
    }
    return clean | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"} | dict(settings)


async def gyoji(
    *arguments, folder, environment=(), output=asyncio.subprocess.PIPE, module="bot.cli"
):
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", f"from {module} import app; app()", *arguments),
        cwd=folder,
        env=_only(environment),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=output,
        stderr=asyncio.subprocess.STDOUT,
    )


async def ended(process):
    """Its exit status and all that it wrote."""
    try:
        async with asyncio.timeout(120):
            output, _ = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, output.decode()


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not (found := condition()):
            await asyncio.sleep(0.01)
    return found


class SharedTime:
    """A time that stands still until the test moves it, in every process that is given it."""

    def __init__(self, now=None):
        self._seconds = _forks.RawValue("q", now or int(time.time()))

    def now(self):
        return self._seconds.value

    def advance(self, seconds):
        self._seconds.value += seconds

    def install(self):
        """Have this process's bot live on this time, and notice quickly that it has moved."""
        bot.referee.wall_clock = self.now
        Clock.loop.change_interval(seconds=TICK_SECONDS)


class Seed(NamedTuple):
    """Has a process roll the same dice on every run, though it still takes them for secure ones."""

    number: int = 1

    def install(self):
        SecureDice.roll = SeededDice(self.number).roll


class Trap(NamedTuple):
    """Kills the process as a function, such as `bot.referee:Referee.time_up`, returns."""

    function: str

    def install(self):
        module, _, path = self.function.partition(":")
        holder, _, name = path.rpartition(".")
        owner = pkgutil.resolve_name(f"{module}:{holder}")
        original = getattr(owner, name)

        def deadly(*arguments, **named):
            original(*arguments, **named)
            os.kill(os.getpid(), SIGKILL)

        async def deadly_coroutine(*arguments, **named):
            await original(*arguments, **named)
            os.kill(os.getpid(), SIGKILL)

        setattr(owner, name, deadly_coroutine if iscoroutinefunction(original) else deadly)


class Forked:
    """A `gyoji` command in a child of the fork server, with what we use of asyncio's `Process`.

    The child first calls `install` on each of `changes`. Its dice have a `Seed`.
    """

    def __init__(self, *arguments, folder, environment=(), changes=()):
        self._output = NamedTemporaryFile()  # noqa: SIM115 - A pipe would fill, and stall the bot.
        self._child = _forks.Process(
            target=_run, args=(arguments, folder, _only(environment), self._output.name, changes)
        )
        self._child.start()
        self.pid = self._child.pid

    @property
    def returncode(self):
        return self._child.exitcode

    def send_signal(self, signal):
        if self.returncode is None:
            os.kill(self.pid, signal)

    def kill(self):
        self.send_signal(SIGKILL)

    async def communicate(self):
        await until(lambda: self.returncode is not None, None)
        with self._output as output:
            return output.read(), None


def _run(arguments, folder, environment, output, changes):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with Path(output).open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    for change in (Seed(), *changes):
        change.install()
    app(arguments)


class Service:
    """`gyoji run`, started and stopped at will on one database."""

    def __init__(self, stand_in, folder, **environment):
        self.stand_in, self.folder, self.process = stand_in, folder, None
        self.environment = stand_in.environment | {"GYOJI_RATE_LIMIT": "0"} | environment
        self.changes = []
        """What to install in each process that is started from now on, such as a `SharedTime`."""

    async def start(self):
        self.process = Forked(
            "run", folder=self.folder, environment=self.environment, changes=self.changes
        )
        await until(
            lambda: self.stand_in.gateway.connected.is_set() or self.process.returncode is not None,
            60,
        )
        assert self.process.returncode is None, await self.gone()

    async def stop(self, signal):
        self.process.send_signal(signal)
        return await self.gone()

    async def gone(self):
        """Wait for the process to end, and return its exit status and its log."""
        process, self.process = self.process, None
        result = await ended(process)
        await until(lambda: not self.stand_in.gateway.connected.is_set())
        return result

    async def close(self):
        if self.process:
            await self.stop(SIGKILL)

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.close()
