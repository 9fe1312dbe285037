"""Small documents that a button will need later, perhaps after a restart."""

from typing import TypeVar

import msgspec
from sqlalchemy import insert, select, update
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.deleting import ROWS_AT_ONCE, delete_keepsakes
from bot.storage.documents import current_format, encode, read_document
from bot.storage.people import note_people, people_in
from bot.storage.schema import encounters, keepsakes
from bot.table.state import Actor
from rules.engine import Refusal

T = TypeVar("T", bound=msgspec.Struct)

MOST_KEEPSAKES = 1000
"""Of one user. The oldest make way."""
_ITS_TABLE = select(encounters.c.id).where(encounters.c.id == keepsakes.c.id)
IS_SPARE = ~_ITS_TABLE.where(encounters.c.channel_id.is_not(None)).correlate(keepsakes).exists()
"""Whether a keepsake may go for its age. A duel's stays for a rematch while its table does."""


class KeepsakeStore:
    """The stored keepsakes: small documents that a button will need later."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def put(self, actor: Actor, document: msgspec.Struct) -> int:
        """Store a document, and return its key, which is the interaction's id."""
        row = {
            "id": actor.interaction_id,
            "guild_id": actor.guild_id,
            "user_id": actor.user_id,
            "document": encode(document),
            "format": current_format(),
        }
        theirs = select(keepsakes.c.id).where(keepsakes.c.user_id == actor.user_id)
        first_too_old = theirs.order_by(keepsakes.c.id.desc()).offset(MOST_KEEPSAKES).limit(1)
        surplus = theirs.where(
            keepsakes.c.id <= first_too_old.correlate(None).scalar_subquery(), IS_SPARE
        )
        async with self._engine.begin() as connection:
            await connection.execute(insert(keepsakes), row)
            await note_people(connection, people_in(actor.interaction_id, document))
            if keys := list(await connection.scalars(surplus.limit(ROWS_AT_ONCE))):
                await delete_keepsakes(connection, keys)
        return actor.interaction_id

    async def get(self, key: int, kind: type[T]) -> T:
        """Read a document. If it has gone, the button is refused as stale."""
        async with self._engine.connect() as connection:
            row = (await connection.execute(select(keepsakes).where(keepsakes.c.id == key))).first()
        if row is None:
            raise Refusal("stale-button")
        return read_document("keepsake", row.document, row.format, kind)

    async def discard(self, key: int) -> None:
        async with self._engine.begin() as connection:
            await delete_keepsakes(connection, [key])

    async def rewrite(self, key: int, document: msgspec.Struct) -> None:
        async with self._engine.begin() as connection:
            row = {"document": encode(document), "format": current_format()}
            await connection.execute(update(keepsakes).where(keepsakes.c.id == key), row)
