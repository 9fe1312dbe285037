"""What a fighter can only ask for, because the rules leave it to the GM."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from rules.engine import FighterId, Seat, Step, Verb, require
from rules.two_action.events import Forbidden
from rules.two_action.fighter import Fighter

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene


class Petition(Step, kw_only=True):
    """Nothing is spent until the GM grants it."""

    fighter: FighterId
    granted: bool | None = None

    def seats(self, fight: Fight) -> list[Seat]:
        asks = self.granted is None and fight[self.fighter].can_act
        return [Seat(self.fighter, for_gm=True)] if asks else []


class Verdict(Verb):
    gm_only: ClassVar[bool] = True
    settles: ClassVar[type[Petition]] = Petition

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(cls.settles)
        require(step and step.fighter == fighter.id, "not-asked", fighter=fighter.id)


class Forbid(Verdict, tag="forbid"):
    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Petition).granted = False
        scene.tell(Forbidden(self.fighter))
