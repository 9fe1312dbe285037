"""Killing the bot at random moments under load, and checking what it had answered."""

import asyncio
import json
import math
import random
import shutil
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from itertools import product
from signal import SIGKILL

from bot.local.standin import StandIn
from bot.messaging import redraw
from bot.referee import wall_clock
from bot.storage.database import open_database
from bot.storage.documents import current_format
from bot.ui.results import WHY_ROUTE
from rules.engine.encounter import Pace
from rules.engine.order_commands import Order, OrderAhead, TimeUp
from tests.support.bench import GAMES
from tests.support.busy_tables import (
    HIT_POINTS,
    Giant,
    SampleFight,
    is_answered,
)
from tests.support.process import Seed, Service, SharedTime, until
from tests.support.refereeing import GUILD, referee_on

KINDS = ("spells", "spell orders", "other orders", "deadlines", "others")
KILLS_A_DATABASE = 10
"""After so many the fights begin again, so that they have not all ended and a check stays quick."""
_BUSY_TABLES, _MOST_INPUTS = 4, 24
_JUMP_SECONDS = 10
_SHARE_OVERTAKEN = 0.1
_DUE = "SELECT id FROM encounters WHERE due <= ?"
# The bot keeps only a table's latest timer. This notes the one that each action found.
_AUDIT = """
CREATE TABLE audit (encounter_id, number, deadline, acted_at);
CREATE TRIGGER audit AFTER UPDATE OF version ON encounters BEGIN
    INSERT INTO audit VALUES (
        NEW.id, NEW.version, json_extract(OLD.timer, '$.deadline'), json_extract(NEW.timer, '$.since')
    );
END
"""


async def kill_under_load(folder, kills, seed=0):
    """Count the actions that were answered and the deadlines that were kept, by game and kind."""
    chance, counts = random.Random(seed), Counter()
    async with StandIn(GUILD) as stand_in:
        tables = [Giant(stand_in, "runequest")] + [
            SampleFight(stand_in, system, pace, chance.randint(1, 2) * _JUMP_SECONDS)
            for system, pace in product(GAMES, Pace)
        ]
        seated_at = await _seat(tables, folder / "seated.db")
        for done in range(0, kills, KILLS_A_DATABASE):
            stint = Stint(stand_in, tables, folder / str(done), chance, SharedTime(seated_at))
            counts += await stint.run(folder / "seated.db", min(KILLS_A_DATABASE, kills - done))
        assert stand_in.api.breaches == []
    return counts


async def _seat(tables, file):
    """Make the database that each stint starts from, and return the time at which it stands."""
    engine = await open_database(f"sqlite:///{file}")
    referee, now = referee_on(engine), wall_clock()
    referee.now = lambda: now
    for table in tables:
        await table.seat(referee)
        seated = await referee.table(table.channel.id)
        seated.board.unshown = []
        await referee.store.writer.save_board(seated)
    await engine.dispose()
    with closing(sqlite3.connect(file)) as database:
        database.executescript(_AUDIT)
    return now


class NoRequestLimit:
    """Discord's limit would leave the clock waiting to post for most of so short a life."""

    def install(self):
        redraw._REQUESTS_A_SECOND = math.inf


