"""A table's book, and the store of its editions."""

from functools import cached_property
from hashlib import sha256

from msgspec import Struct
from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.stock import Piece, Stock
from bot.storage.documents import current_format, encode, read_document
from bot.storage.library import Character, SavedEffect
from bot.storage.schema import books, encounters
from bot.table.state import UNDO_DEPTH, Actor
from bot.util.cache import Recent
from rules.engine import require
from rules.engine.book import BookMark
from rules.engine.encounter import AnyEncounter
from rules.engine.names import folded
from rules.engine.use_book import UseBook

_EDITIONS_A_CHANNEL = UNDO_DEPTH + 1
_BOOKS_IN_MEMORY = 64
MOST_EDITIONS = 1000
"""Of one server."""
MOST_MEGABYTES = 8
"""Of one book as it is stored, however many files were added together to make it."""
_ITS_TABLE = select(encounters.c.id).where(encounters.c.channel_id == books.c.channel_id)
_IS_IN_USE = _ITS_TABLE.where(encounters.c.document.contains(books.c.id)).correlate(books).exists()


class RollTable(Struct, omit_defaults=True):
    """A table of a group's own, such as for the weather."""

    name: str
    dice: str
    rows: list[tuple[int, int, str]]
    """Each with its lowest and its highest total."""
    is_secret: bool = False


class Book(Struct, omit_defaults=True, dict=True):
    """A table's house rules. It is never changed once it has an id."""

    system: str
    name: str
    settings: dict[str, str] = {}
    rules: dict[str, dict[str, str]] = {}
    """The rows that it replaces in the rules' tables."""
    pieces: list[Piece] = []
    monsters: list[Character] = []
    groups: dict[str, dict[str, int]] = {}
    """For each, how many of each monster, by the name of the book's or the id of a ready-made one."""
    effects: list[SavedEffect] = []
    tables: list[RollTable] = []

    @cached_property
    def id(self) -> str:
        return sha256(encode(self).encode()).hexdigest()[:24]

    @cached_property
    def stock(self) -> Stock:
        return Stock(self.pieces)

    @cached_property
    def tables_by_name(self) -> dict[str, RollTable]:
        """By `folded` name."""
        return {folded(table.name): table for table in self.tables}

    def command(self, rules: type[AnyEncounter]) -> UseBook:
        """The command that has a table play by this book."""
        settings = dict(self.settings)
        for table in rules.rule_tables:
            if table.as_settings and (rows := self.rules.get(table.name)):
                settings |= table.as_settings({key: table.read(text) for key, text in rows.items()})
        return UseBook(BookMark(self.id, self.name, self.rules, list(settings)), settings)


class BookStore:
    """The books of each server. A channel's latest editions are kept, as far back as undo goes."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._cache: Recent[tuple[int, str], Book] = Recent(_BOOKS_IN_MEMORY)

    async def put(self, actor: Actor, book: Book) -> None:
        """Store an edition. The oldest make way, but not a default or what its channel plays by."""
        text = encode(book)
        require(
            len(text.encode()) <= MOST_MEGABYTES * 10**6, "book-overgrown", limit=MOST_MEGABYTES
        )
        guild_id = actor.guild_id or 0
        here = books.c.guild_id == guild_id
        in_channel = here & (books.c.channel_id == actor.channel_id)
        place = {"channel_id": actor.channel_id, "saved_by": actor.interaction_id}
        row = {"guild_id": guild_id, "id": book.id, "system": book.system, "is_default": False}
        async with self._engine.begin() as connection:
            again = await connection.execute(
                update(books).where(here, books.c.id == book.id), place
            )
            if not again.rowcount:
                document = {"format": current_format(), "document": text}
                await connection.execute(insert(books), row | place | document)
            for scope, most in ((in_channel, _EDITIONS_A_CHANNEL), (here, MOST_EDITIONS)):
                editions = scope & ~books.c.is_default
                latest = select(books.c.id).where(editions).order_by(books.c.saved_by.desc())
                is_old = books.c.id.not_in(latest.limit(most))
                await connection.execute(delete(books).where(editions, is_old, ~_IS_IN_USE))

    async def get(self, guild_id: int | None, book_id: str) -> Book | None:
        key = guild_id or 0, book_id
        if key not in self._cache:
            query = select(books).where(books.c.guild_id == key[0], books.c.id == book_id)
            async with self._engine.connect() as connection:
                row = (await connection.execute(query)).first()
            if row is None:
                return None
            self._cache[key] = read_document("book", row.document, row.format, Book)
        return self._cache[key]

    async def of(self, guild_id: int | None, encounter: AnyEncounter) -> Book | None:
        """The book that an encounter plays by, if it has one and that is still stored."""
        mark = encounter.settings.book
        return await self.get(guild_id, mark.id) if mark else None

    async def defaults(self, guild_id: int | None) -> dict[str, str]:
        """The ids of a server's default books, by game."""
        query = select(books.c.system, books.c.id).where(
            books.c.guild_id == guild_id, books.c.is_default
        )
        async with self._engine.connect() as connection:
            return {row.system: row.id for row in await connection.execute(query)}

    async def default(self, guild_id: int | None, system: str) -> Book | None:
        book_id = (await self.defaults(guild_id)).get(system)
        return await self.get(guild_id, book_id) if book_id else None

    async def make_default(self, guild_id: int, system: str, book_id: str | None) -> None:
        """Have a server's new tables of a game start with a stored book, or with None, with none."""
        of_the_game = update(books).where(books.c.guild_id == guild_id, books.c.system == system)
        async with self._engine.begin() as connection:
            await connection.execute(of_the_game.values(is_default=books.c.id == (book_id or "")))

    def forget(self) -> None:
        """Drop the books from memory, and not from the database."""
        self._cache = Recent(_BOOKS_IN_MEMORY)
