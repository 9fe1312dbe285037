"""One interaction, and the ways to answer it whatever has been sent so far."""

import asyncio
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from bot.sheets.decoding import check_size
from bot.table import Actor
from bot.ui.cards import Card
from bot.ui.text import paginate, shorten
from bot.words import language_of
from rules.engine import Refusal

DEFER_AFTER_SECONDS = 2.0
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
_DONE = Card("✓")


class Call:
    """Discord wants a first answer within three seconds, so a slow one is deferred in private."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.actor = Actor(
            interaction.user.id,
            interaction.channel_id or 0,
            interaction.guild_id,
            interaction.id,
            language_of(interaction.locale),
            interaction.permissions.manage_guild,
            getattr(interaction.channel, "parent_id", None),
        )
        source = interaction.message
        self.source_id = source.id if source else None
        self.committed = False
        self.from_prompt = False
        """Whether the source is the public card of the prompt that is being answered."""
        self._open_form = bool(source and source.flags.ephemeral)
        """Whether there is a private message of ours, a form or a deferral, to write over."""
        self._lock = asyncio.Lock()
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(
            DEFER_AFTER_SECONDS, self._start_deferring
        )
        if interaction.type is discord.InteractionType.autocomplete:
            self._timer.cancel()  # Autocomplete cannot be deferred.

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Call":
        if "call" not in interaction.extras:
            interaction.extras["call"] = cls(interaction)
        call: Call = interaction.extras["call"]
        return call

    @property
    def from_form(self) -> bool:
        source = self.interaction.message
        return bool(source and source.flags.ephemeral)

    async def private(self, card: Card) -> None:
        """Answer for the caller's eyes only, in place of the form that they used if there is one."""
        async with self._lock:
            if self._open_form and not card.attachment:
                await self._edit_source(card)
            else:
                await self._send(card, ephemeral=True)

    async def private_pages(self, blocks: list[str], separator: str = "\n") -> None:
        for page in paginate(blocks, separator):
            await self.private(Card(page))

    async def public(self, card: Card) -> int:
        """Post in the channel, and return the message's id."""
        async with self._lock:
            return await self._send(card, ephemeral=False)

    async def replace(self, card: Card) -> None:
        """Write over the message whose button was pressed."""
        async with self._lock:
            await self._edit_source(card)

    async def ask(
        self, title: str, label: str, address: str, max_length: int, paragraph: str | None = None
    ) -> None:
        """Open a text box, whose answer comes back to `address`. `paragraph` makes it a large one."""
        modal = discord.ui.Modal(title=shorten(title, 45), custom_id=address)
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
        self._timer.cancel()

    async def _send(self, card: Card, *, ephemeral: bool) -> int:
        self._timer.cancel()
        if self._open_form:
            await self._edit_source(_DONE)
        response = self.interaction.response
        if response.is_done():
            return (
                await self.interaction.followup.send(
                    **card.for_sending(), ephemeral=ephemeral, wait=True
                )
            ).id
        return (
            await response.send_message(**card.for_sending(), ephemeral=ephemeral)
        ).message_id or 0

    async def _edit_source(self, card: Card) -> None:
        self._timer.cancel()
        self._open_form = False
        if self.interaction.response.is_done():
            await self.interaction.edit_original_response(**card.for_editing())
        else:
            await self.interaction.response.edit_message(**card.for_editing())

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
                    self._open_form = True


def typed_text(interaction: discord.Interaction) -> str | None:
    """What was typed into a text box, if that is what this is."""
    data: Any = interaction.data
    return str(data["components"][0]["component"]["value"]) if "components" in data else None


async def download(file: discord.Attachment) -> bytes:
    check_size(file.size)
    try:
        return await file.read()
    except UNDELIVERED:
        raise Refusal("download-failed") from None


def undelivered(error: BaseException) -> str:
    """For the log. A connection error may quote its address, which holds an interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
