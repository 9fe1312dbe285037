"""The stored form of every document, and the one chain that upgrades old ones."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, reduce
from operator import or_
from typing import Literal, TypeVar, cast

import msgspec

from rules.engine import Event, Refusal, require
from rules.engine.encounter import AnyEncounter
from rules.engine.events import EVENTS

T = TypeVar("T")
Kind = Literal[
    "encounter",
    "events",
    "library",
    "keepsake",
    "seating",
    "history",
    "board",
    "roster",
    "book",
    "timer",
    "speech",
    "remark",
]
Upgrade = Callable[[Kind, object], object]


def _into_format_2(kind: Kind, plain: object) -> object:
    """Format 2 only adds, such as powers and orders. Its number keeps an older Gyoji from losing them."""
    return plain


UPGRADES: list[Upgrade] = [_into_format_2]
"""`UPGRADES[n]` turns plain JSON of format n + 1 into format n + 2."""


def current_format() -> int:
    """The number of the format in which documents are now written."""
    return len(UPGRADES) + 1


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Documents:
    """Reads the documents of whichever games are loaded."""

    def __init__(self) -> None:
        self.systems: dict[str, type[AnyEncounter]] = {}

    def encounter(self, text: str | bytes, stored_format: int) -> AnyEncounter:
        shape = cast("type[AnyEncounter]", _union(*self.systems.values()))
        return read_document("encounter", text, stored_format, shape)

    def events(self, system: str, text: str, stored_format: int) -> list[Event]:
        return read_document("events", text, stored_format, _list_of(self.systems[system]))


def read_document(kind: Kind, text: str | bytes, stored_format: int, shape: type[T]) -> T:
    """Decode a stored document, through the upgrades since its format."""
    require(stored_format <= current_format(), "newer-format")
    try:
        if stored_format == current_format():
            return cast(T, _decoder(cast(Hashable, shape)).decode(text))
        plain = msgspec.json.decode(text)
        for upgrade in UPGRADES[stored_format - 1 :]:
            plain = upgrade(kind, plain)
        return msgspec.convert(plain, shape, str_keys=True)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Refusal("unreadable", text=str(error)[:200]) from error


@cache
def _decoder(shape: Hashable) -> msgspec.json.Decoder[object]:
    return msgspec.json.Decoder(shape)


@cache
def _union(*kinds: type) -> object:
    return reduce(or_, kinds)


@cache
def _list_of(rules: type[AnyEncounter]) -> type[list[Event]]:
    kinds: Sequence[type] = (*EVENTS, *rules.events)
    return list[_union(*kinds)]  # type: ignore[misc, return-value]
