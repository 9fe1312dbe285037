"""Where a blow ends up: on its target, on a friend, through the lanes, or on the attacker."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.engine import FighterId, Modifier
from rules.engine.effects import factor_of
from rules.engine.powers import interpreter
from rules.engine.powers.clauses import is_present
from rules.engine.powers.magic import Casting
from rules.engine.use_book import befall
from rules.gurps import injury, lanes, levels, tables
from rules.gurps.damage import Damage, times_text
from rules.gurps.events import Burst, CriticalHit, Fumbled, Strayed, Struck
from rules.gurps.fighter import Fighter
from rules.gurps.gear import Weapon
from rules.gurps.rolls import THREE_DICE
from rules.gurps.tables import ORDINARY_HIT, Critical, SelfHarm

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene

VICTIM = "victim"
"""The purpose of the pick among friends, which character points cannot touch."""
STRAY_MARGIN = 3
_STRAY_FACE = 6


class Blow(Struct):
    """An attack on its way."""

    attacker: FighterId
    target: FighterId
    weapon: Weapon
    strong: bool = False
    feint: int = 0
    adds: int = 0
    """Damage from effects that the attack used up."""


def land(scene: Scene, blow: Blow, row: Critical = ORDINARY_HIT, extra_dr: int = 0) -> None:
    """Roll a hit's damage and wound its target. An area attack then bursts."""
    attacker, target = scene.encounter[blow.attacker], scene.encounter[blow.target]
    weapon = blow.weapon
    if weapon.is_harmless:
        _follow(scene, attacker, target, weapon, wounded=False)
        return
    damage = _roll(scene, attacker, "damage", _dice_of(scene.encounter, blow), weapon, row)
    damage = ceil(damage * factor_of(attacker, *levels.keys_of(attacker, weapon, "damage")))
    scene.tell(Struck(attacker.id, target.id, weapon.name, damage))
    dr = 0 if row.ignores_dr else levels.armour_against(scene.encounter, target, weapon, extra_dr)
    _hit(scene, attacker, target, weapon, damage, dr)
    _burst(scene, attacker, target, weapon)


def _hit(
    scene: Scene, attacker: Fighter, victim: Fighter, weapon: Weapon, damage: int, dr: int
) -> None:
    before = victim.hp
    injury.wound(scene, victim, damage, weapon.type, dr)
    _follow(scene, attacker, victim, weapon, wounded=victim.hp < before)


def _follow(
    scene: Scene, attacker: Fighter, target: Fighter, weapon: Weapon, *, wounded: bool
) -> None:
    """Set off what a hit carries: a weapon's poison, or the rest of what a spell does."""
    if not weapon.spell:
        interpreter.follow_blow(
            scene, attacker, target.id, attacker.item_of(weapon).name, wounded=wounded
        )
        return
    for spell in attacker.spells:
        if spell.name == weapon.name and spell.rider and is_present(target):
            casting = Casting.of(spell, attacker, [target.id], spell.points(weapon.energy))
            casting.does, casting.rounds = spell.rider, spell.lasts
            casting.strength = max(1, weapon.energy)
            interpreter.cast(scene, casting)


def land_critically(scene: Scene, blow: Blow) -> None:
    """Roll on the critical hit table, and land the blow as its row says.

    What the row does as a power then befalls the target.
    """
    total = scene.roll(scene.encounter[blow.attacker], "critical-table", THREE_DICE).total
    written = tables.CRITICAL_HITS.look_up(scene, total)
    row = tables.as_critical(written)
    figures = (times_text(row.halves), row.maximum, row.ignores_dr)
    scene.tell(CriticalHit(blow.attacker, total, *figures, row.halves != ORDINARY_HIT.halves))
    land(scene, blow, row)
    befall(scene, tables.CRITICAL_HITS, written, scene.encounter[blow.target])


def fumble(scene: Scene, blow: Blow) -> None:
    """Roll on the fumble table, and have the attacker suffer its row."""
    attacker = scene.encounter[blow.attacker]
    weapon = blow.weapon
    if not attacker.can_act:
        return
    total = scene.roll(attacker, "fumble-table", THREE_DICE).total
    written = tables.FUMBLES.look_up(scene, total)
    row = tables.as_fumble(written)
    scene.tell(Fumbled(attacker.id, total))
    if row.falls:
        injury.fall(scene, attacker)
    if row.drops and weapon.can_be_dropped:
        lanes.drop(scene, attacker, row.flies_to)
    if row.harm is SelfHarm.ONE_POINT:
        injury.wound(scene, attacker, 1, None)
    elif row.harm is SelfHarm.NORMAL and not weapon.is_harmless:
        damage = _roll(scene, attacker, "self-damage", attacker.damage_of(weapon), weapon)
        injury.wound(scene, attacker, damage, weapon.type)
    befall(scene, tables.FUMBLES, written, attacker)


