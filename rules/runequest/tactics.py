"""The declaration that a fighter makes when nobody chooses for them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rules.engine import Verb
from rules.engine.offers import is_legal
from rules.runequest.attacks import Attack, main_weapon
from rules.runequest.declarations import Ready
from rules.runequest.deeds import (
    GENERAL,
    BreakAway,
    FirstAid,
    PickUp,
    Stand,
    Staunch,
    Wrench,
    holds_weapon_of,
)
from rules.runequest.fighter import Fighter
from rules.runequest.weapons import Place, Style

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight


def declaration(fight: Fight, fighter: Fighter) -> Verb:
    """One deed, with the other action kept for defence."""
    wishes = () if fighter.turn.deeds else _wishes(fight, fighter)
    return next((wish for wish in wishes if is_legal(fight, wish)), Ready(fighter.id))


def _wishes(fight: Fight, fighter: Fighter) -> Iterator[Verb]:
    foes = [foe for foe in fight.foes_of(fighter) if foe.can_act]
    if not foes:
        yield from _nursing(fight, fighter)
        return
    yield Stand(fighter.id)
    weapon = main_weapon(fight, fighter)
    if weapon is None or weapon.is_natural:
        yield from _rearming(fight, fighter)
    for foe in _by_preference(fight, fighter, foes):
        yield Attack(fighter.id, foe.id)
        yield from (Attack(fighter.id, foe.id, weapon=each.name) for each in fighter.weapons)
    yield from (BreakAway(fighter.id, foe.id) for foe in foes)


def _by_preference(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> list[Fighter]:
    """Keep to last round's foe, and otherwise spread out."""
    pressed = Counter(s.target for ally in fight.allies_of(fighter) for s in ally.turn.strikes[:1])
    return sorted(foes, key=lambda foe: (foe.id != fighter.last_target, pressed[foe.id]))


def _rearming(fight: Fight, fighter: Fighter) -> Iterator[Verb]:
    for weapon in fighter.weapons:
        if weapon.place is Place.GROUND and weapon.style is Style.MELEE:
            yield PickUp(fighter.id, weapon.name)
    for victim in fight:
        if location := holds_weapon_of(victim, fighter):
            yield Wrench(fighter.id, victim.id, location)


def _nursing(fight: Fight, fighter: Fighter) -> Iterator[Verb]:
    if aid := fighter.aid:
        yield FirstAid(fighter.id, aid.patient, aid.location or GENERAL)
    for patient in sorted((fighter, *fight.allies_of(fighter)), key=lambda each: each.hp):
        yield from (Staunch(fighter.id, patient.id, at) for at in Staunch.places(fight, patient))
