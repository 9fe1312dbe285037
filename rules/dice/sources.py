"""Sources of dice. The rules never reach for one: it is always passed in."""

import os
import random
from array import array
from collections import deque
from collections.abc import Iterable
from typing import Protocol

_WORD_VALUES = 2**32
_BUFFER_BYTES = 2048


class Dice(Protocol):
    """A source of die rolls."""

    def roll(self, sides: int) -> int:
        """Roll one die: a number from 1 to `sides`."""
        ...


class SecureDice:
    """The system's secure generator, read a block at a time."""

    def __init__(self) -> None:
        self._words = array("I")

    def roll(self, sides: int) -> int:
        # Words past the last whole multiple of `sides` would favour the low faces.
        fair_below = _WORD_VALUES - _WORD_VALUES % sides
        while True:
            try:
                word = self._words.pop()
            except IndexError:
                self._words.frombytes(os.urandom(_BUFFER_BYTES))
                continue
            if word < fair_below:
                return word % sides + 1


class SeededDice:
    """Repeatable dice, for tests, simulation and the local table."""

    def __init__(self, seed: int) -> None:
        self._bits = random.Random(seed).getrandbits

    def roll(self, sides: int) -> int:
        width = sides.bit_length()
        while (face := self._bits(width)) >= sides:
            pass
        return face + 1


class ScriptError(AssertionError):
    """A die was asked for that the script does not hold."""


class ScriptedDice:
    """Dice that show the given faces in order. A `(face, sides)` pair also pins the die."""

    def __init__(self, faces: Iterable[int | tuple[int, int]] = ()) -> None:
        self.remaining = deque(faces)

    def roll(self, sides: int) -> int:
        if not self.remaining:
            raise ScriptError(f"a d{sides} was asked for, but the script has run out")
        entry = self.remaining.popleft()
        face, expected_sides = (entry, sides) if isinstance(entry, int) else entry
        if expected_sides != sides or not 1 <= face <= sides:
            raise ScriptError(f"a d{sides} was asked for, but the script holds {entry}")
        return face
