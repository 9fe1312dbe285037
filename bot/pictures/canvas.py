"""A sheet of paper to draw on.

It brings its own background, so that a picture reads the same in dark and light themes.
"""

from functools import cache, lru_cache
from io import BytesIO
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.curves import Path, Point

WIDTH = 840
"""Of every picture, in the units that are drawn in. On a phone a unit is about 0.4 of a pixel."""
PAPER, INK, WHITE, GREY = "#f4f1ea", "#22201e", "#ffffff", "#7d7870"

# Flat colours at a high resolution, which Discord smooths as it scales them down, take a fraction
# of the time to encode that a smoothed picture in full colour does.
_PIXELS_A_UNIT = 1.6
_SMALLEST_TEXT = 16


class Canvas:
    """A picture in the making."""

    def __init__(self, height: float) -> None:
        self._image = Image.new("P", (_pixels(WIDTH), _pixels(height)), _rgb(PAPER))
        self._pen = ImageDraw.Draw(self._image)

    def fill(self, outline: Path, colour: str) -> None:
        self._pen.polygon(_flat(outline), colour)

    def line(self, path: Path, colour: str, width: float) -> None:
        """A line with round ends and corners."""
        self._pen.line(_flat(path), colour, _pixels(width))
        for point in (path[0], *_corners(path), path[-1]):
            self.disc(point, width / 2 - 0.4, colour)

    def shape(self, outline: Path, colour: str, edge: str = INK, width: float = 3) -> None:
        """A filled outline, with an edge around it."""
        self.line([*outline, outline[0]], edge, 2 * width)
        self.fill(outline, colour)

    def disc(self, centre: Point, radius: float, colour: str, edge: str | None = None) -> None:
        self._pen.circle(_flat([centre]), _pixels(radius), colour, edge, _pixels(3))

    def box(
        self, centre: Point, size: Point, radius: float, colour: str, edge: str | None = None
    ) -> None:
        """A rectangle with round corners."""
        corners = _flat([centre - size / 2, centre + size / 2])
        self._pen.rounded_rectangle(corners, _pixels(radius), colour, edge, _pixels(3))

    def write(
        self,
        at: Point,
        text: str,
        size: int,
        colour: str = INK,
        *,
        within: float = WIDTH,
        align: Literal["centre", "left"] = "centre",
        ground: str | None = None,
    ) -> None:
        """Write a line, smaller if that is what it takes to stay `within` a width.

        A `ground` blots out what lies behind it.
        """
        if (width := width_of(text, size)) > within:
            size = max(_SMALLEST_TEXT, int(size * within / width))
        stencil = _stencil(text, size)
        left = _pixels(at.real) - (stencil.width // 2 if align == "centre" else 0)
        middle, half = _pixels(at.imag), _pixels(size) // 2
        if ground:
            self._pen.rectangle((left, middle - half, left + stencil.width, middle + half), ground)
        self._pen.bitmap((left, middle - stencil.height // 2), stencil, colour)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.save(file, "PNG", compress_level=2, bits=8)
        return file.getvalue()


def can_write(text: str) -> bool:
    """Whether Pillow's own font, the only one that every machine has, has all these letters."""
    return text.isascii() and text.isprintable()


def width_of(text: str, size: int) -> float:
    return _stencil(text, size).width / _PIXELS_A_UNIT


@lru_cache(maxsize=512)
def _stencil(text: str, size: int) -> Image.Image:
    """A line of text, thickened, with the middle of its capitals half way down."""
    font, height = _font(size), _pixels(size)
    weight = height / 48
    stencil = Image.new("L", (round(font.getlength(text) + 2 * weight) + 2, round(1.3 * height)))
    pen = ImageDraw.Draw(stencil)
    pen.text((weight + 1, height), text, 255, font, anchor="ls", stroke_width=weight)
    return stencil.convert("1", dither=Image.Dither.NONE)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(_pixels(size))


def _corners(path: Path) -> list[Point]:
    """The points at which a line turns sharply enough to show a notch."""
    turns = zip(path, path[1:], path[2:], strict=False)
    return [
        point
        for before, point, after in turns
        if (turn := (after - point) * (point - before).conjugate()).real < 3 * abs(turn.imag)
    ]


def _pixels(units: float) -> int:
    return round(units * _PIXELS_A_UNIT)


def _flat(path: Path) -> list[int]:
    return [round(part * _PIXELS_A_UNIT) for point in path for part in (point.real, point.imag)]


def _rgb(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour.removeprefix("#")))
