"""A real bot process that is killed at an exact point of a deadline, and started again."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from signal import SIGKILL, SIGTERM

import pytest

from bot.local.records import User
from bot.local.standin import StandIn
from tests.support.process import Service, SharedTime, Trap, until

HOUR, A_RESTART = 3600, 30
GM, ANN, BEN = map(User, ("GM", "Ann", "Ben"))
# The process is killed as each of these returns.
BEFORE_THE_COMMIT = "bot.storage.writer:_execute"  # Its rows are written, in an open transaction.
BEFORE_THE_MESSAGE = "bot.referee:Referee.time_up"
AS_THE_MESSAGE_ARRIVES = "bot.messaging.redraw:Keeper.post"
AS_THE_PROMPT_ARRIVES = "bot.messaging.placing:Placer.post_prompt"
AFTER_THE_MESSAGE = "bot.flows.clock:Clock._keep_deadline"


class Wait:
    """A GURPS table that gives Ann an hour to act for Kai. Ben's Noa is next."""

    def __init__(self, service, channel, time):
        self.service, self.channel, self.time = service, channel, time
        service.changes = [time]

    async def begin(self):
        async with self.service:
            for user, command, options in (
                (GM, "encounter start", {"system": "gurps"}),
                (ANN, "encounter join", {"character": "Kai"}),
                (BEN, "encounter join", {"character": "Noa"}),
                (GM, "gm set", {"fighter": "Kai", "name": "dx", "value": "18"}),
                (GM, "gm set", {"fighter": "Noa", "name": "dx", "value": "16"}),
                (GM, "gm add", {"template": "orc", "stats": "max-hp 90"}),
                (GM, "gm settings", {"name": "npcs", "value": "auto"}),
                (GM, "gm settings", {"name": "deadline", "value": "1h"}),
                (GM, "initiative", {}),
            ):
                await self.service.stand_in.slash(user, self.channel, command, **options)
            await until(lambda: self.pings(ANN))
            await self.service.stop(SIGTERM)

    def copy_to(self, folder):
        """The same wait, with a database, a channel and a time of its own."""
        stand_in, channel = self.service.stand_in, replace(self.channel, messages={})
        channel.messages |= {one.id: replace(one, channel=channel) for one in self.channel.public}
        stand_in.api.channels[channel.id] = channel
        shutil.copytree(self.service.folder, folder, dirs_exist_ok=True)
        return Wait(Service(stand_in, folder), channel, SharedTime(self.time.now()))

    async def kill_at(self, point):
        self.service.changes = [self.time, Trap(point)]
        await self.service.start()
        self.time.advance(HOUR)
        assert (await self.service.gone())[0] == -SIGKILL
        self.service.changes = [self.time]

    async def restart(self, downtime):
        """Run the bot until the clock has nothing to do but to wait for the next deadline."""
        self.time.advance(downtime)
        await self.service.start()
        await until(lambda: self.stored("due") > self.time.now())
        if self.stored("due") < self.time.now() + A_RESTART:  # It means to look again.
            await until(lambda: self.pings(BEN))
            self.time.advance(A_RESTART)
            await until(lambda: self.stored("due") > self.time.now())
        assert "Traceback" not in (await self.service.stop(SIGTERM))[1]

    def stored(self, expression):
        with closing(sqlite3.connect(self.service.folder / "gyoji.db")) as database:
            return database.execute(f"SELECT {expression} FROM encounters").fetchone()[0]

    @property
    def defaults_taken(self):
        return self.stored("(SELECT count(*) FROM journal WHERE command LIKE '%time-up%')")

    @property
    def seconds_left(self):
        return json.loads(self.stored("timer"))["deadline"] - self.time.now()

    @property
    def times_told(self):
        return sum("the default was taken for Kai" in each.text for each in self.channel.public)

    def pings(self, user):
        return sum(user.id in each.pings for each in self.channel.public)


@pytest.fixture(scope="module")
async def first_wait(tmp_path_factory):
    async with StandIn() as stand_in:
        service = Service(stand_in, tmp_path_factory.mktemp("deadlines"))
        wait = Wait(service, stand_in.channel(), SharedTime())
        await wait.begin()
        yield wait
    assert stand_in.api.breaches == []


@pytest.fixture
async def wait(first_wait, tmp_path):
    wait = first_wait.copy_to(tmp_path)
    yield wait
    await wait.service.close()


async def test_killed_before_the_commit_the_default_is_taken_after_the_restart(wait):
    await wait.kill_at(BEFORE_THE_COMMIT)
    assert (wait.defaults_taken, wait.times_told) == (0, 0)
    await wait.restart(downtime=0)
    assert (wait.defaults_taken, wait.times_told, wait.pings(BEN)) == (1, 1, 1)


async def test_killed_before_the_commit_and_down_for_long_there_is_only_a_fresh_reminder(wait):
    await wait.kill_at(BEFORE_THE_COMMIT)
    await wait.restart(downtime=30 * HOUR)
    assert (wait.defaults_taken, wait.times_told, wait.seconds_left) == (0, 0, HOUR)
    assert (wait.pings(ANN), wait.pings(BEN)) == (2, 0)


async def test_killed_before_the_message_it_is_told_unasked_and_the_next_wait_is_whole(wait):
    await wait.kill_at(BEFORE_THE_MESSAGE)
    assert (wait.defaults_taken, wait.times_told) == (1, 0)
    await wait.restart(downtime=30 * HOUR)
    assert (wait.defaults_taken, wait.times_told, wait.pings(BEN)) == (1, 1, 1)
    assert wait.seconds_left == HOUR - A_RESTART


@pytest.mark.parametrize(
    "point", [AS_THE_MESSAGE_ARRIVES, AS_THE_PROMPT_ARRIVES, AFTER_THE_MESSAGE]
)
async def test_killed_after_the_message_it_is_not_told_again(wait, point):
    await wait.kill_at(point)
    assert (wait.defaults_taken, wait.times_told) == (1, 1)
    await wait.restart(A_RESTART)
    assert (wait.defaults_taken, wait.times_told, wait.pings(BEN)) == (1, 1, 1)
    assert not json.loads(wait.stored("board")).get("unshown")
