"""One interaction, and the ways to answer it whatever has been sent so far."""

import asyncio
import dataclasses
import zlib
from contextlib import suppress

import aiohttp
import discord
import msgspec

from bot import private_api
from bot.i18n import language_of
from bot.messaging.channels import Channels, Token
from bot.table.state import Actor
from bot.ui.cards import ADDRESS_LIMIT, Card
from bot.ui.text import paginate, shorten
from bot.util.text_files import MAX_FILE_BYTES, check_size
from rules.engine import Refusal, require

DEFER_AFTER_SECONDS = 2.0
MOST_REPLIES = 6
"""An answer and five follow-ups, which is all that Discord allows where only a user installed us."""
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
OPENING = "~"
"""Leads the part of a text box's id that is new at each opening, before its address."""


class Call:
    """One interaction, with the ways to answer it.

    Discord wants a first answer within three seconds, so a slow one is deferred in private.
    """

    def __init__(self, interaction: discord.Interaction, channels: Channels | None = None) -> None:
        self.interaction = interaction
        self._channels = channels or Channels(interaction.client)
        self._channels.note(interaction)
        self.actor = Actor(
            interaction.user.id,
            interaction.channel_id or 0,
            interaction.guild_id,
            interaction.id,
            language_of(interaction.locale),
            interaction.permissions.manage_guild,
            getattr(interaction.channel, "parent_id", None),
        )
        self._look = self._channels.look(self.actor.channel_id)
        source = interaction.message
        self.source_id = source.id if source else None
        self.committed = False
        self.from_prompt = False
        """Whether the source is the public card of the prompt that is being answered."""
        self._open_form = bool(source and source.flags.ephemeral)
        """Whether there is a private message of ours, a form or a deferral, to write over."""
        self.is_private = self._open_form
        """Whether the first response, or what was pressed, is hidden from the channel."""
        self._posts = 0
        self._lock = asyncio.Lock()
        self._deferring: asyncio.Task[None] | None = None
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(DEFER_AFTER_SECONDS, self._start_deferring)
        if interaction.type is discord.InteractionType.autocomplete:
            self._timer.cancel()  # Autocomplete cannot be deferred.

    @classmethod
    def of(cls, interaction: discord.Interaction, channels: Channels | None = None) -> "Call":
        """The interaction's one call, which is made when it is first asked for."""
        if "call" not in interaction.extras:
            interaction.extras["call"] = cls(interaction, channels)
        call: Call = interaction.extras["call"]
        return call

    @property
    def from_form(self) -> bool:
        """Whether what was pressed is on a private message."""
        source = self.interaction.message
        return bool(source and source.flags.ephemeral)

    @property
    def card_id(self) -> int | None:
        """The prompt's card that was pressed, or that opened the form that was."""
        if self.from_prompt:
            return self.source_id
        return self._channels.cards_behind.get(self.source_id or 0)

    async def private(self, card: Card) -> None:
        """Answer for the caller's eyes only, in place of the form that they used if there is one."""
        async with self._lock:
            if self._open_form:
                await self._edit_source(card)
            else:
                await self._send(card, ephemeral=True)

    async def progress(self, card: Card) -> None:
        """Give a first answer in private, which the next private one is written over."""
        await self.private(card)
        self._open_form = True

    async def private_pages(self, blocks: list[str], separator: str = "\n") -> None:
        """Answer in private, in as many messages as the blocks need."""
        for page in paginate(blocks, separator):
            await self.private(Card(page))

    async def public(self, card: Card, *, is_final: bool = False) -> int:
        """Post in the channel, and return the message's id. The caller is never pinged.

        A final message is never edited or deleted, and so pushes no other's token out of memory.
        """
        if self.actor.user_id in card.pings:
            others = [user for user in card.pings if user != self.actor.user_id]
            card = dataclasses.replace(card, pings=others)
        async with self._lock:
            if self.is_private:
                return await self._post_apart(card)
            return await self._send(card, ephemeral=False, is_final=is_final)

    async def replace(self, card: Card) -> None:
        """Write over the message whose button was pressed."""
        async with self._lock:
            await self._edit_source(card)

    async def replace_card(self, card: Card) -> bool:
        """Write over the message of `card_id`, and close any form. False if that has failed."""
        if self.from_prompt:
            await self.replace(card)
            return True
        async with self._lock:
            await self._acknowledge()
            # The form is at the foot of the channel, and an old card may be far above it.
            if not await self._channels.edit_if_recent(
                self.actor.channel_id, self.card_id or 0, card
            ):
                return False
            await self._close_form()
        return True

    async def ask(
        self, title: str, label: str, address: str, max_length: int, paragraph: str | None = None
    ) -> None:
        """Open a text box, whose answer comes back to `address`. `paragraph` makes it a large one."""
        # A phone shows again what was last typed into a box of the same id.
        custom_id = f"{OPENING}{zlib.crc32(str(self.interaction.id).encode()):x}:{address}"
        require(len(custom_id) <= ADDRESS_LIMIT, "too-many-options")
        modal = discord.ui.Modal(title=shorten(title, 45), custom_id=custom_id)
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id="answer",
            max_length=max_length,
            default=paragraph or None,
            style=discord.TextStyle.short if paragraph is None else discord.TextStyle.paragraph,
        )
        modal.add_item(discord.ui.Label(text=shorten(label, 45), component=box))
        modal.stop()
        async with self._lock:
            self._timer.cancel()
            await self.interaction.response.send_modal(modal)

    def abandon(self) -> None:
        """Leave the interaction unanswered, and do not defer it."""
        self._timer.cancel()

    async def _post_apart(self, card: Card) -> int:
        """Post after a private reply. A follow-up would look like a reply to a deleted message."""
        await self._acknowledge()
        message_id = await self._post_plainly(card) or await self._send(card, ephemeral=False)
        await self._close_form()
        return message_id

    async def _acknowledge(self) -> None:
        self._timer.cancel()
        if not self.interaction.response.is_done():
            await self.interaction.response.defer()

    async def _close_form(self) -> None:
        if self._open_form:
            self._open_form = False
            with suppress(*UNDELIVERED):
                await self.interaction.delete_original_response()

    async def _post_plainly(self, card: Card) -> int | None:
        """None where Gyoji may not post by itself."""
        if not self._channels.access(self.actor.channel_id).barrier:
            self._posts += 1
            with suppress(discord.Forbidden):
                nonce = f"{self.interaction.id}-{self._posts}"
                return await self._channels.post(self.actor.channel_id, card, nonce)
        return None

    async def _send(self, card: Card, *, ephemeral: bool, is_final: bool = False) -> int:
        self._timer.cancel()
        interaction = self.interaction
        content = card.for_sending(self._look)
        if interaction.response.is_done():
            if self._open_form and not self.source_id:
                await self._edit_source(Card("…"))  # Or the follow-up takes the deferral's place.
                self._open_form = True
            message = await interaction.followup.send(**content, ephemeral=ephemeral, wait=True)
            message_id = known_as = message.id
        else:
            response = await interaction.response.send_message(**content, ephemeral=ephemeral)
            message_id = response.message_id or 0
            known_as = private_api.ORIGINAL
            self.is_private = ephemeral
        if not (ephemeral or is_final):
            self._channels.hold(message_id, Token.of(interaction, known_as))
        elif ephemeral and self.from_prompt and self.source_id:
            self._channels.cards_behind[message_id] = self.source_id
        return message_id

    async def _edit_source(self, card: Card) -> None:
        self._timer.cancel()
        self._open_form = False
        if self.interaction.response.is_done():
            await self.interaction.edit_original_response(**card.for_editing(self._look))
        else:
            await self.interaction.response.edit_message(**card.for_editing(self._look))
        if self.source_id and not self.is_private:
            self._channels.hold(self.source_id, Token.of(self.interaction))

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._lock:
            if self.interaction.response.is_done():
                return
            with suppress(*UNDELIVERED):
                if self.source_id:
                    await self.interaction.response.defer()
                else:
                    await self.interaction.response.defer(ephemeral=True, thinking=True)
                    self._open_form = self.is_private = True


class _Box(msgspec.Struct):
    """A text box, or the label around one."""

    value: str = ""
    component: "_Box | None" = None


class _Press(msgspec.Struct):
    """What Discord sends of a button, a menu or a text box."""

    custom_id: str = ""
    values: list[str] = []
    components: list[_Box] = []


def pressed_address(interaction: discord.Interaction) -> str:
    """The address of the button or text box, or of the menu's choice."""
    press = msgspec.convert(interaction.data, _Press)
    return press.values[0] if press.values else press.custom_id


def typed_text(interaction: discord.Interaction) -> str | None:
    """What was typed into a text box, if that is what this is."""
    labels = msgspec.convert(interaction.data, _Press).components
    return next((label.component.value for label in labels if label.component), None)


async def download(file: discord.Attachment, limit: int = MAX_FILE_BYTES) -> bytes:
    """An attachment's bytes. It is refused if it is too large or cannot be fetched."""
    check_size(file.size, limit)
    try:
        return await file.read()
    except UNDELIVERED:
        raise Refusal("download-failed") from None


def undelivered(error: BaseException) -> str:
    """A failure in words for the log, without a connection error's address and its token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
