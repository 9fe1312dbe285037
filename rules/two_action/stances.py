"""A whole turn spent on oneself: guarding, bracing, biding and catching breath."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Modifier, require
from rules.engine.throws import throw
from rules.two_action.actions import Action
from rules.two_action.events import Acted, Breathed
from rules.two_action.fighter import Fighter, Stance

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene


class TakeStance(Action):
    """An action that spends the whole turn on a stance."""

    stance: ClassVar[Stance]

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        fighter.stance = self.stance
        scene.tell(Acted(fighter.id, self.tag()))


class Guard(TakeStance, tag="guard"):
    """Take +2 to evasion until the next turn. It needs a shield, or a weapon and the feat."""

    stance: ClassVar[Stance] = Stance.GUARDING

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        require(cls.means(fighter), "nothing-to-guard-with", fighter=fighter.id)

    @classmethod
    def means(cls, fighter: Fighter) -> Sequence[str]:
        has_weapon = fighter.weapon_guard and any(weapon.in_hand for weapon in fighter.weapons)
        return [""] if fighter.shield or has_weapon else []


class Brace(TakeStance, tag="brace"):
    """Take +2 to all saves until the next turn."""

    stance: ClassVar[Stance] = Stance.BRACING


class Bide(TakeStance, tag="bide"):
    """Wait out the round, to raise initiative as if the dice had shown 12."""

    stance: ClassVar[Stance] = Stance.BIDING


class CatchBreath(Action, tag="catch-breath"):
    """Rest for a turn, which removes fatigue but never heavy fatigue."""

    is_free_at_leisure: ClassVar[bool] = True

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        require(fighter.fatigue or not fight.is_at_leisure, "not-tired", fighter=fighter.id)

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        told = Breathed(fighter.id, before=fighter.fatigue)
        scene.tell(told)
        rolled = throw(scene, fighter, "breath", [Modifier("body", fighter.body)], dice=(6,))
        if scene.encounter.settings.catch_breath == "half":
            rolled.modifiers.append(Modifier("halved", 2, "over"))
            rolled.total //= 2
        told.amount = min(rolled.total, fighter.fatigue)
        told.after = fighter.fatigue = fighter.fatigue - told.amount
