"""Deleting old journals, and what a live table can still do afterwards."""

from datetime import UTC, datetime
from itertools import count

import pytest
from discord.utils import time_snowflake
from sqlalchemy import event, func, select, update

from bot.storage import deleting, erasure, pruning
from bot.storage.button_state import KeepsakeStore
from bot.storage.pruning import prune
from bot.storage.remarks import Remark
from bot.storage.schema import encounters, journal, keepsakes, metadata, people, remarks
from bot.storage.shards import Shards
from bot.table.commands import Appoint, Dismiss, Redo, Undo
from bot.table.state import Seating
from rules.engine import Refusal
from rules.engine.amending import Correct
from rules.engine.gm_commands import Damage
from rules.engine.table import Configure, Next
from tests.support import refereeing
from tests.support.bench import GAMES
from tests.support.refereeing import GM, GUILD, gm_in, referee_on, start_sample

DAY = 86400
FIRST_DAY = 1_800_000_000


class Calendar:
    """Gives each interaction an id of the day that it is set to."""

    def __init__(self, engine):
        self.day, self._engine, self._serial = 0, engine, count()

    def snowflake(self):
        time = datetime.fromtimestamp(FIRST_DAY + self.day * DAY, UTC)
        return time_snowflake(time) + next(self._serial)

    async def prune_before(self, day, shards=None):
        return await prune(self._engine, shards or Shards(), FIRST_DAY + day * DAY)


@pytest.fixture
def calendar(engine, monkeypatch):
    calendar = Calendar(engine)
    monkeypatch.setattr(refereeing, "snowflake", calendar.snowflake)
    return calendar


@pytest.fixture
def referee(engine, calendar):
    return referee_on(engine)


async def play(referee, *commands, channel=1):
    for command in commands:
        table = (await referee.submit(gm_in(channel), command)).table
    return table


async def column(engine, column, *conditions):
    return sorted(await deleting.read_ids(engine, select(column).where(*conditions)))


async def is_gone(action):
    with pytest.raises(Refusal) as caught:
        await action
    return caught.value.reason == "record-gone"


async def test_undo_goes_back_through_what_is_kept_and_no_further(referee, calendar):
    await start_sample(referee, 1)
    await play(referee, Damage("#1", 1), Damage("#1", 2))
    calendar.day = 10
    table = await play(referee, Damage("#1", 4))
    assert await calendar.prune_before(10) == 3
    assert await calendar.prune_before(10) == 0
    assert await is_gone(referee.store.action(table, 2))
    assert await is_gone(referee.store.action(table, 3))
    assert (await referee.store.action(table, 4)).command == Damage.tag()
    assert (await play(referee, Undo())).encounter["#1"].hp == 12 - 1 - 2
    assert await is_gone(play(referee, Undo()))
    assert (await play(referee, Redo())).encounter["#1"].hp == 12 - 1 - 2 - 4


async def test_the_first_action_after_a_long_pause_can_be_undone(referee, calendar):
    await start_sample(referee, 1)
    await play(referee, Damage("#1", 1), Damage("#1", 2), Undo(), Appoint(GM + 1))
    calendar.day = 10
    await calendar.prune_before(5)
    assert await is_gone(play(referee, Redo()))
    assert (await play(referee, Damage("#1", 4), Undo())).encounter["#1"].hp == 12 - 1


async def test_a_roll_whose_record_is_gone_cannot_be_amended(referee, calendar):
    table = (await start_sample(referee, 1)).table
    while not table.encounter.take:
        table = await play(referee, Next())
    await calendar.prune_before(1)
    assert await is_gone(play(referee, Correct(table.encounter.take.rolls[0].key)))
    assert (await play(referee, Next())).version == table.version + 1


async def test_what_is_left_still_knows_how_the_fighters_stood(referee, calendar):
    await start_sample(referee, 1)
    await play(referee, Damage("#1", 1), Configure("odds", "off"))
    calendar.day = 10
    table = await play(referee, Configure("odds", "on"))
    await calendar.prune_before(5)
    excerpt = await referee.store.excerpt(table)
    records = excerpt.records(GAMES.documents)
    assert records[0].roster[0].hp == 12 - 1
    assert [record.number for record in records if record.events] == [4]
    assert (excerpt.pruned_at, excerpt.is_all_pruned) == (3, False)


