"""Values that follow from the characteristics."""

from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.dice.arithmetic import ceil_div


class Adjustment(NamedTuple):
    """Dice that are added to damage, or taken off it."""

    dice: tuple[int, ...] = ()
    sign: int = 1

    def __str__(self) -> str:
        sign = "+" if self.sign > 0 else "−"
        return f"{sign}{len(self.dice)}D{self.dice[0]}" if self.dice else "0"


@lru_cache(maxsize=1024)  # 0.07 µs, against 0.42.
def damage_bonus(strength_and_size: int) -> Adjustment:
    """The dice that STR + SIZ adds to a blow, or takes off it."""
    if strength_and_size <= 12:
        return Adjustment((4,), -1)
    if strength_and_size <= 32:
        return Adjustment((4,) if strength_and_size > 24 else ())
    return Adjustment((6,) * (1 + ceil_div(max(0, strength_and_size - 40), 16)))


def fall_adjustment(size: int) -> Adjustment:
    """The dice that SIZ adds to the damage of a fall, or takes off it."""
    if size <= 8:
        return Adjustment((6,) if size <= 5 else (4,), -1)
    if size <= 24:
        return Adjustment((4,) if size > 16 else ())
    return Adjustment((6,) * (1 if size < 32 else ceil_div(size, 16)))


def size_rank(size: int) -> int:
    """The SIZ strike rank modifier."""
    return 3 - bisect_right((10, 16, 20), size)


def dexterity_rank(dexterity: int) -> int:
    """The DEX strike rank modifier."""
    return 4 - bisect_right((10, 16, 20), dexterity)


def simple_kilograms_per_enc(strength: int) -> Fraction:
    """The weight of one ENC at this STR, by the first of the two tables."""
    if strength <= 15:
        return Fraction(1, 2) if strength <= 5 else Fraction(1)
    return Fraction(2 ** (1 + ceil_div(max(0, strength - 20), 10)))


_FROM_STRENGTH_8 = (1, Fraction(3, 2), 2, 3, 4, 6, 8, 12, 16, 23, 32, 45, 64)


def detailed_kilograms_per_enc(strength: int) -> Fraction:
    """The weight of one ENC by the second table, which doubles for each 8 STR past its end."""
    if strength < 8:
        return Fraction(strength, 10)
    doublings = ceil_div(max(0, strength - 59), 8)
    return Fraction(_FROM_STRENGTH_8[(strength - 8 * doublings - 8) // 4] * 2**doublings)
