"""The Covering technique, which moves a hit to its user at any time and for no action."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from rules.beast_bind import checks, harm, ranges
from rules.beast_bind.attention import DeclineAll
from rules.beast_bind.blows import blow_of
from rules.beast_bind.defence import Defending
from rules.beast_bind.events import Shielded
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.gear import Range, Use
from rules.beast_bind.order import in_order
from rules.engine import Field, FighterId, Seat, Step, Verb, require
from rules.engine.commands import MODIFIERS, Picks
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
        receiver = fight[self.receiver]
        if self.taken or not receiver.is_standing or blow_of(fight).is_unseen:
            return []
        able = (ally for ally in fight.allies_of(receiver) if self._may_try(fight, ally))
        return [Seat(fighter.id) for fighter in in_order(fight, able)[:1]]

    def _may_try(self, fight: Fight, ally: Fighter) -> bool:
        if not ally.usable(Use.COVERING) or ally.id in (*self.asked, blow_of(fight).attacker):
            return False
        is_near = ranges.between(fight, ally, fight[self.receiver]) is Range.SHORT
        is_willing = ally.is_ready and ally.is_seen and not ally.declines_all
        return is_willing and (is_near or ally.waived)

    def answers(self) -> Sequence[type[Verb]]:
        return (Shield, StandBy, DeclineAll)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        """Covering forfeits the defence, so it is for a blow that only its user would survive."""
        saves = _would_fall(fight, fight[self.receiver]) and not _would_fall(fight, fighter)
        return Shield(fighter.id) if saves else StandBy(fighter.id)

    def resolve(self, scene: Scene) -> None:
        if not self.taken:
            scene.encounter.push(Defending(self.receiver, self.target))


def _would_fall(fight: Fight, fighter: Fighter) -> bool:
    damage = formula(blow_of(fight).weapon.damage)
    stopped = sum(part.amount for part in harm.protection(fight, fighter))
    return damage.minimum + damage.maximum >= 2 * (fighter.hp + stopped)


class Bystanding(Verb):
    """An ally's answer when it is offered the chance to try Covering."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(Incoming)
        is_asked = step and Seat(fighter.id) in step.seats(fight)
        require(is_asked, "no-covering-now", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Incoming).asked.append(self.fighter)
        scene.encounter.ask_afresh()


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

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        step = fight.expect(Incoming)
        step.taken = self._check(fight).roll(scene).succeeded
        fight[self.fighter].waived = False
        if step.taken:
            blow_of(fight).hits.append(self.fighter)
            scene.tell(Shielded(self.fighter, step.receiver))
        super().perform(scene)

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        return {"chance": self._check(fight).chance(fight)}


class StandBy(Bystanding, tag="stand-by"):
    """Do not try Covering, and leave the attack to its receiver."""
