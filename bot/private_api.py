"""What needs names which discord.py does not make public, and so pin its version."""

import time
from typing import Any, cast

import discord
import yarl

from bot.config import Config

ORIGINAL = cast(int, "@original")
"""In place of a message's id, an interaction's first response."""
_SWEEP_SECONDS = 30


def redirect(config: Config) -> None:
    if config.api_url:
        discord.http.Route.BASE = config.api_url.rstrip("/")
    if config.gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(config.gateway_url)


def sweep_rate_limits_seldom(http: Any) -> None:
    """It walks every channel's bucket on each new one, which tells with a thousand channels."""
    sweep, due = http._try_clear_expired_ratelimits, 0.0

    def sweep_if_due() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SWEEP_SECONDS
            sweep()

    http._try_clear_expired_ratelimits = sweep_if_due
