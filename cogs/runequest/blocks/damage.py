"""Parting a weapon's own dice from the damage bonus that a block has added to them."""

import re
from collections.abc import Collection
from typing import NamedTuple

from rules.engine.formulas import as_dice, formula

_BONUS_BY_NAME = re.compile(r"\+(?:1[⁄/]2)?DB")
_LAST_DICE = re.compile(r"(?P<before>.*D.*)(?P<bonus>[-+][0-9]*D[0-9]+)(?P<after>[^D]*)")
_NO_COUNT = re.compile(r"(?<![0-9])D(?=[0-9])")


class Damage(NamedTuple):
    """A weapon's own damage."""

    dice: str
    doubtful: str = ""
    """Dice that were left out as a damage bonus, though they are not this fighter's."""


def own_damage(printed: str, bonuses: Collection[str], usual: str) -> Damage:
    """`bonuses` are those that the fighter may have, and `usual` is such a weapon's damage."""
    text, count = _BONUS_BY_NAME.subn("", _NO_COUNT.sub("1D", printed.upper()))
    if count:
        return Damage(text)
    if found := _LAST_DICE.fullmatch(text):
        is_theirs = found["bonus"] in bonuses
        return Damage(found["before"] + found["after"], "" if is_theirs else found["bonus"])
    # A kick of 1D6 with a bonus of 1D6 is often printed as 2D6.
    sums = filter(None, (as_dice(usual + bonus) for bonus in bonuses if "D" in bonus))
    is_a_sum = as_dice(text) and any(formula(text) == formula(one) for one in sums)
    return Damage(usual if is_a_sum else text)


def halved(bonus: str) -> set[str]:
    """The ways to print half of a bonus, which a thrown weapon has: `+1D2` for `+1D4`."""
    found = re.fullmatch(r"([-+])([0-9]{1,3})D([0-9]{1,3})", bonus)
    if not found:
        return set()
    sign, count, sides = found[1], int(found[2]), int(found[3])
    return {f"{sign}{count}D{sides // 2}", f"{sign}{count // 2}D{sides}"}
