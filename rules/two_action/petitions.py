"""What a fighter can only ask for, because the rules leave it to the GM."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine.gm_requests import Petition, Verdict
from rules.two_action.events import Forbidden

if TYPE_CHECKING:
    from rules.two_action.aliases import Scene


class Forbid(Verdict, tag="forbid"):
    """The GM refuses what a fighter has asked to do."""

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Petition).granted = False
        scene.tell(Forbidden(self.fighter))
