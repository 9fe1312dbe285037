"""Who stands with whom, and what can reach whom."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.beast_bind.fighter import Fighter, Spot
from rules.beast_bind.gear import Range, Weapon
from rules.beast_bind.order import are_simultaneous

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight


def between(fight: Fight, one: Fighter, other: Fighter) -> Range:
    """The range between two fighters.

    Those who act simultaneously are as far apart as they were when their turn opened.
    """
    here, there = one.spot, other.spot
    if fight.turn and are_simultaneous(fight, one.id, other.id):
        here, there = fight.turn.members[one.id], fight.turn.members[other.id]
    if here == there:
        return Range.SHORT
    return Range.OVER if here.distant or there.distant else Range.LONG


def reaches(weapon: Weapon, distance: Range) -> bool:
    """Whether a weapon works at this range. But for an area attack, it works at only one."""
    return distance is not Range.OVER if weapon.area else distance is weapon.range


def area_of(fight: Fight, attacker: Fighter) -> list[Fighter]:
    """Every foe in sight, but for the GM's changes."""

    def is_inside(other: Fighter) -> bool:
        if other.in_area is not None:
            return other.in_area
        is_in_sight = other.is_seen and between(fight, attacker, other) is not Range.OVER
        return other.side != attacker.side and is_in_sight

    others = (other for other in fight if other is not attacker)
    return [other for other in others if other.is_standing and is_inside(other)]


def engaged_with(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """The foes at short range who could block a withdrawal. Hiding rules it out both ways."""
    if not fighter.is_seen:
        return []
    foes = (foe for foe in fight.foes_of(fighter) if foe.is_ready and foe.is_seen)
    return [foe for foe in foes if between(fight, fighter, foe) is Range.SHORT]


def new_spot(fight: Fight, *, distant: bool = False) -> Spot:
    """Start a new group."""
    fight.last_group += 1
    return Spot(fight.last_group, distant)


def join_own_side(fight: Fight, fighter: Fighter) -> None:
    """Put a fighter in an ally's group that is not distant, or else in a new one."""
    spots = (ally.spot for ally in fight.allies_of(fighter) if ally.spot.group)
    fighter.spot = next((spot for spot in spots if not spot.distant), None) or new_spot(fight)
