"""For each game: the time of 100 sample fights, and the default choices against random ones.

.venv/bin/python -m benchmarks.simulation [GAME ...]

Or the speed of this checkout against another's, on the games' exports of format 1:

.venv/bin/python -m benchmarks.simulation --against CHECKOUT [GAME ...]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from copy import deepcopy
from itertools import islice
from pathlib import Path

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
BATCHES, RUNS_A_BATCH = 40, 5
ROOT = Path(__file__).resolve().parent.parent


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


def report(system: str) -> None:
    wins = proportion(sum(default_wins(system, seed) for seed in range(MATCHES)), MATCHES)
    times = sorted(seconds_for_the_sample(system) for _ in range(TRIES))
    print(f"{system:12} {RUNS} runs in {times[0]:.1f}–{times[-1]:.1f} s;", end=" ")
    print(f"the default wins {interval(wins)} of {MATCHES}")


class Timer:
    """A process that simulates an export with one checkout's code, and each batch's best time."""

    def __init__(self, checkout: Path, export: Path) -> None:
        self.process = subprocess.Popen(
            [sys.executable, ROOT / "benchmarks/simulation_timer.py", export],
            env=os.environ | {"PYTHONPATH": str(checkout)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.seconds: dict[int, float] = {}
        self.rounds: dict[int, int] = {}

    def time_batch(self, seed: int) -> None:
        assert self.process.stdin
        assert self.process.stdout
        print(json.dumps([RUNS_A_BATCH, seed]), file=self.process.stdin, flush=True)
        seconds, self.rounds[seed] = json.loads(self.process.stdout.readline())
        self.seconds[seed] = min(seconds, self.seconds.get(seed, seconds))

    @property
    def milliseconds_a_fight(self) -> float:
        return 1000 * sum(self.seconds.values()) / (BATCHES * RUNS_A_BATCH)

    @property
    def rounds_a_fight(self) -> float:
        return sum(self.rounds.values()) / (BATCHES * RUNS_A_BATCH)


def compare(system: str, checkout: Path) -> None:
    """The two take turns at short batches, so that both meet the machine at the same speed."""
    export = ROOT / f"tests/fixtures/format-1/{system}.json"
    ours, theirs = Timer(ROOT, export), Timer(checkout, export)
    with ours.process, theirs.process:
        for seed in list(range(BATCHES)) * TRIES:
            ours.time_batch(seed)
            theirs.time_batch(seed)
    speed = theirs.milliseconds_a_fight / ours.milliseconds_a_fight
    by_round = speed * ours.rounds_a_fight / theirs.rounds_a_fight
    print(f"{system:12} {speed:.2f}× as fast by the fight, and {by_round:.2f}× by the round")
    for name, timer in (("here", ours), ("there", theirs)):
        print(f"{name:>12} {timer.milliseconds_a_fight:.1f} ms, {timer.rounds_a_fight:.1f} rounds")


def checkout_at(text: str) -> Path:
    """Without this check, a wrong path would quietly time the installed code instead."""
    if not Path(text, "rules/odds/simulation.py").is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a checkout of Gyoji")
    return Path(text).resolve()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Time the simulation of fights.")
    parser.add_argument("games", nargs="*", metavar="GAME", help="all five, by default")
    parser.add_argument("--against", type=checkout_at, metavar="CHECKOUT")
    arguments = parser.parse_args()
    for system in arguments.games or GAMES:
        if arguments.against:
            compare(system, arguments.against)
        else:
            report(system)
