"""Time between fights: sleep, first aid, and the death checks of those left untreated."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rules.engine import Field, FighterId, Verb, require
from rules.engine.commands import Picks
from rules.engine.conditions import check_not_helpless
from rules.engine.gm_commands import Rest
from rules.sword_world import harm
from rules.sword_world.events import Aided, Slept, Woke
from rules.sword_world.fighter import Fighter
from rules.sword_world.gear import Skill
from rules.sword_world.harm import Fate

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight, Scene

_AN_HOUR = 60
_A_NIGHTS_SLEEP = 6 * _AN_HOUR
_MINUTES_OF_FIRST_AID = 10


def needs_aid(fighter: Fighter) -> bool:
    return fighter.hp <= 0 and not fighter.dead


def pass_time(scene: Scene, fighter: Fighter, minutes: int) -> None:
    """Let some minutes pass for one fighter."""
    if needs_aid(fighter) and scene.encounter.settings.lethal:
        hours, fighter.minutes_untreated = divmod(fighter.minutes_untreated + minutes, _AN_HOUR)
        if not fighter.monster:
            _lie_untreated(scene, fighter, hours)
        elif hours:
            harm.heal(scene, fighter, min(hours, 1 - fighter.hp))
    if minutes >= _A_NIGHTS_SLEEP and fighter.mp_spent and not fighter.dead:
        _sleep(scene, fighter)


def _lie_untreated(scene: Scene, fighter: Fighter, hours: int) -> None:
    for _ in range(hours):
        match harm.death_check(scene, fighter):
            case Fate.DIES:
                fighter.dead = True
                harm.fall(scene, fighter)
                return
            case Fate.RALLIES:
                harm.heal(scene, fighter, 1 - fighter.hp)
                return


def _sleep(scene: Scene, fighter: Fighter) -> None:
    was_down = fighter.is_down
    scene.tell(Slept(fighter.id, fighter.mp, fighter.max_mp))
    fighter.mp_spent = 0
    if was_down and not fighter.is_down:
        scene.tell(Woke(fighter.id))


class FirstAid(Verb, tag="first-aid"):
    """A Ranger's ten minutes of care between fights, which bring a patient round at 1 LP."""

    target: FighterId

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        check_not_helpless(fighter)
        require(fighter.can_act, "fighter-down", fighter=fighter.id)
        require(fight.is_at_leisure, "not-in-a-fight")
        require(fighter.skill(Skill.RANGER), "not-a-ranger", fighter=fighter.id)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        patients = [other.id for other in fight if needs_aid(other)]
        yield Field("target", patients, unlisted=list(fight.fighters))

    def check(self, fight: Fight) -> None:
        require(needs_aid(fight[self.target]), "needs-no-aid", target=self.target)

    def perform(self, scene: Scene) -> None:
        patient = scene.encounter[self.target]
        scene.tell(Aided(self.fighter, patient.id))
        harm.heal(scene, patient, 1 - patient.hp)
        Rest(_MINUTES_OF_FIRST_AID).perform(scene)
