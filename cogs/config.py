"""`/config`: what a server's managers choose for the whole server."""

import discord
from discord import app_commands

from bot.client import Gyoji
from bot.cog.base import Cog, Interaction, fixed_choices
from bot.i18n import LANGUAGES
from bot.messaging.replies import Call
from bot.ui.cards import Card
from bot.ui.view import Markup
from rules.engine import require
from rules.registry import DIALECTS

_NONE = "none"


class Config(Cog):
    """The `/config` command."""

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(
        game=fixed_choices(*DIALECTS, _NONE), language=fixed_choices(*LANGUAGES, _NONE)
    )
    async def config(
        self,
        interaction: Interaction,
        game: str | None = None,
        language: str | None = None,
        gm_role: discord.Role | None = None,
        chat_rolls: bool | None = None,
    ) -> None:
        call = Call.of(interaction)
        require(call.actor.manages_server, "managers-only")
        require(self.bot.config.chat_rolls or not chat_rolls, "chat-rolls-unavailable")
        settings = await self.services.servers.get(call.actor.guild_id)
        if game:
            settings = settings._replace(game=None if game == _NONE else game)
        if language:
            settings = settings._replace(language=None if language == _NONE else language)
        if gm_role:  # Picking @everyone unsets it, since a role cannot be picked as empty.
            settings = settings._replace(gm_role=None if gm_role.is_default() else gm_role.id)
        if chat_rolls is not None:
            settings = settings._replace(chat_rolls=chat_rolls)
        await self.services.servers.put(call.actor.guild_id or 0, settings)
        text = self.services.voice(interaction).say(
            "server-settings",
            game=settings.game or _NONE,
            language=settings.language or _NONE,
            role=Markup(f"<@&{settings.gm_role}>") if settings.gm_role else _NONE,
            chat="on" if settings.chat_rolls else "off",
        )
        await call.private(Card(text))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Config(bot))
