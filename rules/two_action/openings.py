"""Opportunity attacks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Field, FighterId, Seat, Step, Verb, require
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.powers.notation import Condition
from rules.engine.refusal import Detail
from rules.two_action.blows import Blow, Kind, strike
from rules.two_action.events import Declined, Provoked
from rules.two_action.fighter import Fighter
from rules.two_action.formation import engaged_with
from rules.two_action.order import by_initiative

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene


def threats_to(fight: Fight, provoker: Fighter) -> list[Fighter]:
    """Those who could make an opportunity attack now."""
    limit = fight.settings.opportunity_limit
    armed = (foe for foe in engaged_with(fight, provoker) if foe.held(ranged=False))
    return [foe for foe in armed if foe.opportunities_taken < limit and _is_ready(foe)]


def _is_ready(foe: Fighter) -> bool:
    return foe.may_attack and not foe.is_under(Condition.SURPRISED)


def provoke(scene: Scene, provoker: Fighter, action: str) -> None:
    """Offer the attacks, ahead of whatever is on the agenda."""
    if threats := by_initiative(threats_to(scene.encounter, provoker)):
        scene.tell(Provoked(provoker.id, action))
        scene.encounter.push(*(Opening(foe.id, provoker.id, action) for foe in threats))


class Opening(Step, tag="opening"):
    """One enemy's chance at one provoker."""

    reactive: ClassVar[bool] = True
    fighter: FighterId
    target: FighterId
    cause: str
    answered: bool = False

    def seats(self, fight: Fight) -> list[Seat]:
        threats = () if self.answered else threats_to(fight, fight[self.target])
        return [Seat(foe.id) for foe in threats if foe.id == self.fighter]

    def answers(self) -> Sequence[type[Verb]]:
        return (OpportunityAttack, LetPass)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        best = max(fighter.held(ranged=False), key=lambda weapon: weapon.mean_power)
        return OpportunityAttack(fighter.id, self.target, weapon=best.name)


class OpeningAnswer(Verb):
    """A fighter's answer when it is offered an opportunity attack."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(Opening)
        require(step and step.fighter == fighter.id, "not-asked", fighter=fighter.id)


class OpportunityAttack(OpeningAnswer, tag=Kind.OPPORTUNITY.value):
    """A free melee attack, without penalty. It never provokes, and cannot be intercepted."""

    target: FighterId
    weapon: str | None = None
    modifier: int = 0

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        step = fight.pending(Opening)
        yield Field("target", [step.target] if step else [])
        held = [weapon.name for weapon in fighter.held(ranged=False)]
        yield Field("weapon", held, optional=True, lists_default=True)
        yield Field("modifier", MODIFIERS, optional=True)

    def blow(self, fight: Fight) -> Blow:
        """The blow, with the named weapon or else the first melee weapon in hand."""
        fighter = fight[self.fighter]
        weapon = fighter.weapon(self.weapon) or fighter.held(ranged=False)[0]
        return Blow(self.fighter, self.target, weapon, Kind.OPPORTUNITY, self.modifier)

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        fight.expect(Opening).answered = True
        fight[self.fighter].opportunities_taken += 1
        strike(scene, self.blow(fight))

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        return self.blow(fight).figures(fight)


class LetPass(OpeningAnswer, tag="let-pass"):
    """Decline an opportunity attack."""

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Opening).answered = True
        scene.tell(Declined(self.fighter, Kind.OPPORTUNITY.value))
