"""Bringing a table to the channel in which its GM asks, which shows that they may post there."""

from bot.flows.services import Services
from bot.messaging.replies import Call
from bot.table.commands import Move
from bot.ui.cards import Button, Card, button_rows
from bot.ui.routes import Route
from bot.ui.view import Voice
from rules.engine import require

ROUTE = Route[int]("fetch")
_MOST_OFFERED = 10


async def offer(bot: Services, call: Call, voice: Voice) -> None:
    """List the caller's tables in the server's other channels, with a button for each."""
    tables = await bot.referee.store.run_by(call.actor)
    channels = [channel for channel in tables if channel != call.actor.channel_id][:_MOST_OFFERED]
    require(channels, "nothing-to-move")
    lines = [f"{number}\\. <#{channel}>" for number, channel in enumerate(channels, 1)]
    buttons = [
        Button(voice.label("button-fetch", number=number), ROUTE(channel))
        for number, channel in enumerate(channels, 1)
    ]
    await call.private(Card("\n".join([voice.say("move-which"), *lines]), button_rows(buttons)))


async def fetch(bot: Services, call: Call, channel_id: int) -> None:
    """Move another channel's table to this one."""
    await bot.show(call, await bot.referee.move(call.actor, Move(channel_id)))
