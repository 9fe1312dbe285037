"""For each game: the time of 100 sample fights, and the default choices against random ones.

.venv/bin/python -m benchmarks.simulation [GAME ...]
"""

import random
import sys
import time
from copy import deepcopy
from itertools import islice

from bot.ui.odds import interval
from rules import SeededDice
from rules.engine import advance
from rules.engine.encounter import AnyEncounter
from rules.engine.offers import offers
from rules.engine.table import Add, Next
from rules.odds.estimates import proportion
from rules.odds.simulation import simulate
from tests.support.bench import GAMES
from tests.support.random_play import random_verb, sample_bench

RUNS, TRIES, MATCHES = 100, 3, 200


def seconds_for_the_sample(system: str) -> float:
    encounter, start = sample_bench(system).encounter, time.process_time()
    for _ in islice(simulate(encounter, SeededDice(1)), RUNS):
        pass
    return time.process_time() - start


def mirror(system: str, seed: int) -> AnyEncounter:
    """The sample party against itself. Who joins first alternates, since that can break ties."""
    party, encounter = (
        [each for each in sample_bench(system).encounter if each.pc],
        GAMES[system].rules(),
    )
    for side in ("default", "random")[:: 1 if seed % 2 else -1]:
        twins = deepcopy(party)
        for twin in twins:
            twin.name, twin.side = f"{twin.name} {side}", side
        advance(encounter, Add(twins), SeededDice(seed))
    return encounter


def default_wins(system: str, seed: int) -> bool:
    encounter, dice, chance = mirror(system, seed), SeededDice(seed), random.Random(seed)
    while not encounter.finished:
        seat = encounter.prompt.waiting[0] if encounter.prompt else None
        if seat and encounter[seat.fighter].side == "random":
            legal = [
                each
                for each in offers(encounter, encounter[seat.fighter])
                if not each.verb.is_aside
            ]
            advance(encounter, random_verb(chance.choice(legal), chance), dice)
        else:
            advance(encounter, Next([seat.fighter] if seat else None), dice)
    return {each.side for each in encounter if each.can_act} == {"default"}


if __name__ == "__main__":
    for system in sys.argv[1:] or GAMES:
        wins = proportion(sum(default_wins(system, seed) for seed in range(MATCHES)), MATCHES)
        times = sorted(seconds_for_the_sample(system) for _ in range(TRIES))
        print(f"{system:12} {RUNS} runs in {times[0]:.1f}–{times[-1]:.1f} s;", end=" ")
        print(f"the default wins {interval(wins)} of {MATCHES}")
