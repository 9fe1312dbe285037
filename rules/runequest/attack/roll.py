"""Rolling an attack and every defence that was declared against it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine.conditions import strike_from_hiding
from rules.runequest.attack import modifiers
from rules.runequest.attack.exchange import Defence, Exchange
from rules.runequest.attack.fumbles import Fumble
from rules.runequest.attack.settle import Settle
from rules.runequest.body import stuck_weapons
from rules.runequest.chances import Chance, attempt, half
from rules.runequest.equipment import ammunition, handling
from rules.runequest.equipment.weapons import Place, Rate, Style, Weapon
from rules.runequest.events import Attacked, DefenceLost, Defended
from rules.runequest.fighter import Fighter
from rules.runequest.levels import Level
from rules.runequest.rounds.plans import COMBINED_FEINTS, Option

if TYPE_CHECKING:
    from rules.runequest.aliases import Scene

_FEINTED_DEFENCE_FAILS_FROM = 91
_ROUNDS_A_SHOT = {Rate.EVERY_SECOND_ROUND: 2, Rate.EVERY_THIRD_ROUND: 3}


def roll(scene: Scene, exchange: Exchange) -> None:
    """Roll the attack and then its defences, and put any fumbles ahead of settling it."""
    fight, strike = scene.encounter, exchange.strike
    attacker, target = fight[exchange.attacker], fight[strike.target]
    if not attacker.may_attack or target.dead or target.gone:
        return
    weapon = handling.named(attacker, strike.weapon)
    attacked = Attacked(attacker.id, target.id, weapon.name, strike.option, strike.modifier)
    scene.tell(attacked)
    if exchange.parry_lost:
        scene.tell(DefenceLost(target.id, "parry"))
    if exchange.dodge_lost:
        scene.tell(DefenceLost(target.id, "dodge"))
    exchange.defence = exchange.defence or Defence()
    if target.is_impaled:
        _endure(scene, exchange, target)
    if not target.can_act:
        exchange.defence, exchange.interception = Defence(), None
    if target.dead:
        return
    _roll_attack(scene, exchange, attacker, target, attacked)
    if attacker.hidden:
        strike_from_hiding(scene, attacker)
    fumbles = _roll_defences(scene, exchange, target)
    if exchange.level is Level.FUMBLE:
        fumbles.insert(0, Fumble(attacker.id, weapon.name, strike.kind, exchange.chance))
    if strike.option in COMBINED_FEINTS and not exchange.level.succeeded:
        handling.drop(scene, attacker, weapon)
    if weapon.is_missile:
        _let_fly(scene, attacker, weapon)
    else:
        attacker.turn.engaged = target.turn.engaged = True
    fight.push(*fumbles, Settle(exchange))


def _endure(scene: Scene, exchange: Exchange, target: Fighter) -> None:
    """Each defence that disturbs a stuck weapon needs its own roll, and is lost without it."""
    defence = exchange.defence
    assert defence

    def endures_using(weapon: str) -> bool:
        using = target.locations_using(handling.named(target, weapon))
        return target.can_act and stuck_weapons.endures(scene, target, using)

    if exchange.interception and not endures_using(exchange.interception.weapon):
        exchange.interception = None
    if defence.dodge:
        defence.dodge = target.can_act and stuck_weapons.endures(scene, target, target.lower_body)
    if defence.parry and not endures_using(defence.parry):
        defence.parry = None


def _roll_attack(
    scene: Scene, exchange: Exchange, attacker: Fighter, target: Fighter, attacked: Attacked
) -> None:
    fight, strike, defence = scene.encounter, exchange.strike, exchange.defence
    assert defence
    defended = defence.parry or defence.dodge or exchange.interception
    if not defended and "helpless" not in strike.situations and target.can_act:
        strike.situations = [*strike.situations, "undefended"]
    extra = [half(Option.FEINT_FAKE)] if exchange.fake_failed else []
    chance = modifiers.attack_chance(fight, attacker, strike, *extra)
    level, attacked.roll, attacked.chance, _ = attempt(
        scene,
        attacker,
        "attack",
        chance,
        strike.weapon,
        critical_bonus=modifiers.critical_bonus(chance) if strike.option else 0,
        special_times=2 if strike.option is Option.SMASH else 1,
    )
    exchange.level = attacked.level = level
    exchange.chance = attacked.chance
    exchange.missed = not level.succeeded


def _roll_defences(scene: Scene, exchange: Exchange, target: Fighter) -> list[Fumble]:
    """Every declared defence is rolled, even against a miss."""
    fight, defence = scene.encounter, exchange.defence
    fumbles = []
    told: list[Defended] = []
    assert defence
    if strike := exchange.interception:
        chance = modifiers.interception_chance(fight, exchange, strike)
        intercepted = _defend(scene, exchange, "intercept", chance, strike.weapon)
        exchange.interception_level = intercepted.level
        if exchange.interception_level is Level.FUMBLE:
            fumbles.append(Fumble(target.id, strike.weapon, strike.kind, chance.value))
    if defence.dodge:
        chance = modifiers.dodge_chance(fight, exchange, defence)
        told.append(_defend(scene, exchange, "dodge", chance, None))
        exchange.dodge_level = told[-1].level
        if exchange.dodge_level is Level.FUMBLE:
            fumbles.append(Fumble(target.id, None))
    if defence.parry:
        chance = modifiers.parry_chance(fight, exchange, defence)
        told.append(_defend(scene, exchange, "parry", chance, defence.parry))
        exchange.parry_level = told[-1].level
        if exchange.parry_level is Level.FUMBLE:
            fumbles.append(Fumble(target.id, defence.parry))
    # A fumble can let a miss in, and a good parry of one still shakes off a foe who has closed.
    if exchange.missed and not fumbles and target.id not in fight[exchange.attacker].closed_on:
        for defended in told:
            defended.moot = True
    return fumbles


def _defend(
    scene: Scene, exchange: Exchange, how: str, chance: Chance, item: str | None
) -> Defended:
    defender = scene.encounter[exchange.strike.target]
    level, rolled, needed, record = attempt(scene, defender, how, chance, item)
    if exchange.strike.option in COMBINED_FEINTS and exchange.level.succeeded:
        needed = record.target = min(needed, _FEINTED_DEFENCE_FAILS_FROM - 1)
        if level.succeeded and rolled > needed:
            level, record.outcome = Level.FAILURE, Level.FAILURE.value
    defended = Defended(defender.id, how, item, level, rolled, needed, chance.amount_of("typed"))
    scene.tell(defended)
    return defended


def _let_fly(scene: Scene, attacker: Fighter, weapon: Weapon) -> None:
    """A thrown weapon that is counted stands for the whole bundle, and the next is to be drawn."""
    ammunition.spend_shot(scene, attacker, weapon)
    if weapon.style is Style.THROWN:
        weapon.place = Place.STOWED if ammunition.is_counted(attacker, weapon) else Place.GROUND
    elif weapon.rate in _ROUNDS_A_SHOT:
        weapon.usable_from_round = scene.encounter.round + _ROUNDS_A_SHOT[weapon.rate]
