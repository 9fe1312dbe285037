"""Dice as terms of a sum."""

from typing import NamedTuple

from msgspec import Struct

from rules.dice.comparison import Comparison
from rules.dice.cup import Cup


def listed(faces: list[int]) -> str:
    """Faces as they are shown, such as `[3,5]`."""
    return str(faces).replace(" ", "")


class Keep(NamedTuple):
    """`KH`, `KL`, `DH` or `DL`, with its number."""

    code: str
    number: int

    def apply(self, faces: list[int]) -> list[int]:
        """The faces that count."""
        ordered = sorted(faces, reverse=self.code[1] == "H")
        return ordered[: self.number] if self.code[0] == "K" else ordered[self.number :]


class Reroll(NamedTuple):
    """Which faces are rolled again, and whether once or until they are clear."""

    condition: Comparison
    once: bool


class Roll(Struct, frozen=True):
    """`NdM`. Its dice are rerolled, then exploded, then kept or dropped."""

    text: str
    number: int
    sides: int
    position: int
    reroll: Reroll | None = None
    explode: Comparison | None = None
    keep: Keep | None = None

    def evaluate(self, cup: Cup) -> tuple[int, str]:
        faces = cup.throw(self.number, self.sides, self.position)
        if self.reroll or self.explode:
            faces, shown = self._roll_on(faces, cup)
        else:
            shown = listed(faces)
        total = sum(self.keep.apply(faces) if self.keep else faces)
        return total, f"{total}{shown}"

    def _roll_on(self, first_faces: list[int], cup: Cup) -> tuple[list[int], str]:
        faces, shown = [], []
        waiting = list(first_faces)
        for first in waiting:  # An explosion lengthens the list as it is read.
            history = self._rerolled(first, cup)
            faces.append(history[-1])
            shown.append("→".join(map(str, history)))
            if self.explode and self.explode.holds(history[-1]):
                shown[-1] += "!"
                waiting += cup.throw(1, self.sides, self.position)
        return faces, f"[{','.join(shown)}]"

    def _rerolled(self, face: int, cup: Cup) -> list[int]:
        history = [face]
        while self.reroll and self.reroll.condition.holds(history[-1]):
            history += cup.throw(1, self.sides, self.position)
            if self.reroll.once:
                break
        return history


class TwoDigits(Struct, frozen=True):
    """`D66`: two six-sided dice read as tens and units."""

    text: str
    number: int
    order: str
    position: int

    def evaluate(self, cup: Cup) -> tuple[int, str]:
        values = [self.read(cup.throw(2, 6, self.position)) for _ in range(self.number)]
        return sum(values), f"{sum(values)}{listed(values)}"

    def read(self, faces: list[int]) -> int:
        """The number that two faces make, in this roll's order."""
        as_rolled = self.order in ("", "N")
        tens, units = faces if as_rolled else sorted(faces, reverse=self.order == "D")
        return tens * 10 + units
