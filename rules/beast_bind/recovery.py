"""Healing and worsening as the clock moves on."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from rules.beast_bind import harm
from rules.beast_bind.events import CareSet, TimePassed, Untended
from rules.beast_bind.fighter import Care, Fighter, Kind
from rules.engine import Event, Field, Verb, require
from rules.engine.commands import Picks
from rules.engine.gm_commands import MINUTES_A_DAY

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene

MINUTES_AN_HOUR = 60


def rest(scene: Scene, minutes: int) -> None:
    """Move the clock on for everyone."""
    days, left = divmod(minutes, MINUTES_A_DAY)
    scene.tell(TimePassed(days, *divmod(left, MINUTES_AN_HOUR)))
    for fighter in scene.encounter:
        pass_time(scene, fighter, minutes)


def pass_time(scene: Scene, fighter: Fighter, minutes: int) -> None:
    """Heal or worsen a fighter over time. This goes by its kind, and never by its form."""
    if fighter.is_down:
        return
    if harm.is_worsening(fighter):
        if hours := _periods(fighter, minutes, MINUTES_AN_HOUR):
            harm.roll_flesh(scene, fighter)
            harm.wound(scene, fighter, min(hours, fighter.hp))
    elif fighter.fp is not None and (regained := _regained(scene, fighter, minutes)):
        harm.roll_flesh(scene, fighter)
        harm.heal(scene, fighter, regained)


def _regained(scene: Scene, fighter: Fighter, minutes: int) -> int:
    if fighter.kind is not Kind.HUMAN:
        return _periods(fighter, minutes, MINUTES_AN_HOUR)
    if fighter.care is Care.NONE:
        return 0
    days = _periods(fighter, minutes, MINUTES_A_DAY)
    return days if fighter.care is Care.REST else _in_hospital(scene, fighter, days)


def _in_hospital(scene: Scene, fighter: Fighter, days: int) -> int:
    regained = 0
    for _ in range(days):
        harm.roll_flesh(scene, fighter)
        if fighter.hp + regained >= fighter.max_hp:
            break
        regained += scene.roll(fighter, "hospital", (6,)).total
    return regained


def _periods(fighter: Fighter, minutes: int, length: int) -> int:
    """The whole periods that have now passed. The remainder is kept for next time."""
    count, fighter.minutes = divmod(fighter.minutes + minutes, length)
    return count


def warnings(fight: Fight) -> list[Event]:
    """Humans who will get worse, or no better."""
    humans = (fighter for fighter in fight if fighter.kind is Kind.HUMAN and fighter.is_standing)
    return [
        Untended(human.id, human.care.value)
        for human in humans
        if human.care is Care.NEGLECTED or (human.care is Care.NONE and human.fp is not None)
    ]


class Treat(Verb, tag="treat"):
    """The GM says how a human is being cared for."""

    gm_only: ClassVar[bool] = True
    is_aside: ClassVar[bool] = True
    care: str

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.kind is Kind.HUMAN, "needs-no-care", fighter=fighter.id)
        require(fighter.is_standing, "target-dead", target=fighter.id)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("care", [care.value for care in Care])

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        if fighter.care != self.care:
            fighter.care, fighter.minutes = Care(self.care), 0
        scene.tell(CareSet(fighter.id, self.care))
