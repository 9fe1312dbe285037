"""Asking the defender, before the attack is rolled."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Field, Seat, Step, Verb, require
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.offers import is_legal
from rules.engine.refusal import Detail
from rules.runequest.attack import legal_defences
from rules.runequest.attack.exchange import Defence, Exchange
from rules.runequest.attack.legal_defences import Price
from rules.runequest.attack.modifiers import dodge_chance, parry_chance
from rules.runequest.attack.roll import roll
from rules.runequest.chances import counts, weapon_chance
from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Style, Weapon
from rules.runequest.fighter import Fighter
from rules.runequest.skills import DODGE

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene


class Defend(Step, tag="defend"):
    """An attack that waits for its target to choose a defence, and is then rolled."""

    reactive: ClassVar[bool] = True
    has_more_to_offer: ClassVar[bool] = True
    exchange: Exchange

    def seats(self, fight: Fight) -> list[Seat]:
        exchange = self.exchange
        if exchange.defence or not fight[exchange.attacker].may_attack:
            return []
        can_dodge = legal_defences.can_dodge(fight, exchange)
        has_a_way = can_dodge or legal_defences.parrying_items(fight, exchange)
        asked = has_a_way and legal_defences.can_defend(fight, exchange)
        return [Seat(exchange.strike.target)] if asked else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Parry, Dodge, Waive)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        """The best chance, or both defences at once if there is nothing to save one for."""
        items = legal_defences.parrying_items(fight, self.exchange)
        dodge = Dodge(fighter.id)
        if not items:
            return dodge
        item = _best_of(fight, fighter, items).name
        parry = Parry(fighter.id, item)
        dodge_price = legal_defences.price_of_a_legal_dodge(fight, self.exchange)
        if dodge_price is None:
            return parry
        if fighter.actions_left > 1 and not _more_to_come(fight, fighter):
            both = Parry(fighter.id, parry.weapon, also=DODGE)
            if is_legal(fight, both):
                return both
        dodge_is_free = self.exchange.attacker in fighter.turn.dodging
        if dodge_is_free and _more_to_come(fight, fighter):
            return dodge
        parry_parts = legal_defences.parry_price(fighter, item).parts
        either = Defence(item, parry_parts, dodge=True, dodge_parts=dodge_price.parts)
        parrying = parry_chance(fight, self.exchange, either).value
        return parry if parrying >= dodge_chance(fight, self.exchange, either).value else dodge

    def advice(self, fight: Fight, fighter: Fighter) -> Verb:
        """The one defence with the best chance, which its button shows. A parry wins a tie."""
        items = legal_defences.parrying_items(fight, self.exchange)
        defences: list[Parry | Dodge] = []
        if items:
            defences.append(Parry(fighter.id, _best_of(fight, fighter, items).name))
        if legal_defences.can_dodge(fight, self.exchange):
            defences.append(Dodge(fighter.id))
        return max(defences, key=lambda defence: defence.chance(fight))

    def resolve(self, scene: Scene) -> None:
        roll(scene, self.exchange)


def _more_to_come(fight: Fight, target: Fighter) -> bool:
    foes = (other for other in fight if other.can_act and other.is_seen)
    return any(strike.target == target.id for foe in foes for strike in foe.turn.strikes)


class Answer(Verb):
    """A reply to the attack that is waiting."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(Defend)
        is_attacked = step and step.exchange.strike.target == fighter.id
        require(is_attacked, "no-attack-waiting", fighter=fighter.id)


def _exchange(fight: Fight) -> Exchange:
    return fight.expect(Defend).exchange


def _dodge_parts(fight: Fight) -> int:
    return legal_defences.dodge_price(fight, _exchange(fight)).parts


def _shared_fields(fight: Fight) -> Iterator[Field]:
    if counts(fight, "two-actions"):
        yield Field("two_actions", [True], optional=True)
    yield Field("modifier", MODIFIERS, optional=True)


def _check_affordable(fight: Fight, fighter: Fighter, *prices: Price, two_actions: bool) -> None:
    require(not two_actions or prices == (Price(1),), "two-actions-on-one-roll")
    needed = 2 if two_actions else sum(price.actions for price in prices)
    available = legal_defences.actions_for_defence(fighter, _exchange(fight))
    require(needed <= max(0, available), "no-defence-left", fighter=fighter.id)


