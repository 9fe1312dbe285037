"""The house tables for a critical hit and a fumbled attack, each read with three dice."""

from bisect import bisect_left
from enum import Enum, auto
from typing import NamedTuple

from rules.gurps.gear import Ground


class Critical(NamedTuple):
    """A row of the critical hit table."""

    halves: int = 2
    """What basic damage is multiplied by, in halves."""
    maximum: bool = False
    ignores_dr: bool = False


class SelfHarm(Enum):
    """What a fumbling attacker takes: one point of injury, or the attack's normal damage."""

    ONE_POINT = auto()
    NORMAL = auto()


class Fumble(NamedTuple):
    """A row of the fumble table."""

    falls: bool = False
    drops: bool = False
    flies_to: Ground | None = None
    harm: SelfHarm | None = None


ORDINARY_HIT = Critical()
ROW_TOPS = (3, 6, 9, 12, 15, 17, 18)
_CRITICALS = (
    Critical(6),
    Critical(4),
    Critical(3),
    Critical(maximum=True),
    Critical(3, ignores_dr=True),
    Critical(4, ignores_dr=True),
    Critical(6, ignores_dr=True),
)
_FUMBLES = (
    Fumble(falls=True, drops=True, flies_to=Ground.OWN_BACK, harm=SelfHarm.NORMAL),
    Fumble(falls=True, drops=True),
    Fumble(drops=True),
    Fumble(falls=True),
    Fumble(drops=True, harm=SelfHarm.ONE_POINT),
    Fumble(falls=True, drops=True, harm=SelfHarm.ONE_POINT),
    Fumble(falls=True, drops=True, flies_to=Ground.ENEMY_BACK, harm=SelfHarm.NORMAL),
)


def critical_row(total: int) -> Critical:
    return _CRITICALS[bisect_left(ROW_TOPS, total)]


def fumble_row(total: int) -> Fumble:
    return _FUMBLES[bisect_left(ROW_TOPS, total)]
