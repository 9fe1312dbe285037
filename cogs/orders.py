"""The buttons by which plans are set and play goes on, and the opening card's choice of pace."""

from bot.client import Gyoji
from bot.cog.base import Cog, Interaction
from bot.flows import orders, verbs
from bot.table import permissions
from bot.ui.planning import PLAN_ROUTE
from bot.ui.results import NEXT_ROUND_ROUTE, SET_UP_ROUTE
from rules.engine import Refusal, require
from rules.engine.encounter import Automation, Pace
from rules.engine.fighters import Plan, Until
from rules.engine.order_commands import SetUp
from rules.engine.table import Begin


class Orders(Cog):
    """The handlers of the buttons for orders and play by post."""

    @PLAN_ROUTE.handler
    async def on_plan(self, interaction: Interaction, table: int, plan: str) -> None:
        visit = await self.bot.visit(interaction, table)
        require(plan in tuple(Plan), "stale-button")
        fighters = next(filter(None, verbs.candidates(visit)), None)
        if fighters is None:
            raise Refusal("no-fighter")
        visit.call.from_prompt = visit.call.source_id == visit.table.board.prompt_message
        if len(fighters) > 1 and visit.view.is_gm:
            await orders.set_plans(visit, fighters, Plan(plan), Until.HURT)
        else:
            await orders.set_plan(visit, fighters[0], Plan(plan), Until.HURT)

    @NEXT_ROUND_ROUTE.handler
    async def on_next_round(self, interaction: Interaction, table: int, after: int) -> None:
        visit = await self.bot.visit(interaction, table)
        require(visit.encounter.round == after, "stale-prompt")
        await visit.play(Begin(), version=visit.table.version)

    @SET_UP_ROUTE.handler
    async def on_set_up(self, interaction: Interaction, table: int, pace: str, npcs: str) -> None:
        visit = await self.bot.visit(interaction, table)
        permissions.check_gm(visit.table, visit.user_id)
        require(pace in tuple(Pace) and npcs in tuple(Automation), "stale-button")
        await visit.play(SetUp(Pace(pace), Automation(npcs)))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Orders(bot))
