"""A database of sample fights, for the load to act on."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.storage.database import open_database
from bot.storage.library import Character, Library
from bot.workers.file_jobs import preview_book
from rules.engine.table import Next
from tests.support.bench import GAMES
from tests.support.refereeing import gm_in, referee_on, start_sample

_ACTIONS = 3


class Sizes(NamedTuple):
    """How much is stored."""

    fights: int = 1000
    """In channels 1 and up, all of which the load uses."""
    stored: int = 1000
    """Fights in all. The others are copies."""
    journal: int = _ACTIONS + 1
    """Entries for each fight. The older ones are copies."""
    book: int = 0
    """Monsters in the book that each table plays by, with as many roll tables and effects."""
    library: int = 0
    """The GM's characters."""


async def store_fights(folder: Path, sizes: Sizes) -> None:
    engine = await open_database(f"sqlite:///{folder}/gyoji.db")
    referee, systems = referee_on(engine), list(GAMES)
    for system in systems if sizes.book else ():
        text = "\n".join(
            f"[monster Beast {number}x]\ntemplate: {next(iter(GAMES[system].templates))}\n"
            f"[effect Curse {number}x]\nrounds: 3\n[table Omens {number}x]\n1D6\n1-6: Rain"
            for number in range(sizes.book)
        )
        book, account = preview_book(system, "en", text, None, False, True)
        assert book, account.text
        await referee.store.books.put(gm_in(0), book)
        await referee.store.books.make_default(gm_in(0).guild_id, system, book.id)
    palette = [f"1d100<={line}" for line in range(100)]
    twins = [Character("runequest", f"Twin {n}", palette=palette) for n in range(sizes.library)]
    await Library(engine).save(gm_in(0), twins)
    for channel in range(1, sizes.fights + 1):
        await start_sample(referee, channel, systems[channel % len(systems)])
        for _ in range(_ACTIONS):
            table = (await referee.submit(gm_in(channel), Next())).table
        table.board.unshown = []
        await referee.store.writer.save_board(table)
    await engine.dispose()
    with closing(sqlite3.connect(folder / "gyoji.db")) as database, database:
        for copy in range(1, sizes.stored // sizes.fights):
            shift = copy * sizes.fights
            moved = {"id": -copy * 2**50, "channel_id": shift, "home_id": shift}
            _copy_rows(database, "encounters", moved, f"channel_id <= {sizes.fights}")
        for copy in range(1, sizes.journal // (_ACTIONS + 1)):
            earlier = {"number": -copy * (_ACTIONS + 1), "interaction_id": -copy * 2**50}
            _copy_rows(database, "journal", earlier, "number > 0")


def _copy_rows(
    database: sqlite3.Connection, table: str, shifts: dict[str, int], which: str
) -> None:
    names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
    columns = ", ".join(f"{name} + {shifts[name]}" if name in shifts else name for name in names)
    database.execute(f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE {which}")
