"""Knockback and shock: the checks against them, and recovery."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rules.engine import Verb
from rules.engine.fighters import NOBODY
from rules.engine.own_rolls import MakeRoll, OwnRolls
from rules.sword_world import rolls, totals
from rules.sword_world.events import Cast, Recovered, Reeled, StanceLost, Troubled, Wounded
from rules.sword_world.fighter import Failure, Fighter, Trouble

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight, Scene

_SHOCK_BASE = 7


def threshold(fighter: Fighter) -> int:
    """The margin that calls for a knockback check, and the damage that calls for a shock check."""
    return max(1, fighter.level)


def hardest(fight: Fight, fighter: Fighter, trouble: Trouble) -> Failure:
    """The failure whose target is now the highest, against which recovery is rolled."""
    return max(fighter.failures(trouble), key=lambda failure: failure.target_in(fight.round))


def call_for_checks(
    fight: Fight, fighter: Fighter, damage: int, knockback: Failure | None = None
) -> None:
    """Line up the checks against knockback and shock that a wound calls for, if any."""
    shock = Failure(_SHOCK_BASE + damage, fight.round) if damage >= threshold(fighter) else None
    if knockback or shock:
        fight.push(Reeling(owing=[fighter.id], knockback=knockback, shock=shock))


def forget_source(fight: Fight, leaver: Fighter) -> None:
    """Take a leaver's name off the knockbacks that they caused.

    A closed NPC's attack total stays closed, since a monster shares it with all of its kind.
    """
    everyone = (*fight, *fight.departed.values())
    failed = [knockback for fighter in everyone for knockback in fighter.knockbacks]
    to_come = [step.knockback for step in fight.agenda if isinstance(step, Reeling)]
    for failure in (*failed, *to_come):
        if failure and failure.source == leaver.id:
            failure.source = None if leaver.is_open else NOBODY


class Resist(MakeRoll, tag="resist"):
    """Making the checks against knockback and shock after a hit."""


class Recover(MakeRoll, tag="recover"):
    """Making this round's rolls to come out of knockback and shock."""


class Reeling(OwnRolls, tag="reeling", kw_only=True):
    """The checks after one hit. Both use the modifiers that were held before it."""

    knockback: Failure | None
    shock: Failure | None

    @property
    def threats(self) -> dict[Trouble, Failure]:
        """The checks to be made, knockback first, each with what failing it would leave."""
        both = {Trouble.KNOCKBACK: self.knockback, Trouble.SHOCK: self.shock}
        return {trouble: threat for trouble, threat in both.items() if threat}

    def answers(self) -> Sequence[type[Verb]]:
        return (Resist,)

    def due(self, fight: Fight, fighter: Fighter) -> type[MakeRoll] | None:
        return Resist if fighter.can_act else None

    def proceed(self, scene: Scene, fighter: Fighter) -> bool:
        parts = totals.resistance(scene.encounter, fighter, "life")
        turns = (one for one in reversed(scene.events) if isinstance(one, Cast | Wounded | Reeled))
        if fighter.can_act and (latest := next(turns, None)) and latest.fighter != fighter.id:
            scene.tell(Reeled(fighter.id))
        for trouble, threat in self.threats.items() if fighter.can_act else ():
            if not rolls.check(scene, fighter, trouble.value, parts, threat.target, threat.source):
                _fall_into(scene, fighter, trouble, threat)
        return True


def _fall_into(scene: Scene, fighter: Fighter, trouble: Trouble, failure: Failure) -> None:
    fighter.failures(trouble).append(failure)
    scene.tell(Troubled(fighter.id, trouble.value, fighter.penalty))
    if fighter.stance:
        scene.tell(StanceLost(fighter.id, fighter.stance.name))
        fighter.stance = None


class Recovering(OwnRolls, tag="recovering"):
    """The recovery rolls after the declarations. Both use the modifiers held before either."""

    def answers(self) -> Sequence[type[Verb]]:
        return (Recover,)

    def due(self, fight: Fight, fighter: Fighter) -> type[MakeRoll] | None:
        return Recover if fighter.can_act and fighter.penalty else None

    def proceed(self, scene: Scene, fighter: Fighter) -> bool:
        troubles = [trouble for trouble in Trouble if fighter.can_act and fighter.failures(trouble)]
        shaken_off = [trouble for trouble in troubles if _shakes_off(scene, fighter, trouble)]
        for trouble in shaken_off:
            fighter.failures(trouble).clear()
            scene.tell(Recovered(fighter.id, trouble.value))
        return True


def wear_off(scene: Scene, fighter: Fighter) -> None:
    """End knockback and shock with no roll, as any rest does."""
    for trouble in Trouble:
        if fighter.failures(trouble) and fighter.can_act:
            scene.tell(Recovered(fighter.id, trouble.value))
        fighter.failures(trouble).clear()


def _shakes_off(scene: Scene, fighter: Fighter, trouble: Trouble) -> bool:
    fight = scene.encounter
    failure = hardest(fight, fighter, trouble)
    parts = totals.recovery(fight, fighter, trouble)
    target = failure.target_in(fight.round)
    return rolls.check(scene, fighter, f"{trouble}-recovery", parts, target, failure.source)
