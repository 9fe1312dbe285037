"""What each game's own cog starts from."""

from typing import Any, ClassVar

from bot import acting
from bot.cog import Cog, Interaction
from bot.visit import Visit
from rules.engine import Verb
from rules.engine.encounter import AnyEncounter


class GameCog(Cog):
    rules: ClassVar[type[AnyEncounter]]

    async def visit(self, interaction: Interaction) -> Visit:
        return (await self.bot.visit(interaction)).playing(self.rules)

    async def use(
        self, interaction: Interaction, verb: type[Verb], fighter: str | None, **options: Any
    ) -> None:
        await acting.use(
            await self.visit(interaction), lambda _: verb, acting.given(**options), fighter
        )
