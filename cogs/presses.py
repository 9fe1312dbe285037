"""The buttons on prompts, forms, results and the tracker."""

from bot.client import Gyoji
from bot.cog.base import Cog, Interaction
from bot.flows import proposals, verbs
from bot.messaging.replies import typed_text
from bot.ui import verb_buttons
from bot.ui.prompts import NPCS_ROUTE
from bot.ui.results import WHY_ROUTE
from bot.ui.tracker import ACT_ROUTE
from bot.ui.verb_buttons import Address
from bot.ui.why import explain
from rules.engine import Refusal
from rules.engine.table import Next

_MOST_EXPLAINED = 60


class Presses(Cog):
    async def cog_load(self) -> None:
        self.bot.routes |= {
            verb_buttons.ROUTE: self.on_verb,
            ACT_ROUTE: self.on_act,
            NPCS_ROUTE: self.on_npcs,
            WHY_ROUTE: self.on_why,
            proposals.ROUTE: self.on_agree,
            proposals.DECLINE_ROUTE: self.on_disagree,
        }

    async def on_verb(self, interaction: Interaction, parts: list[str]) -> None:
        address = Address.parse(parts)
        await verbs.press(
            await self.bot.visit(interaction, address.table), address, typed_text(interaction)
        )

    async def on_act(self, interaction: Interaction, parts: list[str]) -> None:
        await verbs.show_verbs(await self.bot.visit(interaction, int(parts[0])))

    async def on_npcs(self, interaction: Interaction, parts: list[str]) -> None:
        table, prompt = map(int, parts)
        visit = await self.bot.visit(interaction, table)
        visit.call.from_prompt = not visit.call.from_form
        await visit.play(Next(only=[each.id for each in visit.encounter if not each.pc]), prompt)

    async def on_why(self, interaction: Interaction, parts: list[str]) -> None:
        table, number, start, stop = map(int, parts)
        visit = await self.bot.visit(interaction, table)
        entry = await self.bot.referee.store.entry(visit.table, number)
        if entry is None:
            raise Refusal("stale-button")
        blocks = explain(visit.view, entry.events[start:stop])
        await visit.call.private_pages(
            blocks[:_MOST_EXPLAINED] + ["…"] * (len(blocks) > _MOST_EXPLAINED)
        )

    async def on_disagree(self, interaction: Interaction, parts: list[str]) -> None:
        table, key = map(int, parts)
        await proposals.decline(await self.bot.visit(interaction, table), key)

    async def on_agree(self, interaction: Interaction, parts: list[str]) -> None:
        table, key = map(int, parts)
        await proposals.agree(await self.bot.visit(interaction, table), key)


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Presses(bot))
