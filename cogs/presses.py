"""The buttons on prompts, forms, results and the tracker."""

from bot.client import Gyoji
from bot.cog.base import Cog, Interaction
from bot.flows import proposal_cards, proposals, verbs
from bot.flows.context import Visit
from bot.messaging.replies import typed_text
from bot.ui import verb_buttons
from bot.ui.cards import PANELS
from bot.ui.prompts import NPCS_ROUTE
from bot.ui.results import WHY_ALL_ROUTE, WHY_ROUTE
from bot.ui.tracker import ACT_ROUTE
from bot.ui.verb_buttons import Address
from bot.ui.why import explain
from rules.engine import Event, require
from rules.engine.table import Next

_MOST_EXPLAINED = 60


class Presses(Cog):
    """The handlers of the buttons that belong to no one command."""

    @verb_buttons.ROUTE.handler
    async def on_verb(self, interaction: Interaction, verb: str) -> None:
        address = Address.parse(verb.split(":"))
        visit = await self.bot.visit(interaction, address.table)
        await verbs.press(visit, address, typed_text(interaction))

    @ACT_ROUTE.handler
    async def on_act(self, interaction: Interaction, table: int) -> None:
        await verbs.show_verbs(await self.bot.visit(interaction, table))

    @NPCS_ROUTE.handler
    async def on_npcs(self, interaction: Interaction, table: int, prompt: int) -> None:
        visit = await self.bot.visit(interaction, table)
        visit.call.from_prompt = not visit.call.from_form
        npcs = [fighter.id for fighter in visit.encounter if not fighter.pc]
        await visit.play(Next(only=npcs), prompt)

    @WHY_ROUTE.handler
    async def on_why(
        self, interaction: Interaction, table: int, number: int, start: int, stop: int
    ) -> None:
        visit = await self.bot.visit(interaction, table)
        require(0 < number <= visit.table.version, "stale-button")
        entry = await self.services.referee.store.action(visit.table, number)
        await _explain(visit, entry.events[start:stop])

    @WHY_ALL_ROUTE.handler
    async def on_why_all(self, interaction: Interaction, table: int, start: int, stop: int) -> None:
        visit = await self.bot.visit(interaction, table)
        is_told = 0 < start < stop <= visit.table.version + 1
        require(is_told and stop - start <= PANELS, "stale-button")
        store = self.services.referee.store
        entries = [await store.action(visit.table, number) for number in range(start, stop)]
        await _explain(visit, [event for entry in entries for event in entry.events])

    @proposal_cards.DECLINE_ROUTE.handler
    async def on_disagree(self, interaction: Interaction, table: int, key: int) -> None:
        await proposals.decline(await self.bot.visit(interaction, table), key)

    @proposal_cards.ROUTE.handler
    async def on_agree(self, interaction: Interaction, table: int, key: int) -> None:
        await proposals.agree(await self.bot.visit(interaction, table), key)


async def _explain(visit: Visit, events: list[Event]) -> None:
    book = await visit.book()
    blocks = explain(visit.view, events, book.stock if book else None)
    if len(blocks) > _MOST_EXPLAINED:
        blocks = [*blocks[:_MOST_EXPLAINED], "…"]
    await visit.call.private_pages(blocks)


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Presses(bot))
