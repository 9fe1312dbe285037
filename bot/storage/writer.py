"""Writing actions and boards."""

from contextlib import suppress
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.batches import Batches
from bot.storage.database import FAILURES, transact
from bot.storage.documents import Documents, current_format, encode
from bot.storage.people import insert_people, note_people, people_in
from bot.storage.records import roster_of
from bot.storage.remarks import RemarkStore
from bot.storage.schema import encounters, journal
from bot.table.journal import Ruling
from bot.table.speech import Speech
from bot.table.state import Table

_ADVANCE = update(encounters).where(
    encounters.c.id == bindparam("table"), encounters.c.version == bindparam("expected")
)
_PRUNE = (
    update(journal)
    .where(journal.c.encounter_id == bindparam("table"), journal.c.number == bindparam("entry"))
    .values(snapshot=None)
)
_RECORD, _OPEN = insert(journal), insert(encounters)
_BOARD_SECONDS = 1.0

Row = dict[str, object]


class Conflict(Exception):
    """Another process changed the table first."""


class Redelivered(Exception):
    """This interaction has already been acted on."""


class _Rows(NamedTuple):
    """All that one action writes."""

    entry: Row
    advanced: Row | None
    opened: Row | None
    pruned: list[Row]
    people: list[Row]


class Writer:
    """What writes actions and boards.

    An action is written at once, or with the others that came while the last write was under way.
    """

    def __init__(self, engine: AsyncEngine, documents: Documents) -> None:
        self._engine, self._documents = engine, documents
        self._actions = Batches(self._write_actions, 0)
        self._boards = Batches(self._write_boards, _BOARD_SECONDS)
        self.remarks = RemarkStore(engine)

    def lift_limits(self) -> None:
        """Write at once, with no wait between batches."""
        self._boards.interval = 0
        self.remarks.lift_limits()

    async def drain(self) -> None:
        """Wait until every queued action, board and remark has been written."""
        await self._actions.drain()
        await self._boards.drain()
        await self.remarks.catch_up()

    async def commit(self, ruling: Ruling, after: Table | None) -> None:
        """Write one action, all or nothing. A different id, or no table after, frees the old one."""
        document = encode(ruling.table.encounter)
        told = encode(ruling.events)
        # Nothing is committed that cannot be read back.
        self._documents.encounter(document, current_format())
        self._documents.events(ruling.table.encounter.system(), told, current_format())
        rows = _rows(ruling, after, document, told)
        # SQLite has one writer. PostgreSQL gathers concurrent commits by itself.
        if self._engine.dialect.name == "sqlite":
            await self._actions.put(rows)
        elif error := await self._write_alone(rows):
            raise error

    async def rewrite(self, table: Table) -> None:
        """Store a table in the present format, unless it has changed in the meantime."""
        async with self._engine.begin() as connection:
            await connection.execute(
                _ADVANCE, _where(table) | _columns(table, encode(table.encounter))
            )

    async def save_board(self, table: Table) -> None:
        """Store a table's board, unless a later action has been committed."""
        await self._boards.put(table)

    async def save_speech(self, table: Table, speech: Speech) -> bool:
        """Store a table's lines and drafts. False if the table has changed in another process."""
        async with self._engine.begin() as connection:
            result = await connection.execute(_ADVANCE, _where(table) | {"speech": encode(speech)})
            if result.rowcount:
                await note_people(connection, people_in(table.id, speech))
        return bool(result.rowcount)

    async def _write_actions(self, batch: list[_Rows]) -> list[Exception | None]:
        """If one action is at fault, each is tried by itself, so that the others go through."""
        if len(batch) > 1 and len({tuple(rows.advanced or ()) for rows in batch}) == 1:
            with suppress(Conflict, IntegrityError):
                await transact(self._engine, partial(_execute, batch))
                return [None] * len(batch)
        return [await self._write_alone(rows) for rows in batch]

    async def _write_alone(self, rows: _Rows) -> Exception | None:
        try:
            await transact(self._engine, partial(_execute, [rows]))
        except IntegrityError:
            is_repeat = await self._has_acted(rows.entry["interaction_id"])
            return Redelivered() if is_repeat else Conflict()
        except (Conflict, *FAILURES) as error:
            return error
        return None

    async def _write_boards(self, tables: list[Table]) -> list[None]:
        # A later action has written a later board.
        rows = [_where(table) | {"board": encode(table.board)} for table in tables]
        rows.sort(key=itemgetter("table"))
        await transact(self._engine, lambda connection: connection.execute(_ADVANCE, rows))
        return [None] * len(tables)

    async def _has_acted(self, interaction_id: object) -> bool:
        query = select(journal.c.number).where(journal.c.interaction_id == interaction_id)
        async with self._engine.connect() as connection:
            return (await connection.execute(query)).first() is not None


