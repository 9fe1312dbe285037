"""The latest part of a table's journal and remarks, read in small pages and left undecoded.

However long a table has been played, reading costs the event loop little and has an end.
"""

import re
from collections.abc import AsyncIterator, Callable
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Column, Row, Select, func, select
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.documents import Documents, read_document
from bot.storage.records import Record, Standing
from bot.storage.remarks import Remark
from bot.storage.schema import journal, remarks
from bot.table.journal import PRUNED
from bot.table.state import Table

MOST_ENTRIES = 5000
MOST_REMARKS = 3000
MOST_CHARACTERS = 8_000_000
OPENINGS = ("start", "start-duel", "import")
"""The commands before which the fighters may have been others."""
_PAGE = 100
_TAG = re.compile(r'\{"command": ?"([^"]*)')
_ENTRIES = select(
    journal.c.number,
    journal.c.interaction_id,
    journal.c.format,
    func.substr(journal.c.command, 1, 64).label("command"),  # The tag comes first.
    journal.c.events,
    journal.c.replaces,
    journal.c.roster,
)


class StoredEntry(NamedTuple):
    """One journal entry, with its documents still as text."""

    number: int
    interaction_id: int
    format: int
    command: str
    """The command's tag."""
    events: str
    replaces: str | None
    roster: str | None


class StoredRemark(NamedTuple):
    """One remark, with its document still as text."""

    after: int
    """The number of the journal entry that it followed."""
    interaction_id: int
    format: int
    document: str

    def decoded(self) -> Remark:
        return read_document("remark", self.document, self.format, Remark)


class Excerpt(NamedTuple):
    """A run of a table's latest entries and the remarks among them, oldest first."""

    system: str
    entries: list[StoredEntry]
    remarks: list[StoredRemark]
    cut_at: int
    """The number of the entry up to which a limit left something out, or else 0."""

    @property
    def pruned_at(self) -> int:
        """The number of the entry up to which the journal is deleted, if this reaches it, or 0."""
        stubs = (entry.number for entry in self.entries if entry.command == PRUNED)
        return max(stubs, default=0)

    @property
    def is_all_pruned(self) -> bool:
        """Whether nothing is left to tell."""
        return not self.remarks and all(entry.number <= self.pruned_at for entry in self.entries)

    def records(self, documents: Documents) -> list[Record]:
        return [
            Record(
                entry.number,
                entry.command,
                documents.events(self.system, entry.events, entry.format),
                msgspec.json.decode(entry.replaces or "[]"),
                read_document("roster", entry.roster, entry.format, list[Standing])
                if entry.roster
                else None,
                entry.interaction_id,
            )
            for entry in self.entries
        ]


Enough = Callable[[StoredEntry], bool]
"""It is shown each entry, latest first, and says whether reading can stop with that one."""


def is_an_opening(entry: StoredEntry) -> bool:
    return entry.command in OPENINGS


async def read_excerpt(engine: AsyncEngine, table: Table, back_to: Enough, first: int) -> Excerpt:
    """Read back as far as is enough, to the entry `first`, or to a limit."""
    entries, is_cut = await _entries(engine, table, back_to, first)
    since = entries[0].number if entries else first
    cut_at = since if is_cut else 0
    kept: list[StoredRemark] = []
    columns = remarks.c.after, remarks.c.id, remarks.c.format, remarks.c.document
    query = select(*columns).where(remarks.c.encounter_id == table.id)
    async for row in _newest_first(engine, query, remarks.c.id):
        if row.after < since:
            break
        if len(kept) == MOST_REMARKS:
            cut_at = row.after
            break
        kept.append(StoredRemark(*row))
    return Excerpt(table.encounter.system(), entries, sorted(kept), cut_at)


async def _entries(
    engine: AsyncEngine, table: Table, back_to: Enough, first: int
) -> tuple[list[StoredEntry], bool]:
    """The entries, and whether a limit cut them short. The oldest always has its roster."""
    entries: list[StoredEntry] = []
    room = MOST_CHARACTERS
    is_cut = False
    query = _ENTRIES.where(journal.c.encounter_id == table.id, journal.c.number >= first)
    async for row in _newest_first(engine, query, journal.c.number):
        if is_cut := len(entries) == MOST_ENTRIES or room < 0:
            break
        tag = _TAG.match(row.command)
        entries.append(StoredEntry(*row)._replace(command=tag[1] if tag else ""))
        room -= len(row.events) + len(row.roster or "")
        if entries[-1].command == PRUNED or back_to(entries[-1]):
            break
    entries.reverse()
    if entries and entries[0].roster is None:
        entries[:0] = await _roster_before(engine, table, entries[0].number)
    return entries, is_cut


async def _roster_before(engine: AsyncEngine, table: Table, number: int) -> list[StoredEntry]:
    """An entry in which nothing happens, and that says how the fighters stood before this one."""
    query = (
        select(journal.c.format, journal.c.roster)
        .where(journal.c.encounter_id == table.id, journal.c.number < number)
        .where(journal.c.roster.is_not(None))
        .order_by(journal.c.number.desc())
    )
    async with engine.connect() as connection:
        rows = await connection.execute(query.limit(1))
    return [StoredEntry(number - 1, 0, row.format, "", "[]", None, row.roster) for row in rows]


async def _newest_first(
    engine: AsyncEngine, query: Select[*tuple[Any, ...]], key: Column[int]
) -> AsyncIterator[Row[*tuple[Any, ...]]]:
    """The rows of a query. The connection is let go after each page, for others to use."""
    page = query = query.order_by(key.desc()).limit(_PAGE)
    while True:
        async with engine.connect() as connection:
            rows = (await connection.execute(page)).all()
        for row in rows:
            yield row
        if len(rows) < _PAGE:
            return
        page = query.where(key < getattr(rows[-1], key.name))
