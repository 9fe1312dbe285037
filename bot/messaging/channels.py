"""What Gyoji may do in each channel, and the way to reach a message that it has posted."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import discord

from bot import private_api
from bot.ui.cards import Card, Look
from bot.util.cache import Recent

TOKEN_SECONDS = 14 * 60  # Discord honours an interaction's token for fifteen minutes.
_MISSING_ACCESS = 50001


class Lack(StrEnum):
    """Something that Gyoji needs in a channel and does not have. Each has a message `lack-<id>`."""

    BOT_USER = "bot-user"
    VIEW = "view-channel"
    SEND = "send-messages"
    SEND_IN_THREADS = "send-messages-in-threads"
    PIN = "pin-messages"
    HISTORY = "read-message-history"
    PINS = "pins"
    """The channel takes no pins, as in a voice channel's chat, or no more of them."""


@dataclass
class Access:
    """Gyoji's standing in one channel, as of the latest interaction there."""

    permissions: discord.Permissions
    is_thread: bool = False
    has_bot_user: bool = True
    refused: Lack | None = None
    """What a 403 has shown, against the permissions. A private thread does this."""

    @property
    def barrier(self) -> Lack | None:
        """What keeps Gyoji from posting by itself."""
        if not self.has_bot_user:
            return Lack.BOT_USER
        if not self.permissions.view_channel:
            return Lack.VIEW
        if self.is_thread and not self.permissions.send_messages_in_threads:
            return Lack.SEND_IN_THREADS
        if not self.is_thread and not self.permissions.send_messages:
            return Lack.SEND
        return self.refused

    @property
    def can_see(self) -> bool:
        """Whether Gyoji can edit and delete its own messages without their tokens."""
        return self.barrier not in (Lack.BOT_USER, Lack.VIEW)

    @property
    def lacks_for_pinning(self) -> list[Lack]:
        """The permissions that pinning needs and Gyoji does not have."""
        needs = {
            Lack.PIN: self.permissions.pin_messages,
            Lack.HISTORY: self.permissions.read_message_history,
        }
        return [lack for lack, is_met in needs.items() if not is_met]


class Token(NamedTuple):
    """An interaction's hold on one of its messages. It needs no permission, and is not counted."""

    webhook: discord.Webhook
    message: int
    expires: float

    @classmethod
    def of(cls, interaction: discord.Interaction, message: int = private_api.ORIGINAL) -> "Token":
        return cls(interaction.followup, message, time.monotonic() + TOKEN_SECONDS)

    @property
    def is_live(self) -> bool:
        return time.monotonic() < self.expires


class Channels:
    """Sends, edits and deletes outside of a reply, and makes no request that must fail."""

    def __init__(self, client: discord.Client) -> None:
        self.client = client
        self._access: Recent[int, Access] = Recent(8192)
        self._tokens: Recent[int, Token] = Recent(4096)
        self.cards_behind: Recent[int, int] = Recent(1024)
        """For each private form that a prompt's card has opened, that card."""
        self.command_ids: Mapping[str, str] = {}

    def note(self, interaction: discord.Interaction) -> None:
        """Take in the permissions that come with every interaction."""
        channel_id = interaction.channel_id or 0
        known = self._access.get(channel_id)
        access = Access(
            interaction.app_permissions,
            isinstance(interaction.channel, discord.Thread),
            self.client.get_guild(interaction.guild_id or 0) is not None,
        )
        if known and known.permissions == access.permissions:
            access.refused = known.refused
        self._access[channel_id] = access

    def access(self, channel_id: int) -> Access:
        """Gyoji's standing in a channel. One that has not been heard from is worth a try."""
        return self._access.get(channel_id) or Access(discord.Permissions.all())

    def look(self, channel_id: int) -> Look:
        """What a message may use in a channel. Plain text is the safe guess for an unknown one."""
        access = self._access.get(channel_id)
        return Look(bool(access and access.permissions.embed_links), self.command_ids)

    def hold(self, message_id: int, token: Token) -> None:
        """Keep the token by which a message can be edited or deleted."""
        self._tokens[message_id] = token

    def token(self, message_id: int) -> Token | None:
        """The message's token, if one is held and has not expired."""
        token = self._tokens.get(message_id)
        return token if token and token.is_live else None

    def can_reach(self, channel_id: int, message_id: int) -> bool:
        """Whether Gyoji can edit or delete this message, by its token or by permission."""
        return bool(self.token(message_id)) or self.access(channel_id).can_see

    async def post(self, channel_id: int, card: Card, nonce: str | None = None) -> int:
        """Post a plain message, and return its id. Ask `access` first."""
        channel = self.client.get_partial_messageable(channel_id)
        arguments = card.for_sending(self.look(channel_id))
        arguments["nonce"] = nonce
        with self._learning_from_refusals(channel_id):
            return (await channel.send(**arguments)).id

    async def post_after(self, channel_id: int, earlier_id: int, card: Card) -> int:
        """Post as a follow-up to an earlier message if its token is live, and else plainly."""
        if token := self.token(earlier_id):
            with suppress(discord.HTTPException):
                content = card.for_sending(self.look(channel_id))
                message = await token.webhook.send(**content, wait=True)
                self.hold(message.id, token._replace(message=message.id))
                return message.id
        return await self.post(channel_id, card)

    async def edit(self, channel_id: int, message_id: int, card: Card) -> None:
        """Write over a message. A card with no text changes only the buttons."""
        changes = card.for_editing(self.look(channel_id)) if card.text else card.for_marking()
        if token := self.token(message_id):
            with suppress(discord.HTTPException):  # The channel's own route says what has gone.
                await token.webhook.edit_message(token.message, **changes)
                return
        if self.access(channel_id).can_see:
            with self._learning_from_refusals(channel_id):
                await self._message(channel_id, message_id).edit(**changes)

    async def edit_if_recent(self, channel_id: int, message_id: int, card: Card) -> bool:
        """Write over a message by its token alone. False if that has expired, or the edit fails."""
        if token := self.token(message_id):
            with suppress(discord.HTTPException):
                changes = card.for_editing(self.look(channel_id))
                await token.webhook.edit_message(token.message, **changes)
                return True
        return False

    async def delete(self, channel_id: int, message_id: int) -> None:
        if token := self.token(message_id):
            self._tokens.forget(message_id)
            with suppress(discord.HTTPException):
                await token.webhook.delete_message(token.message)
                return
        if self.access(channel_id).can_see:
            with self._learning_from_refusals(channel_id):
                await self._message(channel_id, message_id).delete()

    async def pin(self, channel_id: int, message_id: int) -> None:
        await self._message(channel_id, message_id).pin()

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)

    @contextmanager
    def _learning_from_refusals(self, channel_id: int) -> Iterator[None]:
        try:
            yield
        except discord.Forbidden as error:
            access = self._access[channel_id] = self.access(channel_id)
            sending = Lack.SEND_IN_THREADS if access.is_thread else Lack.SEND
            access.refused = Lack.VIEW if error.code == _MISSING_ACCESS else sending
            raise
