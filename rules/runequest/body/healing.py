"""Mending wounds: by magic and by First Aid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.runequest.body import wounds
from rules.runequest.body.consciousness import reconcile
from rules.runequest.body.locations import LocationName, Part, Wound
from rules.runequest.chances import attempt, skill_chance
from rules.runequest.events import AidContinues, Healed, Treated
from rules.runequest.fighter import Fighter
from rules.runequest.levels import Level
from rules.runequest.rounds.plans import AidInProgress
from rules.runequest.skills import FIRST_AID

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

ROUNDS_OF_FIRST_AID = 5
_AID_DICE = {Level.SUCCESS: ((3,), 0), Level.SPECIAL: ((3, 3), 0), Level.CRITICAL: ((3,), 3)}
_GENERAL_SHARES = {Level.CRITICAL: 5, Level.SPECIAL: 10, Level.SUCCESS: 20}


def mend(part: Part, amount: int, wound: Wound | None = None) -> int:
    """Heal a location, oldest wounds first unless one is being treated. Return the points used."""
    healed = left = min(amount, part.damage)
    part.damage -= healed
    part.total_lost = max(0, part.total_lost - healed)
    for injury in [wound] if wound else part.wounds:
        closed = min(left, injury.size)
        injury.size -= closed
        left -= closed
    part.wounds = [injury for injury in part.wounds if injury.size]
    part.aided = part.aided and part.damage > 0
    return healed


def mend_general(fighter: Fighter, amount: int) -> int:
    """Heal general damage, and return the points used."""
    healed = min(amount, fighter.general_damage)
    fighter.general_damage -= healed
    fighter.fresh_damage = min(fighter.fresh_damage, fighter.general_damage)
    return healed


def general_recovery(fighter: Fighter, level: Level) -> int:
    """The hit points that the table for general damage gives back. A fumble's are negative."""
    if level is Level.FUMBLE:
        return -ceil_div(fighter.max_hp, 10)
    return ceil_div(fighter.max_hp, _GENERAL_SHARES[level]) if level.succeeded else 0


def treat(scene: Scene, fighter: Fighter, location: LocationName) -> None:
    """Stop a location's bleeding and shock."""
    part = fighter.parts[location]
    if part.bleeding or part.shock:
        part.bleeding, part.shock = None, False
        scene.tell(Treated(fighter.id, location))


def heal_by_magic(
    scene: Scene, fighter: Fighter, amount: int, location: LocationName | None
) -> None:
    """Heal and treat a location. With none named: general damage first, then the worst wounds."""
    if location is None and (healed := mend_general(fighter, amount)):
        amount -= healed
        _tell_healed(scene, fighter, None, healed)
    worst_first = sorted(fighter.parts, key=lambda where: -fighter.parts[where].multiple)
    for where in [location] if location else worst_first:
        if amount and (location or fighter.parts[where].damage):
            healed = mend(fighter.parts[where], amount)
            amount -= healed
            fighter.parts[where].no_heal = False
            _tell_healed(scene, fighter, where, healed)
            treat(scene, fighter, where)
    reconcile(scene, fighter)


def _tell_healed(
    scene: Scene, fighter: Fighter, location: LocationName | None, amount: int
) -> None:
    after = fighter.parts[location].current if location else 0
    scene.tell(Healed(fighter.id, location, amount, after, fighter.hp))


def can_be_aided(fight: Fight, patient: Fighter, location: LocationName | None) -> bool:
    """Whether First Aid can still heal a location, or general damage if that is None."""
    if patient.dead or patient.gone:
        return False
    if location is None:
        return min(patient.fresh_damage, patient.general_damage) > 0
    part = patient.parts.get(location)
    if not part or not part.damage or part.no_heal:
        return False
    if fight.profile.first_aid_once_a_location:
        return not part.aided
    return any(not wound.aided for wound in part.wounds)


def can_be_staunched(patient: Fighter, location: LocationName | None) -> bool:
    """Whether a living patient has bleeding or shock to stop in this location."""
    part = patient.parts.get(location) if location else None
    return bool(part and (part.bleeding or part.shock)) and not patient.dead and not patient.gone


def staunch(scene: Scene, carer: Fighter, patient: Fighter, location: LocationName) -> None:
    """Roll First Aid to stop a location's bleeding and shock, healing nothing."""
    if _roll_aid(scene, carer, location).succeeded:
        treat(scene, patient, location)
        reconcile(scene, patient)


def work_at_first_aid(
    scene: Scene, carer: Fighter, patient: Fighter, location: LocationName | None
) -> None:
    """Put in a round of First Aid, and roll on the fifth. Between fights this is the fifth."""
    fight = scene.encounter
    if fight.agenda:
        carer.aid = _continued(carer.aid, patient, location, fight.round)
        if carer.aid.rounds_done < ROUNDS_OF_FIRST_AID:
            scene.tell(AidContinues(carer.id, carer.aid.rounds_done))
            return
    carer.aid = None
    level = _roll_aid(scene, carer, location)
    if location is None:
        _aid_general(scene, carer, patient, level)
    else:
        _aid_location(scene, carer, patient, location, level)
    reconcile(scene, patient)


def rounds_of_aid_done(
    fight: Fight, carer: Fighter, patient: Fighter, location: LocationName | None
) -> int:
    """The unbroken work on this wound up to the end of the latest round."""
    return _continued(carer.aid, patient, location, fight.round + 1).rounds_done - 1


def _continued(
    aid: AidInProgress | None, patient: Fighter, location: LocationName | None, round_now: int
) -> AidInProgress:
    """Work that was broken off, or was on another wound, starts again."""
    same_wound = aid and (aid.patient, aid.location) == (patient.id, location)
    done = aid.rounds_done if aid and same_wound and aid.last_round == round_now - 1 else 0
    return AidInProgress(patient.id, location, done + 1, round_now)


def _roll_aid(scene: Scene, carer: Fighter, location: LocationName | None) -> Level:
    chance = skill_chance(scene.encounter, carer, FIRST_AID)
    return attempt(scene, carer, "first-aid", chance, location).level


def _roll_points(scene: Scene, carer: Fighter, level: Level) -> int:
    """The points restored, or, as a negative number, the harm that a fumble does."""
    if level is Level.FUMBLE:
        return -scene.roll(carer, "aid-points", (3,)).total
    return scene.roll(carer, "aid-points", *_AID_DICE[level]).total if level.succeeded else 0


def _aid_general(scene: Scene, carer: Fighter, patient: Fighter, level: Level) -> None:
    by_table = scene.encounter.settings.aid_by_table
    points = general_recovery(patient, level) if by_table else _roll_points(scene, carer, level)
    if points < 0:
        wounds.hurt(scene, patient, -points)
    elif points:
        healed = mend_general(patient, min(points, patient.fresh_damage))
        _tell_healed(scene, patient, None, healed)
    patient.fresh_damage = 0


def _aid_location(
    scene: Scene, carer: Fighter, patient: Fighter, location: LocationName, level: Level
) -> None:
    part = patient.parts[location]
    points = _roll_points(scene, carer, level)
    wound = None
    if scene.encounter.profile.first_aid_once_a_location:
        part.aided = level.succeeded
        most = -part.current if part.multiple >= 2 else part.damage
    else:
        unaided = (injury for injury in part.wounds if not injury.aided)
        wound = max(unaided, key=lambda injury: injury.size)
        wound.aided, most = True, wound.size
    if points < 0:
        wounds.injure(scene, patient, location, -points)
    elif points:
        healed = mend(part, min(points, most), wound)
        _tell_healed(scene, patient, location, healed)
        treat(scene, patient, location)
