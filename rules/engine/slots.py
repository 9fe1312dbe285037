"""Changing a stored value from typed text, within the limits that its type declares."""

import unicodedata
from decimal import Decimal
from functools import cache
from typing import Annotated, NamedTuple
from urllib.parse import quote

import msgspec
from msgspec import Meta, inspect

from rules.engine.refusal import Refusal, require

_SWITCH = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}
# Discord refuses a whole message for a link that it cannot read, so this is stricter than the web.
_HTTPS = (
    r"^https://([a-zA-Z0-9]([-a-zA-Z0-9]*[a-zA-Z0-9])?\.)+[a-zA-Z]{2,}/[-\w.~:/?#@!$&'()*+,;=%]*\Z"
)
MAX_LINK_LENGTH = 500
Link = Annotated[str, Meta(pattern=f"(?a){_HTTPS}", max_length=MAX_LINK_LENGTH)]


class Slot(NamedTuple):
    """A field of a struct, or a property whose type is in the struct's `typed_as`."""

    owner: msgspec.Struct
    attribute: str

    @property
    def text(self) -> str:
        """The value as it would be typed."""
        value = getattr(self.owner, self.attribute)
        if isinstance(value, bool):
            return "on" if value else "off"
        return "none" if value is None else str(value)

    @property
    def choices(self) -> list[str]:
        """The values that it can take, if they are few."""
        return [choice for kind in self._kinds for choice in _choices(kind)]

    @property
    def is_number(self) -> bool:
        """Whether it holds a whole number."""
        return isinstance(self._kinds[0], inspect.IntType)

    @property
    def is_quantity(self) -> bool:
        """Whether it holds a number of any kind."""
        return isinstance(self._kinds[0], inspect.IntType | inspect.DecimalType)

    @property
    def can_be_negative(self) -> bool:
        kind = self._kinds[0]
        return isinstance(kind, inspect.IntType) and (kind.ge is None or kind.ge < 0)

    def assign(self, text: str) -> None:
        """Set the value from typed text, or raise a `Refusal`."""
        text = unicodedata.normalize("NFKC", text).replace("−", "-").strip()
        try:
            value = msgspec.convert(self._parsed(text), self._annotation, strict=False)
        except (msgspec.ValidationError, ArithmeticError):
            raise self._refusal(text) from None
        if isinstance(value, Decimal):
            require(is_weight(value), "bad-weight", text=text)
        setattr(self.owner, self.attribute, value)

    def _parsed(self, text: str) -> object:
        word = text.lower()
        if word in ("none", "-") and any(
            isinstance(kind, inspect.NoneType) for kind in self._kinds
        ):
            return None
        if isinstance(self._kinds[0], inspect.BoolType):
            return _SWITCH.get(word, word)
        if self.is_number:
            return text.removeprefix("+").removesuffix("%")
        if self._is_link:  # As a browser would send it, and without Discord's brackets.
            return quote(text.strip("<>"), safe=":/?#@!$&'()*+,;=%")
        return word if word in self.choices else text

    def _refusal(self, text: str) -> Refusal:
        kind = self._kinds[0]
        if isinstance(kind, inspect.IntType) and kind.ge is not None:
            return Refusal("out-of-range", text=text, low=kind.ge, high=kind.le)
        if isinstance(kind, inspect.DecimalType):
            return Refusal("bad-weight", text=text)
        if self._is_link:
            return Refusal("bad-link", limit=MAX_LINK_LENGTH)
        if isinstance(kind, inspect.StrType) and kind.pattern:
            return Refusal("bad-formula", text=text)
        if choices := self.choices:
            return Refusal("not-one-of", text=text, choices=choices)
        return Refusal("bad-value", text=text)

    @property
    def _is_link(self) -> bool:
        kind = self._kinds[0]
        return isinstance(kind, inspect.StrType) and _HTTPS in (kind.pattern or "")

    @property
    def _annotation(self) -> object:
        return _annotations(type(self.owner))[self.attribute]

    @property
    def _kinds(self) -> tuple[inspect.Type, ...]:
        return _kinds_of(type(self.owner), self.attribute)


def is_weight(value: Decimal) -> bool:
    """Whether a number is from 0 to under a million, with at most three decimal places."""
    return value.is_finite() and 0 <= value < 10**6 and value == round(value, 3)


@cache
def _annotations(owner: type[msgspec.Struct]) -> dict[str, object]:
    stored = {field.name: field.type for field in msgspec.structs.fields(owner)}
    return stored | getattr(owner, "typed_as", {})


@cache
def _kinds_of(owner: type[msgspec.Struct], attribute: str) -> tuple[inspect.Type, ...]:
    kind = inspect.type_info(_annotations(owner)[attribute])
    return kind.types if isinstance(kind, inspect.UnionType) else (kind,)


def _choices(kind: inspect.Type) -> list[str]:
    if isinstance(kind, inspect.BoolType):
        return ["on", "off"]
    if isinstance(kind, inspect.EnumType):
        return [str(member.value) for member in kind.cls]
    return [str(value) for value in kind.values] if isinstance(kind, inspect.LiteralType) else []


def slots_of(owner: msgspec.Struct, *attributes: str, prefix: str = "") -> dict[str, Slot]:
    """Slots for some attributes of `owner`, keyed by their names with hyphens."""
    head = f"{prefix}." if prefix else ""
    return {head + name.replace("_", "-"): Slot(owner, name) for name in attributes}
