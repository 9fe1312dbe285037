"""Gyoji's dice beside the `d20` package's, in one run.

    python -m venv .venv-d20 && .venv-d20/bin/pip install d20
    .venv/bin/python benchmarks/dice.py .venv-d20/bin/python

`d20` needs an environment of its own, because its parser package clashes with Lark.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

EXPRESSIONS = ("2d6+3", "1d100", "4d6kh3", "10d6kh3+1d4*2")
UNSEEN = ("2d6+N", "1dN", "4dNkh3", "10dNkh3+1d4*2", "(1d8+N)*2")
REFUSED = (
    "1d6/0",
    "1d0",
    "d1!",
    "2R6<=7",
    "9999999d999999999",
    "x100 200d6",
    "(" * 500 + "1",
    "9" * 900,
)
ROUNDS, ROLLS = 5, 3000


def microseconds_each(roll: Callable[[str], object], texts: Sequence[str]) -> float:
    start = time.process_time()
    for text in texts:
        str(roll(text))
    return (time.process_time() - start) / len(texts) * 1e6


def measure(library: str) -> dict[str, float]:
    roll = __import__(library).roll
    roll("1d2")
    warm = {text: microseconds_each(roll, [text] * ROLLS) for text in EXPRESSIONS}
    unseen = {
        f"{shape}, never seen": microseconds_each(
            roll, [shape.replace("N", str(100 + n)) for n in range(ROLLS)]
        )
        for shape in UNSEEN
    }
    return warm | unseen


def compare(python_with_d20: str) -> None:
    """The two take turns, and each keeps its best round."""
    runs: dict[str, list[dict[str, float]]] = {"rules": [], "d20": []}
    for _ in range(ROUNDS):
        for python, library in ((sys.executable, "rules"), (python_with_d20, "d20")):
            runs[library].append(
                json.loads(subprocess.check_output([python, __file__, "--measure", library]))
            )
    for case in runs["rules"][0]:
        ours, theirs = (min(run[case] for run in runs[library]) for library in runs)
        print(f"{case:32} Gyoji {ours:6.1f} µs   d20 {theirs:6.1f} µs   {theirs / ours:4.1f}×")


def slowest_refusal() -> None:
    import rules

    rules.roll("1d2")
    times = []
    for text in REFUSED:
        start = time.perf_counter()
        with suppress(rules.DiceError):
            rules.roll(text)
        times.append((time.perf_counter() - start, text[:20]))
    print(f"slowest refusal: {max(times)[0] * 1000:.1f} ms, for {max(times)[1]}")


if __name__ == "__main__":
    if sys.argv[1] == "--measure":
        print(json.dumps(measure(sys.argv[2])))
    else:
        compare(sys.argv[1])
        slowest_refusal()