class Stint:
    """Some kills on one database. If a check fails, that is left in `folder`."""

    def __init__(self, stand_in, tables, folder, chance, time):
        self.api, self.tables, self.folder, self.chance = stand_in.api, tables, folder, chance
        self.service, self.time = Service(stand_in, folder), time
        self.told_deadlines = defaultdict(set)

    async def run(self, seated, kills):
        self.folder.mkdir()
        file = shutil.copy(seated, self.folder / "gyoji.db")
        self.api.on_write = self._note_deadline
        is_behind = False
        for _ in range(kills):
            # Time mostly waits for the clock, which would take a deadline that it had missed for downtime.
            jumps = not is_behind or self.chance.random() < _SHARE_OVERTAKEN
            self.service.changes = [self.time, NoRequestLimit(), Seed(self.chance.getrandbits(32))]
            async with self.service:
                await self._kill_in_mid_play(_JUMP_SECONDS if jumps else 0)
            answered = {
                int(reply.payload["id"]): reply
                for reply in self.api.replies.values()
                if is_answered(reply)
            }
            with closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True)) as database:
                _check_tables(database)
                _check_answers(database, answered)
                _check_deadlines(database, self.told_deadlines)
                counts = _count(database, answered)
                is_behind = any(database.execute(_DUE, [self.time.now()]))
        self.api.replies.clear()
        for table in self.tables:
            table.channel.messages.clear()
        shutil.rmtree(self.folder)
        return counts

    async def _kill_in_mid_play(self, jump):
        """Time jumps on the way, so that deadlines race the busy tables and find the idle ones."""
        busy = self.chance.sample(self.tables, _BUSY_TABLES)
        async with asyncio.TaskGroup() as group:
            load = [group.create_task(self._keep_acting(table)) for table in busy]
            await self._inputs(self.chance.randrange(_BUSY_TABLES * 2))
            self.time.advance(jump)
            await self._inputs(self.chance.randrange(_MOST_INPUTS))
            await until(lambda: any(map(is_answered, self.api.replies.values())))
            await asyncio.sleep(self.chance.uniform(0, 0.05))
            self.service.process.kill()
            for task in load:
                task.cancel()
        status, log = await self.service.gone()
        assert (status, "Traceback" in log) == (-SIGKILL, False), log

    async def _keep_acting(self, table):
        while True:
            await table.act(self.chance)

    async def _inputs(self, count):
        """Counted and not timed, so that a slow machine plays as much between kills as a quick one."""
        enough = len(self.api.replies) + count
        await until(lambda: len(self.api.replies) >= enough)

    def _note_deadline(self, message):
        """A result's Why button names its journal entry."""
        if "Time ran out" in message.text:
            for control in message.controls:
                if found := control.custom_id.partition(f"{WHY_ROUTE}:")[2]:
                    self.told_deadlines[tuple(map(int, found.split(":")[:2]))].add(message.id)


def _check_tables(database):
    """Each is what its journal has led to, with no gap and nothing half done."""
    assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    query = """
        SELECT document, version, count(*), max(number), snapshot
        FROM encounters JOIN journal ON encounter_id = id GROUP BY id
    """  # SQLite takes `snapshot` from the row that has the greatest number.
    for document, version, entries, latest, snapshot in database.execute(query):
        assert version == entries == latest, "a table and its journal differ"
        assert document == snapshot, "a table is not as its last action left it"
        first, *_ = GAMES.documents.encounter(document, current_format())
        if first.name == "Giant":
            assert first.hp == HIT_POINTS - (version - 1), "a blow was lost or doubled"


def _check_answers(database, answered):
    stored = Counter(key for (key,) in database.execute("SELECT interaction_id FROM journal"))
    for key, reply in answered.items():
        assert stored[key] == 1, (
            f"{key} was answered, and is stored {stored[key]} times: {reply.text}"
        )


def _check_deadlines(database, told):
    query = """
        SELECT encounter_id, number, deadline, acted_at
        FROM journal JOIN audit USING (encounter_id, number) WHERE json_extract(command, '$.command') = ?
    """
    kept = database.execute(query, [TimeUp.tag()]).fetchall()
    entries = {(table, number) for table, number, *_ in kept}
    assert told.keys() <= entries, "a deadline was told and lost"
    assert all(len(messages) == 1 for messages in told.values()), "a deadline was told twice"
    deadlines = {(table, deadline) for table, _, deadline, _ in kept}
    assert len(deadlines) == len(kept), "a deadline was kept twice"
    assert all(deadline and deadline <= at for *_, deadline, at in kept), "a deadline came early"


def _count(database, answered):
    counts = Counter()
    query = (
        "SELECT system, interaction_id, command FROM journal JOIN encounters ON encounter_id = id"
    )
    for system, key, command in database.execute(query):
        kind = _kind(system, json.loads(command))
        counts[system, kind] += key in answered or kind == "deadlines"
    return counts


def _kind(system, command):
    spells = {verb.tag() for verb in GAMES[system].rules.verbs if verb.is_spell}
    if command["command"] == TimeUp.tag():
        return "deadlines"
    if command["command"] in (Order.tag(), OrderAhead.tag()):
        action = command.get("action") or {}
        return "spell orders" if action.get("command") in spells else "other orders"
    return "spells" if command["command"] in spells else "others"
