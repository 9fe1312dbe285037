"""`/gm simulate`: a first answer at once, which is then made sharper in place."""

import time
from contextlib import aclosing

from bot.flows.context import Visit
from bot.ui.cards import Card
from bot.ui.odds import forecast_lines
from bot.ui.text import fit, paginate
from bot.workers.forecasts import sharpening
from rules.odds.simulation import Forecast, check_worth_simulating

_REDRAW_SECONDS = 2.0


async def simulate(visit: Visit, runs: int) -> None:
    """Play the fight out many times in the workers, and show the GM the tally as it grows."""
    check_worth_simulating(visit.encounter)
    workers, view = visit.bot.workers, visit.view
    forecast, next_redraw = Forecast(), 0.0
    with workers.reserved_for(visit.user_id):
        async with aclosing(sharpening(workers, visit.encounter, runs)) as forecasts:
            async for forecast in forecasts:
                if forecast.runs < runs and time.monotonic() >= next_redraw:
                    progress = view.say("forecast-so-far", count=forecast.runs, asked=runs)
                    lines = [progress, *forecast_lines(view, forecast, forecast.runs)]
                    await visit.call.progress(Card(fit(lines, "…")))
                    next_redraw = time.monotonic() + _REDRAW_SECONDS
    for page in paginate(forecast_lines(view, forecast, runs)):
        await visit.call.private(Card(page))
