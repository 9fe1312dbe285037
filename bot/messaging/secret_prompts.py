"""Asking the GM in private, when the table waits only for fighters whom the players cannot see."""

import logging

import discord

from bot.games.registry import Games
from bot.messaging.channels import Token
from bot.messaging.replies import UNDELIVERED, Call, undelivered
from bot.table.journal import Ruling
from bot.table.permissions import as_seen_by, is_gm
from bot.table.state import Actor, Table
from bot.ui.cards import Card
from bot.ui.prompts import prompt_card
from bot.ui.view import Markup
from bot.util.cache import Recent

log = logging.getLogger(__name__)


class Whispers:
    """What sends the GM the prompts that the channel may not see.

    A private message needs an interaction, so the GM's latest one in each channel is kept.
    """

    def __init__(self, games: Games) -> None:
        self._games = games
        self._latest: Recent[int, tuple[Actor, Token]] = Recent(4096)

    async def after_action(self, call: Call, ruling: Ruling) -> None:
        """Ask if the wait is a new one, or the GM has just answered a part of it."""
        before, table = ruling.before, ruling.table
        if is_gm(as_seen_by(table, call.actor), call.actor.user_id):
            # A role can be taken away unseen, so only a seat at the table counts later on.
            actor = call.actor._replace(has_gm_role=False)
            self._latest[table.channel_id] = actor, Token.of(call.interaction)
            await self.repeat(call, table)
        elif self._is_secret(table) and not (
            before and self._is_secret(before) and before.prompt_id == table.prompt_id
        ):
            await self.ask_unprompted(call.interaction.client, table)

    async def ask_unprompted(self, client: discord.Client, table: Table) -> None:
        """Send a secret prompt to a GM who did not take the last action."""
        if self._is_secret(table):
            try:
                await self._reach_the_gm(client, table)
            except UNDELIVERED as error:
                log.warning("could not reach the GM of %s: %s", table.id, undelivered(error))

    async def repeat(self, call: Call, table: Table) -> None:
        """Show a caller who is the GM the prompt that the channel is not shown."""
        if self._is_secret(table) and (card := self._card(table, call.actor)):
            await call.private(card)

    async def _reach_the_gm(self, client: discord.Client, table: Table) -> None:
        actor, token = self._latest.get(table.channel_id) or (None, None)
        if actor and token and token.is_live and (card := self._card(table, actor)):
            await token.webhook.send(**card.for_sending(), ephemeral=True)
        elif table.seating.gms:
            place = Markup(f"<#{table.channel_id}>")
            direct = await client.create_dm(discord.Object(table.seating.gms[0]))
            text = self._games.public_view(table).say("ask-in-secret", place=place)
            card = Card(text, pings=table.seating.gms[:1])
            await direct.send(**card.for_sending())

    def _is_secret(self, table: Table) -> bool:
        return bool(table.prompt_id) and self._games.public_view(table).prompt is None

    def _card(self, table: Table, actor: Actor) -> Card | None:
        """None for anyone but a GM."""
        view = self._games.private_view(as_seen_by(table, actor), actor)
        card = prompt_card(table, self._games.of(table), view)
        return card and Card(card.text, card.rows)
