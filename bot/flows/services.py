"""The parts of a running bot that flows and cogs work with."""

import discord
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.config import Config
from bot.games.discovery import installed_games
from bot.i18n import language_of, words_for
from bot.messaging.redraw import Keeper
from bot.messaging.replies import Call
from bot.messaging.results import Stage
from bot.referee import Referee
from bot.storage.button_state import KeepsakeStore
from bot.storage.library import Library
from bot.storage.servers import ServerStore
from bot.storage.tables import TableStore
from bot.table.commands import Dismiss, Start
from bot.table.journal import Ruling
from bot.table.permissions import as_seen_by
from bot.table.state import Actor, Table
from bot.ui.cards import Card
from bot.ui.narration import narrate
from bot.ui.view import Voice
from bot.workers.pool import Workers
from rules import Dice
from rules.engine import Refusal


class Services:
    """The games, the stores, the referee, the workers, and what posts and redraws messages."""

    def __init__(
        self, client: discord.Client, config: Config, database: AsyncEngine, dice: Dice
    ) -> None:
        self.games = installed_games()
        self.offered_games = config.games or tuple(self.games)
        """Those of which a table can be opened. Stored tables of the others still play."""
        self.servers = ServerStore(database)
        self.library = Library(database)
        self.keepsakes = KeepsakeStore(database)
        documents = self.games.documents
        self.workers = Workers()
        store = TableStore(database, documents)
        self.referee = Referee(store, documents, dice, self.workers.run_in_turn)
        self.books = self.referee.store.books
        self.remarks = self.referee.store.writer.remarks
        share = len(config.shard_ids) / config.shard_count
        self.keeper = Keeper(client, self.referee, self.games, share)
        self.stage = Stage(self.games, self.keeper, self.referee)

    async def channel_game(self, actor: Actor) -> tuple[Table | None, str | None]:
        """The channel's table, and its game, or else its parent's or the server's."""
        try:
            table = await self.referee.table(actor.channel_id) if actor.guild_id else None
            nearest = table
            if not table and actor.parent_id:
                nearest = await self.referee.table(actor.parent_id)
        except Refusal:  # An unreadable encounter need not stop the dice.
            table = nearest = None
        if nearest:
            return table, nearest.encounter.system()
        only_game = self.offered_games[0] if len(self.offered_games) == 1 else None
        return None, (await self.servers.get(actor.guild_id)).game or only_game

    async def public_language(self, actor: Actor) -> str:
        """The language for the channel: the table's, the server's, or else the caller's."""
        table, _ = await self.channel_game(actor)
        return table.seating.language if table else actor.server_language or actor.language

    def voice(self, interaction: discord.Interaction) -> Voice:
        """The shared words, in the caller's own language."""
        return Voice(words_for(language_of(interaction.locale)))

    async def show(
        self, call: Call, ruling: Ruling, receipt: Card | None = None, source: Card | None = None
    ) -> None:
        """Tell of a committed action. `Stage.show` says what `receipt` and `source` are."""
        call.committed = True
        if isinstance(ruling.command, Start | Dismiss):
            self.keeper.retire(ruling.table)
        await self.stage.show(call, ruling, receipt or self._receipt(ruling), source)

    def _receipt(self, ruling: Ruling) -> Card:
        """For an action of which the channel hears nothing, as one on a hidden fighter."""
        view = self.games.private_view(as_seen_by(ruling.table, ruling.actor), ruling.actor)
        told = narrate(view, ruling.events) if self.games.public_view(ruling.table).unseen else []
        return Card("\n\n".join(passage.text for passage in told) or view.say("done"))
