"""An action that the referee has decided on."""

from typing import NamedTuple

from bot.table.state import Actor, Table, has_rolls
from rules.engine import Command, Event
from rules.engine.encounter import AnyEncounter


class Entry(NamedTuple):
    command: str
    """The command's tag."""
    events: list[Event]
    snapshot: AnyEncounter | None


class Ruling(NamedTuple):
    """It is committed before anyone is shown it."""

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
        return bool(self.before and self.before.history.dice_taken_back and has_rolls(self.events))
