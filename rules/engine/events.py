"""What happened, as data: ids and numbers, never sentences."""

import sys
from functools import cache
from typing import Annotated, ClassVar, Literal, TypeVar

from msgspec import Struct, structs

from rules.engine.fighters import FighterId

T = TypeVar("T")
Public = Annotated[T, "public"]
"""Marks an event's field as one that anyone may be told, such as the weapon that was swung."""


class Event(Struct, gc=False, tag_field="event", omit_defaults=True):
    """Something that happened.

    Its fields belong to its `fighter`, and are as secret as that fighter's numbers, but for
    fighters' ids and those that are declared `Public`. With no fighter, only those are shown.
    """

    opens_passage: ClassVar[bool] = False
    """Whether a new paragraph of the story starts here."""
    is_housekeeping: ClassVar[bool] = False
    """Whether it is about running the table and not about the story, so that a replay omits it."""

    @property
    def is_aimed(self) -> bool:
        """Whether it opens the passage of something that one fighter does to others."""
        return self.opens_passage and any(hasattr(self, aim) for aim in ("target", "targets", "on"))


@cache
def public_fields(kind: type[Event]) -> frozenset[str]:
    """The fields that can be told of a fighter whose numbers are closed."""
    ids = (FighterId, FighterId | None, list[FighterId])
    return frozenset(
        field.name
        for field in structs.fields(kind)
        if field.type in ids or "public" in getattr(field.type, "__metadata__", ())
    )


def events_in(module_name: str) -> tuple[type[Event], ...]:
    """All the kinds of event that a module defines."""
    members = vars(sys.modules[module_name]).values()
    kinds = (kind for kind in members if isinstance(kind, type) and issubclass(kind, Event))
    return tuple(kind for kind in kinds if kind is not Event and kind.__module__ == module_name)


class Modifier(Struct, frozen=True, gc=False, omit_defaults=True):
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
    outcome: Public[str | None] = None
    subject: Public[str | None] = None
    """The weapon, skill or location that the roll was about."""
    against: FighterId | None = None
    """Another fighter whose numbers went into the target, and could be read from it."""
    amended: bool = False


class RoundBegan(Event, tag="round-began"):
    """The start of a round."""

    opens_passage = True
    round: int


class Finished(Event, tag="finished"):
    """The fight is decided. `winner` is the last side standing, or None for a draw."""

    opens_passage = True
    winner: Public[str | None]


class OrderLapsed(Event, tag="order-lapsed"):
    """An action that was ordered no longer fits, now that its moment has come."""

    is_housekeeping = True
    fighter: FighterId


class PlanEnded(Event, tag="plan-ended"):
    """A standing plan has reached the point at which its player is asked again."""

    is_housekeeping = True
    fighter: FighterId
    reason: str


class TimeRanOut(Event, tag="time-ran-out"):
    """The deadline came, and the default is taken for these."""

    is_housekeeping = True
    fighters: list[FighterId]


class TurnedTo(Event, tag="turned-to"):
    """A command on several fighters comes to the next of them."""

    opens_passage = True
    fighter: FighterId


class Joined(Event, tag="joined"):
    """A fighter came into the encounter."""

    fighter: FighterId
    side: Public[str]


class Left(Event, tag="left"):
    """A fighter left the encounter, perhaps by fleeing or surrendering."""

    fighter: FighterId
    how: Public[str | None] = None


class Ended(Event, tag="ended"):
    """The fight was ended by a command, decided or not."""

    is_housekeeping = True


class TimePassed(Event, tag="minutes-passed"):
    """A rest, in a game that has no more to say about it."""

    minutes: Public[int]


class Defaulted(Event, tag="defaulted"):
    """The GM took the default for these fighters."""

    is_housekeeping = True
    fighters: list[FighterId]


class ValueChanged(Event, tag="value-changed"):
    """One of a fighter's values was changed."""

    is_housekeeping = True
    fighter: FighterId
    key: Public[str]
    secret_before: str
    secret_after: str


class ValueRemoved(Event, tag="value-removed"):
    """A weapon, skill or the like was taken off a sheet."""

    is_housekeeping = True
    fighter: FighterId
    key: Public[str]


class Shown(Event, tag="shown"):
    """The GM changed how much the players know of an NPC."""

    fighter: FighterId
    numbers: Public[bool]
    appears: Public[bool]


class SettingChanged(Event, tag="setting-changed"):
    """One of the encounter's settings was changed."""

    is_housekeeping = True
    key: Public[str]
    value: Public[str]


class EffectBegan(Event, tag="effect-began"):
    """An effect was put on a fighter. With 0 `rounds`, it lasts until it is removed."""

    fighter: FighterId
    effect: Public[str]
    rounds: int
    until: Public[str | None] = None
    whose: FighterId | None = None


