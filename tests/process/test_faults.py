"""What goes wrong around a real bot process. One process serves most of these, and survives them all."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing
from signal import SIGKILL, SIGTERM

import pytest

from bot.local.api import Fault
from bot.local.records import User
from bot.local.standin import StandIn
from tests.support.busy_tables import is_answered
from tests.support.kills import kill_under_load
from tests.support.process import Forked, Service, ended, until

CALLBACK = "POST /interactions/"
# Fails after the encounter's row is written, as a disk that fills might.
FULL = "CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT zeroblob(2000000000); END"


@pytest.fixture(scope="module")
async def service(tmp_path_factory):
    async with (
        StandIn() as stand_in,
        Service(stand_in, tmp_path_factory.mktemp("faults"), GYOJI_RATE_LIMIT="20") as service,
    ):
        yield service
    assert stand_in.api.breaches == []


class Fight:
    def __init__(self, service):
        self.service, self.stand_in = service, service.stand_in
        self.gm, self.channel = User("GM"), service.stand_in.channel()

    def slash(self, command, **options):
        return self.stand_in.slash(self.gm, self.channel, command, **options)

    def hurt(self):
        return self.slash("gm damage", fighter="Ari", amount=1)

    async def hp(self):
        reply = await self.slash("gm export")
        await until(lambda: reply.messages)  # It is deferred if a worker is slow to start.
        return json.loads(reply.message.files[0].data)["summary"][0]["hp"]

    def shown(self, text):
        return [each for each in self.channel.public if text in each.text]

    def database(self):
        return closing(sqlite3.connect(self.service.folder / "gyoji.db", isolation_level=None))


@pytest.fixture
async def fight(service):
    fight = Fight(service)
    await fight.slash("encounter start", system="runequest", sample=True)
    await until(lambda: any(each.pinned for each in fight.channel.public))
    return fight


async def test_kills_at_random_moments_lose_no_answered_action(tmp_path):
    assert (await kill_under_load(tmp_path, kills=2)).total() > 0


async def test_the_check_after_a_kill_looks_for_actions_and_not_for_lone_rolls(room):
    await room.start("runequest")
    blow = await room.as_gm("gm damage", fighter="Ari", amount=1)
    await room.as_gm("gm next")
    await room.as_gm("gm damage", fighter="foes", amount=99)
    await room.finish()
    lone_roll = await room.slash(room.gm, "attack", fighter="Cy")

    assert is_answered(blow)
    assert "1D100" in lone_roll.text
    assert not is_answered(lone_roll)


async def test_a_redelivery_acts_once(fight):
    await fight.stand_in.redeliver(await fight.hurt())
    assert await fight.hp() == 11


@pytest.mark.parametrize("status", [429, 502])
async def test_a_passing_error_from_discord_is_ridden_out(fight, status):
    fight.stand_in.api.faults.append(Fault(CALLBACK, status))
    assert "Ari takes 1" in (await fight.hurt()).text
    assert await fight.hp() == 11


@pytest.mark.parametrize(
    ("status", "code"), [(0, 0), (404, 10062), (401, 50027)], ids=["reset", "late", "expired"]
)
async def test_an_action_whose_reply_is_lost_is_shown_with_its_prompt(fight, status, code):
    await fight.slash("initiative")
    fight.stand_in.api.faults += [Fault(CALLBACK, status, code)] * 2
    lost = asyncio.create_task(fight.slash("gm next"))
    await until(lambda: fight.shown("did not get through") and fight.shown("defend?"))
    lost.cancel()
    assert fight.shown("defend?")[-1].pings == (fight.gm.id,)
    fight.stand_in.api.faults.clear()


async def test_without_permissions_it_is_shown_the_next_time_anyone_looks_even_after_a_kill(fight):
    api = fight.stand_in.api
    api.faults += [Fault(CALLBACK, 404, 10062)] * 2 + [
        Fault(f"/channels/{fight.channel.id}/", 403, 50013)
    ] * 50
    lost = asyncio.create_task(fight.hurt())
    await until(lambda: len(api.faults) < 50)
    lost.cancel()
    await fight.service.stop(SIGKILL)
    await fight.service.start()
    assert not fight.shown("Ari takes 1")
    await fight.stand_in.slash(User("Ann"), fight.channel, "encounter status")
    await until(lambda: fight.shown("Ari takes 1"))
    api.faults.clear()
    assert await fight.hp() == 11


async def test_a_dropped_gateway_is_resumed(fight):
    await fight.hurt()
    await fight.stand_in.gateway.drop()
    await until(fight.stand_in.gateway.connected.is_set)
    assert await fight.hp() == 11


async def test_a_slow_database_defers_the_reply_and_a_locked_one_says_not_saved(fight):
    with fight.database() as database:
        database.execute("BEGIN IMMEDIATE")
        slow = await fight.hurt()
        assert not slow.messages
        database.execute("ROLLBACK")
        await until(lambda: fight.shown("Ari takes 1"))
        database.execute("BEGIN IMMEDIATE")
        locked = await fight.hurt()
        assert "not saved" in await until(lambda: locked.text)
    assert await fight.hp() == 11


async def test_a_write_that_fails_half_way_says_not_saved_and_changes_nothing(fight):
    with fight.database() as database:
        database.execute(FULL)
        assert "not saved" in (await fight.hurt()).text
        database.execute("DROP TRIGGER full")
    assert await fight.hp() == 12
    await fight.hurt()
    assert await fight.hp() == 11


async def test_one_user_is_slowed_down_and_nobody_else(fight):
    hasty = User("Hasty")
    replies = await asyncio.gather(
        *(fight.stand_in.slash(hasty, fight.channel, "roll", expression="1d6") for _ in range(21))
    )
    assert sum("Slow down" in each.text for each in replies) == 1
    assert await fight.hp() == 12


async def test_a_backup_taken_while_it_runs_can_be_restored_and_the_log_holds_no_secret(fight):
    service = fight.service
    await fight.hurt()
    assert (await ended(Forked("backup", "copy.db", folder=service.folder)))[0] == 0
    await fight.slash("gm add", name="Lurker", hidden=True)
    await fight.hurt()
    _, log = await service.stop(SIGTERM)
    assert [line.split()[4] for line in log.splitlines() if f"by {fight.gm.id}" in line] == [
        "start",
        "damage",
        "add",
        "damage",
    ]
    assert not re.search("Lurker|token-|stand-in-token", log)
    for leftover in service.folder.glob("gyoji.db*"):
        leftover.unlink()
    (service.folder / "copy.db").rename(service.folder / "gyoji.db")
    await service.start()
    assert await fight.hp() == 11
