"""`/odds`: of a roll, or of the attacks that a fighter could make."""

from discord import app_commands

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Cog, Interaction, anywhere
from bot.flows import attack_odds
from bot.flows.library import Shelf
from bot.messaging.replies import Call
from bot.sheets.palette import has_variables
from bot.ui.cards import Card
from bot.ui.odds import roll_odds_card
from bot.ui.rolls import error_text
from bot.workers import jobs
from rules import DiceError
from rules.engine import require


class Chances(Cog):
    """The `/odds` command."""

    @app_commands.command()
    @anywhere
    @app_commands.autocomplete(
        expression=autocomplete.palette_rolls,
        target=autocomplete.any_fighter,
        fighter=autocomplete.own_fighter,
    )
    async def odds(
        self,
        interaction: Interaction,
        expression: str | None = None,
        target: str | None = None,
        fighter: str | None = None,
    ) -> None:
        call = Call.of(interaction)
        table, game = await self.services.channel_game(call.actor)
        if expression is None:
            require(table, "no-attack-to-weigh")
            visit = await self.bot.visit(interaction)
            await call.private(await attack_odds.weigh(visit, target, fighter))
            return
        if has_variables(expression):
            expression, game = (await Shelf.for_play(self.services, call)).expand(expression)
        voice = self.services.voice(interaction)
        try:
            workers = self.services.workers
            odds = await workers.run(call.actor.user_id, jobs.roll_odds, expression, game)
            card = roll_odds_card(voice, odds)
        except DiceError as error:
            card = Card(error_text(voice, expression, error))
        await call.private(card)


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Chances(bot))
