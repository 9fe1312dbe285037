"""What a fighter does when nobody chooses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import FighterId, Verb
from rules.engine.conditions import sleeping_friends
from rules.engine.offers import is_legal
from rules.engine.powers.notation import Condition
from rules.engine.powers.tactics import Option, options
from rules.engine.powers.targets import named
from rules.two_action import formation
from rules.two_action.attacks import Charge, MeleeAttack, QuickAttack, Shoot
from rules.two_action.blows import Kind
from rules.two_action.fighter import ACTIONS_A_ROUND, Fighter
from rules.two_action.gear import Place, Weapon
from rules.two_action.handling import Draw, PickUp, PickUpInHaste, StandUp
from rules.two_action.long_actions import Cast, Reload, Rouse
from rules.two_action.movement import Flee, Move, SecureLine
from rules.two_action.sizing_up import Gauge, by_hit_points, players_gauge
from rules.two_action.stances import CatchBreath, Guard
from rules.two_action.tasks import Continue
from rules.two_action.turns import EndTurn

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight

_NEAREST_FIRST = list(Place)


def sensible_action(fight: Fight, fighter: Fighter, *, as_player: bool = False) -> Verb:
    """Choose the next action: finish a task, stand, arm, attack, close in, or else rest.

    With `as_player`, nothing is read from a closed NPC's sheet.
    """
    # Nobody is engaged with a hidden fighter, but from the front it can strike as if they were.
    engaged = formation.facing(fight, fighter.unit) if fighter.in_front else []
    weapon = _best_weapon(fighter, engaged=bool(engaged))
    foes = engaged or fight.foes_in_sight(fighter)
    task = fighter.task
    if task and not (task.action == "reload" and weapon and not weapon.ranged):
        return Continue(fighter.id)
    if fighter.prone and _is_fresh(fighter) and (not engaged or fight.settings.prone_modifier < 0):
        return StandUp(fighter.id)
    if fighter.is_under(Condition.PACIFIED):
        foes = []
    if not engaged and (help_or_harm := _rouse(fight, fighter) or _spell(fight, fighter)):
        return help_or_harm
    gauge = players_gauge(foes) if as_player else by_hit_points
    if not (foes and weapon):
        choice = _rest(fight, fighter, in_danger=bool(foes), as_player=as_player)
    elif not weapon.in_hand:
        choice = _take_in_hand(fighter, weapon, engaged=bool(engaged))
    elif weapon.ranged:
        choice = _shoot(fighter, weapon, foes, gauge)
    elif engaged:
        choice = _fight(fighter, weapon, _weakest(engaged, gauge))
    else:
        choice = _close_in(fight, fighter, weapon, _weakest(foes, gauge))
    return choice or EndTurn(fighter.id)


def _rouse(fight: Fight, fighter: Fighter) -> Verb | None:
    sleepers = [one for one in sleeping_friends(fight, fighter) if one.is_seen == fighter.is_seen]
    return Rouse(fighter.id, sleepers[0].id) if sleepers else None


def _spell(fight: Fight, fighter: Fighter) -> Verb | None:
    """The spell that is worth most for each action that it takes."""
    costs = {spell.name: spell.cost for spell in fighter.spells}
    found = [
        option
        for option in options(fight, fighter, fighter.spells)
        if _is_discreet(fight, fighter, option)
    ]
    found.sort(key=lambda option: -option.worth / costs[option.power.name])
    castings = (Cast(fighter.id, option.power.name, FighterId(option.target)) for option in found)
    return next((casting for casting in castings if is_legal(fight, casting)), None)


def _is_discreet(fight: Fight, fighter: Fighter, option: Option) -> bool:
    """Whether it gives nobody away, as help between the hidden and the seen would."""
    reached = (fight[key] for key in named(fight, fighter, option.power, option.target))
    return all(one.is_seen == fighter.is_seen for one in reached if one.side == fighter.side)


def _is_fresh(fighter: Fighter) -> bool:
    return fighter.actions == ACTIONS_A_ROUND


def _weakest(foes: list[Fighter], gauge: Gauge) -> Fighter:
    """Of the front, if anyone is in it."""
    return min(foes, key=lambda foe: (not foe.in_front, gauge(foe)))


def _usable(fighter: Fighter) -> list[Weapon]:
    return [weapon for weapon in fighter.weapons if not weapon.ranged or fighter.has_a_shot(weapon)]


def _best_weapon(fighter: Fighter, *, engaged: bool) -> Weapon | None:
    """A loaded shot is never wasted. Otherwise blades are for the front, and bows for the rear.

    Of those that are equally near to hand, the one that hits hardest is taken.
    """

    def unfitness(weapon: Weapon) -> tuple[bool, bool, int, float]:
        is_wrong = weapon.ranged if engaged else not fighter.in_front and not weapon.ranged
        is_loaded = weapon.ranged and weapon.loaded and Kind.SHOT not in fighter.used
        return not is_loaded, is_wrong, _NEAREST_FIRST.index(weapon.place), -weapon.mean_power

    return min(_usable(fighter), key=unfitness, default=None)


def _take_in_hand(fighter: Fighter, weapon: Weapon, *, engaged: bool) -> Verb | None:
    if weapon.place is Place.STOWED:
        return Draw(fighter.id, weapon.name)
    if not engaged:
        return PickUpInHaste(fighter.id, weapon.name)
    return PickUp(fighter.id, weapon.name) if _is_fresh(fighter) else None


def _shoot(fighter: Fighter, weapon: Weapon, foes: list[Fighter], gauge: Gauge) -> Verb | None:
    if not weapon.is_ready:
        return Reload(fighter.id, weapon.name)
    if Kind.SHOT in fighter.used:
        return None
    if clear := [foe for foe in foes if not formation.needs_line(fighter, foe)]:
        return Shoot(fighter.id, _weakest(clear, gauge).id, weapon.name)
    return None if fighter.prone else SecureLine(fighter.id, _weakest(foes, gauge).id)


def _fight(fighter: Fighter, weapon: Weapon, target: Fighter) -> Verb | None:
    if _is_fresh(fighter):
        return MeleeAttack(fighter.id, target.id, weapon.name)
    return None if Kind.QUICK in fighter.used else QuickAttack(fighter.id, target.id, weapon.name)


def _close_in(fight: Fight, fighter: Fighter, weapon: Weapon, target: Fighter) -> Verb | None:
    if fighter.prone:
        return None
    if _is_fresh(fighter) and not formation.is_screened(fight, target):
        return Charge(fighter.id, target.id, weapon.name, metres=fighter.charge_metres[0])
    if not formation.in_contact(fight, fighter.unit, target.unit):
        return None if target.in_front else Move(fighter.id, foe=target.id)
    return None if fighter.in_front else Move(fighter.id)


def _rest(fight: Fight, fighter: Fighter, *, in_danger: bool, as_player: bool) -> Verb | None:
    """With nothing to fight with, or nobody to fight. A side that cannot win runs."""
    if not _is_fresh(fighter):
        return None
    allies = (ally for ally in fight.allies_of(fighter) if ally.is_in_line)
    has_help = any((as_player and ally.is_closed) or _usable(ally) for ally in allies)
    if in_danger and not has_help:
        return StandUp(fighter.id) if fighter.prone else Flee(fighter.id)
    if fighter.fatigue:
        return CatchBreath(fighter.id)
    return Guard(fighter.id) if in_danger and Guard.means(fighter) else None
