"""How much the players may know of an NPC."""

from enum import StrEnum
from typing import ClassVar

from rules.engine.encounter import AnyEncounter
from rules.engine.events import Shown
from rules.engine.refusal import require
from rules.engine.scene import Scene
from rules.engine.table import AboutFighter


class Visibility(StrEnum):
    """What players get of an NPC: its numbers, its health in words, or nothing."""

    NUMBERS = "in-numbers"
    WORDS = "in-words"
    HIDDEN = "hidden"


class Show(AboutFighter, tag="show"):
    """The GM's command to set an NPC's visibility."""

    is_aside: ClassVar[bool] = True

    visibility: Visibility

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        require(not encounter[self.fighter].pc, "not-an-npc", fighter=self.fighter)

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        appears = fighter.hidden
        fighter.revealed = self.visibility is Visibility.NUMBERS
        fighter.hidden = self.visibility is Visibility.HIDDEN
        scene.tell(Shown(fighter.id, fighter.revealed, appears))
