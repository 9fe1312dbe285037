"""A check against an achievement, or against another's check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.beast_bind import checks
from rules.beast_bind.fighter import Fighter
from rules.engine.contests import Check, Contests, Standing

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


class BeastBindContests(Contests["Fight", Fighter]):
    """The higher achievement wins, and a failure is below any."""

    def against_number(self, scene: Scene, check: Check, number: int) -> Standing:
        return Standing.of(_achieve(scene, check), number)

    def against_rival(self, scene: Scene, check: Check, rival: Check) -> Standing:
        return Standing.of(_achieve(scene, check), _achieve(scene, rival))

    def stand_in(self, encounter: Fight, fighter: Fighter, key: str) -> str | None:
        """One who lacks another's technique rolls its bare ability."""
        theirs = (checks.on_the_sheet(other).get(key) for other in encounter if other.pc)
        return next((check.technique.ability.value for check in theirs if check), None)


def _achieve(scene: Scene, check: Check) -> float:
    own = checks.on_the_sheet(scene.encounter[check.fighter])[check.key]
    own.typed = check.modifier
    return own.throw(scene)[1].rank
