"""The optional bleeding rule, first aid, coming round, and rest."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Field, FighterId, Verb, require
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.gm_commands import MINUTES_A_DAY
from rules.gurps import checks, injury, levels
from rules.gurps.events import Acted, Bleeding, Rested, Strained
from rules.gurps.fighter import Fighter
from rules.gurps.rolls import attempt

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene

SECONDS_A_MINUTE = 60
MINUTES_A_FATIGUE_POINT = 10
_MINUTES_TO_CLOT = 3


def bleeds(fight: Fight, fighter: Fighter) -> bool:
    """Whether a living fighter has an open wound, and the bleeding rule is on."""
    return fighter.bleeding and fight.settings.bleeding and not fighter.dead


def pass_second(scene: Scene, fighter: Fighter) -> None:
    """Count a second of bleeding, and roll when a minute of it has passed."""
    if bleeds(scene.encounter, fighter):
        fighter.seconds_bled += 1
        if fighter.seconds_bled >= SECONDS_A_MINUTE:
            bleed(scene, fighter)


def bleed(scene: Scene, fighter: Fighter) -> None:
    """Roll HT for one minute of bleeding, which may cost hit points or stop it."""
    scene.tell(Strained(fighter.id))
    level = levels.health(scene.encounter, fighter).add("blood-lost", -(fighter.hp_lost // 5))
    verdict = attempt(scene, fighter, "bleeding", level).verdict
    fighter.seconds_bled = 0
    fighter.minutes_clotting = fighter.minutes_clotting + 1 if verdict.success else 0
    if verdict.critical or fighter.minutes_clotting >= _MINUTES_TO_CLOT:
        staunch(scene, fighter)
    elif not verdict.success:
        injury.drain(scene, fighter, 3 if verdict.fumble else 1, "bleeding")


def staunch(scene: Scene, fighter: Fighter) -> None:
    """Stop a fighter's bleeding."""
    fighter.bleeding, fighter.minutes_clotting = False, 0
    scene.tell(Bleeding(fighter.id, False))


class Bleed(Verb, tag="bleed"):
    """The GM's call for a minute of bleeding."""

    gm_only: ClassVar[bool] = True

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fight.settings.bleeding, "bleeding-off")
        require(bleeds(fight, fighter), "not-bleeding", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        bleed(scene, scene.encounter[self.fighter])


class FirstAid(Verb, tag="first-aid"):
    """Bandaging a wound to stop its bleeding. It takes a minute, which no fight allows."""

    target: FighterId
    modifier: int = 0

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fight.settings.bleeding, "bleeding-off")
        require(fighter.can_act, "fighter-down", fighter=fighter.id)
        require(fight.is_at_leisure, "not-in-a-fight")

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", [patient.id for patient in fight if bleeds(fight, patient)])
        yield Field("modifier", MODIFIERS, optional=True)

    def check(self, fight: Fight) -> None:
        checks.check_may_try(fight, fight[self.fighter], self.tag(), self.modifier)

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        if checks.roll(scene, fight[self.fighter], self.tag(), self.modifier).verdict.success:
            staunch(scene, fight[self.target])


class Wake(Verb, tag="wake"):
    """Bringing round a fighter who is out. No rule does it, so the GM decides."""

    gm_only: ClassVar[bool] = True

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(not fighter.dead, "target-dead", target=fighter.id)
        require(fighter.is_down, "not-out", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        fighter.unconscious = fighter.mortally_wounded = False
        if scene.encounter.is_at_leisure:
            fighter.get_up()
        scene.tell(Acted(fighter.id, self.tag()))


def rest(scene: Scene, fighter: Fighter, minutes: int) -> None:
    """Bleeding runs its course, fatigue comes back, and each day may mend a hit point."""
    fight = scene.encounter
    for _ in range(minutes):
        if not bleeds(fight, fighter):
            break
        bleed(scene, fighter)
    if fighter.dead:
        return
    fighter.get_up()
    fighter.fp_lost = max(0, fighter.fp_lost - minutes // MINUTES_A_FATIGUE_POINT)
    for _ in range(0 if fighter.mortally_wounded else minutes // MINUTES_A_DAY):
        if fighter.hp_lost:
            trial = attempt(scene, fighter, "mending", levels.health(fight, fighter))
            fighter.hp_lost -= 1 if trial.verdict.success else 0
    scene.tell(Rested(fighter.id, fighter.hp, fighter.fp))
