"""The odds of an attack or a spell, from playing it: over every throw if there are few, or else a sample."""

import itertools
import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from rules.dice.sources import Dice
from rules.engine import FighterId, Rolled, Scene, Verb
from rules.engine.encounter import AnyEncounter
from rules.engine.events import PowerResisted
from rules.engine.rehearsals import Rehearsals

MOST_SAMPLES = 2000
_MOST_THROWS = 3000
_PROBES = 30


class AttackOdds(NamedTuple):
    """What to expect of one attack: the chances to hit and to fell, and the average damage."""

    hit: float
    """For a spell, that it takes hold."""
    harm: float
    """What the target loses on average, misses included."""
    down: float
    raw: float | None
    """The average of a hit before armour; None if none was seen."""
    samples: int
    """0 if these are exact."""


class _Result(NamedTuple):
    """What one playing of an attack did."""

    damage: int | None
    is_hit: bool
    harm: int
    is_down: bool


class _Throw:
    """Dice that show a given run of faces and then ones, and note what was asked of them."""

    def __init__(self, faces: list[int]) -> None:
        self.faces = faces
        self.sides: list[int] = []

    def roll(self, sides: int) -> int:
        self.sides.append(sides)
        if len(self.sides) > len(self.faces):
            self.faces.append(1)
        return self.faces[len(self.sides) - 1]

    def following(self) -> "_Throw | None":
        """The next run, as on an odometer."""
        for index in reversed(range(len(self.sides))):
            if self.faces[index] < self.sides[index]:
                return _Throw([*self.faces[:index], self.faces[index] + 1])
        return None


def attack_odds(
    encounter: AnyEncounter,
    attack: Verb,
    target: FighterId,
    dice: Dice,
    keep_going: Callable[[], bool] = lambda: True,
) -> AttackOdds:
    """The odds of an attack: exact if its throws are few enough, and otherwise sampled."""
    if throws := _every_throw(Rehearsals(encounter, attack), target, dice):
        return _summed(throws, is_exact=True)
    return sampled_odds(encounter, attack, target, dice, keep_going)


def sampled_odds(
    encounter: AnyEncounter,
    attack: Verb,
    target: FighterId,
    dice: Dice,
    keep_going: Callable[[], bool],
) -> AttackOdds:
    """The odds of an attack, from playing it at least once and then while `keep_going`."""
    samples = itertools.takewhile(lambda index: not index or keep_going(), range(MOST_SAMPLES))
    rehearsals = Rehearsals(encounter, attack)
    return _summed(((1.0, _try(rehearsals, target, dice)) for _ in samples), is_exact=False)


def _every_throw(
    rehearsals: Rehearsals[AnyEncounter], target: FighterId, dice: Dice
) -> list[tuple[float, _Result]]:
    """Nothing if there are too many, which a few trials usually show at once."""
    for _ in range(_PROBES):
        events = rehearsals.play(dice).events
        rolls = (event for event in events if isinstance(event, Rolled))
        if math.prod(sides for roll in rolls for sides in roll.sides) > _MOST_THROWS:
            return []
    throws: list[tuple[float, _Result]] = []
    throw: _Throw | None = _Throw([])
    while throw and len(throws) < _MOST_THROWS:
        result = _try(rehearsals, target, throw)
        throws.append((1 / math.prod(throw.sides), result))
        throw = throw.following()
    return [] if throw else throws


def _try(rehearsals: Rehearsals[AnyEncounter], target: FighterId, dice: Dice) -> _Result:
    before, attack, scene = rehearsals.encounter, rehearsals.verb, rehearsals.play(dice)
    damage = before.raw_damage(scene.events, attack.fighter)
    is_hit = target in scene.taken_hold_of or _is_a_blow(attack, damage, scene)
    after = scene.encounter[target]
    return _Result(damage, is_hit, max(0, before[target].hp - after.hp), after.is_down)


def _summed(throws: Iterable[tuple[float, _Result]], *, is_exact: bool) -> AttackOdds:
    weight = hit = struck = harm = down = raw = 0.0
    for chance, result in throws:
        weight += chance
        if result.damage is not None:
            struck += chance
            raw += chance * result.damage
        if result.is_hit:
            hit += chance
        harm += chance * result.harm
        if result.is_down:
            down += chance
    mean_raw = raw / struck if struck else None
    samples = 0 if is_exact else round(weight)
    return AttackOdds(hit / weight, harm / weight, down / weight, mean_raw, samples)


def _is_a_blow(attack: Verb, damage: int | None, scene: Scene) -> bool:
    """A spell that does some damage although it is resisted has not taken hold."""
    is_resisted = any(isinstance(event, PowerResisted) for event in scene.events)
    return damage is not None and not (attack.is_spell and is_resisted)
