"""Two dice: as a check, as a contest, and on the rating table."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rules.engine import FighterId, Modifier, Rolled
from rules.engine.throws import TWO_DICE, Parts, throw, total_of
from rules.sword_world.dialect import judge_doubles
from rules.sword_world.events import DoublesRolled
from rules.sword_world.fighter import Fighter
from rules.sword_world.rating import DOUBLE_ONES, DOUBLE_SIXES, Rating, cell, rate
from rules.sword_world.totals import AVERAGE

if TYPE_CHECKING:
    from rules.sword_world.aliases import Scene

DOUBLES = {DOUBLE_ONES: "double-ones", DOUBLE_SIXES: "double-sixes"}


class Throw(NamedTuple):
    """A check's total, and its dice alone. A monster's fixed value has the average for dice."""

    natural: int
    total: int


def as_throw(rolled: Rolled) -> Throw:
    """A roll's dice alone and its total, which is never below 0."""
    return Throw(sum(rolled.faces), max(0, rolled.total))


def fixed(parts: Parts) -> Throw:
    """A monster's fixed value, as a throw that draws no dice."""
    return Throw(AVERAGE, max(0, AVERAGE + total_of(parts)))


def passes(natural: int, total: int, target: int) -> bool:
    """Whether a check reaches its target. Double sixes always do, and double ones never."""
    verdict = judge_doubles(natural)
    return verdict.success if verdict else total >= target


def check(
    scene: Scene,
    fighter: Fighter,
    purpose: str,
    parts: Parts,
    target: int,
    against: FighterId | None = None,
) -> bool:
    """Roll two dice against a target, and say whether the check passed."""
    rolled = throw(scene, fighter, purpose, parts)
    rolled.against = against
    return judge(scene, fighter, rolled, target)


def judge(scene: Scene, fighter: Fighter, rolled: Rolled, target: int) -> bool:
    """Give a roll its target and its outcome, and say whether it passed."""
    natural = sum(rolled.faces)
    passed = passes(natural, rolled.total, target)
    rolled.target = target
    rolled.outcome = "success" if passed else "failure"
    if natural in DOUBLES:
        scene.tell(DoublesRolled(fighter.id, DOUBLES[natural]))
    return passed


def prevails(active: Throw, passive: Throw, *, wins_ties: bool) -> bool:
    """Whether an attack or a casting beats the evasion or resistance against it.

    Two automatic successes are a tie, and between adventurers a tie is the defender's.
    """
    if active.natural == DOUBLE_ONES or passive.natural == DOUBLE_SIXES:
        return False
    if active.natural == DOUBLE_SIXES or passive.natural == DOUBLE_ONES:
        return True
    return active.total >= passive.total if wins_ties else active.total > passive.total


def rating_roll(
    scene: Scene, fighter: Fighter, purpose: str, key: int, critical: int, parts: Parts
) -> tuple[Rating, int]:
    """A rating and its total, which double ones on the first roll make 0 in all."""
    rating = rate(key, critical, lambda: _rating_dice(scene, fighter, purpose, key))
    if rating.fumbled:
        return rating, 0
    return rating, summed(scene, fighter, purpose, [Modifier("rating", sum(rating.cells)), *parts])


def best_rating(
    scene: Scene, fighter: Fighter, purpose: str, key: int, critical: int, parts: Parts, tries: int
) -> tuple[Rating, int]:
    """The highest of several rating rolls."""
    ratings = [rating_roll(scene, fighter, purpose, key, critical, parts) for _ in range(tries)]
    return max(ratings, key=lambda rating: rating[1])


def summed(scene: Scene, fighter: Fighter, purpose: str, parts: Parts) -> int:
    """A total that draws no dice, told part by part."""
    total = max(0, total_of(parts))
    rolled = scene.roll(fighter, f"{purpose}-total", (), total)
    rolled.modifiers = [part for part in parts if part.amount]
    return total


def _rating_dice(scene: Scene, fighter: Fighter, purpose: str, key: int) -> int:
    rolled = scene.roll(fighter, purpose, TWO_DICE)
    rating = cell(key, rolled.total)
    rolled.modifiers = [Modifier("key", key, "note"), Modifier("rating", rating, "note")]
    return rolled.total
