"""Keeps each channel's tracker and prompt card up to date, behind the replies and never in their way."""

import asyncio
import logging
from collections.abc import Collection, Coroutine
from contextlib import nullcontext, suppress

import discord

from bot.games.registry import Games
from bot.messaging.channels import Channels, Lack
from bot.messaging.replies import UNDELIVERED, undelivered
from bot.referee import Referee
from bot.storage.database import FAILURES
from bot.table.state import Board, Table
from bot.ui.cards import MARK, Button, Card
from bot.ui.prompts import prompt_card
from bot.ui.text import mention
from bot.ui.tracker import tracker_card
from bot.util.cache import Recent
from bot.util.headroom import Headroom
from bot.util.pacer import Pacer

log = logging.getLogger(__name__)

REDRAW_SECONDS = 2.0
_MOST_OUTDATED = 20
_MOST_TRIES = 3
_MOST_IN_LINE = 200
_PAUSE_WHEN_BUSY = 0.025
_REQUESTS_A_SECOND = 40  # Discord allows the whole bot 50.
# Unknown message, too many edits to an old one, and archived thread: a new message mends each.
_POST_ANEW = {10008, 30046, 50083}
_FAILURES = (*UNDELIVERED, *FAILURES)


class Keeper:
    """What keeps each channel's tracker and prompt up to date, after the replies."""

    def __init__(
        self, client: discord.Client, referee: Referee, games: Games, share: float
    ) -> None:
        """`share` is this process's part of the bot's shards, and so of its requests."""
        self._redraw_seconds = REDRAW_SECONDS
        self._pacer = Pacer(1 / (_REQUESTS_A_SECOND * share))
        self._referee, self._games = referee, games
        self._boards = referee.boards
        self.channels = Channels(client)
        self._tasks: set[asyncio.Task[None]] = set()
        self._stale: dict[int, bool] = {}
        """The channels that are being kept, and whether each has changed since its last redraw."""
        self._shown: Recent[int, Card] = Recent(4096)
        self._prompt_versions: Recent[int, int] = Recent(4096)
        self._editing: set[int] = set()
        self._line = asyncio.Semaphore(_MOST_IN_LINE)
        """The redraws that hold a table and a turn. A reminder waits behind no more than these."""
        self._headroom = Headroom(_PAUSE_WHEN_BUSY)

    def lift_limits(self) -> None:
        """Redraw at once, for a stand-in that has no rate limits."""
        self._redraw_seconds = self._pacer.interval = self._headroom.pause = 0

    def touch(self, channel_id: int) -> None:
        """Have a channel redrawn soon."""
        if channel_id not in self._stale:
            self.spawn(self._keep(channel_id))
        self._stale[channel_id] = True

    def doubt(self, table: Table) -> None:
        """Redraw though nothing has changed, which finds out whether the tracker was deleted."""
        self._shown.forget(self._boards.of(table).tracker or 0)
        self.channels.access(table.channel_id).refused = None
        self.touch(table.channel_id)

    def note_prompt(self, table: Table, card: Card) -> None:
        """Remember what the prompt's message shows, to spare it a needless edit."""
        if message := self._boards.of(table).prompt_message:
            self._shown[message] = card
            self._prompt_versions[message] = table.version

    def is_editing(self, message_id: int | None) -> bool:
        return message_id in self._editing

    async def is_current(self, table: Table) -> bool:
        """Whether the channel still has this table, at this prompt."""
        latest = await self._referee.table(table.channel_id)
        return bool(latest and (latest.id, latest.prompt_id) == (table.id, table.prompt_id))

    async def post(self, channel_id: int, card: Card, nonce: str | None = None) -> int:
        """Post a plain message within the rate limit, and return its id."""
        await self._take_turn()
        return await self.channels.post(channel_id, card, nonce)

    def notice(self, table: Table, lacks: Collection[Lack]) -> Card | None:
        """Tell the GM what Gyoji lacks here and what is lost by it, unless that has been said."""
        board, view = self._boards.of(table), self._games.public_view(table)
        told = [*board.told_of, Lack.PIN] if board.told_of_pins else board.told_of
        news = [lack for lack in lacks if lack not in told]
        if not news:
            return None
        board.told_of = [*board.told_of, *news]
        called = map(mention, table.seating.referees)
        return Card(" ".join([*called, *(view.say(f"lack-{lack}") for lack in news)]))

    def outdate(self, table: Table, *messages: int | None) -> None:
        """Have prompts deleted: at once by a token, or else with the next redraw.

        Under a long load the oldest of those are left standing.
        """
        board = self._boards.of(table)
        for message in filter(None, messages):
            board.outdated = [*board.outdated, message][-_MOST_OUTDATED:]
            if self.channels.token(message):
                self.spawn(self._clear(table, message))
            self.touch(table.channel_id)

    def discard(self, channel_id: int, message_id: int | None) -> None:
        """Delete a message in the background."""
        if message_id:
            self.spawn(self._delete(channel_id, message_id))

    def mark(self, table: Table, entries: Collection[int], label: str) -> None:
        """Put a label in place of the buttons under the results of these journal entries."""
        card = Card("", [[Button(label, MARK)]])
        for entry, message_id in self._boards.of(table).results:
            if entry in entries:
                self.spawn(self._mark(table.channel_id, message_id, card))

    def rewrite(self, table: Table, message_id: int, card: Card) -> None:
        """Put a card in place of an earlier message, if that can still be reached."""
        self.spawn(self._mark(table.channel_id, message_id, card))

    def retire(self, table: Table) -> None:
        """Take down a table's messages, so that pins do not pile up."""
        board = self._boards.of(table)
        for message in (board.tracker, board.prompt_message, *board.outdated):
            self.discard(table.channel_id, message)
        board.tracker = board.prompt_message = None
        board.prompt = 0
        board.outdated = []

    async def idle(self) -> None:
        """Wait until no background work is left."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self) -> None:
        """Stop redrawing, but keep the ids of the messages that were posted."""
        channels = list(self._stale)
        for task in self._tasks:
            task.cancel()
        await self.idle()
        tables = [await self._referee.table(channel) for channel in channels]
        writer = self._referee.store.writer
        await asyncio.gather(*map(writer.save_board, filter(None, tables)), return_exceptions=True)
        await writer.drain()

    def spawn(self, work: Coroutine[object, object, None]) -> None:
        """Run work in the background, where `idle` waits for it and `close` cancels it."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _keep(self, channel_id: int) -> None:
        """Redraw until nothing is stale. Thousands of these may wait, so none holds its table."""
        saved = None
        tries = 0
        clock = asyncio.get_running_loop().time
        try:
            while self._stale[channel_id]:
                board = await self._board(channel_id)
                tracker = board.tracker if board else None
                await self._headroom.wait()
                async with nullcontext() if self.channels.token(tracker or 0) else self._line:
                    # Reading a dropped table after the turn would let a slow database bunch edits.
                    await self._referee.table(channel_id)
                    await self._take_turn_for(tracker)
                    self._stale[channel_id] = False
                    next_redraw = clock() + self._redraw_seconds
                    tries = 0 if await self._redraw(channel_id) else tries + 1
                self._stale[channel_id] |= 0 < tries < _MOST_TRIES
                saved = await self._save_board(channel_id, saved)
                # Boards are saved together. Counting from then would redraw them all at once.
                await asyncio.sleep(next_redraw - clock())
        except Exception:
            log.exception("could not redraw in %s", channel_id)
        finally:
            del self._stale[channel_id]

    async def _board(self, channel_id: int) -> Board | None:
        table = await self._referee.table(channel_id)
        return table.board if table else None

    async def _save_board(self, channel_id: int, saved: Board | None) -> Board | None:
        """Store the channel's board unless it equals `saved`, and return it."""
        table = await self._referee.table(channel_id)
        if table is None:
            return saved
        if table.board != saved:
            await self._referee.store.writer.save_board(table)
        return table.board

    async def _redraw(self, channel_id: int) -> bool:
        """False if something failed that may work at another try."""
        is_settled = True
        for draw in (self._draw_tracker, self._pin_tracker, self._draw_prompt, self._clear_away):
            try:
                if table := await self._referee.table(channel_id):
                    await draw(table)
            except _FAILURES as error:
                log.warning("could not redraw in %s: %s", channel_id, undelivered(error))
                is_settled &= isinstance(error, discord.HTTPException) and error.status < 500
        return is_settled

    async def _clear_away(self, table: Table) -> None:
        board = self._boards.of(table)
        while board.outdated:
            await self._clear(table, board.outdated[-1])

    async def _clear(self, table: Table, message_id: int) -> None:
        board = self._boards.of(table)
        if message_id in board.outdated:
            board.outdated = [other for other in board.outdated if other != message_id]
            await self._delete(table.channel_id, message_id)

    async def _draw_tracker(self, table: Table) -> None:
        board, access = self._boards.of(table), self.channels.access(table.channel_id)
        if not access.can_see:
            return
        card = tracker_card(table, self._games.of(table), self._games.public_view(table))
        if board.tracker and await self._edit(table.channel_id, board.tracker, card):
            return
        if not access.barrier:
            self.discard(table.channel_id, board.tracker)
            # The first follows the opening card, whose token edits it for a quarter of an hour.
            opening = board.results[0][1] if board.results and not board.tracker else 0
            board.tracker = await self.channels.post_after(table.channel_id, opening, card)
            board.awaits_pin = True
            self._shown[board.tracker] = card

    async def _pin_tracker(self, table: Table) -> None:
        board, access = self._boards.of(table), self.channels.access(table.channel_id)
        if not (board.tracker and board.awaits_pin) or access.barrier:
            return
        lacks = access.lacks_for_pinning
        if not lacks:
            await self._take_turn()
            try:
                await self.channels.pin(table.channel_id, board.tracker)
            except discord.DiscordServerError:
                raise
            except discord.Forbidden:
                lacks = [Lack.PIN]
            except discord.NotFound:
                pass  # The tracker has been deleted, and its successor will be pinned.
            except discord.HTTPException:
                lacks = [Lack.PINS]
            board.awaits_pin = False
        if notice := self.notice(table, lacks):
            await self.post(table.channel_id, notice)

    async def _draw_prompt(self, table: Table) -> None:
        board = self._boards.of(table)
        message = board.prompt_message
        if not message or board.prompt != table.prompt_id:
            return
        if self._prompt_versions.get(message) == table.version:
            return
        card = prompt_card(table, self._games.of(table), self._games.public_view(table))
        if not card or self._shows(message, card):
            return
        await self._take_turn_for(message)
        latest = await self._referee.table(table.channel_id)
        if not latest or (latest.id, latest.version) != (table.id, table.version):
            return  # This card could land on a newer one. The action brings a redraw of its own.
        self._editing.add(message)
        try:
            is_edited = await self._edit(table.channel_id, message, card)
            if not is_edited and board.prompt_message == message:
                board.prompt, board.prompt_message = 0, None  # The next action posts it again.
        finally:
            self._editing.discard(message)

    def _shows(self, message_id: int, card: Card) -> bool:
        return message_id in self._shown and self._shown[message_id] == card

    async def _edit(self, channel_id: int, message_id: int, card: Card) -> bool:
        """False if the message can no longer be edited."""
        if self._shows(message_id, card):
            return True
        try:
            await self.channels.edit(channel_id, message_id, card)
        except discord.HTTPException as error:
            if error.code in _POST_ANEW:
                return False
            raise
        self._shown[message_id] = card
        return True

    async def _mark(self, channel_id: int, message_id: int, card: Card) -> None:
        await self._take_turn_for(message_id)
        with suppress(*_FAILURES):
            await self.channels.edit(channel_id, message_id, card)

    async def _delete(self, channel_id: int, message_id: int) -> None:
        await self._take_turn_for(message_id)
        with suppress(*_FAILURES):
            await self.channels.delete(channel_id, message_id)

    async def _take_turn_for(self, message_id: int | None) -> None:
        """Discord does not count what is done with an interaction's token."""
        if not self.channels.token(message_id or 0):
            await self._take_turn()

    async def _take_turn(self) -> None:
        """Wait for this process's next share of the bot's requests."""
        await self._pacer.wait()
