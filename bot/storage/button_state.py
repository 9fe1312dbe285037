"""Small documents that a button will need later, perhaps after a restart."""

from typing import TypeVar

import msgspec
from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.documents import encode
from bot.storage.schema import keepsakes
from bot.table.state import Actor
from rules.engine import Refusal

T = TypeVar("T", bound=msgspec.Struct)


class KeepsakeStore:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def put(self, actor: Actor, document: msgspec.Struct) -> int:
        row = {
            "id": actor.interaction_id,
            "guild_id": actor.guild_id,
            "user_id": actor.user_id,
            "document": encode(document),
        }
        async with self._engine.begin() as connection:
            await connection.execute(insert(keepsakes), row)
        return actor.interaction_id

    async def get(self, key: int, kind: type[T]) -> T:
        async with self._engine.connect() as connection:
            text = await connection.scalar(
                select(keepsakes.c.document).where(keepsakes.c.id == key)
            )
        if text is None:
            raise Refusal("stale-button")
        return msgspec.json.decode(text, type=kind)

    async def discard(self, key: int) -> None:
        async with self._engine.begin() as connection:
            await connection.execute(delete(keepsakes).where(keepsakes.c.id == key))

    async def rewrite(self, key: int, document: msgspec.Struct) -> None:
        async with self._engine.begin() as connection:
            await connection.execute(
                update(keepsakes).where(keepsakes.c.id == key).values(document=encode(document))
            )
