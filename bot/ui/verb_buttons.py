"""A half-filled verb, written into a button, so that nothing lives only in memory."""

import re
import zlib
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.table.state import Table
from bot.ui.cards import ADDRESS_LIMIT, address
from bot.ui.matching import COMMA, exact_match, match
from bot.ui.routes import Route
from bot.ui.view import View, is_several
from rules.engine import Field, Refusal, require
from rules.engine.commands import Value
from rules.engine.fighters import SEVERAL
from rules.engine.names import ID_PATTERN
from rules.engine.offers import Offer

ROUTE = Route[str]("do")
_SHORT = re.compile(r"[#-]?[0-9]{1,9}")


class Mode(StrEnum):
    """What a press does with the verb in its address."""

    GO = "g"
    """Do it as soon as nothing is missing."""
    SURE = "s"
    """The same, without asking for confirmation."""
    REVIEW = "r"
    """Show it with its options first."""
    ASK = "a"
    """Ask for one optional field."""
    MENU = "m"
    """List the fighter's verbs."""


class Token(str):
    """A value as a button holds it, as opposed to text that someone typed."""


def token(value: Value) -> Token:
    """A value as a button holds it.

    Names can be long, so all but numbers are hashed, and found again among those on offer.
    """
    if value is True:
        return Token("")
    text = str(value)
    return Token(
        text
        if _SHORT.fullmatch(text) or is_several(text)
        else f"x{zlib.crc32(text.encode()) & 0xFFFFF:x}"
    )


class Address(NamedTuple):
    """What a verb's button holds: its table and prompt, the verb, and the picks so far."""

    table: int
    prompt: int
    mode: Mode
    verb: str = ""
    fighter: str = ""
    field: str = ""
    """The index of the field to ask for."""
    picks: str = ""
    under_a_result: str = ""
    """Not empty if its message is a result, which no prompt may be written over."""

    @classmethod
    def of(cls, table: Table, offer: Offer, mode: Mode, field: str | None = None) -> "Address":
        """The address of an offer as it stands. `field` is the one to ask for, if any."""
        names = offer.verb.__struct_fields__
        picks = ",".join(
            _letter(names.index(name)) + token(value) for name, value in offer.picks.items()
        )
        asked = _letter(names.index(field)) if field else ""
        verb = offer.verb.tag()
        return cls(table.id, table.prompt_id, mode, verb, offer.fighter.id, asked, picks)

    @classmethod
    def parse(cls, parts: list[str]) -> "Address":
        table, prompt, mode, *rest = parts
        return cls(int(table, 16), int(prompt), Mode(mode), *rest)

    def __str__(self) -> str:
        text = ROUTE(address(f"{self.table:x}", *self[1:])).rstrip(":")
        require(len(text) <= ADDRESS_LIMIT, "too-many-options")
        return text

    def given(self, names: tuple[str, ...]) -> dict[str, Value]:
        """The picks by field, given the names of the verb's fields."""
        picks = filter(None, self.picks.split(","))
        return {names[_index(pick[0])]: Token(pick[1:]) for pick in picks}

    def asked(self, names: tuple[str, ...]) -> str:
        """The field to ask for, given the names of the verb's fields."""
        return names[_index(self.field)]


def _letter(index: int) -> str:
    return chr(ord("a") + index)


def _index(letter: str) -> int:
    return ord(letter) - ord("a")


def fill(view: View, offer: Offer, given: Mapping[str, Value]) -> Offer:
    """Pick each given value, in the verb's own order since one field can bring in another."""
    offer.verb.admit(offer.encounter, offer.fighter)
    left = {offer.verb.option_names.get(name, name): value for name, value in given.items()}
    while field := next((field for field in offer.fields() if field.name in left), None):
        offer = offer.pick(field.name, _value(view, field, left.pop(field.name)))
    if left:
        raise Refusal("field-does-not-apply", field=next(iter(left)))
    return offer


def _value(view: View, field: Field, given: Value) -> Value:
    if field.values is None or not isinstance(given, str):
        return given
    if isinstance(field.values, range):
        return _number(given, field.values)
    values = list(filter(view.may_name, dict.fromkeys((*field.values, *field.unlisted))))
    if field.takes_several and (several := _several(view, given, values)):
        return several
    if isinstance(given, Token):
        value = next((choice for choice in values if token(choice) == given), None)
        if value is None:
            raise Refusal("stale-prompt")
        return value
    require(values, "nothing-to-pick", field=field.name)
    of_fighters = field.takes_several or ID_PATTERN.fullmatch(str(values[0]))
    return match(view, given, values, "no-such-fighter" if of_fighters else "not-one-of")


def _several(view: View, given: str, values: list[Value]) -> str | None:
    """The ids of fighters who are named with commas. One whose name has a comma comes first."""
    names = given.split(SEVERAL) if is_several(given) else COMMA.split(given)
    if len(names) == 1 or exact_match(view, given, values) is not None:
        return None
    fighters = [value for value in values if ID_PATTERN.fullmatch(str(value))]
    found = (
        match(view, name.strip(), fighters, "no-such-fighter") for name in names if name.strip()
    )
    return SEVERAL.join(dict.fromkeys(map(str, found)))


def _number(text: str, allowed: range) -> int:
    try:
        return int(text.replace("−", "-").replace("－", "-").replace("ー", "-").replace("＋", "+"))
    except ValueError:
        raise Refusal("out-of-range", text=text, low=allowed.start, high=allowed.stop - 1) from None
