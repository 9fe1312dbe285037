"""Rolling a typed line, as a given game reads it."""

import re
import unicodedata
from functools import lru_cache

from rules.dice import Dialect, Dice, DiceError, Result, SecureDice
from rules.dice.cup import Cup
from rules.dice.line import Line, read_line
from rules.registry import DIALECTS

_TALK = re.compile(
    r"""(?:
        [dD](?:\ .*)? | [cC][0-9]+(?:\ .*)?       # a slip of the thumb, and `c4`
      | [0-9]D\ .+                      # 3D printer
      | (?:[0-9]+d|[kK][0-9]+|[A-Z]+)\ [A-Za-zァ-ヶ].*  # 2d later, K9 unit, HIT me
      | (?i:choice)\ [^\[(][ -~]*       # choice of weapon
      | (?![A-Z]+\b|(?i:choice))[A-Za-z]+(?:\ .*)?  # a table's name, unless in capitals
    )""",
    re.VERBOSE | re.DOTALL,
)
"""What reads as a roll, and is likelier to be ordinary talk."""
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
    result.notes = line.notes
    return result


def is_roll(message: str, system: str | None = None) -> bool:
    """Whether a chat message asks for a roll, and is not just talk with a number in it."""
    try:
        line = read(message, system)[0]
    except DiceError:
        return False
    formula = unicodedata.normalize(
        "NFKC", message[line.start :].strip().removesuffix(line.comment)
    )
    is_talk = _TALK.fullmatch(f"{formula.strip()} {line.comment}".strip())
    return not (line.is_bare_arithmetic or line.has_label_first or is_talk)


@lru_cache(maxsize=2048)
def read(expression: str, system: str | None) -> tuple[Line, Dialect]:
    """Read a typed line, and give it with the dialect of the game that will judge it."""
    dialect = _PLAIN if system is None else DIALECTS.get(system)
    if dialect is None:
        raise DiceError("unknown-system", known=", ".join(DIALECTS))
    return read_line(expression, dialect, DIALECTS.values()), dialect
