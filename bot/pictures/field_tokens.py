"""A fighter's token. Its side is told by its shape as well as its colour."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures.canvas import GREY, INK, WHITE, Canvas, can_write, width_of
from bot.pictures.curves import Path, Point, dashes, ring
from bot.pictures.field_arrows import draw_head
from bot.pictures.field_layout import Place
from bot.pictures.field_plan import Aim, Token
from rules.engine.fighters import Health


class Livery(NamedTuple):
    """How the tokens of one side look."""

    glyph: str
    """The same shape, for a message."""
    colour: str
    corners: int
    first_corner: float
    reach: float
    """How far out its corners are, so that every shape looks as large as the circle."""


_HOME = Livery("●", "#1f5fa8", 36, 0, 1)
_AWAY = (
    Livery("■", "#a8321f", 4, 45, 1.26),
    Livery("◆", "#2c6e3f", 4, 0, 1.2),
    Livery("⬢", "#6b3f97", 6, 30, 1.1),
)
_BAR_COLOURS = {Health.UNHURT: "#3d9950", Health.HURT: "#e0a020", Health.BADLY_HURT: "#c4001a"}
_THIRDS_LEFT = {Health.UNHURT: 3, Health.HURT: 2, Health.BADLY_HURT: 1}
_FALLEN = "#d9d4c8"
_NAME_SIZE, _SQUEEZE = 27, 1.2


def livery_of(side: int) -> Livery:
    return _AWAY[(side - 1) % len(_AWAY)] if side else _HOME


def draw_token(canvas: Canvas, token: Token, place: Place, radius: float) -> None:
    """The numbered shape, with a health bar behind it, or the sign of having fallen."""
    livery = livery_of(token.side)
    outline = ring(place.centre, (radius - 2) * livery.reach, livery.corners, livery.first_corner)
    is_up = token.health in _THIRDS_LEFT
    if token.is_hidden:
        _draw_hollow(canvas, outline, livery.colour if is_up else GREY)
    else:
        canvas.shape(outline, livery.colour if is_up else _FALLEN, INK if is_up else GREY, 2.5)
    ink = WHITE if is_up and not token.is_hidden else INK
    canvas.write(place.centre, str(token.number), int(1.15 * radius), ink, within=1.6 * radius)
    behind = place.centre + (radius + 14) * place.back
    if is_up:
        _draw_bar(canvas, token, behind, 2 * radius)
    else:
        _draw_fallen(canvas, behind, is_dead=token.health is Health.DEAD)


def draw_name(canvas: Canvas, token: Token, place: Place, radius: float, ground: str) -> None:
    """A name that the font can write, cut in the middle to keep any number at its end."""
    if not can_write(token.name):
        return
    room, name = place.width - 10, token.name
    if (width := width_of(name, _NAME_SIZE)) > _SQUEEZE * room:
        kept = max(4, int(len(name) * _SQUEEZE * room / width) - 1)
        name = f"{name[: kept - 3].rstrip()}..{name[-3:].lstrip()}"
    at = place.centre + (radius + 40) * place.back
    canvas.write(at, name, _NAME_SIZE, within=room, ground=ground)


def draw_tag(canvas: Canvas, place: Place, radius: float, aim: Aim, targets: Sequence[int]) -> None:
    """In place of an arrow, the number of the first target at a token's corner."""
    text = f"{targets[0]}{'+' if targets[1:] else ''}"
    width = width_of(text, 22) + 28
    centre = place.centre + (radius + 10 - width / 2) - (radius + 3) * place.back
    canvas.box(centre, complex(width, 27), 9, WHITE, INK)
    draw_head(canvas, centre + (18 - width / 2), 8, aim)
    canvas.write(centre + 8, text, 22)


def _draw_hollow(canvas: Canvas, outline: Path, colour: str) -> None:
    canvas.fill(outline, WHITE)
    for dash in dashes([*outline, outline[0]], 10):
        canvas.line(dash, colour, 5)


def _draw_bar(canvas: Canvas, token: Token, centre: Point, width: float) -> None:
    """An exact bar, or where only a word is known, one in three pieces."""
    colour, left = _BAR_COLOURS[token.health], centre - width / 2
    if token.share_left is None:
        for third in range(3):
            start = left + width * third / 3
            is_full = third < _THIRDS_LEFT[token.health]
            canvas.shape(_bar(start + 4, width / 3 - 8), colour if is_full else WHITE, width=2)
    else:
        canvas.shape(_bar(left + 2, width - 4), WHITE, width=2)
        canvas.fill(_bar(left + 2, (width - 4) * token.share_left), colour)
        end = left + 2 + (width - 4) * token.share_left
        canvas.line([end - 4j, end + 4j], INK, 2)


def _bar(left: Point, width: float) -> Path:
    return [left - 4j, left + width - 4j, left + width + 4j, left + 4j]


def _draw_fallen(canvas: Canvas, centre: Point, *, is_dead: bool) -> None:
    if is_dead:
        canvas.line([centre - 8 - 8j, centre + 8 + 8j], INK, 5)
        canvas.line([centre - 8 + 8j, centre + 8 - 8j], INK, 5)
    else:
        canvas.fill([centre - 12 - 8j, centre + 12 - 8j, centre + 9j], INK)
