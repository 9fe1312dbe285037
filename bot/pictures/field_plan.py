"""What there is to draw of a field: who stands where, and who is fighting whom."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from rules.engine import FighterId
from rules.engine.fighters import Health


class Zone(NamedTuple):
    """A place where fighters stand together, such as a lane. It is drawn even when empty."""

    title: str
    """In the viewer's language, unescaped."""
    fighters: tuple[FighterId, ...]
    is_front: bool = False
    caption: str | None = None
    """What the picture calls it, if not its title."""


Column: TypeAlias = Sequence[Zone]
"""Zones that lie one behind another, from the top of the picture down."""


class Gap(Enum):
    """What lies between two bands."""

    CONTACT = auto()
    """The line on which the fronts meet."""
    DISTANCE = auto()
    OUT_OF_SIGHT = auto()


class Band(NamedTuple):
    """Columns side by side across the field, each with as many zones."""

    columns: Sequence[Column]
    gap: Gap = Gap.CONTACT
    """What parts it from the band above."""


class Aim(StrEnum):
    """How one fighter is set against another."""

    MELEE = "melee"
    RANGED = "ranged"
    """A shot or a spell."""
    CLOSE = "close"
    """Inside the other's guard."""
    EARLIER = "earlier"
    """The other was attacked last, and nothing has been declared since."""


class Arrow(NamedTuple):
    """One fighter's aim at another."""

    source: FighterId
    target: FighterId
    aim: Aim = Aim.MELEE


class Field(NamedTuple):
    """All that a game says of its field."""

    bands: Sequence[Band]
    """From the top down. One with no columns is left out."""
    arrows: Sequence[Arrow] = ()
    contacts: Sequence[tuple[Zone, Zone]] | None = None
    """The zones that are in contact, unless all the fronts are."""
    notes: Sequence[str] = ()
    """Lines for the legend, ready for a message."""

    @property
    def zones(self) -> list[Zone]:
        return [zone for band in self.bands for column in band.columns for zone in column]


class Token(NamedTuple):
    """A fighter, as far as the viewer knows them."""

    number: int
    name: str
    side: int
    """0 for the side at the bottom of the picture, and then 1, 2 and so on."""
    health: Health
    share_left: float | None = None
    """Of the hit points, from 0 to 1, if the viewer may know."""
    is_hidden: bool = False


def letter(index: int) -> str:
    """A zone's letter: A to Z, and then AA."""
    rounds, place = divmod(index, 26)
    return (letter(rounds - 1) if rounds else "") + chr(ord("A") + place)
