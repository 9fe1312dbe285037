"""Deleting the old part of journals, with the remarks, keepsakes and ended tables of that age.

A Discord id tells its time, so nothing needs a date of its own. What the clock did has a negative
id, and counts as old as the action that it followed.
"""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, case, func, select, update
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.button_state import IS_SPARE
from bot.storage.deleting import delete_keepsakes_where, delete_rows, delete_table, read_ids
from bot.storage.documents import encode, read_document
from bot.storage.people import NOBODY
from bot.storage.schema import encounters, journal, keepsakes, remarks
from bot.storage.shards import Shards
from bot.table.journal import PRUNED
from bot.table.state import History
from rules.engine import Refusal

MOST_JOURNAL_ENTRIES = 50_000
"""Of one table, whatever their age."""
MOST_ENDED_TABLES = 1000
"""Of one server. They are kept only to hand their settings down."""
_TABLES_AT_ONCE = 200
_DISCORD_EPOCH = 1_420_070_400
_STUB = encode({"command": PRUNED})
_IS_WHOLE = journal.c.command != _STUB


class _Extent(NamedTuple):
    """A table, and where its whole journal entries and its remarks begin, if it has any."""

    id: int
    channel_id: int | None
    version: int
    first_number: int | None
    first_id: int | None
    first_remark: int | None


def first_id_at(seconds: int) -> int:
    """The lowest Discord id that can have been made at a time."""
    return max(0, seconds - _DISCORD_EPOCH) * 1000 << 22


async def prune(engine: AsyncEngine, shards: Shards, before: int | None = None) -> int:
    """Delete what is past a limit, or older than `before`. Return how many things went."""
    first_kept = None if before is None else first_id_at(before)
    deleted = await _delete_surplus_tables(engine, shards)
    async for table in _tables(engine, shards):
        deleted += await _prune_table(engine, table, first_kept)
    if first_kept is not None:
        is_old = keepsakes.c.id < first_kept, shards.hold(keepsakes.c.guild_id)
        deleted += await delete_keepsakes_where(engine, *is_old, IS_SPARE)
    return deleted


async def _prune_table(engine: AsyncEngine, table: _Extent, first_kept: int | None) -> int:
    deleted = 0
    last = table.version - MOST_JOURNAL_ENTRIES
    if first_kept is not None:
        if table.first_id is None:
            last = table.version
        elif table.first_id < first_kept:
            last = max(last, await _last_old_entry(engine, table, first_kept))
        if table.first_remark is not None and table.first_remark < first_kept:
            is_old = remarks.c.encounter_id == table.id, remarks.c.id < first_kept
            deleted += await delete_rows(engine, remarks, *is_old)
    if table.channel_id is None and last == table.version:
        await delete_table(engine, table.id)
        deleted += 1
    elif table.first_number is not None and table.first_number <= last:
        deleted += await _cut_journal(engine, table.id, last)
    return deleted


async def _delete_surplus_tables(engine: AsyncEngine, shards: Shards) -> int:
    guild = encounters.c.guild_id
    age = func.row_number().over(partition_by=guild, order_by=encounters.c.id.desc())
    ended = select(encounters.c.id, age.label("age"))
    ranked = ended.where(encounters.c.channel_id.is_(None), shards.hold(guild)).subquery()
    surplus = await read_ids(engine, select(ranked.c.id).where(ranked.c.age > MOST_ENDED_TABLES))
    for table_id in surplus:
        await delete_table(engine, table_id)
    return len(surplus)


async def _tables(engine: AsyncEngine, shards: Shards) -> AsyncIterator[_Extent]:
    def of_first_entry(column: ColumnElement[int]) -> ColumnElement[int]:
        entries = select(column).where(journal.c.encounter_id == encounters.c.id, _IS_WHOLE)
        return entries.order_by(journal.c.number).limit(1).scalar_subquery()

    first_remark = select(func.min(remarks.c.id)).where(remarks.c.encounter_id == encounters.c.id)
    query = select(
        encounters.c.id,
        encounters.c.channel_id,
        encounters.c.version,
        of_first_entry(journal.c.number),
        of_first_entry(journal.c.interaction_id),
        first_remark.scalar_subquery(),
    ).where(shards.hold(encounters.c.guild_id))
    page = query = query.order_by(encounters.c.id).limit(_TABLES_AT_ONCE)
    while True:
        async with engine.connect() as connection:
            rows = (await connection.execute(page)).all()
        for row in rows:
            yield _Extent(*row)
        if len(rows) < _TABLES_AT_ONCE:
            return
        page = query.where(encounters.c.id > rows[-1].id)


async def _last_old_entry(engine: AsyncEngine, table: _Extent, first_kept: int) -> int:
    """The number before the first action that is recent enough to stay."""
    recent = journal.c.encounter_id == table.id, journal.c.interaction_id >= first_kept
    query = select(journal.c.number - 1).where(*recent).order_by(journal.c.number).limit(1)
    return min([table.version, *await read_ids(engine, query)])


async def _cut_journal(engine: AsyncEngine, table_id: int, last: int) -> int:
    """Delete a table's entries up to the number `last`, but for a stub or two.

    A stub says that there was more, and holds what the entries after it build on: how the fighters
    stood, and the encounter to which undoing the first of them goes back.
    """
    old = journal.c.encounter_id == table_id, journal.c.number <= last
    latest = select(journal.c.number).where(*old).order_by(journal.c.number.desc()).limit(1)
    base = await _undo_base(engine, latest, table_id)
    stubs = base + await read_ids(engine, latest.where(journal.c.roster.is_not(None)))
    emptied = update(journal).where(*old, journal.c.number.in_(stubs))
    emptied = emptied.values(command=_STUB, events="[]", replaces=None, user_id=NOBODY)
    snapshot = case((journal.c.number.in_(base), journal.c.snapshot))
    async with engine.begin() as connection:
        await connection.execute(emptied.values(snapshot=snapshot))
    return len(set(stubs)) + await delete_rows(
        engine, journal, *old, journal.c.number.not_in(stubs)
    )


async def _undo_base(engine: AsyncEngine, latest: Select[int], table_id: int) -> list[int]:
    """The latest of some entries that has not been undone, if there is one."""
    query = select(encounters.c.history, encounters.c.format).where(encounters.c.id == table_id)
    async with engine.connect() as connection:
        row = (await connection.execute(query)).first()
    past: tuple[int, ...] = ()
    with suppress(Refusal):  # A table that cannot be read cannot undo.
        past = read_document("history", row.history, row.format, History).past if row else ()
    return await read_ids(engine, latest.where(journal.c.number.in_(past)))
