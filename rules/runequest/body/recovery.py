"""Nights and weeks of rest."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from itertools import product
from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.engine import Event, Modifier
from rules.engine.gm_commands import MINUTES_A_DAY
from rules.runequest.body import disease, fatigue, healing
from rules.runequest.body.consciousness import die, reconcile
from rules.runequest.body.locations import Grade, LocationName
from rules.runequest.chances import attempt, multiple_of, stamina
from rules.runequest.events import Recovered, Rested, Untreated
from rules.runequest.fighter import Fighter, Posture
from rules.runequest.levels import Level
from rules.runequest.skills import FIRST_AID

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

DAYS_A_WEEK = 7
_MINUTES_A_WEEK = DAYS_A_WEEK * MINUTES_A_DAY
_MINUTES_A_NIGHT = 8 * 60
_ROUNDS_A_MINUTE = 5


class Activity(StrEnum):
    """How a time of rest is spent, which bears on the rolls to recover."""

    FULL_REST = "full-rest"
    LIGHT_ACTIVITY = "light-activity"
    DESK_WORK = "desk-work"
    OUTDOORS = "outdoors"
    NO_REST = "no-rest"


_WEEKLY_PENALTIES = {
    Activity.FULL_REST: 0,
    Activity.LIGHT_ACTIVITY: -5,
    Activity.DESK_WORK: -15,
    Activity.OUTDOORS: -30,
    Activity.NO_REST: -30,
}
_NIGHTLY_MULTIPLIERS = {Activity.OUTDOORS: 3, Activity.NO_REST: 1}
_WEEKLY_MULTIPLIERS = {Grade.LIGHT: 5, Grade.MODERATE: 3, Grade.SERIOUS: 1, Grade.MORTAL: 1}
_THIRDS_HEALED = {Level.CRITICAL: 3, Level.SPECIAL: 2, Level.SUCCESS: 1}
_BLOOD_REGAINED = {Level.CRITICAL: 3, Level.SPECIAL: 2, Level.SUCCESS: 1, Level.FUMBLE: -1}


def warnings(fight: Fight) -> Iterator[Event]:
    """A warning for each trouble of the living that should be seen to before rest."""
    for fighter in fight:
        parts = fighter.parts.values()
        troubles = {
            "doomed": fighter.death_round is not None and fighter.hp <= 0,
            "dying": fighter.death_round is None and fighter.hp <= 0,
            "bleeding": any(part.bleeding or part.shock for part in parts),
            "impaled": any(part.stuck for part in parts),
            "aid": any(healing.can_be_aided(fight, fighter, at) for at in (None, *fighter.parts)),
        }
        if not fighter.dead:
            yield from (Untreated(fighter.id, name) for name, holds in troubles.items() if holds)


def rest(scene: Scene, minutes: int, activity: Activity) -> None:
    """Roll for each night and each week, and tell the sum of it."""
    fight = scene.encounter
    days = (fight.minutes_rested % MINUTES_A_DAY + minutes) // MINUTES_A_DAY
    nights = _count_nights(fight, minutes)
    scene.tell(Rested(days))
    for fighter in fight:
        _settle_down(scene, fighter, minutes * _ROUNDS_A_MINUTE)
        disease.run_course(scene, fighter, minutes)
    living = [fighter for fighter in fight if not fighter.dead]
    before = [(fighter.hp, fighter.blood_loss) for fighter in living]
    for day, fighter in product(range(ceil_div(minutes, MINUTES_A_DAY)), living):
        if day < days:
            _pass_a_day(fight, fighter)
        if day < nights:
            _regain_blood(scene, fighter, activity)
        _mend_for(scene, fighter, min(MINUTES_A_DAY, minutes - day * MINUTES_A_DAY), activity)
    fight.minutes_rested += minutes
    for fighter, (hp, blood_loss) in zip(living, before, strict=True):
        _regain_magic(fight, fighter, minutes)
        _get_up(scene, fighter, hp, blood_loss)


def _count_nights(fight: Fight, minutes: int) -> int:
    """Count a night for each full day, and for eight hours left over. Less is kept, to add up."""
    nights, left_over = divmod(fight.minutes_napped + minutes, MINUTES_A_DAY)
    if left_over >= _MINUTES_A_NIGHT:
        nights += 1
        left_over = 0
    fight.minutes_napped = left_over
    return nights


def _settle_down(scene: Scene, fighter: Fighter, rounds: int) -> None:
    if fighter.death_round is not None and fighter.hp <= 0:
        die(scene, fighter, "wounds")
    fighter.death_round = None
    fighter.heroic = False
    fighter.aid = None
    fatigue.recover(fighter, rounds)  # 1D3−1 a round is 1 on average.
    for part in fighter.parts.values():
        part.bleeding, part.shock = None, False


def _pass_a_day(fight: Fight, fighter: Fighter) -> None:
    fighter.fresh_damage = 0
    used = next((spell for spell in fighter.spells if spell.spent), None)
    if used and fight.settings.divine_recovery:
        used.spent -= 1


def _regain_magic(fight: Fight, fighter: Fighter, minutes: int) -> None:
    """Magic points come back evenly. Those that the fighter has no room for go into store."""
    minutes_for_all = 60 * fight.settings.mp_recovery_hours
    points, left_over = divmod(fighter.magic_regained + minutes * fighter.power, minutes_for_all)
    missing = max(0, fighter.power - fighter.magic_points)
    fighter.magic_points += min(points, missing)
    fighter.magic_regained = left_over if points < missing + fighter.stored_mp_spent else 0
    fighter.stored_mp_spent = max(0, fighter.stored_mp_spent - max(0, points - missing))


def _mend_for(scene: Scene, fighter: Fighter, minutes: int, activity: Activity) -> None:
    """Count up to a day's rest towards the fighter's week, and roll if that completes it."""
    so_far = fighter.minutes_mending
    if so_far is None:
        so_far = scene.encounter.minutes_rested % _MINUTES_A_WEEK
    weeks, fighter.minutes_mending = divmod(so_far + minutes, _MINUTES_A_WEEK)
    if weeks:
        _heal_for_a_week(scene, fighter, activity)


def _get_up(scene: Scene, fighter: Fighter, hp_before: int, blood_loss_before: int) -> None:
    wounded = [location for location, part in fighter.parts.items() if part.damage]
    lasting = [location for location in wounded if fighter.parts[location].no_heal]
    regained = blood_loss_before - fighter.blood_loss
    scene.tell(
        Recovered(fighter.id, hp_before, fighter.hp, fighter.max_hp, regained, wounded, lasting)
    )
    reconcile(scene, fighter)
    if fighter.can_act and not fighter.has_useless_leg:
        fighter.posture = Posture.STANDING


def _regain_blood(scene: Scene, fighter: Fighter, activity: Activity) -> None:
    if not fighter.blood_loss:
        return
    allies = scene.encounter.allies_of(fighter)
    carers = [ally for ally in allies if ally.can_act and ally.can_use(FIRST_AID)]
    care = ceil_div(max((carer.skill(FIRST_AID) for carer in carers), default=0), 5)
    chance = multiple_of("con", fighter.constitution, _NIGHTLY_MULTIPLIERS.get(activity, 5))
    level = attempt(scene, fighter, "night", chance.plus(Modifier("carer", care, "last"))).level
    lost = fighter.blood_loss - _BLOOD_REGAINED.get(level, 0)
    fighter.blood_loss = min(max(0, lost), fighter.constitution)


def _heal_for_a_week(scene: Scene, fighter: Fighter, activity: Activity) -> None:
    def roll(multiplier: int, location: LocationName | None) -> Level:
        chance = stamina(fighter, multiplier)
        penalty = max(_WEEKLY_PENALTIES[activity], -chance.value)
        chance = chance.plus(Modifier(activity, penalty, "last"))
        return attempt(scene, fighter, "week", chance, location).level

    for location, part in fighter.parts.items():
        if part.damage and not part.no_heal:
            level = roll(_WEEKLY_MULTIPLIERS[part.grade], location)
            part.no_heal = level is Level.FUMBLE
            healing.mend(part, ceil_div(part.hit_points * _THIRDS_HEALED.get(level, 0), 3))
    if fighter.general_damage:
        regained = healing.general_recovery(fighter, roll(5, None))
        fighter.general_damage = max(0, fighter.general_damage - regained)
