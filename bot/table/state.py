"""A channel's table: the encounter, and what is kept beside it."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.table.speech import Speech
from bot.table.timer import Timer
from rules.engine import Event, Fighter, Rolled
from rules.engine.encounter import AnyEncounter

UNDO_DEPTH = 100


class Actor(NamedTuple):
    """Who is asking, where, and by which interaction."""

    user_id: int
    channel_id: int
    guild_id: int | None
    interaction_id: int
    language: str
    manages_server: bool = False
    parent_id: int | None = None
    """The channel that a thread belongs to."""
    has_gm_role: bool = False
    server_language: str | None = None


class Seating(Struct, frozen=True):
    """Who is GM, and who plays whom. Undo and import leave it alone."""

    language: str
    gms: tuple[int, ...] = ()
    players: dict[str, int] = {}
    duellists: tuple[int, ...] = ()
    """The two who share the GM's rights, each with the other's consent, when there is no GM."""
    chose_language: bool = False

    def without(self, user_id: int) -> "Seating":
        """The seating with a user taken out of every role."""
        gms = tuple(user for user in self.gms if user != user_id)
        duellists = tuple(user for user in self.duellists if user != user_id)
        players = {key: user for key, user in self.players.items() if user != user_id}
        return replace(self, gms=gms, duellists=duellists, players=players)

    def player_of(self, fighter: Fighter) -> int | None:
        return self.players.get(claim_key(fighter))

    def voice_of(self, fighter: Fighter) -> tuple[int, ...]:
        """Whom to ask on a fighter's behalf."""
        player = self.player_of(fighter)
        return (player,) if player else self.referees

    @property
    def referees(self) -> tuple[int, ...]:
        """Whom to ask for a decision: the first GM, or else the duellists."""
        return self.gms[:1] or self.duellists


def claim_key(fighter: Fighter) -> str:
    """A fighter's key in `Seating.players`.

    With the name in it, a claim cannot pass to a stranger who is imported under the same id.
    """
    return f"{fighter.id} {fighter.name}"


class History(Struct, frozen=True):
    """The journal entries whose snapshots can be gone back to, or forward to again."""

    past: tuple[int, ...] = ()
    future: tuple[int, ...] = ()
    dice_taken_back: bool = False

    @property
    def entries(self) -> set[int]:
        return {*self.past, *self.future}

    def after_action(self, entry: int, *, rolled: bool) -> "History":
        return History((*self.past[-UNDO_DEPTH:], entry), (), self.dice_taken_back and not rolled)

    def after_undo(self, *, rolled: bool) -> "History":
        return History(
            self.past[:-1], (*self.future, self.past[-1]), self.dice_taken_back or rolled
        )

    def after_redo(self) -> "History":
        future = self.future[:-1]
        return History((*self.past, self.future[-1]), future, self.dice_taken_back and bool(future))


class Board(Struct):
    """The ids of a table's tracker, prompt and results. Losing them loses nothing of the fight."""

    tracker: int | None = None
    prompt: int = 0
    prompt_message: int | None = None
    told_of_pins: bool = False
    unshown: list[int] = []
    """The journal entries that are committed, but not known to have reached the channel."""
    outdated: list[int] = []
    """Prompts that have yet to be deleted."""
    results: list[tuple[int, int]] = []
    """The latest result messages, each after the number of its journal entry."""
    awaits_pin: bool = False
    told_of: list[str] = []
    """What Gyoji has said that it lacks in this channel."""
    group_check: tuple[int, int] | None = None
    """The latest check that the party was asked for: its key, and its card."""


class Table(Struct, frozen=True):
    """A channel's encounter, with its seating, history and board. Each action makes a new one."""

    id: int
    channel_id: int
    guild_id: int | None
    version: int
    """The number of the latest journal entry."""
    encounter: AnyEncounter
    seating: Seating
    history: History
    board: Board
    timer: Timer = Timer()
    speech: Speech = Speech()

    @property
    def prompt_id(self) -> int:
        """The id of the open prompt, or 0 if there is none."""
        return self.encounter.agenda[-1].prompt if self.encounter.agenda else 0

    def advanced(self, encounter: AnyEncounter, events: list[Event]) -> "Table":
        """The next version of the table, with this encounter and one more step of history."""
        history = self.history.after_action(self.version + 1, rolled=has_rolls(events))
        return replace(self, version=self.version + 1, encounter=encounter, history=history)


def has_rolls(events: list[Event]) -> bool:
    return any(isinstance(event, Rolled) for event in events)
