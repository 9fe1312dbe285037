"""Which figure a body is drawn as."""

from collections.abc import Callable
from functools import lru_cache

from cogs.runequest.figures import beasts, upright
from cogs.runequest.figures.assembled import assembled
from cogs.runequest.figures.sketch import Figure
from rules.runequest.body.anatomy import Body
from rules.runequest.body.shapes import BODIES, Plan
from rules.runequest.fighter import Fighter

_FIGURES: dict[Plan, Callable[[], Figure]] = {
    Plan.HUMANOID: upright.humanoid,
    Plan.FOUR_LEGGED: beasts.four_legged,
    Plan.CENTAUR: beasts.centaur,
    Plan.FORMLESS: upright.formless,
    Plan.SNAKE: beasts.snake,
    Plan.BIRD: upright.bird,
    Plan.WINGED_HUMANOID: upright.winged_humanoid,
    Plan.TWO_LEGS_AND_TAIL: beasts.two_legs_and_tail,
    Plan.LIZARD: upright.lizard,
    Plan.GIANT_FOUR_LEGGED: beasts.giant_four_legged,
    Plan.GRIFFIN: beasts.griffin,
    Plan.DRAGON: beasts.dragon,
    Plan.MANY_ARMS: upright.many_arms,
    Plan.SCORPION_MAN: beasts.scorpion_man,
    Plan.BODILESS: upright.bodiless,
}
_FAMILIAR = (Plan.HUMANOID, Plan.FOUR_LEGGED, Plan.CENTAUR)


def is_numbered(fighter: Fighter) -> bool:
    """Whether the body is an unusual one, whose locations are shown with their rolls."""
    return bool(fighter.own_body) or fighter.plan not in _FAMILIAR


def figure_of(fighter: Fighter) -> Figure:
    """A body of the GM's own borrows the figure of any plan that has the same locations."""
    return _figure(fighter.body, fighter.plan)


@lru_cache(maxsize=32)
def _figure(body: Body, plan: Plan) -> Figure:
    alike = (other for other in (plan, *Plan) if BODIES[other].regions == body.regions)
    found = next(alike, None)
    return _FIGURES[found]() if found else assembled(body)
