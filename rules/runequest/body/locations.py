"""Hit locations, and the state of each."""

from enum import StrEnum
from functools import cache, cached_property
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from rules.dice.arithmetic import ceil_div
from rules.engine import FighterId, Name
from rules.engine.formulas import FormulaText

Points = Annotated[int, Meta(ge=0, le=999)]
Tally = Annotated[int, Meta(ge=0, le=10**9)]


class Region(StrEnum):
    """The part of a human body that a location counts as."""

    HEAD = "head"
    CHEST = "chest"
    ABDOMEN = "abdomen"
    ARM = "arm"
    LEG = "leg"


class Location(StrEnum):
    """A hit location, of any body plan."""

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

    @cached_property
    def region(self) -> Region:
        return _REGIONS.get(self, Region.LEG)

    @cached_property
    def is_limb(self) -> bool:
        return self.region in (Region.ARM, Region.LEG)


_REGIONS = {
    Location.HEAD: Region.HEAD,
    Location.CHEST: Region.CHEST,
    Location.FOREQUARTERS: Region.CHEST,
    Location.ABDOMEN: Region.ABDOMEN,
    Location.HINDQUARTERS: Region.ABDOMEN,
    Location.RIGHT_ARM: Region.ARM,
    Location.LEFT_ARM: Region.ARM,
}


class Plan(StrEnum):
    """The shape of a body, which decides its hit locations."""

    HUMANOID = "humanoid"
    FOUR_LEGGED = "four-legged"
    CENTAUR = "centaur"


class _Row(NamedTuple):
    """A row of a hit location table, with the highest 1D20 rolls that strike it."""

    location: Location
    highest_melee: int
    highest_missile: int
    share: tuple[int, int]
    """The location's hit points, as a fraction of the total."""


_THIRD, _TWO_FIFTHS, _QUARTER = (1, 3), (2, 5), (1, 4)
_TABLES = {
    Plan.HUMANOID: (
        _Row(Location.RIGHT_LEG, 4, 3, _THIRD),
        _Row(Location.LEFT_LEG, 8, 6, _THIRD),
        _Row(Location.ABDOMEN, 11, 10, _THIRD),
        _Row(Location.CHEST, 12, 15, _TWO_FIFTHS),
        _Row(Location.RIGHT_ARM, 15, 17, _QUARTER),
        _Row(Location.LEFT_ARM, 18, 19, _QUARTER),
        _Row(Location.HEAD, 20, 20, _THIRD),
    ),
    Plan.FOUR_LEGGED: (
        _Row(Location.RIGHT_HIND_LEG, 2, 2, _QUARTER),
        _Row(Location.LEFT_HIND_LEG, 4, 4, _QUARTER),
        _Row(Location.HINDQUARTERS, 7, 7, _TWO_FIFTHS),
        _Row(Location.FOREQUARTERS, 10, 10, _TWO_FIFTHS),
        _Row(Location.RIGHT_FORELEG, 13, 13, _QUARTER),
        _Row(Location.LEFT_FORELEG, 16, 16, _QUARTER),
        _Row(Location.HEAD, 20, 20, _THIRD),
    ),
    Plan.CENTAUR: (
        _Row(Location.RIGHT_HIND_LEG, 2, 2, _QUARTER),
        _Row(Location.LEFT_HIND_LEG, 4, 4, _QUARTER),
        _Row(Location.HINDQUARTERS, 6, 6, _TWO_FIFTHS),
        _Row(Location.FOREQUARTERS, 8, 8, _TWO_FIFTHS),
        _Row(Location.RIGHT_FORELEG, 10, 10, _QUARTER),
        _Row(Location.LEFT_FORELEG, 12, 12, _QUARTER),
        _Row(Location.CHEST, 14, 14, _TWO_FIFTHS),
        _Row(Location.RIGHT_ARM, 16, 16, _QUARTER),
        _Row(Location.LEFT_ARM, 18, 18, _QUARTER),
        _Row(Location.HEAD, 20, 20, _THIRD),
    ),
}


def location_at(plan: Plan, roll: int, *, missile: bool = False) -> Location:
    """The location that a 1D20 roll strikes, on the melee or the missile table."""
    if missile:
        return next(row.location for row in _TABLES[plan] if roll <= row.highest_missile)
    return next(row.location for row in _TABLES[plan] if roll <= row.highest_melee)


@cache
def locations_in(plan: Plan, regions: tuple[Region, ...]) -> tuple[Location, ...]:
    """A body plan's locations in these regions, in table order."""
    return tuple(row.location for row in _TABLES[plan] if row.location.region in regions)


def location_hit_points(plan: Plan, total: int) -> dict[Location, int]:
    """Each location's hit points, in table order."""
    banded = 3 * ceil_div(total, 3)
    return {row.location: ceil_div(banded * row.share[0], row.share[1]) for row in _TABLES[plan]}


class Grade(StrEnum):
    """How badly a location is hurt, by all the damage that it has taken."""

    SOUND = "sound"
    LIGHT = "light"
    MODERATE = "moderate"
    SERIOUS = "serious"
    MORTAL = "mortal"


# By how many times over the hit points have been lost.
_GRADES = (Grade.LIGHT, Grade.MODERATE, Grade.SERIOUS, Grade.SERIOUS, Grade.MORTAL)


class Wound(Struct, omit_defaults=True):
    """What is left of one injury to a location, and whether First Aid was tried on it."""

    size: Tally
    aided: bool = False


class StuckWeapon(Struct):
    """A weapon that is lodged in a location."""

    owner: FighterId | None
    """None for an arrow or the like, and once the owner has left."""
    weapon: Name
    damage: FormulaText
    depth: Tally
    """What the blow put on the location: the resistance to pulling it out."""


class Part(Struct, omit_defaults=True):
    """One location of one body."""

    hit_points: Annotated[int, Meta(ge=1, le=999)]
    armour: Points = 0
    damage: Tally = 0
    total_lost: Tally = 0
    """The total hit points that were lost through here."""
    wounds: list[Wound] = []
    bleeding: Literal[1, 3, 5] | None = None
    """The multiple of CON that the bleeding roll needs."""
    shock: bool = False
    knocked_out: bool = False
    severed: bool = False
    crippled: bool = False
    no_heal: bool = False
    aided: bool = False
    stuck: list[StuckWeapon] = []
    stuck_hinders: bool = False
    """For the head only, where it is for the GM to say."""

    @property
    def current(self) -> int:
        """The hit points that are left here, which may be below 0."""
        return self.hit_points - self.damage

    @property
    def multiple(self) -> int:
        """How many times over its hit points have been lost."""
        return self.damage // self.hit_points

    @property
    def grade(self) -> Grade:
        return _GRADES[min(self.multiple, 4)] if self.damage else Grade.SOUND

    @property
    def is_useless(self) -> bool:
        """Whether, as a limb, it is past using: severed, crippled, or seriously wounded."""
        return self.severed or self.crippled or self.damage >= 2 * self.hit_points

    def bleed(self, multiplier: Literal[1, 3, 5]) -> None:
        """Start bleeding. Several wounds count as one, at the lowest multiplier."""
        self.bleeding = min(self.bleeding or multiplier, multiplier)
