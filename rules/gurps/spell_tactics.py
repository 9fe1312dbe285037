"""Which spell a fighter casts when nobody chooses for them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rules.engine.powers import targets
from rules.engine.powers.notation import Side
from rules.engine.powers.tactics import Option, options
from rules.gurps import blows, lanes, spell_energy
from rules.gurps.casting import Cast
from rules.gurps.damage import Damage
from rules.gurps.fighter import Fighter
from rules.gurps.lanes import FRONT
from rules.gurps.spells import ATTACKS, HELD, Kind, Spell

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight

_MOST_CASTING_TURNS = 2
_MOST_WORKING_TURNS = 3
_FRIEND_WEIGHT = 2
"""How much worse a die of damage to a friend is than one to a foe is good."""
_SETBACKS = {"stunned": 0.7, "mentally-stunned": 0.7, "disarmed": 0.5, "prone": 0.4}
"""What each is worth, as a share of the caster's own hit points."""
_CHANCE_TO_OVERCOME = 0.5


def healing(fight: Fight, fighter: Fighter) -> Cast | None:
    """The strongest healing spell, on the worst hurt friend who is down to half."""
    if not (spells := [spell for spell in fighter.spells if spell.kind is Kind.HEALING]):
        return None
    friends = (friend for friend in fight if friend.side == fighter.side and friend.is_standing)
    patient = min(friends, key=lambda friend: friend.hp / friend.max_hp)
    if 2 * patient.hp > patient.max_hp:
        return None
    ways = [
        (spell, energy) for spell in spells for energy in _affordable(fight, fighter, spell)[-1:]
    ]
    if not ways:
        return None
    spell, energy = max(ways, key=lambda way: way[0].power(way[1]).mean)
    cast = Cast(fighter.id, spell.name, patient.id, energy)
    return cast if cast.is_possible(fight) else None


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
                one
                for one in spell_energy.allowed(fight, caster, spell)
                if 2 * spell_energy.cost(fight, spell, one) <= caster.fp
            ]
        )
    }
    best, most = None, 0.0
    if not energies:
        return best, most
    spells = [caster.spell(name) for name in energies]
    points = {spell.name: spell.points(energies[spell.name]) for spell in spells}
    weighed = options(fight, caster, spells, lambda power: points[power.name])
    for option in (*weighed, *_setbacks(fight, caster, spells)):
        spell, energy = caster.spell(option.power.name), energies[option.power.name]
        worth = option.worth / spell.turns_for(energy, caster.magery)
        cast = Cast(
            caster.id, spell.name, _beneficiary(fight, caster, spell, option.target), energy
        )
        if worth > most and cast.is_possible(fight):
            best, most = cast, worth
    return best, most


def _setbacks(fight: Fight, caster: Fighter, spells: list[Spell]) -> Iterator[Option]:
    """Spells that stun, fell or disarm. They only buy time, so a friend must be there to use it."""
    if not any(friend.may_attack for friend in fight.allies_of(caster)):
        return
    for spell in spells:
        results = [one.key for one in spell.clauses(caster.vocabulary) if one.key in _SETBACKS]
        for foe in fight.foes_in_sight(caster) if results else ():
            share = max((_SETBACKS[key] for key in results if _would_tell(key, foe)), default=0)
            chance = _CHANCE_TO_OVERCOME if spell.resist else 1
            nearness = 1 if foe.lane is FRONT else 0.5
            yield Option(caster.max_hp * share * chance * nearness, spell, foe.id)


def _would_tell(result: str, foe: Fighter) -> bool:
    if foe.is_dazed or not foe.may_attack:
        return False
    return {"disarmed": foe.in_hand is not None, "prone": not foe.prone}.get(result, True)


def _beneficiary(fight: Fight, caster: Fighter, spell: Spell, target: str) -> str:
    """A lasting boon does more for a friend in front than for a caster who stands behind."""
    is_boon = spell.lasts and spell.reach(caster.vocabulary).side is Side.FRIEND
    if not is_boon or target != caster.id or caster.lane is FRONT:
        return target
    friends = targets.likely_targets(fight, caster, spell)
    front = (one for one in friends if one in lanes.front_of(fight, caster.side))
    return next((one.id for one in front if not one.has_effect(spell.name)), target)


def best_cast(fight: Fight, fighter: Fighter, foes: list[Fighter]) -> Cast | None:
    """The spell that promises most for each turn that it takes."""
    if not foes or not fighter.spells:
        return None
    best, most = _best_working(fight, fighter)
    for spell in (known for known in fighter.spells if known.kind in ATTACKS):
        is_aimed = spell.kind in HELD
        is_at_close_quarters = fighter.lane is FRONT and foes[0].lane is FRONT
        if spell.kind in (Kind.JET, Kind.TOUCH) and not is_at_close_quarters:
            continue
        energies = _affordable(fight, fighter, spell)
        for energy in energies if spell.area else energies[-1:]:
            power = spell.power(energy)
            target, worth = best_target(fight, fighter, foes, power, area=spell.area)
            worth /= spell.turns_for(energy, fighter.magery) + (1 if is_aimed else 0)
            if worth > most:
                best = Cast(fighter.id, spell.name, None if is_aimed else target.id, energy)
                most = worth
    return best if best and not fighter.bout.missile and best.is_possible(fight) else None


def _affordable(fight: Fight, caster: Fighter, spell: Spell) -> list[int]:
    fp, magery = caster.fp, caster.magery
    return [
        energy
        for energy in spell_energy.allowed(fight, caster, spell)
        if spell.turns_for(energy, magery) <= _MOST_CASTING_TURNS
        and spell_energy.cost(fight, spell, energy) < fp
    ]


def best_target(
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
