"""A row's figures as the cells that a reader sees, and a header's words as its columns."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.blocks.grammar import Figure, Line, Phrase
from bot.blocks.layout import Sheet

_WORD = re.compile(r"[^\W_]+")
_EMPTY_CELL = re.compile(r"-+(?![-/])|\| *(?=\|)")
_LONGEST_TERM = 3
"""In words."""
_LARGEST_MODIFIER = 50


@dataclass
class Cell:
    """Figures that are written as one, such as `45+5`, `01-04` or `4/5`. An empty cell has none."""

    figures: list[Figure] = field(default_factory=list)

    @property
    def numbers(self) -> list[int]:
        """Its whole numbers, if that is all that it has."""
        are_whole = all(figure.is_whole for figure in self.figures)
        return [int(figure.text) for figure in self.figures] if are_whole else []

    @property
    def is_dice(self) -> bool:
        return bool(self.figures) and self.figures[0].kind == "dice"

    @property
    def number(self) -> int | None:
        """Its value, if it is one number."""
        return self.numbers[0] if len(self.numbers) == 1 else None

    @property
    def percentage(self) -> int | None:
        """Its value as a skill, which may have a modifier after it, as in `45+5` or `40-3`."""
        if len(self.numbers) != 2 or self.is_joined_by("/"):
            return self.number
        skill, modifier = self.numbers
        if self.is_joined_by("-"):
            return skill - modifier if modifier <= min(skill, _LARGEST_MODIFIER) else None
        return skill + modifier

    @property
    def is_a_skill(self) -> bool:
        """Whether a `%` or a modifier shows that it is one."""
        return self.percentage is not None and (self.has_unit("%") or self.number is None)

    def is_joined_by(self, joint: str) -> bool:
        return len(self.numbers) == 2 and self.figures[1].joint == joint

    def has_unit(self, *units: str) -> bool:
        return any(figure.unit in units for figure in self.figures)

    def use(self) -> None:
        for figure in self.figures:
            figure.is_used = True


def cells_of(phrase: Phrase) -> list[Cell]:
    """A phrase's numbers and dice. A dash that stands alone, or `| |`, is an empty cell."""
    cells: list[Cell] = []
    for figure in phrase.figures:
        if figure.kind == "word":
            continue
        if cells and _goes_on(cells[-1], figure):
            cells[-1].figures.append(figure)
        else:
            cells += [Cell() for _ in _EMPTY_CELL.findall(figure.gap)]
            cells.append(Cell([figure]))
    return cells


def _goes_on(cell: Cell, figure: Figure) -> bool:
    if cell.is_dice != (figure.kind == "dice"):
        return False
    is_added = figure.text.startswith("+") and figure.gap in ("", " ")
    return is_added or (not cell.is_dice and figure.gap in ("-", "/", " / "))


def terms_in(sheet: Sheet, text: str, terms: tuple[str, ...]) -> list[str | None]:
    """The terms that some words name, longest first, with None for each word that names none."""
    words = _WORD.findall(text)
    found: list[str | None] = []
    at = 0
    while at < len(words):
        for stop in range(min(len(words), at + _LONGEST_TERM), at, -1):
            if term := sheet.term(" ".join(words[at:stop]), terms):
                break
        found.append(term)
        at = stop
    return found


def name_and_term(sheet: Sheet, label: str, terms: tuple[str, ...]) -> tuple[str, str | None]:
    """Part a label such as `Spear SR` into a name and the term that it ends in, if it has one."""
    name, _, last = label.rpartition(" ")
    term = sheet.term(last, terms) if name else None
    return (name, term) if term else (label, None)


def header_of(line: Line) -> list[Phrase]:
    """The phrases at the end of a line that may head a table, having no figure but a `D20`."""
    count = 0
    for phrase in reversed(line.phrases):
        if any(not figure.text.upper().endswith("D20") for figure in phrase.figures):
            break
        count += 1
    return line.phrases[-count:] if count else []


def labels_of(phrases: Iterable[Phrase]) -> str:
    return " ".join(phrase.label for phrase in phrases)


def take_whole(phrases: Sequence[Phrase]) -> None:
    """Count some phrases as read, with all their figures."""
    Line("", list(phrases)).take()
