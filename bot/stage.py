"""Showing a committed action: its results take the old prompt's place, and the new one follows."""

from bot.call import Call
from bot.games import Games
from bot.keeper import Keeper
from bot.locks import ChannelLocks
from bot.ruling import Ruling
from bot.table import UNDO_DEPTH, Table
from bot.ui.cards import Card
from bot.ui.prompts import prompt_card
from bot.ui.results import result_cards


class Stage:
    def __init__(self, games: Games, keeper: Keeper) -> None:
        self._games = games
        self._keeper = keeper
        # Actions reach this lock in the order that they were committed, and are shown in it.
        self._locks = ChannelLocks()

    async def show(self, call: Call, ruling: Ruling, receipt: Card) -> None:
        """`receipt` goes to the caller alone, when the channel has nothing new to be told."""
        table = ruling.table
        try:
            async with self._locks[table.channel_id]:
                results = result_cards(
                    ruling, self._games.of(table), self._games.public_view(table)
                )
                if ruling.before and (ruling.before.id, ruling.before.channel_id) != (
                    table.id,
                    table.channel_id,
                ):
                    self._keeper.retire(ruling.before)
                self._mark_replaced(ruling)
                if table.prompt_id and table.prompt_id == table.board.prompt:
                    await self._amid_prompt(call, table, results, receipt)
                else:
                    await self._between_prompts(call, table, results, receipt)
        finally:
            self._keeper.touch(table.channel_id)

    async def bring_back(self, call: Call, table: Table) -> None:
        """Post the open prompt again at the foot of the channel, and see that there is a tracker."""
        self._keeper.doubt(table)
        async with self._locks[table.channel_id]:
            card = self._prompt(table)
            if card and await self._keeper.is_current(table):
                buried = table.board.prompt_message
                await self._post_prompt(call, table, Card(card.text, card.rows))
                self._keeper.discard(table.channel_id, buried)
                self._keeper.touch(table.channel_id)

    async def _amid_prompt(
        self, call: Call, table: Table, results: list[Card], receipt: Card
    ) -> None:
        """The prompt still waits for others, so its card is only brought up to date."""
        card = self._prompt(table)
        if card and self._may_write_over(call) and not receipt.rows:
            await call.replace(card)
            self._keeper.note_prompt(table, card)
        elif receipt.rows or not results:
            await call.private(receipt)
        for result in results:
            _note_result(table, await call.public(result))

    async def _between_prompts(
        self, call: Call, table: Table, results: list[Card], receipt: Card
    ) -> None:
        board, card = table.board, self._prompt(table)
        outdated = {board.prompt_message, call.source_id if call.from_prompt else None}
        replaces = bool(results) and self._may_write_over(call)
        board.prompt, board.prompt_message = 0, None
        if replaces:
            await call.replace(results[0])
            outdated.discard(call.source_id)
            _note_result(table, call.source_id or 0)
        elif not results and not card:
            await call.private(receipt)
        for result in results[replaces:]:
            _note_result(table, await call.public(result))
        if card:
            await self._post_prompt(call, table, card)
        for message in outdated:
            self._keeper.discard(table.channel_id, message)

    async def _post_prompt(self, call: Call, table: Table, card: Card) -> None:
        message = await call.public(card)
        table.board.prompt, table.board.prompt_message = table.prompt_id, message
        self._keeper.note_prompt(table, card)

    def _mark_replaced(self, ruling: Ruling) -> None:
        if ruling.replaces:
            how = ruling.command.tag() if ruling.undone else "amend"
            label = self._games.public_view(ruling.table).label(f"mark-{how}")
            self._keeper.mark(ruling.table, ruling.replaces, label)

    def _may_write_over(self, call: Call) -> bool:
        """An edit that is already on its way to the card could land after ours."""
        return call.from_prompt and not self._keeper.is_editing(call.source_id)

    def _prompt(self, table: Table) -> Card | None:
        return prompt_card(table, self._games.of(table), self._games.public_view(table))


def _note_result(table: Table, message_id: int) -> None:
    table.board.results = [*table.board.results[-UNDO_DEPTH:], (table.version, message_id)]
