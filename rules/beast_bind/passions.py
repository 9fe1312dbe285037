"""Being swept along by an ego or a bond, which is what earns sin and love."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rules.beast_bind.checks import TWO_DICE
from rules.beast_bind.events import Swayed
from rules.beast_bind.fighter import MAX_PASSION, Fighter
from rules.engine import Field, Verb, require
from rules.engine.commands import Picks
from rules.engine.own_rolls import MakeRoll, OwnRolls

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene

EGO, BOND, PSEUDO_BOND = "ego", "bond", "pseudo-bond"
PASSION_VALUES = range(1, 13)


def sway(scene: Scene, fighter: Fighter, passion: str, value: int) -> None:
    rolled = scene.roll(fighter, "passion", TWO_DICE, subject=passion)
    swept = rolled.total <= value
    rolled.target, rolled.outcome = value, "swept" if swept else "unmoved"
    if swept and passion == EGO:
        fighter.sin = min(fighter.sin + 1, MAX_PASSION)
    elif swept and passion == BOND:
        fighter.love = min(fighter.love + 1, MAX_PASSION)
    scene.tell(Swayed(fighter.id, passion, rolled.total, value, swept, fighter.love, fighter.sin))


class Sway(Verb, tag="sway"):
    """An ego or bond check against the value that the GM gives. It costs no action."""

    passion: str
    value: int

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.can_act, "fighter-down", fighter=fighter.id)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("passion", (BOND, EGO, PSEUDO_BOND))
        yield Field("value", PASSION_VALUES)

    def perform(self, scene: Scene) -> None:
        sway(scene, scene.encounter[self.fighter], self.passion, self.value)


class Heed(MakeRoll, tag="heed"):
    pass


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
