"""A hundred fighters with the longest names stay within Discord's limits, in both languages."""

import pytest

from bot.sheets.recruits import recruit
from rules import SeededDice
from rules.engine.encounter import MAX_FIGHTERS
from rules.engine.gm_commands import Damage
from rules.engine.names import MAX_NAME_LENGTH
from rules.engine.several import Several
from rules.engine.table import Add, Begin
from tests.support.bench import GAMES, Bench, voice_of
from tests.support.random_play import RandomPlay


def crowd(system):
    """Half are PCs, whose numbers and bars are shown. Each star is escaped, and so counts twice."""
    bench, fighters = Bench(system), []
    for number in range(MAX_FIGHTERS):
        name = f"{number}号".ljust(MAX_NAME_LENGTH, "*")
        fighter = recruit(bench.game, voice_of(system), "fighter", name)
        fighter.pc, fighter.side = (True, "party") if number % 2 else (False, "foes")
        fighters.append(fighter)
    bench.play(Add(fighters), SeededDice(0))
    return bench


@pytest.mark.parametrize("system", GAMES)
def test_random_play_and_harm_to_everyone(system):
    bench = crowd(system)
    script = [Begin(), None, None, Several([Damage(key, 1) for key in bench.encounter.fighters])]
    play = RandomPlay(bench, 1, interfere=lambda _: script and script.pop(0))
    play.run(5, render_all=True)
    assert "several" in play.reached
    assert bench.encounter.round
