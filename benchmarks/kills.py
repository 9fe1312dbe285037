"""Kills under load, with spells, orders and deadlines in flight in every game.

    .venv/bin/python -m benchmarks.kills [--kills N] [--seed N]

After each kill, all that was answered must be stored exactly once, and no deadline kept twice.
The seed fixes only the driver's choices: the bot's dice and the timing differ from run to run.
"""

import argparse
import asyncio
import shutil
import time
from pathlib import Path
from tempfile import mkdtemp

from tests.support.bench import GAMES
from tests.support.kills import KINDS, kill_under_load


def main(kills: int, seed: int) -> None:
    folder, start = Path(mkdtemp(prefix="gyoji-kills-")), time.monotonic()
    try:
        counts = asyncio.run(kill_under_load(folder, kills, seed))
    except Exception as error:
        error.add_note(f"The database is left in {folder}")
        raise
    shutil.rmtree(folder)
    rows = {system: [counts[system, kind] for kind in KINDS] for system in GAMES}
    totals = [sum(column) for column in zip(*rows.values(), strict=True)]
    for name, cells in {"game": KINDS, **rows, "all": totals}.items():
        print(f"{name:12}", *(f"{cell:>13}" for cell in cells))
    seconds = time.monotonic() - start
    print(f"{kills} kills in {seconds:.0f} s: nothing answered was lost, doubled or half applied")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("count", nargs="?", type=int, default=1000, help="the same as --kills")
    parser.add_argument("--kills", type=int, metavar="N", help="1000 by default")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    given = parser.parse_args()
    main(given.kills or given.count, given.seed)