def _execute(batch: list[_Rows], connection: Connection) -> None:
    advanced = [rows.advanced for rows in batch if rows.advanced]
    if advanced and connection.execute(_ADVANCE, advanced).rowcount != len(advanced):
        raise Conflict
    if opened := [rows.opened for rows in batch if rows.opened]:
        connection.execute(_OPEN, opened)
    connection.execute(_RECORD, [rows.entry for rows in batch])
    insert_people(connection, [row for rows in batch for row in rows.people])
    if pruned := [row for rows in batch for row in rows.pruned]:
        connection.execute(_PRUNE, pruned)


def _rows(ruling: Ruling, after: Table | None, document: str, told: str) -> _Rows:
    before = ruling.before
    entry = _entry(ruling, document, told)
    is_same = before is not None and before.id == ruling.table.id
    seating = ruling.table.seating
    is_seated_as_before = before and is_same and before.seating is seating
    people = [] if is_seated_as_before else people_in(ruling.table.id, seating)
    # A GM by role has no seat, and can still write a line.
    if any(line.given == ruling.table.version for line in ruling.table.speech.lines):
        people.append({"user_id": ruling.actor.user_id, "subject_id": ruling.table.id})
    if before and after and is_same:
        advanced = _where(before) | _columns(after, document) | _move(before, after)
        return _Rows(entry, advanced, None, _pruned(before, after.history.entries), people)
    gone = {"channel_id": None, "due": None}
    freed = _where(before) | gone | {"version": before.version + 1} if before else None
    opened = _place(after) | _columns(after, document) if after else None
    return _Rows(entry, freed, opened, _pruned(before, set()) if before else [], people)


def _place(table: Table) -> Row:
    return {
        "id": table.id,
        "channel_id": table.channel_id,
        "home_id": table.channel_id,
        "guild_id": table.guild_id,
        "system": table.encounter.system(),
    }


def _entry(ruling: Ruling, document: str, told: str) -> Row:
    before, table = ruling.before, ruling.table
    roster = roster_of(table.encounter)
    follows_on = len(table.history.past) > 1 and ruling.events
    is_as_before = before and follows_on and roster == roster_of(before.encounter)
    return {
        "encounter_id": table.id,
        "number": table.version,
        "interaction_id": ruling.actor.interaction_id,
        "user_id": ruling.actor.user_id,
        "format": current_format(),
        "command": encode(ruling.command),
        "events": told,
        "replaces": encode(ruling.replaces) if ruling.replaces else None,
        "roster": None if is_as_before else encode(roster),
        "snapshot": document if table.version in table.history.past else None,
    }


def _where(before: Table) -> Row:
    return {"table": before.id, "expected": before.version}


def _move(before: Table, after: Table) -> Row:
    if before.channel_id == after.channel_id:
        return {}
    return {"channel_id": after.channel_id, "home_id": after.channel_id}


def _pruned(before: Table, kept: set[int]) -> list[Row]:
    return [{"table": before.id, "entry": number} for number in before.history.entries - kept]


def _columns(table: Table, document: str) -> Row:
    return {
        "version": table.version,
        "format": current_format(),
        "document": document,
        "seating": encode(table.seating),
        "history": encode(table.history),
        "board": encode(table.board),
        "timer": encode(table.timer),
        "due": table.timer.due,
        "speech": encode(table.speech),
    }
