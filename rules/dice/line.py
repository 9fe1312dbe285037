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
from rules.dice.readings import comment_notes, formula_notes
from rules.dice.result import Note

# What an IME offers in place of an operator, and NFKC leaves alone.
_OPERATORS = str.maketrans("ーｰ−‐–—×÷≧≦", "------*/≥≤")
_PER_CENT = re.compile(r"(?<=[0-9])%$")
_SECRET = re.compile(r"\s*(s?)")
_REPEAT = re.compile(
    r"(?:x|rep|repeat)([0-9]{1,9})(?:\s+|$)|([0-9]{1,9})\s+(?=s?[0-9]+d[0-9]|s?[0-9]+d(?![a-z]))"
)
_CONTINUES = r"(?:[-+*/<>=!≥≤]\s*)+(?:[0-9(?]|\.[0-9]|d[0-9%]|$)(?<![!])"
_LABEL = r"\[(?![-+*/()<>=≥≤0-9\s]*\])[^\]]*\]"
_MODIFIER = r"(?:k[hl][0-9]*|(?:d[hl]|r[roa]?|[kpe]|m[ia])[hl<>=]*[0-9]+)"
_FORMULA = re.compile(
    rf"""(?:
        (?<![a-z0-9])[0-9]+\s+(?=d[0-9%])             # a count, apart from its die
      | [!-Z\\-~≥≤]
      | (?:\s*{_LABEL})+(?=\s*(?:{_CONTINUES}|[,)]))  # a label with more of the formula after it
      | (?!{_LABEL})\[
      | (?<=[-+*/<>=≥≤(,])\s+                         # after an operator
      | \s+%\s+(?=[0-9(])
      | (?<=[0-9d)%])\s+(?=
            {_MODIFIER}+(?![a-z0-9])                  # before a keep, a reroll or the like
            | x\s*[0-9(]+(?![^-+*/)\s0-9]))
      | (?<=[0-9d)\s]x)\s+(?=[0-9(])
      | \s+(?=\)                                      # before an operator, unless words follow it
            | {_CONTINUES}
            | [@$][-+]?[0-9]+(?![a-gi-z0-9]))
    )*""",
    re.VERBOSE,
)
_ONE_WORD = re.compile(r"[!-Z\\-~]+")
"""The usual case, which is found sooner."""
_LAST_LABEL = re.compile(rf"(?:\s*{_LABEL})+")
_TIMES = re.compile(r"(?<=[0-9d)\s])x(?=\s*[0-9(])")
_AFTER_A_LABEL = re.compile(
    r"[^0-9]*?(?:\s|[:\]]|[^ -~])(?=s?(?:\(*[0-9]|[dkx][0-9%]|hk[0-9]|choice))"
)


class Line(NamedTuple):
    """A typed line that has been read: what to roll, whether in secret, and the comment."""

    command: Rollable
    start: int
    """Where the formula begins, so that an error in rolling can point into the whole line."""
    secret: bool
    comment: str
    notes: tuple[Note, ...] = ()
    has_label_first: bool = False

    @property
    def is_bare_arithmetic(self) -> bool:
        """Whether this could as well be ordinary chat, such as `85` or `1+2`."""
        return isinstance(self.command, Sum) and not self.command.has_dice


def read_line(text: str, dialect: Dialect, dialects: Iterable[Dialect]) -> Line:
    """Read a line as `dialect` does, with the commands of all `dialects`."""
    if len(text) > MAX_LENGTH:
        raise DiceError("too-long", MAX_LENGTH, limit=MAX_LENGTH)
    plain = _plain(text)
    if dialect.rewrite(plain) == plain and (plain_sum := read_plain_sum(plain)):
        return Line(plain_sum, 0, False, "", tuple(formula_notes(plain) if ">" in plain else ()))
    try:
        return _read_from(0, text, plain, dialect, dialects)
    except DiceError:
        label = _AFTER_A_LABEL.match(plain)
        # A lone `s` is a secret roll with a slip in it, which must not be posted under that label.
        if not label or not any(map(str.isalpha, label[0])) or label[0].strip() == "s":
            raise
        line = _read_from(label.end(), text, plain, dialect, dialects)
        if line.is_bare_arithmetic:
            raise
    comment = f"{text[: label.end()].strip()} {line.comment}".strip()
    return line._replace(comment=comment, has_label_first=True)


def _read_from(
    place: int, text: str, plain: str, dialect: Dialect, dialects: Iterable[Dialect]
) -> Line:
    start, secret, times = _read_prefixes(plain, place)
    command: Rollable
    notes: list[Note] = []
    try:
        if plain.startswith("choice", start):
            command, length = read_choice(text[start:], plain[start:])
        else:
            formula = _formula_of(plain[start:])
            command, length = _read_formula(formula, dialect, dialects), len(formula)
            notes = dialect.notes(formula) + formula_notes(dialect.rewrite(formula))
            if rest := plain[start + length :].strip():
                notes += comment_notes(formula, rest, plain.index(rest, start + length) - start)
    except DiceError as error:
        error.position = min(error.position + start, len(text))
        if "found" in error.details:
            error.details["found"] = text[error.position : error.position + 1]
        raise
    comment = text[start + length :].strip()
    return Line(Repeat(times, command) if times else command, start, secret, comment, tuple(notes))


def _plain(text: str) -> str:
    """Lower case and half width, character for character, so that positions stay true."""
    if text.isascii():
        return text.lower()
    folded = (unicodedata.normalize("NFKC", char).lower() for char in text.translate(_OPERATORS))
    return "".join(new if len(new) == 1 else old for new, old in zip(folded, text, strict=True))


def _read_prefixes(plain: str, place: int) -> tuple[int, bool, int]:
    """Return where the formula starts, whether it is secret, and how often it repeats."""
    start, secret = _skip_secret(plain, place)
    repeat = _REPEAT.match(plain, start)
    if not repeat:
        return start, secret, 0
    count = repeat.lastindex or 0
    if not 1 <= int(repeat[count]) <= MAX_REPEATS:
        raise DiceError("repeat-count", repeat.start(count), limit=MAX_REPEATS)
    start, inner_secret = _skip_secret(plain, repeat.end())
    if _REPEAT.match(plain, start):
        raise DiceError("nested-repeat", start)
    return start, secret or inner_secret, int(repeat[count])


def _skip_secret(plain: str, start: int) -> tuple[int, bool]:
    found = _SECRET.match(plain, start)
    assert found, "the pattern can match nothing"
    return found.end(), bool(found[1])


def _formula_of(plain: str) -> str:
    """The formula that a text starts with. A label at its end is a comment, unless it has others."""
    found = _ONE_WORD.fullmatch(plain) or _FORMULA.match(plain)
    formula = found[0].rstrip() if found else ""
    if not formula:
        raise DiceError("empty")
    if "[" in formula and _LAST_LABEL.search(formula):
        last = _LAST_LABEL.match(plain, len(formula))
        return formula + last[0] if last else formula
    return formula


def _read_formula(formula: str, dialect: Dialect, dialects: Iterable[Dialect]) -> Rollable:
    for other in dialects:
        if command := other.command(formula):
            return command
    rewritten = dialect.rewrite(_PER_CENT.sub("", formula))
    if plain_sum := read_plain_sum(rewritten):
        return plain_sum
    return parse_formula(rewritten if "x" not in rewritten else _with_times(rewritten))


def _with_times(formula: str) -> str:
    """Read `x` between figures as times, but not within a label."""
    pieces = re.split(rf"({_LABEL})", formula)
    return "".join(
        piece if index % 2 else _TIMES.sub("*", piece) for index, piece in enumerate(pieces)
    )
