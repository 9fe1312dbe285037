"""The GM's own commands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.beast_bind import harm, order, ranges
from rules.beast_bind.events import AreaEdited, Granted, Placed, ScenarioBegan, Waived, WindowClosed
from rules.beast_bind.fighter import MAX_EXTRA_ACTIONS, Life
from rules.beast_bind.windows import Window
from rules.engine import Command, FighterId, require
from rules.engine.table import AboutFighter

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


class Place(AboutFighter, tag="place"):
    """Put a fighter, or its whole group, beside someone or in a new group."""

    beside: FighterId | None = None
    distant: bool = False
    whole_group: bool = False

    def check(self, fight: Fight) -> None:
        super().check(fight)
        require(self.beside in (None, *fight.fighters), "no-such-fighter", text=self.beside)
        require(not (self.beside and self.distant), "beside-or-distant")

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        chosen = fight[self.fighter]
        group = [other for other in fight if other.spot == chosen.spot]
        moved = group if self.whole_group else [chosen]
        spot = (
            fight[self.beside].spot if self.beside else ranges.new_spot(fight, distant=self.distant)
        )
        landmark = self.beside if self.beside and fight[self.beside].is_seen else None
        for fighter in moved:
            fighter.spot = spot
            if fight.turn and fighter.id in fight.turn.members:
                fight.turn.members[fighter.id] = spot
            scene.tell(Placed(fighter.id, landmark, spot.distant))


class Grant(AboutFighter, tag="grant"):
    """Give a fighter extra actions, for this round only."""

    count: int = 1

    def check(self, fight: Fight) -> None:
        super().check(fight)
        fighter = fight[self.fighter]
        require(fight.round and fight.agenda, "no-round")
        require(fighter.is_standing, "fighter-down", fighter=self.fighter)
        require(order.turns_due(fight, fighter), "acts-next-round", fighter=self.fighter)
        in_range = 1 <= self.count <= MAX_EXTRA_ACTIONS
        require(in_range, "out-of-range", text=str(self.count), low=1, high=MAX_EXTRA_ACTIONS)

    def perform(self, scene: Scene) -> None:
        scene.encounter[self.fighter].granted_actions += self.count
        scene.tell(Granted(self.fighter, self.count))


class Waive(AboutFighter, tag="waive"):
    """Lift the limits of range, form, defence and entitlement from a fighter's next choice."""

    def perform(self, scene: Scene) -> None:
        scene.encounter[self.fighter].waived = True
        scene.tell(Waived(self.fighter))


class EditArea(AboutFighter, tag="edit-area"):
    """Put a fighter into the next area attack to be rolled, or leave it out."""

    inside: bool

    def perform(self, scene: Scene) -> None:
        scene.encounter[self.fighter].in_area = self.inside
        scene.tell(AreaEdited(self.fighter, self.inside))


class Close(Command, tag="close"):
    """Close the window, whoever has yet to answer. Reactions that were declared stand."""

    def check(self, fight: Fight) -> None:
        require(fight.window, "no-window")

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Window).closed = True
        scene.encounter.holds = []
        scene.tell(WindowClosed())


class NewScenario(Command, tag="new-scenario"):
    """Begin a scenario, with flesh and blood rolled afresh. It heals, but raises nobody."""

    def check(self, fight: Fight) -> None:
        require(fight.is_at_leisure, "not-in-a-fight")

    def perform(self, scene: Scene) -> None:
        scene.tell(ScenarioBegan())
        for fighter in scene.encounter.everyone:
            if fighter.life is not Life.TRUE_DEATH:
                fighter.fp_max, fighter.minutes = None, 0
                fighter.fp = fighter.fp if fighter.is_down else None
                if not fighter.gone:
                    harm.roll_flesh(scene, fighter)
