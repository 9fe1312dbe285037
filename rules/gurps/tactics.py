"""Sensible choices, for NPCs, for absent players and for simulation."""

from __future__ import annotations

from statistics import fmean
from typing import TYPE_CHECKING

from rules.engine.conditions import sleeping_friends
from rules.gurps import actions, ammunition, lanes, levels, spell_tactics, tolerance
from rules.gurps.attacks import AllOutAttack, Attack, Feint, MoveAndAttack
from rules.gurps.casting import Cast, KeepCasting
from rules.gurps.defence import Block, Defence, Defending, Dodge, Instant, Parry, TakeHit, answers
from rules.gurps.fighter import Fighter, Stance
from rules.gurps.gear import Ground, Weapon
from rules.gurps.lanes import BACK, FRONT
from rules.gurps.spells import Kind
from rules.gurps.striking import ALL_OUT, Option
from rules.gurps.turns import Action

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight

_POISON_WORTH = 2
"""What a power that follows a blow is taken to add to it, in hit points."""


def action(fight: Fight, fighter: Fighter) -> Action:
    """The action that a fighter takes when nobody chooses for them."""
    foes = fight.foes_in_sight(fighter)
    foes.sort(key=lambda foe: (foe.hidden, foe.lane is BACK, foe.hp))
    for plan in (
        _go_on,
        _heal,
        _rouse,
        spell_tactics.best_cast,
        _arm,
        _attack,
        _attack_sleeper,
        _advance,
    ):
        if (chosen := plan(fight, fighter, foes)) is not None:
            return chosen
    if not foes:
        return actions.Pass(fighter.id)
    return actions.AllOutDefence(fighter.id, Stance.DODGE.value)


def response(fight: Fight, fighter: Fighter, manoeuvre: str) -> Action:
    """The first possible way to make a Wait's response, or else a pass."""
    foes = [foe.id for foe in fight.foes_in_sight(fighter)]
    ways: dict[str, list[Action]] = {
        "attack": [Attack(fighter.id, foe) for foe in foes],
        "all-out-attack": [Attack(fighter.id, foe, option=Option.DETERMINED.value) for foe in foes],
        "feint": [Feint(fighter.id, foe) for foe in foes],
        "ready": [actions.Ready(fighter.id, weapon.name) for weapon in fighter.weapons],
    }
    possible = (way for way in ways[manoeuvre] if way.is_possible(fight))
    return next(possible, actions.Pass(fighter.id))


def by_its_own_name(chosen: Action) -> Action:
    """An attack with an option as the manoeuvre that it is, so that its button says what it costs."""
    if not isinstance(chosen, Attack) or chosen.option is None:
        return chosen
    verb = AllOutAttack if chosen.option in ALL_OUT else MoveAndAttack
    return verb(chosen.fighter, chosen.target, chosen.weapon, option=chosen.option)


def likely_actions(fight: Fight, fighter: Fighter) -> list[type[Action]]:
    """The few actions that deserve a button this turn. Illegal ones are left out later."""
    weapon = fighter.weapon(None)
    foes = fight.foes_in_sight(fighter)
    can_attack = any(Attack(fighter.id, foe.id).is_possible(fight) for foe in foes)
    is_caster = bool(fighter.spells) and not fighter.bout.missile
    wanted: dict[type[Action], object] = {
        KeepCasting: True,
        actions.StandUp: True,
        actions.PickUp: True,
        actions.Rouse: True,
        actions.Ready: weapon.loading or (weapon.unarmed and not can_attack) or not _armed(fighter),
        Attack: True,
        Cast: is_caster,
        MoveAndAttack: not can_attack and not is_caster and not weapon.is_ranged,
    }
    return [verb for verb, is_wanted in wanted.items() if is_wanted]


def defence(fight: Fight, fighter: Fighter, step: Defending) -> Defence | TakeHit:
    """The likeliest defence, with a spell only if it is better and there is fatigue to spare."""
    blow = step.blow
    able = (verb for verb in (Parry, Block, Dodge) if not verb.barred(fighter, step))
    ways: list[Defence] = [verb(fighter.id) for verb in able]
    if fighter.spells and not Instant.barred(fighter, step):
        for spell in fighter.spells:
            stops_it = answers(spell, blow) and spell.kind is not Kind.ARMOUR
            if stops_it and spell.min_energy < fighter.fp:
                ways.append(Instant(fighter.id, spell=spell.name, energy=spell.min_energy))
    if len(ways) < 2:
        return ways[0] if ways else TakeHit(fighter.id)
    return max(ways, key=lambda way: way.level(fight, blow).total)


