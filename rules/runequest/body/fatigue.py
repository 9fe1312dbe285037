"""Fatigue points and encumbrance."""

from __future__ import annotations

import math
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from rules.runequest import derived
from rules.runequest.body.anatomy import Body, Region
from rules.runequest.equipment.armour import Suit
from rules.runequest.fighter import Fighter
from rules.runequest.settings import FatigueRule

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

COLLAPSE = -100
_ENC_TABLES = {"1": derived.simple_kilograms_per_enc, "2": derived.detailed_kilograms_per_enc}
_WOUND_COSTS = {0: 1, 1: 10, 2: 30, 3: 30}
"""For a light, a moderate and a serious wound, by how many times over the hit points are lost."""
_MORTAL_WOUND_COST = 100


class _Pieces(NamedTuple):
    """Armour that is not all of one suit: what is worn on each location of a body."""

    body: Body
    suits: tuple[Suit | None, ...]

    def kilograms_for(self, size: int) -> Fraction:
        """The piece for a chest or a leg is twice as much of its suit's weight as any other."""
        shares = [2 if row.region in (Region.CHEST, Region.LEG) else 1 for row in self.body.rows]
        pieces = zip(shares, self.suits, strict=True)
        weight = sum(share * suit.kilograms_for(size) for share, suit in pieces if suit)
        return Fraction(weight) / sum(shares)


def encumbrance(fight: Fight, fighter: Fighter) -> int:
    """The ENC of a fighter's suit of armour and of the load that they carry."""
    for part in fighter.parts.values():
        if part.suit:
            return _burden(fight, fighter, _pieces_of(fighter))
    return _burden(fight, fighter, fighter.suit) if fighter.suit or fighter.load else 0


def _pieces_of(fighter: Fighter) -> _Pieces:
    suits = (part.suit or fighter.suit for part in fighter.parts.values())
    return _Pieces(fighter.body, tuple(suits))


def _burden(fight: Fight, fighter: Fighter, armour: Suit | _Pieces | None) -> int:
    load = None if fighter.load_dropped else fighter.load
    table = fight.settings.enc_table
    return _encumbrance(load, armour, fighter.size, fighter.strength, table, fighter.kg_per_enc)


@lru_cache(maxsize=1024)  # Exact fractions are slow, and every chance needs this.
def _encumbrance(
    load: Decimal | None,
    armour: Suit | _Pieces | None,
    size: int,
    strength: int,
    table: str,
    kg_per_enc: Decimal | None,
) -> int:
    kilograms = Fraction(load or 0) + Fraction(armour.kilograms_for(size) if armour else 0)
    return math.ceil(kilograms / Fraction(kg_per_enc or _ENC_TABLES[table](strength)))


def fatigue_points(fight: Fight, fighter: Fighter) -> int:
    """Current FP: CON + STR − SIZ and the GM's adjustment, less ENC, wounds and tiredness."""
    con = fighter.current_constitution if fighter.blood_loss else fighter.constitution
    points = con + fighter.strength - fighter.size + fighter.fp_adjustment
    wears_pieces = False  # Found in this loop: 0.69 µs in all, against 0.84 with `encumbrance`.
    for part in fighter.parts.values():
        if part.damage:
            points -= _WOUND_COSTS.get(part.damage // part.hit_points, _MORTAL_WOUND_COST)
        if part.suit:
            wears_pieces = True
    armour = _pieces_of(fighter) if wears_pieces else fighter.suit
    if armour or fighter.load:
        points -= _burden(fight, fighter, armour)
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
    if change > 0:
        recover(fighter, change)
    elif change and (to_spare := fatigue_points(scene.encounter, fighter) - COLLAPSE) > 0:
        fighter.tiredness += min(-change, to_spare)


def _change_for_round(scene: Scene, fighter: Fighter) -> int:
    rule, turn = scene.encounter.settings.fatigue_rule, fighter.turn
    if rule is FatigueRule.BY_ROUND and turn.worked:
        return -1
    cost = turn.exertions + (turn.spells if rule is FatigueRule.BY_ACTION_AND_SPELL else 0)
    if cost == 1 or not (cost or fighter.tiredness):
        return 0
    return scene.roll(fighter, "breath", (3,), -1 - cost).total
