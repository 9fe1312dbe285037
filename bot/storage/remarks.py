"""What is said and openly rolled at a table between its actions, kept for the replay.

Remarks lie beside the journal and not in it, so they are nothing to undo or to amend across.
"""

import logging
from functools import partial
from typing import Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, bindparam, delete, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.batches import Batches
from bot.storage.database import FAILURES, transact
from bot.storage.documents import current_format, encode
from bot.storage.schema import encounters, remarks
from bot.table.state import Actor, Table

log = logging.getLogger(__name__)

MOST_KEPT = 1000
"""Of one user at one table. The oldest make way."""
_WRITE_SECONDS = 1.0

_GIVEN = ("id", "user_id", "after", "format", "document")
# A remark whose table has been erased in the meantime selects nothing, and so fails no other.
_NEW_ROW = select(
    encounters.c.id, *(bindparam(f"new_{name}", type_=remarks.c[name].type) for name in _GIVEN)
).where(encounters.c.id == bindparam("table"))
_THEIRS = remarks.c.encounter_id == bindparam("table"), remarks.c.user_id == bindparam("user")
_FIRST_TOO_OLD = select(remarks.c.id).where(*_THEIRS).order_by(remarks.c.id.desc()).limit(1)


class Remark(Struct, omit_defaults=True):
    """A line in character, or a roll as it was posted."""

    kind: Literal["speech", "roll"]
    text: str
    """For speech, as it was typed. For a roll, as the channel read it, which may be not at all."""
    name: str = ""
    """Of the speaker, or of the roller's character if the text does not say."""
    by_gm: bool = False
    unseen: bool = False
    """Whether the speaker was hidden."""
    private_text: str = ""
    """A roll with the numbers that only the GM read."""


class _Waiting(NamedTuple):
    """A remark that has yet to be written."""

    table_id: int
    after: int
    actor: Actor
    remark: Remark


class RemarkStore:
    """What writes remarks. They come after the reply, and share one write a second."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._batches: Batches[_Waiting | None] = Batches(self._write, _WRITE_SECONDS)
        self._unwritten = 0
        dialect = sqlite if engine.dialect.name == "sqlite" else postgresql
        insert = dialect.insert(remarks).from_select(["encounter_id", *_GIVEN], _NEW_ROW)
        self._insert = insert.on_conflict_do_nothing()
        too_old = _FIRST_TOO_OLD.offset(MOST_KEPT).correlate(None).scalar_subquery()
        self._prune = delete(remarks).where(*_THEIRS, remarks.c.id <= too_old)

    def lift_limits(self) -> None:
        """Write at once, with no wait between batches."""
        self._batches.interval = 0

    def add(self, table: Table, actor: Actor, remark: Remark) -> None:
        """Queue a remark, to follow the table's latest action. A failure is only logged."""
        self._unwritten += 1
        self._batches.put_and_go(_Waiting(table.id, table.version, actor, remark))

    async def catch_up(self) -> None:
        """Wait until all that has been added so far is written."""
        if self._unwritten:
            await self._batches.put(None)

    async def _write(self, batch: list[_Waiting | None]) -> list[None]:
        waiting = [item for item in batch if item]
        try:
            if waiting:
                await transact(self._engine, partial(self._insert_and_prune, waiting))
        except FAILURES as error:
            log.warning("%d remarks were not saved: %s", len(waiting), type(error).__name__)
        finally:
            self._unwritten -= len(waiting)
        return [None] * len(batch)

    def _insert_and_prune(self, waiting: list[_Waiting], connection: Connection) -> None:
        rows = [
            {
                "table": table_id,
                "new_id": actor.interaction_id,
                "new_user_id": actor.user_id,
                "new_after": after,
                "new_format": current_format(),
                "new_document": encode(remark),
            }
            for table_id, after, actor, remark in waiting
        ]
        authors = sorted({(item.table_id, item.actor.user_id) for item in waiting})
        connection.execute(self._insert, rows)
        connection.execute(self._prune, [{"table": table, "user": user} for table, user in authors])
