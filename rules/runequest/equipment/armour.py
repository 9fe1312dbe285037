"""Suits of armour."""

from bisect import bisect_right
from decimal import Decimal
from enum import StrEnum

from rules.engine.book_text import shipped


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
        return _POINTS[self]

    @property
    def kilograms(self) -> Decimal:
        """The weight of a full suit for SIZ 11 to 15."""
        return self.kilograms_for(11)

    def kilograms_for(self, size: int) -> Decimal:
        """The weight of a full suit for a wearer of this SIZ. Off the table, the nearest serves."""
        return Decimal(_KILOGRAMS[self][bisect_right((11, 16, 21), size)])


_POINTS = {
    Suit(section.name): int(section.values["armour"])
    for section in shipped("rules.runequest", "armour")
}
# For SIZ 6 to 10, 11 to 15, 16 to 20 and 21 to 25.
_KILOGRAMS = {
    Suit.CLOTHES: ("2", "2.5", "3", "3.5"),
    Suit.SOFT_LEATHER: ("3", "3.5", "4", "5"),
    Suit.STIFF_LEATHER: ("4", "5", "6", "7"),
    Suit.CUIRBOUILLI: ("4", "5", "6", "7"),
    Suit.BEZAINTED: ("6", "7.5", "9", "10.5"),
    Suit.RINGMAIL: ("8", "10", "12", "14"),
    Suit.LAMELLAR: ("14", "18", "21.5", "25"),
    Suit.SCALE: ("16", "20", "24", "28"),
    Suit.CHAINMAIL: ("16", "20", "24", "28"),
    Suit.BRIGANDINE: ("17.5", "22", "26.5", "31"),
    Suit.PLATE: ("20", "25", "30", "35"),
}
