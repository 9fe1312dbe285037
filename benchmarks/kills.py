"""Two hundred kills under load:  .venv/bin/python -m benchmarks.kills [KILLS]"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.kills import kill_under_load

if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with TemporaryDirectory() as folder:
        answered = asyncio.run(kill_under_load(Path(folder), kills))
    print(f"{kills} kills: all {answered} answered actions were kept, and none was half applied")
