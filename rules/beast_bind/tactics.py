"""What a fighter does when nobody chooses for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.beast_bind import entitlement, ranges
from rules.beast_bind.actions import APART, Attack, Move, Pass, Transform, changes_for_free, worth
from rules.beast_bind.deeds import Action, Deed, Way, is_possible
from rules.beast_bind.fighter import Fighter, Kind
from rules.beast_bind.forms import Unleash
from rules.beast_bind.gear import Form, Range
from rules.engine import Verb
from rules.engine.fighters import NOBODY

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight


def action(fight: Fight, fighter: Fighter) -> Verb:
    """Choose for a turn: take monster form, attack, move into range, or else pass."""
    foes = _foes(fight, fighter)
    if not (foes and fighter.can_act):
        return Pass(fighter.id)
    if fighter.form is Form.HUMAN and fighter.kind is not Kind.HUMAN:
        if changes_for_free(fight, fighter):
            return Unleash(fighter.id)
        if any(fighter.form_for(weapon) is Form.MONSTER for weapon in fighter.attacks):
            return Transform(fighter.id)
    return _attack(fight, fighter, foes) or _approach(fight, fighter, foes) or Pass(fighter.id)


def reaction(fight: Fight, fighter: Fighter, trigger: Deed) -> Verb | None:
    """Strike first at a foe who acts. A tie's action and a PC's sin are not spent on it."""
    ways = entitlement.ways_to_react(fight, fighter, trigger)
    is_willing = Way.WAIT in ways or (ways == [Way.SIN] and not fighter.pc)
    is_threat = fight[trigger.fighter].side != fighter.side
    return best_attack(fight, fighter) if is_willing and is_threat else None


def best_attack(fight: Fight, fighter: Fighter) -> Attack | None:
    """The most promising attack that can be made from where the fighter stands, if any."""
    return _attack(fight, fighter, _foes(fight, fighter))


def _foes(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """The nearest to falling first, so that the other side loses actions soonest."""
    return sorted(fight.foes_in_sight(fighter), key=lambda foe: (foe.falling, foe.hidden, foe.hp))


def _attack(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Attack | None:
    for weapon in sorted(fighter.attacks, key=lambda weapon: -worth(fight, fighter, weapon)):
        in_reach = (
            foe for foe in foes if ranges.reaches(weapon, ranges.between(fight, fighter, foe))
        )
        foe = next(in_reach, None)
        if foe and is_possible(fight, Deed(fighter.id, Action.ATTACK, foe.id, weapon.name)):
            return Attack(fighter.id, NOBODY if weapon.area else foe.id, weapon.name)
    return None


def _approach(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Move | None:
    """Close in with a hand weapon, or get clear to shoot."""
    usable = (weapon for weapon in fighter.attacks if fighter.has_form(fighter.form_for(weapon)))
    reaches = {weapon.range for weapon in usable}
    if Range.SHORT in reaches:
        for foe in foes:
            if is_possible(fight, Deed(fighter.id, Action.MOVE, foe.id)):
                return Move(fighter.id, foe.id)
    wants_room = Range.LONG in reaches and ranges.engaged_with(fight, fighter)
    if wants_room and is_possible(fight, Deed(fighter.id, Action.MOVE)):
        return Move(fighter.id, APART)
    return None
