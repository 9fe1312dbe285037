"""The Covering technique, which moves a hit to its user at any time and for no action."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from rules.beast_bind import checks, harm, ranges
from rules.beast_bind.attention import DeclineAll
from rules.beast_bind.blows import ask_on, blow_of, note_card
from rules.beast_bind.defence import Defend, Defending, TakeIt, best_defence, seats_with
from rules.beast_bind.events import Shielded
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.gear import Range, Use
from rules.beast_bind.order import in_order
from rules.engine import Field, FighterId, Seat, Step, Verb, require
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.fighters import Health
from rules.engine.formulas import formula
from rules.engine.refusal import Detail

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


class Incoming(Step, tag="incoming"):
    """An attack nears its receiver, whose allies may each try Covering once before any defence."""

    receiver: FighterId
    target: FighterId
    """Whom the attack was meant for. It is someone else when the receiver is covering."""
    asked: list[FighterId] = []
    taken: bool = False

    def seats(self, fight: Fight) -> list[Seat]:
        coverer = self.coverer(fight)
        return seats_with(fight, self, coverer) if coverer else []

    def coverer(self, fight: Fight) -> FighterId | None:
        """The ally who is asked next whether to try Covering, if any."""
        receiver = fight[self.receiver]
        if self.taken or not receiver.is_standing or blow_of(fight).is_unseen:
            return None
        passed_over = {*self.asked, blow_of(fight).attacker}
        able = [
            ally
            for ally in fight.allies_of(receiver)
            if ally.id not in passed_over and self._may_try(fight, ally)
        ]
        return in_order(fight, able)[0].id if able else None

    def _may_try(self, fight: Fight, ally: Fighter) -> bool:
        if not ally.usable(Use.COVERING):
            return False
        is_near = ranges.between(fight, ally, fight[self.receiver]) is Range.SHORT
        is_willing = ally.is_ready and ally.is_seen and not ally.declines_all
        return is_willing and (is_near or ally.waived)

    def answers(self) -> Sequence[type[Verb]]:
        return (Shield, StandBy, DeclineAll)

    def answers_in(self, fight: Fight) -> Sequence[type[Verb]]:
        """With the defences, for those who are asked ahead of time. The advised answer leads."""
        coverer = self.coverer(fight)
        if coverer and fight[coverer].pc and type(self.advice(fight, fight[coverer])) is StandBy:
            return (StandBy, Shield, Defend, TakeIt, DeclineAll)
        return (Shield, StandBy, Defend, TakeIt, DeclineAll)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        """Covering forfeits the defence, so it is for a blow that only its user would survive."""
        if fighter.id != self.coverer(fight):
            return best_defence(fight, fighter)
        saves = _would_fall(fight, fight[self.receiver]) and not _would_fall(fight, fighter)
        return Shield(fighter.id) if saves else StandBy(fighter.id)

    def advice(self, fight: Fight, fighter: Fighter) -> Verb:
        """Where the damage or the receiver's numbers are closed, it goes by how the two look."""
        receiver, attacker = fight[self.receiver], fight[blow_of(fight).attacker]
        if fighter.id != self.coverer(fight) or (receiver.is_open and attacker.is_open):
            return self.default(fight, fighter)
        saves = receiver.health is Health.BADLY_HURT and fighter.health is not Health.BADLY_HURT
        return Shield(fighter.id) if saves else StandBy(fighter.id)

    def resolve(self, scene: Scene) -> None:
        if not self.taken:
            scene.encounter.push(Defending(self.receiver, self.target))
        ask_on(scene)


def _would_fall(fight: Fight, fighter: Fighter) -> bool:
    damage = formula(blow_of(fight).weapon.damage)
    stopped = sum(part.amount for part in harm.protection(fight, fighter))
    return damage.minimum + damage.maximum >= 2 * (fighter.hp + stopped)


class Bystanding(Verb):
    """An ally's answer when it is offered the chance to try Covering."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(Incoming)
        is_asked = step and step.coverer(fight) == fighter.id
        require(is_asked, "no-covering-now", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        step = scene.encounter.expect(Incoming)
        note_card(scene.encounter)
        self.attempt(scene, step)
        step.asked.append(self.fighter)
        ask_on(scene)

    def attempt(self, scene: Scene, step: Incoming) -> None:
        """Do whatever the ally does about the blow."""


class Shield(Bystanding, tag="covering"):
    """Try the Covering technique: on a success its user is hit, and nobody defends."""

    modifier: int = 0

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("modifier", MODIFIERS, optional=True)

    def _check(self, fight: Fight) -> checks.Check:
        fighter = fight[self.fighter]
        check = checks.best(fight, fighter, "covering", fighter.usable(Use.COVERING))
        check.typed = self.modifier
        return check

    def attempt(self, scene: Scene, step: Incoming) -> None:
        fight = scene.encounter
        step.taken = self._check(fight).roll(scene).succeeded
        fight[self.fighter].waived = False
        if step.taken:
            blow_of(fight).hits.append(self.fighter)
            scene.tell(Shielded(self.fighter, step.receiver))

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        return {"chance": self._check(fight).chance(fight)}


class StandBy(Bystanding, tag="stand-by"):
    """Do not try Covering, and leave the attack to its receiver."""
