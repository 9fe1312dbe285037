"""Total surprise, which freezes a fighter before the rolls to get over it can begin."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine.effects import turn_clock
from rules.engine.fighters import Effect
from rules.engine.powers.notation import Condition
from rules.gurps.events import Froze
from rules.gurps.fighter import Fighter

if TYPE_CHECKING:
    from rules.gurps.aliases import Scene

FROZEN = "frozen"


def freeze(scene: Scene, fighter: Fighter) -> None:
    """Take a die's worth of turns from a surprised fighter. Combat Reflexes never freezes."""
    if fighter.combat_reflexes:
        return
    seconds = scene.roll(fighter, "freezing", (6,)).total
    frozen = Effect(FROZEN, rounds=seconds, clock=turn_clock("end", fighter.id))
    frozen.conditions.append(Condition.SURPRISED)
    fighter.effects = [*(effect for effect in fighter.effects if effect.name != FROZEN), frozen]
    fighter.bout.is_surprise_total = True
    scene.tell(Froze(fighter.id, seconds))
