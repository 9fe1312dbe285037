"""The journal as it is read back for a replay."""

from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.engine import Event, Fighter, FighterId, Health
from rules.engine.encounter import AnyEncounter


class Standing(Struct, array_like=True):
    """All that a replay needs of a fighter, which outlasts the snapshots."""

    id: FighterId
    name: str
    pc: bool
    revealed: bool
    hidden: bool
    gone: bool
    hp: int
    max_hp: int
    health: Health

    def as_fighter(self) -> Fighter:
        """Just enough of one to be named, and to be as secret as they were."""
        secrecy = {"pc": self.pc, "revealed": self.revealed, "hidden": self.hidden}
        return replace(Fighter(id=self.id, name=self.name), **secrecy)


_standing_fields = attrgetter(*Standing.__struct_fields__)


class Record(NamedTuple):
    """One journal entry, as a replay reads it."""

    number: int
    command: str
    events: list[Event]
    replaces: list[int]
    roster: list[Standing] | None
    """None if it is as in the record before."""
    interaction_id: int = 0
    """It tells when the action was taken. A deadline's is negative, and tells nothing."""


def roster_of(encounter: AnyEncounter) -> list[Standing]:
    """The standing of every fighter, including those who have left."""
    everyone = (*encounter, *encounter.departed.values())
    return [Standing(*_standing_fields(fighter)) for fighter in everyone]
