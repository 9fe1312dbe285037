"""How many of the expressions in the `d20` package's own tests Gyoji rolls to the same value.

    .venv/bin/python benchmarks/d20_agreement.py .venv-d20/bin/python path/to/d20/tests/test_dice.py

Both get the same seeded dice. A comparison agrees if Gyoji's verdict is `d20`'s 1 or 0, and an
expression that `d20` refuses agrees if Gyoji refuses it too.
"""

import ast
import json
import random
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

SEEDS = range(30)


def expressions(tests: Path) -> list[str]:
    """What the tests roll: their standard list, and the text of each call to `r` or `roll`."""
    found: list[ast.expr] = []
    for node in ast.walk(ast.parse(tests.read_text())):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("r", "roll"):
            found += node.args
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.List):
            found += node.value.elts
    return list(dict.fromkeys(str(node.value) for node in found if isinstance(node, ast.Constant)))


def theirs(text: str, seed: int) -> int | None:
    d20 = __import__("d20")
    random.seed(seed)
    try:
        return int(d20.roll(text).total)
    except d20.RollError:
        return None


class SameDice:
    """Dice that are drawn as `d20` draws them."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def roll(self, sides: int) -> int:
        return self._random.randrange(sides) + 1


def verdict(text: str, expected: list[int | None]) -> str:
    import rules

    try:
        results = [rules.roll(text, dice=SameDice(seed)) for seed in SEEDS]
    except rules.DiceError:
        return "agree" if expected[0] is None else "refused"
    if [one.total if one.success is None else int(one.success) for one in results] == expected:
        return "agree"
    if expected[0] is None:
        return "rolled, where d20 has a lower limit"
    return "read another way, with a note" if results[0].notes else "READ ANOTHER WAY"


def compare(python_with_d20: str, tests: str) -> None:
    totals = json.loads(subprocess.check_output([python_with_d20, __file__, "--theirs", tests]))
    by_verdict = defaultdict(list)
    for text, expected in totals.items():
        by_verdict[verdict(text, expected)].append(text)
    for name, texts in by_verdict.items():
        print(
            f"{name}: {len(texts)} of {len(totals)}", *([] if name == "agree" else texts), sep="  "
        )


if __name__ == "__main__":
    if sys.argv[1] == "--theirs":
        texts = expressions(Path(sys.argv[2]))
        print(json.dumps({text: [theirs(text, seed) for seed in SEEDS] for text in texts}))
    else:
        compare(*sys.argv[1:3])
