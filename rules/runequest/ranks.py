"""The strike ranks, from 1 to 10."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import FighterId, Step
from rules.engine.effects import pass_turn
from rules.runequest import striking, tasks
from rules.runequest.bookkeeping import Bookkeeping
from rules.runequest.events import BookkeepingBegan
from rules.runequest.fatigue import is_able
from rules.runequest.fighter import Fighter
from rules.runequest.plans import AFTER_THE_RANKS, Strike, Task

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene


def order_of_deeds(fight: Fight) -> list[tuple[Fighter, Strike | Task]]:
    """What is still to come: by rank, then higher DEX, then order of joining."""
    deeds = [
        (fighter, deed)
        for fighter in fight
        if fighter.can_act
        for deed in fighter.turn.deeds
        if not (isinstance(deed, Strike) and deed.is_waiting_for_foe)
    ]
    return sorted(deeds, key=lambda pair: (_moment(pair[1]), -pair[0].dexterity))


def _moment(deed: Strike | Task) -> int:
    return 0 if isinstance(deed, Strike) and deed.at_once else deed.rank


class Ranks(Step, tag="ranks"):
    """A fighter's turn, for an effect's sake, runs from their first deed to their last."""

    acting: FighterId | None = None

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        to_come = order_of_deeds(fight)
        if self.acting and all(each.id != self.acting for each, _ in to_come):
            pass_turn(scene, "end", fight[self.acting])
        if not to_come:
            _move_on_to(fight, AFTER_THE_RANKS)
            scene.tell(BookkeepingBegan())
            fight.push(Bookkeeping(owing=list(fight.fighters)))
            return
        fighter, deed = to_come[0]
        fighter.turn.deeds.remove(deed)
        missed_its_rank = deed.rank < fight.rank
        _move_on_to(fight, deed.rank)
        self.acting = fighter.id
        fight.push(self)
        pass_turn(scene, "start", fighter)
        if missed_its_rank or not is_able(fight, fighter):
            return
        if isinstance(deed, Strike):
            striking.launch(scene, fighter, deed)
        else:
            tasks.carry_out(scene, fighter, deed)


def _move_on_to(fight: Fight, rank: int) -> None:
    """Count movement as work for those who are on their feet when it begins."""
    fight.rank = max(fight.rank, rank)
    for fighter in fight:
        movement = fighter.turn.movement
        if movement and movement.first <= fight.rank and is_able(fight, fighter):
            fighter.turn.worked = True


class Rehearsal(Step, tag="rehearsal"):
    """One blow by itself, for the odds."""

    attacker: FighterId
    strike: Strike

    def resolve(self, scene: Scene) -> None:
        scene.encounter.rank = self.strike.rank
        if is_able(scene.encounter, fighter := scene.encounter[self.attacker]):
            striking.launch(scene, fighter, self.strike)
