"""`/config`: what a server's managers choose for the whole server."""

from discord import app_commands

from bot.call import Call
from bot.client import Gyoji
from bot.cog import Cog, Interaction, fixed_choices
from bot.ui.cards import Card
from rules.engine import require
from rules.registry import DIALECTS

_NO_GAME = "none"


class Config(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(game=fixed_choices(*DIALECTS, _NO_GAME))
    async def config(
        self, interaction: Interaction, game: str | None = None, chat_rolls: bool | None = None
    ) -> None:
        call = Call.of(interaction)
        require(call.actor.manages_server, "managers-only")
        require(self.bot.config.chat_rolls or not chat_rolls, "chat-rolls-unavailable")
        settings = await self.bot.servers.get(call.actor.guild_id)
        if game is not None:
            settings = settings._replace(game=None if game == _NO_GAME else game)
        if chat_rolls is not None:
            settings = settings._replace(chat_rolls=chat_rolls)
        await self.bot.servers.put(call.actor.guild_id or 0, settings)
        text = self.bot.voice(interaction).say(
            "server-settings",
            game=settings.game or _NO_GAME,
            chat="on" if settings.chat_rolls else "off",
        )
        await call.private(Card(text))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Config(bot))
