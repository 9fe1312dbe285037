"""What a worker does with users' files and typed sheets, whose size only the user decides."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.books import editions
from bot.books.reading import BookReading, read_book
from bot.books.writing import write_book
from bot.game import Game
from bot.games.discovery import installed_games
from bot.sheets import files
from bot.sheets.account import Account
from bot.sheets.account_card import accounts_card, long_card, remark_lines
from bot.sheets.drafts import Draft
from bot.sheets.importing import accounts_of
from bot.stock import Stock
from bot.storage import exports
from bot.storage.books import Book
from bot.storage.library import Character
from bot.ui.cards import Card
from bot.ui.view import Voice
from bot.util.text_files import decode_text
from rules.engine import Refusal, require
from rules.engine.encounter import AnyEncounter


def _game_and_voice(system: str, language: str) -> tuple[Game, Voice]:
    games = installed_games()
    return games[system], Voice(games.words(system, language))


def drafts_in_file(data: bytes, wanted: str | None) -> list[Draft]:
    return files.read_file(data, installed_games(), wanted)


def drafts_in_text(text: str) -> list[Draft]:
    return files.read_text(text, installed_games())


def accounts(
    drafts: list[Draft],
    language: str,
    chosen: str | None,
    usual: str | None,
    library: Sequence[Character],
    stock: Stock | None,
) -> list[Account]:
    """`accounts_of`, for the installed games."""
    games = installed_games()
    return accounts_of(
        drafts, games, language, chosen=chosen, usual=usual, library=library, stock=stock
    )


def account_card(language: str, accounts: list[Account], replaced: list[bool]) -> Card:
    """What came of an import, which can have a remark on each of thousands of lines."""
    _, voice = _game_and_voice(accounts[0].character.system, language)
    return accounts_card(voice, accounts, replaced)


def text_of(data: bytes) -> str:
    try:
        return decode_text(data)
    except UnicodeDecodeError:
        raise Refusal("not-text") from None


class Preview(NamedTuple):
    """A book as it would be once taken, with what would change. One with faults is None."""

    book: Book | None
    card: Card


def preview_book(
    system: str, language: str, text: str, earlier: Book | None, add: bool, for_server: bool
) -> Preview:
    """Read a book, which is joined to the earlier one if it is to be added or is a lone table."""
    game, voice = _game_and_voice(system, language)
    reading = read_book(game, voice, text, earlier if add else None)
    if reading.is_one_table and earlier and not add:
        reading = read_book(game, voice, text, earlier)
    if reading.faults:
        return Preview(None, _faults_card(voice, reading))
    joins = add or reading.is_one_table
    book = editions.merged(earlier, reading.book) if earlier and joins else reading.book
    changes = list(editions.changes(voice, earlier, book)) or [voice.say("book-same")]
    heading = voice.say("book-preview", name=book.name, server=for_server)
    return Preview(
        book, long_card(voice, [heading, *changes, *remark_lines(voice, reading.remarks)])
    )


def _faults_card(voice: Voice, reading: BookReading) -> Card:
    faults = (
        f"- {voice.say('import-line', line=line)}{voice.refusal(why)}"
        for line, why in reading.faults
    )
    return long_card(voice, [voice.say("book-faults", count=len(reading.faults)), *faults])


def book_text(language: str, encounter: AnyEncounter, own: Book | None, everything: bool) -> str:
    """A table's own book, or with `everything` or none of its own, all that it plays by."""
    game, voice = _game_and_voice(encounter.system(), language)
    book = own if own and not everything else editions.in_full(game, voice, encounter, own)
    return write_book(game, voice, book)


def write_export(language: str, encounter: AnyEncounter, book: Book | None) -> bytes:
    text = book_text(language, encounter, book, everything=False) if book else None
    return exports.write_export(encounter, text)


def read_export(language: str, data: bytes) -> tuple[AnyEncounter, Book | None]:
    """The encounter in an exported file, and its book if that came with it."""
    encounter = exports.read_export(data, installed_games().documents)
    text = exports.book_in_export(data)
    if not (encounter.settings.book and text):
        return encounter, None
    reading = read_book(*_game_and_voice(encounter.system(), language), text)
    require(not reading.faults, "incoherent-export")
    encounter.settings.book.id = reading.book.id
    return encounter, reading.book
