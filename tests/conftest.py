"""One real bot, on one stand-in and one SQLite file, serves every test in a channel of its own."""

import gc
import logging

import pytest
from hypothesis import HealthCheck, settings

from bot import private_api
from bot.local.standin import StandIn
from rules import SeededDice
from tests.support.rooms import Room, World

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_collection_finish():
    """As the bot does once it has started: the collector need not walk what was imported."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)


@pytest.fixture(scope="session")
async def running_world(tmp_path_factory):
    async with StandIn() as stand_in:
        world = World(stand_in, tmp_path_factory.mktemp("bot") / "gyoji.db")
        await world.start()
        yield world
        await world.stop()


@pytest.fixture
async def world(running_world, caplog):
    """Fails a test in which the bot broke one of Discord's limits or logged an error."""
    private_api.redirect(running_world.bot.config)  # Another test's bot may have moved it.
    running_world.dice.reset(SeededDice(1))
    yield running_world
    await running_world.settle()
    if running_world.settings:
        await running_world.restart()
    breaches, running_world.stand_in.api.breaches = running_world.stand_in.api.breaches, []
    assert breaches == []
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def room(world):
    return Room(world)
