"""Weapons and shields, with default figures that the GM can change."""

from copy import copy
from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from rules.engine import Name
from rules.engine.formulas import FormulaText
from rules.runequest.body.locations import Points, Tally


class Kind(StrEnum):
    """How a blow does its damage, which decides its special and the wounds that it leaves."""

    SLASHING = "slashing"
    IMPALING = "impaling"
    CRUSHING = "crushing"


class Hand(StrEnum):
    """What a weapon is wielded with."""

    RIGHT = "right"
    LEFT = "left"
    BOTH = "both"
    FOOT = "foot"
    JAWS = "jaws"
    TAIL = "tail"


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


class Weapon(Struct, omit_defaults=True):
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
        return self.style is Style.NATURAL

    @property
    def is_broken(self) -> bool:
        return self.max_ap > 0 and self.ap == 0

    @property
    def is_one_handed(self) -> bool:
        return self.style is Style.MELEE and self.hand in (Hand.RIGHT, Hand.LEFT)

    def shares_a_hand_with(self, other: "Weapon") -> bool:
        if self.is_natural or other.is_natural:
            return False
        return self.hand is other.hand or Hand.BOTH in (self.hand, other.hand)


_S, _I, _C = Kind.SLASHING, Kind.IMPALING, Kind.CRUSHING
_BOTH, _LEFT, _RIGHT = Hand.BOTH, Hand.LEFT, Hand.RIGHT

