"""SIZ as height and as weight, and the optional rules that tie it to STR."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rules.dice import Dice
from rules.engine.formulas import formula
from rules.runequest.events import BuildNoted
from rules.runequest.fighter import Fighter

if TYPE_CHECKING:
    from rules.runequest.aliases import Scene

MAN, WOMAN = "2D6+6", "2D4+6"
_TOO_HEAVY = 8
_MOST_TRAINING = 4
_WOMAN_IS_LIGHTER_BY = 2


class Build(NamedTuple):
    """A newly rolled body: STR, current SIZ (weight) and original SIZ (height)."""

    strength: int
    size: int
    original_size: int


def balanced(strength: int, size: int) -> tuple[int, int]:
    """Trade SIZ for STR, a point at a time, until the body can carry itself."""
    while size - strength >= _TOO_HEAVY:
        strength, size = strength + 1, size - 1
    return strength, size


def roll_build(size_dice: str, dice: Dice, *, woman: bool = False) -> Build:
    """Roll SIZ, and then STR on the same dice."""
    shape = formula(size_dice)
    height, strength = (max(1, sum(map(dice.roll, shape.dice)) + shape.bonus) for _ in range(2))
    weight = max(1, height - _WOMAN_IS_LIGHTER_BY) if woman else height
    return Build(*balanced(strength, weight), height)


def _is_too_heavy(scene: Scene, fighter: Fighter) -> bool:
    return scene.encounter.settings.size_rules and fighter.size - fighter.strength >= _TOO_HEAVY


def balance_newcomer(scene: Scene, fighter: Fighter) -> None:
    """Under the SIZ rules, trade SIZ for STR in an unhurt newcomer who is too heavy."""
    if fighter.hp == fighter.max_hp and _is_too_heavy(scene, fighter):
        fighter.strength, fighter.size = balanced(fighter.strength, fighter.size)
        fighter.refit()
        scene.tell(BuildNoted(fighter.id, "balanced"))


def note_changes(scene: Scene, fighter: Fighter) -> None:
    """Warn of a SIZ that is out of line. After creation the rules only warn, and the GM decides."""
    if abs(fighter.size - fighter.original_size) > _MOST_TRAINING:
        scene.tell(BuildNoted(fighter.id, "beyond-training"))
    if _is_too_heavy(scene, fighter):
        scene.tell(BuildNoted(fighter.id, "too-heavy"))
