"""The account of an import: the character, and all that its owner should check."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.storage.library import Character
from rules.engine import Refusal


class Unread(NamedTuple):
    """Some text that is not on the sheet."""

    text: str
    line: int = 0
    """0 in a file that has no lines to speak of."""
    why: Refusal | None = None
    like: str = "value"
    """The kind of example that would help: `value`, `weapon` or `skill`."""


class Remark(NamedTuple):
    """Something that was read, and may not be what was meant. Its message is `remark-<reason>`."""

    reason: str
    text: str
    value: str = ""
    line: int = 0
    key: str = ""


@dataclass
class Account:
    """A character that was read, with what was given, defaulted and not understood."""

    character: Character
    read: int = 0
    defaulted: list[str] = field(default_factory=list)
    """The keys of the essential values that the file did not give."""
    not_understood: list[str] = field(default_factory=list)
    """The texts of `unread`."""
    warnings: list[str] = field(default_factory=list)
    """The ids of messages."""
    unread: list[Unread] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    hand_choices: list[str] = field(default_factory=list)
    """The weapons to choose among, if the sheet did not say which is in hand."""
