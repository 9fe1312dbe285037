"""How long each picture takes to draw. Given a folder, it saves them there to be looked at.

python -m benchmarks.pictures [FOLDER]
"""

import sys
import time
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from pathlib import Path
from statistics import median

from bot.game import Game
from bot.games.discovery import installed_games
from bot.sheets.recruits import recruit, sample_fighters
from bot.ui.field import field_card
from bot.ui.view import View, Voice
from cogs.runequest.picture import draw_body
from rules import SeededDice
from rules.engine import play
from rules.engine.encounter import MAX_FIGHTERS
from rules.engine.table import Add, Next
from rules.runequest.body.shapes import Plan

Pictures = Iterator[tuple[str, Callable[[], bytes]]]
GAMES = installed_games()
RUNS = 9


def bodies() -> Pictures:
    game, voice = GAMES["runequest"], Voice(GAMES.words("runequest", "en"))
    for plan in Plan:
        fighter = recruit(game, voice, "fighter", stats=f"plan={plan}")
        for index, part in enumerate(fighter.parts.values()):
            part.damage = index % 5 * part.hit_points
        yield f"body-{plan}", partial(draw_body, fighter)


def fields() -> Pictures:
    """Each sample fight a few steps in, and then with as many fighters as there can be."""
    for system, game in GAMES.items():
        words = GAMES.words(system, "en")
        fighters = list(sample_fighters(game, Voice(words)))
        crowd = [deepcopy(fighters[-1]) for _ in range(MAX_FIGHTERS - len(fighters))]
        for number, fighter in enumerate(crowd, 1):
            fighter.name = f"Raider {number}"
        for everyone in (fighters, fighters + crowd):
            encounter, dice = game.rules(), SeededDice(3)
            for command in (Add(everyone), *(Next() for _ in range(9))):
                encounter, _ = play(encounter, command, dice)
            yield f"field-{system}-{len(everyone)}", partial(_field, game, View(words, encounter))


def _field(game: Game, view: View) -> bytes:
    return field_card(game, view).attachment.data


def main(folder: Path | None) -> None:
    for name, draw in (*bodies(), *fields()):
        times = []
        for _ in range(RUNS):
            start = time.process_time()
            png = draw()
            times.append(1000 * (time.process_time() - start))
        print(f"{name:26} {median(times):3.0f} ms, first {times[0]:3.0f}, {len(png) // 1000:3} kB")
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{name}.png").write_bytes(png)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