def stray(scene: Scene, blow: Blow) -> None:
    """Roll for friendly fire: a shot that went well wide may hit a friend, who has no defence."""
    fight = scene.encounter
    shooter = fight[blow.attacker]
    friends = in_the_way(fight, shooter)
    if not friends or scene.roll(shooter, "friendly-fire", (6,)).total != _STRAY_FACE:
        return
    friends = [friend for friend in friends if friend.unlucky] or friends
    victim = friends[0]
    if len(friends) > 1:
        victim = friends[scene.roll(_roller(shooter, *friends), VICTIM, (len(friends),)).total - 1]
    scene.tell(Strayed(shooter.id, victim.id))
    weapon = blow.weapon
    if weapon.is_harmless:
        _follow(scene, shooter, victim, weapon, wounded=False)
        return
    damage = _roll(scene, shooter, "damage", _dice_of(fight, blow), weapon)
    _hit(scene, shooter, victim, weapon, damage, levels.armour_against(fight, victim, weapon))
    _burst(scene, shooter, victim, weapon)


def in_the_way(fight: Fight, shooter: Fighter) -> list[Fighter]:
    """The shooter's friends in front, while they have anyone to be engaged with."""
    front = [other for other in fight.in_order() if other.lane is lanes.FRONT and other.is_standing]
    friends = [other for other in front if other.side == shooter.side]
    is_engaged = any(other.is_seen and other.side != shooter.side for other in front)
    return [friend for friend in friends if friend is not shooter] if is_engaged else []


def caught(fight: Fight, centre: Fighter, full: Damage) -> list[tuple[Fighter, Damage]]:
    """Whom else a burst reaches: a die less for each lane away, and one less in its own."""
    others = (other for other in fight.in_order() if other is not centre and other.is_standing)
    shares = ((other, full.less_dice(max(1, lanes.distance(centre, other)))) for other in others)
    return [(victim, share) for victim, share in shares if share.dice]


def _burst(scene: Scene, caster: Fighter, centre: Fighter, weapon: Weapon) -> None:
    fight = scene.encounter
    if weapon.area and (full := caster.damage_of(weapon)).dice > 1:
        scene.tell(Burst(caster.id, weapon.name))
        for victim, share in caught(fight, centre, full):
            damage = _roll(scene, _roller(caster, victim), "blast", share, weapon)
            dr = levels.armour_against(fight, victim, weapon)
            _hit(scene, caster, victim, weapon, damage, dr)


def _roller(attacker: Fighter, *victims: Fighter) -> Fighter:
    """Dice that would give a hidden fighter away count as theirs, and are as secret as they are."""
    return next((victim for victim in victims if not victim.is_seen), attacker)


def _dice_of(fight: Fight, blow: Blow) -> Damage:
    attacker = fight[blow.attacker]
    weapon = blow.weapon
    dice = attacker.damage_of(weapon)
    strong = max(2, dice.dice) if blow.strong else 0
    return dice.plus(strong + blow.adds + damage_bonus(fight, attacker, weapon))


def damage_bonus(fight: Fight, attacker: Fighter, weapon: Weapon) -> int:
    """What effects add to a weapon's damage."""
    return levels.bonus(fight, attacker, *levels.keys_of(attacker, weapon, "damage"))


def _roll(
    scene: Scene,
    fighter: Fighter,
    purpose: str,
    dice: Damage,
    weapon: Weapon,
    row: Critical = ORDINARY_HIT,
) -> int:
    """Basic damage. A critical multiplies it before any armour."""
    parts = [Modifier("maximum", 6 * dice.dice if row.maximum else 0), Modifier("adds", dice.adds)]
    sides = () if row.maximum else (6,) * dice.dice
    rolled = scene.roll(fighter, purpose, sides, sum(part.amount for part in parts), weapon.name)
    rolled.modifiers = [part for part in parts if part.amount]
    return max(weapon.type.least, rolled.total) * row.halves // 2
