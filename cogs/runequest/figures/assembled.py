"""A figure for a body of the GM's own, put together from the kinds of its locations."""

from collections.abc import Iterator, Sequence
from itertools import chain

from bot.pictures.canvas import WIDTH
from cogs.runequest.figures import parts
from cogs.runequest.figures.sketch import (
    MIDDLE,
    Figure,
    Piece,
    Sketch,
    eyes,
    limb,
    lines,
    spot,
    symmetric,
)
from rules.runequest.body.anatomy import Body, Region

Sketches = Iterator[tuple[str, Sketch]]

_SIDES = {"R": ("right", "右"), "L": ("left", "左")}
_SHOULDERS, _HIPS = 196, 500
_LABEL_COLUMN, _LABEL_PITCH, _ROOM, _MARGIN = 114, 134, 400, 12
_LIMB_PITCH = 96
_CENTRAL = 30
"""How near to the middle a location is whose label may go on either side."""
_NECK = complex(MIDDLE, 230)
_BEAST_HEAD = (
    symmetric("420,70 376,84 356,136 378,190 420,210")
    + eyes("394,140 446,140", 9)
    + lines("396,178 408,170! 420,178! 432,170! 444,178")
    + spot(420, 102)
).moved(0, -12)
_LONG_NECKED_HEAD = (
    limb("420,230,20 420,120,16 420,30,16")
    + symmetric("420,-80 400,-68 384,-20 392,18 420,34")
    + eyes("404,-36 436,-36")
    + spot(420, 4)
)
_JOINTED_LEG = limb("0,0,21 -70,-16,18 -124,6,14 -156,66,5") + spot(-78, -15)
_STALK = limb("420,480,44 420,600,34 420,700,38") + spot(420, 610)
_STALK += symmetric("420,670 382,690! 330,746 290,764! 370,756! 420,776!")
_TAIL = limb("420,470,32 424,590,26 450,690,19 430,780,12 384,820,3") + spot(446, 672)


def side_of(location: str) -> str:
    """`R` or `L` if a location's name says which side it is on, and otherwise nothing."""
    name = location.lower()
    return next((side for side, words in _SIDES.items() if name.startswith(words)), "")


def assembled(body: Body) -> Figure:
    """A creature that faces the reader, with its labels in a column on either side."""
    trunk = dict(_trunk(body))
    frame = Sketch() if trunk else _segment(_SHOULDERS, _hips(body))
    sketches = dict(chain(_wings(body), _tails(body), _legs(body), _arms(body), _heads(body)))
    sketches |= trunk
    points = [
        point for one in (frame, *sketches.values()) for path in one.outlines for point in path
    ]
    top, bottom = min(point.imag for point in points), max(point.imag for point in points)
    scale = min(1, _ROOM / 2 / max(abs(point.real - MIDDLE) for point in points))
    columns = _columns(sketches)
    height = max(scale * (bottom - top) + 40, _LABEL_PITCH * max(map(len, columns))) + 2 * _MARGIN
    centre = complex(MIDDLE, (top + bottom) / 2)

    def fitted(sketch: Sketch) -> Sketch:
        return sketch.scaled(scale, centre).moved(0, height / 2 - centre.imag)

    placed = {location: fitted(sketch) for location, sketch in sketches.items()}
    pieces = {}
    for x, column in zip((_LABEL_COLUMN, WIDTH - _LABEL_COLUMN), columns, strict=True):
        levels = _spaced([placed[location].spot.imag for location in column], height)
        for location, y in zip(column, levels, strict=True):
            pieces[location] = Piece(placed[location], complex(x, y))
    return Figure(height, {location: pieces[location] for location in placed}, fitted(frame))


def _columns(sketches: dict[str, Sketch]) -> tuple[list[str], list[str]]:
    """The labels on the reader's left and right, each from the top down."""
    downwards = sorted(sketches, key=lambda location: sketches[location].spot.imag)
    offsets = {location: sketches[location].spot.real - MIDDLE for location in downwards}
    left = [location for location, offset in offsets.items() if offset < -_CENTRAL]
    right = [location for location, offset in offsets.items() if offset > _CENTRAL]
    for location, offset in offsets.items():
        if abs(offset) <= _CENTRAL:
            min(right, left, key=len).append(location)
    return sorted(left, key=downwards.index), sorted(right, key=downwards.index)


def _spaced(wanted: list[float], height: float) -> list[float]:
    """The heights of a column's labels: as near to these as leaves room for each."""
    levels = []
    highest = _MARGIN + _LABEL_PITCH / 2
    for index, level in enumerate(wanted):
        lowest = height - _MARGIN - _LABEL_PITCH * (len(wanted) - index - 0.5)
        levels.append(min(lowest, max(highest, level)))
        highest = levels[-1] + _LABEL_PITCH
    return levels


