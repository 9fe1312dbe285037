"""The Discord client: it loads the cogs, routes presses, and answers whatever goes wrong."""

import asyncio
import logging
import pkgutil
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib import resources
from itertools import product
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands
from sqlalchemy.ext.asyncio import AsyncEngine

from bot import private_api
from bot.config import Config
from bot.flows.context import Visit
from bot.flows.library import Shelf
from bot.games.discovery import installed_games
from bot.i18n import LANGUAGES, language_of, words_for
from bot.messaging.command_sync import definitions, sync_commands
from bot.messaging.redraw import Keeper
from bot.messaging.replies import OPENING, UNDELIVERED, Call, undelivered
from bot.messaging.results import Stage
from bot.referee import Referee
from bot.storage.button_state import KeepsakeStore
from bot.storage.database import FAILURES
from bot.storage.library import Library
from bot.storage.servers import ServerStore
from bot.storage.tables import TableStore
from bot.storage.writer import Redelivered
from bot.table.commands import Dismiss, Start
from bot.table.journal import Ruling
from bot.table.permissions import as_seen_by
from bot.table.state import Actor, Table
from bot.ui.cards import Card
from bot.ui.narration import narrate
from bot.ui.view import Voice
from bot.util.cache import Recent
from bot.util.rate_limit import WINDOW_SECONDS, RateLimit
from bot.workers.pool import Workers
from rules import Dice, SecureDice
from rules.engine import Refusal, require

log = logging.getLogger(__name__)

Handler = Callable[[discord.Interaction["Gyoji"], list[str]], Awaitable[None]]
"""Handles a press, given the parts of its address after the route."""

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    pin_messages=True,
    read_message_history=True,  # Pinning needs it.
)
_GRACE_SECONDS = 5
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["Gyoji"]):
    async def interaction_check(self, interaction: discord.Interaction["Gyoji"]) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            await self.client.introduce(interaction)
            return True
        return await self.client.admit(interaction)

    async def on_error(self, interaction: discord.Interaction["Gyoji"], error: Exception) -> None:
        await self.client.answer_error(interaction, getattr(error, "original", error))


