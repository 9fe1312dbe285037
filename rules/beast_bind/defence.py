"""The one defence check against an attack."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.beast_bind import checks
from rules.beast_bind.blows import Guard, ask_on, blow_of, note_card
from rules.beast_bind.checks import FAILURE, Check
from rules.beast_bind.events import Defended, Outdone
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.gear import UNAVOIDABLE, Range, Technique, Use, Weapon, bare
from rules.engine import Field, FighterId, Seat, Step, Verb, require
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.orders import is_answered_by_orders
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

    def guard(self, fight: Fight) -> Guard | None:
        """The defence that was chosen ahead of this moment, if it still serves."""
        guard = blow_of(fight).guards.get(self.target)
        if guard is None or not fight[self.fighter].can_act:
            return None
        serves = guard.technique in (None, *(choice.name for choice in self.choices(fight)))
        return guard if serves else None

    def needs_an_answer(self, fight: Fight) -> bool:
        can_defend = fight[self.fighter].can_act and bool(self.choices(fight))
        return can_defend and not self.answered and self.guard(fight) is None

    def seats(self, fight: Fight) -> list[Seat]:
        return seats_with(fight, self, self.fighter) if self.needs_an_answer(fight) else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Defend, Dodge, TakeIt)

    def answers_in(self, fight: Fight) -> Sequence[type[Verb]]:
        """The buttons for defending include each Dodge technique already."""
        return (Defend, TakeIt)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return best_defence(fight, fighter)

    def check_for(self, fight: Fight, guard: Guard) -> Check:
        fighter = fight[self.fighter]
        check = checks.best(fight, fighter, "defence", self.choices(fight), guard.technique)
        check.typed = guard.modifier
        return check

    def meet(self, scene: Scene, guard: Guard) -> None:
        """Roll a defence against the blow."""
        self.answered = True
        if guard.technique is None:
            return
        fight = scene.encounter
        blow, check = blow_of(fight), self.check_for(fight, guard)
        result = check.roll(scene)
        check.fighter.waived = False
        self.held = result.beats(blow.result, wins_ties=fight.settings.tie == "defender")
        self.dodged = self.held and check.technique.type is Use.DODGE
        if self.held:
            exposed = self.target if self.dodged and self.is_cover else None
            covered = self.target if self.is_cover and not self.dodged else None
            scene.tell(Defended(self.fighter, blow.attacker, self.dodged, exposed, covered))
        elif result.succeeded:
            scene.tell(Outdone(self.fighter))

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        if not self.answered and (guard := self.guard(fight)):
            self.meet(scene, guard)
        blow_of(fight).guards.pop(self.target, None)
        if self.is_cover and (self.dodged or not fight[self.fighter].can_act):
            fight.send_blow(self.target, self.target)
        elif not self.held:
            blow_of(fight).hits.append(self.fighter)
        ask_on(scene)


def seats_with(fight: Fight, step: Step, asked: FighterId) -> list[Seat]:
    """The seat of the one whom the blow waits for, and of the players whom it will reach later.

    Theirs come first, so that `/gm next` has answered for them before the blow moves on.
    """
    is_shown = step.prompt and fight[asked].pc and fight[asked].is_seen
    later = (due.fighter for due in asked_ahead(fight) if due.fighter != asked) if is_shown else ()
    return [*map(Seat, dict.fromkeys(later)), Seat(asked)]


def asked_ahead(fight: Fight) -> list[Defending]:
    """The defences to come for which play would have to stop and ask a player."""

    def stops_play(due: Defending) -> bool:
        fighter = fight[due.fighter]
        is_by_hand = fighter.pc and fighter.is_seen and not fight.is_automatic(fighter, due)
        return is_by_hand and not is_answered_by_orders(fight, due, Seat(fighter.id))

    return [due for due in fight.defences_due() if stops_play(due) and due.needs_an_answer(fight)]


def asked_of(fight: Fight, fighter: FighterId) -> Defending | None:
    """The defence that a fighter is being asked to choose: the one in hand, or else their next."""
    if (step := fight.pending(Defending)) and step.fighter == fighter:
        return step
    prompt = fight.prompt if fight.blow else None
    if prompt is None or Seat(fighter) not in prompt.seats[:-1]:
        return None
    return next((due for due in asked_ahead(fight) if due.fighter == fighter), None)


def _asked_of(fight: Fight, fighter: FighterId) -> Defending:
    step = asked_of(fight, fighter)
    assert step, "the verb has been admitted"
    return step


def best_defence(fight: Fight, fighter: Fighter) -> Defend:
    """The best chance, except that a coverer does not dodge if it can do anything else."""
    step = _asked_of(fight, fighter.id)
    choices = step.choices(fight)
    if step.is_cover:
        choices = [choice for choice in choices if choice.type is not Use.DODGE] or choices
    return Defend(fighter.id, checks.best(fight, fighter, "defence", choices).technique.name)


class UnderAttack(Verb):
    """An answer to the attack that is waiting for this fighter's defence."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(asked_of(fight, fighter.id), "no-attack-waiting", fighter=fighter.id)

    @property
    def guard(self) -> Guard:
        """The defence that this answer chooses."""
        raise NotImplementedError

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        step = _asked_of(fight, self.fighter)
        note_card(fight)
        if step is fight.pending(Defending):
            step.meet(scene, self.guard)
        else:
            blow_of(fight).guards[step.target] = self.guard


class Defend(UnderAttack, tag="parry"):
    """Oppose the attack with a technique or a bare ability."""

    weapon: str
    """The technique or ability, under the name that every game's `/parry` has for it."""
    modifier: int = 0

    @classmethod
    def choices(cls, fight: Fight, fighter: Fighter | None = None) -> list[Technique]:
        """What this verb may defend with: for a fighter, or for whoever the attack has reached."""
        step = asked_of(fight, fighter.id) if fighter else fight.pending(Defending)
        return step.choices(fight) if step else []

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        choices = cls.choices(fight, fighter)
        if fighter.is_open:  # Everyone sees the buttons, and could read skill from their order.
            choices.sort(key=lambda technique: -Check(fighter, "defence", technique).goal(fight))
        names = list(dict.fromkeys(technique.name for technique in choices))
        yield Field("weapon", names, unlisted=[technique.name for technique in fighter.techniques])
        yield Field("modifier", MODIFIERS, optional=True)

    def check(self, fight: Fight) -> None:
        names = [technique.name for technique in self.choices(fight, fight[self.fighter])]
        require(self.weapon in names, "cannot-defend-so", technique=self.weapon, choices=names)

    @property
    def guard(self) -> Guard:
        return Guard(self.weapon, self.modifier)

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        """The true chance would give away a closed NPC's achievement."""
        blow = blow_of(fight)
        exact = fight[blow.attacker].is_open
        wins_ties = fight.settings.tie == "defender"
        against = blow.result if exact else FAILURE
        check = _asked_of(fight, self.fighter).check_for(fight, self.guard)
        return {"chance": check.chance(fight, against, wins_ties=wins_ties), "exact": exact}


class Dodge(Defend, tag="dodge"):
    """A defence that is limited to Dodge techniques."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        require(cls.choices(fight, fighter), "no-dodge", fighter=fighter.id)

    @classmethod
    def choices(cls, fight: Fight, fighter: Fighter | None = None) -> list[Technique]:
        return [choice for choice in super().choices(fight, fighter) if choice.type is Use.DODGE]


class TakeIt(UnderAttack, tag="take-it"):
    """Decline to defend, and be hit."""

    @property
    def guard(self) -> Guard:
        return Guard(None)
