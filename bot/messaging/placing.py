"""Where an action's results and its next prompt go, so that the channel gets few new messages."""

import dataclasses
from collections.abc import Awaitable, Callable

from bot.games.registry import Games
from bot.messaging.redraw import Keeper
from bot.messaging.replies import Call
from bot.messaging.running_results import RunningResults
from bot.table.boards import Boards
from bot.table.journal import Ruling
from bot.table.state import UNDO_DEPTH, Table, has_rolls
from bot.ui.cards import Card
from bot.ui.prompts import prompt_card
from bot.ui.results import is_a_remark
from bot.ui.text import MESSAGE_LIMIT, small

Post = Callable[[Card], Awaitable[int]]
_LONG_ROUND = 3
"""After this many messages of results, a round saves every message that it can."""


class Placer:
    """What puts results and prompts into a channel, and notes on the board where they are."""

    def __init__(self, games: Games, keeper: Keeper, boards: Boards) -> None:
        self._games, self._keeper, self._boards = games, keeper, boards
        self._running = RunningResults(keeper.channels)

    def prompt(self, table: Table) -> Card | None:
        """The card of the open prompt, as the channel sees it."""
        return prompt_card(table, self._games.of(table), self._games.public_view(table))

    async def post_prompt(self, post: Post, table: Table, card: Card) -> None:
        """Post the open prompt, and have any earlier card deleted."""
        self._note_prompt(table, await post(card), card)

    async def post_results(self, post: Post, table: Table, results: list[Card]) -> None:
        for result in results:
            self._begin_result(table, await post(result), result)

    def mark_replaced(self, ruling: Ruling) -> None:
        """Label the results that an undo, a redo or an amendment has changed."""
        table, view = ruling.table, self._games.public_view(ruling.table)
        how = ruling.command.tag() if ruling.undone else "amend"
        standing = set(table.history.past).difference(() if ruling.undone else ruling.replaces)
        results = self._boards.of(table).results
        mixed = {message for entry, message in results if entry in standing}
        mixed &= {message for entry, message in results if entry not in standing}
        in_part = {entry for entry, message in results if message in mixed}
        replaced = set(ruling.replaces)
        self._keeper.mark(table, replaced - in_part, view.label(f"mark-{how}"))
        self._keeper.mark(table, replaced & in_part, view.label(f"mark-{how}.in-part"))
        self._running.end(table)

    async def amid_prompt(
        self, call: Call, table: Table, results: list[Card], receipt: Card
    ) -> None:
        """The prompt still waits for others. Its card is brought up to date, and results follow it."""
        is_free = call.from_prompt and not self._keeper.is_editing(call.source_id)
        if is_free and not receipt.rows and (card := self.prompt(table)):
            await call.replace(card)
            self._keeper.note_prompt(table, card)
            if self._has_results_below(call, table) and await self._add(table, results):
                return
        elif receipt.rows or not results:
            await call.private(receipt)
        await self.post_results(call.public, table, results)
        if results and not call.from_prompt:
            self._running.end(table)  # It may be a GM's aside, which no answer should be added to.

    async def between_prompts(
        self, call: Call, ruling: Ruling, results: list[Card], receipt: Card
    ) -> None:
        """The old card makes way for the first result, or else for a question to the same person."""
        table = ruling.table
        card, results = _with_remark(self.prompt(table), results)
        if not (card or results):
            await self._retire_card(call, table, receipt)
            return
        may_write_over = self._may_write_over(call, table)
        may_ask_again = may_write_over and card and _needs_no_notice(card, ruling)
        is_spare = may_ask_again and not self._deserves_a_message(ruling)
        may_add = is_spare or (card and self._has_results_below(call, table))
        if may_add and await self._add(table, results):
            results = []
        if results and may_write_over and await call.replace_card(results[0]):
            self._begin_result(table, self._take_card(call, table), results[0])
            results = results[1:]
        elif card and may_ask_again and not results and await call.replace_card(card):
            self._note_prompt(table, self._take_card(call, table), card)
            return
        else:
            await self._retire_card(call, table)
        await self.post_results(call.public, table, results)
        if card:
            await self.post_prompt(call.public, table, card)

    def _may_write_over(self, call: Call, table: Table) -> bool:
        """Whether what comes next may take the place of the card that the caller has answered."""
        board, card_id = self._boards.of(table), call.card_id
        if not card_id or not (call.from_prompt or card_id == board.prompt_message):
            return False
        # Ids grow with time, and nothing may stand above a result that came before it.
        is_last = all(message_id < card_id for _, message_id in board.results[-1:])
        # An edit that is already on its way to the card could land after ours.
        return is_last and not self._keeper.is_editing(card_id)

    def _deserves_a_message(self, ruling: Ruling) -> bool:
        """Dice do, until the round has grown long."""
        return has_rolls(ruling.events) and self._running.count(ruling.table) < _LONG_ROUND

    def _has_results_below(self, call: Call, table: Table) -> bool:
        """Whether earlier answers to the pressed card have their results under it."""
        latest = self._running.beside(table, self._boards.of(table).prompt)
        return bool(call.from_prompt and latest and latest > (call.source_id or 0))

    async def _add(self, table: Table, results: list[Card]) -> bool:
        """Add the result to the message beside the prompt's card. False if that cannot be done."""
        message_id = self._running.beside(table, self._boards.of(table).prompt)
        if not message_id or len(results) != 1:
            return False
        if not await self._running.extend(table, self._games.public_view(table), results[0]):
            return False
        self._note_result(table, message_id)
        return True

    def _take_card(self, call: Call, table: Table) -> int:
        """The id of the card that has been written over, which is the old prompt's no more."""
        board, card_id = self._boards.of(table), call.card_id or 0
        if board.prompt_message != card_id:
            self._keeper.outdate(table, board.prompt_message)
        board.prompt, board.prompt_message = 0, None
        return card_id

    async def _retire_card(self, call: Call, table: Table, receipt: Card | None = None) -> None:
        """Have the old prompt's card deleted. `receipt` answers a caller who gets nothing else."""
        board, pressed = self._boards.of(table), call.source_id if call.from_prompt else None
        outdated = {board.prompt_message, pressed}
        board.prompt, board.prompt_message = 0, None
        if pressed and not self._keeper.channels.can_reach(table.channel_id, pressed):
            # It cannot be deleted, and must not go on looking as if it waited.
            await call.replace(Card(small(self._games.public_view(table).say("answered"))))
            outdated.discard(pressed)
        elif receipt:
            await call.private(receipt)
        self._keeper.outdate(table, *outdated)

    def _note_prompt(self, table: Table, message_id: int, card: Card) -> None:
        board = self._boards.of(table)
        self._keeper.outdate(table, board.prompt_message)
        board.prompt, board.prompt_message = table.prompt_id, message_id
        self._keeper.note_prompt(table, card)

    def _begin_result(self, table: Table, message_id: int, result: Card) -> None:
        self._note_result(table, message_id)
        self._running.begin(table, message_id, result)

    def _note_result(self, table: Table, message_id: int) -> None:
        board = self._boards.of(table)
        board.results = [*board.results[-UNDO_DEPTH:], (table.version, message_id)]


def _needs_no_notice(card: Card, ruling: Ruling) -> bool:
    """Whether a prompt can come as an edit, which notifies nobody and leaves the channel read."""
    is_same_round = ruling.before and ruling.before.encounter.round == ruling.table.encounter.round
    return bool(is_same_round) and list(card.pings) == [ruling.actor.user_id]


def _with_remark(card: Card | None, results: list[Card]) -> tuple[Card | None, list[Card]]:
    """The prompt and the results, with a line of small print moved from these to that."""
    if card and is_a_remark(results) and len(card.text) + len(results[0].text) < MESSAGE_LIMIT:
        return dataclasses.replace(card, text=f"{card.text}\n{results[0].text}"), []
    return card, results
