"""Knockback and falls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.runequest.attack import closing
from rules.runequest.chances import attempt, multiple_of
from rules.runequest.derived import fall_adjustment
from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Kind
from rules.runequest.events import KnockedBack
from rules.runequest.fighter import Fighter, Posture

if TYPE_CHECKING:
    from rules.runequest.aliases import Scene

_POINTS_A_METRE = {Kind.CRUSHING: 1, Kind.SLASHING: 2, Kind.IMPALING: 3}
_METRES_A_DIE = 3


def knockback_metres(damage: int, size: int, kind: Kind) -> int:
    """How far a blow drives its target back, by its damage in excess of SIZ."""
    return max(0, damage - size) // _POINTS_A_METRE[kind]


def knock_back(scene: Scene, fighter: Fighter, metres: int) -> int:
    """Stagger backwards a metre at a time, and return how far is left to fall."""
    closing.break_all(scene, fighter)
    fell_at = _first_stumble(scene, fighter, metres)
    fall = metres - fell_at if fell_at else 0
    scene.tell(KnockedBack(fighter.id, metres, bool(fell_at), fall))
    if fell_at:
        fighter.posture = Posture.PRONE
    return fall


def _first_stumble(scene: Scene, fighter: Fighter, metres: int) -> int:
    if fighter.posture is Posture.PRONE:
        return 1
    footing = multiple_of("dex", fighter.dexterity)
    for metre in range(1, metres + 1):
        if not attempt(scene, fighter, "footing", footing).level.succeeded:
            return metre
    return 0


def fall_damage(scene: Scene, fighter: Fighter, metres: int) -> int:
    """Roll 1D6 for each 3 metres or part of them, adjusted for SIZ."""
    damage = scene.roll(fighter, "fall", (6,) * ceil_div(metres, _METRES_A_DIE)).total
    damage += handling.roll_adjustment(scene, fighter, "fall-size", fall_adjustment(fighter.size))
    return max(0, damage)
