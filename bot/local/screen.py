"""Discord's messages in a terminal, with each button numbered."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import mkdtemp

from rich.cells import cell_len
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from bot.local.markup import Line, Mark, Reader, Run, wrap
from bot.local.records import Control, Json, Message
from bot.local.seats import Seats
from bot.ui.view import Voice

_PHONE_WIDTH = 64
_NOTE_WIDTH = 78
_NARROWEST = 16
_FRAME = 4
"""The columns that a panel's border and padding take."""
_BAR, _NOTE_MARGIN = "▌ ", "» "
_STAR = " ★"
"""What marks the blue button where there is no colour."""
_BLUE_BUTTON, _GREY_BUTTON = "bold bright_white on blue", "bright_white on bright_black"
_STYLES = {
    Mark.BOLD: "bold",
    Mark.ITALIC: "italic",
    Mark.STRUCK: "strike",
    Mark.CODE: "green",
    Mark.MENTION: "yellow",
    Mark.SMALL: "dim",
}


class Screen:
    """The terminal, which prints messages and remembers their buttons by number."""

    def __init__(self, seats: Seats, voice: Voice, *, buttons: bool) -> None:
        self.controls: list[tuple[Message, Control]] = []
        """Button n is at n - 1. Numbers are never reused, so old buttons can be tried too."""
        self._seats, self._voice, self._buttons = seats, voice, buttons
        self._reader = Reader(seats.users, voice)
        self._console = Console(highlight=False)
        self._is_colourless = self._console.no_color or self._console.color_system is None
        self._folder: Path | None = None
        self._shown: dict[int, Message] = {}

    def say(self, text: str) -> None:
        """Print a line of Gyoji's markup, outside any message."""
        self._print(self._wrapped(text, self._console.width))

    def explain(self, text: str) -> None:
        """Print a note from the guide, set apart from what the bot says."""
        lines = self._wrapped(text, self._width(_NOTE_WIDTH) - len(_NOTE_MARGIN))
        self._print(Text.assemble((_NOTE_MARGIN, "bold cyan"), line) for line in lines)

    def explain_colours(self, meanings: Mapping[int, str]) -> None:
        """Print a key to the colours of embeds, as part of a note."""
        keys = [Text.assemble(_bar(colour), meaning) for colour, meaning in meanings.items()]
        rows = _flowed(keys, self._width(_NOTE_WIDTH) - len(_NOTE_MARGIN))
        self._print(Text.assemble((_NOTE_MARGIN, "bold cyan"), row) for row in rows)

    def echo(self, line: str) -> None:
        """Print a line as if the current seat had typed it."""
        self._console.print(Text(f"{self._seats.current.name}> {line}", "cyan"))

    def show(self, message: Message) -> None:
        """Print a message in a panel, saving its files and numbering its buttons."""
        width = self._width(_PHONE_WIDTH)
        room = width - _FRAME
        lead, embeds = _added_to(self._shown.get(message.id), message)
        self._shown[message.id] = message
        lines = list(self._wrapped(lead, room))
        for embed in embeds:
            if lines:
                lines.append(Text())
            lines += self._embed(embed, room)
        lines += self._saved(message)
        if self._buttons:
            lines += self._numbered(message, room)
        style = "magenta" if message.viewer else "dim"
        body = Text("\n").join(lines)
        title = self._title(message)
        panel = Panel(body, title=title, title_align="left", border_style=style, width=width)
        self._console.print(panel)

    def number_of(self, control: Control | None) -> int | None:
        """The number under which a button was last shown, if it ever was."""
        shown = enumerate(self.controls, 1)
        return max((number for number, (_, one) in shown if one == control), default=None)

    def _embed(self, embed: Json, room: int) -> Iterator[Text]:
        text = embed.get("description", "")
        if portrait := embed.get("thumbnail", {}).get("url"):
            text += f"\n{self._voice.say('local-portrait', text=portrait)}"
        for line in self._wrapped(text, room - len(_BAR)):
            yield Text.assemble(_bar(embed.get("color", 0)), line)

    def _saved(self, message: Message) -> Iterator[Text]:
        for upload in message.files:
            self._folder = self._folder or Path(mkdtemp(prefix="gyoji-"))
            path = self._folder / Path(upload.name).name
            path.write_bytes(upload.data)
            yield Text(self._voice.label("local-saved", name=str(path)), "italic")

    def _numbered(self, message: Message, room: int) -> Iterator[Text]:
        """Buttons side by side, and a menu's choices each over its line."""
        buttons: list[Text] = []
        for control in message.controls:
            self.controls.append((message, control))
            star = _STAR if control.primary and self._is_colourless else ""
            label = f"[{len(self.controls)}] {control.label}{star}".replace(" ", "\u00a0")
            style = _BLUE_BUTTON if control.primary else _GREY_BUTTON
            button = Text.assemble((label, "dim" if control.disabled else style))
            if not control.description:
                buttons.append(button)
                continue
            yield from (*_flowed(buttons, room), button)
            buttons = []
            for line in wrap([Run(control.description, Mark.SMALL)], room - 2, _columns):
                yield Text.assemble("  ", _styled(line))
        yield from _flowed(buttons, room)

    def _title(self, message: Message) -> Text | None:
        if message.viewer:
            return Text(self._voice.label("local-private", name=message.viewer.name))
        if message.pinned:
            return Text(self._voice.label("local-tracker"))
        return Text(self._voice.label("local-edited")) if message.edited else None

    def _wrapped(self, markup: str, width: int) -> Iterator[Text]:
        for line in self._reader.lines(markup):
            yield from map(_styled, wrap(line, width, _columns))

    def _width(self, most: int) -> int:
        return max(_NARROWEST, min(most, self._console.width))

    def _print(self, lines: Iterator[Text]) -> None:
        self._console.print(Text("\n").join(lines))


def _added_to(earlier: Message | None, message: Message) -> tuple[str, list[Json]]:
    """A message's text and embeds. Of one that has only grown, just what is new."""
    if not (earlier and earlier.text and message.text.startswith(f"{earlier.text}\n\n")):
        return message.lead, message.embeds
    return message.lead.removeprefix(earlier.lead).lstrip(), message.embeds[len(earlier.embeds) :]


def _columns(run: Run) -> int:
    return cell_len(run.text)


def _styled(line: Line) -> Text:
    return Text.assemble(*((text, " ".join(_STYLES[one] for one in marks)) for text, marks in line))


def _bar(colour: int) -> tuple[str, str]:
    """An embed's edge. Black gets a grey ground, or a dark terminal would hide it."""
    is_black = colour <= 1
    return _BAR, "black on bright_black" if is_black else f"#{colour:06x}"


def _flowed(items: list[Text], width: int) -> list[Text]:
    """Items in as few rows as they fit, with none broken."""
    rows: list[Text] = []
    for item in items:
        if rows and rows[-1].cell_len + 2 + item.cell_len <= width:
            rows[-1] = Text.assemble(rows[-1], "  ", item)
        else:
            rows.append(item)
    return rows
