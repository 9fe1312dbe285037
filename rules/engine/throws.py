"""Dice with named parts added to them."""

from collections.abc import Sequence

from rules.engine.events import Modifier, Rolled
from rules.engine.fighters import Fighter
from rules.engine.scene import Scene

TWO_DICE = (6, 6)
Parts = list[Modifier]


def total_of(parts: Parts) -> int:
    return sum([part.amount for part in parts])


def throw(
    scene: Scene,
    fighter: Fighter,
    purpose: str,
    parts: Parts,
    subject: str | None = None,
    dice: Sequence[int] = TWO_DICE,
) -> Rolled:
    """Roll dice plus named parts, and keep on the roll those parts that are not 0."""
    rolled = scene.roll(fighter, purpose, dice, total_of(parts), subject)
    rolled.modifiers = [part for part in parts if part.amount]
    return rolled
