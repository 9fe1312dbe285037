"""A table of hit locations, which gives the body and the armour on each part of it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bot.blocks.grammar import Figure, Line, Phrase
from bot.blocks.layout import Sheet
from cogs.runequest.blocks.cells import (
    Cell,
    cells_of,
    header_of,
    labels_of,
    name_and_term,
    take_whole,
    terms_in,
)
from rules.runequest.body.anatomy import FACES, Body, Location, Region
from rules.runequest.body.shapes import BODIES, Plan
from rules.runequest.fighter import Fighter

LOCATIONS = tuple(location.value for location in Location)
_ARMOUR, _HIT_POINTS, _ROLLS = "column-armour", "column-hit-points", "column-rolls"
_POINTS = (_ARMOUR, _HIT_POINTS)
_COLUMNS = ("column-location", _ROLLS, *_POINTS, "column-points")
_MOST_HIT_POINTS = 200
_MOST_SHARES = 99
# What the name of a location that no ready-made body has says of its kind. The first that fits counts.
_KINDS = [
    (re.compile(rf"\b(?:{english})s?\b|{japanese}", re.IGNORECASE), region)
    for english, japanese, region in (
        ("head|skull", "頭|首", Region.HEAD),
        ("arm|tentacle|pseudopod|claw|pincer|branch|bough", "腕|触手|鋏|ハサミ|枝", Region.ARM),
        ("(?:fore|hind)?leg|foot|root", "脚|足|根", Region.LEG),
        ("wing|fin|flipper", "翼|羽|ひれ|ヒレ", Region.WING),
        ("tail", "尾", Region.TAIL),
        ("abdomen|belly|hindbody", "腹", Region.ABDOMEN),
        ("(?:fore)?body|torso|thorax|trunk|mantle|shell", "胴|胸|幹|甲羅", Region.CHEST),
    )
]


@dataclass
class _Row:
    """One location's row. Its `points` are by column, and `unsorted` where no header says which."""

    location: str
    phrases: list[Phrase]
    rolls: list[Cell] = field(default_factory=list)
    points: dict[str, Figure] = field(default_factory=dict)
    unsorted: list[Figure] = field(default_factory=list)
    kind: Region | None = None
    """Only for a location that no ready-made body has."""
    number: Cell = field(default_factory=Cell)
    """The end of a name such as `Tentacle 1`."""


