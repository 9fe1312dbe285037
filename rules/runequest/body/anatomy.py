"""What a body is made of: locations, each of a kind, and the 1D20 rolls that strike them."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeAlias

from rules.dice.arithmetic import ceil_div
from rules.engine import Name

LocationName: TypeAlias = Name
"""A `Location`, or a name of the GM's own."""
GENERAL = "general"
"""Stands for general damage where a location is asked for."""
FACES = 20
_LEGS_TO_STAND_ON = 4


class Region(StrEnum):
    """The kind of part that a location is, which decides what a wound there does."""

    HEAD = "head"
    CHEST = "chest"
    ABDOMEN = "abdomen"
    ARM = "arm"
    LEG = "leg"
    WING = "wing"
    TAIL = "tail"

    @cached_property
    def is_limb(self) -> bool:
        return self not in (Region.HEAD, Region.CHEST, Region.ABDOMEN)


class Location(StrEnum):
    """A hit location of one of the ready-made bodies."""

    RIGHT_LEG = "right-leg"
    LEFT_LEG = "left-leg"
    ABDOMEN = "abdomen"
    CHEST = "chest"
    RIGHT_ARM = "right-arm"
    LEFT_ARM = "left-arm"
    HEAD = "head"
    RIGHT_HIND_LEG = "right-hind-leg"
    LEFT_HIND_LEG = "left-hind-leg"
    HINDQUARTERS = "hindquarters"
    FOREQUARTERS = "forequarters"
    RIGHT_FORELEG = "right-foreleg"
    LEFT_FORELEG = "left-foreleg"
    TAIL = "tail"
    BODY = "body"
    RIGHT_WING = "right-wing"
    LEFT_WING = "left-wing"
    RIGHT_MIDDLE_LEG = "right-middle-leg"
    LEFT_MIDDLE_LEG = "left-middle-leg"
    FIRST_ARM = "first-arm"
    SECOND_ARM = "second-arm"
    THIRD_ARM = "third-arm"
    FOURTH_ARM = "fourth-arm"
    FIFTH_ARM = "fifth-arm"
    SIXTH_ARM = "sixth-arm"
    SEVENTH_ARM = "seventh-arm"
    EIGHTH_ARM = "eighth-arm"
    NINTH_ARM = "ninth-arm"
    TENTH_ARM = "tenth-arm"

    @cached_property
    def region(self) -> Region:
        return _REGIONS.get(self) or next(region for region in Region if self.endswith(region))

    @cached_property
    def is_limb(self) -> bool:
        return self.region.is_limb


# Any other location ends in the name of its region.
_REGIONS = {
    Location.BODY: Region.CHEST,
    Location.FOREQUARTERS: Region.CHEST,
    Location.HINDQUARTERS: Region.ABDOMEN,
}


class Hand(StrEnum):
    """What a weapon is wielded with."""

    RIGHT = "right"
    LEFT = "left"
    BOTH = "both"
    FOOT = "foot"
    JAWS = "jaws"
    TAIL = "tail"


class Row(NamedTuple):
    """A row of a hit location table, with the highest 1D20 rolls that strike it."""

    location: LocationName
    region: Region
    highest_melee: int
    highest_missile: int
    share: tuple[int, int]
    """The location's hit points, as a fraction of the total."""


class Body:
    """A hit location table, from the lowest roll to the highest."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows = tuple(rows)
        self.regions = {row.location: row.region for row in self.rows}
        self.limbs = frozenset(row.location for row in self.rows if row.region.is_limb)
        self.lower_body = self.locations_in(Region.LEG, Region.ABDOMEN)
        self.spare_legs = max(0, len(self.locations_in(Region.LEG)) - _LEGS_TO_STAND_ON)
        """How many legs it can lose and still stand."""
        arms = sorted(self.locations_in(Region.ARM), key=lambda arm: arm.startswith("left"))
        others = sorted(arms[1:], key=lambda arm: not arm.startswith("left"))
        self.hands = (*arms[:1], *others[:1])
        """The arms that serve as the right hand and the left, as far as it has any."""
        self.wielding: dict[Hand, tuple[LocationName, ...]] = {
            Hand.RIGHT: self.hands[:1],
            Hand.LEFT: self.hands[-1:],
            Hand.BOTH: self.hands,
            Hand.FOOT: self.lower_body,
            Hand.TAIL: self.locations_in(Region.TAIL),
            Hand.JAWS: (),
        }

    def location_at(self, roll: int, *, missile: bool = False) -> LocationName:
        """The location that a 1D20 roll strikes, on the melee or the missile table."""
        if missile:
            return next(row.location for row in self.rows if roll <= row.highest_missile)
        return next(row.location for row in self.rows if roll <= row.highest_melee)

    def locations_in(self, *regions: Region) -> tuple[LocationName, ...]:
        """The locations in these regions, in table order."""
        return tuple([row.location for row in self.rows if row.region in regions])

    def hit_points(self, total: int) -> dict[LocationName, int]:
        """Each location's hit points, in table order. Shares are of the next multiple of 3."""
        banded = 3 * ceil_div(total, 3)
        shares = ((row.location, *row.share) for row in self.rows)
        return {
            location: total if parts == whole else ceil_div(banded * parts, whole)
            for location, parts, whole in shares
        }

    @cached_property
    def rolls(self) -> dict[LocationName, str]:
        """The rolls that strike each location in melee, as `7` or `8-10`."""
        found, lowest = {}, 1
        for row in self.rows:
            highest = row.highest_melee
            found[row.location] = f"{lowest}-{highest}" if lowest < highest else str(highest)
            lowest = highest + 1
        return found
