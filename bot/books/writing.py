"""A book as text, which reads back as the same book."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.books.ranges import range_text
from bot.game import Game
from bot.sheets.character import fighter_of, texts_of
from bot.sheets.keys import thing_key
from bot.sheets.labels import labelled, value_in_words
from bot.stock import Piece
from bot.storage.books import Book, RollTable
from bot.storage.library import Character, SavedEffect
from bot.ui.matching import Terms, exact_match
from bot.ui.notation import as_written
from bot.ui.settings import setting_in_words
from bot.ui.view import Voice
from rules.engine.rule_tables import RuleTable
from rules.engine.sheet_values import slots_around


def write_book(game: Game, voice: Voice, book: Book) -> str:
    """In the voice's language, but for a word that would be read back as something else."""
    top = [
        f"{voice.word('game')}: {voice.word(book.system)}",
        f"{voice.word('book-title')}: {book.name}",
    ]
    return "\n\n".join(map("\n".join, [top, *_sections(game, voice, book)])) + "\n"


def _sections(game: Game, voice: Voice, book: Book) -> Iterator[list[str]]:
    if book.settings:
        yield [_heading(voice, "settings", ""), *_settings(game, voice, book)]
    tables = {table.name: table for table in game.rules.rule_tables}
    for name, rows in book.rules.items():
        yield [
            _heading(voice, "rules", voice.word(f"table-{name}")),
            *_rows(voice, tables[name], rows),
        ]
    for piece in book.pieces:
        yield list(_piece(game, voice, piece))
    for effect in book.effects:
        yield list(_effect(game, voice, effect))
    for monster in book.monsters:
        yield [_heading(voice, "monster", monster.name), *_monster(game, voice, book, monster)]
    for name, members in book.groups.items():
        yield [
            _heading(voice, "group", name),
            *(f"{who}: {count}" for who, count in members.items()),
        ]
    for table in book.tables:
        yield list(_table(voice, table))


def _heading(voice: Voice, kind: str, name: str) -> str:
    return f"[{voice.word(f'book-{kind}')} {name}]".replace(" ]", "]")


def _word(voice: Voice, key: str, among: Terms) -> str:
    word = voice.word(key)
    return word if exact_match(voice, word, among) == key and not {":", "="} & set(word) else key


def _settings(game: Game, voice: Voice, book: Book) -> Iterator[str]:
    slots = game.rules().settings.slots()
    for key, text in book.settings.items():
        value = setting_in_words(voice, key, value_in_words(voice, None, slots[key], text))
        yield f"{_word(voice, key, Terms(slots))}: {value}"


def _rows(voice: Voice, table: RuleTable, rows: dict[str, str]) -> Iterator[str]:
    for key, text in rows.items():
        name = key if table.span else _word(voice, key, Terms(table.rows))
        yield f"{name}: {as_written(voice, table.vocabulary, text)}"


def _piece(game: Game, voice: Voice, piece: Piece) -> Iterator[str]:
    fighter = game.blank(piece.name)
    if not piece.key:
        yield _heading(voice, piece.kind, _word(voice, piece.name, Terms(game.suits_of_armour)))
        if piece.kind == "body":
            yield from (
                entry.strip() for text in piece.values.values() for entry in text.split(";")
            )
        else:
            character = Character(game.rules.system(), piece.name, piece.values)
            yield from (f"{label}: {text}" for label, text in labelled(game, voice, character))
        return
    fighter.make_room(piece.key)
    slots = slots_around(fighter, piece.key)
    yield _heading(voice, piece.kind, _name_of(game, voice, piece))
    parts = Terms(key.removeprefix(f"{piece.key}.") for key in slots if key != piece.key)
    for key, text in piece.values.items():
        part = key.removeprefix(f"{piece.key}.")
        label = voice.word("book-figure") if key == piece.key else _word(voice, part, parts)
        value = value_in_words(voice, fighter, slots[key], text) if key in slots else text
        yield f"{label}: {value}"


def _name_of(game: Game, voice: Voice, piece: Piece) -> str:
    """A ready-made thing's name in words. Any other would be read back as a new thing."""
    blank, word = game.blank(piece.name), voice.word(piece.name)
    if piece.kind == "weapon":
        return word if thing_key(game, voice, blank, piece.kind, word) == piece.key else piece.name
    return _word(voice, piece.name, Terms(blank.starter_set.sources if blank.starter_set else ()))


def _effect(game: Game, voice: Voice, effect: SavedEffect) -> Iterator[str]:
    yield _heading(voice, "effect", effect.name)
    fighter = game.blank("-")
    keys = Terms([*game.rules().effect_keys(fighter), *game.addable])
    modifiers = " ".join(
        f"{_word(voice, key, keys)} {amount:+}" for key, amount in effect.modifiers.items()
    )
    does = effect.does and as_written(voice, fighter.vocabulary, effect.does)
    until = effect.until and voice.word(effect.until)
    parts = {
        "book-modifiers": modifiers,
        "book-rounds": effect.rounds,
        "book-until": until,
        "does": does,
    }
    yield from (f"{voice.word(part)}: {text}" for part, text in parts.items() if text)


def _monster(game: Game, voice: Voice, book: Book, monster: Character) -> Iterator[str]:
    """It says outright whatever the book's own weapons and powers would otherwise bring."""
    sheet = texts_of(fighter_of(game, monster))
    pieces = filter(None, map(book.stock.for_key, monster.values))
    stated = {*monster.values, *(key for piece in pieces for key in piece.values)}
    whole = replace(monster, values={key: text for key, text in sheet.items() if key in stated})
    values = labelled(game.stocked(book.stock), voice, whole)
    yield from (f"{label}: {text}" for label, text in values)
    yield from (f"{voice.word('note')}: {note}" for note in monster.notes)


def _table(voice: Voice, table: RollTable) -> Iterator[str]:
    yield _heading(voice, "secret-table" if table.is_secret else "table", table.name)
    yield table.dice
    yield from (f"{range_text(low, high)}: {text}" for low, high, text in table.rows)
