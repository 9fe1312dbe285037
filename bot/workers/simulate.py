"""`gyoji simulate`: an exported fight, played many times in the shell."""

import json
from itertools import islice
from pathlib import Path

from rich.console import Console
from rich.progress import track

from bot.config import StartupError
from bot.games.discovery import installed_games
from bot.i18n import words_for
from bot.storage.exports import read_export
from bot.ui.odds import forecast_lines
from bot.ui.text import SMALL, spans
from bot.ui.view import View, Voice
from bot.util.text_files import check_size
from rules import Dice
from rules.engine import FighterId, Refusal
from rules.engine.encounter import AnyEncounter
from rules.odds.estimates import average, proportion
from rules.odds.simulation import Forecast, simulate


def run(file: Path, runs: int, language: str, dice: Dice, *, as_json: bool) -> str:
    """Simulate an exported fight, and give the forecast as text or JSON."""
    games = installed_games()
    try:
        check_size(file.stat().st_size)
        encounter = read_export(file.read_bytes(), games.documents)
        forecasts = islice(simulate(encounter, dice), runs)
        console = Console(stderr=True)
        quiet = not console.is_terminal
        *_, forecast = track(forecasts, "", runs, console=console, transient=True, disable=quiet)
    except Refusal as refusal:
        raise StartupError(_unmarked(Voice(words_for(language)).refusal(refusal))) from None
    if as_json:
        return json.dumps(_plain(encounter, forecast), ensure_ascii=False, indent=1)
    view = View(games.words(encounter.system(), language), encounter, is_gm=True)
    return _unmarked("\n".join(forecast_lines(view, forecast, runs)))


def _unmarked(text: str) -> str:
    lines = (line.removeprefix(SMALL) for line in text.replace("\u200b", "").splitlines())
    return "\n".join("".join(run for run, _ in spans(line)) for line in lines)


def _plain(encounter: AnyEncounter, forecast: Forecast) -> dict[str, object]:
    def chance(count: int) -> dict[str, float]:
        return proportion(count, forecast.runs)._asdict()

    def fate(name: str, key: FighterId) -> dict[str, object]:
        falls, dies = forecast.falls[key], forecast.deaths[key]
        return {"name": name, "falls": chance(falls), "dies": chance(dies)}

    rounds = forecast.last_rounds
    return {
        "runs": forecast.runs,
        "wins": {fighter.side: chance(forecast.wins[fighter.side]) for fighter in encounter},
        "draw": chance(forecast.wins[None]),
        "fighters": [fate(fighter.name, fighter.id) for fighter in encounter],
        "last_round": average(rounds)._asdict() | {"runs": dict(sorted(rounds.items()))},
        "untried": [verb.tag() for verb in forecast.untried(encounter)],
    }
