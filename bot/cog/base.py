"""What every cog starts from."""

from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Gyoji
from rules.engine.commands import MAX_MODIFIER
from rules.engine.names import MAX_NAME_LENGTH

Interaction: TypeAlias = discord.Interaction[Gyoji]
Modifier: TypeAlias = app_commands.Range[int, -MAX_MODIFIER, MAX_MODIFIER]
NameText: TypeAlias = app_commands.Range[str, 1, MAX_NAME_LENGTH]
LineText: TypeAlias = app_commands.Range[str, 1, 1000]


class Cog(commands.Cog):
    """Descriptions come from the locales when commands are synced, and not from docstrings."""

    def __init__(self, bot: Gyoji) -> None:
        self.bot = bot


def server_group(name: str) -> app_commands.Group:
    return app_commands.Group(name=name, description=name, guild_only=True)


def fixed_choices(*values: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=value, value=value) for value in values]


def offer_games(bot: Gyoji, command: app_commands.Command[Any, ..., Any]) -> None:
    """Give a command's `system` option the games that are loaded."""
    app_commands.choices(system=fixed_choices(*bot.games))(command)
