"""`/forget`: deleting one's own data, or a server's."""

from discord import app_commands

from bot.client import Gyoji
from bot.cog.base import Cog, Interaction
from bot.messaging.replies import Call
from bot.storage import erasure
from bot.ui.cards import Button, Card, address
from rules.engine import require

_ROUTE = "forget"


class Forget(Cog):
    group = app_commands.Group(name="forget", description="forget")

    async def cog_load(self) -> None:
        self.bot.routes[_ROUTE] = self.on_confirm

    @group.command()
    async def me(self, interaction: Interaction) -> None:
        await self._confirm(interaction, "me")

    @group.command()
    async def server(self, interaction: Interaction) -> None:
        require(Call.of(interaction).actor.manages_server, "managers-only")
        await self._confirm(interaction, "server")

    async def on_confirm(self, interaction: Interaction, parts: list[str]) -> None:
        call, bot = Call.of(interaction), self.bot
        if parts[0] == "me":
            channels = await erasure.erase_user(bot.database, call.actor.user_id)
        else:
            require(call.actor.manages_server, "managers-only")
            channels = await erasure.erase_server(bot.database, call.actor.guild_id or 0)
            bot.servers.forget(call.actor.guild_id or 0)
        for channel in channels:
            table = await bot.referee.forget(channel)
            if table and parts[0] == "server":
                bot.keeper.retire(table)
        await call.private(Card(bot.voice(interaction).say("forgotten")))

    async def _confirm(self, interaction: Interaction, whom: str) -> None:
        voice = self.bot.voice(interaction)
        button = Button(voice.label("button-delete"), address(_ROUTE, whom))
        await Call.of(interaction).private(Card(voice.say(f"confirm-forget-{whom}"), [[button]]))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Forget(bot))
