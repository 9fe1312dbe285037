"""Rolling a typed line, as a given game reads it."""

from functools import lru_cache

from rules.dice import Dialect, Dice, DiceError, Result, SecureDice
from rules.dice.cup import Cup
from rules.dice.line import Line, read_line
from rules.registry import DIALECTS

_PLAIN = Dialect()
_SECURE = SecureDice()


def roll(expression: str, system: str | None = None, dice: Dice | None = None) -> Result:
    """Roll `expression`, judged by the game `system`, or raise `DiceError`.

    The dice are the system's secure generator unless others are given.
    """
    line, dialect = read(expression, system)
    try:
        result = line.command.roll(Cup(dice or _SECURE), dialect)
    except DiceError as error:
        error.position += line.start
        raise
    result.secret, result.comment = line.secret, line.comment
    return result


def is_roll(message: str, system: str | None = None) -> bool:
    """Whether a chat message asks for a roll, and is not just talk with a number in it."""
    try:
        line = read(message, system)[0]
    except DiceError:
        return False
    # A lone `d` is one die to `/roll`, and a slip of the thumb in chat.
    is_one_letter = len(message[line.start :].strip().removesuffix(line.comment).strip()) == 1
    return not line.is_bare_arithmetic and not is_one_letter


@lru_cache(maxsize=2048)
def read(expression: str, system: str | None) -> tuple[Line, Dialect]:
    """Read a typed line, and give it with the dialect of the game that will judge it."""
    dialect = _PLAIN if system is None else DIALECTS.get(system)
    if dialect is None:
        raise DiceError("unknown-system", known=", ".join(DIALECTS))
    return read_line(expression, dialect, DIALECTS.values()), dialect
