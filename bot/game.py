"""All that the bot needs from a game."""

import re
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


class Reading(NamedTuple):
    """What a reader got from a file."""

    name: str
    values: list[tuple[str, str]]
    """Labels or keys with their values, in the order in which to type them in."""
    skipped: Sequence[str] = ()
    """The names of things in the file that a sheet has no place for."""


class Game(Protocol):
    """A game's cog subclasses this, and so gets the few defaults."""

    tallies: Sequence[str] = ()
    """The keys of what is earned and spent, for which a piece's counter means its present value."""
    suits_duels: bool = False
    """Whether `/duel` means this game when nothing says otherwise."""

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

    @property
    def essentials(self) -> Sequence[str]:
        """The keys that every written sheet shows, and by which one is known for this game's."""

    def read_json(self, document: Mapping[str, Any]) -> Reading | None:
        """Read a file format that belongs to this game, or give None if it is not one."""
        return None

    def read_roll(self, formula: str, label: str) -> Sequence[tuple[str, str]]:
        """What a palette's roll may say of the sheet: labels with a value, likeliest first."""
        found = re.fullmatch(r"[0-9]+D[0-9]+<=([0-9]+)", formula)
        return [(label, found[1]), (f"skill.{label}", found[1])] if found else []

    def blank(self, name: str) -> Fighter: ...

    def tracker(self, view: View[Any]) -> list[str]:
        """The lines under the tracker's heading."""

    def prompt(self, view: View[Any], asked: Prompt) -> list[str]:
        """The question that the table is waiting on."""

    def status(self, view: View[Any], fighter: Any) -> Card:
        """One fighter in full, for a viewer who may see the numbers."""

    def after_fight(self, table: Table, view: View[Any]) -> Card | None:
        """What to offer the party once the GM has ended a fight."""
        return None

    def route(self, command: str, view: View[Any], fighter: Any) -> type[Verb] | str:
        """The verb that a shared command means just now, or what to say in its place."""

    def plain_check(self, command: str, view: View[Any], fighter: Any) -> Sequence[str]:
        """The checks that `attack`, `parry` or `dodge` can mean outside a fight, usual one first."""
        return [key for key in view.encounter.checks(fighter) if key.rpartition(".")[2] == command]
