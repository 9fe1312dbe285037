"""The roll to hit, and the feint that may come before it."""

from __future__ import annotations

from copy import copy
from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.engine import FighterId, Step
from rules.engine.conditions import after_attack, strike_from_hiding
from rules.gurps import ammunition, blows, lanes, levels
from rules.gurps.blows import Blow
from rules.gurps.defence import deliver
from rules.gurps.events import Attacked, Feinted, Warded
from rules.gurps.fighter import Fighter, Lane, Opening
from rules.gurps.gear import Weapon
from rules.gurps.rolls import LEAST_SKILL, Level, Trial, attempt

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene

WILD_SWING_CAP = 9


class Option(StrEnum):
    """A way to attack other than the plain one: on the move, or all out."""

    MOVE_AND_ATTACK = "move-and-attack"
    DETERMINED = "determined"
    STRONG = "strong"
    DOUBLE = "double"
    FEINT = "feint-and-attack"
    ADVANCE_AND_SHOOT = "advance-and-shoot"


MOVING = (Option.MOVE_AND_ATTACK, Option.ADVANCE_AND_SHOOT)
ALL_OUT = (Option.DETERMINED, Option.STRONG, Option.DOUBLE, Option.FEINT)


def options_for(weapon: Weapon) -> list[Option]:
    """The ways to attack with a weapon. A Double needs one that is still ready after a blow."""
    if weapon.is_ranged:
        return [*MOVING, Option.DETERMINED]
    all_out = [option for option in ALL_OUT if option is not Option.DOUBLE or not weapon.reload]
    return [Option.MOVE_AND_ATTACK, *all_out]


class Swing(Struct):
    """One attack that is about to be rolled."""

    attacker: FighterId
    target: FighterId
    weapon: str | None
    option: Option | None
    modifier: int

    def level(self, fight: Fight, origin: Lane, lane: Lane) -> Level | None:
        """The effective skill from one lane to another, or None if that is out of reach."""
        return self.level_with(fight, fight[self.attacker].weapon(self.weapon), origin, lane)

    def level_with(self, fight: Fight, weapon: Weapon, origin: Lane, lane: Lane) -> Level | None:
        """The same with a weapon that need not be held yet, such as a spell still to be cast."""
        attacker = fight[self.attacker]
        if (reach := lanes.reach(fight, weapon.kind, origin, lane)) is None:
            return None
        level = levels.attack(fight, attacker, weapon).add("lanes", reach)
        level.add("typed", self.modifier)
        level.add("to-be-hit", levels.bonus(fight, fight[self.target], "to-be-hit"))
        if weapon.is_ranged:
            level.add("prone-target", -2 if fight[self.target].prone else 0)
        if self.option is Option.DETERMINED:
            level.add("determined", 1 if weapon.is_ranged else 4)
        elif self.option in MOVING and weapon.is_ranged:
            level.add("move-and-attack", -2)
        elif self.option in MOVING:
            level.add("move-and-attack", -4).add("capped", min(0, WILD_SWING_CAP - level.total))
        return level

    def level_now(self, fight: Fight) -> Level | None:
        """The effective skill from where the two stand now, or None if out of reach."""
        return self.level(fight, fight[self.attacker].lane, fight[self.target].lane)

    def can_be_made(self, fight: Fight) -> bool:
        """Whether it still stands, after whatever has happened since it was chosen."""
        attacker = fight[self.attacker]
        if not (
            attacker.may_attack
            and fight[self.target].is_standing
            and attacker.has_weapon(self.weapon)
        ):
            return False
        level = self.level_now(fight)
        is_ready = attacker.is_ready(attacker.weapon(self.weapon))
        return is_ready and level is not None and level.total >= LEAST_SKILL


class Striking(Step, tag="striking"):
    """The second attack of a Double, which a fall or the loss of the weapon cancels."""

    swing: Swing
    was_prone: bool

    def resolve(self, scene: Scene) -> None:
        attacker = scene.encounter[self.swing.attacker]
        has_fallen = attacker.prone and not self.was_prone
        is_steady = attacker.can_act and not attacker.is_dazed and not has_fallen
        if is_steady and self.swing.can_be_made(scene.encounter):
            strike(scene, self.swing)