def _commit(scene: Scene, fighter: Fighter, defence: Defence) -> None:
    fight = scene.encounter
    exchange, turn = _exchange(fight), fighter.turn
    dodge_price = legal_defences.dodge_price(fight, exchange) if defence.dodge else None
    if defence.parry:
        price = legal_defences.parry_price(fighter, defence.parry)
        legal_defences.pay(fighter, legal_defences.parry_skill(defence.parry), price)
    if dodge_price and (dodge_price.actions or exchange.attacker not in turn.dodging):
        legal_defences.pay(fighter, DODGE, dodge_price)
        turn.dodging[exchange.attacker] = dodge_price.parts
        incoming = handling.named(fight[exchange.attacker], exchange.strike.weapon)
        turn.dodging_missiles |= incoming.is_missile
    if defence.two_actions:
        turn.actions_used += 1
        turn.exertions += 1
    exchange.defence = defence


def _best_of(fight: Fight, fighter: Fighter, items: list[Weapon]) -> Weapon:
    """The item with the best chance to parry, and of equals a shield."""
    if len(items) == 1:
        return items[0]

    def merit(item: Weapon) -> tuple[int, bool]:
        guard = fighter.turn.guards.get(legal_defences.parry_skill(item.name))
        chance = weapon_chance(fight, fighter, item, "parry", guard.parts if guard else 1)
        return chance.value, item.style is Style.SHIELD

    return max(items, key=merit)


class Parry(Answer, tag="parry"):
    """A parry of the waiting attack with a weapon or shield, perhaps `also` with a dodge."""

    weapon: str | None = None
    also: str | None = None
    on_weapon: bool = False
    two_actions: bool = False
    modifier: int = 0

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        names = [weapon.name for weapon in fighter.weapons]
        yield Field("weapon", names, optional=True, lists_default=True)
        yield Field("also", [DODGE], optional=True, unlisted=names)
        in_use = [True] if fight.settings.allow_on_weapon else []
        yield Field("on_weapon", in_use, optional=True, unlisted=[True])
        yield from _shared_fields(fight)

    def check(self, fight: Fight) -> None:
        exchange = _exchange(fight)
        if self.on_weapon:
            fight.settings.check_allows("on-weapon")
        require(self.also in (None, DODGE), "two-parries")
        item = self._item(fight)
        legal_defences.check_parry(fight, exchange, item)
        prices = [legal_defences.parry_price(fight[self.fighter], item.name)]
        if self.also:
            prices.append(legal_defences.dodge_price(fight, exchange))
        _check_affordable(fight, fight[self.fighter], *prices, two_actions=self.two_actions)

    def perform(self, scene: Scene) -> None:
        _commit(scene, scene.encounter[self.fighter], self._defence(scene.encounter))

    def chance(self, fight: Fight) -> int:
        """The final chance of this parry against the waiting attack."""
        return parry_chance(fight, _exchange(fight), self._defence(fight)).value

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        item = self._item(fight)
        chance = self.chance(fight)
        return {"weapon": item.name, "also": self.also, "chance": chance, "stops": item.ap}

    def _item(self, fight: Fight) -> Weapon:
        fighter = fight[self.fighter]
        if self.weapon:
            return handling.named(fighter, self.weapon)
        items = legal_defences.parrying_items(fight, _exchange(fight)) or handling.in_hand(fighter)
        require(items, "nothing-to-parry-with", fighter=fighter.id)
        return _best_of(fight, fighter, items)

    def _defence(self, fight: Fight) -> Defence:
        item = self._item(fight)
        return Defence(
            parry=item.name,
            parry_parts=legal_defences.parry_price(fight[self.fighter], item.name).parts,
            dodge=bool(self.also),
            dodge_parts=_dodge_parts(fight) if self.also else 1,
            on_weapon=self.on_weapon,
            two_actions=self.two_actions,
            modifier=self.modifier,
        )


class Dodge(Answer, tag="dodge"):
    """A dodge of the waiting attack, which also covers that foe's later blows this round."""

    two_actions: bool = False
    modifier: int = 0

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        return _shared_fields(fight)

    def check(self, fight: Fight) -> None:
        price = legal_defences.dodge_price(fight, _exchange(fight))
        _check_affordable(fight, fight[self.fighter], price, two_actions=self.two_actions)

    def perform(self, scene: Scene) -> None:
        _commit(scene, scene.encounter[self.fighter], self._defence(scene.encounter))

    def chance(self, fight: Fight) -> int:
        """The final chance of this dodge against the waiting attack."""
        return dodge_chance(fight, _exchange(fight), self._defence(fight)).value

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        return {"chance": self.chance(fight)}

    def _defence(self, fight: Fight) -> Defence:
        parts = _dodge_parts(fight)
        return Defence(
            dodge=True, dodge_parts=parts, two_actions=self.two_actions, modifier=self.modifier
        )


class Waive(Answer, tag="waive"):
    """No defence against this attack, so as to keep it for a later one."""

    def perform(self, scene: Scene) -> None:
        _exchange(scene.encounter).defence = Defence()
