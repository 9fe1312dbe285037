"""A blow that lands: from its damage to the last metre of knockback."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.engine.effects import factor_of
from rules.engine.powers.interpreter import follow_blow
from rules.runequest.attack import knockback
from rules.runequest.body import consciousness, stuck_weapons, wounds
from rules.runequest.body.locations import LocationName
from rules.runequest.body.wounds import Aftermath, Blow
from rules.runequest.chances import attempt, from_spells, resistance
from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Kind, Weapon
from rules.runequest.events import ArmourHeld, DamageDealt
from rules.runequest.fighter import Fighter
from rules.runequest.levels import Level
from rules.runequest.magic.events import BlowTurned
from rules.runequest.magic.spells import DAMAGE_BARRIER
from rules.runequest.tables import HIT_LOCATIONS, HUMANOID, MISSILE_LOCATIONS

if TYPE_CHECKING:
    from rules.runequest.aliases import Scene

_SPECIALS = (Level.SPECIAL, Level.CRITICAL)


@dataclass
class Hit:
    """A blow on its way to the body: who deals it, with what, how well and how hard."""

    attacker: Fighter
    target: Fighter
    weapon: Weapon
    kind: Kind
    level: Level
    chance: int = 0
    location: LocationName | None = None
    two_locations: bool = False
    missile_table: bool = False
    force: int = 0
    """The damage before parry and armour, which is what knocks back."""
    pierce: int = 0
    """What is left of an impaling special's roll, to cancel armour points with."""

    @property
    def is_special(self) -> bool:
        """Whether it has a special's effect, as a critical also does."""
        return self.level in _SPECIALS

    def roll_force(self, scene: Scene, *, maximum: bool = False) -> None:
        """Roll the damage. A critical or a slashing special does the weapon's maximum."""
        slashes = self.level is Level.SPECIAL and self.kind is Kind.SLASHING
        maximum = maximum or slashes or self.level is Level.CRITICAL
        damage = handling.roll_damage(scene, self.attacker, self.weapon, maximum=maximum)
        self.force = max(0, damage)

    def roll_pierce(self, scene: Scene) -> None:
        """For an impaling special, roll the weapon's dice for the armour points to cancel."""
        if self.is_special and self.kind is Kind.IMPALING:
            dice, name = self.weapon.damage, self.weapon.name
            self.pierce = max(0, handling.roll_dice_of(scene, self.attacker, "pierce", dice, name))

    def tell(self, scene: Scene) -> None:
        """Tell how much damage the blow carries."""
        scene.tell(DamageDealt(self.attacker.id, self.force, self.kind, self.level))

    def weaken(self, armour_points: int) -> int:
        """What a parrying item or armour counts for against this hit, using up its pierce."""
        if self.is_special and self.kind is Kind.CRUSHING:
            return ceil_div(armour_points, 2)
        spent = min(self.pierce, armour_points)
        self.pierce -= spent
        return armour_points - spent


def land(scene: Scene, hit: Hit, damage: int) -> bool:
    """Apply what got past the defence. True if the target was knocked back."""
    target = hit.target
    was_dying, harm_before = target.hp <= 0, _harm(target)
    if damage > 0 and target.effects and _is_turned(scene, hit, damage):
        damage = 0
    lodged = _strike_body(scene, hit, damage) if damage > 0 else None
    shock_rolled = was_dying and _harm(target) > harm_before
    if shock_rolled:
        consciousness.roll_further_shock(scene, target)
    if lodged:
        _lodge(scene, hit, *lodged)
    if damage > 0 and hit.attacker.innate:
        wounded = _harm(target) > harm_before
        follow_blow(scene, hit.attacker, target.id, hit.weapon.name, wounded=wounded)
    metres = knockback.knockback_metres(hit.force, target.size, hit.kind)
    if not metres or target.dead:
        return False
    if height := knockback.knock_back(scene, target, metres):
        fall(scene, target, height, may_shock=was_dying and not shock_rolled)
    return True


