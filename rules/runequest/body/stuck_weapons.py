"""Stuck weapons: the pain of acting with one in, and the five ways of getting it out."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.engine.formulas import formula
from rules.runequest.body import wounds
from rules.runequest.body.consciousness import bears_pain
from rules.runequest.body.locations import LocationName, Region, StuckWeapon
from rules.runequest.chances import Chance, attempt, resistance
from rules.runequest.equipment import ammunition, handling
from rules.runequest.equipment.weapons import Place, Style, Weapon
from rules.runequest.events import Flinched, Pulled, Strained, Stuck
from rules.runequest.fighter import Fighter
from rules.runequest.levels import Level, lowest_fumble, special_range
from rules.runequest.rounds.plans import Grip, Task

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

_SPIKE = "spike"
_PROJECTILE = "projectile"
_BOTH_HANDS = 4
_WHOLE_ROUND_CHANCE = 95


def lodge(
    scene: Scene,
    attacker: Fighter,
    weapon: Weapon,
    victim: Fighter,
    location: LocationName,
    depth: int,
) -> StuckWeapon:
    """Leave a weapon stuck in a location. An arrow or the like is no longer the attacker's."""
    is_shot = weapon.style is Style.SHOT
    owned = not is_shot and not ammunition.is_counted(attacker, weapon)
    name = _PROJECTILE if is_shot else weapon.name
    stuck = StuckWeapon(attacker.id if owned else None, name, weapon.damage, depth)
    victim.parts[location].stuck.append(stuck)
    if owned:
        weapon.place = Place.STUCK
    scene.tell(Stuck(victim.id, name, location))
    return stuck


def lodge_unowned(scene: Scene, victim: Fighter, location: LocationName, depth: int) -> None:
    """Leave a spike stuck in a location, for impaling harm that the GM enters with no weapon."""
    victim.parts[location].stuck.append(StuckWeapon(None, _SPIKE, "1D6", depth))
    scene.tell(Stuck(victim.id, _SPIKE, location))


def jerk_free(
    scene: Scene,
    attacker: Fighter,
    victim: Fighter,
    location: LocationName,
    stuck: StuckWeapon,
    chance: int,
) -> None:
    """Roll the attacker's free try at pulling out, at twice the attack's special range."""
    rolled = scene.roll(attacker, "jerk", (100,), subject=stuck.weapon)
    rolled.target = 2 * special_range(chance)
    if rolled.total >= lowest_fumble(chance):
        level = Level.FUMBLE
    else:
        level = Level.SUCCESS if rolled.total <= rolled.target else Level.FAILURE
    rolled.outcome = level.value
    _settle_pull(scene, attacker, victim, location, stuck, level)


def endures(scene: Scene, fighter: Fighter, using: Collection[LocationName]) -> bool:
    """Roll for each stuck weapon that an action disturbs. False if the action is lost."""
    for location, stuck in disturbed(fighter, using):
        if not bears_pain(scene, fighter, "pain"):
            scene.tell(Flinched(fighter.id))
            return False
        wounds.injure(scene, fighter, location, _half_damage(scene, fighter, stuck))
        if fighter.is_down:
            return False
    return True


def braves(scene: Scene, fighter: Fighter, using: Collection[LocationName], deed: str) -> bool:
    """As `endures`, but first tell of the deed, of which nothing has been told yet."""
    if not (fighter.is_impaled and disturbed(fighter, using)):
        return True
    scene.tell(Strained(fighter.id, deed))
    return endures(scene, fighter, using)


def disturbed(
    fighter: Fighter, using: Collection[LocationName]
) -> list[tuple[LocationName, StuckWeapon]]:
    """The stuck weapons that an action `using` these locations disturbs.

    Every physical action uses the chest, and the head when the GM says so.
    """
    return [
        (location, stuck)
        for location, part in fighter.parts.items()
        if part.stuck
        for stuck in part.stuck
        if location in using or fighter.body.regions[location] is Region.CHEST or part.stuck_hinders
    ]


def find(victim: Fighter, location: LocationName | None, puller: Fighter) -> StuckWeapon | None:
    """The weapon in a location that `puller` would take hold of: their own, before any other."""
    part = victim.parts.get(location) if location else None
    lodged = part.stuck if part else []
    return min(lodged, key=lambda stuck: stuck.owner != puller.id, default=None)


def opposing_grip(
    fight: Fight, puller: Fighter, victim: Fighter, stuck: StuckWeapon
) -> Grip | None:
    """The grip, if any, that the victim or the owner has declared against this pull."""
    opponent = _opponent(fight, puller, victim, stuck)
    return opponent.turn.grip if opponent else None


