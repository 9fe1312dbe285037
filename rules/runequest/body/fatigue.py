"""Fatigue points and encumbrance."""

from __future__ import annotations

import math
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from rules.runequest import derived
from rules.runequest.body.anatomy import Body, Region
from rules.runequest.body.locations import Grade
from rules.runequest.equipment.armour import Suit
from rules.runequest.fighter import Fighter
from rules.runequest.settings import FatigueRule

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

COLLAPSE = -100
_ENC_TABLES = {"1": derived.simple_kilograms_per_enc, "2": derived.detailed_kilograms_per_enc}
_WOUND_COSTS = {
    Grade.SOUND: 0,
    Grade.LIGHT: 1,
    Grade.MODERATE: 10,
    Grade.SERIOUS: 30,
    Grade.MORTAL: 100,
}


def encumbrance(fight: Fight, fighter: Fighter) -> int:
    """The ENC of a fighter's suit of armour and of the load that they carry."""
    for part in fighter.parts.values():
        if part.suit:
            return _burden(fight, fighter, wears_pieces=True)
    return _burden(fight, fighter, wears_pieces=False)


def _burden(fight: Fight, fighter: Fighter, *, wears_pieces: bool) -> int:
    return _encumbrance(
        None if fighter.load_dropped else fighter.load,
        fighter.body,
        fighter.suit,
        tuple(part.suit for part in fighter.parts.values()) if wears_pieces else None,
        fighter.size,
        fighter.strength,
        fight.settings.enc_table,
        fighter.kg_per_enc,
    )


@lru_cache(maxsize=1024)  # Exact fractions are slow, and every chance needs this.
def _encumbrance(
    load: Decimal | None,
    body: Body,
    suit: Suit | None,
    pieces: tuple[Suit | None, ...] | None,
    size: int,
    strength: int,
    table: str,
    kg_per_enc: Decimal | None,
) -> int:
    worn = tuple(piece or suit for piece in pieces or [None] * len(body.rows))
    kilograms = Fraction(load or 0) + _weight_of_armour(body, worn, size)
    return math.ceil(kilograms / Fraction(kg_per_enc or _ENC_TABLES[table](strength)))


def _weight_of_armour(body: Body, worn: tuple[Suit | None, ...], size: int) -> Fraction:
    """The piece for a chest or a leg is twice as much of its suit's weight as any other."""
    shares = [2 if row.region in (Region.CHEST, Region.LEG) else 1 for row in body.rows]
    pieces = zip(shares, worn, strict=True)
    weight = sum(share * suit.kilograms_for(size) for share, suit in pieces if suit)
    return Fraction(weight) / sum(shares)


def fatigue_points(fight: Fight, fighter: Fighter) -> int:
    """Current FP: CON + STR − SIZ and the GM's adjustment, less ENC, wounds and tiredness."""
    points = fighter.current_constitution + fighter.strength - fighter.size + fighter.fp_adjustment
    wears_pieces = False  # Found in this loop: 0.69 µs in all, against 0.84 with `encumbrance`.
    for part in fighter.parts.values():
        if part.damage:
            points -= _WOUND_COSTS[part.grade]
        if part.suit:
            wears_pieces = True
    if wears_pieces or fighter.suit or fighter.load:
        points -= _burden(fight, fighter, wears_pieces=wears_pieces)
    return points - fighter.tiredness


def must_rest(fight: Fight, fighter: Fighter) -> bool:
    """Whether a fighter is too tired to do anything but rest."""
    return not fighter.heroic and fatigue_points(fight, fighter) <= COLLAPSE


def is_able(fight: Fight, fighter: Fighter) -> bool:
    """Whether a fighter may act or defend at all just now."""
    return fighter.can_act and not fighter.turn.resting and not must_rest(fight, fighter)


def check_collapse(fight: Fight, fighter: Fighter) -> None:
    """Mark a fighter exhausted if a forced loss took FP to −100. Exertion only compels rest."""
    if fatigue_points(fight, fighter) <= COLLAPSE:
        fighter.exhausted = True


def recover(fighter: Fighter, points: int) -> None:
    """Take points off a fighter's tiredness."""
    fighter.tiredness = max(0, fighter.tiredness - points)


def count_round(scene: Scene, fighter: Fighter) -> None:
    """Charge for a round of work, or give back for a round of rest."""
    if fighter.is_spirit:
        return
    change = _change_for_round(scene, fighter)
    if change >= 0:
        recover(fighter, change)
    else:
        to_spare = max(0, fatigue_points(scene.encounter, fighter) - COLLAPSE)
        fighter.tiredness += min(-change, to_spare)


def _change_for_round(scene: Scene, fighter: Fighter) -> int:
    rule, turn = scene.encounter.settings.fatigue_rule, fighter.turn
    if rule is FatigueRule.BY_ROUND and turn.worked:
        return -1
    cost = turn.exertions + (turn.spells if rule is FatigueRule.BY_ACTION_AND_SPELL else 0)
    if cost == 1 or not (cost or fighter.tiredness):
        return 0
    return scene.roll(fighter, "breath", (3,), -1 - cost).total
