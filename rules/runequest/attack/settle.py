"""Reading the attack against its defences, once every die and fumble is in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.engine import Step
from rules.engine.conditions import after_attack
from rules.runequest.attack import closing, hits
from rules.runequest.attack.exchange import Exchange
from rules.runequest.attack.hits import Hit
from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Kind, Style, Weapon
from rules.runequest.events import Absorbed, AttackLost, LetIn, Unharmed
from rules.runequest.fighter import Fighter
from rules.runequest.levels import Level
from rules.runequest.rounds.plans import Option

if TYPE_CHECKING:
    from rules.runequest.aliases import Scene

_SPECIAL_PARRY_MARGIN = 10


class Settle(Step, tag="settle"):
    """The outcome of an exchange: a miss or a hit, and then closing and any counter."""

    exchange: Exchange

    def resolve(self, scene: Scene) -> None:
        fight, exchange = scene.encounter, self.exchange
        attacker, target = fight[exchange.attacker], fight[exchange.strike.target]
        if target.dead or target.gone:
            return
        if exchange.dodge_level is Level.FUMBLE:
            exchange.raise_to(Level.SUCCESS)
        dodged = _beats(exchange.dodge_level, exchange.level)
        parried = _succeeded(exchange.parry_level)
        knocked = False
        if exchange.level.succeeded and not dodged:
            if exchange.missed:
                scene.tell(LetIn(attacker.id, target.id))
            knocked = _strike_home(scene, exchange, _hit_of(exchange, attacker, target))
        else:
            how = "dodged" if exchange.level.succeeded else "missed"
            scene.tell(Unharmed(attacker.id, target.id, how))
            if parried or exchange.interception_level:
                _go_wide(scene, exchange, _hit_of(exchange, attacker, target))
        after_attack(scene, attacker, exchange.strike.weapon)
        closing.after_attack(
            scene, attacker, target, dodged=dodged, parried=parried, knocked=knocked
        )
        if exchange.countered:
            _release_counter(scene, exchange, target, knocked=knocked)


def _hit_of(exchange: Exchange, attacker: Fighter, target: Fighter) -> Hit:
    strike = exchange.strike
    weapon = handling.named(attacker, strike.weapon)
    return Hit(
        attacker,
        target,
        weapon,
        strike.kind,
        exchange.level,
        exchange.chance,
        strike.location,
        two_locations=strike.option is Option.TWO_LOCATIONS,
        missile_table=weapon.is_missile,
    )


def _succeeded(level: Level | None) -> bool:
    return level is not None and level.succeeded


def _beats(defence: Level | None, attack: Level) -> bool:
    return defence is not None and defence.succeeded and defence.at_least(attack)


def _go_wide(scene: Scene, exchange: Exchange, hit: Hit) -> None:
    if _beats(exchange.interception_level, exchange.level):
        _roll_force(scene, exchange, hit)
        _intercept(scene, exchange, hit)
    elif not hit.level.succeeded and _succeeded(exchange.parry_level):
        _chip(scene, hit, _parrying_item(exchange, hit))


def _strike_home(scene: Scene, exchange: Exchange, hit: Hit) -> bool:
    _roll_force(scene, exchange, hit)
    hit.tell(scene)
    if _beats(exchange.interception_level, exchange.level):
        hit.force = _intercept(scene, exchange, hit)
        if not hit.force:
            scene.tell(Unharmed(hit.attacker.id, hit.target.id, "intercepted"))
            return False
    damage = hit.force
    if _succeeded(exchange.parry_level):
        damage = _parry(scene, exchange, hit)
    if not damage:
        how = "parried" if _succeeded(exchange.parry_level) else "grazed"
        scene.tell(Unharmed(hit.attacker.id, hit.target.id, how))
    return hits.land(scene, hit, damage)


def _roll_force(scene: Scene, exchange: Exchange, hit: Hit) -> None:
    hit.roll_force(scene, maximum=exchange.maximum_damage)
    if exchange.strike.option is Option.COUNTER:
        momentum = handling.roll_adjustment(scene, hit.target, "momentum", hit.target.damage_bonus)
        hit.force += ceil_div(max(0, momentum), 2)
    hit.roll_pierce(scene)


def _intercept(scene: Scene, exchange: Exchange, hit: Hit) -> int:
    """Set the interceptor's damage against the attacker's, and return what is left."""
    strike, level = exchange.interception, exchange.interception_level
    assert strike
    assert level
    weapon = handling.named(hit.target, strike.weapon)
    answer = Hit(hit.target, hit.attacker, weapon, strike.kind, level)
    answer.roll_force(scene)
    left = max(0, hit.force - answer.force)
    scene.tell(Absorbed(hit.target.id, strike.weapon, hit.force, hit.force - left, left))
    if answer.force > hit.force and not hit.is_special:
        loss = 1 if hit.level.succeeded else answer.force - hit.force
        handling.wear(scene, hit.attacker, hit.weapon, loss)
    return left


def _parrying_item(exchange: Exchange, hit: Hit) -> Weapon:
    assert exchange.defence
    return handling.named(hit.target, exchange.defence.parry)


def _parry(scene: Scene, exchange: Exchange, hit: Hit) -> int:
    """Return the damage that gets past a successful parry, and wear the item."""
    assert exchange.defence
    item, level = _parrying_item(exchange, hit), exchange.parry_level
    special = level in (Level.SPECIAL, Level.CRITICAL)
    forced = exchange.strike.option is Option.FORCE_ON_WEAPON
    if forced and special:
        hit.force = 0
        return 0
    stops = hit.weaken(item.ap) + (_SPECIAL_PARRY_MARGIN if level is Level.CRITICAL else 0)
    excess = max(0, hit.force - stops)
    if forced or (special and exchange.defence.on_weapon):
        loss = min(excess, item.ap)
        excess -= loss
    else:
        margin = _SPECIAL_PARRY_MARGIN if special else 0
        loss = 1 if excess > margin else 0
    scene.tell(Absorbed(hit.target.id, item.name, hit.force, hit.force - excess, excess))
    handling.wear(scene, hit.target, item, loss)
    return excess


def _chip(scene: Scene, hit: Hit, item: Weapon) -> None:
    """A good parry of a bad attack may damage the attacker's weapon."""
    has_edge_or_weight = item.style is Style.MELEE and item.kinds != [Kind.IMPALING]
    if has_edge_or_weight and hit.weapon.style is Style.MELEE and hit.weapon.ap:
        parrier = hit.target
        damage = handling.roll_dice_of(scene, parrier, "chip", item.damage, item.name)
        damage += handling.roll_adjustment(scene, parrier, "damage-bonus", parrier.damage_bonus)
        if damage > hit.weapon.ap:
            handling.wear(scene, hit.attacker, hit.weapon, 1, by_parry=True)


def _release_counter(scene: Scene, exchange: Exchange, target: Fighter, *, knocked: bool) -> None:
    counter = target.turn.reaction_to(exchange.attacker)
    if counter and knocked:
        target.turn.deeds.remove(counter)
        target.turn.exert(counter.cost)
        scene.tell(AttackLost(target.id, "knocked-back"))
    elif counter:
        counter.at_once = True
        counter.rank = scene.encounter.rank
        counter.barred_parry = exchange.strike.weapon
