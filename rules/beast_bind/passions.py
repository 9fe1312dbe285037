"""Being swept along by an ego or a bond, which is what earns sin and love."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.beast_bind.checks import TWO_DICE
from rules.beast_bind.events import Swayed
from rules.beast_bind.fighter import MAX_PASSION, Fighter
from rules.engine import Verb, require
from rules.engine.conditions import check_not_helpless
from rules.engine.own_rolls import MakeRoll, OwnRolls
from rules.engine.player_commands import OwnAffair

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene

BOND, EGO, PSEUDO_BOND = PASSIONS = ("bond", "ego", "pseudo-bond")
PASSION_VALUES = range(1, 13)


def sway(scene: Scene, fighter: Fighter, passion: str, value: int) -> None:
    """Roll an ego or bond check. Being swept along earns sin by an ego, and love by a bond."""
    rolled = scene.roll(fighter, "passion", TWO_DICE, subject=passion)
    swept = rolled.total <= value
    rolled.target = value
    rolled.outcome = "swept" if swept else "unmoved"
    if swept and passion == EGO:
        fighter.sin = min(fighter.sin + 1, MAX_PASSION)
    elif swept and passion == BOND:
        fighter.love = min(fighter.love + 1, MAX_PASSION)
    scene.tell(Swayed(fighter.id, passion, rolled.total, value, swept, fighter.love, fighter.sin))


class Sway(OwnAffair, tag="sway"):
    """An ego or bond check against the value that the GM gives. It is free, at any time."""

    is_aside: ClassVar[bool] = False  # It rolls.
    passion: str
    value: int

    def check(self, fight: Fight) -> None:
        super().check(fight)
        check_not_helpless(fight[self.fighter])
        require(fight[self.fighter].can_act, "fighter-down", fighter=self.fighter)
        require(self.passion in PASSIONS, "not-one-of", text=self.passion, choices=PASSIONS)
        low, high = PASSION_VALUES[0], PASSION_VALUES[-1]
        in_range = self.value in PASSION_VALUES
        require(in_range, "out-of-range", text=str(self.value), low=low, high=high)

    def perform(self, scene: Scene) -> None:
        sway(scene, scene.encounter[self.fighter], self.passion, self.value)


class Heed(MakeRoll, tag="heed"):
    """Roll the bond check that another's call has prompted."""


class Heeding(OwnRolls, tag="heeding"):
    """The bond check of someone who has been called out to."""

    value: int

    def answers(self) -> Sequence[type[Verb]]:
        return (Heed,)

    def due(self, fight: Fight, fighter: Fighter) -> type[MakeRoll] | None:
        return Heed if fighter.can_act else None

    def proceed(self, scene: Scene, fighter: Fighter) -> bool:
        if fighter.can_act:
            sway(scene, fighter, BOND, self.value)
        return True
