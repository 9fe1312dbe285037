"""What a game adds to the reading of stat blocks."""

from collections.abc import Sequence
from typing import Protocol

from bot.blocks.grammar import Figure, Line, Phrase
from rules.engine import Fighter

NONE = ("none", "なし", "無し")
"""What a block has in the place of something that the character lacks."""


class Sheet(Protocol):
    """The sheet that a block is being read into."""

    @property
    def fighter(self) -> Fighter:
        """With the values so far, and nothing derived from them yet."""

    def key_of(self, label: str) -> str | None:
        """The key that a label names in either language, be it on the sheet or ready-made."""

    def derived_key_of(self, label: str) -> str | None:
        """The key among the game's `derived` figures that a label names."""

    def thing(self, kind: str, name: str) -> str:
        """The key of a weapon, skill or the like: a ready-made one's, or else `<kind>.<name>`."""

    def term(self, label: str, terms: tuple[str, ...]) -> str | None:
        """Which of these a label names. Each is a term's id, or else a word as it is typed."""

    def put(self, key: str, value: Figure | str) -> bool:
        """Type a value in. False if the sheet cannot take it, and its line is then reported."""

    def state(self, key: str, figure: Figure, adjust: str | None = None) -> None:
        """Take a figure that Gyoji works out for itself, under one of the game's `derived` keys.

        If the two differ the account says so, and the value under `adjust` makes up the difference.
        """

    def note(self, text: str) -> None:
        """Keep some text with the character, to no effect in a fight."""

    def aside(self, text: str) -> None:
        """Keep as a note some figures for which the game has no rule, so that play loses nothing."""

    def read_as(self, text: str, value: str) -> None:
        """Have the account say that some text was read as something not quite the same."""

    def remark(self, reason: str) -> None:
        """Have the account say the game's message `remark-<reason>`."""


class Layout:
    """One game's ways of laying a block out, for the reading of one block.

    What it leaves is read as in any game: a label with its value, a list under a heading, or a row
    of labels over a row of numbers. Whatever is then left is reported.
    """

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    def label_after(self, key: str, label: str) -> str:
        """What a label stands for in a line of plain values, when it follows this key's value."""
        return label

    def rewrap(self, typed: Sequence[tuple[int, str]]) -> Sequence[tuple[int, str]]:
        """The numbered lines as they are to be read, such as with wrapped ones joined."""
        return typed

    def survey(self, lines: Sequence[Line]) -> None:
        """Look over the whole block before any of it is read."""

    def read(self, line: Line) -> None:
        """Read what is particular to the game, and mark each such phrase as taken."""

    def finish(self) -> None:
        """Put in what had to wait for the last line."""

    def take(self, phrase: Phrase, key: str, figure: Figure | None = None) -> bool:
        """Put one of a phrase's figures, by default its first, under a key."""
        chosen = figure or next(iter(phrase.figures), None)
        is_put = chosen is not None and self.sheet.put(key, chosen)
        phrase.is_taken |= is_put
        return is_put
