"""The bot as a process of its own, on a stand-in of its own."""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryFile

ROOT = Path(__file__).parents[2]


async def gyoji(*arguments, folder, environment=(), output=asyncio.subprocess.PIPE):
    clean = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("DISCORD_", "DATABASE_", "GYOJI_"))
    }
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "from bot.cli import app; app()", *arguments),
        cwd=folder,
        env=clean | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"} | dict(environment),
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


class Service:
    """`gyoji run`, started and stopped at will on one database."""

    def __init__(self, stand_in, folder, **environment):
        self.stand_in, self.folder, self.process = stand_in, folder, None
        self.environment = stand_in.environment | {"GYOJI_RATE_LIMIT": "0"} | environment

    async def start(self):
        self._log = TemporaryFile()  # noqa: SIM115 - A pipe would fill, and stall the bot.
        self.process = await gyoji(
            "run", folder=self.folder, environment=self.environment, output=self._log
        )
        await until(
            lambda: self.stand_in.gateway.connected.is_set() or self.process.returncode is not None,
            60,
        )
        assert self.process.returncode is None, self._logged()

    async def stop(self, signal):
        self.process.send_signal(signal)
        result = await asyncio.wait_for(self.process.wait(), 30), self._logged()
        await until(lambda: not self.stand_in.gateway.connected.is_set())
        return result

    def _logged(self):
        with self._log as log:
            log.seek(0)
            return log.read().decode()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        if self.process.returncode is None:
            self.process.kill()
            await self.process.wait()
        self._log.close()
