"""`gyoji play`: a ready-made fight in the terminal, through the real bot."""

from collections.abc import Iterator
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from bot.config import StartupError
from bot.games.discovery import installed_games
from bot.i18n import LANGUAGES
from bot.local.guide import Guide
from bot.local.keyboard import SKIP, Keyboard, read_script
from bot.local.session import passing_bot
from bot.local.table import LocalTable as LocalTable
from bot.local.tours import OpeningDice, first_tour
from bot.ui.view import Markup
from rules import Dice


class _Sample(NamedTuple):
    """Which sample fight to open, and in which language."""

    system: str | None
    """None if no game was named."""
    language: str


async def play_locally(
    system: str | None,
    language: str,
    dice: Dice,
    *,
    auto: bool,
    script: Path | None,
    tour: bool = False,
) -> None:
    """Play a game's sample fight, after the guided one if `tour` is true.

    Each fight lives in a database of its own, which is thrown away.
    """
    lines = iter(read_script(script)) if script else None
    games = list(installed_games())
    if system not in (None, *games):
        raise StartupError(f"There is no game {system!r}. Try one of: {', '.join(games)}.")
    asked_for = _Sample(system, language)
    sample = await _take_the_tour(asked_for, dice, lines, auto=auto) if tour else asked_for
    if sample:
        await _play_the_sample(sample, dice, lines, auto=auto)


async def _play_the_sample(
    sample: _Sample, dice: Dice, lines: Iterator[str] | None, *, auto: bool
) -> None:
    async with passing_bot(dice) as (bot, stand_in):
        by_hand = lines is not None or not auto
        table = LocalTable(bot, stand_in, sample.language, buttons=by_hand)
        system = sample.system or next(iter(installed_games()))
        await table.set_up(system, with_players=by_hand)
        if by_hand:
            keyboard = Keyboard(table, lines)
            while (line := await keyboard.read()) is not None:
                await table.type(line)
        if auto:
            await table.play_to_the_end()


async def _take_the_tour(
    sample: _Sample, dice: Dice, lines: Iterator[str] | None, *, auto: bool
) -> _Sample | None:
    """Play the guided fight, and give the sample that is to follow it, if any."""
    game, tour = first_tour()
    async with passing_bot(OpeningDice(tour.fight.faces, dice)) as (bot, stand_in):
        guide = Guide(bot, stand_in, sample.language, game, tour)
        typed = chain(lines or (), repeat("")) if auto else lines
        keyboard = Keyboard(guide.table, typed, guided=True)
        ending = await _follow(guide, keyboard)
        if ending == SKIP:
            guide.explain("guide-skipped")
            return sample
        if guide.is_over and not auto:
            chosen = await _choose_a_game(guide, keyboard, sample.system or game.rules.system())
            return _Sample(chosen, sample.language) if chosen else None
    if ending in LANGUAGES:
        return await _take_the_tour(sample._replace(language=ending), dice, lines, auto=auto)
    return None


async def _follow(guide: Guide, keyboard: Keyboard) -> str | None:
    """Play until the tour is over or is left. Give `skip`, or another language, if one was typed."""
    await guide.begin()
    while not guide.is_over and (line := await keyboard.read()) is not None:
        if _word(line) in (SKIP, *LANGUAGES):
            return _word(line)
        await guide.type(line)
    return None


async def _choose_a_game(guide: Guide, keyboard: Keyboard, usual: str) -> str | None:
    """Ask which game is next. Commands and buttons still go to the table that has finished."""
    numbered = {str(number): game for number, game in enumerate(installed_games(), 1)}
    answers = numbered | {game: game for game in numbered.values()}
    answers |= dict.fromkeys(("", SKIP), usual)
    choices = "\n".join(f"**{key}** {guide.voice.show(game)}" for key, game in numbered.items())
    while True:
        guide.explain("guide-which", game=usual, games=Markup(choices))
        if (line := await keyboard.read()) is None:
            return None
        if _word(line) in answers and not guide.table.has_open_form:
            return answers[_word(line)]
        if guide.table.understands(line):
            await guide.table.type(line)


def _word(line: str) -> str:
    """A typed word, in whatever case, and though a Japanese keyboard made it full-width."""
    return normalize("NFKC", line).lower()
