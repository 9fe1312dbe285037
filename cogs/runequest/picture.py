"""The body as a picture. It has figures and signs but no words, so it serves both languages.

A wound's grade is told by its marks and its darkness as well as by its colour.
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.pictures.canvas import GREY, INK, PAPER, WHITE, Canvas, width_of
from bot.pictures.curves import Point, dashes, nearest_in_box
from cogs.runequest.body_layout import figure_of, is_numbered
from cogs.runequest.figures.assembled import side_of
from cogs.runequest.figures.sketch import Piece, Sketch
from rules.runequest.body.locations import Grade, Part
from rules.runequest.fighter import Fighter

Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""
Sign = Callable[[Canvas, Point], None]

_LABEL = 194 + 66j
_SIGN_RADIUS = 21
_BLOOD, _STEEL, _FAINT = "#c4001a", "#dfe5ee", "#d9d4c8"


class _Look(NamedTuple):
    """How a grade of wound is shown."""

    colour: str
    ink: str
    marks: int


_LOOKS = {
    Grade.SOUND: _Look(WHITE, INK, 0),
    Grade.LIGHT: _Look("#ffe98a", INK, 1),
    Grade.MODERATE: _Look("#f59b42", INK, 2),
    Grade.SERIOUS: _Look("#b3261e", WHITE, 3),
    Grade.MORTAL: _Look("#4e1c57", WHITE, 4),
}


def draw_body(fighter: Fighter) -> bytes:
    """A PNG of a fighter's locations, with the hit points, armour and wounds of each."""
    figure = figure_of(fighter)
    canvas = Canvas(figure.height)
    for location, piece in figure.pieces.items():
        _draw_part(canvas, piece.sketch, fighter.parts[location])
    _draw_sketch(canvas, figure.frame, _FAINT, INK)
    for location, piece in figure.pieces.items():
        _draw_pointer(canvas, piece, fighter.parts[location])
    for location, piece in figure.pieces.items():
        rolls = fighter.body.rolls[location] if is_numbered(fighter) else ""
        heading = f"{side_of(location)} {rolls}".strip()
        _draw_label(canvas, piece.label, heading, fighter.parts[location])
    return canvas.png()


def _draw_part(canvas: Canvas, sketch: Sketch, part: Part) -> None:
    if not part.severed:
        look = _LOOKS[part.grade]
        _draw_sketch(canvas, sketch, look.colour, look.ink)
        return
    for outline in sketch.outlines:
        for dash in dashes([*outline, outline[0]], 11):
            canvas.line(dash, GREY, 6)
    for outline in sketch.outlines:
        canvas.fill(outline, PAPER)


def _draw_sketch(canvas: Canvas, sketch: Sketch, colour: str, ink: str) -> None:
    # Every edge goes down before any filling, which leaves only the edge of the whole.
    for outline in sketch.outlines:
        canvas.line([*outline, outline[0]], INK, 9)
    for outline in sketch.outlines:
        canvas.fill(outline, colour)
    for line in sketch.lines:
        canvas.line(line, ink, 3)
    for eye in sketch.eyes:
        canvas.fill(eye, ink)


def _draw_pointer(canvas: Canvas, piece: Piece, part: Part) -> None:
    """The line from a label to its location, which ends in the gravest of its signs."""
    spot = piece.sketch.spot
    canvas.line([nearest_in_box(spot, piece.label, _LABEL - (16 + 16j)), spot], GREY, 3)
    if signs := _signs(part):
        _draw_sign(canvas, spot, signs[0])
    else:
        canvas.disc(spot, 8, WHITE, GREY)


def _draw_label(canvas: Canvas, centre: Point, heading: str, part: Part) -> None:
    look = _LOOKS[part.grade]
    top_left = centre - _LABEL / 2
    if heading:
        width = width_of(heading, 27) + 18
        canvas.box(top_left + complex(width / 2, -4), complex(width, 58), 10, _FAINT)
        canvas.write(top_left + complex(width / 2, -16), heading, 27)
    if look.marks:
        _draw_marks(canvas, top_left + _LABEL.real, look)
    canvas.box(centre, _LABEL, 14, look.colour, INK)
    canvas.write(centre - 28, f"{part.current}/{part.hit_points}", 46, look.ink, within=122)
    _draw_armour(canvas, centre + 64, part.armour)
    for index, sign in enumerate(_signs(part)):
        _draw_sign(canvas, top_left + complex(28 + 45 * index, _LABEL.imag + 11), sign)


def _draw_marks(canvas: Canvas, corner: Point, look: _Look) -> None:
    """A tab of exclamation marks, drawn thicker than the font's, above a label's right corner."""
    width = 13 * look.marks + 16
    canvas.box(corner + complex(-width / 2, -2), complex(width, 66), 10, look.colour, INK)
    for index in range(look.marks):
        foot = corner - complex(14.5 + 13 * index, 7)
        canvas.line([foot - 20j, foot - 10j], look.ink, 6)
        canvas.disc(foot, 3, look.ink)


def _draw_armour(canvas: Canvas, centre: Point, points: int) -> None:
    shield = (-22 - 20j, -24j, 22 - 20j, 22 + 4j, 14 + 17j, 25j, -14 + 17j, -22 + 4j)
    canvas.shape([centre + corner for corner in shield], _STEEL, width=2)
    canvas.write(centre - 2j, str(points), 32, within=40)


def _signs(part: Part) -> list[Sign]:
    """What ails a location besides its damage, gravest first."""
    signs: dict[Sign, object] = {
        _draw_cross: part.severed,
        _draw_stroke: part.crippled and not part.severed,
        _draw_arrow: part.stuck,
        _draw_drop: part.bleeding,
    }
    return [sign for sign, holds in signs.items() if holds]


def _draw_sign(canvas: Canvas, centre: Point, sign: Sign) -> None:
    canvas.disc(centre, _SIGN_RADIUS, WHITE, INK)
    sign(canvas, centre)


def _draw_stroke(canvas: Canvas, centre: Point) -> None:
    canvas.line([centre - 9 + 9j, centre + 9 - 9j], INK, 6)


def _draw_cross(canvas: Canvas, centre: Point) -> None:
    _draw_stroke(canvas, centre)
    canvas.line([centre - 9 - 9j, centre + 9 + 9j], INK, 6)


def _draw_arrow(canvas: Canvas, centre: Point) -> None:
    canvas.line([centre + 10 - 10j, centre - 3 + 3j], INK, 4)
    canvas.fill([centre - 12 + 12j, centre - 9 - 5j, centre + 5 + 9j], INK)


def _draw_drop(canvas: Canvas, centre: Point) -> None:
    canvas.disc(centre + 5j, 9, _BLOOD)
    canvas.fill([centre - 15j, centre + 8 + 1j, centre - 8 + 1j], _BLOOD)
