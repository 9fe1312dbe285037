"""The tables. Documents are JSON text, in the format that their row names."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

encounters = Table(
    "encounters",
    metadata,
    # The id of the interaction that opened the table, so that no old button can fit a new one.
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("channel_id", BigInteger, unique=True),  # Null once the party is dismissed.
    Column("home_id", BigInteger, nullable=False, index=True),  # The channel, for good.
    Column("guild_id", BigInteger, index=True),
    Column("system", String(32), nullable=False),
    Column("version", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Column("seating", Text, nullable=False),
    Column("history", Text, nullable=False),
    Column("board", Text, nullable=False),
    Column("timer", Text),
    Column("due", BigInteger, index=True),  # When the timer next needs the clock, if ever.
    Column("speech", Text),
)

journal = Table(
    "journal",
    metadata,
    Column("encounter_id", BigInteger, ForeignKey("encounters.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("interaction_id", BigInteger, nullable=False, unique=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("format", Integer, nullable=False),
    Column("command", Text, nullable=False),
    Column("events", Text, nullable=False),
    Column("replaces", Text),
    Column("roster", Text),  # Null where it is as in the entry before.
    Column("snapshot", Text),  # Null once undo can no longer reach it.
)

# What was said or openly rolled at a table, outside its actions.
remarks = Table(
    "remarks",
    metadata,
    Column("encounter_id", BigInteger, ForeignKey("encounters.id"), primary_key=True),
    Column("id", BigInteger, primary_key=True),  # An interaction's, which grows with time.
    Column("user_id", BigInteger, nullable=False),
    Column("after", Integer, nullable=False),  # The number of the latest journal entry by then.
    Column("format", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Index("ix_remarks_author", "user_id", "encounter_id", "id"),
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("game", String(32)),
    Column("chat_rolls", Boolean, nullable=False),
    Column("language", String(8)),
    Column("gm_role", BigInteger),
)

# The servers that no longer have the bot, and whose data waits to be deleted.
removals = Table(
    "removals",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("noticed", BigInteger, nullable=False),  # In seconds since the epoch.
)

# What a button needs later and cannot hold itself: a secret roll, a proposal in a duel.
keepsakes = Table(
    "keepsakes",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, index=True),
    Column("user_id", BigInteger, nullable=False),
    Column("document", Text, nullable=False),
    Column("format", Integer, nullable=False, server_default="1"),
    Index("ix_keepsakes_owner", "user_id", "id"),
)

# Everyone whom a table or a keepsake names, or ever has.
people = Table(
    "people",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("subject_id", BigInteger, primary_key=True, index=True),
)

# Each edition of a book. One never changes, so that a snapshot can name it.
books = Table(
    "books",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("id", String(24), primary_key=True),  # Made from what it says.
    Column("system", String(32), nullable=False),
    Column("channel_id", BigInteger, nullable=False),  # Where it was last imported.
    Column("saved_by", BigInteger, nullable=False),  # An interaction's id, which grows with time.
    Column("is_default", Boolean, nullable=False),  # The server's, for its game.
    Column("format", Integer, nullable=False),
    Column("document", Text, nullable=False),
)

library = Table(
    "library",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("system", String(32), primary_key=True),
    Column("key", Text, primary_key=True),  # The name, as names are compared.
    Column("saved_by", BigInteger, nullable=False),  # An interaction's id, which grows with time.
    Column("format", Integer, nullable=False),
    Column("outline", Text),  # A character's name, or a group's names.
    Column("document", Text, nullable=False),
)
