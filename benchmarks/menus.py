"""The CPU time of menus and cards at a table of 100 fighters, through the real bot.

    .venv/bin/python -m benchmarks.menus [GAME ...]

Each sample fight is filled up twice: with copies of its foes, and with copies of everyone. Each
figure is for the slowest moment of the first two rounds, and is the best of two tries. The time is
the event loop's, so the trials behind `/odds`, which take a worker four seconds, are not played.
"""

import asyncio
import sys
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from copy import deepcopy
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.local.records import Upload
from bot.local.standin import StandIn
from bot.storage.exports import write_export
from bot.ui.prompts import prompt_card
from bot.ui.tracker import tracker_card
from bot.ui.view import View
from rules import SeededDice
from rules.engine import advance
from rules.engine.encounter import MAX_FIGHTERS, AnyEncounter
from rules.engine.table import Add, Next
from rules.odds.attacks import AttackOdds
from tests.support.bench import GAMES
from tests.support.random_play import sample_bench
from tests.support.rooms import Room, World

ROUNDS, TRIES = 2, 2
Task = Callable[[], Awaitable[object]]


def crowd(system: str, *, on_both_sides: bool) -> AnyEncounter:
    encounter = sample_bench(system).encounter
    models = [fighter for fighter in encounter if on_both_sides or not fighter.pc]
    room = MAX_FIGHTERS - len(encounter.fighters)
    extras = [deepcopy(model) for model in islice(cycle(models), room)]
    for number, extra in enumerate(extras, 1):
        extra.name, extra.pc = f"Extra {number}", False
    advance(encounter, Add(extras), SeededDice(1))
    return encounter


def moments(encounter: AnyEncounter) -> Iterator[AnyEncounter]:
    """The fight before it begins, and at the first of each kind of wait for a PC and for an NPC."""
    dice, seen = SeededDice(1), set()
    while encounter.round <= ROUNDS and not encounter.finished:
        prompt = encounter.prompt
        awaited = [encounter[seat.fighter] for seat in prompt.waiting] if prompt else []
        kind = prompt and prompt.step.tag(), any(fighter.pc for fighter in awaited)
        if kind not in seen:
            seen.add(kind)
            yield encounter.copy()
        advance(encounter, Next(), dice)


async def draw(room: Room, card: Callable[..., object]) -> None:
    table = await room.table()
    system = table.encounter.system()
    card(table, GAMES[system], View(GAMES.words(system, "en"), table.encounter, False))


def tasks(room: Room) -> Iterator[tuple[str, Task]]:
    yield "/act, GM", partial(room.slash, room.gm, "act")
    yield "/act, player", partial(room.slash, room.ann, "act")
    for user in (room.gm, room.ann):
        for option in ("target", "weapon", "option"):
            yield "/attack hints", partial(room.suggest, user, "attack", option)
        for option in ("spell", "target"):
            yield "/cast hints", partial(room.suggest, user, "cast", option)
        yield "/odds", partial(room.slash, user, "odds")
    yield "prompt", partial(draw, room, prompt_card)
    yield "tracker", partial(draw, room, tracker_card)


async def skip_trials(_user: int, _job: object, _fight: object, aimed: list[object]) -> object:
    return [AttackOdds(hit=0, harm=0, down=0, raw=None, samples=0)] * len(aimed)


async def milliseconds(task: Task) -> float:
    start = time.process_time()
    await task()
    return 1000 * (time.process_time() - start)


async def slowest(world: World, system: str) -> dict[str, float]:
    figures: dict[str, float] = defaultdict(float)
    for on_both_sides in (False, True):
        encounter = crowd(system, on_both_sides=on_both_sides)
        pcs = [fighter for fighter in encounter if fighter.pc]
        caster = max(pcs, key=lambda fighter: len(fighter.powers))
        for moment in moments(encounter):
            room = Room(world)
            await room.as_gm("gm import", file=Upload("crowd.json", write_export(moment)))
            await room.slash(room.ann, "encounter join", character=caster.name)
            assert (await room.table()).seating.player_of(caster) == room.ann.id
            with patch.object(world.bot.services.workers, "run", skip_trials):
                for name, task in tasks(room):
                    best = min([await milliseconds(task) for _ in range(TRIES)])
                    figures[name] = max(figures[name], best)
    return figures


async def main(systems: list[str]) -> None:
    with TemporaryDirectory() as folder:
        async with StandIn() as stand_in:
            world = World(stand_in, Path(folder, "gyoji.db"))
            await world.start()
            try:
                for system in systems or GAMES:
                    figures = await slowest(world, system)
                    cells = (f"{name} {figure:.0f} ms" for name, figure in figures.items())
                    print(f"{system:12}", "; ".join(cells), flush=True)
            finally:
                await world.stop()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
