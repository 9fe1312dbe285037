"""Where each zone and token of a field goes in its picture."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import ceil
from statistics import fmean
from typing import NamedTuple, TypeVar

from bot.pictures.canvas import WIDTH, can_write
from bot.pictures.curves import Point
from bot.pictures.field_plan import Column, Field, Gap, Token, Zone
from rules.engine import FighterId

T = TypeVar("T")

MARGIN = 14
HEADING = 46
"""The height of a zone's letter and caption."""
_SPACE, _GAP, _WIDEST_CELL = 10, 76, 220
_TAG, _BAR, _NAME = 12, 20, 32
"""The room that a token needs before and behind it."""
_MOST_COLUMNS = 4


class Size(NamedTuple):
    """How large tokens are drawn."""

    most_fighters: int
    radius: int
    pitch: int
    """The least that their middles are apart, across the picture."""
    is_crowd: bool = False
    """Whether there is no room for names or arrows."""


_SIZES = (
    Size(8, 44, 150),
    Size(24, 36, 126),
    Size(50, 30, 96, is_crowd=True),
    Size(100, 26, 78, is_crowd=True),
)


class Panel(NamedTuple):
    """A zone's rectangle."""

    zone: Zone
    centre: Point
    size: Point


class Place(NamedTuple):
    """A token's place."""

    centre: Point
    back: Point
    """The step of length 1 away from the foe. The bar and the name go there, clear of arrows."""
    width: float
    zone: Zone


class FieldLayout:
    """The panels, the gaps and the tokens' places, laid out from the top down."""

    def __init__(self, field: Field, tokens: Mapping[FighterId, Token]) -> None:
        self._tokens = tokens
        self.size = next((one for one in _SIZES if len(tokens) <= one.most_fighters), _SIZES[-1])
        self.has_names = not self.size.is_crowd and any(
            can_write(token.name) for token in tokens.values()
        )
        self._behind = _BAR + (_NAME if self.has_names else 0)
        self._before = _TAG if field.arrows else 0
        self._line_height = self._before + 2 * self.size.radius + self._behind + 16
        self._partners: dict[FighterId, list[int]] = defaultdict(list)
        for source, target, _ in () if self.size.is_crowd else field.arrows:
            self._partners[source].append(tokens[target].number)
            self._partners[target].append(tokens[source].number)
        self.panels: list[Panel] = []
        self.gaps: list[tuple[Gap, float]] = []
        """Each with the height of its middle."""
        self.places: dict[FighterId, Place] = {}
        self.height: float = MARGIN
        for band in (band for band in field.bands if band.columns):
            if self.panels:
                self.gaps.append((band.gap, self.height + (_GAP - _SPACE) / 2))
                self.height += _GAP - _SPACE
            # A multitude of columns is packed tighter, or the picture would be a ribbon.
            most = _MOST_COLUMNS if len(band.columns) <= 4 * _MOST_COLUMNS else 2 * _MOST_COLUMNS
            for shelf in _evenly(band.columns, most):
                self._add_shelf(shelf)
        self.height += MARGIN - _SPACE

    def _add_shelf(self, columns: Sequence[Column]) -> None:
        widths = self._widths(columns)
        for zones in zip(*columns, strict=True):
            lines = [self._lines(zone, width) for zone, width in zip(zones, widths, strict=True)]
            height = HEADING + 6 + self._line_height * max(map(len, lines))
            left: float = MARGIN
            for zone, width, its_lines in zip(zones, widths, lines, strict=True):
                size = complex(width, height)
                panel = Panel(zone, complex(left, self.height) + size / 2, size)
                self.panels.append(panel)
                self._place(panel, its_lines)
                left += width + _SPACE
            self.height += height + _SPACE

    def _widths(self, columns: Sequence[Column]) -> list[float]:
        """Each column has room for one token, and a share of the rest by its fullest zone."""
        room = WIDTH - 2 * MARGIN - _SPACE * (len(columns) - 1)
        least = min(room / len(columns), self.size.pitch + 2 * _SPACE)
        needs = [max(1, *(len(zone.fighters) for zone in column)) for column in columns]
        return [least + (room - least * len(columns)) * need / sum(needs) for need in needs]

    def _lines(self, zone: Zone, width: float) -> list[Sequence[FighterId]]:
        """A zone's lines from the top down, with the home side's last."""
        most = max(1, int((width - _SPACE) // self.size.pitch))
        home = [key for key in zone.fighters if not self._tokens[key].side]
        away = [key for key in zone.fighters if self._tokens[key].side]
        if self.size.is_crowd:
            return [*_evenly(away, most), *_evenly(home, most)]

        # Those with arrows stand nearest to the foe, and opposite their partners.
        def is_idle(key: FighterId) -> bool:
            return key not in self._partners

        def opposite(key: FighterId) -> float:
            return fmean(self._partners.get(key) or [len(self._tokens)])

        far_lines = reversed(_evenly(sorted(away, key=is_idle), most))
        near_lines = _evenly(sorted(home, key=is_idle), most)
        return [
            *(sorted(line, key=opposite) for line in far_lines),
            *(sorted(line, key=zone.fighters.index) for line in near_lines),
        ]

    def _place(self, panel: Panel, lines: list[Sequence[FighterId]]) -> None:
        top = panel.centre.imag + HEADING / 2 - self._line_height * len(lines) / 2
        shift = (self._behind - self._before) / 2
        for row, line in enumerate(lines):
            width = min(_WIDEST_CELL, (panel.size.real - _SPACE) / len(line))
            if self.size.is_crowd:
                width = min(width, (panel.size.real - _SPACE) / max(map(len, lines)))
            y = top + self._line_height * (row + 0.5) - 3
            for index, key in enumerate(line):
                x = panel.centre.real + width * (index - (len(line) - 1) / 2)
                back = -1j if self._tokens[key].side and not self.size.is_crowd else 1j
                self.places[key] = Place(complex(x, y) - shift * back, back, width, panel.zone)


def _evenly(things: Sequence[T], most: int) -> list[Sequence[T]]:
    """Cut into the fewest lines of at most this length, and no longer than that takes."""
    if not things:
        return []
    length = ceil(len(things) / ceil(len(things) / most))
    return [things[start : start + length] for start in range(0, len(things), length)]
