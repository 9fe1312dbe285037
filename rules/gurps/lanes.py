"""The four lanes: who can reach whom, who is engaged with whom, and where weapons lie."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.gurps.events import Dropped, LineFormed, Moved
from rules.gurps.fighter import Fighter, Lane
from rules.gurps.gear import Ground, Reach, Weapon

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene

FRONT, BACK = Lane.FRONT, Lane.BACK
_REACH = {
    (Reach.MELEE, FRONT, FRONT): 0,
    (Reach.POLEARM, FRONT, FRONT): 0,
    (Reach.POLEARM, FRONT, BACK): -3,
    (Reach.RANGED, FRONT, BACK): -3,
    (Reach.RANGED, BACK, FRONT): -3,
    (Reach.RANGED, BACK, BACK): -4,
}


def reach(fight: Fight, kind: Reach, origin: Lane, target: Lane) -> int | None:
    """The modifier for an attack between these lanes, or None if it cannot be made."""
    if kind is Reach.RANGED and origin is target is FRONT:
        return fight.settings.front_to_front_ranged
    return _REACH.get((kind, origin, target))


def distance(one: Fighter, other: Fighter) -> int:
    """How many lanes apart two fighters are, counting empty ones.

    However many sides there are, all their fronts meet.
    """
    if one.side == other.side:
        return 0 if one.lane is other.lane else 1
    return 1 + [one.lane, other.lane].count(BACK)


def front_of(fight: Fight, side: str) -> list[Fighter]:
    """Those of a side who are in its front lane and not down."""
    of_side = (fighter for fighter in fight if fighter.side == side)
    return [fighter for fighter in of_side if fighter.lane is FRONT and fighter.is_standing]


def is_held(fight: Fight, side: str) -> bool:
    """Whether a side's front bars the way. One who is hidden does not, or that would show."""
    return any(fighter.is_seen for fighter in front_of(fight, side))


def has_room(fight: Fight, side: str) -> bool:
    """Whether the GM's limit lets one more into a side's front lane."""
    limit = fight.settings.front_limit
    return limit is None or len(front_of(fight, side)) < limit


def exposed_sides(fight: Fight, fighter: Fighter) -> list[str]:
    """The enemy sides that are still in the fight and have nobody in front."""
    seen = (foe for foe in fight.foes_of(fighter) if foe.is_standing and foe.is_seen)
    return [side for side in dict.fromkeys(foe.side for foe in seen) if not is_held(fight, side)]


def change_lane(scene: Scene, fighter: Fighter, lane: Lane) -> None:
    """Move a fighter to a lane, which ends every engagement with them."""
    fighter.lane = lane
    disengage(scene.encounter, fighter)
    scene.tell(Moved(fighter.id, lane.value))


def make_contact(scene: Scene, fighter: Fighter, side: str) -> None:
    """Close with a side whose front is empty.

    A whole back lane becomes the front, with what lies in it, whatever the GM's limit.
    """
    fight = scene.encounter
    caught = [foe for foe in fight if foe.side == side and foe.lane is BACK]
    for foe in caught:
        foe.lane = FRONT
        disengage(fight, foe)
    for owner in fight:
        behind = _ground(BACK, own=owner.side == side)
        for weapon in owner.weapons:
            if weapon.lies is behind:
                weapon.lies = _ground(FRONT, own=owner.side == side)
    scene.tell(LineFormed(fighter.id, [foe.id for foe in caught if foe.is_standing]))


def keep_to_limit(scene: Scene) -> None:
    """Before a fight, the last to have joined a front that is too full step back."""
    fight = scene.encounter
    if not (limit := fight.settings.front_limit):
        return
    for side in dict.fromkeys(fighter.side for fighter in fight):
        for fighter in front_of(fight, side)[limit:]:
            change_lane(scene, fighter, BACK)


def engage(fight: Fight, fighter: Fighter, target: Fighter) -> None:
    """Make a foe the fighter's melee target.

    A foe who is left behind, and was fighting this fighter, must pursue to hit them.
    """
    earlier = fighter.bout.target
    if earlier and earlier != target.id and fight[earlier].bout.target == fighter.id:
        fight[earlier].bout.must_pursue = True
    fighter.bout.target, fighter.bout.must_pursue = target.id, False


def let_go(fighter: Fighter) -> None:
    """Clear a fighter's own melee target."""
    fighter.bout.target, fighter.bout.must_pursue = None, False


def disengage(fight: Fight, fighter: Fighter) -> None:
    """Clear a fighter's melee target, and that of everyone who was fighting them."""
    let_go(fighter)
    for other in fight:
        if other.bout.target == fighter.id:
            let_go(other)


def ground_under(owner: Fighter, someone: Fighter) -> Ground:
    """The lane in which someone stands, as a weapon's owner sees it."""
    return _ground(someone.lane, own=someone.side == owner.side)


def drop(scene: Scene, fighter: Fighter, ground: Ground | None = None) -> None:
    """Let go of what is in hand, by default where the fighter stands."""
    if item := fighter.in_hand:
        here = ground_under(fighter, fighter)
        item.lies = ground or here
        scene.tell(Dropped(fighter.id, item.name, item.lies.value, item.lies is here))


def within_grasp(fighter: Fighter) -> list[Weapon]:
    """A fighter's dropped weapons that lie in their own lane."""
    here = ground_under(fighter, fighter)
    return [weapon for weapon in fighter.weapons if weapon.lies is here]


def _ground(lane: Lane, *, own: bool) -> Ground:
    return Ground(f"{'own' if own else 'enemy'}-{lane}")
