"""Fatigue points and encumbrance."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import TYPE_CHECKING

from rules.runequest import derived
from rules.runequest.body import Grade
from rules.runequest.fighter import Fighter
from rules.runequest.settings import FatigueRule

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

COLLAPSE = -100
_WOUND_COSTS = {
    Grade.SOUND: 0,
    Grade.LIGHT: 1,
    Grade.MODERATE: 10,
    Grade.SERIOUS: 30,
    Grade.MORTAL: 100,
}


def encumbrance(fight: Fight, fighter: Fighter) -> int:
    kilograms = (0 if fighter.load_dropped else fighter.load) + (
        fighter.suit.kilograms if fighter.suit else 0
    )
    return math.ceil(Fraction(kilograms) / _kilograms_per_enc(fight, fighter)) if kilograms else 0


def _kilograms_per_enc(fight: Fight, fighter: Fighter) -> Fraction:
    if fighter.kg_per_enc:
        return Fraction(fighter.kg_per_enc)
    if fight.settings.enc_table == "1":
        return derived.simple_kilograms_per_enc(fighter.strength)
    return derived.detailed_kilograms_per_enc(fighter.strength)


def fatigue_points(fight: Fight, fighter: Fighter) -> int:
    base = fighter.current_constitution + fighter.strength - fighter.size
    wounds = sum(_WOUND_COSTS[part.grade] for part in fighter.parts.values() if part.damage)
    ceiling = base + fighter.fp_adjustment - encumbrance(fight, fighter) - wounds
    return ceiling - fighter.tiredness


def must_rest(fight: Fight, fighter: Fighter) -> bool:
    return not fighter.heroic and fatigue_points(fight, fighter) <= COLLAPSE


def is_able(fight: Fight, fighter: Fighter) -> bool:
    """Whether a fighter may act or defend at all just now."""
    return fighter.can_act and not fighter.turn.resting and not must_rest(fight, fighter)


def check_collapse(fight: Fight, fighter: Fighter) -> None:
    """After a loss that was forced on the fighter. Mere exertion only compels rest."""
    if fatigue_points(fight, fighter) <= COLLAPSE:
        fighter.exhausted = True


def recover(fighter: Fighter, points: int) -> None:
    fighter.tiredness = max(0, fighter.tiredness - points)


def count_round(scene: Scene, fighter: Fighter) -> None:
    """Charge for a round of work, or give back for a round of rest."""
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
