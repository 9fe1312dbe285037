"""The award that ends an adventure, and the verb by which a player spends it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Field, Verb, require
from rules.engine.commands import Picks
from rules.engine.growth import Growth
from rules.engine.refusal import Detail
from rules.gurps import growth
from rules.gurps.character import MAX_POINTS
from rules.gurps.events import Rewarded
from rules.gurps.fighter import Fighter
from rules.gurps.points import AWARD, Adventure, give_points

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


class Improve(Verb, tag="improve"):
    """Buying the next step in one value at its usual price, between fights."""

    is_aside: ClassVar[bool] = True
    brings_numbers: ClassVar[bool] = True

    improvement: str

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.pc, "not-a-pc", fighter=fighter.id)
        require(fight.is_at_leisure, "not-in-a-fight")
        require(not fighter.dead, "target-dead", target=fighter.id)
        if not any(one.cost <= fighter.cp for one in growth.each_advance(fighter)):
            cheapest = min((one.cost for one in growth.each_advance(fighter)), default=1)
            growth.check_can_pay(fighter, cheapest)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        """A menu tries each choice in turn, so a good pick is not set beside all the others again."""
        picked = growth.advance_in(fighter, str(picks.get("improvement")))
        listed = [picked] if picked else growth.advances(fighter)
        yield Field("improvement", [advance.key for advance in listed])

    def check(self, fight: Fight) -> None:
        growth.check_can_pay(fight[self.fighter], self._advance(fight).cost)

    def needs_confirming(self, fight: Fight) -> bool:
        """With only one step to afford nobody has been asked, and saving up is a choice too."""
        return len(growth.affordable(fight[self.fighter])) == 1

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        advance = self._advance(fight)
        return {"level": advance.value, "cost": advance.cost, "has": fight[self.fighter].cp}

    def perform(self, scene: Scene) -> None:
        scene.tell(growth.buy(scene.encounter[self.fighter], *self._advance(scene.encounter)))

    def _advance(self, fight: Fight) -> growth.Advance:
        return growth.next_step(fight[self.fighter], self.improvement)


class GurpsGrowth(Growth["Fight", Fighter]):
    """Experience is character points, and giving it closes the adventure."""

    verb = Improve

    def check_award(self, encounter: Fight, points: int | None) -> None:
        """The usual award comes once an adventure. One that names its points can always be given."""
        if points is None:
            require(encounter.adventure is not Adventure.CLOSED, "awarded-already")
        else:
            require(points <= MAX_POINTS, "out-of-range", text=str(points), low=0, high=MAX_POINTS)

    def award(self, scene: Scene, fighter: Fighter, points: int | None) -> None:
        scene.encounter.adventure = Adventure.CLOSED
        gained = give_points(fighter, AWARD if points is None else points)
        scene.tell(Rewarded(fighter.id, gained, fighter.cp))
