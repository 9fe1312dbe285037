"""The stored form of encounters and events, and the one chain that upgrades old ones."""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any, Literal

import msgspec

from rules.engine import Event, Refusal, require
from rules.engine.encounter import AnyEncounter
from rules.engine.events import EVENTS

Kind = Literal["encounter", "events", "library"]
Upgrade = Callable[[Kind, Any], Any]

UPGRADES: list[Upgrade] = []
"""`UPGRADES[n]` turns plain JSON of format n + 1 into format n + 2."""


def current_format() -> int:
    return len(UPGRADES) + 1


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Documents:
    """Reads the documents of whichever games are loaded."""

    def __init__(self) -> None:
        self.systems: dict[str, type[AnyEncounter]] = {}

    def encounter(self, text: str | bytes, stored_format: int) -> AnyEncounter:
        encounter: AnyEncounter = read_document(
            "encounter", text, stored_format, _union(*self.systems.values())
        )
        return encounter

    def events(self, system: str, text: str, stored_format: int) -> list[Event]:
        events: list[Event] = read_document(
            "events", text, stored_format, _list_of(self.systems[system])
        )
        return events


def read_document(kind: Kind, text: str | bytes, stored_format: int, shape: Any) -> Any:
    require(stored_format <= current_format(), "newer-format")
    try:
        if stored_format == current_format():
            return _decoder(shape).decode(text)
        plain = msgspec.json.decode(text)
        for upgrade in UPGRADES[stored_format - 1 :]:
            plain = upgrade(kind, plain)
        return msgspec.convert(plain, shape)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Refusal("unreadable", text=str(error)[:200]) from error


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)


@cache
def _union(*kinds: type) -> Any:
    return reduce(or_, kinds)


@cache
def _list_of(rules: type[AnyEncounter]) -> Any:
    kinds: Sequence[type] = (*EVENTS, *rules.events)
    return list[_union(*kinds)]  # type: ignore[misc]
