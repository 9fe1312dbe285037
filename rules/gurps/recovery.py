"""The optional bleeding rule, first aid, coming round, and rest."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from rules.dice import Verdict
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
_MINUTES_FOR_LUCK = 60
_BOTCHED_AID = 2
_AID_BY_TECH_LEVEL = (-4, -4, -3, -3, -2)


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
    """Treating wounds, once, and stopping any bleeding. It takes longer than a fight allows."""

    target: FighterId
    modifier: int = 0

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.can_act, "fighter-down", fighter=fighter.id)
        require(fight.is_at_leisure, "not-in-a-fight")
        require(_patients(fight, fighter), "nobody-to-treat")

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", _patients(fight, fighter), unlisted=list(fight.fighters))
        yield Field("modifier", MODIFIERS, optional=True)

    def check(self, fight: Fight) -> None:
        require(
            self.target in _patients(fight, fight[self.fighter]),
            "treated-already",
            target=self.target,
        )
        checks.check_may_try(fight, fight[self.fighter], self.tag(), self.modifier)

    def perform(self, scene: Scene) -> None:
        medic, patient = scene.encounter[self.fighter], scene.encounter[self.target]
        verdict = checks.roll(scene, medic, self.tag(), self.modifier).verdict
        if verdict.success and bleeds(scene.encounter, patient):
            staunch(scene, patient)
        if verdict.fumble:
            injury.drain(scene, patient, _BOTCHED_AID, self.tag())
        elif patient.untreated:
            healed = _treatment(scene, medic, verdict) * patient.healing_rate
            injury.heal(scene, patient, min(healed, patient.untreated))
        patient.treated = patient.hp_lost


def _patients(fight: Fight, medic: Fighter) -> list[FighterId]:
    known = (patient for patient in fight if patient.is_seen or not medic.pc)
    living = (patient for patient in known if not (patient.dead or patient.gone))
    return [patient.id for patient in living if patient.untreated or bleeds(fight, patient)]


def _treatment(scene: Scene, medic: Fighter, verdict: Verdict) -> int:
    """The hit points that First Aid restores. Even a failure leaves a bandage, for one."""
    adds = _AID_BY_TECH_LEVEL[scene.encounter.settings.tech_level]
    if not verdict.success:
        return 1
    return 6 + adds if verdict.critical else max(1, scene.roll(medic, "healing", (6,), adds).total)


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
    fighter.luck_used = fighter.luck_used and minutes < _MINUTES_FOR_LUCK
    _catch_breath(fighter, minutes)
    for _ in range(0 if fighter.mortally_wounded else minutes // MINUTES_A_DAY):
        if fighter.hp_lost:
            level = levels.health(fight, fighter)
            level.add("rapid-healing", 5 if fighter.rapid_healing else 0)
            if attempt(scene, fighter, "mending", level).verdict.success:
                fighter.hp_lost = max(0, fighter.hp_lost - fighter.healing_rate)
    scene.tell(Rested(fighter.id, fighter.hp, fighter.fp))


def _catch_breath(fighter: Fighter, minutes: int) -> None:
    """The fit get fatigue back twice as fast, but for what went on spells, which comes last."""
    on_spells = min(fighter.spell_fatigue, fighter.fp_lost)
    pace = MINUTES_A_FATIGUE_POINT // (2 if fighter.fitness else 1)
    ordinary = min(fighter.fp_lost - on_spells, minutes // pace)
    magical = min(on_spells, (minutes - ordinary * pace) // MINUTES_A_FATIGUE_POINT)
    fighter.spell_fatigue = on_spells - magical
    fighter.fp_lost -= ordinary + magical
