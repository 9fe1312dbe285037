"""Each user's own characters, groups and effects. Every query is for one user."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec
from sqlalchemy import Column, ColumnElement, Row, delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage.documents import current_format, encode, read_document
from bot.storage.schema import library
from bot.table.state import Actor
from rules.engine import Refusal, require
from rules.engine.effects import Edge
from rules.engine.names import folded

MAX_ENTRIES = 200
_CHARACTER, _EFFECT = "character", "effect"


class Character(msgspec.Struct, omit_defaults=True):
    """A character apart from any fight: the values that would be typed in to make them."""

    system: str
    name: str
    values: dict[str, str] = {}
    palette: list[str] = []
    members: list["Character"] = []
    """A group has these in place of values."""
    count: int = 1
    """How many of this member a group has."""
    notes: list[str] = []
    """Traits, gear and the like, which have no effect in a fight."""


class Outline(msgspec.Struct, omit_defaults=True):
    """A character or a group without any sheet, which is enough to list it or find it by name."""

    system: str
    name: str
    members: list["Outline"] = []
    count: int = 1


Listed = Character | Outline


def outline_of(character: Character) -> Outline:
    members = [outline_of(member) for member in character.members]
    return Outline(character.system, character.name, members, character.count)


class SavedEffect(msgspec.Struct):
    """An effect that a GM has named, kept for next time."""

    system: str
    name: str
    modifiers: dict[str, int]
    rounds: int | None = None
    until: Edge | None = None
    does: str | None = None


T = TypeVar("T", Character, SavedEffect)
_OUTLINES = msgspec.json.Decoder(Outline)


class Library:
    """The store of each user's characters, groups and effects."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def characters(self, user_id: int, system: str | None = None) -> list[Character]:
        """A user's characters and groups, the latest saved first."""
        return await self._entries(user_id, system, Character)

    async def outlines(self, user_id: int, system: str | None = None) -> list[Outline]:
        """The same, without reading any sheet."""
        rows = await self._rows(library.c.outline, user_id, system, Character)
        return [_OUTLINES.decode(outline) for _, outline in rows]

    async def read(self, user_id: int, outline: Outline) -> Character:
        """The character or group that was listed. It is refused if that has been deleted since."""
        query = select(library.c.format, library.c.document)
        async with self._engine.connect() as connection:
            found = await connection.execute(
                query.where(*_shelf(user_id, Character), *_named(outline))
            )
        if row := found.first():
            return read_document("library", row.document, row.format, Character)
        raise Refusal("not-in-library", text=outline.name)

    async def effects(self, user_id: int, system: str) -> list[SavedEffect]:
        return await self._entries(user_id, system, SavedEffect)

    async def save(
        self, actor: Actor, characters: Sequence[Character], replacing: Character | None = None
    ) -> None:
        """Save them all, in place of any of the same name and game, or none."""
        async with self._engine.begin() as connection:
            if replacing:
                await _remove(connection, actor.user_id, replacing)
            for character in characters:
                await _put(connection, actor, character)
            shelf = _shelf(actor.user_id, Character)
            count = await connection.scalar(select(func.count()).where(*shelf))
            require((count or 0) <= MAX_ENTRIES, "library-full", limit=MAX_ENTRIES)

    async def remember(self, actor: Actor, effect: SavedEffect) -> None:
        """Save an effect. The oldest make way, since effects are saved without being asked for."""
        shelf = _shelf(actor.user_id, SavedEffect)
        saved_by = library.c.saved_by
        kept = select(saved_by).where(*shelf).order_by(saved_by.desc()).limit(MAX_ENTRIES)
        async with self._engine.begin() as connection:
            await _put(connection, actor, effect)
            await connection.execute(delete(library).where(*shelf, library.c.saved_by.not_in(kept)))

    async def remove(self, user_id: int, character: Character) -> None:
        async with self._engine.begin() as connection:
            await _remove(connection, user_id, character)

    async def _entries(self, user_id: int, system: str | None, kind: type[T]) -> list[T]:
        rows = await self._rows(library.c.document, user_id, system, kind)
        return [read_document("library", document, stored, kind) for stored, document in rows]

    async def _rows(
        self, column: Column[str], user_id: int, system: str | None, kind: type
    ) -> Sequence[Row[int, str]]:
        """The format and one column of each entry, the latest saved first."""
        query = select(library.c.format, column).where(*_shelf(user_id, kind))
        if system:
            query = query.where(library.c.system == system)
        query = query.order_by(library.c.saved_by.desc(), library.c.key)
        async with self._engine.connect() as connection:
            return (await connection.execute(query)).all()


def _shelf(user_id: int, kind: type) -> tuple[ColumnElement[bool], ...]:
    stored_kind = _CHARACTER if kind is Character else _EFFECT
    return library.c.user_id == user_id, library.c.kind == stored_kind


def _named(entry: Listed | SavedEffect) -> tuple[ColumnElement[bool], ...]:
    return library.c.system == entry.system, library.c.key == folded(entry.name)


async def _remove(
    connection: AsyncConnection, user_id: int, entry: Character | SavedEffect
) -> None:
    await connection.execute(delete(library).where(*_shelf(user_id, type(entry)), *_named(entry)))


async def _put(connection: AsyncConnection, actor: Actor, entry: Character | SavedEffect) -> None:
    await _remove(connection, actor.user_id, entry)
    row = {
        "user_id": actor.user_id,
        "kind": _CHARACTER if isinstance(entry, Character) else _EFFECT,
        "system": entry.system,
        "key": folded(entry.name),
        "saved_by": actor.interaction_id,
        "format": current_format(),
        "outline": encode(outline_of(entry)) if isinstance(entry, Character) else None,
        "document": encode(entry),
    }
    await connection.execute(insert(library), row)
