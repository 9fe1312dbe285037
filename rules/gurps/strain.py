"""The rolls that a fighter's own turn forces: to stay conscious, to go on, to shake off a stun."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING

from rules.engine import Verb
from rules.engine.effects import end_effects
from rules.engine.fighters import Effect
from rules.engine.own_rolls import MakeRoll, OwnRolls
from rules.engine.powers.notation import Condition
from rules.engine.refusal import Detail
from rules.gurps import injury, levels
from rules.gurps.events import Strained
from rules.gurps.fighter import Fighter
from rules.gurps.rolls import Level, attempt
from rules.gurps.surprise import FROZEN

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


class Strain(StrEnum):
    """A roll that a fighter's own turn forces on them."""

    CONSCIOUSNESS = "consciousness"
    EXHAUSTION = "exhaustion"
    STUN = "stun-recovery"
    SURPRISE = "surprise-recovery"
    MENTAL_STUN = "mental-stun-recovery"

    def level(self, fight: Fight, fighter: Fighter) -> Level:
        """What to roll under: Will against exhaustion, IQ to clear the mind, and otherwise HT."""
        if self in (Strain.SURPRISE, Strain.MENTAL_STUN):
            level = levels.attribute(fight, fighter, "iq")
            if self is Strain.SURPRISE and not fighter.bout.is_surprise_total:
                level.add("earlier-tries", fighter.bout.rolls_in_surprise)
            return level.add("combat-reflexes", 6 if fighter.combat_reflexes else 0)
        if self is Strain.EXHAUSTION:
            return levels.will(fight, fighter)
        level = levels.health(fight, fighter)
        if self is Strain.CONSCIOUSNESS:
            level.add("below-zero", -(max(0, -fighter.hp) // fighter.max_hp))
            level.add("hard-to-subdue", fighter.hard_to_subdue)
        return level


def strains_on(fighter: Fighter, *, acts: bool, has_defended: bool) -> list[Strain]:
    """The rolls that are due on this turn, in the order in which they are made."""
    due = (
        (Strain.CONSCIOUSNESS, fighter.hp <= 0 and (acts or has_defended)),
        (Strain.EXHAUSTION, fighter.is_exhausted and acts),
        (Strain.MENTAL_STUN if fighter.bout.is_stun_mental else Strain.STUN, fighter.stunned),
        (Strain.SURPRISE, bool(surprises(fighter)) and not fighter.has_effect(FROZEN)),
    )
    return [strain for strain, is_due in due if is_due]


def surprises(fighter: Fighter) -> list[Effect]:
    """The surprise that an IQ roll ends. One that was given a time freezes for that long."""
    untimed = (effect for effect in fighter.effects if effect.rounds is None)
    return [effect for effect in untimed if Condition.SURPRISED in effect.conditions]


def finds_the_will(scene: Scene, fighter: Fighter) -> bool:
    """Whether a fighter can act between fights, after a Will roll if they are exhausted."""
    if fighter.is_exhausted:
        _endure(scene, fighter, Strain.EXHAUSTION)
    return fighter.can_act


class Endure(MakeRoll, tag="endure"):
    """Making the next roll that one's turn forces."""

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        strain = fight.expect(Straining).strains[0]
        level = strain.level(fight, fight[self.fighter])
        return {"strain": strain.value, "skill": level.total, "chance": level.chance}


class Straining(OwnRolls, tag="straining"):
    """The forced rolls that a fighter has yet to make on this turn."""

    strains: list[Strain]

    def answers(self) -> Sequence[type[Verb]]:
        return (Endure,)

    def due(self, fight: Fight, fighter: Fighter) -> type[MakeRoll] | None:
        return Endure if self.strains and fighter.can_act else None

    def proceed(self, scene: Scene, fighter: Fighter) -> bool:
        if self.due(scene.encounter, fighter):
            _endure(scene, fighter, self.strains.pop(0))
        return not self.due(scene.encounter, fighter)


def _endure(scene: Scene, fighter: Fighter, strain: Strain) -> None:
    scene.tell(Strained(fighter.id))
    level = strain.level(scene.encounter, fighter)
    has_passed = attempt(scene, fighter, strain.value, level).verdict.success
    if strain in (Strain.STUN, Strain.MENTAL_STUN):
        fighter.stunned = fighter.stunned and not has_passed
        fighter.bout.is_stun_mental &= fighter.stunned
    elif strain is Strain.SURPRISE:
        fighter.bout.rolls_in_surprise = 0 if has_passed else fighter.bout.rolls_in_surprise + 1
        fighter.bout.is_surprise_total &= not has_passed
        end_effects(scene, fighter, surprises(fighter) if has_passed else [])
    elif not has_passed:
        injury.knock_out(scene, fighter)
