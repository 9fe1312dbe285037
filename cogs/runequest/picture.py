"""The body as a picture. It has figures and signs but no words, so it serves both languages.

It brings its own background, to read the same in dark and light themes, and a wound's grade is
told by its marks and its darkness as well as by its colour.
"""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from cogs.runequest.body_layout import Box, is_numbered, layout_of
from rules.runequest.body.locations import Grade, Part, Region
from rules.runequest.fighter import Fighter

_CELL, _GAP, _MARGIN = 60, 8, 16
_PAPER, _INK, _WHITE, _BLOOD, _GREY = "#f4f1ea", "#1c1c1c", "#ffffff", "#c4001a", "#8a8a8a"
_GRADES = {
    Grade.SOUND: (_WHITE, _INK, ""),
    Grade.LIGHT: ("#ffe98a", _INK, "!"),
    Grade.MODERATE: ("#f59b42", _INK, "! !"),
    Grade.SERIOUS: ("#b3261e", _WHITE, "! ! !"),
    Grade.MORTAL: ("#2b0a2e", _WHITE, "! ! ! !"),
}


def draw_body(fighter: Fighter) -> bytes:
    """A PNG of a fighter's locations, with the hit points, armour and wounds of each."""
    layout = layout_of(fighter)
    rows = max(row + height for _, row, _, height in layout.values())
    image = Image.new("RGB", (12 * _CELL + 2 * _MARGIN, rows * _CELL + 2 * _MARGIN), _PAPER)
    pen = ImageDraw.Draw(image)
    has_sides = any(column == 0 for column, *_ in layout.values())
    for letter, column in (("R", 2), ("L", 10)) if has_sides else ():
        _write(pen, (_MARGIN + column * _CELL, _MARGIN + 2 * _CELL + 16), letter, 56, _GREY)
    for location, cells in layout.items():
        box, part = _box(*cells), fighter.parts[location]
        _draw_part(pen, box, part, round_off=fighter.body.regions[location] is Region.HEAD)
        if is_numbered(fighter):
            _draw_rolls(pen, box, fighter.body.rolls[location])
    file = BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _box(column: int, row: int, width: int, height: int) -> Box:
    left, top = _MARGIN + column * _CELL + _GAP // 2, _MARGIN + row * _CELL + _GAP // 2
    return left, top, left + width * _CELL - _GAP, top + height * _CELL - _GAP


def _draw_part(pen: ImageDraw.ImageDraw, box: Box, part: Part, *, round_off: bool) -> None:
    left, top, right, bottom = box
    middle, centre = (left + right) // 2, (top + bottom) // 2
    fill, ink, marks = _GRADES[part.grade]
    if part.severed:
        fill, ink = _PAPER, _INK
    pen.rounded_rectangle(box, 56 if round_off else 22, fill, _GREY if part.severed else _INK, 4)
    if part.severed or part.crippled:
        pen.line((left + 14, bottom - 14, right - 14, top + 14), _GREY if part.severed else ink, 10)
    if part.severed:
        pen.line((left + 14, top + 14, right - 14, bottom - 14), _GREY, 10)
    points = f"{part.current}/{part.hit_points}"
    _write(pen, (middle, centre - 58), marks, 40, ink, halo=fill)
    _write(pen, (middle, centre - 12), points, min(60, 380 // len(points)), ink, halo=fill)
    shown = {_draw_armour: True, _draw_drop: part.bleeding, _draw_arrow: part.stuck}
    signs = [sign for sign, holds in shown.items() if holds]
    for index, sign in enumerate(signs):
        sign(pen, middle + 66 * index - 33 * (len(signs) - 1), centre + 48, part)


def _draw_rolls(pen: ImageDraw.ImageDraw, box: Box, rolls: str) -> None:
    left, top, _, _ = box
    pen.rounded_rectangle((left, top, left + 72, top + 32), 10, _PAPER, _INK, 2)
    _write(pen, (left + 36, top + 16), rolls, 23, _INK)


def _draw_armour(pen: ImageDraw.ImageDraw, x: int, y: int, part: Part) -> None:
    shield = [(x - 27, y - 26), (x + 27, y - 26), (x + 27, y + 10), (x, y + 30), (x - 27, y + 10)]
    pen.polygon(shield, "#dfe5ee", _INK, 3)
    _write(pen, (x, y - 2), str(part.armour), 34 if part.armour < 100 else 24, _INK)


def _draw_drop(pen: ImageDraw.ImageDraw, x: int, y: int, _: Part) -> None:
    pen.circle((x, y), 29, _WHITE, _INK, 3)
    pen.circle((x, y + 7), 14, _BLOOD)
    pen.polygon([(x, y - 23), (x + 12, y), (x - 12, y)], _BLOOD)


def _draw_arrow(pen: ImageDraw.ImageDraw, x: int, y: int, _: Part) -> None:
    pen.circle((x, y), 29, _WHITE, _INK, 3)
    pen.line((x + 16, y - 16, x - 6, y + 6), _INK, 6)
    pen.polygon([(x - 18, y + 18), (x - 13, y - 4), (x + 4, y + 13)], _INK)


def _write(
    pen: ImageDraw.ImageDraw,
    at: tuple[int, int],
    text: str,
    size: int,
    ink: str,
    halo: str | None = None,
) -> None:
    if halo:
        pen.text(at, text, halo, _font(size), anchor="mm", stroke_width=6)
    pen.text(at, text, ink, _font(size), anchor="mm", stroke_width=1)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