def _is_turned(scene: Scene, hit: Hit, damage: int) -> bool:
    """Set a blow against Damage Resistance, which lets all of it pass or none."""
    barrier = from_spells(scene.encounter, hit.target, DAMAGE_BARRIER)
    if barrier < 1:
        return False
    tried = attempt(scene, hit.attacker, DAMAGE_BARRIER, resistance(damage, barrier))
    tried.record.against = hit.target.id
    if not tried.level.succeeded:
        scene.tell(BlowTurned(hit.target.id))
    return not tried.level.succeeded


def fall(scene: Scene, fighter: Fighter, metres: int, *, may_shock: bool) -> None:
    """Deal the damage of a fall, as an ordinary crushing blow on one location."""
    damage = knockback.fall_damage(scene, fighter, metres)
    harm_before = _harm(fighter)
    if damage:
        location = roll_location(scene, fighter)
        armour = armour_at(scene, fighter, location)
        _strike(scene, fighter, location, damage, armour, Kind.CRUSHING)
    if may_shock and _harm(fighter) > harm_before:
        consciousness.roll_further_shock(scene, fighter)


def roll_location(scene: Scene, fighter: Fighter, *, missile: bool = False) -> LocationName:
    rolled = scene.roll(fighter, "location", (20,))
    if fighter.body is HUMANOID:
        table = MISSILE_LOCATIONS if missile else HIT_LOCATIONS
        (location,) = table.look_up(scene, rolled.total).results
    else:
        location = fighter.body.location_at(rolled.total, missile=missile)
    rolled.outcome = location
    return location


def armour_at(scene: Scene, fighter: Fighter, location: LocationName) -> int:
    """The armour points on a location, counting effects."""
    armour = fighter.parts[location].armour
    if not fighter.effects:
        return armour
    magic = from_spells(scene.encounter, fighter, "armour")
    return ceil(max(0, armour + magic) * factor_of(fighter, "armour"))


def _harm(fighter: Fighter) -> int:
    return sum([part.damage for part in fighter.parts.values()])


def _strike_body(scene: Scene, hit: Hit, damage: int) -> tuple[LocationName, int] | None:
    """Wound the first location and any others. Return where the weapon lodged, and how deep."""
    target = hit.target
    second_half = damage // 2 if hit.two_locations else 0
    damage -= second_half
    chosen = hit.location if hit.location in target.parts else None
    location = chosen or roll_location(scene, target, missile=hit.missile_table)
    armour = 0 if hit.level is Level.CRITICAL else hit.weaken(armour_at(scene, target, location))
    aftermath = _strike(scene, target, location, damage, armour, hit.kind)
    depth = damage - armour
    if aftermath.overflows_on and hit.level.at_least(aftermath.overflows_on):
        overflow = depth - 2 * target.parts[location].hit_points
        _strike_elsewhere(scene, hit, location, overflow, missile=True)
    if second_half:
        _strike_elsewhere(scene, hit, location, second_half, missile=False)
    impaled = depth > 0 and hit.is_special and hit.kind is Kind.IMPALING
    return (location, depth) if impaled or aftermath.sticks else None


def _strike_elsewhere(
    scene: Scene, hit: Hit, first: LocationName, damage: int, *, missile: bool
) -> None:
    """A second location, whose armour always counts in full. The same one again loses it all."""
    target = hit.target
    if damage < 1 or target.dead:
        return
    location = roll_location(scene, target, missile=missile)
    if location != first:
        _strike(scene, target, location, damage, armour_at(scene, target, location), hit.kind)


def _strike(
    scene: Scene, target: Fighter, location: LocationName, damage: int, armour: int, kind: Kind
) -> Aftermath:
    if damage <= armour:
        scene.tell(ArmourHeld(target.id, location, damage, armour))
        return Aftermath()
    return wounds.wound(scene, target, location, damage - armour, Blow(kind, armour))


def _lodge(scene: Scene, hit: Hit, location: LocationName, depth: int) -> None:
    lodged = stuck_weapons.lodge(scene, hit.attacker, hit.weapon, hit.target, location, depth)
    if not hit.weapon.is_missile and hit.attacker.can_act:
        stuck_weapons.jerk_free(scene, hit.attacker, hit.target, location, lodged, hit.chance)
