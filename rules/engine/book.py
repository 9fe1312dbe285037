"""What an encounter keeps of its table's book."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.names import Name

MAX_RULE_TEXT = 10_000
"""The characters in all of a book's rows for the rules' tables, since each snapshot has them."""


class BookMark(Struct, omit_defaults=True):
    """Which book a table plays by, and the part of it that the rules consult.

    The rest stays outside the encounter, so that a large book makes no action slower.
    """

    id: Annotated[str, Meta(pattern="^[0-9a-f]{24}$")]
    name: Name
    rows: dict[str, dict[str, str]] = {}
    """The rows that it replaces, by table and then by range or by name."""
    settings: list[str] = []
    """The keys of the settings that it gave, which go back to their defaults when it goes."""
