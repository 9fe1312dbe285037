"""The commands by which characters earn and get experience."""

from typing import ClassVar

from rules.engine.commands import Command
from rules.engine.encounter import AnyEncounter
from rules.engine.events import AdventureEnded, Earned
from rules.engine.fighters import FighterId, Health
from rules.engine.growth import disclose_marks, give_mark
from rules.engine.refusal import require
from rules.engine.scene import Scene

MAX_AWARD = 1_000_000


class Earn(Command, tag="earn"):
    """Note the marks that were earned by checks, which are rolled outside the order of play."""

    is_aside: ClassVar[bool] = True

    marks: dict[FighterId, str]
    is_secret: bool = False

    def check(self, encounter: AnyEncounter) -> None:
        for key in self.marks:
            require(key in encounter.fighters, "no-such-fighter", text=key)

    def perform(self, scene: Scene) -> None:
        for key, mark in self.marks.items():
            give_mark(scene.encounter[key], mark, is_secret=self.is_secret)
            if not self.is_secret:
                scene.tell(Earned(key, mark))


class Award(Command, tag="award-experience"):
    """The GM's command that ends an adventure, and gives the living PCs their experience."""

    points: int | None = None

    def check(self, encounter: AnyEncounter) -> None:
        require(encounter.is_at_leisure, "not-in-a-fight")
        require(any(fighter.pc for fighter in encounter), "nobody-here")
        is_in_range = self.points is None or 0 <= self.points <= MAX_AWARD
        require(is_in_range, "out-of-range", text=str(self.points), low=0, high=MAX_AWARD)
        encounter.growth.check_award(encounter, self.points)

    def perform(self, scene: Scene) -> None:
        scene.tell(AdventureEnded())
        for fighter in scene.encounter:
            if fighter.pc and fighter.health is not Health.DEAD:
                disclose_marks(fighter)
                scene.encounter.growth.award(scene, fighter, self.points)
