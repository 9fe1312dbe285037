"""The Discord client. It loads the cogs, and passes on each interaction."""

import logging
import pkgutil
from importlib import resources
from itertools import product

import discord
from discord import app_commands
from discord.ext import commands
from sqlalchemy.ext.asyncio import AsyncEngine

from bot import private_api
from bot.config import Config
from bot.flows import errors
from bot.flows.clock import Clock
from bot.flows.context import Visit
from bot.flows.housekeeping import Housekeeper
from bot.flows.library import visit_or_sheet
from bot.flows.services import Services
from bot.i18n import LANGUAGES
from bot.messaging.admission import Admission
from bot.messaging.command_sync import (
    as_allowed,
    command_ids,
    definitions,
    registered,
    sync_commands,
)
from bot.messaging.replies import Call
from bot.messaging.routes import Router
from bot.moved import delegate
from bot.storage.database import FAILURES
from rules import Dice, SecureDice
from rules.engine import Refusal

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    pin_messages=True,
    read_message_history=True,  # Pinning needs it.
)
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["Gyoji"]):
    """The slash commands, which are admitted and answered as presses are."""

    async def interaction_check(self, interaction: discord.Interaction["Gyoji"]) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            await self.client.admission.introduce(interaction)
            return True
        return await self.client.admit(interaction)

    async def on_error(self, interaction: discord.Interaction["Gyoji"], error: Exception) -> None:
        await self.client.answer_error(interaction, getattr(error, "original", error))


class Gyoji(commands.AutoShardedBot):
    """The connection to Discord. What a command can use is in `services`."""

    def __init__(self, config: Config, database: AsyncEngine, dice: Dice | None = None) -> None:
        private_api.redirect(config)
        private_api.silence_voice_warnings()
        chat = config.chat_rolls
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, guild_messages=chat, message_content=chat),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            shard_ids=list(config.shard_ids),
            shard_count=config.shard_count,
        )
        private_api.sweep_rate_limits_seldom(self.http)
        private_api.drop_servers_that_ready_omits(self)
        private_api.handle_interactions_only_if(
            self, lambda one: one.type in _PRESSES or self._is_from_an_unlisted_server(one)
        )
        self.config = config
        self.database = database
        self.services = services = Services(self, config, database, dice or SecureDice())
        self.admission = Admission(services.servers, services.keeper.channels, config.rate_limit)
        self.routes = Router()
        self.clock = Clock(services, config)
        self.housekeeper = Housekeeper(self, services, config, database)

    async def setup_hook(self) -> None:
        await self.load_cogs()
        games = self.services.games
        for system, language in product(games, LANGUAGES):
            games.words(system, language)  # Reading these in mid-play would stall a reply.
        if 0 in self.config.shard_ids:
            wanted = as_allowed(definitions(self.tree, games), self.application)
            known = await sync_commands(self, wanted)
        else:
            known = await registered(self)
        self.services.keeper.channels.command_ids = command_ids(known)
        self.clock.loop.start()
        self.housekeeper.loop.start()
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Invite Gyoji to a server: %s", invite)

    async def load_cogs(self) -> None:
        for extension in _extensions():
            await self.load_extension(extension)
        # Such a game's cog stays, for the buttons of its stored tables.
        for cog in self.cogs.values():
            rules = getattr(cog, "rules", None)
            if rules and rules.system() not in self.services.offered_games:
                for command in cog.get_app_commands():
                    self.tree.remove_command(command.name)

    async def close(self) -> None:
        await self.clock.stop()
        await self.housekeeper.stop()
        self.services.workers.close()
        await self.admission.close()
        await self.services.keeper.close()
        await super().close()

    async def on_shard_connect(self, shard_id: int) -> None:
        self.housekeeper.connected.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.housekeeper.connected.add(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.housekeeper.connected.discard(shard_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.housekeeper.hear_from(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.housekeeper.hear_from(guild.id)  # A join in the first seconds is told as this.

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.guild_id and self._is_from_an_unlisted_server(interaction):
            self.housekeeper.hear_from(interaction.guild_id)
        if interaction.type in _PRESSES and await self.admit(interaction):
            try:
                await self.routes.dispatch(interaction)
            except Exception as error:
                await self.answer_error(interaction, error)

    def _is_from_an_unlisted_server(self, interaction: discord.Interaction) -> bool:
        """A server can have the commands without the bot user, and is then never listed."""
        return interaction.guild_id is not None and not self.get_guild(interaction.guild_id)

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Whether to act on an interaction. One that is turned away has been answered."""
        try:
            return await self.admission.admit(interaction)
        except (Refusal, *FAILURES) as error:
            await self.answer_error(interaction, error)
            return False

    async def answer_error(self, interaction: discord.Interaction, error: BaseException) -> None:
        await errors.answer_error(self.services, interaction, error)

    async def visit(self, interaction: discord.Interaction, table_id: int | None = None) -> Visit:
        """The caller at their channel's table. It is refused if there is none."""
        return await Visit.of(self.services, Call.of(interaction), table_id)

    async def visit_or_sheet(
        self, interaction: discord.Interaction, otherwise: str = "no-encounter"
    ) -> Visit:
        """The caller at their table, or where there is none, alone with their own character."""
        return await visit_or_sheet(self.services, Call.of(interaction), otherwise)


delegate(Gyoji, "admission", Admission, "introduce rate_limit")
delegate(Gyoji, "services", Services, "games servers library keepsakes referee keeper stage")
delegate(Gyoji, "services", Services, "workers channel_game public_language voice show")


def _extensions() -> list[str]:
    """The shared cogs, and each game's `cog`."""
    found = pkgutil.iter_modules([str(resources.files("cogs"))])
    return [f"cogs.{cog.name}.cog" if cog.ispkg else f"cogs.{cog.name}" for cog in found]
