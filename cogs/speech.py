"""`/say`: a line in character."""

from discord import app_commands

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Cog, Interaction, SpokenText
from bot.flows import speech


class Speech(Cog):
    """The `/say` command."""

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def say(
        self, interaction: Interaction, text: SpokenText, fighter: str | None = None
    ) -> None:
        visit = await self.bot.visit(interaction)
        await speech.say(visit, visit.own_fighter(fighter), speech.read_line(text))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Speech(bot))
