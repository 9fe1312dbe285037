"""A fighter's counters, such as arrows and money, as values of the sheet."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from rules.engine.names import check_name
from rules.engine.refusal import require
from rules.engine.slots import Slot

COUNTER = "counter"
MAX_COUNTERS = 25
MAX_COUNT = 10**12


class _Counter(Struct):
    """One entry of a fighter's counters, in the form that a slot can hold."""

    typed_as: ClassVar[dict[str, object]] = {"count": Annotated[int, Meta(ge=0, le=MAX_COUNT)]}

    counters: dict[str, int]
    name: str

    @property
    def count(self) -> int:
        return self.counters[self.name]

    @count.setter
    def count(self, count: int) -> None:
        self.counters[self.name] = count


def counter_slots(counters: dict[str, int]) -> dict[str, Slot]:
    """A slot for each counter, under the key `counter.<name>`."""
    return {f"{COUNTER}.{name}": Slot(_Counter(counters, name), "count") for name in counters}


def add_counter(counters: dict[str, int], key: str) -> None:
    """Start the counter that a key names, if it names one that is not there yet."""
    kind, _, name = key.partition(".")
    if kind == COUNTER and name not in counters:
        check_name(name)
        require(len(counters) < MAX_COUNTERS, "sheet-full", limit=MAX_COUNTERS)
        counters[name] = 0
