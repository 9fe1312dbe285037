"""All that the bot needs from a game."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from bot.table import Table
from bot.ui.cards import Card
from bot.ui.view import View
from rules.engine import Encounter, Fighter, Prompt, Verb

PLAIN_TEMPLATE = "fighter"
"""The template that every game has, for a fighter of whom nothing else is said."""


class Template(NamedTuple):
    stats: str
    """A line such as the GM could type. The fighter's name is the term for the template's id."""
    pc: bool = False


class Game(Protocol):
    @property
    def rules(self) -> type[Encounter[Any, Any]]: ...

    @property
    def locales(self) -> Path:
        """A folder with one folder of Fluent files for each language."""

    @property
    def templates(self) -> Mapping[str, Template]: ...

    @property
    def sample(self) -> Mapping[str, int]:
        """The ready-made fight: how many of each template."""

    @property
    def addable(self) -> Sequence[str]:
        """The keys that a sheet gains by their being typed, such as known weapons."""

    def blank(self, name: str) -> Fighter: ...

    def tracker(self, view: View[Any]) -> list[str]:
        """The lines under the tracker's heading."""

    def prompt(self, view: View[Any], prompt: Prompt) -> list[str]:
        """The question that the table is waiting on."""

    def status(self, view: View[Any], fighter: Any) -> Card:
        """One fighter in full, for a viewer who may see the numbers."""

    def after_fight(self, table: Table, view: View[Any]) -> Card | None:
        """What to offer the party once the GM has ended a fight."""

    def route(self, command: str, view: View[Any], fighter: Any) -> type[Verb] | str:
        """The verb that a shared command means just now, or what to say in its place."""

    def plain_check(self, command: str, view: View[Any], fighter: Any) -> Sequence[str]:
        """The checks that `attack`, `parry` or `dodge` can mean outside a fight, usual one first."""