def strike(scene: Scene, swing: Swing) -> None:
    """Roll to hit, and go on to the critical table, the target's defence or the miss."""
    fight = scene.encounter
    attacker, target = fight[swing.attacker], fight[swing.target]
    weapon = attacker.weapon(swing.weapon)
    trial = _roll_to_hit(scene, swing, weapon)
    is_unseen = strike_from_hiding(scene, attacker)
    ammunition.spend(scene, attacker, weapon)
    is_strong = swing.option is Option.STRONG
    blow = Blow(attacker.id, target.id, copy(weapon), is_strong, opening_on(attacker, target.id))
    _use(fight, attacker, target, weapon)
    bonus = blows.damage_bonus(fight, attacker, weapon)
    after_attack(scene, attacker, attacker.item_of(weapon).name)
    blow.adds = bonus - blows.damage_bonus(fight, attacker, weapon)
    guards = [one for one in target.effects if one.modifiers.get("missile-guard", 0) > 0]
    if trial.verdict.success and weapon.is_ranged and guards:
        scene.tell(Warded(target.id, guards[0].name))
    elif trial.verdict.critical:
        blows.land_critically(scene, blow)
    elif trial.verdict.success:
        deliver(scene, blow, is_unseen=is_unseen)
    else:
        _miss(scene, blow, trial)
    if weapon.is_ranged and weapon.thrown and not weapon.reload and weapon.can_be_dropped:
        _let_fly(scene, attacker, target, weapon)


def _let_fly(scene: Scene, thrower: Fighter, target: Fighter, weapon: Weapon) -> None:
    """A thrown weapon lands in its target's lane. If there are more, the next needs a Ready."""
    if ammunition.left(thrower, weapon):
        weapon.loading = 1
    else:
        lanes.drop(scene, thrower, lanes.ground_under(thrower, target))


def feint(scene: Scene, swing: Swing) -> Opening | None:
    """Roll the contest of a feint, and give the opening that it wins, if any."""
    fight = scene.encounter
    feinter, foe = fight[swing.attacker], fight[swing.target]
    level = swing.level_now(fight)
    told = Feinted(feinter.id, foe.id, against=foe.id)
    assert level, "reach is checked first"
    scene.tell(told)
    strike_from_hiding(scene, feinter)
    lanes.engage(fight, feinter, foe)
    ours = attempt(scene, feinter, "feint", level, feinter.weapon(swing.weapon).name)
    theirs = attempt(scene, foe, "read-feint", levels.against_feint(fight, foe))
    if ours.verdict.success:
        seen_through = theirs.margin if theirs.verdict.success else 0
        told.penalty = max(0, ours.margin - seen_through)
    told.worked = told.penalty > 0
    return Opening(foe.id, told.penalty) if told.worked else None


def opening_on(fighter: Fighter, target: FighterId) -> int:
    """The penalty that a fighter's feint has put on this target's defences, or 0."""
    opening = fighter.bout.opening
    return opening.penalty if opening and opening.target == target else 0


def _roll_to_hit(scene: Scene, swing: Swing, weapon: Weapon) -> Trial:
    level = swing.level_now(scene.encounter)
    assert level, "reach is checked first"
    option = swing.option.value if swing.option else None
    told = Attacked(
        swing.attacker, swing.target, weapon.name, option, swing.modifier, manner=weapon.manner
    )
    scene.tell(told)
    trial = attempt(scene, scene.encounter[swing.attacker], "attack", level, weapon.name)
    told.roll, told.needed, told.outcome = trial.rolled.total, level.total, trial.outcome
    return trial


def _use(fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon) -> None:
    weapon.loading = weapon.reload
    attacker.bout.attacked_with = attacker.item_of(weapon).name
    attacker.bout.used_both_hands = weapon.two_handed
    if weapon.spell:
        attacker.bout.missile = None
    elif not weapon.is_ranged:
        lanes.engage(fight, attacker, target)


def _miss(scene: Scene, blow: Blow, trial: Trial) -> None:
    if blow.weapon.is_ranged and trial.margin >= blows.STRAY_MARGIN:
        blows.stray(scene, blow)
    if trial.verdict.fumble:
        blows.fumble(scene, blow)
