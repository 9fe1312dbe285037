"""The chance of each roll in an exchange."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.engine import Modifier
from rules.engine.effects import from_effects
from rules.runequest.attack.exchange import Defence, Exchange
from rules.runequest.chances import Chance, from_situations, half, skill_chance, weapon_chance
from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Kind, Weapon
from rules.runequest.fighter import Fighter
from rules.runequest.profiles import Roll
from rules.runequest.rounds.plans import Option, Strike
from rules.runequest.skills import DODGE, SCAN, SLEIGHT

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight

_HALVING_OPTIONS = (Option.CHOSEN_LOCATION, Option.FORCE_ON_WEAPON, Option.COUNTER)
POINTS_A_CRITICAL = 10


def attack_chance(fight: Fight, fighter: Fighter, strike: Strike, *extra: Modifier) -> Chance:
    """The final chance of a strike. A combined roll is read against the lower of its two."""
    weapon, target = handling.named(fighter, strike.weapon), fight[strike.target]
    sleight = strike.option is Option.FEINT_SLEIGHT
    shared = (*_from_circumstances(fight, fighter, target, strike, weapon), *extra)
    chance = weapon_chance(fight, fighter, weapon, "attack", strike.parts, raised=sleight)
    if target.effects:
        chance = chance.scaled_by(target, "attacks-against")
    chance = chance.plus(*shared)
    if strike.metres:
        chance = _at_range(fight, fighter, strike, weapon, chance)
    match strike.option:
        case None:
            return chance
        case Option.FEINT_SLEIGHT:
            trick = skill_chance(fight, fighter, SLEIGHT, using=fighter.locations_using(weapon))
            return _lower(chance, trick)
        case Option.FEINT_HANDS:
            off_hand = weapon_chance(fight, fighter, weapon, "off_hand", strike.parts, raised=True)
            return _lower(chance, off_hand.plus(*shared))
        case Option.AIM_CRITICAL:
            given_up = POINTS_A_CRITICAL * critical_steps(strike, chance.value)
            return chance.plus(Modifier("aim-critical", -given_up, "last"))
    return chance


def _lower(first: Chance, second: Chance) -> Chance:
    return second if second.value < first.value else first


def critical_steps(strike: Strike, chance: int) -> int:
    """The tens given up for a better critical, which may take no more than half the chance."""
    affordable = chance // (2 * POINTS_A_CRITICAL)
    return min(strike.steps, affordable) if strike.option is Option.AIM_CRITICAL else 0


def critical_bonus(chance: Chance) -> int:
    """How much wider the critical range is, for what this chance gave up in aiming."""
    return -chance.amount_of("aim-critical") // POINTS_A_CRITICAL


def _from_circumstances(
    fight: Fight, fighter: Fighter, target: Fighter, strike: Strike, weapon: Weapon
) -> list[Modifier]:
    found = [Modifier("typed", strike.modifier)] if strike.modifier else []
    situations = list(strike.situations)
    is_helpless = target.unconscious or (target.effects and target.is_helpless)
    if is_helpless and "helpless" not in situations:
        situations.append("helpless")
    if not fighter.is_seen and "unaware" not in situations:
        situations.append("unaware")
    roll = Roll.MISSILE if weapon.is_missile else Roll.MELEE
    found += from_situations(fight, fighter, roll, situations, strike.rank)
    if target.effects:
        found += from_effects(fight, target, "attacks-against")
    if target.size > 20:
        found.append(Modifier("target-size", 5 * ((target.size - 20) // 10)))
    elif target.size < 4:
        found.append(Modifier("target-size", -10 * (4 - target.size)))
    if weapon.size and roll is Roll.MELEE:
        found.append(_from_weapon_size(fight, weapon, 10))
    if strike.option:
        found += _from_option(strike, strike.option)
    return found


def _from_option(strike: Strike, option: Option) -> Iterator[Modifier]:
    if option in _HALVING_OPTIONS:
        yield half(option)
    elif option is Option.TWO_LOCATIONS:
        yield Modifier(option, 4 if strike.kind is Kind.IMPALING else 2, "over")
    elif option is Option.INTERCEPT and strike.kind is Kind.IMPALING:
        yield half("intercept-with-point")


def _from_weapon_size(fight: Fight, weapon: Weapon, each_ten: int) -> Modifier:
    tens = weapon.size // 10 if fight.profile.weapon_size_counts else 0
    return Modifier("weapon-size", each_ten * tens)


def _at_range(
    fight: Fight, fighter: Fighter, strike: Strike, weapon: Weapon, chance: Chance
) -> Chance:
    if strike.metres <= weapon.effective_range or not weapon.is_missile:
        return chance
    halved = chance.plus(half("long-range"))
    scan = ceil_div(fighter.skill(SCAN), 5) if fight.profile.scan_offsets_range else 0
    return halved.plus(Modifier(SCAN, min(scan, chance.value - halved.value), "last"))


def interception_chance(fight: Fight, exchange: Exchange, strike: Strike) -> Chance:
    """The chance of `strike` to intercept the attack, halved against an impaling one."""
    at_a_point = [half("intercept-a-point")] if exchange.strike.kind is Kind.IMPALING else []
    return attack_chance(fight, fight[exchange.strike.target], strike, *at_a_point)


def parry_chance(fight: Fight, exchange: Exchange, defence: Defence) -> Chance:
    """The final chance of the declared parry against this attack."""
    defender = fight[exchange.strike.target]
    item = handling.named(defender, defence.parry)
    chance = weapon_chance(fight, defender, item, "parry", defence.parry_parts)
    return chance.plus(*_against(fight, exchange, defender, defence, Roll.PARRY))


def dodge_chance(fight: Fight, exchange: Exchange, defence: Defence) -> Chance:
    """The final chance of the declared dodge against this attack."""
    defender = fight[exchange.strike.target]
    chance = skill_chance(fight, defender, DODGE, defence.dodge_parts, using=defender.lower_body)
    return chance.plus(*_against(fight, exchange, defender, defence, Roll.DODGE))


def _against(
    fight: Fight, exchange: Exchange, defender: Fighter, defence: Defence, roll: Roll
) -> list[Modifier]:
    strike, found = exchange.strike, []
    situations = ["behind"] if "behind" in strike.situations else []
    if defence.two_actions:
        situations.append("two-actions")
    weapon = handling.named(fight[exchange.attacker], strike.weapon)
    if defence.modifier:
        found.append(Modifier("typed", defence.modifier))
    if exchange.feint_penalty:
        found.append(Modifier("feint", -exchange.feint_penalty))
    if weapon.size:
        found.append(_from_weapon_size(fight, weapon, 10 if roll is Roll.PARRY else -10))
    found += from_situations(fight, defender, roll, situations, fight.rank)
    if strike.option is Option.SMASH:
        found.append(Modifier(Option.SMASH, 2, "times"))
    if exchange.countered:
        found.append(half(Option.COUNTER))
    return found
