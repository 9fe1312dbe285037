"""What a worker process runs. Each job watches its own time, and settles for fewer samples."""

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


def _seed() -> int:
    return secrets.randbits(64)


def _within(seconds: float) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() < deadline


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
    seed = _seed()
    return [
        attack_odds(encounter, verb, target, SeededDice(seed), _within(ATTACK_SECONDS / len(aimed)))
        for verb, target in aimed
    ]


def forecast(encounter: AnyEncounter, runs: int, seconds: float = SIMULATION_SECONDS) -> Forecast:
    """Play the fight out `runs` times, or as often as there is time for."""
    in_time = _within(seconds)
    forecasts = simulate(encounter, SeededDice(_seed()))
    return next(so_far for so_far in forecasts if so_far.runs >= runs or not in_time())
