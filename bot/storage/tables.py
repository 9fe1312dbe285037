"""Reading and writing tables and their journals."""

from contextlib import suppress
from typing import Any

import msgspec
from sqlalchemy import Row, bindparam, func, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.ruling import Entry, Ruling
from bot.storage.documents import Documents, current_format, encode
from bot.storage.records import Record, Standing, roster_of
from bot.storage.schema import encounters, journal
from bot.table import Actor, Board, History, Seating, Table
from rules.engine import Refusal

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


class _Tagged(msgspec.Struct):
    command: str


class TableStore:
    def __init__(self, engine: AsyncEngine, documents: Documents) -> None:
        self._engine = engine
        self._documents = documents

    async def load(self, channel_id: int) -> Table | None:
        async with self._engine.connect() as connection:
            row = (await connection.execute(_LOAD, {"channel": channel_id})).first()
        return self._table(row) if row else None

    async def predecessor(self, actor: Actor, system: str) -> Table | None:
        """The latest table of a game in the actor's channel, or else in its parent."""
        home = encounters.c.home_id
        query = (
            select(encounters)
            .where(
                home.in_([actor.channel_id, actor.parent_id or 0]), encounters.c.system == system
            )
            .order_by(home != actor.channel_id, encounters.c.id.desc())
            .limit(1)
        )
        async with self._engine.connect() as connection:
            row = (await connection.execute(query)).first()
        with suppress(Refusal):  # One that cannot be read has nothing to hand down.
            return self._table(row) if row else None
        return None

    async def run_by(self, actor: Actor) -> list[int]:
        """The channels of the server in which the actor is a GM, latest first."""
        query = (
            select(encounters.c.channel_id, encounters.c.seating)
            .where(encounters.c.guild_id == actor.guild_id, encounters.c.channel_id.is_not(None))
            .order_by(encounters.c.id.desc())
        )
        async with self._engine.connect() as connection:
            rows = await connection.execute(query)
        return [
            row.channel_id
            for row in rows
            if actor.user_id in msgspec.json.decode(row.seating, type=Seating).gms
        ]

    async def records(self, table: Table) -> list[Record]:
        """The journal since the table was last started or imported."""
        mine, command = journal.c.encounter_id == table.id, journal.c.command
        is_opening = command.startswith('{"command":"start') | command.startswith(
            '{"command":"import"'
        )
        since = select(func.max(journal.c.number)).where(mine, is_opening).scalar_subquery()
        columns = (each for each in journal.c if each is not journal.c.snapshot)
        async with self._engine.connect() as connection:
            rows = await connection.execute(
                select(*columns).where(mine, journal.c.number >= since).order_by(journal.c.number)
            )
        return [
            Record(
                row.number,
                msgspec.json.decode(row.command, type=_Tagged).command,
                self._documents.events(table.encounter.system(), row.events, row.format),
                msgspec.json.decode(row.replaces or "[]"),
                msgspec.json.decode(row.roster, type=list[Standing]) if row.roster else None,
            )
            for row in rows
        ]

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

    async def commit(self, ruling: Ruling, after: Table | None) -> None:
        """Write one action in one transaction. A different id, or no table after, frees the old."""
        actor, before, table = ruling.actor, ruling.before, ruling.table
        document, told = encode(table.encounter), encode(ruling.events)
        # Nothing is committed that cannot be read back.
        self._documents.encounter(document, current_format())
        self._documents.events(table.encounter.system(), told, current_format())
        roster = roster_of(table.encounter)
        is_as_before = (
            before
            and len(table.history.past) > 1
            and ruling.events
            and roster == roster_of(before.encounter)
        )
        entry = {
            "encounter_id": table.id,
            "number": table.version,
            "interaction_id": actor.interaction_id,
            "user_id": actor.user_id,
            "format": current_format(),
            "command": encode(ruling.command),
            "events": told,
            "replaces": encode(ruling.replaces) if ruling.replaces else None,
            "roster": None if is_as_before else encode(roster),
            "snapshot": document if table.version in table.history.past else None,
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
            if kept and kept.channel_id != before.channel_id:
                values |= {"channel_id": kept.channel_id, "home_id": kept.channel_id}
            where = {"table": before.id, "expected": before.version}
            if not (await connection.execute(_ADVANCE, where | values)).rowcount:
                raise Conflict
            unreachable = before.history.entries - (kept.history.entries if kept else set())
            if unreachable:
                await connection.execute(
                    _PRUNE, [{"table": before.id, "entry": n} for n in unreachable]
                )
        if after and not kept:
            place = {
                "id": after.id,
                "channel_id": after.channel_id,
                "home_id": after.channel_id,
                "guild_id": after.guild_id,
                "system": after.encounter.system(),
            }
            await connection.execute(insert(encounters), place | _columns(after, document))

    def _table(self, row: Row[Any]) -> Table:
        return Table(
            row.id,
            row.home_id,
            row.guild_id,
            row.version,
            self._documents.encounter(row.document, row.format),
            msgspec.json.decode(row.seating, type=Seating),
            msgspec.json.decode(row.history, type=History),
            msgspec.json.decode(row.board, type=Board),
        )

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
