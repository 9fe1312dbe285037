"""Typing what a GCS file holds into a sheet, and keeping account of what does not go in."""

import textwrap
import unicodedata
from collections.abc import Mapping
from itertools import chain, count

from bot.game import Reading
from bot.ui.matching import loosely
from rules.engine import Refusal
from rules.engine.gm_commands import set_value
from rules.gurps.fighter import Fighter

NAME_ROOM = 60
_LINE_ROOM = 500


class Typist:
    """Tries each value on a fighter, so that a reading holds only what a sheet can take."""

    def __init__(self) -> None:
        self.fighter = Fighter(name="-")
        self._values: dict[str, str] = {}
        self._things: set[str] = set()
        self._warnings: list[str] = []
        self._notes: list[str] = []
        self._skipped: list[str] = []

    def reading(self, name: str) -> Reading:
        lists = (self._skipped, self._warnings, self._notes)
        distinct = (list(dict.fromkeys(filter(None, lines))) for lines in lists)
        return Reading(name, list(self._values.items()), *distinct)

    def put(self, key: str, value: object, source: str = "") -> bool:
        """Type a value. One that the sheet refuses is warned of, as `source` if that is given."""
        text = as_text(value)
        try:
            set_value(self.fighter, key, text)
        except Refusal:
            self.warn(source or f"{key} {text}")
            return False
        self._values[key] = text
        self._things.add(loosely(key))
        return True

    def put_parts(self, key: str, parts: Mapping[str, object], title: str) -> None:
        """Type those parts of a thing that it does not have already. None is no value."""
        slots = self.fighter.sheet()
        for part, value in parts.items():
            slot = slots.get(f"{key}.{part}")
            if value is not None and not (slot and slot.text == as_text(value)):
                self.put(f"{key}.{part}", value, f"{title} ({part} {as_text(value)})")

    def warn(self, text: str) -> None:
        """Name something that changes play, and is lost or differs from the file."""
        self._warnings.append(tidy(text, 2 * NAME_ROOM))

    def note(self, text: str) -> None:
        """Keep words that have no effect in a fight, in lines that a card can show."""
        for line in text.splitlines():
            self._notes += textwrap.wrap(tidy(line, len(line)), _LINE_ROOM)

    def skip(self, text: str) -> None:
        self._skipped.append(tidy(text))

    def has(self, key: str) -> bool:
        return loosely(key) in self._things

    def unused(self, kind: str, title: str) -> str:
        """A name for a new thing. A dot would part a key, and no two things can share a name."""
        name = tidy(title.replace(".", " ")) or kind
        if len(title) > NAME_ROOM:
            self.note(title)
        names = chain([name], (f"{name} {number}" for number in count(2)))
        return next(one for one in names if not self.has(f"{kind}.{one}"))


def bare(name: str) -> str:
    """A name as it is compared with an id, so that `Halberd (Thrust)` is `halberd-thrust`."""
    return loosely(name.replace("(", "").replace(")", ""))


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def tidy(text: str, room: int = NAME_ROOM) -> str:
    """Printable text on one line. If it is too long it ends after a word, with its bracket closed."""
    words = unicodedata.normalize("NFKC", text[: 4 * room]).split()
    whole = "".join(filter(str.isprintable, " ".join(words))).strip()
    if len(whole) <= room:
        return whole
    cut = (whole[:room].rpartition(" ")[0] or whole[: room - 1]).rstrip(" ,;:-(")
    return f"{cut})" if cut.count("(") > cut.count(")") else cut
