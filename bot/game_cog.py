"""What each game's own cog starts from."""

from typing import Any, ClassVar

from bot import acting
from bot.cog import Cog, Interaction
from bot.permissions import check_may_propose
from bot.visit import Visit
from rules.engine import Verb
from rules.engine.encounter import AnyEncounter


class GameCog(Cog):
    rules: ClassVar[type[AnyEncounter]]

    async def visit(self, interaction: Interaction) -> Visit:
        return (await self.bot.visit(interaction)).playing(self.rules)

    async def as_gm(self, interaction: Interaction) -> Visit:
        """Turn a player away before reading their options, whose errors could tell them things."""
        visit = await self.visit(interaction)
        check_may_propose(visit.table, visit.user_id)
        return visit

    async def use(
        self, interaction: Interaction, verb: type[Verb], fighter: str | None, **options: Any
    ) -> None:
        await acting.use(
            await self.visit(interaction), lambda _: verb, acting.given(**options), fighter
        )
