"""Weapons and shields, with default figures that the GM can change."""

from copy import copy
from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from rules.engine import Name, Slot
from rules.engine.book_text import Section, shipped
from rules.engine.formulas import FormulaText
from rules.runequest.body.anatomy import Hand as Hand
from rules.runequest.body.locations import Points, Tally


class Kind(StrEnum):
    """How a blow does its damage, which decides its special and the wounds that it leaves."""

    SLASHING = "slashing"
    IMPALING = "impaling"
    CRUSHING = "crushing"


class Style(StrEnum):
    """How a weapon is used: in melee, as a shield, as part of the body, thrown or shot."""

    MELEE = "melee"
    SHIELD = "shield"
    NATURAL = "natural"
    THROWN = "thrown"
    SHOT = "shot"


class Rate(StrEnum):
    """How often a missile weapon can be shot."""

    BY_RANK = "by-rank"
    EACH_ROUND = "each-round"
    EVERY_SECOND_ROUND = "every-second-round"
    EVERY_THIRD_ROUND = "every-third-round"


class Place(StrEnum):
    """Where a weapon is just now."""

    HAND = "hand"
    STOWED = "stowed"
    GROUND = "ground"
    STUCK = "stuck"


_MISSILES = (Style.THROWN, Style.SHOT)
# On Python 3.11 a member takes 0.1 µs to look up, and a constant 0.01.
_NATURAL = Style.NATURAL
_IN_HAND = Place.HAND


class Weapon(Struct, gc=False, omit_defaults=True):
    """A weapon or shield: its figures, its owner's skill with it, and its present state."""

    typed_as: ClassVar[dict[str, object]] = {"full_ap": Points}

    name: Name
    kind: Kind = Kind.SLASHING
    damage: FormulaText = "1D6"
    strength: Points = 0
    dexterity: Points = 0
    ap: Points = 0
    srm: Annotated[int, Meta(ge=0, le=10)] = 2
    hand: Hand = Hand.RIGHT
    style: Style = Style.MELEE
    other_kind: Kind | None = None
    effective_range: Points = 0
    maximum_range: Points = 0
    rate: Rate = Rate.EACH_ROUND
    attack: Points = 0
    parry: Points = 0
    off_hand: Points = 0
    """The attack skill with the other hand."""
    magic: Points = 0
    size: Points = 0
    enchanted: bool = False
    """A fumble does not destroy it."""
    max_ap: Points = 0
    place: Place = Place.HAND
    usable_from_round: Tally = 0
    """When it can next be shot, or picked up."""
    wielded: bool = False
    """Whether it is the one that its owner last struck with or readied in this fight."""

    @property
    def full_ap(self) -> int:
        """Its armour points when undamaged. Setting them also repairs it."""
        return self.max_ap

    @full_ap.setter
    def full_ap(self, points: int) -> None:
        self.ap = self.max_ap = points

    @property
    def kinds(self) -> list[Kind]:
        """The kinds of blow that it can deal, the usual one first."""
        return [self.kind, self.other_kind] if self.other_kind else [self.kind]

    @property
    def is_missile(self) -> bool:
        return self.style in _MISSILES

    @property
    def is_natural(self) -> bool:
        return self.style is _NATURAL

    @property
    def is_held(self) -> bool:
        """Whether it is in a hand, as a natural weapon never is."""
        return self.place is _IN_HAND and self.style is not _NATURAL

    @property
    def is_broken(self) -> bool:
        return self.max_ap > 0 and self.ap == 0

    @property
    def is_one_handed(self) -> bool:
        return self.style is Style.MELEE and self.hand in (Hand.RIGHT, Hand.LEFT)

    def shares_a_hand_with(self, other: "Weapon") -> bool:
        is_same = self.hand is other.hand or Hand.BOTH in (self.hand, other.hand)
        return is_same and not (self.is_natural or other.is_natural)


def _ready_made(section: Section) -> Weapon:
    entry = Weapon(section.name)
    for part, text in section.values.items():
        Slot(entry, "ap" if part == "full-ap" else part.replace("-", "_")).assign(text)
    return entry


CATALOGUE = {section.name: _ready_made(section) for section in shipped("rules.runequest", "weapon")}
"""The weapons and shields of the game's own book."""


def weapon(name: str, attack: int = 0, parry: int = 0, place: Place = Place.HAND) -> Weapon:
    """A new weapon: the catalogue's of that name, or a plain one for the GM to describe."""
    made = copy(CATALOGUE.get(name) or Weapon(name, ap=10))
    made.attack, made.parry, made.place, made.max_ap = attack, parry, place, made.ap
    return made
