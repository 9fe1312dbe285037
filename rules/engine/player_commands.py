"""What players keep for themselves: their counters, and what to do when they are not there."""

from typing import ClassVar

from rules.engine.counters import MAX_COUNT
from rules.engine.encounter import AnyEncounter
from rules.engine.events import Counted, Entrusted, ValueShifted
from rules.engine.fighters import BEST_DEFENCE, MAX_COUNTERS, Habits
from rules.engine.gm_commands import MAX_AMOUNT
from rules.engine.names import check_name
from rules.engine.refusal import require
from rules.engine.scene import Scene
from rules.engine.table import AboutFighter


class OwnAffair(AboutFighter):
    """A command that is the fighter's player's to give, at any time and in every game."""

    is_aside: ClassVar[bool] = True


class Entrust(OwnAffair, tag="entrust"):
    """Say what the referee should do for a fighter without asking."""

    is_aside: ClassVar[bool] = False  # It may answer what the table is waiting for.
    habits: Habits

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        defence = self.habits.defence
        known = [BEST_DEFENCE, *encounter.standing_defences]
        require(defence in (None, *known), "not-one-of", text=defence, choices=known)

    def perform(self, scene: Scene) -> None:
        scene.encounter[self.fighter].habits = habits = self.habits
        scene.tell(Entrusted(self.fighter, habits.away, habits.defence, habits.rolls))


class Count(OwnAffair, tag="count"):
    """Add to a counter such as arrows or money, or with `outright` set it. At 0 outright, it goes."""

    name: str
    amount: int
    outright: bool = False

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        check_name(self.name)
        counters = encounter[self.fighter].counters
        has_room = self.name in counters or len(counters) < MAX_COUNTERS
        require(has_room, "sheet-full", limit=MAX_COUNTERS)
        after = self._after(encounter)
        require(0 <= after <= MAX_COUNT, "bad-count", text=self.name, count=after)

    def perform(self, scene: Scene) -> None:
        counters = scene.encounter[self.fighter].counters
        after = self._after(scene.encounter)
        scene.tell(Counted(self.fighter, self.name, counters.get(self.name, 0), after))
        counters[self.name] = after
        if self.outright and not after:
            del counters[self.name]

    def _after(self, encounter: AnyEncounter) -> int:
        before = encounter[self.fighter].counters.get(self.name, 0)
        return self.amount if self.outright else before + self.amount


class Spend(OwnAffair, tag="spend-own"):
    """Take some off one's own hit points, or off a pool such as magic points."""

    is_aside: ClassVar[bool] = False

    key: str
    amount: int

    def check(self, encounter: AnyEncounter) -> None:
        super().check(encounter)
        fighter = encounter[self.fighter]
        pools = [key for key in fighter.vocabulary.pools if key in fighter.state()]
        require(self.key in ("hp", *pools), "not-one-of", text=self.key, choices=["hp", *pools])
        most = MAX_AMOUNT if self.key == "hp" else int(fighter.state()[self.key].text)
        require(1 <= self.amount <= most, "out-of-range", text=str(self.amount), low=1, high=most)

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        if self.key == "hp":
            scene.encounter.harm(scene, fighter, self.amount, None, None)
            return
        slot = fighter.state()[self.key]
        before = int(slot.text)
        slot.assign(str(before - self.amount))
        scene.tell(ValueShifted(fighter.id, self.key, True, before, before - self.amount))
        scene.encounter.after_edit(scene, fighter, self.key)
