"""What a fighter does when nobody chooses for it, and what its player is advised to do.

Advice is `by_sight`: it goes by how a closed foe looks, and never by its numbers.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.beast_bind import entitlement, ranges
from rules.beast_bind.actions import (
    APART,
    Attack,
    Move,
    Pass,
    Revive,
    Rouse,
    Transform,
    UseTechnique,
    changes_for_free,
    worth,
)
from rules.beast_bind.deeds import Action, Deed, Way, is_possible
from rules.beast_bind.fighter import Fighter, Kind, Life
from rules.beast_bind.forms import Unleash
from rules.beast_bind.gear import Form, Range
from rules.engine import Verb
from rules.engine.conditions import sleeping_friends
from rules.engine.fighters import NOBODY, Health
from rules.engine.formulas import formula
from rules.engine.offers import is_legal
from rules.engine.powers.notation import Condition
from rules.engine.powers.tactics import Option, options
from rules.engine.powers.targets import named

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight

_WEAKEST_FIRST = (Health.DEAD, Health.DOWN, Health.BADLY_HURT, Health.HURT, Health.UNHURT)


def advice(fight: Fight, fighter: Fighter) -> Verb:
    """The best use of a turn. A revival needs the GM's leave, so it is advised but never automatic."""
    if fighter.life is Life.FALSE_DEATH:
        return Revive(fighter.id, fighter.id)
    return action(fight, fighter, by_sight=True)


def action(fight: Fight, fighter: Fighter, *, by_sight: bool = False) -> Verb:
    """Choose for a turn: take monster form, wake a friend, use a technique, attack, move or pass."""
    foes = _foes(fight, fighter, by_sight)
    if not fighter.can_act:
        return Pass(fighter.id)
    if foes and fighter.form is Form.HUMAN and fighter.kind is not Kind.HUMAN:
        if changes_for_free(fight, fighter):
            return Unleash(fighter.id)
        if any(fighter.form_for(weapon) is Form.MONSTER for weapon in fighter.attacks):
            return Transform(fighter.id)
    attack = _attack(fight, fighter, foes)
    choice = _rouse(fight, fighter) or _technique(fight, fighter, attack, by_sight) or attack
    return choice or _approach(fight, fighter, foes) or Pass(fighter.id)


def _rouse(fight: Fight, fighter: Fighter) -> Verb | None:
    sleepers = (one for one in sleeping_friends(fight, fighter) if one.is_seen == fighter.is_seen)
    rousings = (Rouse(fighter.id, friend.id) for friend in sleepers)
    return next((rousing for rousing in rousings if is_legal(fight, rousing)), None)


def _technique(
    fight: Fight, fighter: Fighter, attack: Attack | None, by_sight: bool
) -> Verb | None:
    """The best one that is worth more than the attack's mean damage. A PC's humanity is kept."""
    known = [one for one in fighter.techniques if one.working and not (one.cost and fighter.pc)]
    if not known:
        return None
    damage = formula(fighter.weapon(attack.weapon).damage) if attack else None
    to_beat = (damage.minimum + damage.maximum) / 2 if damage else 0
    better = (
        option
        for option in options(fight, fighter, known)
        if option.worth > to_beat
        and _is_discreet(fight, fighter, option)
        and not (by_sight and _is_soon_undone(fight, fighter, option))
    )
    uses = (UseTechnique(fighter.id, option.power.name, target=option.target) for option in better)
    return next((use for use in uses if is_legal(fight, use)), None)


def _is_soon_undone(fight: Fight, fighter: Fighter, option: Option) -> bool:
    """Whether it sends a foe to sleep beside a friend who can wake it."""
    if all(clause.key != Condition.ASLEEP for clause in option.power.clauses(fighter.vocabulary)):
        return False
    sleepers = named(fight, fighter, option.power, option.target)
    spots = {fight[key].spot for key in sleepers}
    awake = (foe for foe in fight.foes_of(fighter) if foe.is_ready and foe.id not in sleepers)
    return any(foe.is_seen and foe.spot in spots for foe in awake)


def _is_discreet(fight: Fight, fighter: Fighter, option: Option) -> bool:
    """Whether it gives nobody away, as help between the hidden and the seen would."""
    reached = (fight[key] for key in named(fight, fighter, option.power, option.target))
    return all(one.is_seen == fighter.is_seen for one in reached if one.side == fighter.side)


def reaction(fight: Fight, fighter: Fighter, trigger: Deed) -> Verb | None:
    """Strike first at a foe who acts. A tie's action and a PC's sin are not spent on it."""
    ways = entitlement.ways_to_react(fight, fighter, trigger)
    is_willing = Way.WAIT in ways or (ways == [Way.SIN] and not fighter.pc)
    is_threat = fight[trigger.fighter].side != fighter.side
    return best_attack(fight, fighter) if is_willing and is_threat else None


def advised_reaction(fight: Fight, fighter: Fighter, trigger: Deed) -> Verb | None:
    """The same, but with a PC's sin or a tie's action too, since the player has the last word.

    What those who tie do is simultaneous, so acting now costs little, and nobody has to wait
    while this fighter is asked about each tied foe and then about their own turn.
    """
    if fight[trigger.fighter].side == fighter.side:
        return None
    ways = entitlement.ways_to_react(fight, fighter, trigger)
    if Way.WAIT in ways or ways == [Way.SIN]:
        return best_attack(fight, fighter, by_sight=True)
    if Way.TIE in ways and not isinstance(own_action := advice(fight, fighter), Pass):
        return own_action
    return None


def best_attack(fight: Fight, fighter: Fighter, *, by_sight: bool = False) -> Attack | None:
    """The most promising attack that can be made from where the fighter stands, if any."""
    return _attack(fight, fighter, _foes(fight, fighter, by_sight))


def _foes(fight: Fight, fighter: Fighter, by_sight: bool) -> list[Fighter]:
    """The nearest to falling first, so that the other side loses actions soonest."""
    foes = fight.foes_in_sight(fighter)
    if by_sight and not all(foe.is_open for foe in foes):
        return sorted(
            foes, key=lambda foe: (foe.falling, foe.hidden, _WEAKEST_FIRST.index(foe.health))
        )
    return sorted(foes, key=lambda foe: (foe.falling, foe.hidden, foe.hp))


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
    is_close = any(ranges.between(fight, fighter, foe) is Range.SHORT for foe in foes)
    wants_room = Range.LONG in reaches and is_close
    if wants_room and is_possible(fight, Deed(fighter.id, Action.MOVE)):
        return Move(fighter.id, APART)
    return None