def _trunk(body: Body) -> Sketches:
    # A hit location table runs from the feet up.
    locations = [*body.locations_in(Region.ABDOMEN), *body.locations_in(Region.CHEST)]
    length = (_hips(body) - _SHOULDERS) / max(1, len(locations))
    for index, location in enumerate(locations):
        bottom = _hips(body) - index * length
        yield location, _segment(bottom - length, bottom)


def _hips(body: Body) -> float:
    """Where the trunk ends. It grows to have room for its segments and its limbs."""
    segments = len(body.locations_in(Region.CHEST, Region.ABDOMEN))
    pairs = _most_on_a_side(body, Region.ARM) + _most_on_a_side(body, Region.LEG)
    return max(_HIPS, _SHOULDERS + 70 * segments, _SHOULDERS + _LIMB_PITCH * pairs)


def _most_on_a_side(body: Body, region: Region) -> int:
    return max((count for _, _, count, _ in _paired(body.locations_in(region))), default=0)


def _segment(top: float, bottom: float) -> Sketch:
    bend = min(60, (bottom - top) / 4)
    side = f"336,{top + bend} 334,{(top + bottom) / 2} 338,{bottom - bend}"
    half = f"420,{top - 8} 364,{top + 4} {side} 366,{bottom} 420,{bottom + 12}"
    return symmetric(half) + spot(MIDDLE, (top + bottom) / 2)


def _heads(body: Body) -> Sketches:
    heads = body.locations_in(Region.HEAD)
    head = parts.HEAD if body.locations_in(Region.ARM) else _BEAST_HEAD
    if len(heads) > 1:
        head = _LONG_NECKED_HEAD
    for index, location in enumerate(sorted(heads, key=_across)):
        yield location, head.turned(_fanned(index, len(heads), 26, 150), _NECK)


def _tails(body: Body) -> Sketches:
    tails, root = body.locations_in(Region.TAIL), complex(MIDDLE, 470)
    for index, location in enumerate(sorted(tails, key=_across)):
        turned = _TAIL.turned(-_fanned(index, len(tails), 24, 130), root)
        yield location, turned.moved(0, _hips(body) - _HIPS)


def _wings(body: Body) -> Sketches:
    for location, index, count, is_left in _paired(body.locations_in(Region.WING)):
        wing = parts.LEATHERY_WING.scaled(0.7).turned(34 - _fanned(index, count, 44, 110))
        wing = wing.moved(356, 210)
        yield location, wing.mirrored() if is_left else wing


def _arms(body: Body) -> Sketches:
    """Up to two pairs are a person's, and more are tentacles."""
    for location, index, count, is_left in _paired(body.locations_in(Region.ARM)):
        if count > 2:
            arm = parts.TENTACLE.turned(-_fanned(index, count, 16, 50))
            arm = arm.moved(356, 236 + _LIMB_PITCH * index)
        else:
            arm = parts.ARM.turned(16 * (count - index - 1), 322 + 236j).scaled(0.9, 322 + 236j)
            arm = arm.moved(16, 4 + 110 * index)
        yield location, arm.mirrored() if is_left else arm


def _legs(body: Body) -> Sketches:
    """One leg is a stalk, two are stood on, and more are spread along the trunk."""
    legs, hips = body.locations_in(Region.LEG), _hips(body)
    first = _SHOULDERS + 60 + _LIMB_PITCH * _most_on_a_side(body, Region.ARM)
    for location, index, count, is_left in _paired(legs):
        if len(legs) == 1:
            leg = _STALK.moved(0, hips - _HIPS)
        elif count == 1:
            leg = parts.LEG.turned(4, 380 + 460j).moved(0, hips - _HIPS)
        else:
            leg = _JOINTED_LEG.turned(-_fanned(index, count, 30, 44))
            leg = leg.moved(356, first + (hips - 36 - first) * index / (count - 1))
        yield location, leg.mirrored() if is_left else leg


def _paired(limbs: Sequence[str]) -> Iterator[tuple[str, int, int, bool]]:
    """Each limb, its place from the top, how many its side has, and whether that is the left.

    One whose name gives no side goes to the emptier.
    """
    sides = {side: [name for name in limbs if side_of(name) == side] for side in _SIDES}
    for location in limbs:
        if not side_of(location):
            min(sides.values(), key=len).append(location)
    for side, locations in sides.items():
        for index, location in enumerate(reversed(locations)):
            yield location, index, len(locations), side == "L"


def _across(location: str) -> int:
    """Sorts locations from the creature's right to its left."""
    return ("R", "", "L").index(side_of(location))


def _fanned(index: int, count: int, step: float, widest: float) -> float:
    """The angle of one of several that spread out evenly about 0."""
    return (index - (count - 1) / 2) * min(step, widest / max(1, count - 1))
