"""Adding a result to the message before it, where it does not need one of its own."""

from typing import NamedTuple

from bot.messaging.channels import Channels
from bot.table.state import Table
from bot.ui.cards import Card
from bot.ui.results import joined_results
from bot.ui.view import View
from bot.util.cache import Recent


class _Running(NamedTuple):
    """A message of results: what it shows, the journal entries that it tells, and what came next."""

    message_id: int
    card: Card
    entries: range
    prompt: int | None
    round: int
    place: int
    """Which of its round's messages of results it is, from 1."""


class RunningResults:
    """Each table's latest message of results, to which the next result may be added."""

    def __init__(self, channels: Channels) -> None:
        self._channels = channels
        self._running: Recent[int, _Running] = Recent(1024)

    def begin(self, table: Table, message_id: int, card: Card) -> None:
        """Keep the message that tells the latest action."""
        entries = range(table.version, table.version + 1)
        moment = table.prompt_id, table.encounter.round, self.count(table) + 1
        self._running[table.id] = _Running(message_id, card, entries, *moment)

    def count(self, table: Table) -> int:
        """How many messages of results the table has had in this round."""
        running = self._running.get(table.id)
        return running.place if running and running.round == table.encounter.round else 0

    def end(self, table: Table) -> None:
        """Let the next result have a message of its own."""
        if running := self._running.get(table.id):
            self._running[table.id] = running._replace(prompt=None)

    def beside(self, table: Table, prompt: int) -> int | None:
        """The message's id, if it came with this prompt or while that was open."""
        running = self._running.get(table.id)
        return running.message_id if running and running.prompt == prompt else None

    async def extend(self, table: Table, view: View, result: Card) -> bool:
        """Add the latest action's result to the message. False if it needs one of its own."""
        running = self._running[table.id]
        entries = range(running.entries.start, table.version + 1)
        card = joined_results(running.card, result, view, table.id, entries)
        place = table.channel_id, running.message_id
        # An old message has probably scrolled away.
        if card is None or not await self._channels.edit_if_recent(*place, card):
            return False
        self._running[table.id] = running._replace(
            card=card, entries=entries, prompt=table.prompt_id
        )
        return True
