"""Injury Tolerance: what damage does to a body that is not flesh and blood."""

from fractions import Fraction

from rules.gurps.character import Character
from rules.gurps.damage import DamageType

_POINTED = (
    DamageType.IMPALING,
    DamageType.HUGE_PIERCING,
    DamageType.LARGE_PIERCING,
    DamageType.PIERCING,
    DamageType.SMALL_PIERCING,
)
_UNLIVING_DIVISORS = dict(zip(_POINTED, (1, 1, 2, 3, 5), strict=True))
_HOMOGENOUS_DIVISORS = dict(zip(_POINTED, (2, 2, 3, 5, 10), strict=True))


def multiplier(victim: Character, kind: DamageType) -> Fraction:
    """The wounding multiplier of a type of damage, against this body."""
    if kind in _POINTED and (victim.homogenous or victim.unliving):
        divisors = _HOMOGENOUS_DIVISORS if victim.homogenous else _UNLIVING_DIVISORS
        return Fraction(1, divisors[kind])
    return Fraction(kind.halves, 2)


def injury(victim: Character, kind: DamageType, through_armour: int) -> int:
    """The hit points lost to what got through armour: at least 1, if anything did."""
    if through_armour <= 0:
        return 0
    points = max(1, int(through_armour * multiplier(victim, kind)))
    return min(points, 1 if kind in _POINTED else 2) if victim.diffuse else points


def multiplier_text(victim: Character, kind: DamageType) -> str | None:
    """The multiplier as it is shown, or None if it is 1."""
    times = multiplier(victim, kind)
    if times == 1:
        return None
    return f"{float(times):g}" if times.denominator <= 2 else str(times)
