"""Carrying out the deeds that are not attacks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine.conditions import rouse, sleeping_friends
from rules.engine.gm_requests import AskGm
from rules.runequest.attack import closing
from rules.runequest.body import consciousness, healing, stuck_weapons
from rules.runequest.body.fatigue import is_able
from rules.runequest.body.locations import LocationName, Region
from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Place, Weapon
from rules.runequest.events import AidContinues, TaskBegan, TaskLost
from rules.runequest.fighter import Fighter, Posture
from rules.runequest.magic import casting, spirits
from rules.runequest.rounds import bookkeeping
from rules.runequest.rounds.plans import Chore, Task

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

_HANDIWORK = (Chore.FIRST_AID, Chore.STAUNCH, Chore.WRENCH, Chore.EASE_OUT)
"""The deeds that are done by hand to a wound."""


def will_regain(fight: Fight, fighter: Fighter, weapon: Weapon) -> bool:
    """Whether the fighter has declared picking this weapon up, or wrenching it out."""
    if not fighter.turn.deeds:
        return False
    if weapon.place is Place.GROUND:
        return any(task.weapon == weapon.name for task in fighter.turn.tasks(Chore.PICK_UP))
    if weapon.place is Place.STUCK:
        for task in fighter.turn.tasks(Chore.WRENCH):
            lodged = stuck_weapons.find(fight[task.target or fighter.id], task.location, fighter)
            if lodged and (lodged.owner, lodged.weapon) == (fighter.id, weapon.name):
                return True
    return False


def will_hold(fight: Fight, fighter: Fighter, weapon: Weapon) -> bool:
    """Whether a weapon is in hand, or a declared deed is to put it there."""
    drawn = any(task.weapon == weapon.name for task in fighter.turn.tasks(Chore.DRAW))
    return weapon.place is Place.HAND or drawn or will_regain(fight, fighter, weapon)


def will_break_away(fighter: Fighter, foe: Fighter) -> bool:
    """Whether the fighter has declared shaking off this foe."""
    return any(task.target == foe.id for task in fighter.turn.tasks(Chore.BREAK_AWAY))


def carry_out(scene: Scene, fighter: Fighter, task: Task) -> None:
    """Do a deed whose time has come, if it is still possible and pain does not prevent it."""
    if task.chore is Chore.CLOSE_IN and not task.cost:
        return  # Closing by a dodge needs an attack to dodge.
    if task.spell:
        casting.carry_out(scene, fighter, task)
        return
    target = scene.encounter[task.target] if task.target else fighter
    if not _is_possible(scene.encounter, fighter, target, task):
        scene.tell(TaskLost(fighter.id, task.chore))
        return
    if task.chore is Chore.SPIRIT_COMBAT:
        spirits.attack(scene, fighter, target)
        return
    if task.chore is not Chore.ROUSE:
        _tell_of(scene, fighter, task)
    if scene.encounter.agenda:
        fighter.turn.exert(task.cost)
    using = _locations_used(fighter, task)
    if _is_painless(fighter, task) or stuck_weapons.endures(scene, fighter, using):
        _do(scene, fighter, target, task)


def carry_out_at_leisure(scene: Scene, fighter: Fighter, task: Task) -> None:
    """Do a deed outside a fight. Work on a wound takes its rounds, and they pass for everyone."""
    if task.chore not in _HANDIWORK:
        carry_out(scene, fighter, task)
    elif task.chore is not Chore.FIRST_AID or _work_up_to_the_roll(scene, fighter, task):
        with bookkeeping.round_at_leisure(scene):
            fighter.turn.exert(task.cost)
            carry_out(scene, fighter, task)


def _work_up_to_the_roll(scene: Scene, carer: Fighter, task: Task) -> bool:
    """Pass all but the last round of First Aid. False if the work is broken off."""
    fight = scene.encounter
    patient = fight[task.target or carer.id]
    done = healing.rounds_of_aid_done(fight, carer, patient, task.location)
    for rounds_done in range(done + 1, healing.ROUNDS_OF_FIRST_AID):
        # Rounds in which nothing can happen go untold.
        is_told = any(bookkeeping.is_in_danger(fight, fighter) for fighter in fight)
        with bookkeeping.round_at_leisure(scene):
            carer.turn.exert(task.cost)
            if is_told:
                _tell_of(scene, carer, task)
            if not stuck_weapons.endures(scene, carer, _locations_used(carer, task)):
                return False
            if is_told:
                scene.tell(AidContinues(carer.id, rounds_done))
        if not (is_able(fight, carer) and _is_possible(fight, carer, patient, task)):
            scene.tell(TaskLost(carer.id, task.chore))
            return False
    return True


def _tell_of(scene: Scene, fighter: Fighter, task: Task) -> None:
    """Tell that a deed is under way, unless its target would learn by that of a hidden fighter."""
    if task.target and not fighter.is_seen and scene.encounter[task.target].is_seen:
        return
    began = TaskBegan(
        fighter.id, task.chore, task.target, task.weapon, task.text, task.magic_points
    )
    began.on_self = task.target == fighter.id
    scene.tell(began)


def _is_painless(fighter: Fighter, task: Task) -> bool:
    """Pulling a weapon out of oneself has its own roll against the pain."""
    pulls = task.chore in (Chore.WRENCH, Chore.EASE_OUT)
    return task.chore is Chore.CAST or (pulls and task.target == fighter.id)


def _locations_used(fighter: Fighter, task: Task) -> tuple[LocationName, ...]:
    if task.chore in (Chore.PICK_UP, Chore.DRAW):
        return fighter.locations_using(handling.named(fighter, task.weapon))
    if task.chore in (Chore.STAND, Chore.CLOSE_IN, Chore.BREAK_AWAY):
        return fighter.lower_body
    return fighter.locations_in(Region.ARM)


def can_stand(fighter: Fighter) -> bool:
    """Whether a fighter can get up: no leg is useless, and no fumble keeps them down."""
    return not fighter.has_useless_leg and not fighter.has_effect("floored")


def _is_possible(fight: Fight, fighter: Fighter, target: Fighter, task: Task) -> bool:
    if task.chore in _HANDIWORK and fighter.has_lost_both_arms:
        return False
    match task.chore:
        case Chore.STAND:
            return can_stand(fighter)
        case Chore.PICK_UP | Chore.DRAW:
            weapon = handling.named(fighter, task.weapon)
            expected = Place.GROUND if task.chore is Chore.PICK_UP else Place.STOWED
            return weapon.place is expected and fighter.can_hold(weapon)
        case Chore.CAST:
            return task.magic_points <= fighter.mp_for_spells
        case Chore.FIRST_AID:
            return healing.can_be_aided(fight, target, task.location)
        case Chore.STAUNCH:
            return healing.can_be_staunched(target, task.location)
        case Chore.WRENCH | Chore.EASE_OUT:
            lodged = None if target.gone else stuck_weapons.find(target, task.location, fighter)
            gripped = lodged and stuck_weapons.opposing_grip(fight, fighter, target, lodged)
            return bool(lodged) and not (gripped and task.chore is Chore.EASE_OUT)
        case Chore.CLOSE_IN | Chore.BREAK_AWAY:
            return target.can_act
        case Chore.ROUSE:
            return target in sleeping_friends(fight, fighter)
        case Chore.SPIRIT_COMBAT:
            return fighter.may_attack and target.is_standing


def _do(scene: Scene, fighter: Fighter, target: Fighter, task: Task) -> None:
    match task.chore:
        case Chore.STAND if can_stand(fighter):
            fighter.posture = Posture.STANDING
        case Chore.PICK_UP | Chore.DRAW if fighter.can_hold(handling.named(fighter, task.weapon)):
            fighter.wield(handling.named(fighter, task.weapon))
        case Chore.CAST:
            _cast(scene, fighter, task)
        case Chore.FIRST_AID:
            healing.work_at_first_aid(scene, fighter, target, task.location)
        case Chore.STAUNCH if task.location:
            healing.staunch(scene, fighter, target, task.location)
        case Chore.WRENCH:
            stuck_weapons.wrench(scene, fighter, target, task)
        case Chore.EASE_OUT:
            stuck_weapons.ease_out(scene, fighter, target, task)
        case Chore.CLOSE_IN:
            closing.close(scene, fighter, task)
        case Chore.BREAK_AWAY:
            closing.part(scene, target, fighter)
        case Chore.ROUSE:
            rouse(scene, fighter, target)


def _cast(scene: Scene, fighter: Fighter, task: Task) -> None:
    fighter.pay_for_spell(task.magic_points)
    if scene.encounter.agenda:
        # A spell is work, but not a combat action.
        fighter.turn.exertions -= task.cost
        fighter.turn.spells += 1
        scene.encounter.push(AskGm(fighter.id, task.text))
    if task.magic_points:
        consciousness.note_magic_points(scene, fighter)
