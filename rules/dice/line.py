"""A typed line: its prefixes, its formula and its comment."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from rules.dice.choice import read_choice
from rules.dice.commands import Repeat, Sum
from rules.dice.dialect import Dialect, Rollable
from rules.dice.errors import MAX_LENGTH, MAX_REPEATS, DiceError
from rules.dice.grammar import parse_formula
from rules.dice.plain_sums import read_plain_sum

# What an IME offers in place of an operator, and NFKC leaves alone.
_OPERATORS = str.maketrans("ーｰ−‐–—×÷≧≦", "------*/≥≤")
_PER_CENT = re.compile(r"(?<=[0-9])%$")
_SECRET = re.compile(r"\s*(s?)")
_REPEAT = re.compile(r"(?:x|rep|repeat)([0-9]{1,9})(?:\s+|$)")
_FORMULA = re.compile(
    r"""(?:
        [!-~≥≤]
      | (?<=[-+*/<>=≥≤(])\s+                        # after an operator
      | \s+(?=\)                                    # before one, unless words follow it
            | (?:[-+*/<>=!≥≤]\s*)+(?:[0-9(?]|d[0-9%]|$)(?<![!])
            | [@$][-+]?[0-9]+(?![a-gi-z0-9]))
    )*""",
    re.VERBOSE,
)


class Line(NamedTuple):
    """A typed line that has been read: what to roll, whether in secret, and the comment."""

    command: Rollable
    start: int
    """Where the formula begins, so that an error in rolling can point into the whole line."""
    secret: bool
    comment: str

    @property
    def is_bare_arithmetic(self) -> bool:
        """Whether this could as well be ordinary chat, such as `85` or `1+2`."""
        return isinstance(self.command, Sum) and not self.command.has_dice


def read_line(text: str, dialect: Dialect, dialects: Iterable[Dialect]) -> Line:
    """Read a line as `dialect` does, with the commands of all `dialects`."""
    if len(text) > MAX_LENGTH:
        raise DiceError("too-long", MAX_LENGTH, limit=MAX_LENGTH)
    plain = _plain(text)
    start, secret, times = _read_prefixes(plain)
    command: Rollable
    try:
        if plain.startswith("choice", start):
            command, length = read_choice(text[start:], plain[start:])
        else:
            command, length = _read_formula(plain[start:], dialect, dialects)
    except DiceError as error:
        error.position = min(error.position + start, len(text))
        if "found" in error.details:
            error.details["found"] = text[error.position : error.position + 1]
        raise
    comment = text[start + length :].strip()
    return Line(Repeat(times, command) if times else command, start, secret, comment)


def _plain(text: str) -> str:
    """Lower case and half width, character for character, so that positions stay true."""
    if text.isascii():
        return text.lower()
    folded = (unicodedata.normalize("NFKC", char).lower() for char in text.translate(_OPERATORS))
    return "".join(new if len(new) == 1 else old for new, old in zip(folded, text, strict=True))


def _read_prefixes(plain: str) -> tuple[int, bool, int]:
    """Return where the formula starts, whether it is secret, and how often it repeats."""
    start, secret = _skip_secret(plain, 0)
    repeat = _REPEAT.match(plain, start)
    if not repeat:
        return start, secret, 0
    if not 1 <= int(repeat[1]) <= MAX_REPEATS:
        raise DiceError("repeat-count", repeat.start(1), limit=MAX_REPEATS)
    start, inner_secret = _skip_secret(plain, repeat.end())
    if _REPEAT.match(plain, start):
        raise DiceError("nested-repeat", start)
    return start, secret or inner_secret, int(repeat[1])


def _skip_secret(plain: str, start: int) -> tuple[int, bool]:
    found = _SECRET.match(plain, start)
    assert found, "the pattern can match nothing"
    return found.end(), bool(found[1])


def _read_formula(
    plain: str, dialect: Dialect, dialects: Iterable[Dialect]
) -> tuple[Rollable, int]:
    found = _FORMULA.match(plain)
    formula = found[0].rstrip() if found else ""
    if not formula:
        raise DiceError("empty")
    for other in dialects:
        if command := other.command(formula):
            return command, len(formula)
    rewritten = dialect.rewrite(_PER_CENT.sub("", formula))
    return read_plain_sum(rewritten) or parse_formula(rewritten), len(formula)
