"""What every cog starts from."""

import inspect
from typing import Any, TypeAlias, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Gyoji
from bot.table.speech import MAX_LINE_LENGTH
from rules.engine.commands import MAX_MODIFIER
from rules.engine.names import MAX_NAME_LENGTH

Installable = TypeVar("Installable")
Interaction: TypeAlias = discord.Interaction[Gyoji]
SlashCommand: TypeAlias = app_commands.Command[Any, ..., None]
Modifier: TypeAlias = app_commands.Range[int, -MAX_MODIFIER, MAX_MODIFIER]
NameText: TypeAlias = app_commands.Range[str, 1, MAX_NAME_LENGTH]
LineText: TypeAlias = app_commands.Range[str, 1, 1000]
SpokenText: TypeAlias = app_commands.Range[str, 1, MAX_LINE_LENGTH]


class Cog(commands.Cog):
    """A set of commands and buttons. Their descriptions come from the locales, not docstrings."""

    def __init__(self, bot: Gyoji) -> None:
        self.bot = bot
        self.services = bot.services

    async def cog_load(self) -> None:
        """Have presses sent to each method that is marked as a route's handler."""
        for name, member in inspect.getmembers(type(self), lambda found: hasattr(found, "route")):
            self.bot.routes[member.route] = getattr(self, name)

    async def cog_unload(self) -> None:
        for _, member in inspect.getmembers(type(self), lambda found: hasattr(found, "route")):
            del self.bot.routes[member.route]


def anywhere(command: Installable) -> Installable:
    """Let a user who has installed Gyoji for themselves use a command or a group wherever they are."""
    app_commands.allowed_installs(guilds=True, users=True)(command)
    app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)
    return command


def server_group(name: str) -> app_commands.Group:
    """A group of commands that works only in a server."""
    in_servers = app_commands.AppCommandContext(guild=True)
    return app_commands.Group(
        name=name, description=name, guild_only=True, allowed_contexts=in_servers
    )


def fixed_choices(*values: str) -> list[app_commands.Choice[str]]:
    """An option's choices, each named by its value until the locales describe it."""
    return [app_commands.Choice(name=value, value=value) for value in values]


def offer_games(bot: Gyoji, command: SlashCommand) -> None:
    """Give a command's `system` option the games that are on offer."""
    app_commands.choices(system=fixed_choices(*bot.services.offered_games))(command)