def _opponent(fight: Fight, puller: Fighter, victim: Fighter, stuck: StuckWeapon) -> Fighter | None:
    owner = fight[stuck.owner] if stuck.owner else None
    opponent = owner if puller.side == victim.side else victim
    return opponent if opponent and opponent is not puller and opponent.can_act else None


def wrench(scene: Scene, puller: Fighter, victim: Fighter, task: Task) -> None:
    """Try to pull a weapon out in one action: STR against the depth of the wound."""
    stuck = find(victim, task.location, puller)
    assert stuck
    assert task.location
    if puller is victim and not bears_pain(scene, puller, "pain"):
        return
    opponent = _opponent(scene.encounter, puller, victim, stuck)
    grip = opponent.turn.grip if opponent else None
    level = Level.SUCCESS
    if opponent and opponent is not victim and grip in (Grip.INTERFERE, Grip.HOLD_AND_INTERFERE):
        level = _resist(scene, puller, puller.strength, opponent, opponent.strength)
    if level.succeeded:
        holder = opponent if grip in (Grip.HOLD, Grip.HOLD_AND_INTERFERE) else None
        passive = stuck.depth + (holder.strength if holder else 0)
        active = puller.strength + (_BOTH_HANDS if _has_both_hands_free(puller) else 0)
        level = _resist(scene, puller, active, holder or victim, passive)
    freed = _settle_pull(scene, puller, victim, task.location, stuck, level)
    if freed and _feels(victim, task.location):
        wounds.injure(scene, victim, task.location, _half_damage(scene, victim, stuck))


def _has_both_hands_free(puller: Fighter) -> bool:
    hands = puller.body.hands
    return (
        len(hands) == 2 and not any(map(puller.is_disabled, hands)) and not handling.in_hand(puller)
    )


def ease_out(scene: Scene, puller: Fighter, victim: Fighter, task: Task) -> None:
    """Work a weapon out over a whole round: nearly sure, and as gentle as the puller likes."""
    stuck = find(victim, task.location, puller)
    assert stuck
    assert task.location
    if puller is victim and not bears_pain(scene, puller, "pain"):
        return
    level = attempt(scene, puller, "ease-out", Chance(_WHOLE_ROUND_CHANCE), stuck.weapon).level
    freed = _settle_pull(scene, puller, victim, task.location, stuck, level)
    if freed and _feels(victim, task.location):
        gently = formula(stuck.damage).minimum
        damage = _half_damage(scene, victim, stuck) if task.roughly else gently
        wounds.injure(scene, victim, task.location, damage)


def _feels(victim: Fighter, location: LocationName) -> bool:
    return not victim.dead and not victim.parts[location].severed


def _resist(scene: Scene, puller: Fighter, active: int, other: Fighter, passive: int) -> Level:
    tried = attempt(scene, puller, "resistance", resistance(active, passive))
    tried.record.against = other.id
    return tried.level


def _settle_pull(
    scene: Scene,
    puller: Fighter,
    victim: Fighter,
    location: LocationName,
    stuck: StuckWeapon,
    level: Level,
) -> bool:
    scene.tell(Pulled(puller.id, stuck.weapon, level.succeeded))
    owner = scene.encounter[stuck.owner] if stuck.owner else None
    weapon = owner.weapon(stuck.weapon) if owner else None
    if owner and weapon and level is Level.FUMBLE:
        handling.wear(scene, owner, weapon, scene.roll(puller, "wear", (6,)).total)
    if level.succeeded:
        victim.parts[location].stuck.remove(stuck)
        if owner and weapon:
            _give_back(owner, weapon, in_hand=owner is puller)
    return level.succeeded


def _give_back(owner: Fighter, weapon: Weapon, *, in_hand: bool) -> None:
    weapon.place = Place.GROUND
    if weapon.is_natural or (in_hand and owner.can_hold(weapon)):
        owner.take_in_hand(weapon)


def _half_damage(scene: Scene, victim: Fighter, stuck: StuckWeapon) -> int:
    return ceil_div(handling.roll_dice_of(scene, victim, "tearing", stuck.damage, stuck.weapon), 2)


def part_company(fight: Fight, leaver: Fighter) -> None:
    """Free the weapons stuck in someone who leaves. Their own stay in their victims, unowned."""
    for fighter in (*fight, leaver):
        for part in fighter.parts.values():
            for stuck in part.stuck:
                if stuck.owner and leaver.id in (stuck.owner, fighter.id):
                    owner, stuck.owner = fight[stuck.owner], None
                    _give_back(owner, handling.named(owner, stuck.weapon), in_hand=False)
