"""What each game's own cog starts from."""

from typing import Generic

from bot.cog.base import Cog, Interaction
from bot.flows import verbs
from bot.flows.context import Visit
from bot.table.permissions import check_may_propose
from rules.engine import Verb
from rules.engine.commands import Value
from rules.engine.scene import E_co


class GameCog(Cog, Generic[E_co]):
    """A game's own group of commands, which are refused at a table of another game."""

    rules: type[E_co]

    async def visit(self, interaction: Interaction) -> Visit[E_co]:
        """The caller at their table, which must be of this game."""
        return (await self.bot.visit(interaction)).playing(self.rules)

    async def as_gm(self, interaction: Interaction) -> Visit[E_co]:
        """Turn a player away before reading their options, whose errors could tell them things."""
        visit = await self.visit(interaction)
        check_may_propose(visit.table, visit.user_id)
        return visit

    async def use(
        self,
        interaction: Interaction,
        verb: type[Verb],
        fighter: str | None,
        **options: Value | None,
    ) -> None:
        """Use a verb for the caller's fighter, with the options that were filled in."""
        visit = await self.visit(interaction)
        await verbs.use(visit, lambda _: verb, verbs.given(**options), fighter)
