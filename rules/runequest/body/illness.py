"""The diseases, and the state of one that has been caught."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.runequest.body.locations import Tally

_MINUTES_A_POINT = (7 * 24 * 60, 24 * 60, 60, 1)
WORST_DEGREE = len(_MINUTES_A_POINT)


class Disease(StrEnum):
    """A disease, which wears away one characteristic."""

    WASTING = "wasting"
    CHILLS = "chills"
    BRAIN_FEVER = "brain-fever"
    SOUL_WASTE = "soul-waste"
    SHAKES = "shakes"

    @property
    def characteristic(self) -> str:
        return _CHARACTERISTICS[self]


_CHARACTERISTICS = {
    Disease.WASTING: "str",
    Disease.CHILLS: "con",
    Disease.BRAIN_FEVER: "int",
    Disease.SOUL_WASTE: "pow",
    Disease.SHAKES: "dex",
}


class Illness(Struct):
    """How badly a fighter has a disease, and the minutes since it last took a point."""

    degree: Annotated[int, Meta(ge=1, le=WORST_DEGREE)]
    minutes: Tally = 0

    @property
    def minutes_a_point(self) -> int:
        return _MINUTES_A_POINT[self.degree - 1]