class LocationTable:
    """`R Leg 01-04 01-03 4/5`, with the rolls before or after the name, or with none."""

    def __init__(self, sheet: Sheet, fighter: Fighter) -> None:
        self._sheet, self._fighter = sheet, fighter
        self._columns: list[str] = []
        """Those of the header that hold points."""
        self._rows: dict[Phrase, _Row] = {}
        self._hit_points: dict[str, Figure] = {}
        self._armour: list[tuple[str, Figure]] = []

    def survey(self, lines: Sequence[Line]) -> None:
        """Find the rows, and give the sheet the body that they are of."""
        labels = Counter(phrase.label for line in lines for phrase in line.phrases)
        found = self._find_rows(lines, labels)
        if any(row.kind for row in found):
            whole = [row for row in found if row.rolls and _HIT_POINTS in row.points]
            is_a_body = any(row.kind for row in whole) and _cover_the_die(whole)
            found = whole if is_a_body else self._find_rows(lines, None)
        self._rows = {row.phrases[0]: row for row in found}
        rows = {row.location: row for row in self._rows.values() if row.rolls or row.points}
        plans = [plan for plan, body in BODIES.items() if body.regions.keys() == rows.keys()]
        if (plans and len(rows) > 1) or any(row.rolls for row in rows.values()):
            self._put_body(rows, plans)
        self._sort_points([row for row in self._rows.values() if row.unsorted])

    def has_a_row_in(self, line: Line) -> bool:
        """Whether a line begins with a location and its points."""
        rows = (self._rows.get(phrase) for phrase in line.phrases[:2])
        return any(
            row and (row.points or row.rolls) and row.phrases[0].follows != ":" for row in rows
        )

    def read(self, line: Line) -> None:
        for phrase in line.phrases:
            row = self._rows.get(phrase)
            if row and phrase.section not in ("notes", "traits"):
                self._read_row(row)

    def finish(self) -> None:
        """A location's own armour goes on last, over any that was given for the whole body."""
        for location, figure in self._armour:
            if not self._sheet.put(f"{location}.armour", figure.text):
                self._sheet.read_as(figure.text, "-")
        if self._hit_points.keys() == self._fighter.parts.keys():
            stated = "/".join(str(int(self._hit_points[part].text)) for part in self._fighter.parts)
            self._sheet.state("location-hp", Figure(stated, "word"))
        else:
            for location, figure in self._hit_points.items():
                self._sheet.state(f"{location}.hp", figure)

    def _read_header(self, phrases: list[Phrase]) -> None:
        columns = terms_in(self._sheet, labels_of(phrases), _COLUMNS)
        is_of_locations = {"column-location", _ROLLS} & set(columns) or columns == list(_POINTS)
        if len(columns) > 1 and all(columns) and is_of_locations:
            self._columns = [column for column in columns if column in _POINTS and column]
            take_whole(phrases)

    def _find_rows(self, lines: Sequence[Line], labels: Counter[str] | None) -> list[_Row]:
        """With the count of the block's `labels`, locations that are not ready-made are found too."""
        self._columns = []
        rows: list[_Row] = []
        for line in lines:
            self._read_header(header_of(line))
            rows += self._rows_of(line, labels)
        return rows

    def _rows_of(self, line: Line, labels: Counter[str] | None) -> Iterator[_Row]:
        spare: list[Cell] = []
        """The cells before a name that are no other value's."""
        for index, phrase in enumerate(line.phrases):
            name, label = name_and_term(self._sheet, phrase.label, _POINTS)
            location = self._sheet.term(name, LOCATIONS)
            cells = cells_of(phrase)
            kind = _kind_of(name) if labels else None
            if not (location or kind) or phrase.dice or any(cell.has_unit("%") for cell in cells):
                spare = [cell for cell in cells[bool(phrase.label) :] if cell.figures]
                if phrase.label:
                    spare = spare[-1:] if _ends_in_a_range(spare) else []
                continue
            row = _Row(location or name, [phrase], kind=None if location else kind)
            is_repeated = labels and kind and labels[phrase.label] > 1
            if is_repeated and not label and _is_numbered(cells, has_rolls=bool(spare)):
                row.kind, row.number = kind, cells.pop(0)
                row.location = f"{name} {row.number.number}"
            if label and cells and cells[0].number is not None:
                row.points[label] = cells.pop(0).figures[0]
            for other in line.phrases[index + 1 : index + 3]:
                column = self._sheet.term(other.label, _POINTS)
                if not column or column in row.points or len(other.numbers) != 1:
                    break
                row.points[column] = other.numbers[0]
                row.phrases.append(other)
            before, spare = spare, self._sort(row, cells, has_rolls=bool(spare))
            if not row.rolls and all(map(_is_a_roll, before)):
                row.rolls = before
                row.phrases += [one for one in line.phrases[:index][-1:] if not one.label]
            yield row

    def _sort(self, row: _Row, cells: list[Cell], *, has_rolls: bool) -> list[Cell]:
        """Part a row's cells into rolls and points, and return those that come after the points."""
        for at, cell in enumerate(cells):
            is_unarmoured = cell.number is not None and cell.figures[0].gap.endswith("-/")
            if cell.is_joined_by("/") or is_unarmoured:
                figures = [Figure("0", "number")] * is_unarmoured + cell.figures
                columns = self._columns if len(self._columns) == 2 else _POINTS
                row.points |= zip(columns, figures, strict=True)
                row.rolls = [one for one in cells[:at] if one.figures]
                return cells[at + 1 :]
        if cells and cells[-1].number is not None and cells[-1].has_unit("ap"):
            row.points[_ARMOUR] = cells.pop().figures[0]
        count = 0 if row.points else len(self._columns) or 2
        last = cells[max(0, len(cells) - count) :]
        if len(last) == count and all(one.number is not None or not one.figures for one in last):
            figures = [one.figures[0] if one.figures else Figure("0", "number") for one in last]
            row.points |= zip(self._columns, figures, strict=False)
            row.unsorted = [] if self._columns else figures
            cells = cells[: len(cells) - count]
        if not has_rolls and (row.points or row.unsorted or _ends_in_a_range(cells[:1])):
            row.rolls = cells
        return []

    def _put_body(self, rows: dict[str, _Row], plans: list[Plan]) -> None:
        """Some bodies have the same locations, and only their rolls tell them apart."""

        def agreement(plan: Plan) -> int:
            rolls = BODIES[plan].rolls
            return sum(
                _span(row.rolls[0]) == rolls[name] for name, row in rows.items() if row.rolls
            )

        if plans:
            self._sheet.put("plan", max(plans, key=agreement))
        elif all(row.rolls and _HIT_POINTS in row.points for row in rows.values()):
            points = {name: int(row.points[_HIT_POINTS].text) for name, row in rows.items()}
            # The stoutest location has two fifths of the whole, in nearly every table.
            whole = min(_MOST_SHARES, 3 * (max(points.values()) * 5 // 6))
            entries = (
                f"{name} {_span(row.rolls[0])} {points[name]}/{whole} {row.kind or ''}".strip()
                for name, row in rows.items()
            )
            self._sheet.put("own-body", "; ".join(entries))

    def _sort_points(self, rows: list[_Row]) -> None:
        """Of two columns with no header, that of hit points is in the body's proportions."""
        body = self._fighter.body
        if not rows or {row.location for row in rows} != body.regions.keys():
            return
        tables = [body.hit_points(total) for total in range(1, _MOST_HIT_POINTS)]
        columns = [{row.location: int(row.unsorted[at].text) for row in rows} for at in (0, 1)]
        if (columns[0] in tables) != (columns[1] in tables):
            order = _POINTS if columns[1] in tables else _POINTS[::-1]
            for row in rows:
                row.points |= zip(order, row.unsorted, strict=True)

    def _read_row(self, row: _Row) -> None:
        if not (row.rolls or row.points):
            return
        if row.location not in self._fighter.parts:
            for phrase in row.phrases[1:]:  # Or `AP 3` would be taken for the whole body's.
                phrase.is_taken = True
            return
        for phrase in row.phrases:
            phrase.is_taken = True
        row.number.use()
        for figure in row.points.values():
            figure.is_used = True
        if _ARMOUR in row.points:
            self._armour.append((row.location, row.points[_ARMOUR]))
        if _HIT_POINTS in row.points:
            self._hit_points[row.location] = row.points[_HIT_POINTS]
        for cell, ours in zip(row.rolls, _rolls_of(self._fighter.body, row.location), strict=False):
            if _span(cell) == ours:
                cell.use()


def _kind_of(name: str) -> Region | None:
    return next((region for pattern, region in _KINDS if pattern.search(name)), None)


def _is_numbered(cells: list[Cell], *, has_rolls: bool) -> bool:
    """Whether a number comes first, and leaves enough cells for the rolls and the points."""
    return len(cells) > (1 if has_rolls else 2) and cells[0].number is not None


def _cover_the_die(rows: list[_Row]) -> bool:
    """Whether each roll in melee strikes one of the rows, and only one."""
    spans = [row.rolls[0] for row in rows]
    if not all(map(_is_a_roll, spans)):
        return False
    faces = [face for span in spans for face in range(span.numbers[0], span.numbers[-1] + 1)]
    return sorted(faces) == list(range(1, FACES + 1))


def _is_a_roll(cell: Cell) -> bool:
    is_a_span = cell.number is not None or cell.is_joined_by("-")
    return is_a_span and max(cell.numbers) <= FACES


def _ends_in_a_range(cells: list[Cell]) -> bool:
    return bool(cells) and cells[-1].is_joined_by("-")


def _span(cell: Cell) -> str:
    """`01-04` as `1-4`."""
    return "-".join(map(str, dict.fromkeys(cell.numbers)))


def _rolls_of(body: Body, location: str) -> tuple[str, str]:
    """The rolls that strike a location, in melee and with a missile."""
    faces = [at for at in range(1, FACES + 1) if body.location_at(at, missile=True) == location]
    return body.rolls[location], "-".join(map(str, dict.fromkeys((faces[0], faces[-1]))))
