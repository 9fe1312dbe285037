"""A power as it stands on a sheet."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.engine.names import Name
from rules.engine.powers.notation import (
    MAX_POINTS,
    Clause,
    Reach,
    Side,
    Vocabulary,
    clauses_of,
    reach_of,
)
from rules.engine.refusal import require
from rules.engine.sheet_lists import SheetList

PARTS = ("does", "targets", "resist", "family")
"""The fields that every power has on a sheet."""
ASK = "ask"
"""In place of what a power does: the GM is asked each time."""
MAX_INNATE = 6
Points = Annotated[int, Meta(ge=1, le=MAX_POINTS)]


class _Named(Struct):
    """Puts the name first among a power's fields, before those that a game adds."""

    name: Name


class Power(_Named, kw_only=True, omit_defaults=True):
    """A spell, technique, potion or the like. A game's subclass adds how it is cast."""

    does: str | None = None
    """None leaves it to the GM to say."""
    targets: Name | None = None
    resist: Name | None = None
    """What its targets resist it with, if they can."""
    family: Name | None = None
    """Lasting powers of one family do not stand together: a new one takes the old one's place."""

    @property
    def working(self) -> str:
        """What it does. A game whose sheets can say so in other ways adds those here."""
        return "" if self.does in (None, ASK) else str(self.does)

    def clauses(self, vocabulary: Vocabulary) -> tuple[Clause, ...]:
        return clauses_of(self.working, vocabulary)

    def reach(self, vocabulary: Vocabulary) -> Reach:
        """On whom it can be cast, with the side that it is for."""
        return _reach(self.working, self.targets or "", bool(self.resist), vocabulary)

    def check(self, vocabulary: Vocabulary) -> None:
        """Refuse a power that cannot be read."""
        known = vocabulary.resistances
        require(self.resist in (None, *known), "not-one-of", text=self.resist, choices=known)
        self.clauses(vocabulary)
        reach_of(self.targets or "")


@lru_cache(maxsize=2048)
def _reach(does: str, targets: str, is_resisted: bool, vocabulary: Vocabulary) -> Reach:
    reach = reach_of(targets)
    if reach.side:
        return reach
    clauses = clauses_of(does, vocabulary)
    if is_resisted or any(clause.is_harmful(vocabulary) for clause in clauses):
        return reach._replace(side=Side.FOE)
    is_plain = all(clause.kind in ("gm", "dispel") for clause in clauses)
    return reach._replace(side=Side.ANYONE if is_plain else Side.FRIEND)


class Innate(Power):
    """A special attack or a poison, which follows a blow. It has no cost and no roll of its own."""

    points: Points = 1
    """Its potency, against which it is resisted."""
    follows: Literal["hit", "wound"] = "wound"
    weapon: Name | None = None
    """The weapon that carries it. With None, any does."""


INNATE = SheetList("innate", "innate", Innate, MAX_INNATE, "points", (*PARTS, "follows", "weapon"))
"""For every game to have among its sheet's lists."""
