"""The strike ranks, from 1 to 10."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from rules.engine import FighterId, Step
from rules.engine.effects import pass_turn
from rules.runequest.attack.launch import launch
from rules.runequest.body import stuck_weapons
from rules.runequest.body.fatigue import is_able
from rules.runequest.events import AttackLost, BookkeepingBegan
from rules.runequest.fighter import Fighter
from rules.runequest.rounds import tasks, timing
from rules.runequest.rounds.bookkeeping import Bookkeeping
from rules.runequest.rounds.plans import AFTER_THE_RANKS, Movement, Strike, Task

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene


def order_of_deeds(fight: Fight) -> list[tuple[Fighter, Strike | Task]]:
    """What is still to come: by rank, then higher DEX, then order of joining."""
    return sorted(_deeds_to_come(fight), key=_precedence)


def _deeds_to_come(fight: Fight) -> list[tuple[Fighter, Strike | Task]]:
    return [
        (fighter, deed)
        for fighter in fight.fighters.values()
        if fighter.turn.deeds and fighter.can_act
        for deed in fighter.turn.deeds
        if not (isinstance(deed, Strike) and deed.is_waiting_for_foe)
    ]


def _next_deed(fight: Fight) -> tuple[Fighter, Strike | Task] | None:
    """The first in `order_of_deeds`. Finding it without that list saves 2% of a simulated fight."""
    first, soonest = None, (math.inf, 0)
    for fighter in fight.fighters.values():
        for deed in fighter.turn.deeds:
            rank = deed.rank
            if isinstance(deed, Strike) and deed.option:
                if deed.is_waiting_for_foe:
                    continue
                rank = 0 if deed.at_once else rank
            if (rank, -fighter.dexterity) < soonest and fighter.can_act:
                first, soonest = (fighter, deed), (rank, -fighter.dexterity)
    return first


def _has_more_to_do(fighter: Fighter) -> bool:
    for deed in fighter.turn.deeds:
        if not (isinstance(deed, Strike) and deed.is_waiting_for_foe):
            return fighter.can_act
    return False


def _precedence(doing: tuple[Fighter, Strike | Task]) -> tuple[int, int]:
    fighter, deed = doing
    return 0 if isinstance(deed, Strike) and deed.at_once else deed.rank, -fighter.dexterity


class Ranks(Step, tag="ranks"):
    """The strike ranks, in which the declared deeds are done one at a time.

    A fighter's turn, for an effect's sake, runs from their first deed to their last.
    """

    acting: FighterId | None = None

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        first = _next_deed(fight)
        if self.acting and not _has_more_to_do(acting := fight[self.acting]):
            pass_turn(scene, "end", acting)
        if mover := _next_to_move(fight, first[1].rank if first else AFTER_THE_RANKS):
            fight.push(self)
            _set_off(scene, *mover)
        elif first:
            fight.push(self)
            self._take_up(scene, *first)
        else:
            _close_the_ranks(scene)

    def _take_up(self, scene: Scene, fighter: Fighter, deed: Strike | Task) -> None:
        fight = scene.encounter
        fighter.turn.deeds.remove(deed)
        missed_its_rank = deed.rank < fight.rank
        if not missed_its_rank:
            fight.rank = deed.rank
        self.acting = fighter.id
        pass_turn(scene, "start", fighter)
        if missed_its_rank or not is_able(fight, fighter):
            reason = "too-late" if missed_its_rank else "resting"
            timing.tell_of_lost_spells(scene, fighter, [deed], reason)
            return
        if isinstance(deed, Strike):
            launch(scene, fighter, deed)
        else:
            tasks.carry_out(scene, fighter, deed)


def _next_to_move(fight: Fight, rank: int) -> tuple[Fighter, Movement] | None:
    for fighter in fight.fighters.values():
        movement = fighter.turn.movement
        if movement and not movement.begun and movement.first <= rank:
            return fighter, movement
    return None


def _set_off(scene: Scene, fighter: Fighter, movement: Movement) -> None:
    """Movement is work, and uses the legs. One who cannot set off stays put."""
    movement.begun = True
    able = is_able(scene.encounter, fighter)
    if able and stuck_weapons.braves(scene, fighter, fighter.lower_body, "move"):
        fighter.turn.worked = True
    else:
        fighter.turn.movement = None


def _close_the_ranks(scene: Scene) -> None:
    fight = scene.encounter
    fight.rank = AFTER_THE_RANKS
    for fighter in fight:
        if fighter.turn.deeds and fighter.can_act:
            scene.tell(AttackLost(fighter.id, "no-opening"))  # Only a reaction can be left by now.
        elif fighter.turn.deeds and not fighter.dead:
            reason = timing.hindrance(fighter)
            timing.tell_of_lost_spells(scene, fighter, fighter.turn.deeds, reason)
    scene.tell(BookkeepingBegan())
    fight.push(Bookkeeping(owing=list(fight.fighters)))


class Rehearsal(Step, tag="rehearsal"):
    """One blow by itself, for the odds."""

    attacker: FighterId
    strike: Strike

    def resolve(self, scene: Scene) -> None:
        scene.encounter.rank = self.strike.rank
        fighter = scene.encounter[self.attacker]
        if is_able(scene.encounter, fighter):
            launch(scene, fighter, self.strike)
