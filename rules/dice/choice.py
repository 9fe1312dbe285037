"""`choice[a,b,c]`: picking from a list."""

import re
import unicodedata

from msgspec import Struct

from rules.dice.cup import Cup
from rules.dice.dialect import Dialect
from rules.dice.errors import MAX_CHOICES, DiceError
from rules.dice.result import Result

_HEAD = re.compile(r"choice([0-9]{0,9})\s*?([\[(]|\s(?!\s*[\[(]))")
_CLOSERS = {"[": "]", "(": ")"}
_LETTERS = re.compile(r"([a-z])-([a-z])|([A-Z])-([A-Z])")
_NUMBERS = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")


class Choice(Struct, frozen=True):
    """`choice`: so many picks from a list, without replacement."""

    items: tuple[str, ...]
    number: int

    def roll(self, cup: Cup, _: Dialect) -> Result:
        left = list(self.items)
        picks = tuple(left.pop(cup.throw(1, len(left))[0] - 1) for _ in range(self.number))
        number = self.number if self.number > 1 else ""
        return Result(f"choice{number}[{','.join(self.items)}]", "", None, picks=picks)


def read_choice(typed: str, plain: str) -> tuple[Choice, int]:
    """Read a choice, and say where it ends. Items come from `typed`, syntax from `plain`."""
    head = _HEAD.match(plain)
    if not head:
        raise DiceError("choice-form")
    closer = _CLOSERS.get(head[2])
    end = plain.find(closer, head.end()) if closer else len(plain)
    if end < 0:
        raise DiceError("choice-form", len(plain))
    pieces = re.finditer(r"[^,]+" if closer else r"\S+", plain[:end][head.end() :])
    body = typed[head.end() : end]
    items = [item for piece in pieces if (item := body[piece.start() : piece.end()].strip())]
    items = _expanded(items[0], head.end()) if len(items) == 1 else items
    if not 2 <= len(items) <= MAX_CHOICES:
        raise DiceError("choice-items", head.end(), limit=MAX_CHOICES)
    number = int(head[1] or 1)
    if not 1 <= number <= len(items):
        raise DiceError("choice-number", head.start(1), limit=len(items))
    return Choice(tuple(items), number), end + 1


def _expanded(item: str, position: int) -> list[str]:
    """Spell out a lone range such as `A-F` or `3-10`."""
    narrow = unicodedata.normalize("NFKC", item)
    if _LETTERS.fullmatch(narrow):
        return [chr(code) for code in range(ord(narrow[0]), ord(narrow[2]) + 1)]
    if numbers := _NUMBERS.fullmatch(narrow):
        span = range(int(numbers[1]), int(numbers[2]) + 1)
        if len(span) > MAX_CHOICES:
            raise DiceError("choice-items", position, limit=MAX_CHOICES)
        return [str(number) for number in span]
    return [item]
