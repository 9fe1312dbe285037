"""Sensible choices, for NPCs, for absent players and for simulation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine.conditions import sleeping_friends
from rules.engine.powers import targets
from rules.engine.powers.notation import Side
from rules.engine.powers.tactics import options
from rules.gurps import actions, blows, lanes
from rules.gurps.attacks import Attack, Feint, MoveAndAttack
from rules.gurps.damage import Damage
from rules.gurps.defence import Block, Defence, Defending, Dodge, Instant, Parry, TakeHit, answers
from rules.gurps.fighter import Fighter, Stance
from rules.gurps.gear import Ground, Weapon
from rules.gurps.lanes import BACK, FRONT
from rules.gurps.magic import Cast, KeepCasting
from rules.gurps.spells import ATTACKS, HELD, Kind, Spell
from rules.gurps.striking import Option
from rules.gurps.turns import Action

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight

_MOST_CASTING_TURNS = 2
_MOST_WORKING_TURNS = 3
_FRIEND_WEIGHT = 2
"""How much worse a die of damage to a friend is than one to a foe is good."""


def action(fight: Fight, fighter: Fighter) -> Action:
    """The action that a fighter takes when nobody chooses for them."""
    foes = fight.foes_in_sight(fighter)
    foes.sort(key=lambda foe: (foe.hidden, foe.lane is BACK, foe.hp))
    for plan in (_go_on, _heal, _rouse, _cast, _arm, _attack, _attack_sleeper, _advance):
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
        actions.Ready: weapon.loading or (weapon.unarmed and not can_attack) or not fighter.in_hand,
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
    if not (spells := [spell for spell in fighter.spells if spell.kind is Kind.HEALING]):
        return None
    friends = (friend for friend in fight if friend.side == fighter.side and friend.is_standing)
    patient = min(friends, key=lambda friend: friend.hp / friend.max_hp)
    if 2 * patient.hp > patient.max_hp:
        return None
    ways = [(spell, energy) for spell in spells for energy in _affordable(fighter, spell)[-1:]]
    if not ways:
        return None
    spell, energy = max(ways, key=lambda way: way[0].power(way[1]).mean)
    return _if_possible(fight, Cast(fighter.id, spell.name, patient.id, energy))


def _rouse(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Action | None:
    """One who is not in melee wakes a friend."""
    sleepers = [] if fighter.bout.target else sleeping_friends(fight, fighter)
    ways = (actions.Rouse(fighter.id, sleeper.id) for sleeper in sleepers)
    return next((way for way in ways if way.is_possible(fight)), None)


def _best_working(fight: Fight, caster: Fighter) -> tuple[Cast | None, float]:
    """The best spell that is not an attack, and its worth for each turn that it takes."""
    energies = {
        spell.name: max(affordable)
        for spell in caster.spells
        if spell.kind is Kind.OTHER
        and spell.working
        and spell.turns_for(spell.min_energy, caster.magery) <= _MOST_WORKING_TURNS
        and (
            affordable := [
                one for one in spell.energies(caster.magery) if 2 * spell.cost(one) <= caster.fp
            ]
        )
    }
    best, most = None, 0.0
    if not energies:
        return best, most
    spells = map(caster.spell, energies)
    for option in options(
        fight, caster, spells, lambda power: caster.spell(power.name).points(energies[power.name])
    ):
        spell, energy = caster.spell(option.power.name), energies[option.power.name]
        worth = option.worth / spell.turns_for(energy, caster.magery)
        cast = Cast(
            caster.id, spell.name, _beneficiary(fight, caster, spell, option.target), energy
        )
        if worth > most and cast.is_possible(fight):
            best, most = cast, worth
    return best, most


def _beneficiary(fight: Fight, caster: Fighter, spell: Spell, target: str) -> str:
    """A lasting boon does more for a friend in front than for a caster who stands behind."""
    is_boon = spell.lasts and spell.reach(caster.vocabulary).side is Side.FRIEND
    if not is_boon or target != caster.id or caster.lane is FRONT:
        return target
    friends = targets.likely_targets(fight, caster, spell)
    front = (one for one in friends if one in lanes.front_of(fight, caster.side))
    return next((one.id for one in front if not one.has_effect(spell.name)), target)


def _cast(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Action | None:
    """The spell that promises most for each turn that it takes."""
    if not foes or not fighter.spells:
        return None
    best, most = _best_working(fight, fighter)
    for spell in (known for known in fighter.spells if known.kind in ATTACKS):
        is_aimed = spell.kind in HELD
        is_at_close_quarters = fighter.lane is FRONT and foes[0].lane is FRONT
        if spell.kind in (Kind.JET, Kind.TOUCH) and not is_at_close_quarters:
            continue
        energies = _affordable(fighter, spell)
        for energy in energies if spell.area else energies[-1:]:
            power = spell.power(energy)
            target, worth = _best_target(fight, fighter, foes, power, area=spell.area)
            worth /= spell.turns_for(energy, fighter.magery) + (1 if is_aimed else 0)
            if worth > most:
                best = Cast(fighter.id, spell.name, None if is_aimed else target.id, energy)
                most = worth
    return None if best is None or fighter.bout.missile else _if_possible(fight, best)


def _affordable(caster: Fighter, spell: Spell) -> list[int]:
    fp, magery = caster.fp, caster.magery
    return [
        energy
        for energy in spell.energies(magery)
        if spell.cost(energy) < fp and spell.turns_for(energy, magery) <= _MOST_CASTING_TURNS
    ]


def _best_target(
    fight: Fight, caster: Fighter, foes: list[Fighter], power: Damage, *, area: bool
) -> tuple[Fighter, float]:
    def worth(target: Fighter) -> float:
        shares = blows.caught(fight, target, power) if area else []
        return sum(
            max(0.5, dice.mean - victim.dr) * (-_FRIEND_WEIGHT if victim.side == caster.side else 1)
            for victim, dice in ((target, power), *shares)
        )

    one_a_lane = {foe.lane: foe for foe in reversed(foes)}.values()
    return max(((foe, worth(foe)) for foe in one_a_lane), key=lambda pair: pair[1])


def _arm(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Action | None:
    if held := fighter.in_hand:
        return actions.Ready(fighter.id, held.name) if held.loading else None
    if near := lanes.within_grasp(fighter):
        return actions.PickUp(fighter.id, near[0].name)
    for weapon in fighter.weapons:
        if not weapon.unarmed and weapon.same_as is None and weapon.lies is None:
            return actions.Ready(fighter.id, weapon.name)
    is_behind = any(weapon.lies is Ground.OWN_BACK for weapon in fighter.weapons)
    if is_behind and fighter.lane is FRONT:
        return actions.Move(fighter.id, actions.WITHDRAW)
    return None


def _attack(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Action | None:
    weapon = fighter.in_hand or fighter.ready_weapons[0]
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
    return _if_possible(fight, Attack(fighter.id, target.id, weapon.name, option=option))


def _attack_sleeper(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Action | None:
    """Sleepers in front are attacked when they bar the way to those who are awake."""
    if not foes or foes[0].lane is FRONT:
        return None
    front = [foe for foe in lanes.front_of(fight, foes[0].side) if foe.is_seen and foe.is_helpless]
    return _attack(fight, fighter, front) if front else None


def _least_beset(fight: Fight, foes: list[Fighter]) -> Fighter:
    taken = [fighter.bout.target for fighter in fight]
    return min(foes, key=lambda foe: (foe.lane is BACK, foe.hidden, taken.count(foe.id)))


def _shoot(fight: Fight, fighter: Fighter, foes: list[Fighter], weapon: Weapon) -> Action | None:
    if weapon.area and foes:
        foes = [_best_target(fight, fighter, foes, fighter.damage_of(weapon), area=True)[0], *foes]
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
