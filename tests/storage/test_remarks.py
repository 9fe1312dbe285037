"""What is kept of speech and rolls, reading it back in pages, and erasing it in pieces."""

import pytest
from sqlalchemy import event, select

from bot.storage import deleting, erasure, excerpts, remarks
from bot.storage.remarks import Remark
from bot.storage.schema import metadata
from bot.table.commands import Appoint
from bot.table.speech import Choice, Draft
from rules.engine.gm_commands import Damage
from rules.engine.table import Configure, Next
from rules.runequest.attack.declare import Attack
from tests.support.bench import GAMES
from tests.support.refereeing import GM, GUILD, gm_in, referee_on, start_sample


async def say(referee, channel, text, user=GM):
    actor = gm_in(channel)._replace(user_id=user)
    referee.store.writer.remarks.add(await referee.table(channel), actor, Remark("speech", text))
    await referee.store.writer.remarks.catch_up()


async def said(referee, channel):
    excerpt = await referee.store.excerpt(await referee.table(channel))
    return [remark.decoded().text for remark in excerpt.remarks]


async def everything_stored(engine):
    async with engine.connect() as connection:
        tables = [await connection.execute(select(table)) for table in metadata.sorted_tables]
    return str([rows.all() for rows in tables])


async def test_a_users_oldest_remarks_make_way_and_nobody_elses(engine, monkeypatch):
    monkeypatch.setattr(remarks, "MOST_KEPT", 2)
    referee = referee_on(engine)
    for channel in (1, 2):
        await start_sample(referee, channel)
    await say(referee, 1, "another's", GM + 1)
    await say(referee, 2, "elsewhere")
    for text in "abcd":
        await say(referee, 1, text)
    assert await said(referee, 1) == ["another's", "c", "d"]
    assert await said(referee, 2) == ["elsewhere"]


async def test_a_remark_at_an_erased_table_is_dropped_and_fails_no_other(engine):
    referee = referee_on(engine)
    gone = (await start_sample(referee, 1)).table
    await say(referee, 1, "quartz")
    await erasure.erase_server(engine, GUILD)
    await start_sample(referee, 2)
    referee.store.writer.remarks.add(gone, gm_in(1), Remark("speech", "quartz"))
    await say(referee, 2, "kept")
    assert await said(referee, 2) == ["kept"]
    assert "quartz" not in await everything_stored(engine)


async def test_an_excerpt_crosses_pages_and_knows_the_fighters_where_it_is_cut(engine, monkeypatch):
    monkeypatch.setattr(excerpts, "_PAGE", 2)
    monkeypatch.setattr(excerpts, "MOST_ENTRIES", 5)
    referee = referee_on(engine)
    await start_sample(referee, 1)
    await referee.submit(gm_in(1), Damage("#1", 1))
    for text in "abcdefg":
        table = (await referee.submit(gm_in(1), Configure("odds", "on"))).table
        await say(referee, 1, text)
    excerpt = await referee.store.excerpt(table)
    opening, *records = excerpt.records(GAMES.documents)
    assert ([record.number for record in records], excerpt.cut_at) == ([5, 6, 7, 8, 9], 4)
    assert opening.roster[0].hp == 12 - 1
    assert [remark.decoded().text for remark in excerpt.remarks][-5:] == list("cdefg")


async def leave_traces(referee, channel, user):
    """A line that was told, one that waits, a draft and a remark, by a GM who has only the role."""

    def actor():
        return gm_in(channel)._replace(user_id=user, has_gm_role=True)

    await start_sample(referee, channel)
    await referee.submit(gm_in(channel), Next())
    attack = Attack("#1", target="#4", weapon="broadsword")
    ruling = await referee.submit(actor(), attack, line="quartz told")
    while ruling.table.encounter.round == 1:
        ruling = await referee.submit(gm_in(channel), Next())
    await referee.submit(
        actor(), Attack("#2", target="#4", weapon="greatsword"), line="quartz waiting"
    )
    choices = frozenset([Choice(1, "#3", "attack")])
    await referee.keep_draft(actor(), Draft(user, "quartz drafted", choices, 2))
    await say(referee, channel, "quartz alone", user)


@pytest.fixture
def small_pieces(monkeypatch):
    monkeypatch.setattr(erasure, "_ROWS_AT_ONCE", 2)
    monkeypatch.setattr(deleting, "ROWS_AT_ONCE", 2)
    monkeypatch.setattr(erasure, "_SUBJECTS_AT_ONCE", 2)


@pytest.mark.usefixtures("small_pieces")
async def test_erasure_that_was_cut_short_is_finished_by_the_next(engine):
    referee, user = referee_on(engine), GM + 1
    for channel in (1, 2, 3):
        await leave_traces(referee, channel, user)
    stored = await everything_stored(engine)
    assert all(f"quartz {how}" in stored for how in ("told", "waiting", "drafted", "alone"))
    interrupted = erasure.erasing_user(engine, user)
    await anext(interrupted)
    await interrupted.aclose()
    assert sorted(await erasure.erase_user(engine, user)) == [1, 2, 3]
    stored = await everything_stored(engine)
    assert ("quartz" in stored, str(user) in stored) == (False, False)
    assert (await referee_on(engine).submit(gm_in(1), Next())).events


@pytest.mark.usefixtures("small_pieces")
async def test_no_statement_of_an_erasure_grows_with_what_is_stored(engine):
    referee = referee_on(engine)
    for channel in range(1, 6):
        await start_sample(referee, channel)
        await referee.submit(gm_in(channel), Appoint(GM + 1))
        await say(referee, channel, "a")
    changed = []

    @event.listens_for(engine.sync_engine, "after_cursor_execute")
    def count(_connection, cursor, *_):
        changed.append(cursor.rowcount)

    assert len(await erasure.erase_user(engine, GM)) == 5
    assert max(changed) == 2
