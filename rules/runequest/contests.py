"""Checks against something: the resistance roll, and skills that oppose one another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Modifier, Rolled
from rules.engine.contests import Check, Contests, Standing, roll
from rules.runequest import checks
from rules.runequest.chances import Chance, attempt, resistance
from rules.runequest.checks import SCORES
from rules.runequest.fighter import Fighter
from rules.runequest.levels import Level
from rules.runequest.skills import DODGE

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

_DEGREES = {Level.SUCCESS: 1, Level.SPECIAL: 2, Level.CRITICAL: 3}
_FOR_WANT_OF_A_WEAPON = {"attack": checks.UNTRAINED, "parry": DODGE}


class RuneQuestContests(Contests["Fight", Fighter]):
    """A score meets a score on the resistance table. Otherwise the better success wins."""

    def against_number(self, scene: Scene, check: Check, number: int) -> Standing | None:
        if check.key in SCORES:
            _overcome(scene, check, number)
            return None
        ours = roll(scene, check)
        theirs = attempt(scene, scene.encounter[check.fighter], "opposition", Chance(number))
        return _standing(ours, theirs.record)

    def against_rival(self, scene: Scene, check: Check, rival: Check) -> Standing | None:
        if check.key in SCORES and rival.key in SCORES:
            passive = checks.score_of(scene.encounter[rival.fighter], rival.key)
            _overcome(scene, check, passive).against = rival.fighter
            return None
        return _standing(roll(scene, check), roll(scene, rival))

    def stand_in(self, encounter: Fight, fighter: Fighter, key: str) -> str:
        """Without that weapon it is one's own, and without the skill an untrained try."""
        use = key.partition(".")[2]
        if use in _FOR_WANT_OF_A_WEAPON:
            own = (other for other in checks.keys(fighter) if other.endswith(f".{use}"))
            return next(own, _FOR_WANT_OF_A_WEAPON[use])
        return key.replace(".", "-") if use else checks.UNTRAINED


def _overcome(scene: Scene, check: Check, passive: int) -> Rolled:
    fighter = scene.encounter[check.fighter]
    chance = resistance(checks.score_of(fighter, check.key), passive)
    typed = Modifier("typed", check.modifier)
    return attempt(scene, fighter, "resistance", chance.plus(typed), check.key).record


def _standing(ours: Rolled, theirs: Rolled) -> Standing:
    return Standing.of(*(_DEGREES.get(Level(str(one.outcome)), 0) for one in (ours, theirs)))
