"""Holding the front: it takes one fighter for every two in the enemy's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.engine import FighterId, Seat, Step, Verb, require
from rules.engine.conditions import strike_from_hiding
from rules.engine.table import AboutFighter
from rules.two_action import formation
from rules.two_action.events import ContactSet, SteppedUp
from rules.two_action.fighter import Fighter, Row, Unit
from rules.two_action.sizing_up import Gauge, by_hit_points, players_gauge

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene


def shortfalls(fight: Fight) -> dict[Unit, int]:
    """How many more each front needs, among the units that have a rear to draw on."""
    active = [fighter for fighter in fight if fighter.is_in_line]
    fronts = Counter(member.unit for member in active if member.in_front)
    short = {}
    for unit in dict.fromkeys(member.unit for member in active if not member.in_front):
        enemies = sum(
            size for foe, size in fronts.items() if formation.in_contact(fight, unit, foe)
        )
        if (missing := (enemies + 1) // 2 - fronts[unit]) > 0:
            short[unit] = missing
    return short


def check_fronts(fight: Fight) -> None:
    """Have the first front that is short filled.

    Call this after any change of row, contact or condition. Between rounds it can wait.
    """
    if fight.agenda and not fight.pending(HoldingFront) and (short := shortfalls(fight)):
        fight.push(HoldingFront(next(iter(short))))


def show_to(scene: Scene, fighter: Fighter, others: Sequence[FighterId]) -> None:
    """Bring a hidden fighter into sight, and into its row, if it acts on anyone who is seen."""
    is_noticed = any(scene.encounter[key].is_seen for key in others)
    if is_noticed and strike_from_hiding(scene, fighter):
        check_fronts(scene.encounter)


class HoldingFront(Step, tag="holding-front"):
    """A front that is short: someone must step up, or else the whole rear becomes front."""

    reactive: ClassVar[bool] = True
    unit: Unit
    unwilling: list[FighterId] = []

    def seats(self, fight: Fight) -> list[Seat]:
        rear = formation.active_in(fight, self.unit, Row.REAR)
        has_choice = 0 < self.missing(fight) < len(rear)
        asked = rear if has_choice else []
        return [Seat(member.id) for member in asked if member.id not in self.unwilling]

    def missing(self, fight: Fight) -> int:
        """How many more fighters this front needs."""
        return shortfalls(fight).get(self.unit, 0)

    def answers(self) -> Sequence[type[Verb]]:
        return (StepUp, StayBack, NobodyWill)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return self._answer(fight, fighter, by_hit_points)

    def advice(self, fight: Fight, fighter: Fighter) -> Verb:
        return self._answer(fight, fighter, players_gauge(self._undecided(fight)))

    def _undecided(self, fight: Fight) -> list[Fighter]:
        return [fight[seat.fighter] for seat in self.seats(fight)]

    def _answer(self, fight: Fight, fighter: Fighter, gauge: Gauge) -> Verb:
        """The sturdiest step up."""
        sturdiest = sorted(self._undecided(fight), key=gauge, reverse=True)[: self.missing(fight)]
        return StepUp(fighter.id) if fighter in sturdiest else StayBack(fighter.id)

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        if missing := self.missing(fight):
            unit = (member for member in fight if member.unit == self.unit and member.is_seen)
            rear = [member for member in unit if member.is_present and not member.in_front]
            active = [member for member in rear if member.can_act]
            are_enough = len(active) == missing
            for fighter in active if are_enough else rear:
                _step_up(scene, fighter, collapsed=not are_enough)
        check_fronts(fight)


def _step_up(scene: Scene, fighter: Fighter, *, collapsed: bool) -> None:
    formation.move_to(scene.encounter, fighter, Row.FRONT)
    scene.tell(SteppedUp(fighter.id, collapsed))


def _asked(fight: Fight) -> list[FighterId]:
    step = fight.pending(HoldingFront)
    return [seat.fighter for seat in step.seats(fight)] if step else []


class FrontAnswer(Verb):
    """A rear fighter's answer when its unit's front is short."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.id in _asked(fight), "not-asked", fighter=fighter.id)


class StepUp(FrontAnswer, tag="step-up"):
    """Volunteer for the front row."""

    def perform(self, scene: Scene) -> None:
        _step_up(scene, scene.encounter[self.fighter], collapsed=False)


class StayBack(FrontAnswer, tag="stay-back"):
    """Leave it to someone else to step up."""

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(HoldingFront).unwilling.append(self.fighter)


class NobodyWill(Verb, tag="nobody-will"):
    """The GM answers for the whole rear, in the name of the first who is asked."""

    gm_only: ClassVar[bool] = True

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.id in _asked(fight)[:1], "not-asked", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(HoldingFront).unwilling += _asked(scene.encounter)


class SetContact(AboutFighter, tag="set-contact"):
    """The GM says whether the units of two enemies are in contact."""

    other: FighterId
    touching: bool

    def check(self, fight: Fight) -> None:
        super().check(fight)
        require(self.other in fight.fighters, "no-such-fighter", text=self.other)
        require(fight[self.fighter].side != fight[self.other].side, "same-side")

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        units = fight[self.fighter].unit, fight[self.other].unit
        formation.set_contact(fight, *units, touching=self.touching)
        scene.tell(ContactSet(self.fighter, self.other, self.touching))
        check_fronts(fight)
