"""Suits of armour."""

from decimal import Decimal
from enum import StrEnum


class Suit(StrEnum):
    """A full suit of armour, by what it is made of."""

    CLOTHES = "clothes"
    SOFT_LEATHER = "soft-leather"
    STIFF_LEATHER = "stiff-leather"
    CUIRBOUILLI = "cuirbouilli"
    BEZAINTED = "bezainted"
    RINGMAIL = "ringmail"
    LAMELLAR = "lamellar"
    SCALE = "scale"
    CHAINMAIL = "chainmail"
    BRIGANDINE = "brigandine"
    PLATE = "plate"

    @property
    def points(self) -> int:
        """The armour points that it gives each location."""
        return _FIGURES[self][0]

    @property
    def kilograms(self) -> Decimal:
        """The weight of a full suit for SIZ 11 to 15."""
        return Decimal(_FIGURES[self][1])


_FIGURES = {
    Suit.CLOTHES: (0, "2.5"),
    Suit.SOFT_LEATHER: (1, "3.5"),
    Suit.STIFF_LEATHER: (2, "5"),
    Suit.CUIRBOUILLI: (3, "5"),
    Suit.BEZAINTED: (4, "7.5"),
    Suit.RINGMAIL: (5, "10"),
    Suit.LAMELLAR: (6, "18"),
    Suit.SCALE: (6, "20"),
    Suit.CHAINMAIL: (7, "20"),
    Suit.BRIGANDINE: (7, "22"),
    Suit.PLATE: (8, "25"),
}
