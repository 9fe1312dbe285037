"""What a worker process runs. Each job watches its own time, and settles for fewer samples."""

import itertools
import secrets
import time
from collections.abc import Callable

from rules import SeededDice
from rules.engine import FighterId, Verb
from rules.engine.encounter import AnyEncounter
from rules.odds.attacks import AttackOdds, attack_odds
from rules.odds.rolls import Odds, odds_of
from rules.odds.simulation import Forecast, simulate

ROLL_SECONDS, ATTACK_SECONDS, SIMULATION_SECONDS = 2.0, 4.0, 15.0
_FEWEST_TRIES = 30


def _seed() -> int:
    return secrets.randbits(64)


def _within(seconds: float, at_least: int = 0) -> Callable[[], bool]:
    """Whether to go on: the first few times that it is asked, and then while there is time."""
    deadline, asked = time.monotonic() + seconds, itertools.count(1)
    return lambda: next(asked) < at_least or time.monotonic() < deadline


def roll_odds(expression: str, system: str | None) -> Odds:
    """The odds of a dice expression's results."""
    return odds_of(expression, system, SeededDice(_seed()), _within(ROLL_SECONDS))


def attacks_odds(
    encounter: AnyEncounter, attacks: list[Verb], target: FighterId
) -> list[AttackOdds]:
    """The odds of each attack on one target."""
    return aimed_odds(encounter, [(attack, target) for attack in attacks])


def aimed_odds(encounter: AnyEncounter, aimed: list[tuple[Verb, FighterId]]) -> list[AttackOdds]:
    """The odds of each attack or spell on its target.

    All on the same dice, so that what differs between them is not luck.
    """
    seed, seconds = _seed(), ATTACK_SECONDS / max(1, len(aimed))
    return [
        attack_odds(encounter, verb, target, SeededDice(seed), _within(seconds, _FEWEST_TRIES))
        for verb, target in aimed
    ]


def forecast(encounter: AnyEncounter, runs: int, seconds: float = SIMULATION_SECONDS) -> Forecast:
    """Play the fight out `runs` times, or as often as there is time for."""
    in_time = _within(seconds)
    forecasts = simulate(encounter, SeededDice(_seed()))
    return next(so_far for so_far in forecasts if so_far.runs >= runs or not in_time())