class EffectEnded(Event, tag="effect-ended"):
    """An effect ran out or was removed."""

    fighter: FighterId
    effect: Public[str]


class ConditionBegan(Event, tag="condition-began"):
    """A fighter came under a condition. With 0 `rounds`, it has no set end."""

    fighter: FighterId
    condition: Public[str]
    rounds: int


class ConditionEnded(Event, tag="condition-ended"):
    """A fighter came out of a condition."""

    fighter: FighterId
    condition: Public[str]


class Roused(Event, tag="roused"):
    """A fighter woke a sleeping friend."""

    fighter: FighterId
    target: FighterId


class Unaffected(Event, tag="unaffected"):
    """A power found nothing to change in this fighter."""

    fighter: FighterId
    power: Public[str]


class PowerFollowed(Event, tag="power-followed"):
    """A poison or the like came to work on this fighter."""

    opens_passage = True
    fighter: FighterId
    power: Public[str]


class PowerResisted(Event, tag="power-resisted"):
    """Whether this fighter resisted a power."""

    fighter: FighterId
    power: Public[str]
    resisted: Public[bool]


class PowerStopped(Event, tag="power-stopped"):
    """A ward of this fighter's stopped a power."""

    fighter: FighterId
    power: Public[str]
    ward: Public[str]


class ValueShifted(Event, tag="value-shifted"):
    """A score or a pool was drained or restored."""

    fighter: FighterId
    key: Public[str]
    drained: Public[bool]
    before: int
    after: int


class PowerDescribed(Event, tag="power-described"):
    """The GM said what this fighter's power does, once or for good."""

    is_housekeeping = True
    fighter: FighterId
    power: Public[str]
    for_good: Public[bool]


class Amended(Event, tag="amended"):
    """The latest command was played again, with one of this fighter's rolls changed."""

    is_housekeeping = True
    fighter: FighterId
    purpose: Public[str]
    kind: Public[str]
    amount: int
    payer: FighterId | None
    cost: int = 0
    before: int = 0
    after: int = 0
    """With `before`, what the dice alone added up to. It is 0 where no dice were rolled."""
    outcome: str | None = None


class Held(Event, tag="held"):
    """A player held play, to think."""

    is_housekeeping = True
    fighter: FighterId


class Released(Event, tag="released"):
    """These fighters no longer hold play."""

    is_housekeeping = True
    fighters: list[FighterId]


class Counted(Event, tag="counted"):
    """One of a fighter's counters was changed."""

    is_housekeeping = True
    fighter: FighterId
    name: Public[str]
    before: int
    after: int


class Entrusted(Event, tag="entrusted"):
    """A player said what the referee should do for a fighter without asking."""

    is_housekeeping = True
    fighter: FighterId
    away: Public[bool]
    defence: Public[str | None]
    rolls: Public[bool]


class ShotSpent(Event, tag="shot-spent"):
    """A shot was taken from a counter of ammunition."""

    is_housekeeping = True
    fighter: FighterId
    counter: str
    left: int


class Dropped(Event, tag="minor-dropped"):
    """A minor foe went down at 0 hit points."""

    fighter: FighterId


class Unmasked(Event, tag="unmasked"):
    """A hidden fighter came into sight by striking."""

    fighter: FighterId


class Retracted(Event, tag="retracted"):
    """The GM took back what a fighter had declared, perhaps to have it declared `again`."""

    is_housekeeping = True
    fighter: FighterId
    again: Public[bool]


class Earned(Event, tag="earned"):
    """A check earned a mark towards experience."""

    is_housekeeping = True
    fighter: FighterId
    mark: str


class Awarded(Event, tag="awarded"):
    """A PC got experience, in a game that leaves its spending to the table."""

    fighter: FighterId
    points: int
    total: int


class FromTheBook(Event, tag="from-the-book"):
    """A row of one of the rules' tables came from the table's book."""

    table: Public[str]


class BookChanged(Event, tag="book-changed"):
    """The table took up a book, or with no name put its book away."""

    is_housekeeping = True
    name: Public[str | None]


class AdventureEnded(Event, tag="adventure-ended"):
    """The GM called for the party's experience."""


class Said(Event, tag="said"):
    """A line in character, inside the passage of the attack or spell that it came with.

    No rule tells one: whoever runs the table puts it among an action's events.
    """

    speaker: FighterId
    text: Public[str]
    author: int
    """Whoever wrote it, so that it can be erased at their wish."""


class Spoke(Event, tag="spoke"):
    """The same by itself. Everyone hears an `unseen` speaker, and nobody is told who it is."""

    opens_passage = True
    speaker: FighterId
    text: Public[str]
    author: int
    unseen: Public[bool] = False


class Unsaid(Event, tag="unsaid"):
    """The place of a line that has been erased. The events after it keep their positions."""

    is_housekeeping = True


EVENTS = events_in(__name__)
