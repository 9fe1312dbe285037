"""What games build their fields from."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.pictures.field_plan import Arrow, Band, Field, Zone
from bot.ui.view import View
from rules.engine import Fighter, FighterId
from rules.engine.fighters import PARTY

_MOST_APART = 4


class Camp(NamedTuple):
    """A side, or all the other sides where there are too many to draw apart."""

    side: str | None
    """None for the others."""
    fighters: tuple[FighterId, ...]


def sides_of(view: View) -> list[str]:
    """The sides in sight. The first is at the bottom: the party, or else the first to have joined."""
    sides = dict.fromkeys(fighter.side for fighter in view.fighters)
    return sorted(sides, key=lambda side: side != PARTY)


def camps(view: View) -> tuple[list[Camp], list[Camp]]:
    """The camps at the top of the picture, and the one at the bottom if anyone is there."""
    sides = sides_of(view)
    apart = sides if len(sides) <= _MOST_APART + 1 else sides[:_MOST_APART]
    found = [Camp(side, ids(one for one in view.fighters if one.side == side)) for side in apart]
    if others := ids(fighter for fighter in view.fighters if fighter.side not in apart):
        found.append(Camp(None, others))
    return found[1:], found[:1]


def face_to_face(view: View, arrows: Iterable[Arrow] = ()) -> Field:
    """The field of a game that has no positions: the sides, facing each other."""

    def band(of: list[Camp]) -> Band:
        return Band([[Zone(camp_name(view, camp), camp.fighters)] for camp in of])

    return Field([band(half) for half in camps(view)], list(arrows))


def camp_name(view: View, camp: Camp) -> str:
    return view.label("field-side", side=camp.side)


def ids(fighters: Iterable[Fighter]) -> tuple[FighterId, ...]:
    return tuple(fighter.id for fighter in fighters)
