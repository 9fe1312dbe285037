"""The arrows between tokens, which bend to pass those in their way."""

from collections.abc import Sequence

from bot.pictures.canvas import INK, WHITE, WIDTH, Canvas
from bot.pictures.curves import Path, Point, dashes, direction
from bot.pictures.field_layout import MARGIN, FieldLayout
from bot.pictures.field_plan import Aim, Arrow

_BENDS = (0, 50, -50, 90, -90, 130, -130, 180, -180, 240, -240)
"""How far from the straight line the middle of an arrow may be, in order of preference."""
_MOST_DRAWN = 24
_STEP, _HEAD = 12, 22
_WIDTHS = {Aim.MELEE: 7, Aim.CLOSE: 7, Aim.RANGED: 5, Aim.EARLIER: 3}


def draw_arrows(canvas: Canvas, layout: FieldLayout, arrows: Sequence[Arrow]) -> list[Arrow]:
    """Draw those that have a clear way, and return the others."""
    if layout.size.is_crowd or len(arrows) > _MOST_DRAWN:
        return list(arrows)
    left_over: list[Arrow] = []
    drawn: set[Arrow] = set()
    for arrow in arrows:
        answer = Arrow(arrow.target, arrow.source, arrow.aim)
        if answer in drawn:
            continue
        # Two who aim at each other in different ways each keep to their own side.
        is_opposed = answer not in arrows and any(other[:2] == answer[:2] for other in arrows)
        path = _route(layout, arrow, _BENDS[1::2] if is_opposed else _BENDS)
        if path is None:
            left_over.append(arrow)
            continue
        drawn.add(arrow)
        _draw(canvas, path, arrow.aim, is_mutual=answer in arrows)
    return left_over


def _route(layout: FieldLayout, arrow: Arrow, bends: Sequence[int]) -> Path | None:
    radius = layout.size.radius
    start, end = layout.places[arrow.source].centre, layout.places[arrow.target].centre
    others = [place for key, place in layout.places.items() if key not in arrow[:2]]
    # Each bar and name is taken for a second token, behind the first.
    depth = radius * (1 if layout.has_names else 0.4)
    obstacles = [place.centre + shift * place.back for place in others for shift in (0, depth)]
    clearance = 1.25 * radius + 3
    for bend in bends:
        arc = _arc(start, end, bend)
        path = [point for point in arc if min(abs(point - start), abs(point - end)) > clearance]
        is_inside = all(MARGIN < point.real < WIDTH - MARGIN for point in path)
        is_blocked = any(abs(point - one) < clearance for point in path[::2] for one in obstacles)
        if len(path) > 3 and is_inside and not is_blocked:
            return path
    return None


def _arc(start: Point, end: Point, bend: float) -> Path:
    """A parabola whose middle is this far to one side."""
    sideways = 4j * bend * direction(start, end)
    steps = int((abs(end - start) + abs(bend)) / _STEP)
    shares = (step / steps for step in range(steps + 1))
    return [start + share * (end - start) + share * (1 - share) * sideways for share in shares]


def _draw(canvas: Canvas, path: Path, aim: Aim, *, is_mutual: bool) -> None:
    shaft = path[1:-1] if is_mutual else path[:-1]
    for stroke in dashes(shaft, 12) if aim is Aim.RANGED else [shaft]:
        canvas.line(stroke, INK, _WIDTHS[aim])
    draw_head(canvas, path[-1], _HEAD * direction(path[-3], path[-1]), aim)
    if is_mutual:
        draw_head(canvas, path[0], _HEAD * direction(path[2], path[0]), aim)


def draw_head(canvas: Canvas, tip: Point, length: Point, aim: Aim) -> None:
    """An arrowhead: hollow for an earlier attack, and doubled for closing in."""
    for point in (tip, tip - 0.7 * length) if aim is Aim.CLOSE else (tip,):
        corners = [point, point - length * (1 + 0.5j), point - length * (1 - 0.5j)]
        canvas.shape(corners, WHITE if aim is Aim.EARLIER else INK, width=2.5)
