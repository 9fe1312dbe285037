"""One blow or shot: the hit roll against evasion, and then damage."""

from __future__ import annotations

from enum import StrEnum
from itertools import product
from math import ceil
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.engine import FighterId, Modifier
from rules.engine.conditions import after_attack, strike_from_hiding
from rules.engine.effects import factor_of
from rules.engine.formulas import formula
from rules.engine.powers.interpreter import follow_blow
from rules.engine.refusal import Detail
from rules.engine.throws import Parts, throw, total_of
from rules.two_action import harm, totals
from rules.two_action.events import Attacked, ChargeTurned, Opposed, Struck, Tied
from rules.two_action.gear import Weapon

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene

HASTE_PENALTY = -2
_WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}


class Kind(StrEnum):
    """The kinds of attack. Each is also the tag of its verb."""

    MELEE = "melee-attack"
    QUICK = "quick-attack"
    CHARGE = "charge"
    SHOT = "shoot"
    OPPORTUNITY = "opportunity-attack"


class Result(StrEnum):
    """How a hit roll came out. `FATAL` is the attacker's fatal failure."""

    FATAL = "fatal"
    EVADED = "evaded"
    HIT = "landed"
    DRAMATIC = "dramatic"


class Blow(Struct):
    """One melee attack or shot, from its declaration until it is rolled."""

    attacker: FighterId
    target: FighterId
    weapon: Weapon
    kind: Kind
    modifier: int = 0
    turned: bool = False
    """Whether an intercepting hit has taken this charge's bonus."""

    @property
    def has_momentum(self) -> bool:
        """Whether this is a charge that still has its bonus to damage."""
        return self.kind is Kind.CHARGE and not self.turned

    def hit_parts(self, fight: Fight) -> Parts:
        """What is added to the hit roll."""
        haste = HASTE_PENALTY if self.kind in (Kind.QUICK, Kind.CHARGE) else 0
        return [
            *totals.hit_with(fight, fight[self.attacker], self.weapon),
            Modifier(self.kind.value, haste),
            Modifier("typed", self.modifier),
        ]

    def figures(self, fight: Fight) -> dict[str, Detail]:
        """What a button shows. The chance is left out if it would give away an NPC's evasion."""
        is_known = not fight[self.target].is_closed
        return {
            "weapon": self.weapon.name,
            "bonus": total_of(self.hit_parts(fight)),
            "known": is_known,
            "chance": round(100 * chance_to_hit(fight, self)) if is_known else 0,
        }


def chance_to_hit(fight: Fight, blow: Blow) -> float:
    """The exact chance, from 0 to 1, that the blow lands."""
    target = fight[blow.target]
    evasion = total_of(totals.evasion(fight, target, ranged=blow.weapon.ranged))
    lead = total_of(blow.hit_parts(fight)) - evasion
    ways = (
        _WAYS[own] * _WAYS[theirs]
        for own, theirs in product(_WAYS, repeat=2)
        if own != fight.settings.fatal_on and (own + lead > theirs or not target.can_act)
    )
    return sum(ways) / 36**2


def chance_to_beat(lead: int) -> float:
    """The chance that 2D6 and a lead come to more than another 2D6."""
    pairs = product(_WAYS, repeat=2)
    return sum(_WAYS[own] * _WAYS[theirs] for own, theirs in pairs if own + lead > theirs) / 36**2


def strike(scene: Scene, blow: Blow, meets: Blow | None = None) -> Result:
    """Roll to hit, and deal any damage. `meets` is the attack that this one intercepts."""
    told = Attacked(blow.attacker, blow.target, blow.kind.value, blow.weapon.name, blow.modifier)
    scene.tell(told)
    is_unseen = strike_from_hiding(scene, scene.encounter[blow.attacker])
    parts = blow.hit_parts(scene.encounter)
    rolled = throw(scene, scene.encounter[blow.attacker], "hit", parts, blow.weapon.name)
    result = _judge(scene, blow, sum(rolled.faces), rolled.total, is_unseen=is_unseen)
    told.total = rolled.total
    told.outcome = rolled.outcome = result.value
    if result in (Result.HIT, Result.DRAMATIC):
        charge = meets if meets and meets.has_momentum else None
        _deal_damage(scene, blow, charge, dramatic=result is Result.DRAMATIC)
    after_attack(scene, scene.encounter[blow.attacker], blow.weapon.name)
    return result


def _judge(scene: Scene, blow: Blow, dice: int, total: int, *, is_unseen: bool) -> Result:
    settings, target = scene.encounter.settings, scene.encounter[blow.target]
    if dice == settings.fatal_on:
        return Result.FATAL
    if target.can_act and _is_evaded(scene, blow, total, is_unseen=is_unseen):
        return Result.EVADED
    return Result.DRAMATIC if dice == settings.dramatic_on else Result.HIT


def _is_evaded(scene: Scene, blow: Blow, attack: int, *, is_unseen: bool) -> bool:
    """A blow from hiding is evaded on the dice alone."""
    target = scene.encounter[blow.target]
    parts = totals.evasion(scene.encounter, target, ranged=blow.weapon.ranged)
    if is_unseen:
        parts.append(Modifier("unseen-blow", -max(0, total_of(parts))))
    total = throw(scene, target, "evasion", parts).total
    scene.tell(Opposed(target.id, total, evaded=total >= attack))
    if total == attack:
        scene.tell(Tied(target.id, blow.attacker, total))
    return total >= attack


def _deal_damage(scene: Scene, blow: Blow, charge: Blow | None, *, dramatic: bool) -> None:
    fight, weapon = scene.encounter, blow.weapon
    attacker, target = fight[blow.attacker], fight[blow.target]
    power = formula(weapon.power)
    parts = [Modifier("weapon", power.bonus), *totals.damage(fight, attacker, weapon)]
    if blow.has_momentum:
        parts.append(Modifier("charge", attacker.body))
    if charge:
        charge.turned = True
        parts.append(Modifier("charge-turned", target.body))
        scene.tell(ChargeTurned(target.id))
    dice = power.dice * 2 if dramatic else power.dice
    rolled = throw(scene, attacker, "damage", parts, weapon.name, dice)
    rolled.against = target.id if charge else None
    force = max(0, ceil(rolled.total * factor_of(attacker, "damage", f"{weapon.name}.damage")))
    scene.tell(Struck(attacker.id, force, rolled.against))
    armour = totals.armour(fight, target, weapon.type)
    harm.wound(scene, target, weapon.track, force, armour)
    follow_blow(scene, attacker, target.id, weapon.name, wounded=force > armour)
