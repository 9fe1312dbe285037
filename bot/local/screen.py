"""Discord's messages in a terminal, with each button numbered."""

from pathlib import Path
from tempfile import mkdtemp

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from bot.local.records import Control, Message
from bot.local.seats import Seats
from bot.ui.text import SMALL, spans
from bot.ui.view import Voice

_PHONE_WIDTH = 64
_STYLES = {"": "", "bold": "bold", "italic": "italic", "code": "green", "user": "yellow"}


class Screen:
    """The terminal, which prints messages and remembers their buttons by number."""

    def __init__(self, seats: Seats, voice: Voice, *, buttons: bool) -> None:
        self.controls: list[tuple[Message, Control]] = []
        """Button n is at n - 1. Numbers are never reused, so old buttons can be tried too."""
        self._seats, self._voice, self._buttons = seats, voice, buttons
        self._console = Console(highlight=False)
        self._folder: Path | None = None

    def say(self, text: str) -> None:
        """Print a line of Gyoji's markup, outside any message."""
        self._console.print(self._styled(text))

    def echo(self, line: str) -> None:
        """Print a line as if the current seat had typed it."""
        self._console.print(Text(f"{self._seats.current.name}> {line}", "cyan"))

    def show(self, message: Message) -> None:
        """Print a message in a panel, saving its files and numbering its buttons."""
        body = self._styled(message.text)
        for upload in message.files:
            self._folder = self._folder or Path(mkdtemp(prefix="gyoji-"))
            path = self._folder / Path(upload.name).name
            path.write_bytes(upload.data)
            body.append(f"\n{self._voice.label('local-saved', name=str(path))}", "italic")
        for index, control in enumerate(message.controls if self._buttons else ()):
            self.controls.append((message, control))
            label = f"[{len(self.controls)}] {control.label}".replace(" ", "\u00a0")
            body.append("  " if index else "\n").append(label, "bold blue")
        style = "magenta" if message.viewer else "dim"
        width = min(_PHONE_WIDTH, self._console.width)
        title = self._title(message)
        panel = Panel(body, title=title, title_align="left", border_style=style, width=width)
        self._console.print(panel)

    def _title(self, message: Message) -> Text | None:
        if message.viewer:
            return Text(self._voice.label("local-private", name=message.viewer.name))
        if message.pinned:
            return Text(self._voice.label("local-tracker"))
        return Text(self._voice.label("local-edited")) if message.edited else None

    def _styled(self, markdown: str) -> Text:
        lines = markdown.replace("\u200b", "").splitlines()
        return Text("\n").join(self._line(line) for line in lines if line != "```")

    def _line(self, line: str) -> Text:
        text = Text(style="dim" if line.startswith(SMALL) else "")
        names = {str(user.id): user.name for user in self._seats.users}
        for run, style in spans(line.removeprefix(SMALL)):
            text.append(f"@{names.get(run, run)}" if style == "user" else run, _STYLES[style])
        return text
