"""Reading a book. All that is wrong with one is found at once, each with its line."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.books import pieces, ranges
from bot.books.roll_tables import endless, tables_named
from bot.game import Game
from bot.sheets import text_sheet
from bot.sheets.account import Remark
from bot.sheets.interpreting import interpret
from bot.sheets.keys import value_for
from bot.stock import Stock
from bot.storage.books import Book, RollTable
from bot.ui.matching import Terms, exact_match
from bot.ui.notation import in_notation
from bot.ui.text import plain
from bot.ui.view import Voice
from rules import SeededDice
from rules.engine import Refusal, advance, require
from rules.engine.book import MAX_RULE_TEXT
from rules.engine.book_text import Line, Section, sections_of
from rules.engine.encounter import MAX_FIGHTERS
from rules.engine.names import check_name, folded
from rules.engine.rule_tables import RuleTable

MAX_SECTIONS = 3000
MAX_MONSTERS = 500
MAX_ROWS = 1000
MAX_RESULT_LENGTH = 1000
MAX_FAULTS = 500
# In the order in which they are read, since the later draw on the earlier.
KINDS = (
    *("settings", "power", "spell", "technique", "item", "innate", "weapon", "armour", "body"),
    *("effect", "monster", "group", "rules", "table", "secret-table"),
)
_KIND_TERMS = Terms(f"book-{kind}" for kind in KINDS)
_COUNTED = re.compile(r"(.+?)\s*(?:[:=×*]|\sx|\s)\s*([0-9]{1,3})")


class Fault(NamedTuple):
    """Something that is wrong with a book."""

    line: int
    why: Refusal


class BookReading(NamedTuple):
    """A book, which is to be used only if it has no faults."""

    book: Book
    faults: list[Fault]
    remarks: list[Remark]
    """On its monsters' stat blocks."""
    is_one_table: bool = False
    """Whether the text was a lone table in BCDice's form, and so is meant to join a book."""


def game_named(text: str, voice: Voice, systems: tuple[str, ...]) -> str | None:
    """The game that a book says it is for."""
    for line in sections_of(text[:10_000])[0].lines:
        label, value = line.pair
        if exact_match(voice, label, ["game"]):
            return exact_match(voice, value, systems) or value
    return None


def read_book(game: Game, voice: Voice, text: str, earlier: Book | None = None) -> BookReading:
    """Read a book's text. With `earlier`, it may name what that book has."""
    top, *sections = sections_of(text)
    require(len(sections) <= MAX_SECTIONS, "book-too-large", limit=MAX_SECTIONS)
    reader = _Reader(game, voice, earlier or Book(game.rules.system(), ""))
    is_one_table = (
        not sections and len(top.lines) > 2 and bool(ranges.table_dice(top.lines[1].text))
    )
    if is_one_table:
        name, *lines = top.lines
        sections = [Section(f"table {name.text}", name.number, lines)]
    else:
        reader.read_top(top)
    reader.read(sections)
    require(sections or reader.faults, "book-empty")
    faults = sorted(reader.faults, key=lambda fault: fault.line)
    return BookReading(reader.book, faults, reader.remarks, is_one_table)


