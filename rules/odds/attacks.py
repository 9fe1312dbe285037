"""The odds of an attack, from playing it: over every throw if there are few, or else a sample."""

import itertools
import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from rules.dice.sources import Dice
from rules.engine import FighterId, Outcome, Rolled, Verb
from rules.engine.encounter import AnyEncounter
from rules.engine.rehearsals import rehearsal

MOST_SAMPLES = 2000
_MOST_THROWS = 3000
_PROBES = 30


class AttackOdds(NamedTuple):
    """What to expect of one attack: the chances to hit and to fell, and the average damage."""

    hit: float
    harm: float
    """What the target loses on average, misses included."""
    down: float
    raw: float | None
    """The average of a hit before armour; None if none was seen."""
    samples: int
    """0 if these are exact."""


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
    if throws := _every_throw(encounter, attack, dice):
        return _summed(encounter, attack, target, throws, is_exact=True)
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
    throws = ((1.0, rehearsal(encounter, attack, dice)) for _ in samples)
    return _summed(encounter, attack, target, throws, is_exact=False)


def _every_throw(
    encounter: AnyEncounter, attack: Verb, dice: Dice
) -> list[tuple[float, Outcome[AnyEncounter]]]:
    """Nothing if there are too many, which a few trials usually show at once."""
    for _ in range(_PROBES):
        events = rehearsal(encounter, attack, dice).events
        rolls = (event for event in events if isinstance(event, Rolled))
        if math.prod(sides for roll in rolls for sides in roll.sides) > _MOST_THROWS:
            return []
    throws: list[tuple[float, Outcome[AnyEncounter]]] = []
    throw: _Throw | None = _Throw([])
    while throw and len(throws) < _MOST_THROWS:
        outcome = rehearsal(encounter, attack, throw)
        throws.append((1 / math.prod(throw.sides), outcome))
        throw = throw.following()
    return [] if throw else throws


def _summed(
    encounter: AnyEncounter,
    attack: Verb,
    target: FighterId,
    throws: Iterable[tuple[float, Outcome[AnyEncounter]]],
    *,
    is_exact: bool,
) -> AttackOdds:
    weight = hit = harm = down = raw = 0.0
    for chance, (after, events) in throws:
        damage = encounter.raw_damage(events, attack.fighter)
        weight += chance
        if damage is not None:
            hit += chance
            raw += chance * damage
        harm += chance * max(0, encounter[target].hp - after[target].hp)
        if after[target].is_down:
            down += chance
    mean_raw = raw / hit if hit else None
    samples = 0 if is_exact else round(weight)
    return AttackOdds(hit / weight, harm / weight, down / weight, mean_raw, samples)