async def test_nothing_old_says_who_did_or_said_it(engine, referee, calendar):
    table = (await start_sample(referee, 1)).table
    store = KeepsakeStore(engine)
    for calendar.day, text in ((0, "quartz"), (10, "kept")):
        referee.store.writer.remarks.add(table, gm_in(1), Remark("speech", text))
        await referee.store.writer.remarks.catch_up()
        key = await store.put(gm_in(1), Seating(text, (GM,)))
    await calendar.prune_before(5)
    (remark,) = (await referee.store.excerpt(table)).remarks
    assert remark.decoded().text == "kept"
    assert await column(engine, keepsakes.c.id) == [key]
    assert await column(engine, people.c.subject_id) == [table.id, key]
    assert await column(engine, journal.c.user_id) == [0]


async def test_a_deadline_goes_with_the_action_that_it_followed(engine, referee, calendar):
    await start_sample(referee, 1)
    await referee.time_up(await play(referee, Next()))
    calendar.day = 10
    await referee.time_up(await play(referee, Damage("#1", 1)))
    await calendar.prune_before(5)
    assert await column(engine, journal.c.number, journal.c.events != "[]") == [4, 5]


async def test_an_ended_table_goes_whole_and_a_live_one_keeps_its_rematch(
    engine, referee, calendar
):
    live, ended, lately = [(await start_sample(referee, channel)).table for channel in (1, 2, 3)]
    for table in (live, ended):
        await KeepsakeStore(engine).put(gm_in(1)._replace(interaction_id=table.id), Seating("en"))
    await play(referee, Dismiss(), channel=2)
    calendar.day = 10
    await play(referee, Dismiss(), channel=3)
    await calendar.prune_before(5)
    assert await column(engine, encounters.c.id) == [live.id, lately.id]
    assert await column(engine, people.c.subject_id) == [live.id, lately.id]
    assert await column(engine, keepsakes.c.id) == [live.id]


async def test_each_process_prunes_only_its_own_shards(engine, referee, calendar):
    await start_sample(referee, 1)
    await KeepsakeStore(engine).put(gm_in(1), Seating("en"))
    shard = (GUILD >> 22) % 2
    assert await calendar.prune_before(5, Shards([1 - shard], 2)) == 0
    assert await calendar.prune_before(5, Shards([shard], 2)) == 2


async def test_a_table_that_cannot_be_read_is_pruned_too(engine, referee, calendar):
    await start_sample(referee, 1)
    await play(referee, Damage("#1", 1))
    async with engine.begin() as connection:
        await connection.execute(update(encounters).values(history="{"))
    assert await calendar.prune_before(5) == 2


async def test_without_a_time_only_what_is_past_a_limit_goes(engine, referee, monkeypatch):
    monkeypatch.setattr(pruning, "MOST_JOURNAL_ENTRIES", 3)
    monkeypatch.setattr(pruning, "MOST_ENDED_TABLES", 2)
    monkeypatch.setattr(pruning, "_TABLES_AT_ONCE", 2)
    ended = []
    for _ in range(3):
        ended.append((await start_sample(referee, 2)).table.id)
        await play(referee, Dismiss(), channel=2)
    await start_sample(referee, 1)
    table = await play(referee, *[Damage("#1", 1)] * 5)
    await prune(engine, Shards())
    assert await column(engine, encounters.c.id) == [*ended[1:], table.id]
    told = journal.c.encounter_id == table.id, journal.c.events != "[]"
    assert await column(engine, journal.c.number, *told) == [4, 5, 6]


@pytest.mark.parametrize("how", ["prune", "erase"])
async def test_deleting_is_in_short_pieces_and_is_finished_after_a_failure(
    engine, referee, calendar, monkeypatch, how
):
    monkeypatch.setattr(deleting, "ROWS_AT_ONCE", 2)
    await start_sample(referee, 1)
    for _ in range(6):
        table = await play(referee, Damage("#1", 1))
        referee.store.writer.remarks.add(table, gm_in(1), Remark("speech", "quartz"))
        await referee.store.writer.remarks.catch_up()
    await play(referee, Dismiss())
    sizes = []

    @event.listens_for(engine.sync_engine, "after_cursor_execute")
    def fail_once(_connection, cursor, statement, *_):
        if statement.startswith("DELETE"):
            sizes.append(cursor.rowcount)
            if len(sizes) == 2:
                raise OSError

    def delete():
        return calendar.prune_before(5) if how == "prune" else erasure.erase_server(engine, GUILD)

    with pytest.raises(OSError):  # noqa: PT011
        await delete()
    assert await column(engine, remarks.c.id)
    await delete()
    assert max(sizes) == 2
    for table in metadata.sorted_tables:
        assert await deleting.read_ids(engine, select(func.count()).select_from(table)) == [0]
