"""All that the bot needs from a game."""

import re
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple, Protocol, Self

from typing_extensions import TypeVar

from bot.blocks.layout import Layout
from bot.pictures.field_plan import Field
from bot.stock import Stock
from bot.table.state import Table
from bot.ui.cards import Card
from bot.ui.positions import face_to_face
from bot.ui.tones import Cue
from bot.ui.view import View
from rules.engine import Event, Fighter, Prompt, Verb
from rules.engine.encounter import AnyEncounter

E = TypeVar("E", bound=AnyEncounter, default=AnyEncounter)
F = TypeVar("F", bound=Fighter, default=Fighter)

PLAIN_TEMPLATE = "fighter"
"""The template that every game has, for a fighter of whom nothing else is said."""


class Template(NamedTuple):
    """A ready-made fighter."""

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
    warnings: Sequence[str] = ()
    """The names of things that change play, and were lost or differ from the file's own figures."""
    notes: Sequence[str] = ()
    """Lines to keep with the character, to no effect in a fight."""
    caveats: Sequence[str] = ()
    """The ids of messages about the file as a whole."""


class Game(Protocol[E, F]):
    """A game as the bot sees it, with its encounter and its fighter. A game's `GAME` is one."""

    def __hash__(self) -> int:
        """A game is the same game whatever its `stock`."""
        return hash(type(self))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def stocked(self, stock: Stock) -> Self:
        """This game, with the pieces of a table's book for sheets to draw on."""
        game = copy(self)
        game.stock = stock
        return game

    # Required

    @property
    @abstractmethod
    def rules(self) -> type[E]:
        """The class of the game's encounter."""

    @property
    @abstractmethod
    def locales(self) -> Path:
        """A folder with one folder of Fluent files for each language."""

    @property
    @abstractmethod
    def templates(self) -> Mapping[str, Template]:
        """The ready-made fighters, by id."""

    @property
    @abstractmethod
    def sample(self) -> Mapping[str, int]:
        """The ready-made fight: how many of each template."""

    @property
    @abstractmethod
    def essentials(self) -> Sequence[str]:
        """The keys that every written sheet shows, and by which one is known for this game's."""

    @abstractmethod
    def blank(self, name: str) -> F:
        """A fighter of whom nothing has been typed."""

    @abstractmethod
    def tracker(self, view: View[E]) -> list[str]:
        """The lines under the tracker's heading."""

    @abstractmethod
    def prompt(self, view: View[E], asked: Prompt) -> list[str]:
        """The question that the table is waiting on."""

    @abstractmethod
    def status(self, view: View[E], fighter: F) -> Card:
        """One fighter in full, for a viewer who may see the numbers."""

    @abstractmethod
    def route(self, command: str, view: View[E], fighter: F) -> type[Verb] | str:
        """The verb that a shared command means just now, or what to say in its place."""

    # Optional

    addable: Sequence[str] = ()
    """The keys that a sheet gains by their being typed, such as known weapons."""
    comes_with: Mapping[str, str] = {}
    """By the key of a ready-made thing, that of another which typing it brings, as a second use."""
    tallies: Sequence[str] = ()
    """The keys of what is earned and spent, for which a piece's counter means its present value."""
    stand_ins: Mapping[str, Callable[[F], object]] = MappingProxyType({})
    """The plain template's keys that give way, each with what a typed sheet may have in its place."""
    suits_duels: bool = False
    """Whether `/duel` means this game when nothing says otherwise."""

    cues: Sequence[Cue] = ()
    """The events that give a result its colour."""

    body_key: str | None = None
    """The key that takes a body of the GM's own, as locations with `;` between them."""
    suits_of_armour: Sequence[str] = ()
    """The ids of the armour in the game's own book, which goes by its names in either language."""
    stock: Stock = Stock()
    layout: type[Layout] = Layout
    """How the game's stat blocks are laid out."""

    def derived(self, fighter: F) -> Mapping[str, int | str]:
        """The figures that follow from a sheet, which a block may state and a palette may name."""
        return {}

    def read_json(self, document: Mapping[str, object]) -> Reading | None:
        """Read a file format that belongs to this game, or give None if it is not one."""
        return None

    def read_roll(self, formula: str, label: str) -> Sequence[tuple[str, str]]:
        """What a palette's roll may say of the sheet: labels with a value, likeliest first."""
        found = re.fullmatch(r"[0-9]+D[0-9]+<=([0-9]+)", formula)
        return [(label, found[1]), (f"skill.{label}", found[1])] if found else []

    def field(self, view: View[E]) -> Field:
        """Where each of `view.fighters` stands, and whom they are fighting, for `/field`."""
        return face_to_face(view)

    def after_fight(self, table: Table, view: View[E]) -> Card | None:
        """What to offer the party once the GM has ended a fight."""
        return None

    def injuries(self, view: View[E], fighter: F, events: Sequence[Event]) -> list[str]:
        """For a replay of these events, what the fighter is left with, such as a lost limb."""
        return []

    def plain_check(self, command: str, view: View[E], fighter: F) -> Sequence[str]:
        """The checks that `attack`, `parry` or `dodge` can mean outside a fight, usual one first."""
        return [key for key in view.encounter.checks(fighter) if key.rpartition(".")[2] == command]