class _Reader:
    """Fills a book in from its sections, and goes on past each fault."""

    def __init__(self, game: Game, voice: Voice, earlier: Book) -> None:
        self._game, self._voice, self._earlier = game, voice, earlier
        self.book = Book(game.rules.system(), earlier.name or voice.word("book-untitled"))
        self.faults: list[Fault] = []
        self.remarks: list[Remark] = []
        self._named: set[tuple[str, str]] = set()
        self._table_lines: dict[str, int] = {}
        self._rows: list[ranges.Ranged] = []
        self._stocked: Game | None = None

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Note a refusal as a fault of this line, and go on."""
        try:
            yield
        except Refusal as refusal:
            self._fault(line, refusal)

    def read_top(self, top: Section) -> None:
        for line in top.lines:
            with self.at(line.number):
                label, value = line.pair
                heading = exact_match(self._voice, label, ["game", "book-title"])
                require(heading, "bad-book-line", text=line.text[:60])
                if heading == "game":
                    is_ours = exact_match(self._voice, value, [self.book.system])
                    require(is_ours, "book-of-another-game", text=value[:60], game=self.book.system)
                else:
                    check_name(plain(value))
                    self.book.name = plain(value)

    def read(self, sections: list[Section]) -> None:
        known = []
        for section in sections:
            with self.at(section.line):
                known.append((*self._kind_and_name(section.heading), section))
        for kind, name, section in sorted(known, key=lambda found: KINDS.index(found[0])):
            with self.at(section.line):
                self._reader_for(kind)(kind, name, section)
        self._check_tables()
        if not self.faults:
            with self.at(next((section.line for *_, section in known), 1)):
                advance(self._game.rules(), self.book.command(self._game.rules), SeededDice(0))

    def _fault(self, line: int, why: Refusal) -> None:
        if len(self.faults) < MAX_FAULTS:
            self.faults.append(Fault(line, why))

    def _kind_and_name(self, heading: str) -> tuple[str, str]:
        words = heading.replace(":", " ", 1).split()
        for count in (2, 1):
            if term := exact_match(self._voice, " ".join(words[:count]), _KIND_TERMS):
                kind, name = term.removeprefix("book-"), plain(" ".join(words[count:]))
                if kind != "settings":
                    check_name(name)
                return kind, name
        raise Refusal("bad-book-heading", text=heading[:60])

    def _reader_for(self, kind: str) -> Callable[[str, str, Section], None]:
        readers = {
            "settings": self._read_settings,
            "effect": self._read_effect,
            "monster": self._read_monster,
            "group": self._read_group,
            **dict.fromkeys(("rules", "table", "secret-table"), self._read_table),
        }
        return readers.get(kind, self._read_piece)

    def _claim(self, kind: str, name: str) -> None:
        require((kind, folded(name)) not in self._named, "book-name-twice", text=name)
        self._named.add((kind, folded(name)))

    def _read_settings(self, kind: str, name: str, section: Section) -> None:
        slots = self._game.rules().settings.slots()
        for line in section.lines:
            with self.at(line.number):
                label, text = line.pair
                key = exact_match(self._voice, label, Terms(slots))
                if key is None:
                    raise Refusal("no-such-setting", text=label[:60])
                self._claim(kind, key)
                slots[key].assign(value_for(self._voice, slots[key], text))
                self.book.settings[key] = slots[key].text

    def _read_piece(self, kind: str, name: str, section: Section) -> None:
        piece = pieces.read_piece(self._game, self._voice, kind, name, section, self.at)
        self._claim(piece.kind, piece.name)
        self.book.pieces.append(piece)

    def _read_effect(self, kind: str, name: str, section: Section) -> None:
        self._claim(kind, name)
        self.book.effects.append(
            pieces.read_effect(self._game, self._voice, name, section, self.at)
        )

    def _read_monster(self, kind: str, name: str, section: Section) -> None:
        self._claim(kind, name)
        require(len(self.book.monsters) < MAX_MONSTERS, "book-too-large", limit=MAX_MONSTERS)
        draft, *more = text_sheet.read("\n".join(line.text for line in section.lines))
        require(not (more or draft.name or draft.palette), "bad-book-monster")
        draft.name, draft.is_nameless = name, False
        monsters = (*self.book.monsters, *self._earlier.monsters) if draft.template else ()
        draft.base = next(
            (one.values for one in monsters if folded(one.name) == folded(draft.template or "")), {}
        )
        self._stocked = self._stocked or self._game.stocked(
            Stock([*self.book.pieces, *self._earlier.pieces])
        )
        account = interpret(self._stocked, self._voice, draft)

        def place(line: int) -> int:
            return section.lines[line - 1].number if line > 0 else section.line

        for unread in account.unread:
            self._fault(
                place(unread.line), unread.why or Refusal("bad-book-value", text=unread.text[:60])
            )
        self.remarks += [remark._replace(line=place(remark.line)) for remark in account.remarks]
        self.book.monsters.append(account.character)

    def _read_group(self, kind: str, name: str, section: Section) -> None:
        self._claim("monster", name)
        own = {folded(one.name): one.name for one in (*self._earlier.monsters, *self.book.monsters)}
        members = self.book.groups[name] = {}
        for line in section.lines:
            with self.at(line.number):
                text = ": ".join(filter(None, line.pair))
                found = None if folded(text) in own else _COUNTED.fullmatch(text[:100])
                who, count = (found[1], int(found[2])) if found else (text, 1)
                member = own.get(folded(who)) or exact_match(self._voice, who, self._game.templates)
                if member is None or not count:
                    raise Refusal("no-such-monster", text=line.text[:60])
                members[member] = members.get(member, 0) + count
        require(section.lines, "book-empty")
        require(sum(members.values()) <= MAX_FIGHTERS, "too-many-fighters", limit=MAX_FIGHTERS)

    def _read_table(self, kind: str, name: str, section: Section) -> None:
        require(len(section.lines) <= MAX_ROWS + 1, "book-too-large", limit=MAX_ROWS)
        tables = {f"table-{table.name}": table for table in self._game.rules.rule_tables}
        known = exact_match(self._voice, name, tables) or f"table-{name}"
        if known in tables and kind != "secret-table":
            self._read_rule_table(tables[known], section)
        else:
            require(kind != "rules", "not-one-of", text=name, choices=list(tables) or ["nobody"])
            self._read_roll_table(name, section, is_secret=kind == "secret-table")

    def _read_rule_table(self, table: RuleTable, section: Section) -> None:
        self._claim("rules", table.name)
        rows = self.book.rules[table.name] = {}
        ranged = []
        for line in section.lines:
            if line is section.lines[0] and table.span and ranges.table_dice(line.text):
                continue
            with self.at(line.number):
                if table.span:
                    ranged.append(row := ranges.read_row(line, table.span[1]))
                    key, text = row.key, row.text
                else:
                    label, text = line.pair
                    key = exact_match(self._voice, label, table.rows) or label[:60]
                    self._claim(table.name, key)
                rows[key] = in_notation(self._voice, table.vocabulary, text)
                require(rows[key], "bad-row", text=line.text[:60])
                table.check_row(key, rows[key])
        for number, why in ranges.overlaps(ranged):
            self._fault(number, why)
        size = sum(len(text) for rows in self.book.rules.values() for text in rows.values())
        require(size <= MAX_RULE_TEXT, "book-too-large", limit=MAX_RULE_TEXT)

    def _read_roll_table(self, name: str, section: Section, *, is_secret: bool) -> None:
        self._claim("table", name)
        self._table_lines[folded(name)] = section.line
        first, *lines = section.lines or [Line(section.line, "")]
        dice = ranges.table_dice(first.text)
        if dice is None:
            raise Refusal("table-needs-dice", text=name)
        totals, rows = ranges.totals_of(dice), []
        for line in lines:
            with self.at(line.number):
                row = ranges.read_row(line, totals[-1])
                fits = totals[0] <= row.low and row.high <= totals[-1]
                require(fits, "row-out-of-range", text=row.key, low=totals[0], high=totals[-1])
                require(len(row.text) <= MAX_RESULT_LENGTH, "bad-text", limit=MAX_RESULT_LENGTH)
                rows.append(row)
        self._rows += rows
        for number, why in ranges.overlaps(rows):
            self._fault(number, why)
        self.book.tables.append(RollTable(name, dice, [row[:3] for row in sorted(rows)], is_secret))
        missing = ranges.gaps(rows, totals)
        require(not missing, "rows-missing", name=name, text=", ".join(missing)[:100])

    def _check_tables(self) -> None:
        tables = self._earlier.tables_by_name | {folded(one.name): one for one in self.book.tables}
        for row in self._rows:
            for name in tables_named(row.text, tables):
                if name not in tables and name not in self._table_lines:
                    self._fault(row.line, Refusal("no-such-table", text=name))
        for table in endless(tables):
            line = self._table_lines.get(folded(table.name), 1)
            self._fault(line, Refusal("table-endless", text=table.name))
