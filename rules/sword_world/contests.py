"""A check against a target number, or against another's check."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from rules.engine import Modifier
from rules.engine.contests import Check, Contests, Standing, roll
from rules.sword_world import checks, rolls
from rules.sword_world.fighter import Fighter
from rules.sword_world.rating import DOUBLE_ONES, DOUBLE_SIXES
from rules.sword_world.totals import AVERAGE

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight, Scene


class SwordWorldContests(Contests["Fight", Fighter]):
    """Double sixes succeed and double ones fail, and a monster has a fixed value."""

    def against_number(self, scene: Scene, check: Check, number: int) -> None:
        rolled = roll(scene, check)
        passed = rolls.passes(sum(rolled.faces), rolled.total, number)
        rolled.target = number
        rolled.outcome = "success" if passed else "failure"

    def against_rival(self, scene: Scene, check: Check, rival: Check) -> Standing:
        ours = rolls.as_throw(roll(scene, check))
        monster = scene.encounter[rival.fighter]
        if not monster.monster:
            return Standing.of(_rank(ours), _rank(rolls.as_throw(roll(scene, rival))))
        parts = [
            Modifier("fixed-value", AVERAGE),
            *checks.parts_of(scene.encounter, monster, rival.key),
        ]
        fixed = rolls.Throw(AVERAGE, rolls.summed(scene, monster, "check", parts))
        return Standing.WINS if rolls.prevails(ours, fixed, wins_ties=True) else Standing.LOSES

    def stand_in(self, encounter: Fight, fighter: Fighter, key: str) -> str:
        """Without the skill it is a plain roll, and without that weapon, one's own."""
        return checks.keys(fighter)[0] if key.endswith("attack") else checks.PLAIN


def _rank(throw: rolls.Throw) -> float:
    return {DOUBLE_ONES: -inf, DOUBLE_SIXES: inf}.get(throw.natural, throw.total)
