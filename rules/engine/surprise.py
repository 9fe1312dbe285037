"""The GM's word that a side is surprised."""

from rules.engine.commands import Command
from rules.engine.encounter import AnyEncounter
from rules.engine.fighters import Fighter
from rules.engine.powers.clauses import affect
from rules.engine.powers.magic import Casting
from rules.engine.powers.notation import Condition, clauses_of
from rules.engine.refusal import require
from rules.engine.scene import Scene


class Surprise(Command, tag="surprise"):
    """The GM's command that a side is taken by surprise, before a fight or in one."""

    side: str
    total: bool = False
    """Whether it is the worse kind, in a game that has two."""

    def check(self, encounter: AnyEncounter) -> None:
        require(self._taken(encounter), "nobody-on-side", side=self.side)
        require(
            encounter.has_total_surprise or not self.total, "field-does-not-apply", field="total"
        )

    def perform(self, scene: Scene) -> None:
        does = Condition.SURPRISED.value
        for fighter in self._taken(scene.encounter):
            casting = Casting(does, does, None, [fighter.id], strength=0)
            affect(scene, casting, fighter, clauses_of(does, fighter.vocabulary), resisted=False)
            if self.total:
                scene.encounter.surprise_totally(scene, fighter)

    def _taken(self, encounter: AnyEncounter) -> list[Fighter]:
        return [one for one in encounter if one.side == self.side and one.is_standing]