# name, kind, damage, STR, DEX, AP, SRM, hand, style; then range and rate
_CATALOGUE = (
    Weapon("dagger", _I, "1D4+2", 0, 0, 6, 3, other_kind=_S),
    Weapon("shortsword", _I, "1D6+1", 0, 0, 10, 2, other_kind=_S),
    Weapon("broadsword", _S, "1D8+1", 9, 7, 10, 2, other_kind=_I),
    Weapon("bastard-sword", _S, "1D10+1", 13, 9, 12, 2),
    Weapon("greatsword", _S, "2D8", 11, 13, 12, 1, _BOTH),
    Weapon("battleaxe", _S, "1D8+2", 13, 9, 8, 2),
    Weapon("heavy-mace", _C, "1D10", 13, 7, 10, 2),
    Weapon("quarterstaff", _C, "1D8", 9, 9, 8, 1, _BOTH),
    Weapon("short-spear", _I, "1D8+1", 7, 7, 10, 2),
    Weapon("long-spear", _I, "1D10+1", 9, 7, 10, 1, _BOTH),
    Weapon("fist", _C, "1D3", 0, 0, 0, 3, _RIGHT, Style.NATURAL),
    Weapon("kick", _C, "1D6", 0, 0, 0, 3, Hand.FOOT, Style.NATURAL),
    Weapon("bite", _S, "1D8", 0, 0, 0, 3, Hand.JAWS, Style.NATURAL),
    Weapon("composite-bow", _I, "1D8+1", 13, 9, 7, 0, _BOTH, Style.SHOT, None, 120, 225, Rate.BY_RANK),
    Weapon("crossbow", _I, "2D4+2", 11, 7, 8, 0, _BOTH, Style.SHOT, None, 50, 270, Rate.EVERY_SECOND_ROUND),
    Weapon("javelin", _I, "1D8", 9, 9, 8, 0, _RIGHT, Style.THROWN, None, 20, 50),
    Weapon("sling", _C, "1D8", 0, 11, 0, 0, _RIGHT, Style.SHOT, None, 100, 100),
    Weapon("buckler", _C, "0", 0, 9, 8, 3, _LEFT, Style.SHIELD),
    Weapon("heater", _C, "0", 9, 0, 12, 3, _LEFT, Style.SHIELD),
    Weapon("kite", _C, "0", 11, 0, 16, 3, _LEFT, Style.SHIELD),
    Weapon("hoplite", _C, "0", 12, 0, 18, 3, _LEFT, Style.SHIELD),
    # These ids end in `-weapon`, so that a stored sheet's own `weapon.club` is still its own.
    Weapon("knife-weapon", _I, "1D3+1", 0, 0, 4, 3, other_kind=_S),
    Weapon("hatchet-weapon", _S, "1D6+1", 7, 9, 6, 2),
    Weapon("two-handed-battleaxe-weapon", _S, "1D8+2", 9, 9, 8, 2, _BOTH),
    Weapon("warhammer-weapon", _C, "1D6+2", 11, 9, 8, 2, other_kind=_I),
    Weapon("light-mace-weapon", _C, "1D8", 7, 7, 6, 2),
    Weapon("club-weapon", _C, "1D6", 0, 7, 5, 2),
    Weapon("held-javelin-weapon", _I, "1D6+1", 7, 7, 8, 2),
    Weapon("lance-weapon", _I, "1D10+1", 7, 7, 10, 0),
    Weapon("pike-weapon", _I, "2D6+2", 11, 7, 10, 0, _BOTH),
    Weapon("rapier-weapon", _I, "1D6+1", 7, 13, 8, 2),
    Weapon("great-axe-weapon", _S, "2D6+2", 11, 9, 10, 2, _BOTH),
    Weapon("halberd-weapon", _S, "3D6", 13, 9, 10, 1, _BOTH, other_kind=_I),
    Weapon("war-maul-weapon", _C, "1D10+2", 11, 7, 12, 1, _BOTH),
    Weapon("ball-and-chain-weapon", _C, "1D10+1", 11, 7, 8, 2),
    Weapon("scimitar-weapon", _S, "1D6+2", 7, 11, 10, 2, other_kind=_I),
    Weapon("poleaxe-weapon", _S, "2D6", 11, 9, 10, 1, _BOTH),
    Weapon("troll-maul-weapon", _C, "2D8", 17, 7, 16, 1, _BOTH),
    Weapon("round-shield-weapon", _C, "1D6", 9, 7, 10, 2, _LEFT, Style.SHIELD),
    Weapon("self-bow-weapon", _I, "1D6+1", 9, 9, 0, 0, _BOTH, Style.SHOT, None, 90, 120, Rate.BY_RANK),
    Weapon("longbow-weapon", _I, "1D8+1", 11, 9, 0, 0, _BOTH, Style.SHOT, None, 90, 275, Rate.BY_RANK),
    Weapon("light-crossbow-weapon", _I, "1D6+2", 9, 7, 0, 0, _BOTH, Style.SHOT, None, 40, 225, Rate.EVERY_SECOND_ROUND),
    Weapon("heavy-crossbow-weapon", _I, "2D6+2", 13, 7, 0, 0, _BOTH, Style.SHOT, None, 55, 300, Rate.EVERY_THIRD_ROUND),
    Weapon("throwing-axe-weapon", _S, "1D6", 9, 11, 0, 0, _RIGHT, Style.THROWN, None, 20, 20),
    Weapon("staff-sling-weapon", _C, "1D10", 9, 11, 0, 0, _BOTH, Style.SHOT, None, 120, 120),
    Weapon("throwing-knife-weapon", _I, "1D4", 0, 0, 0, 0, _RIGHT, Style.THROWN, None, 20, 20),
    Weapon("rock-weapon", _C, "1D4", 0, 0, 0, 0, _RIGHT, Style.THROWN, None, 20, 20),
    Weapon("claw-weapon", _S, "1D6", 0, 0, 0, 3, _RIGHT, Style.NATURAL),
    Weapon("sting-weapon", _I, "1D6", 0, 0, 0, 3, Hand.TAIL, Style.NATURAL),
)  # fmt: skip
CATALOGUE = {entry.name: entry for entry in _CATALOGUE}


def weapon(name: str, attack: int = 0, parry: int = 0, place: Place = Place.HAND) -> Weapon:
    """A new weapon: the catalogue's of that name, or a plain one for the GM to describe."""
    made = copy(CATALOGUE.get(name) or Weapon(name, ap=10))
    made.attack, made.parry, made.place, made.max_ap = attack, parry, place, made.ap
    return made
