"""The field as a picture: lettered zones, numbered tokens, and arrows between them.

Letters and numbers serve any language. Names and captions are added where the font has them.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from bot.pictures.canvas import GREY, INK, PAPER, WHITE, WIDTH, Canvas, can_write, width_of
from bot.pictures.curves import Point, curve, dashes, loop
from bot.pictures.field_arrows import draw_arrows, draw_head
from bot.pictures.field_layout import HEADING, MARGIN, FieldLayout, Panel
from bot.pictures.field_plan import Aim, Arrow, Field, Gap, Token, Zone, letter
from bot.pictures.field_tokens import draw_name, draw_tag, draw_token
from rules.engine import FighterId

_GROUND, _FRONT_GROUND, _EDGE, _CLASH, _FAINT = (
    "#ebe6da",
    "#ded5c0",
    "#bdb5a3",
    "#b9772e",
    "#5c574f",
)
_SIGN_INSET = MARGIN + 32
_CAPTION_SIZE = 26


def draw_field(field: Field, tokens: Mapping[FighterId, Token]) -> bytes:
    """A PNG of a field, given a token for everyone whom it names."""
    layout = FieldLayout(field, tokens)
    canvas, radius = Canvas(layout.height), layout.size.radius
    for gap, y in layout.gaps:
        if gap is Gap.CONTACT and field.contacts is not None:
            _draw_contacts(canvas, layout.panels, field.contacts, y)
        else:
            _draw_gap(canvas, gap, y)
    letters = {zone: letter(index) for index, zone in enumerate(field.zones)}
    for panel in layout.panels:
        _draw_panel(canvas, panel, letters[panel.zone])
    without_room: dict[FighterId, list[Arrow]] = defaultdict(list)
    for arrow in draw_arrows(canvas, layout, field.arrows):
        without_room[arrow.source].append(arrow)
    for key, place in layout.places.items():
        draw_token(canvas, tokens[key], place, radius)
        if layout.has_names:
            draw_name(canvas, tokens[key], place, radius, _ground(place.zone))
        if arrows := without_room.get(key):
            targets = [tokens[arrow.target].number for arrow in arrows]
            draw_tag(canvas, place, radius, arrows[0].aim, targets)
    return canvas.png()


def _ground(zone: Zone) -> str:
    return _FRONT_GROUND if zone.is_front else _GROUND


def _draw_panel(canvas: Canvas, panel: Panel, mark: str) -> None:
    zone = panel.zone
    canvas.box(panel.centre, panel.size, 16, _ground(zone), _EDGE)
    start = panel.centre - panel.size / 2 + complex(9, HEADING / 2 + 3)
    width = max(34, width_of(mark, _CAPTION_SIZE) + 12)
    canvas.box(start + width / 2, complex(width, 34), 9, _FAINT)
    canvas.write(start + width / 2, mark, _CAPTION_SIZE, WHITE)
    caption, room = zone.caption or zone.title, panel.size.real - width - 26
    if can_write(caption) and width_of(caption, _CAPTION_SIZE) <= 1.2 * room:
        canvas.write(start + width + 8, caption, _CAPTION_SIZE, _FAINT, within=room, align="left")


def _draw_gap(canvas: Canvas, gap: Gap, y: float) -> None:
    """A line across the field, with its sign at both ends, clear of the arrows."""
    ends = [complex(_SIGN_INSET, y), complex(WIDTH - _SIGN_INSET, y)]
    if gap is Gap.CONTACT:
        canvas.line(ends, _CLASH, 5)
    elif gap is Gap.OUT_OF_SIGHT:
        for dash in dashes(ends, 18):
            canvas.line(dash, GREY, 5)
    for end in ends:
        canvas.disc(end, 32, PAPER)
        _SIGNS[gap](canvas, end)


def _draw_contacts(
    canvas: Canvas, panels: Sequence[Panel], contacts: Sequence[tuple[Zone, Zone]], y: float
) -> None:
    """A bridge over the gap for each pair of zones in contact.

    If some are too far back to border the gap, it is left to the legend to say which are apart.
    """
    banks: dict[Zone, Point] = {}
    for zone, centre, size in panels:
        edge = centre + size.imag / 2 * (1j if centre.imag < y else -1j)
        if abs(edge.imag - y) < HEADING:
            banks[zone] = edge
    if not all(zone in banks for pair in contacts for zone in pair):
        _draw_gap(canvas, Gap.CONTACT, y)
        return
    bridges = [(banks[one], banks[other]) for one, other in contacts]
    for start, end in bridges:
        canvas.line(curve([start, complex((start + end).real / 2, y), end]), _CLASH, 8)
    for start, end in bridges:
        middle = complex((start + end).real / 2, y)
        canvas.disc(middle, 28, PAPER, _CLASH)
        _draw_swords(canvas, middle, 0.75)


def _draw_swords(canvas: Canvas, centre: Point, scale: float = 1) -> None:
    for lean in (1 - 1j, -1 - 1j):
        along = scale * lean
        blade = (-9 + 2.4j, 16 + 2.4j, 22, 16 - 2.4j, -9 - 2.4j)
        canvas.shape([centre + along * corner for corner in blade], WHITE, width=2)
        canvas.line([centre - along * (10 + 6j), centre - along * (10 - 6j)], INK, 5 * scale)
        canvas.line([centre - along * 10, centre - along * 19], INK, 6 * scale)


def _draw_distance(canvas: Canvas, centre: Point) -> None:
    canvas.line([centre - 16j, centre + 16j], INK, 5)
    for way in (1j, -1j):
        draw_head(canvas, centre + 26 * way, 12 * way, Aim.MELEE)


def _draw_closed_eye(canvas: Canvas, centre: Point) -> None:
    canvas.shape(loop([centre + corner for corner in (-25, -25, -13j, 25, 25, 13j)]), WHITE)
    canvas.disc(centre, 8, INK)
    canvas.line([centre - 19 + 19j, centre + 19 - 19j], INK, 5)


_SIGNS: dict[Gap, Callable[[Canvas, Point], None]] = {
    Gap.CONTACT: _draw_swords,
    Gap.DISTANCE: _draw_distance,
    Gap.OUT_OF_SIGHT: _draw_closed_eye,
}
