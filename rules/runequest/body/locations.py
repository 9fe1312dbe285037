"""The state of a hit location."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.engine import FighterId, Name
from rules.engine.formulas import FormulaText
from rules.runequest.body.anatomy import Location as Location
from rules.runequest.body.anatomy import LocationName as LocationName
from rules.runequest.body.anatomy import Region as Region
from rules.runequest.body.shapes import Plan as Plan
from rules.runequest.body.shapes import location_at as location_at
from rules.runequest.body.shapes import location_hit_points as location_hit_points
from rules.runequest.body.shapes import locations_in as locations_in
from rules.runequest.equipment.armour import Suit

Points = Annotated[int, Meta(ge=0, le=999)]
Tally = Annotated[int, Meta(ge=0, le=10**9)]


class Grade(StrEnum):
    """How badly a location is hurt, by all the damage that it has taken."""

    SOUND = "sound"
    LIGHT = "light"
    MODERATE = "moderate"
    SERIOUS = "serious"
    MORTAL = "mortal"


# By how many times over the hit points have been lost.
_GRADES = (Grade.LIGHT, Grade.MODERATE, Grade.SERIOUS, Grade.SERIOUS, Grade.MORTAL)


class Wound(Struct, gc=False, omit_defaults=True):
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


class Part(Struct, gc=False, omit_defaults=True):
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
    suit: Suit | None = None
    """The piece of armour that is worn here in place of the fighter's suit."""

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
        if not self.damage:
            return Grade.SOUND
        multiple = self.damage // self.hit_points
        return _GRADES[multiple] if multiple < len(_GRADES) else Grade.MORTAL

    @property
    def is_useless(self) -> bool:
        """Whether, as a limb, it is past using: severed, crippled, or seriously wounded."""
        return self.severed or self.crippled or self.damage >= 2 * self.hit_points

    def bleed(self, multiplier: Literal[1, 3, 5]) -> None:
        """Start bleeding. Several wounds count as one, at the lowest multiplier."""
        self.bleeding = min(self.bleeding or multiplier, multiplier)
