"""Points and smooth curves."""

import cmath
from collections.abc import Sequence
from itertools import pairwise
from math import pi, radians
from typing import TypeAlias, TypeVar

Point: TypeAlias = complex
"""x + yj, with y downwards. Adding moves a point, and multiplying turns and scales it."""
Path: TypeAlias = Sequence[Point]
Value = TypeVar("Value", float, complex)

_STEPS = 6
"""How many straight pieces stand for the curve between two of its points."""


def heading(degrees: float) -> Point:
    """The step of length 1 that lies this far clockwise of due right."""
    return cmath.rect(1, radians(degrees))


def direction(start: Point, end: Point) -> Point:
    """The step of length 1 from one point towards another."""
    return (end - start) / abs(end - start)


def nearest_in_box(point: Point, centre: Point, size: Point) -> Point:
    """The point of a rectangle that is nearest to this one."""
    low, high = centre - size / 2, centre + size / 2
    x = max(low.real, min(high.real, point.real))
    y = max(low.imag, min(high.imag, point.imag))
    return complex(x, y)


def curve(points: Sequence[Value]) -> list[Value]:
    """A smooth line through the points. It has a corner at any that is given twice."""
    padded: list[Value] = list(points)
    return _spline(padded[:1] + padded + padded[-1:])


def loop(points: Path) -> Path:
    """The same as `curve`, going round to the first point again."""
    return _spline([points[-1], *points, *points[:2]])


def tube(spine: Path, radii: Sequence[float]) -> Path:
    """The outline of a limb with round ends, which is so thick at each point of its spine."""
    centres = curve(spine)
    neighbours = zip([centres[0], *centres], [*centres[1:], centres[-1]], strict=False)
    across = [
        1j * radius * direction(before, after)
        for radius, (before, after) in zip(curve(radii), neighbours, strict=True)
    ]
    half_turn = [cmath.rect(1, -pi * step / 8) for step in range(1, 8)]
    ribs = list(zip(centres, across, strict=True))
    return [
        *(centre + rib for centre, rib in ribs),
        *(centres[-1] + across[-1] * turn for turn in half_turn),
        *(centre - rib for centre, rib in reversed(ribs)),
        *(centres[0] - across[0] * turn for turn in half_turn),
    ]


def ring(centre: Point, radius: float, corners: int = 36, start: float = 0) -> Path:
    """A regular polygon with a corner at `start` degrees. With many corners it is a circle."""
    return [centre + radius * heading(start + 360 * index / corners) for index in range(corners)]


def dashes(path: Path, length: float) -> Sequence[Path]:
    """A line as dashes, with gaps of the same length."""
    marks = [path[0]]
    left = length
    for start, end in pairwise(path):
        while abs(end - start) >= left:
            start += left * direction(start, end)
            marks.append(start)
            left = length
        left -= abs(end - start)
    return list(pairwise([*marks, path[-1]]))[::2]


def _spline(points: Sequence[Value]) -> list[Value]:
    """A Catmull-Rom spline. The first and last points only steer its ends."""
    found = [points[1]]
    spans = zip(points, points[1:], points[2:], points[3:], strict=False)
    for before, start, end, after in spans:
        # Between a point and its double there is nothing to draw, unless these are radii.
        if start == end and isinstance(start, complex):
            continue
        leaving, arriving = (end - before) / 2, (after - start) / 2
        square = 3 * (end - start) - 2 * leaving - arriving
        cube = 2 * (start - end) + leaving + arriving
        shares = (step / _STEPS for step in range(1, _STEPS + 1))
        found += [start + share * (leaving + share * (square + share * cube)) for share in shares]
    return found
