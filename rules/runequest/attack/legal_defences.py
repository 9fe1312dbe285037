"""Which defences are legal against an attack, and what each costs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from rules.engine import Refusal, require
from rules.engine.effects import factor_of
from rules.runequest.attack import closing
from rules.runequest.attack.exchange import Exchange
from rules.runequest.body.fatigue import is_able
from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Place, Style, Weapon
from rules.runequest.fighter import Fighter
from rules.runequest.rounds.plans import Option, Strike
from rules.runequest.skills import DODGE

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight


_HINDRANCES = ("off-balance", "blocked-vision")


class Price(Struct, frozen=True):
    """What a defence costs in actions, and into how many parts its skill is split."""

    actions: int
    parts: int = 1


_ONE_ACTION = Price(1)


def parry_skill(weapon: str) -> str:
    """The name of the skill of parrying with this weapon."""
    return f"{weapon}.parry"


def actions_for_defence(fighter: Fighter, exchange: Exchange | None = None) -> int:
    """The actions that are free. A counter keeps one back for defence against its own foe."""
    free = fighter.actions_left
    for deed in fighter.turn.deeds:
        is_counter = isinstance(deed, Strike) and deed.option is Option.COUNTER and not deed.at_once
        if is_counter and not (exchange and deed.target == exchange.attacker):
            free -= 1
    return free


def defences_left(fighter: Fighter, exchange: Exchange | None = None) -> int:
    """The free actions, and the unused parts of split defences."""
    split = sum(guard.left for guard in fighter.turn.guards.values())
    return max(0, actions_for_defence(fighter, exchange)) + split


def can_defend(fight: Fight, exchange: Exchange) -> bool:
    """Whether the target may defend at all: able, not sprinting, and aware of the attacker."""
    if not fight[exchange.attacker].is_seen:
        return False
    defender = fight[exchange.strike.target]
    sprinting = defender.turn.sprints_at(fight.rank)
    helpless = "helpless" in exchange.strike.situations
    return not sprinting and not helpless and is_able(fight, defender)


def check_parry(fight: Fight, exchange: Exchange, item: Weapon) -> None:
    """Refuse a parry of this attack with this item, unless it is legal and can be paid for."""
    attacker, defender = fight[exchange.attacker], fight[exchange.strike.target]
    incoming = handling.named(attacker, exchange.strike.weapon)
    if incoming.style is Style.SHOT:
        raise Refusal("parry-a-shot")
    if exchange.interception:
        raise Refusal("parry-and-intercept")
    if exchange.parry_lost or (defender.effects and any(map(defender.has_effect, _HINDRANCES))):
        raise Refusal("parry-lost", fighter=defender.id)
    check_parries(defender, item)
    if item.place is not Place.HAND:
        raise Refusal("weapon-stowed", weapon=item.name)
    if item.name == exchange.strike.barred_parry:
        raise Refusal("parry-a-counter", weapon=item.name)
    if attacker.closed_on and closing.is_too_long(item, defender, attacker, incoming):
        raise Refusal("closed-in", weapon=item.name)
    _checked_price(defender, exchange, parry_skill(item.name))


def parry_price(defender: Fighter, weapon: str) -> Price:
    """What a parry with this weapon costs: an action, or a part of a declared split."""
    return _price(defender, parry_skill(weapon)) if defender.turn.guards else _ONE_ACTION


def check_parries(fighter: Fighter, item: Weapon, *, regained: bool = False) -> None:
    """Refuse an item that cannot parry, whatever the attack."""
    handling.check_usable(fighter, item, regained=regained)
    if not (item.ap and item.parry) or item.is_natural:
        raise Refusal("cannot-parry", weapon=item.name)
    if fighter.effects and any(effect.factors for effect in fighter.effects):
        require(factor_of(fighter, "parry"), "cannot-parry", weapon=item.name)


def dodge_price(fight: Fight, exchange: Exchange) -> Price:
    """What a dodge of this attack costs. Raises a `Refusal` if it is not legal."""
    attacker, defender = fight[exchange.attacker], fight[exchange.strike.target]
    if exchange.dodge_lost:
        raise Refusal("dodge-lost", fighter=defender.id)
    if defender.has_useless_leg:
        raise Refusal("leg-useless", fighter=defender.id)
    missile = handling.named(attacker, exchange.strike.weapon).is_missile
    if attacker.id in defender.turn.dodging and (not missile or defender.turn.dodging_missiles):
        return Price(0, defender.turn.dodging[attacker.id])
    if missile:
        require(not defender.turn.actions_used, "dodge-a-missile")
        return Price(defender.actions)
    return _checked_price(defender, exchange, DODGE)


def _price(defender: Fighter, skill: str) -> Price:
    guard = defender.turn.guards.get(skill)
    return Price(0, guard.parts) if guard and guard.left else _ONE_ACTION


def _checked_price(defender: Fighter, exchange: Exchange, skill: str) -> Price:
    price = _price(defender, skill) if defender.turn.guards else _ONE_ACTION
    if price.actions and actions_for_defence(defender, exchange) <= 0:
        raise Refusal("no-defence-left", fighter=defender.id)
    if price.actions and skill in defender.turn.skills_used:
        raise Refusal("skill-used", skill=skill)
    return price


def pay(defender: Fighter, skill: str, price: Price) -> None:
    """Spend the actions, or the part of a split, that a defence costs."""
    turn = defender.turn
    turn.actions_used += price.actions
    turn.exert(price.actions)
    if price.actions:
        turn.skills_used.append(skill)
    elif guard := turn.guards.get(skill):
        turn.exert(guard.unpaid)
        guard.left -= 1
        guard.unpaid = 0


def parrying_items(fight: Fight, exchange: Exchange) -> list[Weapon]:
    """The items in hand with which the target may parry this attack."""
    defender = fight[exchange.strike.target]
    if _is_spent(defender):
        return []
    items = []
    for item in defender.weapons:
        if not (item.parry and item.is_held):
            continue
        try:
            check_parry(fight, exchange, item)
        except Refusal:
            continue
        items.append(item)
    return items


def _is_spent(defender: Fighter) -> bool:
    """Whether there is nothing to pay with, so that no defence need be tried and refused."""
    return defender.turn.actions_used >= defender.actions and not defender.turn.guards


def can_dodge(fight: Fight, exchange: Exchange) -> bool:
    return price_of_a_legal_dodge(fight, exchange) is not None


def price_of_a_legal_dodge(fight: Fight, exchange: Exchange) -> Price | None:
    """What a dodge of this attack costs, or None if it is not legal."""
    defender = fight[exchange.strike.target]
    if _is_spent(defender) and exchange.attacker not in defender.turn.dodging:
        return None
    try:
        return dodge_price(fight, exchange)
    except Refusal:
        return None
