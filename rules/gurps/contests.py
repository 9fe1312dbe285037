"""A check against a skill given as a number, or against another's check: a quick contest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Rolled
from rules.engine.contests import Check, Contests, Standing, roll
from rules.gurps import checks, rolls, skills
from rules.gurps.fighter import Fighter
from rules.gurps.success import judge_roll

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


class GurpsContests(Contests["Fight", Fighter]):
    """Both sides make a success roll, and the better margin wins."""

    def against_number(self, scene: Scene, check: Check, number: int) -> Standing:
        ours = roll(scene, check)
        roller = scene.encounter[check.fighter].without_luck()
        return _standing(ours, rolls.attempt(scene, roller, "opponent", rolls.Level(number)).rolled)

    def against_rival(self, scene: Scene, check: Check, rival: Check) -> Standing:
        """The rival rolls however low their skill is, since a refusal would tell what it is."""
        ours = roll(scene, check)
        roller = scene.encounter[rival.fighter].without_luck()
        return _standing(ours, checks.roll(scene, roller, rival.key, rival.modifier).rolled)

    def stand_in(self, encounter: Fight, fighter: Fighter, key: str) -> str | None:
        """The same skill under another name, or one's own attack or defence. A spell has none."""
        own = checks.keys(encounter, fighter)
        use = key.rpartition(".")[2]
        if use in ("attack", "parry", "block"):
            return next((one for one in own if one.endswith(f".{use}")), "dodge")
        same = skills.named(fighter, key)
        return same.name if same else skills.standard_key(key)


def _standing(ours: Rolled, theirs: Rolled) -> Standing:
    first, second = (judge_roll(one.total, one.target or 0) for one in (ours, theirs))
    return Standing.of(rolls.contest(first, second), 0)
