"""Laying messages out as SVG, in pixels.

The reader's browser chooses the font, so widths are estimates that err on the wide side.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from rich.cells import cell_len

from bot.local.markup import Line, Mark, Reader, Run, wrap
from bot.local.records import Control, Json, Message

_COLUMN, _MARGIN = 400, 20
_PADDING, _GAP = 12, 8
_TEXT, _SMALL_TEXT = 14, 12
_LINE, _BUTTON = 20, 30
_BAR = 4
_THIN, _SQUARE = " .,:;'·()/filjrt", "▰▱→%"


class Box(NamedTuple):
    """A rectangle. Its `kind` is its class in the template, and an embed's bar has a `colour`."""

    kind: str
    x: float
    y: float
    width: float
    height: float
    colour: int | None = None


class Label(NamedTuple):
    """A line of text, placed by the middle of its height."""

    kind: str
    x: float
    y: float
    line: Line


@dataclass
class _Column:
    """Captioned messages, each added under the last."""

    reader: Reader
    left: float
    bottom: float = _GAP
    boxes: list[Box] = field(default_factory=list)
    """From front to back, since a box's height is known only once it has been filled."""
    labels: list[Label] = field(default_factory=list)

    def add(self, caption: str, message: Message) -> None:
        self.labels.append(Label("caption", self.left, self.bottom + _LINE, [Run(caption)]))
        top = self.bottom + _LINE + 2 * _GAP
        self.bottom = top + _PADDING
        left = self.left + _PADDING
        width = _COLUMN - 2 * _PADDING
        if message.lead:
            self._text(message.lead, left, width)
            self.bottom += _GAP
        for embed in message.embeds:
            self._embed(embed, left, width)
            self.bottom += _GAP
        self._buttons(message.controls, left, width)
        self.bottom += _PADDING
        self.boxes.append(Box("message", self.left, top, _COLUMN, self.bottom - top))

    def _text(self, markup: str, left: float, width: float) -> None:
        for line in self.reader.lines(markup):
            for row in wrap(line, width, _width):
                self.labels.append(Label("text", left, self.bottom + _LINE / 2, row))
                self.bottom += _LINE

    def _embed(self, embed: Json, left: float, width: float) -> None:
        top = self.bottom
        self.bottom += _GAP
        self._text(embed["description"], left + _BAR + _GAP, width - _BAR - 2 * _GAP)
        self.bottom += _GAP
        self.boxes.append(Box("bar", left, top, _BAR, self.bottom - top, embed["color"]))
        self.boxes.append(Box("embed", left, top, width, self.bottom - top))

    def _buttons(self, controls: Iterable[Control], left: float, width: float) -> None:
        x = left
        for control in controls:
            label = Run(control.label)
            size = _width(label) + 2 * _PADDING
            if x > left and x + size > left + width:
                x = left
                self.bottom += _BUTTON + _GAP
            self.boxes.append(
                Box("blue" if control.primary else "grey", x, self.bottom, size, _BUTTON)
            )
            self.labels.append(Label("button", x + size / 2, self.bottom + _BUTTON / 2, [label]))
            x += size + _GAP
        self.bottom += _BUTTON


def draw(
    title: str, language: str, columns: Sequence[Mapping[str, Message]], reader: Reader
) -> str:
    """An SVG of columns of messages, each under its caption."""
    drawn = [
        _Column(reader, _MARGIN + index * (_COLUMN + _MARGIN)) for index in range(len(columns))
    ]
    for column, messages in zip(drawn, columns, strict=True):
        for caption, message in messages.items():
            column.add(caption, message)
    environment = Environment(
        loader=PackageLoader("bot.local.picture", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["classes"] = _classes
    return environment.get_template("picture.svg.jinja").render(
        title=title,
        language=language,
        columns=drawn,
        width=_MARGIN + len(drawn) * (_COLUMN + _MARGIN),
        height=max(column.bottom for column in drawn) + _MARGIN,
        text_size=_TEXT,
        small_size=_SMALL_TEXT,
    )


def _width(run: Run) -> int:
    ems = sum(map(_ems, run.text)) * (1.05 if Mark.BOLD in run.marks else 1)
    return round(ems * (_SMALL_TEXT if Mark.SMALL in run.marks else _TEXT))


def _ems(letter: str) -> float:
    if cell_len(letter) > 1 or letter in _SQUARE:
        return 1
    return 0.32 if letter in _THIN else 0.6


def _classes(marks: Mark) -> str:
    return " ".join(name.lower() for name, mark in Mark.__members__.items() if mark & marks)
