"""`/config`: what a server's managers choose for the whole server."""

from typing import Any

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
        # Picking @everyone is how the role is unset, since a role cannot be picked as empty.
        role = gm_role and (_NONE if gm_role.is_default() else gm_role.id)
        asked: dict[str, Any] = {
            "game": game,
            "language": language,
            "gm_role": role,
            "chat_rolls": chat_rolls,
        }
        changed: dict[str, Any] = {
            name: None if value == _NONE else value
            for name, value in asked.items()
            if value is not None
        }
        settings = (await self.bot.servers.get(call.actor.guild_id))._replace(**changed)
        await self.bot.servers.put(call.actor.guild_id or 0, settings)
        text = self.bot.voice(interaction).say(
            "server-settings",
            game=settings.game or _NONE,
            language=settings.language or _NONE,
            role=Markup(f"<@&{settings.gm_role}>") if settings.gm_role else _NONE,
            chat="on" if settings.chat_rolls else "off",
        )
        await call.private(Card(text))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Config(bot))
