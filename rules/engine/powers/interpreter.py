"""Carrying out a power that has gone off: wards, resistance, and then each of its clauses."""

from collections.abc import Sequence

from rules.engine.conditions import break_concentration, strike_from_hiding
from rules.engine.effects import end_effects
from rules.engine.events import PowerFollowed, PowerResisted, PowerStopped
from rules.engine.fighters import Fighter, FighterId
from rules.engine.powers.clauses import affect, is_present
from rules.engine.powers.magic import Casting
from rules.engine.powers.notation import (
    POISON,
    Clause,
    Kind,
    clauses_of,
)
from rules.engine.powers.settling import SettlePower
from rules.engine.scene import Scene


def cast(scene: Scene, *castings: Casting, goes_on: bool = False) -> None:
    """Let a power go off, once its game has had it paid for and rolled.

    A game that rolls apart for each target gives a casting for each. The GM is asked, once, about
    whatever is theirs to settle. A casting that `goes_on` is more of the one just before it.
    """
    first, encounter = castings[0], scene.encounter
    if first.caster and not goes_on:
        break_concentration(scene, encounter[first.caster])
    if first.caster and _is_on_a_foe(scene, encounter[first.caster], castings):
        strike_from_hiding(scene, encounter[first.caster])
    clauses = clauses_of(first.does, encounter.magic.vocabulary)
    words = [clause.key for clause in clauses if clause.kind is Kind.GM]
    asking = SettlePower(first.caster or first.targets[0], "; ".join(words), casting=first)
    if words or not clauses:
        encounter.push(asking)  # First, so that it comes after any roll that harm calls for.
    for casting in castings:
        for target in (encounter[key] for key in casting.targets):
            if is_present(target) and not _is_warded(scene, casting, target, clauses):
                resisted = _resists(scene, casting, target)
                (asking.resisted if resisted else asking.reached).append(target.id)
                affect(scene, casting, target, clauses, resisted=resisted)
    scene.taken_hold_of.update(asking.reached)
    asking.settled = bool(first.targets) and not asking.reached


def _is_on_a_foe(scene: Scene, caster: Fighter, castings: Sequence[Casting]) -> bool:
    targets = (scene.encounter[key] for casting in castings for key in casting.targets)
    return any(target.side != caster.side for target in targets)


def _is_warded(scene: Scene, casting: Casting, target: Fighter, clauses: Sequence[Clause]) -> bool:
    """A ward stops neither the GM, nor poison, nor what has come to replace or dispel it."""
    if not casting.caster or casting.family == POISON:
        return False
    if any(clause.kind in (Kind.DISPEL, Kind.WARD) for clause in clauses):
        return False
    for ward in [effect for effect in target.effects if effect.ward]:
        clash = scene.encounter.magic.meets_ward(scene, casting, target, ward)
        if clash.is_stopped:
            scene.tell(PowerStopped(target.id, casting.power, ward.name))
        if clash.ward_falls:
            end_effects(scene, target, [ward])
        if clash.is_stopped:
            return True
    return False


def _resists(scene: Scene, casting: Casting, target: Fighter) -> bool:
    if casting.resist is None or target.id == casting.caster:
        return False
    resisted = scene.encounter.magic.resists(scene, casting, target)
    scene.tell(PowerResisted(target.id, casting.power, resisted))
    return resisted


def follow_blow(
    scene: Scene, attacker: Fighter, target: FighterId, weapon: str | None, *, wounded: bool
) -> None:
    """Set off the innate powers that a weapon carries, after a hit. Those set off no others."""
    for power in attacker.innate:
        is_due = power.follows == "hit" or (power.follows == "wound" and wounded)
        if is_due and power.weapon in (None, weapon) and is_present(scene.encounter[target]):
            scene.tell(PowerFollowed(target, power.name))
            casting = Casting.of(power, attacker, [target], power.points)
            casting.total = power.points
            cast(scene, casting)
