"""What damage does to a location: by the grade that it reaches, and as a single blow."""

from __future__ import annotations

from bisect import bisect_right
from typing import TYPE_CHECKING, Literal, NamedTuple

from rules.engine import require
from rules.engine.rule_tables import Row
from rules.engine.use_book import befall
from rules.runequest import events
from rules.runequest.body import consciousness
from rules.runequest.body.fatigue import check_collapse, fatigue_points
from rules.runequest.body.locations import Grade, LocationName, Part, Region, Wound
from rules.runequest.chances import attempt, stamina
from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Kind
from rules.runequest.fighter import Fighter, Posture
from rules.runequest.levels import Level
from rules.runequest.rounds.timing import after_wound
from rules.runequest.sheet import CHARACTERISTICS
from rules.runequest.tables import LOSSES, maiming_table

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene


class Blow(NamedTuple):
    """Damage that arrives all at once. Harm that is not a blow counts only towards the grade."""

    kind: Kind | None
    armour: int = 0


class Aftermath(NamedTuple):
    """A row of the single-blow table."""

    bleeding: Literal[1, 3, 5] | None = None
    maims: bool = False
    limb: str | None = None
    overflows_on: Level | None = None
    sticks: bool = False


_NOTHING = Aftermath()
_SEVERING = Aftermath(1, maims=True, limb="severed", overflows_on=Level.SPECIAL)
_CRIPPLING = Aftermath(3, maims=True, limb="crippled", overflows_on=Level.CRITICAL)
_STICKING = Aftermath(3, maims=True, sticks=True)
# For a blow of at least once, twice and four times the location's hit points.
_SINGLE_BLOWS = {
    Kind.SLASHING: (Aftermath(3), _SEVERING, _SEVERING),
    Kind.IMPALING: (Aftermath(5), _STICKING, _STICKING),
    Kind.CRUSHING: (Aftermath(5), _CRIPPLING, _SEVERING),
    None: (_NOTHING, _NOTHING, _NOTHING),
}


def check_can_be_harmed(fighter: Fighter) -> None:
    """Refuse the GM's harm to the dead, or to a spirit."""
    require(not fighter.dead, "target-dead", target=fighter.id)
    require(not fighter.is_spirit, "target-bodiless", target=fighter.id)


def wound(
    scene: Scene, fighter: Fighter, location: LocationName, amount: int, blow: Blow | None = None
) -> Aftermath:
    """Put damage that has passed armour on a location, with all that follows but system shock."""
    fight, part, region = scene.encounter, fighter.parts[location], fighter.body.regions[location]
    was_awake = not fighter.unconscious
    was_multiple, was_grade = part.multiple, part.grade
    is_told = not scene.asks_nobody
    fatigue_before = fatigue_points(fight, fighter) if is_told else 0
    event = _record(scene, fighter, location, amount, blow.armour if blow else 0)
    force = amount // part.hit_points if blow else 0
    if force >= 4 and not region.is_limb:
        consciousness.die(scene, fighter, "blow")
        return Aftermath(sticks=blow is not None and blow.kind is Kind.IMPALING)

    aftermath = _single_blow(scene, fighter, location, force, blow.kind if blow else None)
    _apply_grade(scene, fighter, location, was_multiple)
    if region is Region.HEAD and force == 1 and _is_standing_up_to_it(fighter):
        part.knocked_out |= not consciousness.bears_pain(scene, fighter, "stun")
    new_vital_grade = None if region.is_limb or part.grade is was_grade else part.grade
    maimings = [_maim(scene, fighter, location)] if aftermath.maims else []
    if new_vital_grade is Grade.MORTAL:
        maimings.append(_maim(scene, fighter, location))
    if new_vital_grade is Grade.SERIOUS and was_awake:
        _try_heroic(scene, fighter)

    event.bleeding = bool(part.bleeding)
    if is_told:
        _tell_what_lasts(scene, fighter, location, fatigue_before)
    check_collapse(fight, fighter)
    consciousness.reconcile(scene, fighter)
    after_wound(scene, fighter)
    for row in maimings:
        befall(scene, maiming_table(region), row, fighter)
    return aftermath


def injure(
    scene: Scene, fighter: Fighter, location: LocationName, amount: int, blow: Blow | None = None
) -> Aftermath:
    """A wound that stands alone, outside any attack, and so brings its own system shock."""
    if amount < 1:
        return _NOTHING
    was_dying = fighter.hp <= 0
    aftermath = wound(scene, fighter, location, amount, blow)
    if was_dying:
        consciousness.roll_further_shock(scene, fighter)
    return aftermath


def _start_mending(fighter: Fighter) -> None:
    """Before harm is done: rest that was taken while whole counts nothing towards healing it."""
    if not fighter.is_injured:
        fighter.minutes_mending = 0


def lose_hit_points(fighter: Fighter, amount: int) -> None:
    """Add general damage, without telling of it or checking consciousness."""
    _start_mending(fighter)
    fighter.general_damage += amount
    fighter.fresh_damage += amount


def hurt(scene: Scene, fighter: Fighter, amount: int) -> None:
    """Deal general damage, which is not a blow, and tell of it."""
    lose_hit_points(fighter, amount)
    scene.tell(events.Hurt(fighter.id, amount, fighter.hp + amount, fighter.hp))
    consciousness.reconcile(scene, fighter)
    after_wound(scene, fighter)


