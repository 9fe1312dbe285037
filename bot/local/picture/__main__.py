"""`make pictures`: write the picture in each language into a folder."""

import asyncio
import sys
from pathlib import Path

from bot.i18n import LANGUAGES
from bot.local.picture.fight import picture
from bot.local.session import passing_bot
from bot.local.tours import OpeningDice, first_tour
from rules import SeededDice


async def _pictures() -> dict[str, str]:
    game, tour = first_tour()
    drawn = {}
    for language in LANGUAGES:
        async with passing_bot(OpeningDice(tour.pictured.faces, SeededDice(1))) as (bot, stand_in):
            drawn[language] = await picture(bot, stand_in, language, game, tour.pictured)
    return drawn


if __name__ == "__main__":
    for language, svg in asyncio.run(_pictures()).items():
        Path(sys.argv[1], f"fight-{language}.svg").write_text(svg, encoding="utf-8")
