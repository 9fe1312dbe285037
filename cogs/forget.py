"""`/forget`: deleting one's own data, or a server's."""

from discord import app_commands

from bot.client import Gyoji
from bot.cog.base import Cog, Interaction
from bot.flows.housekeeping import forget_server
from bot.messaging.replies import Call
from bot.storage import erasure
from bot.ui.cards import Button, Card
from bot.ui.routes import Route
from rules.engine import require

_ROUTE = Route[str]("forget")


class Forget(Cog):
    """The `/forget` commands, which ask before they delete."""

    group = app_commands.Group(name="forget", description="forget")

    @group.command()
    async def me(self, interaction: Interaction) -> None:
        await self._confirm(interaction, "me")

    @group.command()
    async def server(self, interaction: Interaction) -> None:
        require(Call.of(interaction).actor.manages_server, "managers-only")
        await self._confirm(interaction, "server")

    @_ROUTE.handler
    async def on_confirm(self, interaction: Interaction, whom: str) -> None:
        call = Call.of(interaction)
        services = self.services
        await services.remarks.catch_up()
        if whom == "me":
            async for channel in erasure.erasing_user(self.bot.database, call.actor.user_id):
                await services.referee.forget(channel)
        else:
            require(call.actor.manages_server, "managers-only")
            for table in await forget_server(services, self.bot.database, call.actor.guild_id or 0):
                services.keeper.retire(table)
        await call.private(Card(services.voice(interaction).say("forgotten")))

    async def _confirm(self, interaction: Interaction, whom: str) -> None:
        voice = self.services.voice(interaction)
        button = Button(voice.label("button-delete"), _ROUTE(whom))
        await Call.of(interaction).private(Card(voice.say(f"confirm-forget-{whom}"), [[button]]))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Forget(bot))
