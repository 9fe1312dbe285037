"""Dice formulas on a sheet, such as a weapon's `1D8+1`."""

import re
import unicodedata
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from rules.engine.refusal import require

_DICE = r"[1-9][0-9]?[dD](?:[1-9][0-9]{0,2})?"
_NUMBER = r"[0-9]{1,3}"
_TERM = re.compile(r"([+-]?)([0-9]+)(?:([dD])([0-9]*))?")

_FORMULA = rf"^(?:{_DICE}|{_NUMBER})(?:\+{_DICE}|[+-]{_NUMBER}){{0,3}}$"

FormulaText = Annotated[str, Meta(pattern=_FORMULA)]


class Formula(NamedTuple):
    """Some dice and a flat bonus."""

    dice: tuple[int, ...]
    """The sides of each die, in the order that they are drawn."""
    bonus: int = 0

    @property
    def minimum(self) -> int:
        return len(self.dice) + self.bonus

    @property
    def maximum(self) -> int:
        return sum(self.dice) + self.bonus


def checked_formula(typed: str) -> str:
    """Typed text as a `FormulaText`, or a `Refusal` if it is not one."""
    text = unicodedata.normalize("NFKC", typed).replace(" ", "")
    require(re.fullmatch(_FORMULA, text), "bad-formula", text=typed)
    return text


def as_dice(typed: str) -> str | None:
    """Typed text as a `FormulaText`, if it is one and has a die in it."""
    text = unicodedata.normalize("NFKC", typed).replace(" ", "").replace("−", "-").upper()
    return text if "D" in text and re.fullmatch(_FORMULA, text) else None


@lru_cache(maxsize=1024)
def formula(text: str) -> Formula:
    """Read a `FormulaText`. `2D` means `2D6`."""
    dice: list[int] = []
    bonus = 0
    for sign, number, letter, sides in _TERM.findall(text):
        if letter:
            dice += [int(sides or 6)] * int(number)
        else:
            bonus += int(sign + number)
    return Formula(tuple(dice), bonus)
