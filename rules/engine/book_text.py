"""The text of a book, cut into its sections. A game's ready-made things are in such a book too."""

import re
import unicodedata
from functools import cache
from importlib import resources
from typing import NamedTuple

_HEADING = re.compile(r"[\[【]\s*(.+?)\s*[\]】]")
_BINDER = re.compile("[:=]")


class Line(NamedTuple):
    """A line that is neither blank nor a comment."""

    number: int
    text: str

    @property
    def pair(self) -> tuple[str, str]:
        """Its label and its value, in half width. With no `:` or `=` it is all label."""
        label, *value = _BINDER.split(unicodedata.normalize("NFKC", self.text), maxsplit=1)
        return label.strip(), "".join(value).strip()


class Section(NamedTuple):
    """The lines under one heading, such as `[monster Broo]`. Those before any have no heading."""

    heading: str
    line: int
    lines: list[Line]

    @property
    def kind(self) -> str:
        return self.heading.partition(" ")[0]

    @property
    def name(self) -> str:
        return self.heading.partition(" ")[2]

    @property
    def values(self) -> dict[str, str]:
        return dict(line.pair for line in self.lines)


def sections_of(text: str) -> list[Section]:
    """Cut a text up. A line that starts with `#` is a comment."""
    sections = [Section("", 0, [])]
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text.lstrip("\ufeff")), 1):
        line = raw.strip()
        plain = unicodedata.normalize("NFKC", line)
        if len(plain) < 200 and (heading := _HEADING.fullmatch(plain)):
            sections.append(Section(" ".join(heading[1].split()), number, []))
        elif line and not plain.startswith("#"):
            sections[-1].lines.append(Line(number, line))
    return sections


def shipped_text(package: str) -> str:
    """The `book.txt` of a game's package."""
    return resources.files(package).joinpath("book.txt").read_text("utf-8")


@cache
def shipped(package: str, *kinds: str) -> list[Section]:
    """Its sections of some kinds."""
    return [section for section in sections_of(shipped_text(package)) if section.kind in kinds]
