"""Wait!: a player holds play while they think. A game offers it by listing these verbs."""

from typing import ClassVar

from rules.engine.commands import Verb
from rules.engine.encounter import AnyEncounter
from rules.engine.events import Held, Released
from rules.engine.fighters import Fighter
from rules.engine.refusal import require
from rules.engine.scene import Scene


class Hold(Verb, tag="hold"):
    """A pause to think. While it lasts, only its holder can move the fight on, which ends it."""

    is_aside: ClassVar[bool] = True
    on_results: ClassVar[bool] = True

    @classmethod
    def admit(cls, encounter: AnyEncounter, fighter: Fighter) -> None:
        require(fighter.id not in encounter.holds, "already-holding", fighter=fighter.id)
        require(fighter.pc and encounter.may_hold(fighter), "nothing-to-hold", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        scene.encounter.holds.append(self.fighter)
        scene.encounter.holds_are_brief = False
        scene.tell(Held(self.fighter))


class HoldBriefly(Hold, tag="hold-briefly"):
    """The pause that comes of opening a form, so that another's press cannot take its chance away."""

    def perform(self, scene: Scene) -> None:
        encounter = scene.encounter
        encounter.holds_are_brief |= not encounter.holds
        encounter.holds.append(self.fighter)


class Release(Verb, tag="release"):
    """The end of a fighter's own hold."""

    is_aside: ClassVar[bool] = True
    on_results: ClassVar[bool] = True

    @classmethod
    def admit(cls, encounter: AnyEncounter, fighter: Fighter) -> None:
        require(fighter.id in encounter.holds, "not-holding", fighter=fighter.id)

    def perform(self, scene: Scene) -> None:
        scene.encounter.holds.remove(self.fighter)
        scene.tell(Released([self.fighter]))
