"""Time the simulation of an export, once for each line read. `simulation.py --against` runs this.

It is run in other checkouts too, so it imports only what the first release also has.
"""

import json
import sys
import time
from itertools import islice
from pathlib import Path

from bot.storage.exports import read_export
from rules import SeededDice
from rules.odds.simulation import simulate
from tests.support.bench import GAMES

if __name__ == "__main__":
    encounter = read_export(Path(sys.argv[1]).read_bytes(), GAMES.documents)
    for line in sys.stdin:
        runs, seed = json.loads(line)
        start = time.process_time()
        *_, forecast = islice(simulate(encounter, SeededDice(seed)), runs)
        seconds = time.process_time() - start
        rounds = sum(forecast.last_rounds.elements())
        print(json.dumps([seconds, rounds]), flush=True)
