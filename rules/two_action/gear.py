"""Weapons, spells, items and saves, whose figures are typed in."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.engine import Name
from rules.engine.formulas import FormulaText

MAX_COST = 20

Adjustment = Annotated[int, Meta(ge=-99, le=99)]
Points = Annotated[int, Meta(ge=0, le=999)]


class Track(StrEnum):
    """The three counters of harm, in the order that they are healed."""

    WOUNDS = "wounds"
    FATIGUE = "fatigue"
    HEAVY_FATIGUE = "heavy-fatigue"

    @property
    def attribute(self) -> str:
        return self.name.lower()


class Place(StrEnum):
    HAND = "hand"
    STOWED = "stowed"
    GROUND = "ground"


class Weapon(Struct, omit_defaults=True):
    name: Name
    power: FormulaText = "1D"
    ranged: bool = False
    natural: bool = False
    track: Track = Track.WOUNDS
    place: Place = Place.STOWED
    reload: Annotated[int, Meta(ge=0, le=4)] = 1
    ammo: Points | None = None
    """None is not counted."""
    loaded: bool = False

    @property
    def in_hand(self) -> bool:
        return self.place is Place.HAND

    @property
    def is_ready(self) -> bool:
        """A weapon that reloads for nothing is loaded as part of the shot."""
        return self.ammo != 0 and (self.loaded or not self.reload)

    def put(self, place: Place) -> None:
        self.place = Place.HAND if self.natural else place
        self.loaded = self.loaded and self.in_hand

    def fire(self) -> None:
        self.loaded = False
        if self.ammo:
            self.ammo -= 1


class Usable(Struct, omit_defaults=True):
    """A spell, a miracle or an item. The rules know its cost, and the GM its effect."""

    name: Name
    cost: Annotated[int, Meta(ge=2, le=MAX_COST)] = 2


class Save(Struct):
    name: Name
    value: Adjustment = 0
