"""The order of turns, which is fixed when the fight starts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from rules.engine import FighterId
from rules.gurps.events import OrderSet
from rules.gurps.fighter import Fighter
from rules.gurps.rolls import THREE_DICE

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene

_Rank = TypeVar("_Rank", int, tuple[int, int, int])


class Place(NamedTuple):
    """One fighter's place in the order of turns."""

    fighter: FighterId
    speed: tuple[int, int, int]
    """Move, Basic Move and DX as they were on joining the order."""


def speed_of(fighter: Fighter) -> tuple[int, int, int]:
    """What ranks a fighter in the order: Move, then Basic Move, then DX."""
    return fighter.move, fighter.basic_move, fighter.dx


def set_order(scene: Scene) -> None:
    """Fix the order of turns, fastest first, and note the lane in which each fighter starts."""
    fight = scene.encounter
    told = OrderSet([])
    scene.tell(told)
    tied = _grouped(list(fight), speed_of)[::-1]
    order = [fighter for group in tied for fighter in _by_contest(scene, group)]
    fight.order = [Place(fighter.id, speed_of(fighter)) for fighter in order]
    told.fighters = [fighter.id for fighter in order]
    for fighter in order:
        fighter.formed_up = fighter.lane


def insert(fight: Fight, fighter: Fighter) -> None:
    """Give a latecomer a place in the order.

    A latecomer goes after anyone as fast, and acts this round if that place is still to come.
    """
    if any(place.fighter == fighter.id for place in fight.order):
        return
    speed = speed_of(fighter)
    index = sum(place.speed >= speed for place in fight.order)
    fight.order.insert(index, Place(fighter.id, speed))
    if index < fight.turns_taken:
        fight.turns_taken += 1
    fighter.formed_up = fighter.formed_up or fighter.lane


def _by_contest(scene: Scene, tied: list[Fighter]) -> list[Fighter]:
    """Their DX is the same, so the lowest roll wins the quick contest."""
    if len(tied) == 1:
        return tied
    seen = [fighter for fighter in tied if fighter.is_seen]
    if (
        0 < len(seen) < len(tied)
    ):  # A roll against one who is hidden would show that they are there.
        hidden = [fighter for fighter in tied if not fighter.is_seen]
        return _by_contest(scene, hidden) + _by_contest(scene, seen)
    groups = _grouped(tied, lambda fighter: scene.roll(fighter, "order", THREE_DICE).total)
    return [fighter for group in groups for fighter in _by_contest(scene, group)]


def _grouped(fighters: list[Fighter], key: Callable[[Fighter], _Rank]) -> list[list[Fighter]]:
    groups: dict[_Rank, list[Fighter]] = defaultdict(list)
    for fighter in fighters:
        groups[key(fighter)].append(fighter)
    return [groups[rank] for rank in sorted(groups)]
