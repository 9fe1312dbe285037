"""What happened, as data: ids and numbers, never sentences."""

import sys
from typing import ClassVar, Literal

from msgspec import Struct

from rules.engine.fighters import FighterId


class Event(Struct, tag_field="event", omit_defaults=True):
    """Every number in an event belongs to its `fighter`, and is as secret as that fighter is."""

    opens_passage: ClassVar[bool] = False
    """Whether a new paragraph of the story starts here."""


def events_in(module_name: str) -> tuple[type[Event], ...]:
    """All the kinds of event that a module defines."""
    members = vars(sys.modules[module_name]).values()
    kinds = (kind for kind in members if isinstance(kind, type) and issubclass(kind, Event))
    return tuple(kind for kind in kinds if kind is not Event and kind.__module__ == module_name)


class Modifier(Struct, frozen=True, omit_defaults=True):
    """One named part of a number.

    `last` is added after any multiplying and dividing. A `note` is only shown beside it.
    """

    name: str
    amount: int
    operation: Literal["add", "times", "over", "last", "note"] = "add"


class Rolled(Event, tag="rolled"):
    """A roll, with all that went into it. Fighter, purpose and occurrence identify it."""

    fighter: FighterId
    purpose: str
    occurrence: int
    sides: list[int]
    faces: list[int]
    total: int
    target: int | None = None
    base: int | None = None
    """The skill or value that `modifiers` were applied to."""
    modifiers: list[Modifier] = []
    outcome: str | None = None
    subject: str | None = None
    """The weapon, skill or location that the roll was about."""
    against: FighterId | None = None
    """Another fighter whose numbers went into the target, and could be read from it."""
    amended: bool = False


class RoundBegan(Event, tag="round-began"):
    round: int


class Finished(Event, tag="finished"):
    opens_passage = True
    winner: str | None


class Joined(Event, tag="joined"):
    fighter: FighterId
    side: str


class Left(Event, tag="left"):
    fighter: FighterId


class Ended(Event, tag="ended"):
    pass


class TimePassed(Event, tag="minutes-passed"):
    """A rest, in a game that has no more to say about it."""

    minutes: int


class Defaulted(Event, tag="defaulted"):
    """The GM took the default for these fighters."""

    fighters: list[FighterId]


class ValueChanged(Event, tag="value-changed"):
    fighter: FighterId
    key: str
    secret_before: str
    secret_after: str


class ValueRemoved(Event, tag="value-removed"):
    fighter: FighterId
    key: str


class Shown(Event, tag="shown"):
    fighter: FighterId
    numbers: bool
    appears: bool


class SettingChanged(Event, tag="setting-changed"):
    key: str
    value: str


class EffectBegan(Event, tag="effect-began"):
    fighter: FighterId
    effect: str
    rounds: int
    until: str | None = None
    whose: FighterId | None = None


class EffectEnded(Event, tag="effect-ended"):
    fighter: FighterId
    effect: str


class Amended(Event, tag="amended"):
    """The latest command was played again, with one of this fighter's rolls changed."""

    fighter: FighterId
    purpose: str
    kind: str
    amount: int
    payer: FighterId | None


class Held(Event, tag="held"):
    fighter: FighterId


class Released(Event, tag="released"):
    fighters: list[FighterId]


class Counted(Event, tag="counted"):
    fighter: FighterId
    name: str
    before: int
    after: int


class Entrusted(Event, tag="entrusted"):
    fighter: FighterId
    away: bool
    defence: str | None
    rolls: bool


EVENTS = events_in(__name__)
