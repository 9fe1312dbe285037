"""The lists on a sheet. Each is declared once, and its slots, adding and removal follow."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from rules.engine.counters import add_counter, counter_slots
from rules.engine.in_hand import in_hand_slots
from rules.engine.names import check_name
from rules.engine.refusal import require
from rules.engine.slots import Slot, slots_of

if TYPE_CHECKING:
    from rules.engine.fighters import Fighter

_name_of = attrgetter("name")
Holder = tuple[list[Any], Callable[[str], Struct], int]
"""A list of named things, how to make one from its name, and how many the list may hold."""


@dataclass(frozen=True)
class SheetList:
    """One list of named things, whose keys are `<kind>.<name>` and `<kind>.<name>.<part>`."""

    kind: str
    attribute: str
    """The fighter's field that holds the list."""
    make: Callable[[str], Struct]
    limit: int
    figure: str
    """The field that the thing's own key sets, such as a weapon's skill."""
    parts: Sequence[str] = ()

    def things(self, fighter: Fighter) -> dict[str, Struct]:
        """What is on the list, by name."""
        return {thing.name: thing for thing in getattr(fighter, self.attribute)}

    def named(self, fighter: Fighter, name: str) -> Struct | None:
        """One thing on the list. While a sheet is being typed, that is most often the last."""
        things: list[Struct] = getattr(fighter, self.attribute)
        if things and _name_of(things[-1]) == name:
            return things[-1]
        return self.things(fighter)[name] if name in map(_name_of, things) else None

    def key_of(self, name: str) -> str:
        return f"{self.kind}.{name}"

    def slots(self, thing: Struct, key: str) -> dict[str, Slot]:
        """The slots of one thing on the list: its figure under `key`, and its parts."""
        return {key: Slot(thing, self.figure)} | slots_of(thing, *self.parts, prefix=key)

    def add(self, fighter: Fighter, key: str) -> None:
        """Put what a key names on the list, if it belongs there and is not there yet."""
        if key.startswith(self.kind):
            add_named(key, **{self.kind: (getattr(fighter, self.attribute), self.make, self.limit)})

    def remove(self, fighter: Fighter, name: str) -> None:
        getattr(fighter, self.attribute).remove(self.things(fighter)[name])


def slots_of_lists(fighter: Fighter) -> dict[str, Slot]:
    """The slots of everything on a fighter's lists, their counters, and the weapon in hand."""
    found: dict[str, Slot] = {}
    for listed in fighter.lists:
        for name, thing in listed.things(fighter).items():
            found |= listed.slots(thing, listed.key_of(name))
    return found | counter_slots(fighter.counters) | in_hand_slots(fighter)


def make_room(fighter: Fighter, key: str) -> None:
    """Put what a key such as `weapon.Flail.damage` names on whichever list it belongs to."""
    for listed in fighter.lists:
        listed.add(fighter, key)
    add_counter(fighter.counters, key)


def add_named(key: str, **holders: Holder) -> None:
    """Put what a key names into the holder for its kind, unless it is there."""
    kind, _, rest = key.partition(".")
    name = rest.partition(".")[0]
    if kind not in holders:
        return
    things, make, limit = holders[kind]
    if name not in map(_name_of, reversed(things)):
        check_room(name, len(things), limit)
        things.append(make(name))


def check_room(name: str, count: int, limit: int) -> None:
    """Refuse a bad name, or one more thing on a list that is full."""
    check_name(name)
    require(count < limit, "sheet-full", limit=limit)
