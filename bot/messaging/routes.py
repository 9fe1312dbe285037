"""Handing each button, menu and text box to the handler of its route."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Self

import discord

from bot.messaging.replies import OPENING, pressed_address
from rules.engine import require

Handler = Callable[[discord.Interaction, list[str]], Awaitable[None]]
"""Handles a press, given the parts of its address after the route."""


class Router(dict[str, Handler]):
    """The handlers, by route. Going by address alone lets a button outlive a restart."""

    def __setitem__(self, route: str, handler: Handler) -> None:
        if route in self:
            raise ValueError(f"The route {route!r} has a handler already.")
        super().__setitem__(route, handler)

    def __ior__(self, handlers: Mapping[str, Handler]) -> Self:  # type: ignore[override, misc]
        for route, handler in handlers.items():
            self[route] = handler
        return self

    async def dispatch(self, interaction: discord.Interaction) -> None:
        """Hand a press to its route's handler, or refuse it as stale."""
        route, *parts = pressed_address(interaction).split(":")
        if route.startswith(OPENING):
            route, *parts = parts
        require(route in self, "stale-button")
        await self[route](interaction, parts)
