"""`/sw`: the declarations that `/attack` does not reach, and the stances."""

from bot.client import Gyoji
from bot.cog.base import Interaction, server_group
from bot.cog.game_cog import GameCog
from bot.cog.verb_command import MODIFIER, NEEDED_TEXT, PICK, Option, verb_command
from cogs.sword_world.status import stances_card
from rules.sword_world.declarations import Cast, Other, Pass
from rules.sword_world.encounter import SwordWorld
from rules.sword_world.resting import FirstAid

STANCE = Option(suggested=True, shown_as="stance")


class SwordWorldCog(GameCog[SwordWorld]):
    """The `/sw` commands."""

    rules = SwordWorld
    group = server_group("sw")

    cast = verb_command(group, Cast, spell=PICK, target=PICK, option=STANCE, modifier=MODIFIER)
    other = verb_command(group, Other, text=NEEDED_TEXT, option=STANCE)
    pass_ = verb_command(group, Pass, option=STANCE)
    first_aid = verb_command(group, FirstAid, target=PICK)

    @group.command()
    async def stances(self, interaction: Interaction) -> None:
        visit = await self.visit(interaction)
        await visit.call.private(stances_card(visit.view))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(SwordWorldCog(bot))
