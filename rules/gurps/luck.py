"""The advantage Luck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Verb, require
from rules.gurps.events import Acted
from rules.gurps.fighter import Fighter

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


class UseLuck(Verb, tag="use-luck"):
    """Making one's next success roll the best of three. It takes no turn."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.luck and not fighter.dead, "no-luck", fighter=fighter.id)
        require(not (fighter.luck_used or fighter.feels_lucky), "luck-used", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        fighter.luck_used = fighter.feels_lucky = True
        scene.tell(Acted(fighter.id, self.tag()))
