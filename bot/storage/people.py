"""Which tables and keepsakes name each user, so that forgetting one needs no search."""

from collections.abc import Iterator

import msgspec
from sqlalchemy import Connection
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.schema import people

NOBODY = 0
USER_FIELDS = ("user", "roller", "proposer", "gms", "duellists", "players")
"""The names under which a user's id stands, in any stored document."""


def users_in(plain: object, field: str = "") -> Iterator[int]:
    """The users whom a document names, given as plain data."""
    if isinstance(plain, dict):
        for key, value in plain.items():
            yield from users_in(value, field if field in USER_FIELDS else key)
    elif isinstance(plain, list | tuple):
        for item in plain:
            yield from users_in(item, field)
    elif isinstance(plain, int) and field in USER_FIELDS:
        yield plain


def anonymous(plain: object, user_id: int) -> object:
    """The same plain data, with nobody in place of one user."""
    if isinstance(plain, dict):
        return {key: anonymous(value, user_id) for key, value in plain.items()}
    if isinstance(plain, list):
        return [anonymous(item, user_id) for item in plain]
    return NOBODY if plain == user_id else plain


def people_in(subject: int, document: msgspec.Struct) -> list[dict[str, object]]:
    """The rows of `people` for a table's seating or speech, or a keepsake."""
    users = set(users_in(msgspec.to_builtins(document)))
    return [{"user_id": user, "subject_id": subject} for user in users]


def insert_people(connection: Connection, rows: list[dict[str, object]]) -> None:
    """Add rows to `people`, skipping any that are there already."""
    if rows:
        dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
        connection.execute(dialect.insert(people).on_conflict_do_nothing(), rows)


async def note_people(connection: AsyncConnection, rows: list[dict[str, object]]) -> None:
    """`insert_people`, on the event loop."""
    await connection.run_sync(insert_people, rows)
