"""Weapons, spells, items and saves, whose figures are typed in."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.engine import Name
from rules.engine.formulas import FormulaText, formula
from rules.engine.powers.notation import Vocabulary
from rules.engine.powers.power import Power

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
        """The name of the fighter's field that holds this counter."""
        return self.name.lower()


class DamageType(StrEnum):
    """How a weapon harms, which says which armour figure meets it."""

    SLASHING = "slashing"
    CRUSHING = "crushing"
    PIERCING = "piercing"


SAVES = {"body": "fortitude", "skill": "intuition", "intellect": "will"}
"""The three saves that everyone has, by the ability that each helps to resist with."""


class Place(StrEnum):
    """Where a weapon is, from the nearest to hand to the furthest."""

    HAND = "hand"
    STOWED = "stowed"
    GROUND = "ground"


class Weapon(Struct, omit_defaults=True):
    """A melee or ranged weapon: its figures, where it is, and whether it is loaded."""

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
    type: DamageType | None = None

    @property
    def in_hand(self) -> bool:
        return self.place is Place.HAND

    @property
    def mean_power(self) -> float:
        power = formula(self.power)
        return (power.minimum + power.maximum) / 2

    @property
    def is_ready(self) -> bool:
        """Whether it can be shot now. One that reloads for nothing is loaded with the shot."""
        return self.ammo != 0 and (self.loaded or not self.reload)

    def put(self, place: Place) -> None:
        """Move the weapon. A natural one stays in hand, and any that leaves it is unloaded."""
        self.place = Place.HAND if self.natural else place
        self.loaded = self.loaded and self.in_hand

    def fire(self) -> None:
        """Spend the load, and one of any ammunition that is counted."""
        self.loaded = False
        if self.ammo:
            self.ammo -= 1


VOCABULARY = Vocabulary(
    keys=("attack", "evasion", "damage", "armour", "initiative"),
    weapon_keys=("attack", "damage"),
    scores=("body", "skill", "intellect"),
    types=tuple(word.value for word in (*Track, *DamageType)),
    resistances=("body", "skill", "intellect"),
    results=("prone",),
)


class Usable(Power, omit_defaults=True):
    """A spell, a miracle or an item, with its cost in actions."""

    cost: Annotated[int, Meta(ge=2, le=MAX_COST)] = 2
    uses: Points | None = None
    """How many an item has left. None is not counted."""


class Save(Struct):
    """A named save on the sheet, with what it adds to the roll."""

    name: Name
    value: Adjustment = 0
