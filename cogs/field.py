"""`/field`: a picture of who stands where."""

import asyncio

from discord import app_commands

from bot.client import Gyoji
from bot.cog.base import Cog, Interaction
from bot.flows.context import Visit
from bot.ui.field import FIELD_ROUTE, SHOW_FIELD_ROUTE, field_card, with_buttons


class FieldPicture(Cog):
    """The `/field` command and its buttons."""

    @app_commands.command()
    @app_commands.guild_only()
    async def field(self, interaction: Interaction, public: bool = False) -> None:
        visit = await self.bot.visit(interaction)
        await (_show_the_channel(visit) if public else _show_the_caller(visit))

    @FIELD_ROUTE.handler
    async def on_field(self, interaction: Interaction, table: int) -> None:
        await _show_the_caller(await self.bot.visit(interaction, table))

    @SHOW_FIELD_ROUTE.handler
    async def on_show(self, interaction: Interaction, table: int) -> None:
        await _show_the_channel(await self.bot.visit(interaction, table))


async def _show_the_caller(visit: Visit) -> None:
    card = await asyncio.to_thread(field_card, visit.game, visit.view)
    await visit.call.private(with_buttons(card, visit.table.id, visit.view))


async def _show_the_channel(visit: Visit) -> None:
    await visit.call.public(await asyncio.to_thread(field_card, visit.game, visit.public_view))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(FieldPicture(bot))
