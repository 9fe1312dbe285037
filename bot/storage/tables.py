"""Reading tables and their journals."""

from contextlib import suppress

import msgspec
from sqlalchemy import Row, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.books import BookStore
from bot.storage.documents import Documents, current_format, read_document
from bot.storage.excerpts import Enough, Excerpt, is_an_opening, read_excerpt
from bot.storage.records import Record
from bot.storage.schema import encounters, journal, people
from bot.storage.timers import TimerStore
from bot.storage.writer import Writer
from bot.table.journal import PRUNED, Entry
from bot.table.speech import Speech
from bot.table.state import Actor, Board, History, Seating, Table
from bot.table.timer import Timer
from rules.engine import Refusal, require
from rules.engine.encounter import AnyEncounter

MOST_TABLES = 10_000
"""Of one server, with the ended ones that are still kept."""
_LOAD = select(encounters).where(encounters.c.channel_id == bindparam("channel"))
_ENTRY = select(journal).where(
    journal.c.encounter_id == bindparam("table"), journal.c.number == bindparam("entry")
)


class _Tagged(msgspec.Struct):
    """A stored command, of which only the tag is read."""

    command: str
    fighter: object = None


class TableStore:
    """The store of tables and their journals. It reads, and its `writer` writes."""

    def __init__(self, engine: AsyncEngine, documents: Documents) -> None:
        self.writer = Writer(engine, documents)
        self.books = BookStore(engine)
        self.timers = TimerStore(engine)
        self._engine = engine
        self._documents = documents

    async def load(self, channel_id: int) -> Table | None:
        """The channel's table, if it has one. A row of an old format is rewritten."""
        async with self._engine.connect() as connection:
            row = (await connection.execute(_LOAD, {"channel": channel_id})).first()
        if row is None:
            return None
        table = self._table(row)
        # A board is saved alone, so the row must be of its format.
        if row.format < current_format():
            await self.writer.rewrite(table)
        return table

    async def check_room(self, actor: Actor) -> None:
        """Refuse another table to a server that has as many as it may."""
        query = select(func.count()).where(encounters.c.guild_id == (actor.guild_id or 0))
        async with self._engine.connect() as connection:
            count = await connection.scalar(query) or 0
        require(count < MOST_TABLES, "too-many-tables", limit=MOST_TABLES)

    async def predecessor(self, actor: Actor, system: str) -> Table | None:
        """The latest table of a game in the actor's channel, or else in its parent."""
        home = encounters.c.home_id
        is_near = home.in_([actor.channel_id, actor.parent_id or 0])
        query = select(encounters).where(is_near, encounters.c.system == system)
        query = query.order_by(home != actor.channel_id, encounters.c.id.desc()).limit(1)
        async with self._engine.connect() as connection:
            row = (await connection.execute(query)).first()
        with suppress(Refusal):  # One that cannot be read has nothing to hand down.
            return self._table(row) if row else None
        return None

    async def run_by(self, actor: Actor) -> list[int]:
        """The channels of the server in which the actor is a GM, latest first."""
        query = (
            select(encounters.c.channel_id, encounters.c.seating, encounters.c.format)
            .where(encounters.c.guild_id == actor.guild_id, encounters.c.channel_id.is_not(None))
            .order_by(encounters.c.id.desc())
        )
        async with self._engine.connect() as connection:
            rows = await connection.execute(query)
        return [
            row.channel_id
            for row in rows
            if actor.user_id in read_document("seating", row.seating, row.format, Seating).gms
        ]

    async def channels_of(self, user_id: int, most: int) -> list[int]:
        """The channels of the latest tables at which someone has, or has had, a seat."""
        seats = encounters.join(people, people.c.subject_id == encounters.c.id)
        query = select(encounters.c.channel_id).select_from(seats)
        query = query.where(people.c.user_id == user_id, encounters.c.channel_id.is_not(None))
        async with self._engine.connect() as connection:
            return list(
                await connection.scalars(query.order_by(encounters.c.id.desc()).limit(most))
            )

    async def last_action_by(self, table: Table, user_id: int) -> int:
        """The number of someone's latest journal entry, or 0."""
        theirs = (journal.c.encounter_id == table.id) & (journal.c.user_id == user_id)
        async with self._engine.connect() as connection:
            return await connection.scalar(select(func.max(journal.c.number)).where(theirs)) or 0

    async def excerpt(
        self, table: Table, back_to: Enough = is_an_opening, first: int = 0
    ) -> Excerpt:
        """The journal and remarks, back as far as is enough or to the entry `first`."""
        await self.writer.remarks.catch_up()
        return await read_excerpt(self._engine, table, back_to, first)

    async def records(self, table: Table) -> list[Record]:
        """The journal since the table was last started or imported, or the latest of a long one."""
        return (await self.excerpt(table)).records(self._documents)

    async def entry(self, table: Table, number: int) -> Entry | None:
        async with self._engine.connect() as connection:
            row = (await connection.execute(_ENTRY, {"table": table.id, "entry": number})).first()
        if row is None:
            return None
        tagged = msgspec.json.decode(row.command, type=_Tagged)
        return Entry(
            tagged.command,
            self._documents.events(table.encounter.system(), row.events, row.format),
            self._documents.encounter(row.snapshot, row.format) if row.snapshot else None,
            tagged.fighter if isinstance(tagged.fighter, str) else None,
        )

    async def action(self, table: Table, number: int) -> Entry:
        """An entry that was once there. It is refused if it has been deleted since."""
        entry = await self.entry(table, number)
        if entry is None or entry.command == PRUNED:
            raise Refusal("record-gone")
        return entry

    async def snapshot(self, table: Table, number: int) -> AnyEncounter:
        """The encounter after an entry that the history names, unless that has been deleted."""
        entry = await self.entry(table, number)
        if entry is None or entry.snapshot is None:
            raise Refusal("record-gone")
        return entry.snapshot

    def _table(self, row: Row[*tuple[object, ...]]) -> Table:
        return Table(
            row.id,
            row.home_id,
            row.guild_id,
            row.version,
            self._documents.encounter(row.document, row.format),
            read_document("seating", row.seating, row.format, Seating),
            read_document("history", row.history, row.format, History),
            read_document("board", row.board, row.format, Board),
            read_document("timer", row.timer or "{}", row.format, Timer),
            read_document("speech", row.speech or "{}", row.format, Speech),
        )
