"""The resistance table, and `RES(9-11)m20`: a roll on it as players type it."""

import re

from msgspec import Struct

from rules.dice import Dialect, Result
from rules.dice.cup import Cup
from rules.dice.grammar import parse_constant, parse_formula

_COMMAND = re.compile(r"res(?P<advantage>-?[0-9(][^m]*)(?:m(?P<modifier>.*))?")


def resistance_chance(advantage: int) -> int:
    """50, and 5 for each point by which the active side is the greater, within 5 to 95."""
    return min(95, max(5, 50 + 5 * advantage))


class ResistanceCommand(Struct, frozen=True):
    """A typed resistance roll. It has its own judge, since any game's channel can roll it."""

    chance: int
    judge: Dialect

    def roll(self, cup: Cup, _: Dialect) -> Result:
        return parse_formula(f"1d100<={self.chance}").roll(cup, self.judge)


def read_resistance_command(formula: str, judge: Dialect) -> ResistanceCommand | None:
    """The resistance roll that a formula spells, or None if it does not begin as one."""
    found = _COMMAND.fullmatch(formula)
    if not found:
        return None
    chance = resistance_chance(parse_constant(found["advantage"], found.start("advantage")))
    if found["modifier"] is not None:
        chance += parse_constant(found["modifier"], found.start("modifier"))
    return ResistanceCommand(max(0, chance), judge)
