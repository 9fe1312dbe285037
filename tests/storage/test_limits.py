"""Whatever one person can repeat stops growing at its limit."""

import pytest
from msgspec.structs import replace
from sqlalchemy import select

from bot.storage import books, button_state, tables
from bot.storage.books import Book, BookStore
from bot.storage.button_state import KeepsakeStore
from bot.storage.deleting import read_ids
from bot.storage.schema import keepsakes, people
from bot.table import seating
from bot.table.commands import Appoint, Join, Leave, Undo
from bot.table.state import Seating
from rules.engine import Refusal, departures
from tests.support.bench import voice_of
from tests.support.refereeing import GM, GUILD, gm_in, referee_on, start_sample


async def refusal(action):
    """What the user is told."""
    with pytest.raises(Refusal) as caught:
        await action
    return voice_of("runequest").refusal(caught.value)


async def test_a_users_oldest_keepsakes_make_way_but_not_a_live_duels(engine, monkeypatch):
    monkeypatch.setattr(button_state, "MOST_KEEPSAKES", 2)
    store, document = KeepsakeStore(engine), Seating("en", (GM,))
    table = (await start_sample(referee_on(engine), 1)).table
    await store.put(gm_in(1)._replace(interaction_id=table.id), document)
    anothers = await store.put(gm_in(1)._replace(user_id=GM + 1), document)
    keys = [await store.put(gm_in(1), document) for _ in range(4)]
    for column in (keepsakes.c.id, people.c.subject_id):
        assert set(await read_ids(engine, select(column))) == {table.id, anothers, *keys[2:]}
    for key in (table.id, *keys):
        await store.discard(key)
    assert set(await read_ids(engine, select(people.c.subject_id))) == {table.id, anothers}


async def test_a_table_has_at_most_twenty_five_gms(engine):
    referee = referee_on(engine)
    await start_sample(referee, 1)
    for user in (*range(1, 25), 1):
        await referee.submit(gm_in(1), Appoint(user))
    assert "at most 25 GMs" in await refusal(referee.submit(gm_in(1), Appoint(25)))
    await referee.submit(gm_in(1), Appoint(1, revoke=True))
    assert len((await referee.submit(gm_in(1), Appoint(25))).table.seating.gms) == 25


async def test_a_full_server_opens_no_more_tables_and_plays_on(engine, monkeypatch):
    monkeypatch.setattr(tables, "MOST_TABLES", 2)
    referee = referee_on(engine)
    for channel in (1, 2):
        await start_sample(referee, channel)
    assert "at most 2 tables" in await refusal(start_sample(referee, 3))
    assert await referee.table(3) is None
    assert (await referee.submit(gm_in(1), Appoint(1))).table.version == 2


async def test_old_claims_make_way_and_undo_brings_a_pc_back_to_their_player(engine, monkeypatch):
    monkeypatch.setattr(departures, "MOST_DEPARTED_PCS", 1)
    monkeypatch.setattr(seating, "MOST_OLD_CLAIMS", 2)
    referee = referee_on(engine)
    sheet = (await start_sample(referee, 1)).table.encounter["#1"]
    for name in "abcdef":
        table = (await referee.submit(gm_in(1), Join(replace(sheet, name=name), GM + 1))).table
        await referee.submit(gm_in(1), Leave(list(table.encounter.fighters)[-1]))
    assert [key[-1] for key in table.seating.players] == list("cdef")
    for _ in range(5):
        table = (await referee.submit(gm_in(1), Undo())).table
    returned = list(table.encounter)[-1]
    assert (returned.name, table.seating.player_of(returned)) == ("d", GM + 1)


@pytest.mark.parametrize(
    ("limit", "channels"), [("_EDITIONS_A_CHANNEL", "1111"), ("MOST_EDITIONS", "2345")]
)
async def test_old_editions_make_way_but_not_one_in_use(engine, monkeypatch, limit, channels):
    monkeypatch.setattr(books, limit, 2)
    referee, store = referee_on(engine), BookStore(engine)
    table = (await start_sample(referee, 1)).table
    used, default, *others = shelf = [Book("runequest", name) for name in "uvabcd"]
    for book in (used, default):
        await store.put(gm_in(1), book)
    await referee.submit(gm_in(1), used.command(type(table.encounter)))
    await store.make_default(GUILD, "runequest", default.id)
    for channel, book in zip(channels, others, strict=True):
        await store.put(gm_in(int(channel)), book)
    assert [book.name for book in shelf if await store.get(GUILD, book.id)] == list("uvcd")


async def test_a_book_cannot_be_added_to_without_end(engine):
    book = Book("runequest", "Prax", {"key": "x" * 8_000_000})
    assert "more than 8 MB" in await refusal(BookStore(engine).put(gm_in(1), book))
    assert await BookStore(engine).get(GUILD, book.id) is None


async def test_all_who_leave_at_once_are_named(room, monkeypatch):
    monkeypatch.setattr(departures, "MOST_DEPARTED_PCS", 1)
    await room.start("runequest")
    party = [fighter.name for fighter in await room.encounter() if fighter.pc]
    reply = await room.as_gm("gm remove", fighter="party")
    assert len(party) > 1
    assert [name for name in party if name not in reply.text] == []
