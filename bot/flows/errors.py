"""Answering an interaction that was refused, or in which something went wrong."""

import logging
from contextlib import suppress

import aiohttp
import discord

from bot.flows.context import Visit
from bot.flows.services import Services
from bot.messaging.replies import UNDELIVERED, Call, undelivered
from bot.storage.database import FAILURES
from bot.storage.writer import Redelivered
from bot.ui.cards import Card
from rules.engine import Refusal

log = logging.getLogger(__name__)


async def answer_error(
    bot: Services, interaction: discord.Interaction, error: BaseException
) -> None:
    """Tell the caller in private why not, or whether anything was saved."""
    call = Call.of(interaction)
    if isinstance(error, Redelivered):
        call.abandon()
        return
    voice = bot.voice(interaction)
    if isinstance(error, Refusal):
        with suppress(Refusal, *FAILURES):
            voice = (await Visit.of(bot, call)).view
        text = bot.games.voice_for(error, voice).refusal(error)
    else:
        text = voice.say(_log_fault(call, error))
    try:
        await call.private(Card(text))
    except UNDELIVERED as failure:
        log.warning("could not answer interaction %s: %s", interaction.id, undelivered(failure))


def _log_fault(call: Call, error: BaseException) -> str:
    """Log a fault of ours or of Discord's, and return the id of the message for the caller."""
    if isinstance(error, discord.HTTPException | aiohttp.ClientError):
        log.warning("a reply to %s was lost: %s", call.interaction.id, undelivered(error))
    else:
        log.error("interaction %s failed", call.interaction.id, exc_info=error)
    if call.committed:
        return "error-after-saving"
    return "refusal-not-saved" if isinstance(error, FAILURES) else "error-unexpected"
