"""The dice of one roll, counted against the limits."""

from rules.dice.errors import MAX_DICE, MAX_SIDES, DiceError
from rules.dice.sources import Dice


class Cup:
    """The dice of one roll. It remembers each draw, so that a game can judge the natural dice."""

    __slots__ = ("_left", "_roll", "thrown")

    def __init__(self, dice: Dice) -> None:
        self._roll = dice.roll
        self._left = MAX_DICE
        self.thrown: list[tuple[int, list[int]]] = []

    def throw(self, count: int, sides: int, position: int = 0) -> list[int]:
        """Draw `count` dice, unless that would pass the limit for one roll."""
        self._left -= count
        if self._left < 0:
            raise DiceError("too-many-dice", position, limit=MAX_DICE)
        roll = self._roll
        faces = [roll(sides)] if count == 1 else [roll(sides) for _ in range(count)]
        self.thrown.append((sides, faces))
        return faces


def check_shape(count: int, sides: int, position: int) -> None:
    """Refuse dice that do not exist, or more of them than one roll may draw."""
    if count < 1:
        raise DiceError("no-dice", position)
    if count > MAX_DICE:
        raise DiceError("too-many-dice", position, limit=MAX_DICE)
    if sides < 1:
        raise DiceError("no-sides", position)
    if sides > MAX_SIDES:
        raise DiceError("too-many-sides", position, limit=MAX_SIDES)
