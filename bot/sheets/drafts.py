"""What a file says of a character, before any game has made sense of it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.sheets.account import Unread
from bot.ui.text import plain
from rules.engine import require

HEADINGS = ("game", "group", "name", "count", "template")
MAX_LABELS = 1000
MAX_PALETTE_LINES = 300
MAX_PALETTE_LINE = 300
MAX_LINE = 2000
MAX_NOTES = 300
MAX_NOTE_LENGTH = 300


class Entry(NamedTuple):
    """One label and its value, as a file has them."""

    label: str
    text: str | None
    """None for a typed line, in which the label has yet to be told from the value."""
    line: int = 0
    """Where a typed sheet has it."""
    is_resource: bool = False
    """A counter on a playing piece, which may fill a value in but adds nothing to a sheet."""
    now: str = ""
    """The present value of such a counter, whose `text` is its maximum."""


@dataclass
class Draft:
    """What a file says of one character, before any game has made sense of it."""

    name: str = ""
    game: str | None = None
    """The game that the file says it is for, in its own words."""
    entries: list[Entry] = field(default_factory=list)
    palette: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    template: str | None = None
    count: int = 1
    group: str | None = None
    is_dummy: bool = False
    """Whether these are the values that Udonarium gives every new piece."""
    is_nameless: bool = False
    """Whether `name` is only a stand-in, which a title in the text would replace."""
    may_have_a_title: bool = False
    """Whether the text gives no `name:`, so that its first line may be one."""
    base: dict[str, str] = field(default_factory=dict)
    """The values to start from: those of a saved character."""
    notes: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    """The names of things that change play, and were lost or differ from the file's figures."""
    caveats: list[str] = field(default_factory=list)
    """The ids of messages about the file as a whole."""
    unread: list[Unread] = field(default_factory=list)

    def add(self, entry: Entry) -> None:
        require(len(self.entries) < MAX_LABELS, "sheet-too-long", limit=MAX_LABELS)
        self.entries.append(entry)

    def add_notes(self, text: str) -> None:
        self.notes += filter(None, (plain(raw).strip() for raw in text.splitlines()))

    def add_palette(self, text: str) -> None:
        """Add each line to the palette, or to `skipped` if there is no room for it."""
        for line in filter(None, (plain(raw).strip() for raw in text.splitlines())):
            fits = len(self.palette) < MAX_PALETTE_LINES and len(line) <= MAX_PALETTE_LINE
            (self.palette if fits else self.skipped).append(line)
