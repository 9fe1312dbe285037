"""A fall that the GM calls for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import require
from rules.engine.table import AboutFighter
from rules.runequest.attack import hits
from rules.runequest.events import Fell
from rules.runequest.fighter import Posture

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

MAX_FALL_METRES = 300


class Fall(AboutFighter, tag="fall"):
    """The GM's command that a fighter falls so many metres."""

    metres: int

    def check(self, fight: Fight) -> None:
        super().check(fight)
        require(not fight[self.fighter].dead, "target-dead", target=self.fighter)
        require(not fight[self.fighter].is_spirit, "target-bodiless", target=self.fighter)
        in_range = 1 <= self.metres <= MAX_FALL_METRES
        require(in_range, "out-of-range", text=str(self.metres), low=1, high=MAX_FALL_METRES)

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        fighter.posture = Posture.PRONE
        scene.tell(Fell(fighter.id, self.metres))
        hits.fall(scene, fighter, self.metres, may_shock=fighter.hp <= 0)
