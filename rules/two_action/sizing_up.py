"""Who is weakest, by the numbers or by what the players can tell."""

from collections.abc import Callable, Sequence

from rules.engine.fighters import Health
from rules.two_action.fighter import Fighter

Gauge = Callable[[Fighter], int]
"""Gives a higher figure for a fighter who can take more."""

_WEAKEST_FIRST = (Health.DEAD, Health.DOWN, Health.BADLY_HURT, Health.HURT, Health.UNHURT)


def by_hit_points(fighter: Fighter) -> int:
    """The gauge of one who knows every sheet."""
    return fighter.hp


def by_looks(fighter: Fighter) -> int:
    """The gauge of one who has only the health words."""
    return _WEAKEST_FIRST.index(fighter.health)


def players_gauge(fighters: Sequence[Fighter]) -> Gauge:
    """The finest way for a player to compare these fighters."""
    return by_hit_points if all(fighter.is_open for fighter in fighters) else by_looks
