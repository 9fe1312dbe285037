"""The powers, gear and bodies of a table's book, on which a sheet can draw by name."""

from collections.abc import Iterable

from msgspec import Struct

from bot.ui.matching import loosely

WHOLE_PIECES = ("armour", "body")
"""The kinds that are some values of the sheet, and not a thing on one of its lists."""


class Piece(Struct, omit_defaults=True):
    """A power, a weapon, a suit of armour or a body, as the values that put it on a sheet."""

    kind: str
    name: str
    key: str = ""
    """The thing's own key, such as `weapon.Flail`."""
    values: dict[str, str] = {}


class Stock:
    """Some pieces, found by name."""

    def __init__(self, pieces: Iterable[Piece] = ()) -> None:
        self._by_name: dict[str, list[Piece]] = {}
        for piece in pieces:
            self._by_name.setdefault(loosely(piece.name), []).append(piece)

    def __bool__(self) -> bool:
        return bool(self._by_name)

    def named(self, name: str, *kinds: str) -> Piece | None:
        """The piece of this name and of one of these kinds."""
        return next(
            (one for one in self._by_name.get(loosely(name), ()) if one.kind in kinds), None
        )

    def for_key(self, key: str) -> Piece | None:
        """The thing that a key such as `weapon.Flail.damage` or `broadsword` is about."""
        head, _, rest = key.partition(".")
        own = f"{head}.{rest.partition('.')[0]}"
        pieces = (
            *self._by_name.get(loosely(rest.partition(".")[0]), ()),
            *self._by_name.get(loosely(head), ()),
        )
        found = (one for one in pieces if one.key and (one.key == own or one.name == head))
        return next(found, None)
