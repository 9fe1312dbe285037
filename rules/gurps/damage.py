"""Dice of damage, what Strength gives, and what each type does once it is through armour."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta

_DICE = r"[1-9][0-9]{0,2}[dD]6?(?:[+-][0-9]{1,4})?|[0-9]{1,4}"
_SMALL_DICE = r"[1-9][dD]6?(?:[+-][0-9])?|[0-9]{1,2}"
_PARTS = re.compile(r"(?:(sw|thr)|([0-9]+)d6?)?([+-]?[0-9]+)?")

DiceText = Annotated[str, Meta(pattern=rf"^(?:{_DICE})$")]
EffectText = Annotated[str, Meta(pattern=rf"^(?:{_SMALL_DICE})$")]
"""Small enough to be a `DiceText` still when it is multiplied by a spell's energy."""
DamageText = Annotated[str, Meta(pattern=rf"^(?:{_DICE}|(?i:sw|thr)(?:[+-][0-9]{{1,2}})?)$")]

_THRUST = "1d-6 1d-6 1d-5 1d-5 1d-4 1d-4 1d-3 1d-3 1d-2 1d-2 1d-1 1d-1 1d 1d 1d+1 1d+1 1d+2 1d+2 2d-1 2d-1"
_SWING = (
    "1d-5 1d-5 1d-4 1d-4 1d-3 1d-3 1d-2 1d-2 1d-1 1d 1d+1 1d+2 2d-1 2d 2d+1 2d+2 3d-1 3d 3d+1 3d+2"
)
_FROM_21 = "2d/4d-1 2d/4d 2d+1/4d+1 2d+1/4d+2 2d+2/5d-1 2d+2/5d"
_FROM_27_BY_TWOS = "3d-1/5d+1 3d/5d+2 3d+1/6d-1 3d+2/6d 4d-1/6d+1 4d/6d+2 4d+1/7d-1"
_BY_STRENGTH = [
    *zip(_THRUST.split(), _SWING.split(), strict=True),
    *(row.partition("/")[::2] for row in _FROM_21.split()),
    *(row.partition("/")[::2] for row in _FROM_27_BY_TWOS.split() for _ in range(2)),
]


class DamageType(StrEnum):
    """A type of damage, which sets the wounding multiplier and whether a wound bleeds."""

    CRUSHING = "crushing"
    CUTTING = "cutting"
    IMPALING = "impaling"
    SMALL_PIERCING = "small-piercing"
    PIERCING = "piercing"
    LARGE_PIERCING = "large-piercing"
    HUGE_PIERCING = "huge-piercing"
    BURNING = "burning"
    CORROSIVE = "corrosive"
    TOXIC = "toxic"

    @property
    def halves(self) -> int:
        """The wounding multiplier, in halves so that the arithmetic is exact."""
        return _HALVES.get(self, 2)

    @property
    def least(self) -> int:
        """The least basic damage that a hit of this type does."""
        return 0 if self is DamageType.CRUSHING else 1

    def injury(self, through_armour: int) -> int:
        """The hit points lost to what got through armour: at least 1, if anything did."""
        return max(1, through_armour * self.halves // 2) if through_armour > 0 else 0

    def bleeds(self, *, major: bool) -> bool:
        """Whether a wound of this type bleeds, under the optional rule."""
        if self in (DamageType.BURNING, DamageType.CORROSIVE):
            return major
        return self not in (DamageType.CRUSHING, DamageType.TOXIC)


_HALVES = {
    DamageType.SMALL_PIERCING: 1,
    DamageType.CUTTING: 3,
    DamageType.LARGE_PIERCING: 3,
    DamageType.IMPALING: 4,
    DamageType.HUGE_PIERCING: 4,
}


class Damage(NamedTuple):
    """Six-sided dice plus adds, as in `2d+1`."""

    dice: int
    adds: int = 0

    def __str__(self) -> str:
        if not self.dice:
            return str(self.adds)
        return f"{self.dice}d{self.adds:+}" if self.adds else f"{self.dice}d"

    @property
    def mean(self) -> float:
        return 3.5 * self.dice + self.adds

    def plus(self, adds: int) -> "Damage":
        return Damage(self.dice, self.adds + adds)

    def times(self, count: int) -> "Damage":
        """The dice and the adds both multiplied, as by a spell's energy."""
        return Damage(self.dice * count, self.adds * count)

    def less_dice(self, count: int) -> "Damage":
        """The damage with fewer dice. Each die that goes takes its share of the adds."""
        left = self.dice - count
        return Damage(left, self.adds * left // self.dice) if left > 0 else Damage(0)


@lru_cache(maxsize=1024)
def read_damage(text: str, thrust: str = "0", swing: str = "0") -> Damage:
    """Read a `DamageText`, in which `thr` and `sw` stand for the dice given."""
    found = _PARTS.fullmatch(text.lower().strip())
    assert found, text
    muscle, dice, adds = found.groups()
    base = read_damage(swing if muscle == "sw" else thrust) if muscle else Damage(int(dice or 0))
    return base.plus(int(adds or 0))


def is_effect_text(text: str) -> bool:
    return bool(re.fullmatch(_SMALL_DICE, text))


def thrust_and_swing(strength: int) -> tuple[str, str]:
    """The thrust and swing dice for a Strength.

    The table ends at ST 40. A stronger fighter's dice are typed on the sheet.
    """
    return _BY_STRENGTH[min(max(1, strength), len(_BY_STRENGTH)) - 1]


def times_text(halves: int) -> str:
    """A multiplier in halves as it is shown: 3 is `1.5`."""
    return f"{halves / 2:g}"
