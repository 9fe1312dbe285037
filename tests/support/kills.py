"""Killing the bot at random moments under load, and checking what it had answered."""

import asyncio
import random
import sqlite3
from contextlib import closing
from signal import SIGKILL

from bot.local.records import User
from bot.local.standin import StandIn
from bot.storage.documents import current_format
from tests.support.bench import GAMES
from tests.support.process import Service

CHANNELS, HIT_POINTS = 8, 999


async def kill_under_load(folder, kills, seed=0):
    """Return how many actions were answered. Each takes one hit point, so none can be half done unseen."""
    chance, gm = random.Random(seed), User("GM")
    async with StandIn() as stand_in, Service(stand_in, folder) as service:
        channels, answered = [], set()
        for kill in range(kills):
            if kill % 10 == 0:
                channels = [await _giants_table(stand_in, gm) for _ in range(CHANNELS)]
            load = [asyncio.create_task(_keep_hitting(stand_in, gm, each)) for each in channels]
            await asyncio.sleep(chance.uniform(0.02, 0.4))
            await service.stop(SIGKILL)
            for task in load:
                task.cancel()
            await asyncio.gather(*load, return_exceptions=True)
            answered |= {
                int(each.payload["id"])
                for each in stand_in.api.replies.values()
                if "is hurt" in each.text or "unconscious" in each.text
            }
            stand_in.api.replies.clear()
            _check(folder / "gyoji.db", answered)
            await service.start()
        assert stand_in.api.breaches == []
    return len(answered)


async def _giants_table(stand_in, gm):
    channel = stand_in.channel()
    await stand_in.slash(gm, channel, "encounter start", system="runequest")
    await stand_in.slash(
        gm, channel, "gm add", name="Giant", stats=f"CON {HIT_POINTS} SIZ {HIT_POINTS}"
    )
    return channel


async def _keep_hitting(stand_in, gm, channel):
    for _ in range(90):
        await stand_in.slash(gm, channel, "gm damage", fighter="Giant", amount=1)


def _check(file, answered):
    with closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert answered <= {
            row[0] for row in database.execute("SELECT interaction_id FROM journal")
        }
        query = "SELECT document, version, (SELECT count(*) FROM journal WHERE encounter_id = id) FROM encounters"
        for document, version, entries in database.execute(query):
            assert entries == version
            assert GAMES.documents.encounter(document, current_format())["#1"].hp == HIT_POINTS - (
                version - 2
            )
