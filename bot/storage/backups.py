"""A consistent copy of a SQLite file, whoever is writing to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.config import StartupError


def back_up(source: Path, target: Path) -> None:
    """Copy a SQLite database. The target appears only once it is whole, and has been checked."""
    unfinished = target.with_name(f"{target.name}.part")
    try:
        with (
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as live,
            closing(sqlite3.connect(unfinished)) as copy,
        ):
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # So that it is one file.
            (verdict,) = copy.execute("PRAGMA quick_check").fetchone()
            if verdict != "ok":
                raise sqlite3.DatabaseError(verdict)
        unfinished.replace(target)
    except (sqlite3.Error, OSError) as error:
        unfinished.unlink(missing_ok=True)
        raise StartupError(f"Cannot back {source} up to {target}: {error}") from None
