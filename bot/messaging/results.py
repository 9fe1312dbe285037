"""Showing a committed action: its results take the old prompt's place, and the new one follows."""

import hashlib
import logging
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from itertools import count

from bot.games.registry import Games
from bot.messaging.placing import Placer, Post
from bot.messaging.redraw import Keeper
from bot.messaging.replies import UNDELIVERED, Call, undelivered
from bot.messaging.secret_prompts import Whispers
from bot.referee import Referee
from bot.storage.database import FAILURES
from bot.table.journal import Ruling
from bot.table.state import Table
from bot.ui.cards import Card
from bot.ui.results import recovered_cards, result_cards
from bot.util.locks import ChannelLocks
from rules.engine import Refusal

log = logging.getLogger(__name__)


class Stage:
    """What shows a ruling in its channel: the results, and then the next prompt."""

    def __init__(self, games: Games, keeper: Keeper, referee: Referee) -> None:
        self._games, self._keeper, self._referee = games, keeper, referee
        self._boards = referee.boards
        # Actions reach this lock in the order that they were committed, and are shown in it.
        self._locks = ChannelLocks()
        self._showing: dict[int, set[int]] = {}
        """For each table, the journal entries whose replies are on their way."""
        self._catching_up: set[int] = set()
        self._whispers = Whispers(games)
        self._placer = Placer(games, keeper, self._boards)

    async def show(
        self, call: Call, ruling: Ruling, receipt: Card, source: Card | None = None
    ) -> None:
        """Post a ruling's results and the next prompt.

        `receipt` goes to the caller alone, when the channel has nothing new to be told.

        `source` is written over the message whose button was pressed.
        """
        table = ruling.table
        with self._on_its_way(table):
            async with self._locks[table.channel_id]:
                if source:
                    await call.replace(source)
                await self._present(call, ruling, receipt)
                self._note_shown(table, table.version)
                await self._tell_of_barrier(call, table)
                await self._whispers.after_action(call, ruling)

    async def show_unasked(self, ruling: Ruling) -> None:
        """Post a ruling that answers no interaction. What cannot be posted counts as lost."""
        table = ruling.table
        if self._keeper.channels.access(table.channel_id).barrier:
            return
        post = self._post_once(table, f"entry {table.version}")
        with self._on_its_way(table):
            async with self._locks[table.channel_id]:
                view = self._games.public_view(table)
                results = result_cards(ruling, self._games.of(table), view)
                await self._placer.post_results(post, table, results)
                self._note_shown(table, table.version)
                board = self._boards.of(table)
                if board.prompt != table.prompt_id:
                    self._keeper.outdate(table, board.prompt_message)
                    board.prompt, board.prompt_message = 0, None
                    await self._post_prompt_unasked(table)
                await self._whispers.ask_unprompted(self._keeper.channels.client, table)

    @contextmanager
    def _on_its_way(self, table: Table) -> Iterator[None]:
        """Keep an action that is being shown from being taken for lost."""
        self._showing.setdefault(table.id, set()).add(table.version)
        try:
            yield
        finally:
            self._showing[table.id].remove(table.version)
            if not self._showing[table.id]:
                del self._showing[table.id]
            self.look(table)
            self._keeper.touch(table.channel_id)

    def pass_over(self, ruling: Ruling) -> None:
        """Count as shown an action of which the caller's own reply tells, and that moves no prompt."""
        self._note_shown(ruling.table, ruling.table.version)
        self._keeper.touch(ruling.table.channel_id)

    def look(self, table: Table) -> None:
        """If a reply was lost, send it again as a plain message."""
        if self._keeper.channels.access(table.channel_id).barrier:
            return
        if self._lost(table) and table.channel_id not in self._catching_up:
            self._catching_up.add(table.channel_id)
            self._keeper.spawn(self._catch_up_in_channel(table.channel_id))

    async def bring_back(self, call: Call, table: Table) -> None:
        """Post what was lost and the open prompt at the foot of the channel, and see to the tracker."""
        self._keeper.doubt(table)
        async with self._locks[table.channel_id]:
            await self._post_lost(table, call.public)
            card = self._placer.prompt(table)
            if card and await self._keeper.is_current(table):
                await self._placer.post_prompt(call.public, table, Card(card.text, card.rows))
            await self._whispers.repeat(call, table)

    async def _tell_of_barrier(self, call: Call, table: Table) -> None:
        """Only a reply can say that Gyoji may not post."""
        barrier = self._keeper.channels.access(table.channel_id).barrier
        if barrier and not call.is_private and (notice := self._keeper.notice(table, [barrier])):
            await call.public(notice)

    def _lost(self, table: Table) -> list[int]:
        on_their_way = self._showing.get(table.id, ())
        unshown = self._boards.of(table).unshown
        return [entry for entry in unshown if entry <= table.version and entry not in on_their_way]

    async def _catch_up_in_channel(self, channel_id: int) -> None:
        try:
            async with self._locks[channel_id]:
                table = await self._referee.table(channel_id)
                if table and await self._post_lost(table) and table.id not in self._showing:
                    await self._post_prompt_unasked(table)
        except (Refusal, *UNDELIVERED, *FAILURES) as error:
            log.warning("could not catch up in %s: %s", channel_id, undelivered(error))
        finally:
            self._catching_up.discard(channel_id)
            self._keeper.touch(channel_id)

    def _post_once(self, table: Table, subject: str) -> Post:
        """A way to post the cards about one subject, which a kill may have left posted or not.

        Discord drops a message whose nonce it has seen in the last few minutes.
        """
        parts = count()

        def post(card: Card) -> Awaitable[int]:
            name = f"{table.id} {table.channel_id} {subject} {next(parts)}"
            nonce = hashlib.blake2b(name.encode(), digest_size=12).hexdigest()
            return self._keeper.post(table.channel_id, card, nonce)

        return post

    async def _post_prompt_unasked(self, table: Table) -> None:
        if self._boards.of(table).prompt != table.prompt_id and (
            card := self._placer.prompt(table)
        ):
            await self._placer.post_prompt(
                self._post_once(table, f"prompt {table.version}"), table, card
            )

    async def _post_lost(self, table: Table, reply: Post | None = None) -> bool:
        view = self._games.public_view(table)
        lost = self._lost(table)
        for number in lost:
            entry = await self._referee.store.entry(table, number)
            events = entry.events if entry else []
            post = reply or self._post_once(table, f"entry {number}")
            for card in recovered_cards(table, number, events, view, self._games.of(table).cues):
                await post(card)
            self._note_shown(table, number)
        return bool(lost)

    async def _present(self, call: Call, ruling: Ruling, receipt: Card) -> None:
        before, table = ruling.before, ruling.table
        view = self._games.public_view(table)
        results = result_cards(ruling, self._games.of(table), view)
        if before and (before.id, before.channel_id) != (table.id, table.channel_id):
            self._keeper.retire(before)
        if ruling.replaces:
            self._placer.mark_replaced(ruling)
        if view.prompt and table.prompt_id == self._boards.of(table).prompt:
            await self._placer.amid_prompt(call, table, results, receipt)
        else:
            await self._placer.between_prompts(call, ruling, results, receipt)

    def _note_shown(self, table: Table, number: int) -> None:
        board = self._boards.of(table)
        board.unshown = [entry for entry in board.unshown if entry != number]
