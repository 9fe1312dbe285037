"""Finding the games, for work that needs no Discord client."""

import pkgutil
from functools import cache
from importlib import import_module, resources

from bot.games.registry import Games
from rules.registry import DIALECTS


def _game_packages() -> list[str]:
    modules = pkgutil.iter_modules([str(resources.files("cogs"))])
    return [f"cogs.{module.name}" for module in modules if module.ispkg]


@cache
def installed_games() -> Games:
    """The games in `cogs`. Each package's `game.GAME` is all that the bot needs of it."""
    games = Games()
    loaded = (import_module(f"{package}.game").GAME for package in _game_packages())
    found = {game.rules.system(): game for game in loaded}
    for system in DIALECTS:
        if system in found:
            games.add(found[system])
    return games
