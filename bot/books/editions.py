"""Making one edition of a book from others, and saying how two differ."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby

from bot.books.ranges import range_text
from bot.books.reading import read_book
from bot.game import PLAIN_TEMPLATE, Game
from bot.sheets.recruits import ready_made
from bot.storage.books import Book
from bot.ui.text import escape
from bot.ui.view import Voice
from rules.engine.book_text import shipped_text
from rules.engine.encounter import AnyEncounter
from rules.engine.names import folded
from rules.engine.rule_tables import range_of

Entries = dict[str, dict[str, object]]
"""A book's entries, by kind and then by name."""


def merged(earlier: Book, later: Book) -> Book:
    """One book over another. Of two entries with one name, the later stays."""
    rules = {
        name: _rows_over(earlier.rules.get(name, {}), later.rules.get(name, {}))
        for name in earlier.rules | later.rules
    }
    return Book(
        later.system,
        later.name,
        earlier.settings | later.settings,
        rules,
        list(
            {(one.kind, folded(one.name)): one for one in (*earlier.pieces, *later.pieces)}.values()
        ),
        list({folded(one.name): one for one in (*earlier.monsters, *later.monsters)}.values()),
        earlier.groups | later.groups,
        list({folded(one.name): one for one in (*earlier.effects, *later.effects)}.values()),
        list((earlier.tables_by_name | later.tables_by_name).values()),
    )


def _rows_over(earlier: Mapping[str, str], later: Mapping[str, str]) -> dict[str, str]:
    """An earlier range keeps the totals that no later one has."""
    if not all(map(range_of, {*earlier, *later})):
        return {**earlier, **later}
    owners: dict[int, tuple[int, str, str]] = {}
    for layer, rows in enumerate((earlier, later)):
        for key, text in rows.items():
            low, high = range_of(key) or (0, -1)
            owners |= dict.fromkeys(range(low, high + 1), (layer, key, text))
    runs = groupby(sorted(owners), key=owners.__getitem__)
    spans = ((list(totals), text) for (*_, text), totals in runs)
    return {range_text(totals[0], totals[-1]): text for totals, text in spans}


def in_full(game: Game, voice: Voice, encounter: AnyEncounter, book: Book | None) -> Book:
    """All that a table plays by: the ready-made things, its book over them, and its settings."""
    whole = _ready_made(game, voice)
    whole = merged(whole, book) if book else whole
    tables = [table for table in game.rules.rule_tables if table.as_settings and table.rows]
    held = {
        key
        for table in tables
        if table.as_settings
        for key in table.as_settings({name: table.read(text) for name, text in table.rows.items()})
    }
    settings = {
        key: slot.text for key, slot in encounter.settings.slots().items() if key not in held
    }
    return merged(
        whole, Book(whole.system, book.name if book else voice.word("book-untitled"), settings)
    )


@cache
def _ready_made(game: Game, voice: Voice) -> Book:
    """The game's own book, less its PCs, with its monsters named in the voice's language."""
    starter_set = game.blank("-").starter_set
    assert starter_set
    book = read_book(game, voice, shipped_text(starter_set.package)).book
    foes = (key for key, one in game.templates.items() if not one.pc and key != PLAIN_TEMPLATE)
    rules = {table.name: dict(table.rows) for table in game.rules.rule_tables if table.rows}
    monsters = [ready_made(game, voice, key) for key in foes]
    return Book(book.system, book.name, rules=rules, pieces=book.pieces, monsters=monsters)


def entries(book: Book | None) -> Entries:
    if book is None:
        return {}
    found: Entries = {
        "settings": dict(book.settings),
        "rules": {f"table-{name}": rows for name, rows in book.rules.items()},
        "effect": {effect.name: effect for effect in book.effects},
        "monster": {monster.name: monster for monster in book.monsters},
        "group": dict(book.groups),
    }
    for piece in book.pieces:
        found.setdefault(piece.kind, {})[piece.name] = piece
    for table in book.tables:
        found.setdefault("secret-table" if table.is_secret else "table", {})[table.name] = table
    return {kind: named for kind, named in found.items() if named}


def contents(voice: Voice, book: Book) -> Iterator[str]:
    """A line for each kind of entry."""
    for kind, named in entries(book).items():
        yield _line(voice, "book-has", kind, named)


def changes(voice: Voice, earlier: Book | None, later: Book | None) -> Iterator[str]:
    """A line for what is added, changed and taken out, of each kind."""
    old, new = entries(earlier), entries(later)
    for kind in old | new:
        before, after = old.get(kind, {}), new.get(kind, {})
        lists = {
            "book-adds": {name: one for name, one in after.items() if name not in before},
            "book-changes": {
                name: one for name, one in after.items() if before.get(name, one) != one
            },
            "book-drops": {name: one for name, one in before.items() if name not in after},
        }
        yield from (_line(voice, message, kind, named) for message, named in lists.items() if named)


def _line(voice: Voice, message: str, kind: str, named: Mapping[str, object]) -> str:
    def told(name: str, entry: object) -> str:
        if kind == "settings":
            return f"{voice.show(name)} {voice.show(entry)}"
        if kind == "rules" and isinstance(entry, dict):
            return f"{voice.show(name)} ({voice.few([voice.show(key) for key in entry], 6)})"
        return (
            escape(name)
            if kind in ("monster", "group", "table", "secret-table")
            else voice.show(name)
        )

    names = voice.few([told(name, entry) for name, entry in named.items()])
    return voice.say(message, kind=f"book-{kind}", count=len(named), names=names)
