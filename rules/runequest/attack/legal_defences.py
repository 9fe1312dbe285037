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
from rules.runequest.rounds.plans import Option, Pace, Strike
from rules.runequest.skills import DODGE

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight


class Price(Struct, frozen=True):
    """What a defence costs in actions, and into how many parts its skill is split."""

    actions: int
    parts: int = 1


def parry_skill(weapon: str) -> str:
    """The name of the skill of parrying with this weapon."""
    return f"{weapon}.parry"


def actions_for_defence(fighter: Fighter, exchange: Exchange | None = None) -> int:
    """The actions that are free. A counter keeps one back for defence against its own foe."""
    attacker = exchange.attacker if exchange else None
    reserved = 0
    for deed in fighter.turn.deeds:
        is_counter = isinstance(deed, Strike) and deed.option is Option.COUNTER and not deed.at_once
        if is_counter and deed.target != attacker:
            reserved += 1
    return fighter.actions_left - reserved


def defences_left(fighter: Fighter, exchange: Exchange | None = None) -> int:
    """The free actions, and the unused parts of split defences."""
    split = sum(guard.left for guard in fighter.turn.guards.values())
    return max(0, actions_for_defence(fighter, exchange)) + split


def can_defend(fight: Fight, exchange: Exchange) -> bool:
    """Whether the target may defend at all: able, not sprinting, and aware of the attacker."""
    if not fight[exchange.attacker].is_seen:
        return False
    defender = fight[exchange.strike.target]
    sprinting = defender.turn.pace_at(fight.rank) is Pace.SPRINT
    helpless = "helpless" in exchange.strike.situations
    return is_able(fight, defender) and not sprinting and not helpless


def check_parry(fight: Fight, exchange: Exchange, item: Weapon) -> None:
    """Refuse a parry of this attack with this item, unless it is legal and can be paid for."""
    attacker, defender = fight[exchange.attacker], fight[exchange.strike.target]
    incoming = handling.named(attacker, exchange.strike.weapon)
    require(incoming.style is not Style.SHOT, "parry-a-shot")
    require(not exchange.interception, "parry-and-intercept")
    hindered = defender.has_effect("off-balance") or defender.has_effect("blocked-vision")
    require(not exchange.parry_lost and not hindered, "parry-lost", fighter=defender.id)
    check_parries(defender, item)
    require(item.place is Place.HAND, "weapon-stowed", weapon=item.name)
    require(item.name != exchange.strike.barred_parry, "parry-a-counter", weapon=item.name)
    too_long = closing.is_too_long(item, defender, attacker, incoming)
    require(not too_long, "closed-in", weapon=item.name)
    _check_price(defender, exchange, parry_skill(item.name))


def parry_price(defender: Fighter, weapon: str) -> Price:
    """What a parry with this weapon costs: an action, or a part of a declared split."""
    return _price(defender, parry_skill(weapon))


def check_parries(fighter: Fighter, item: Weapon, *, regained: bool = False) -> None:
    """Refuse an item that cannot parry, whatever the attack."""
    handling.check_usable(fighter, item, regained=regained)
    require(item.ap and item.parry and not item.is_natural, "cannot-parry", weapon=item.name)
    if any(effect.factors for effect in fighter.effects):
        require(factor_of(fighter, "parry"), "cannot-parry", weapon=item.name)


def dodge_price(fight: Fight, exchange: Exchange) -> Price:
    """What a dodge of this attack costs. Raises a `Refusal` if it is not legal."""
    attacker, defender = fight[exchange.attacker], fight[exchange.strike.target]
    require(not exchange.dodge_lost, "dodge-lost", fighter=defender.id)
    require(not defender.has_useless_leg, "leg-useless", fighter=defender.id)
    missile = handling.named(attacker, exchange.strike.weapon).is_missile
    if attacker.id in defender.turn.dodging and (not missile or defender.turn.dodging_missiles):
        return Price(0, defender.turn.dodging[attacker.id])
    if missile:
        require(not defender.turn.actions_used, "dodge-a-missile")
        return Price(defender.actions)
    _check_price(defender, exchange, DODGE)
    return _price(defender, DODGE)


def _price(defender: Fighter, skill: str) -> Price:
    guard = defender.turn.guards.get(skill)
    return Price(0, guard.parts) if guard and guard.left else Price(1)


def _check_price(defender: Fighter, exchange: Exchange, skill: str) -> None:
    if _price(defender, skill).actions:
        require(actions_for_defence(defender, exchange) > 0, "no-defence-left", fighter=defender.id)
        require(skill not in defender.turn.skills_used, "skill-used", skill=skill)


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
    items = []
    for item in handling.in_hand(fight[exchange.strike.target]):
        try:
            check_parry(fight, exchange, item)
        except Refusal:
            continue
        items.append(item)
    return items


def can_dodge(fight: Fight, exchange: Exchange) -> bool:
    try:
        dodge_price(fight, exchange)
    except Refusal:
        return False
    return True