class Gyoji(commands.AutoShardedBot):
    def __init__(self, config: Config, database: AsyncEngine, dice: Dice | None = None) -> None:
        private_api.redirect(config)
        # Gyoji has no use for voice, so its libraries are not missed.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        chat = config.chat_rolls
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, guild_messages=chat, message_content=chat),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_ids=list(config.shard_ids),
            shard_count=config.shard_count,
        )
        private_api.sweep_rate_limits_seldom(self.http)
        self.config = config
        self.database = database
        self.games = installed_games()
        self.servers = ServerStore(database)
        self.library = Library(database)
        self.keepsakes = KeepsakeStore(database)
        self.referee = Referee(
            TableStore(database, self.games.documents), self.games.documents, dice or SecureDice()
        )
        share = len(config.shard_ids) / config.shard_count
        self.keeper = Keeper(self, self.referee, self.games, share)
        self.stage = Stage(self.games, self.keeper, self.referee)
        self.workers = Workers()
        self.rate_limit = RateLimit(config.rate_limit)
        self.routes: dict[str, Handler] = {}
        self._at_work: set[asyncio.Task[Any]] = set()
        self._is_closing = False
        self._seen: Recent[int, None] = Recent(4096)

    async def setup_hook(self) -> None:
        await self.load_cogs()
        for system, language in product(self.games, LANGUAGES):
            self.games.words(system, language)  # Reading these in mid-play would stall a reply.
        if 0 in self.config.shard_ids:
            await sync_commands(self, definitions(self.tree, self.games))
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Invite Gyoji to a server: %s", invite)

    async def load_cogs(self) -> None:
        for extension in _extensions():
            await self.load_extension(extension)

    async def close(self) -> None:
        """Let what has been taken on finish, so that no committed action goes unanswered."""
        self._is_closing = True
        self.workers.close()
        if self._at_work:
            await asyncio.wait(self._at_work, timeout=_GRACE_SECONDS)
        await self.keeper.close()
        await super().close()

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction["Gyoji"]) -> None:
        """Route by address, so that buttons, menus and text boxes all outlive a restart."""
        if interaction.type not in _PRESSES or not await self.admit(interaction):
            return
        data: Any = interaction.data
        route, *parts = (data.get("values") or [data["custom_id"]])[0].split(":")
        if route.startswith(OPENING):
            route, *parts = parts
        try:
            require(route in self.routes, "stale-button")
            await self.routes[route](interaction, parts)
        except Exception as error:
            await self.answer_error(interaction, error)

    async def admit(self, interaction: discord.Interaction["Gyoji"]) -> bool:
        """Turn away an interaction that came twice, or from someone who is going too fast."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if task := asyncio.current_task():
            self._at_work.add(task)
            task.add_done_callback(self._at_work.discard)
        Call.of(interaction, self.keeper.channels)
        try:
            require(not self._is_closing, "stopping")
            require(
                self.rate_limit.allows(interaction.user.id),
                "slow-down",
                limit=self.config.rate_limit,
                seconds=WINDOW_SECONDS,
            )
            await self.introduce(interaction)
        except (Refusal, *FAILURES) as error:
            await self.answer_error(interaction, error)
            return False
        return True

    async def introduce(self, interaction: discord.Interaction["Gyoji"]) -> None:
        """Add to the actor what the server's settings say of them."""
        call, user = Call.of(interaction, self.keeper.channels), interaction.user
        settings = await self.servers.get(call.actor.guild_id)
        if settings.gm_role or settings.language:
            has_role = (
                isinstance(user, discord.Member)
                and user.get_role(settings.gm_role or 0) is not None
            )
            call.actor = call.actor._replace(
                has_gm_role=has_role, server_language=settings.language
            )

    async def visit(
        self, interaction: discord.Interaction["Gyoji"], table_id: int | None = None
    ) -> Visit:
        """The caller at their channel's table, which for a button must be the one that it names."""
        table = await self.referee.table(interaction.channel_id or 0)
        require(table_id is None or (table and table.id == table_id), "stale-table")
        if table is None:
            raise Refusal("no-encounter")
        call = Call.of(interaction)
        self.stage.look(table)
        return Visit(self, call, as_seen_by(table, call.actor))

    async def visit_or_sheet(
        self, interaction: discord.Interaction["Gyoji"], otherwise: str = "no-encounter"
    ) -> Visit:
        """Where no table is open, the caller alone with a character from their library."""
        if await self.referee.table(interaction.channel_id or 0):
            return await self.visit(interaction)
        if visit := (await Shelf.of(self, Call.of(interaction))).alone():
            return visit
        raise Refusal(otherwise)

    async def channel_game(self, actor: Actor) -> tuple[Table | None, str | None]:
        """The channel's table, and its game, or else its parent's or the server's."""
        try:
            table = await self.referee.table(actor.channel_id) if actor.guild_id else None
            nearest = table or (
                await self.referee.table(actor.parent_id) if actor.parent_id else None
            )
        except Refusal:  # An unreadable encounter need not stop the dice.
            table = nearest = None
        return table, nearest.encounter.system() if nearest else (
            await self.servers.get(actor.guild_id)
        ).game

    async def public_language(self, actor: Actor) -> str:
        table, _ = await self.channel_game(actor)
        return table.seating.language if table else actor.server_language or actor.language

    def voice(self, interaction: discord.Interaction["Gyoji"]) -> Voice:
        return Voice(words_for(language_of(interaction.locale)))

    async def show(
        self, call: Call, ruling: Ruling, receipt: Card | None = None, source: Card | None = None
    ) -> None:
        call.committed = True
        if isinstance(ruling.command, Start | Dismiss):
            self.keeper.retire(ruling.table)
        await self.stage.show(call, ruling, receipt or self._receipt(ruling), source)

    def _receipt(self, ruling: Ruling) -> Card:
        """For an action of which the channel hears nothing, as one on a hidden fighter."""
        view = self.games.private_view(as_seen_by(ruling.table, ruling.actor), ruling.actor)
        told = narrate(view, ruling.events) if self.games.public_view(ruling.table).unseen else []
        return Card("\n\n".join(passage.text for passage in told) or view.say("done"))

    async def answer_error(
        self, interaction: discord.Interaction["Gyoji"], error: BaseException
    ) -> None:
        call = Call.of(interaction)
        if isinstance(error, Redelivered):
            call.abandon()
            return
        try:
            await call.private(Card(await self._explain(interaction, error)))
        except UNDELIVERED as failure:
            log.warning("could not answer interaction %s: %s", interaction.id, undelivered(failure))

    async def _explain(
        self, interaction: discord.Interaction["Gyoji"], error: BaseException
    ) -> str:
        voice = self.voice(interaction)
        if not isinstance(error, Refusal):
            if isinstance(error, discord.HTTPException | aiohttp.ClientError):
                log.warning("a reply to %s was lost: %s", interaction.id, undelivered(error))
            else:
                log.error("interaction %s failed", interaction.id, exc_info=error)
            if Call.of(interaction).committed:
                return voice.say("error-after-saving")
            return voice.say(
                "refusal-not-saved" if isinstance(error, FAILURES) else "error-unexpected"
            )
        with suppress(Refusal, *FAILURES):
            voice = (await self.visit(interaction)).view
        return self.games.voice_for(error, voice).refusal(error)


def _extensions() -> list[str]:
    """The shared cogs, and each game's `cog`."""
    found = pkgutil.iter_modules([str(resources.files("cogs"))])
    return [f"cogs.{each.name}.cog" if each.ispkg else f"cogs.{each.name}" for each in found]
