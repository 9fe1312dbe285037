"""The odds of an attack or a spell, from playing it: over every throw if there are few, or else a sample."""

import itertools
import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from rules.dice.sources import Dice
from rules.engine import FighterId, Rolled, Scene, Verb
from rules.engine.encounter import AnyEncounter
from rules.engine.events import PowerResisted
from rules.engine.rehearsals import rehearsed_scene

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
    throws = ((1.0, rehearsed_scene(encounter, attack, dice)) for _ in samples)
    return _summed(encounter, attack, target, throws, is_exact=False)


def _every_throw(encounter: AnyEncounter, attack: Verb, dice: Dice) -> list[tuple[float, Scene]]:
    """Nothing if there are too many, which a few trials usually show at once."""
    for _ in range(_PROBES):
        events = rehearsed_scene(encounter, attack, dice).events
        rolls = (event for event in events if isinstance(event, Rolled))
        if math.prod(sides for roll in rolls for sides in roll.sides) > _MOST_THROWS:
            return []
    throws: list[tuple[float, Scene]] = []
    throw: _Throw | None = _Throw([])
    while throw and len(throws) < _MOST_THROWS:
        scene = rehearsed_scene(encounter, attack, throw)
        throws.append((1 / math.prod(throw.sides), scene))
        throw = throw.following()
    return [] if throw else throws


def _summed(
    encounter: AnyEncounter,
    attack: Verb,
    target: FighterId,
    throws: Iterable[tuple[float, Scene]],
    *,
    is_exact: bool,
) -> AttackOdds:
    weight = hit = struck = harm = down = raw = 0.0
    for chance, scene in throws:
        damage = encounter.raw_damage(scene.events, attack.fighter)
        after = scene.encounter[target]
        weight += chance
        if damage is not None:
            struck += chance
            raw += chance * damage
        if target in scene.taken_hold_of or _is_a_blow(attack, damage, scene):
            hit += chance
        harm += chance * max(0, encounter[target].hp - after.hp)
        if after.is_down:
            down += chance
    mean_raw = raw / struck if struck else None
    samples = 0 if is_exact else round(weight)
    return AttackOdds(hit / weight, harm / weight, down / weight, mean_raw, samples)


def _is_a_blow(attack: Verb, damage: int | None, scene: Scene) -> bool:
    """A spell that does some damage although it is resisted has not taken hold."""
    is_resisted = any(isinstance(event, PowerResisted) for event in scene.events)
    return damage is not None and not (attack.is_spell and is_resisted)