def _record(
    scene: Scene, fighter: Fighter, location: LocationName, amount: int, armour: int
) -> events.Wounded:
    _start_mending(fighter)
    part, hp_before = fighter.parts[location], fighter.hp
    lost = _cost(scene.encounter, part, amount) if location in fighter.body.limbs else amount
    part.total_lost += lost
    part.damage += amount
    part.wounds.append(Wound(amount))
    event = events.Wounded(
        fighter.id,
        location,
        damage=amount + armour,
        armour=armour,
        amount=amount,
        before=part.current + amount,
        after=part.current,
        hp_before=hp_before,
        hp_after=hp_before - lost,
        grade=part.grade,
    )
    scene.tell(event)
    return event


def _cost(fight: Fight, limb: Part, amount: int) -> int:
    cost = fight.profile.limb_cost
    return cost(limb.damage + amount, limb.hit_points) - cost(limb.damage, limb.hit_points)


def _single_blow(
    scene: Scene, fighter: Fighter, location: LocationName, force: int, kind: Kind | None
) -> Aftermath:
    if not force:
        return _NOTHING
    profile, part = scene.encounter.profile, fighter.parts[location]
    if location in fighter.body.limbs and profile.limbs_shield_the_body:
        scene.tell(events.LimbRuined(fighter.id, location, "broken" if force >= 2 else "numbed"))
        return _NOTHING
    aftermath = _SINGLE_BLOWS[kind][bisect_right((2, 4), force)]
    part.shock |= force >= 2 and not profile.death_clock
    if aftermath.bleeding:
        part.bleed(aftermath.bleeding)
    if location not in fighter.body.limbs:
        return aftermath._replace(limb=None, overflows_on=None)
    if aftermath.limb and not part.severed:
        part.severed, part.crippled = aftermath.limb == "severed", aftermath.limb == "crippled"
        scene.tell(events.LimbRuined(fighter.id, location, aftermath.limb))
    return aftermath


def _apply_grade(scene: Scene, fighter: Fighter, location: LocationName, was_multiple: int) -> None:
    part, region = fighter.parts[location], fighter.body.regions[location]
    multiple = part.multiple
    if multiple >= 2 and region.is_limb:
        part.bleed(5)
    elif multiple >= 2:
        part.bleed(1 if part.grade is Grade.MORTAL else 3)
        part.knocked_out = True
        part.shock |= part.grade is Grade.MORTAL and not scene.encounter.profile.death_clock
    became_useless = region.is_limb and was_multiple < 2 <= multiple
    is_worse = became_useless or (was_multiple == 0 and multiple == 1)
    if is_worse and not (part.severed or part.crippled) and _is_standing_up_to_it(fighter):
        scene.tell(events.Hampered(fighter.id, region, location, became_useless))
    if was_multiple == 0 and multiple > 0:
        _stagger(fighter, region)
    if part.is_useless or fighter.effects:
        give_way(scene, fighter)


def _stagger(fighter: Fighter, region: Region) -> None:
    if region is Region.CHEST:
        fighter.posture = Posture.PRONE
    elif region is Region.ABDOMEN and fighter.posture is Posture.STANDING:
        fighter.posture = Posture.KNEELING


def give_way(scene: Scene, fighter: Fighter) -> None:
    """A useless leg brings a fighter down, and a useless arm drops what it holds."""
    if fighter.has_useless_leg:
        fighter.posture = Posture.PRONE
    for weapon in handling.in_hand(fighter):
        if not fighter.can_hold(weapon):
            handling.drop(scene, fighter, weapon)


def _is_standing_up_to_it(fighter: Fighter) -> bool:
    return fighter.heroic or not consciousness.has_cause_to_faint(fighter)


def _maim(scene: Scene, fighter: Fighter, location: LocationName) -> Row:
    """Roll, and take the points. The rest of the row waits until the wound is complete."""
    roll = scene.roll(fighter, "maiming", (6,), subject=location).total
    row = maiming_table(fighter.body.regions[location]).look_up(scene, roll)
    for characteristic in (LOSSES[result] for result in row.results):
        attribute = CHARACTERISTICS[characteristic]
        value = max(1, getattr(fighter, attribute) - 1)
        setattr(fighter, attribute, value)
        scene.tell(events.Maimed(fighter.id, characteristic, value))
    return row


def _try_heroic(scene: Scene, fighter: Fighter) -> None:
    if not consciousness.may_go_heroic(fighter):
        return
    if attempt(scene, fighter, "heroic", stamina(fighter)).level is Level.CRITICAL:
        consciousness.go_heroic(scene, fighter)


def _tell_what_lasts(scene: Scene, fighter: Fighter, location: LocationName, before: int) -> None:
    """Tell of a wound's bleeding, and of the fall in FP from what they were `before`."""
    if multiplier := fighter.parts[location].bleeding:
        scene.tell(events.BleedingBegan(fighter.id, location, stamina(fighter, multiplier).value))
    after = fatigue_points(scene.encounter, fighter)
    if after < before:
        scene.tell(events.Fatigued(fighter.id, before, after, after < 0 and not fighter.heroic))
