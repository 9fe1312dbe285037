"""Stances. The six defaults are Gyoji's own, because the author's table is lost."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine import Name

Shift = Annotated[int, Meta(ge=-10, le=10)]


class Stance(Struct):
    """A way of fighting for one round, which raises some totals and lowers others."""

    name: Name
    attack: Shift = 0
    evasion: Shift = 0
    strike: Shift = 0
    protection: Shift = 0


def usual_stances() -> dict[str, Stance]:
    """The six default stances, by name.

    Each trades one point on a check for another, or for two points of damage.
    """
    stances = (
        Stance("aggressive", attack=1, evasion=-1),
        Stance("defensive", attack=-1, evasion=1),
        Stance("heavy", attack=-1, strike=2),
        Stance("precise", attack=1, strike=-2),
        Stance("braced", evasion=-1, protection=2),
        Stance("nimble", evasion=1, protection=-2),
    )
    return {stance.name: stance for stance in stances}
