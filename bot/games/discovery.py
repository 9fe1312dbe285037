"""Finding the games, for work that needs no Discord client."""

import pkgutil
from functools import cache
from importlib import import_module, resources

from bot.games.registry import Games
from rules.registry import DIALECTS


def _game_packages() -> list[str]:
    return [
        f"cogs.{each.name}"
        for each in pkgutil.iter_modules([str(resources.files("cogs"))])
        if each.ispkg
    ]


@cache
def installed_games() -> Games:
    """Each package of `cogs` has a `game` module, whose `GAME` is all that the bot needs of it."""
    games = Games()
    found = {
        (game := import_module(f"{package}.game").GAME).rules.system(): game
        for package in _game_packages()
    }
    for system in DIALECTS:
        if system in found:
            games.add(found[system])
    return games
