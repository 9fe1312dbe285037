"""The journal as it is read back for a replay."""

from typing import NamedTuple

from msgspec import Struct

from rules.engine import Event, FighterId, Health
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


class Record(NamedTuple):
    number: int
    command: str
    events: list[Event]
    replaces: list[int]
    roster: list[Standing] | None
    """None if it is as in the record before."""


def roster_of(encounter: AnyEncounter) -> list[Standing]:
    everyone = (*encounter, *encounter.departed.values())
    return [
        Standing(f.id, f.name, f.pc, f.revealed, f.hidden, f.gone, f.hp, f.max_hp, f.health)
        for f in everyone
    ]
