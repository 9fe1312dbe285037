"""Buying another's interrupt with love. Nothing is spent unless they act on it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.beast_bind import entitlement, tactics
from rules.beast_bind.actions import Attack, Cover, Move
from rules.beast_bind.attention import DeclineAll
from rules.beast_bind.events import LoveDeclined
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.forms import Unleash
from rules.engine import Field, FighterId, Seat, Step, Verb, require
from rules.engine.commands import Picks

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


class LoveOffer(Step, tag="love-offer"):
    """An offer to buy a fighter's interrupt with love. Declaring any action accepts it."""

    has_more_to_offer: ClassVar[bool] = True
    fighter: FighterId
    giver: FighterId
    declined: bool = False

    def stands_for(self, fight: Fight, fighter: Fighter) -> bool:
        """Whether this fighter can still take up the offer."""
        is_refused = self.declined or fighter.declines_all
        is_open = fighter.id == self.fighter and fighter.is_ready and not is_refused
        return is_open and entitlement.has_love_to_give(fight, fight[self.giver])

    def seats(self, fight: Fight) -> list[Seat]:
        return [Seat(self.fighter)] if self.stands_for(fight, fight[self.fighter]) else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Cover, Attack, Move, Unleash, DeclineLove, DeclineAll)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return tactics.best_attack(fight, fighter) or DeclineLove(fighter.id)

    def advice(self, fight: Fight, fighter: Fighter) -> Verb:
        return tactics.best_attack(fight, fighter, by_sight=True) or DeclineLove(fighter.id)

    def resolve(self, scene: Scene) -> None:
        if scene.encounter[self.fighter].declines_all:
            scene.tell(LoveDeclined(self.fighter, self.giver))


class GiveLove(Verb, tag="love"):
    """Offer to buy another fighter's interrupt with love."""

    target: FighterId

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        entitlement.check_love(fight, fighter)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        allies = [ally.id for ally in fight.allies_of(fighter)]
        yield Field("target", allies, unlisted=list(fight.fighters))

    def check(self, fight: Fight) -> None:
        taker = fight[self.target]
        require(self.target != self.fighter, "love-is-for-others")
        require(taker.is_standing, "target-out", target=taker.id)
        taker.check_ready()
        require(not taker.has_interrupted, "has-interrupted", fighter=taker.id)
        is_declarer = fight.window and fight.window.deed.fighter == taker.id
        require(not is_declarer, "own-action", fighter=taker.id)

    def perform(self, scene: Scene) -> None:
        scene.encounter.ask_first(LoveOffer(self.target, self.fighter))


class DeclineLove(Verb, tag="decline-love"):
    """Turn down an offer of love, which then costs the giver nothing."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        offer = fight.love_offer
        require(offer and offer.fighter == fighter.id, "not-asked", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        offer = scene.encounter.expect(LoveOffer)
        offer.declined = True
        scene.tell(LoveDeclined(offer.fighter, offer.giver))
