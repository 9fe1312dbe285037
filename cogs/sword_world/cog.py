"""`/sw`: the declarations that `/attack` does not reach, and the stances."""

from discord import app_commands

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Interaction, Modifier, NameText, server_group
from bot.cog.game_cog import GameCog
from cogs.sword_world.status import stances_card
from rules.sword_world.declarations import Cast, Other, Pass
from rules.sword_world.encounter import SwordWorld


class SwordWorldCog(GameCog[SwordWorld]):
    rules = SwordWorld
    group = server_group("sw")

    @group.command()
    @app_commands.rename(option="stance")
    @app_commands.autocomplete(**autocomplete.of_verb(Cast, "spell", "target", "option"))
    async def cast(
        self,
        interaction: Interaction,
        spell: str | None = None,
        target: str | None = None,
        option: str | None = None,
        modifier: Modifier = 0,
        fighter: str | None = None,
    ) -> None:
        await self.use(
            interaction, Cast, fighter, spell=spell, target=target, option=option, modifier=modifier
        )

    @group.command()
    @app_commands.rename(option="stance")
    @app_commands.autocomplete(**autocomplete.of_verb(Other, "option"))
    async def other(
        self,
        interaction: Interaction,
        text: NameText,
        option: str | None = None,
        fighter: str | None = None,
    ) -> None:
        await self.use(interaction, Other, fighter, text=text, option=option)

    @group.command(name="pass")
    @app_commands.rename(option="stance")
    @app_commands.autocomplete(**autocomplete.of_verb(Pass, "option"))
    async def pass_(
        self, interaction: Interaction, option: str | None = None, fighter: str | None = None
    ) -> None:
        await self.use(interaction, Pass, fighter, option=option)

    @group.command()
    async def stances(self, interaction: Interaction) -> None:
        visit = await self.visit(interaction)
        await visit.call.private(stances_card(visit.view))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(SwordWorldCog(bot))