def _go_on(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Action | None:
    if fighter.bout.casting and KeepCasting(fighter.id).is_possible(fight):
        return KeepCasting(fighter.id)
    if fighter.prone:
        return actions.StandUp(fighter.id)
    if missile := fighter.bout.missile:
        return _shoot(fight, fighter, foes, missile)
    return None


def _heal(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Action | None:
    for elixir in fighter.elixirs:
        heals = elixir.healing or elixir.working.startswith("heal")
        if elixir.count and heals and fighter.is_reeling:
            return _if_possible(fight, actions.UseElixir(fighter.id, elixir.name))
    return spell_tactics.healing(fight, fighter)


def _rouse(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Action | None:
    """One who is not in melee wakes a friend."""
    sleepers = [] if fighter.bout.target else sleeping_friends(fight, fighter)
    ways = (actions.Rouse(fighter.id, sleeper.id) for sleeper in sleepers)
    return next((way for way in ways if way.is_possible(fight)), None)


def _armed(fighter: Fighter) -> Weapon | None:
    """The weapon in hand, unless it has run out of shots."""
    held = fighter.in_hand
    return None if held is None or ammunition.is_spent(fighter, held) else held


def _arm(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Action | None:
    if held := _armed(fighter):
        return actions.Ready(fighter.id, held.name) if held.loading else None
    dropped = lanes.within_grasp(fighter)
    if near := [one for one in dropped if one.thrown or not ammunition.is_spent(fighter, one)]:
        return actions.PickUp(fighter.id, near[0].name)
    for weapon in fighter.weapons:
        is_stowed = not weapon.unarmed and weapon.same_as is None and weapon.lies is None
        if is_stowed and not ammunition.is_spent(fighter, weapon):
            return actions.Ready(fighter.id, weapon.name)
    is_behind = any(weapon.lies is Ground.OWN_BACK for weapon in fighter.weapons)
    if is_behind and fighter.lane is FRONT:
        return actions.Move(fighter.id, actions.WITHDRAW)
    return None


def _attack(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Action | None:
    """Of the attacks that are ready, the one that promises most against its target."""
    usual = _armed(fighter) or next(one for one in fighter.ready_weapons if one.unarmed)
    others = (one for one in fighter.ready_weapons if one is not usual and not one.thrown)
    weapons = [usual, *(one for one in others if one in fighter.weapons)]
    ways = [way for weapon in weapons if (way := _attack_with(fight, fighter, foes, weapon))]
    if len(ways) < 2:
        return ways[0] if ways else None
    return max(ways, key=lambda way: _promise(fight, way))


def _promise(fight: Fight, attack: Attack) -> float:
    """About what injury an attack does, from a low, a middling and a high roll of its dice."""
    fighter, target = fight[attack.fighter], fight[attack.target]
    weapon = fighter.weapon(attack.weapon)
    dice, dr = fighter.damage_of(weapon), levels.armour_against(fight, target, weapon)
    rolls = (dice.mean + spread * dice.dice**0.5 for spread in (-2.5, 0, 2.5))
    injury = fmean(tolerance.injury(target, weapon.type, round(roll) - dr) for roll in rolls)
    for power in fighter.innate:
        if power.weapon in (None, fighter.item_of(weapon).name) and (
            injury or power.follows == "hit"
        ):
            injury += _POISON_WORTH
    return injury * attack.level(fight).chance / (1 + weapon.reload)


def _attack_with(
    fight: Fight, fighter: Fighter, foes: list[Fighter], weapon: Weapon
) -> Attack | None:
    bout = fighter.bout
    if weapon.is_ranged:
        return _shoot(fight, fighter, foes, weapon)
    if fighter.lane is BACK or not foes:
        return None
    target = fight[bout.target] if bout.target else _least_beset(fight, foes)
    option = None
    if bout.must_pursue or (target.lane is BACK and not bout.target):
        option = Option.MOVE_AND_ATTACK.value
    elif all(foe.is_dazed or foe.is_helpless for foe in foes):
        option = Option.DETERMINED.value
    attack = Attack(fighter.id, target.id, weapon.name, option=option)
    return attack if attack.is_possible(fight) else None


def _attack_sleeper(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Action | None:
    """Sleepers in front are attacked when they bar the way to those who are awake."""
    if not foes or foes[0].lane is FRONT:
        return None
    front = [foe for foe in lanes.front_of(fight, foes[0].side) if foe.is_seen and foe.is_helpless]
    return _attack(fight, fighter, front) if front else None


def _least_beset(fight: Fight, foes: list[Fighter]) -> Fighter:
    taken = [fighter.bout.target for fighter in fight]
    return min(foes, key=lambda foe: (foe.lane is BACK, foe.hidden, taken.count(foe.id)))


def _shoot(fight: Fight, fighter: Fighter, foes: list[Fighter], weapon: Weapon) -> Attack | None:
    if weapon.area and foes:
        power = fighter.damage_of(weapon)
        foes = [spell_tactics.best_target(fight, fighter, foes, power, area=True)[0], *foes]
    shots = (Attack(fighter.id, foe.id, weapon.name) for foe in foes)
    return next((shot for shot in shots if shot.is_possible(fight)), None)


def _advance(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Action | None:
    """A caster stays behind for as long as anyone else is fighting."""
    others = (friend for friend in fight.allies_of(fighter) if friend.can_act and not friend.spells)
    if fighter.lane is FRONT or not foes or (fighter.spells and any(others)):
        return None
    if fighter.weapon(None).is_ranged and fighter.bout.shock:
        return None
    return _if_possible(fight, actions.Move(fighter.id, actions.ADVANCE))


def _if_possible(fight: Fight, chosen: Action) -> Action | None:
    return chosen if chosen.is_possible(fight) else None
