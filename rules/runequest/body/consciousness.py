"""Passing out, waking, system shock, heroic and death."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.runequest.attack import closing
from rules.runequest.body.fatigue import COLLAPSE, fatigue_points
from rules.runequest.body.locations import Grade
from rules.runequest.chances import attempt, stamina
from rules.runequest.events import DeathClockSet, Died, Heroic, PassedOut, Woke
from rules.runequest.fighter import Fighter, Posture
from rules.runequest.levels import Level

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene


def has_cause_to_faint(fighter: Fighter) -> bool:
    """Whether anything would keep this fighter unconscious, were they not heroic."""
    if fighter.shocked or fighter.exhausted or fighter.fainted or fighter.asleep:
        return True
    for part in fighter.parts.values():
        if part.knocked_out:
            return True
    return fighter.out_of_magic or fighter.hp <= 0 or fighter.in_coma


def is_beyond_heroism(fighter: Fighter) -> bool:
    """Whether a coma, or a mortal wound to a vital, rules out being heroic."""
    return fighter.in_coma or any(part.grade is Grade.MORTAL for part in fighter.vitals())


def may_go_heroic(fighter: Fighter) -> bool:
    """Whether a critical could make a fighter heroic. A minor foe at 0 hit points stays down."""
    has_dropped = fighter.minor and fighter.hp <= 0
    return not (fighter.heroic or has_dropped or is_beyond_heroism(fighter))


def shock_is_due(fight: Fight, fighter: Fighter) -> bool:
    """Whether a system shock roll is owed: at 0 hit points or less, or for an untreated wound."""
    if fighter.dead:
        return False
    for part in fighter.parts.values():
        if part.shock:
            return not fight.profile.death_clock
    return fighter.hp <= 0 and not fight.profile.death_clock


def reconcile(scene: Scene, fighter: Fighter) -> None:
    """Bring consciousness into line with the body, after anything has changed."""
    if fighter.dead:
        return
    if has_cause := has_cause_to_faint(fighter):
        _end_spent_causes(scene.encounter, fighter)
        has_cause = has_cause_to_faint(fighter)
    if fighter.heroic and (not has_cause or is_beyond_heroism(fighter)):
        fighter.heroic = False
        scene.tell(Heroic(fighter.id, began=False))
    unconscious = has_cause and not fighter.heroic
    if unconscious != fighter.unconscious:
        fighter.unconscious = unconscious
        fighter.posture = Posture.PRONE
        if not fighter.heroic:
            scene.tell(PassedOut(fighter.id) if unconscious else Woke(fighter.id))
        closing.fall_back(scene, fighter)
    is_near_death = has_cause or fighter.rallied or fighter.death_round is not None
    if is_near_death and scene.encounter.profile.death_clock:
        _watch_the_clock(scene, fighter)


def note_magic_points(scene: Scene, fighter: Fighter) -> None:
    """A fighter whose magic points have just run out faints until one comes back."""
    fighter.out_of_magic = fighter.magic_points == 0
    reconcile(scene, fighter)


def _end_spent_causes(fight: Fight, fighter: Fighter) -> None:
    for part in fighter.parts.values():
        if part.knocked_out and not part.multiple:
            part.knocked_out = False
    if fighter.out_of_magic:
        fighter.out_of_magic = fighter.magic_points == 0
    if fighter.shocked:
        fighter.shocked = shock_is_due(fight, fighter)
    if fighter.exhausted:
        fighter.exhausted = fatigue_points(fight, fighter) <= COLLAPSE


def die(scene: Scene, fighter: Fighter, cause: str) -> None:
    """Kill a fighter, which also ends any closing in, by them or on them."""
    fighter.dead = True
    fighter.heroic = fighter.unconscious = False
    fighter.posture = Posture.PRONE
    fighter.death_round = None
    scene.tell(Died(fighter.id, cause))
    closing.break_all(scene, fighter)


def go_heroic(scene: Scene, fighter: Fighter) -> None:
    """Let a fighter act on through what should have put them out."""
    fighter.heroic = True
    scene.tell(Heroic(fighter.id, began=True))


def roll_shock(scene: Scene, fighter: Fighter) -> None:
    """Roll system shock: failure kills, success knocks out, and a critical may make heroic."""
    level = attempt(scene, fighter, "shock", stamina(fighter)).level
    if not level.succeeded:
        die(scene, fighter, "shock")
        return
    fighter.shocked = True
    in_extremity = fighter.hp <= 0 or any(part.grade is Grade.SERIOUS for part in fighter.vitals())
    if level is Level.CRITICAL and in_extremity and may_go_heroic(fighter):
        go_heroic(scene, fighter)
    reconcile(scene, fighter)


def roll_further_shock(scene: Scene, fighter: Fighter) -> None:
    """Roll system shock for a blow that landed when hit points were already 0 or less."""
    if shock_is_due(scene.encounter, fighter):
        roll_shock(scene, fighter)


def roll_heroic_upkeep(scene: Scene, fighter: Fighter) -> None:
    """Roll CON×5 to stay heroic for another round."""
    if not attempt(scene, fighter, "upkeep", stamina(fighter)).level.succeeded:
        fighter.heroic = False
        reconcile(scene, fighter)


def bears_pain(scene: Scene, fighter: Fighter, purpose: str) -> bool:
    """Roll CON×5 against pain. A heroic fighter passes without a roll."""
    return fighter.heroic or attempt(scene, fighter, purpose, stamina(fighter)).level.succeeded


def _watch_the_clock(scene: Scene, fighter: Fighter) -> None:
    if fighter.hp > 0:
        fighter.rallied = fighter.death_round is not None
    elif fighter.death_round is None:
        _set_the_clock(scene, fighter)


def _set_the_clock(scene: Scene, fighter: Fighter) -> None:
    fighter.death_round, fighter.rallied = scene.encounter.round + 1, False
    scene.tell(DeathClockSet(fighter.id, fighter.death_round))


def check_death_clock(scene: Scene, fighter: Fighter) -> None:
    """At the deadline: clear the clock if above 0 hit points, move it on if rallied, or kill."""
    if fighter.death_round is None or scene.encounter.round < fighter.death_round:
        return
    if fighter.hp > 0:
        fighter.death_round, fighter.rallied = None, False
    elif fighter.rallied:
        _set_the_clock(scene, fighter)
    else:
        die(scene, fighter, "wounds")
