"""The one defence check against an attack."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.beast_bind import checks
from rules.beast_bind.blows import blow_of
from rules.beast_bind.checks import FAILURE, Check
from rules.beast_bind.events import Defended, Outdone
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.gear import UNAVOIDABLE, Range, Technique, Use, Weapon, bare
from rules.engine import Field, FighterId, Seat, Step, Verb, require
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.refusal import Detail

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene

_AT_A_DISTANCE = (Use.DEFENCE, Use.DODGE)
_AT_SHORT_RANGE = (Use.BRAWL, Use.MELEE, *_AT_A_DISTANCE)


def types_against(weapon: Weapon) -> Sequence[str]:
    """The types of technique that can defend against this weapon."""
    if weapon.defences:
        return weapon.defences.split("+")
    return _AT_SHORT_RANGE if weapon.range is Range.SHORT and not weapon.area else _AT_A_DISTANCE


class Defending(Step, tag="defending"):
    """The moment at which the receiver of an attack picks its one defence, or takes the hit."""

    reactive: ClassVar[bool] = True
    fighter: FighterId
    target: FighterId
    """Whom the attack was meant for. It is someone else when the fighter is covering."""
    answered: bool = False
    held: bool = False
    dodged: bool = False

    @property
    def is_cover(self) -> bool:
        """Whether the defender has stepped in front of someone else."""
        return self.fighter != self.target

    def choices(self, fight: Fight) -> list[Technique]:
        """What the fighter may defend with.

        The bare ability is for a target with no technique that serves, and never for a coverer.
        """
        fighter, blow = fight[self.fighter], blow_of(fight)
        if fighter.waived:
            return [*fighter.techniques, bare(blow.ability)]
        if blow.is_unseen or blow.weapon.defences == UNAVOIDABLE:
            return []
        techniques = fighter.usable(*types_against(blow.weapon))
        return techniques if techniques or self.is_cover else [bare(blow.ability)]

    def seats(self, fight: Fight) -> list[Seat]:
        asks = not self.answered and fight[self.fighter].can_act and self.choices(fight)
        return [Seat(self.fighter)] if asks else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Defend, Dodge, TakeIt)

    def answers_in(self, fight: Fight) -> Sequence[type[Verb]]:
        """The buttons for defending include each Dodge technique already."""
        return (Defend, TakeIt)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        """The best chance, except that a coverer does not dodge if it can do anything else."""
        choices = self.choices(fight)
        if self.is_cover:
            choices = [choice for choice in choices if choice.type is not Use.DODGE] or choices
        return Defend(fighter.id, checks.best(fight, fighter, "defence", choices).technique.name)

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        if self.is_cover and (self.dodged or not fight[self.fighter].can_act):
            fight.send_blow(self.target, self.target)
        elif not self.held:
            blow_of(fight).hits.append(self.fighter)


class UnderAttack(Verb):
    """An answer to the attack that is waiting for this fighter's defence."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(Defending)
        require(step and step.fighter == fighter.id, "no-attack-waiting", fighter=fighter.id)


class Defend(UnderAttack, tag="parry"):
    """Oppose the attack with a technique or a bare ability."""

    weapon: str
    """The technique or ability, under the name that every game's `/parry` has for it."""
    modifier: int = 0

    @classmethod
    def choices(cls, fight: Fight) -> list[Technique]:
        """What this verb may defend with against the waiting attack."""
        step = fight.pending(Defending)
        return step.choices(fight) if step else []

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        choices = cls.choices(fight)
        if fighter.is_open:  # Everyone sees the buttons, and could read skill from their order.
            choices.sort(key=lambda technique: -Check(fighter, "defence", technique).goal(fight))
        names = list(dict.fromkeys(technique.name for technique in choices))
        yield Field("weapon", names, unlisted=[technique.name for technique in fighter.techniques])
        yield Field("modifier", MODIFIERS, optional=True)

    def check(self, fight: Fight) -> None:
        names = [technique.name for technique in self.choices(fight)]
        require(self.weapon in names, "cannot-defend-so", technique=self.weapon, choices=names)

    def _check(self, fight: Fight) -> Check:
        check = checks.best(fight, fight[self.fighter], "defence", self.choices(fight), self.weapon)
        check.typed = self.modifier
        return check

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        step, blow, check = fight.expect(Defending), blow_of(fight), self._check(fight)
        result = check.roll(scene)
        step.answered = True
        check.fighter.waived = False
        step.held = result.beats(blow.result, wins_ties=fight.settings.tie == "defender")
        step.dodged = step.held and check.technique.type is Use.DODGE
        if step.held:
            exposed = step.target if step.dodged and step.is_cover else None
            scene.tell(Defended(self.fighter, blow.attacker, step.dodged, exposed))
        elif result.succeeded:
            scene.tell(Outdone(self.fighter))

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        """The true chance would give away a closed NPC's achievement."""
        blow = blow_of(fight)
        exact = fight[blow.attacker].is_open
        wins_ties = fight.settings.tie == "defender"
        against = blow.result if exact else FAILURE
        chance = self._check(fight).chance(fight, against, wins_ties=wins_ties)
        return {"chance": chance, "exact": exact}


class Dodge(Defend, tag="dodge"):
    """A defence that is limited to Dodge techniques."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        require(cls.choices(fight), "no-dodge", fighter=fighter.id)

    @classmethod
    def choices(cls, fight: Fight) -> list[Technique]:
        return [technique for technique in super().choices(fight) if technique.type is Use.DODGE]


class TakeIt(UnderAttack, tag="take-it"):
    """Decline to defend, and be hit."""

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Defending).answered = True
