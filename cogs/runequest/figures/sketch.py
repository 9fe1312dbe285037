"""What a figure is made of, and the notation that its outlines are written in.

Points are written `x,y` with spaces between, and a curve runs smoothly through them. It has a
corner at one that ends in `!`. The points of a limb are `x,y,radius`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.pictures.canvas import WIDTH
from bot.pictures.curves import Path, Point, curve, heading, loop, ring, tube

MIDDLE = WIDTH / 2


@dataclass(frozen=True)
class Sketch:
    """The drawing of one location. Sketches are added together, and share one edge."""

    outlines: tuple[Path, ...] = ()
    lines: tuple[Path, ...] = ()
    """Details within the outlines, such as a mouth or feathers."""
    eyes: tuple[Path, ...] = ()
    spots: Path = ()

    @property
    def spot(self) -> Point:
        """Where its label points to, and its wounds are marked."""
        return self.spots[0]

    def __add__(self, other: "Sketch") -> "Sketch":
        return Sketch(
            self.outlines + other.outlines,
            self.lines + other.lines,
            self.eyes + other.eyes,
            (*self.spots, *other.spots),
        )

    def moved(self, x: float, y: float) -> "Sketch":
        return self._mapped(lambda point: point + complex(x, y))

    def turned(self, degrees: float, about: Point = 0j) -> "Sketch":
        """Turned clockwise."""
        turn = heading(degrees)
        return self._mapped(lambda point: about + (point - about) * turn)

    def scaled(self, factor: float, about: Point = 0j) -> "Sketch":
        return self._mapped(lambda point: about + (point - about) * factor)

    def mirrored(self, axis: float = MIDDLE) -> "Sketch":
        return self._mapped(lambda point: _mirror(point, axis))

    def _mapped(self, change: Callable[[Point], Point]) -> "Sketch":
        def changed(paths: tuple[Path, ...]) -> tuple[Path, ...]:
            return tuple([change(point) for point in path] for path in paths)

        spots = [change(point) for point in self.spots]
        return Sketch(changed(self.outlines), changed(self.lines), changed(self.eyes), spots)


class Piece(NamedTuple):
    """A location's sketch, and the middle of its label."""

    sketch: Sketch
    label: Point


class Figure(NamedTuple):
    """A whole creature."""

    height: float
    pieces: Mapping[str, Piece]
    """By location, from the farthest to the nearest."""
    frame: Sketch = Sketch()
    """What holds the pieces together without being a location."""


def blob(points: str) -> Sketch:
    """A closed outline."""
    return Sketch(outlines=(loop(_read(points)),))


def symmetric(half: str) -> Sketch:
    """A closed outline, of which one half is given, from the middle round to the middle."""
    points = _read(half)
    other_half = [_mirror(point, MIDDLE) for point in reversed(points) if point.real != MIDDLE]
    return Sketch(outlines=(loop(points + other_half),))


def limb(points: str) -> Sketch:
    """A tube with round ends."""
    joints = [point.rpartition(",") for point in points.split()]
    spine = [_point(centre) for centre, _, _ in joints]
    return Sketch(outlines=(tube(spine, [float(radius) for _, _, radius in joints]),))


def lines(*each: str) -> Sketch:
    return Sketch(lines=tuple(curve(_read(points)) for points in each))


def eyes(points: str, radius: float = 6) -> Sketch:
    return Sketch(eyes=tuple(ring(centre, radius, corners=16) for centre in _read(points)))


def spot(x: float, y: float) -> Sketch:
    return Sketch(spots=[complex(x, y)])


def _read(text: str) -> list[Point]:
    points = []
    for word in text.split():
        point = _point(word.removesuffix("!"))
        points += [point, point] if word.endswith("!") else [point]
    return points


def _point(text: str) -> Point:
    x, y = text.split(",")
    return complex(float(x), float(y))


def _mirror(point: Point, axis: float) -> Point:
    return 2 * axis - point.conjugate()
