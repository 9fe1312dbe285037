"""An action that the referee has decided on."""

from typing import NamedTuple

from bot.table.state import Actor, Table, has_rolls
from rules.engine import Command, Event
from rules.engine.encounter import AnyEncounter

PRUNED = "pruned"
"""In place of a command's tag, in the stub of an entry that has been deleted."""


class Entry(NamedTuple):
    """One action as it is read back from the journal, with the encounter after it if kept."""

    command: str
    """The command's tag."""
    events: list[Event]
    snapshot: AnyEncounter | None
    fighter: str | None = None
    """Whom the command was for, if it was for one fighter."""


class Ruling(NamedTuple):
    """A committed action: the command, the table before and after, and the events."""

    actor: Actor
    command: Command
    before: Table | None
    table: Table
    events: list[Event]
    undone: Entry | None = None
    """For undo and redo, the action that was taken back or restored."""
    replaces: tuple[int, ...] = ()
    """The journal entries whose results this takes back, restores or amends."""

    @property
    def rolled_again(self) -> bool:
        """Whether this action rolled dice after an undo had taken some back."""
        return bool(self.before and self.before.history.dice_taken_back and has_rolls(self.events))
