"""Reading and writing tables and their journals."""

from typing import NamedTuple

import msgspec
from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage.documents import Documents, current_format, encode
from bot.storage.schema import encounters, journal
from bot.table import Actor, Board, History, Seating, Table
from rules.engine import Command, Event
from rules.engine.encounter import AnyEncounter

_LOAD = select(encounters).where(encounters.c.channel_id == bindparam("channel"))
_BY_ID = update(encounters).where(encounters.c.id == bindparam("table"))
_ADVANCE = _BY_ID.where(encounters.c.version == bindparam("expected"))
_IN_JOURNAL = (journal.c.encounter_id == bindparam("table"), journal.c.number == bindparam("entry"))
_ENTRY = select(journal).where(*_IN_JOURNAL)
_PRUNE = update(journal).where(*_IN_JOURNAL).values(snapshot=None)
_RECORD = insert(journal)


class Conflict(Exception):
    """Another process changed the table first."""


class Redelivered(Exception):
    """This interaction has already been acted on."""


class Entry(NamedTuple):
    command: str
    """The command's tag."""
    events: list[Event]
    snapshot: AnyEncounter | None


class _Tagged(msgspec.Struct):
    command: str


class TableStore:
    def __init__(self, engine: AsyncEngine, documents: Documents) -> None:
        self._engine = engine
        self._documents = documents

    async def load(self, channel_id: int) -> Table | None:
        async with self._engine.connect() as connection:
            row = (await connection.execute(_LOAD, {"channel": channel_id})).first()
        if row is None:
            return None
        return Table(
            row.id,
            channel_id,
            row.guild_id,
            row.version,
            self._documents.encounter(row.document, row.format),
            msgspec.json.decode(row.seating, type=Seating),
            msgspec.json.decode(row.history, type=History),
            msgspec.json.decode(row.board, type=Board),
        )

    async def entry(self, table: Table, number: int) -> Entry | None:
        async with self._engine.connect() as connection:
            row = (await connection.execute(_ENTRY, {"table": table.id, "entry": number})).first()
        if row is None:
            return None
        return Entry(
            msgspec.json.decode(row.command, type=_Tagged).command,
            self._documents.events(table.encounter.system(), row.events, row.format),
            self._documents.encounter(row.snapshot, row.format) if row.snapshot else None,
        )

    async def commit(
        self,
        before: Table | None,
        after: Table | None,
        actor: Actor,
        command: Command,
        events: list[Event],
    ) -> None:
        """Write one action in one transaction. A different id, or no table after, frees `before`."""
        table = after or before
        assert table
        document, told = encode(table.encounter), encode(events)
        # Nothing is committed that cannot be read back.
        self._documents.encounter(document, current_format())
        self._documents.events(table.encounter.system(), told, current_format())
        number = after.version if after else table.version + 1
        entry = {
            "encounter_id": table.id,
            "number": number,
            "interaction_id": actor.interaction_id,
            "user_id": actor.user_id,
            "format": current_format(),
            "command": encode(command),
            "events": told,
            "snapshot": document if number in table.history.past else None,
        }
        try:
            async with self._engine.begin() as connection:
                await self._write(connection, before, after, document)
                await connection.execute(_RECORD, entry)
        except IntegrityError as error:
            raise (Redelivered if await self._has_acted(actor) else Conflict) from error

    async def save_board(self, table: Table) -> None:
        async with self._engine.begin() as connection:
            await connection.execute(_BY_ID, {"table": table.id, "board": encode(table.board)})

    async def _write(
        self, connection: AsyncConnection, before: Table | None, after: Table | None, document: str
    ) -> None:
        kept = after if before and after and before.id == after.id else None
        if before:
            values = (
                _columns(kept, document)
                if kept
                else {"channel_id": None, "version": before.version + 1}
            )
            where = {"table": before.id, "expected": before.version}
            if not (await connection.execute(_ADVANCE, where | values)).rowcount:
                raise Conflict
            unreachable = before.history.entries - (kept.history.entries if kept else set())
            if unreachable:
                await connection.execute(
                    _PRUNE, [{"table": before.id, "entry": n} for n in unreachable]
                )
        if after and not kept:
            place = {"id": after.id, "channel_id": after.channel_id, "guild_id": after.guild_id}
            await connection.execute(insert(encounters), place | _columns(after, document))

    async def _has_acted(self, actor: Actor) -> bool:
        query = select(journal.c.number).where(journal.c.interaction_id == actor.interaction_id)
        async with self._engine.connect() as connection:
            return (await connection.execute(query)).first() is not None


def _columns(table: Table, document: str) -> dict[str, object]:
    return {
        "version": table.version,
        "format": current_format(),
        "document": document,
        "seating": encode(table.seating),
        "history": encode(table.history),
        "board": encode(table.board),
    }
