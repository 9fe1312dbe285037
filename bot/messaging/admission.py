"""What every interaction goes through first."""

import asyncio

import discord

from bot.messaging.channels import Channels
from bot.messaging.replies import Call
from bot.storage.servers import ServerStore
from bot.util.cache import Recent
from bot.util.rate_limit import WINDOW_SECONDS, RateLimit
from rules.engine import require

_GRACE_SECONDS = 5


class Admission:
    """Lets each interaction in once, unless its user is too fast or the bot is stopping."""

    def __init__(self, servers: ServerStore, channels: Channels, commands_allowed: int) -> None:
        self.rate_limit = RateLimit(commands_allowed)
        self._servers = servers
        self._channels = channels
        self._limit = commands_allowed
        self._at_work: set[asyncio.Task[object]] = set()
        self._is_closing = False
        self._seen: Recent[int, None] = Recent(4096)

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Whether an interaction is new. Raise a `Refusal` for one that is turned away."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if task := asyncio.current_task():
            self._at_work.add(task)
            task.add_done_callback(self._at_work.discard)
        Call.of(interaction, self._channels)
        require(not self._is_closing, "stopping")
        is_allowed = self.rate_limit.allows(interaction.user.id)
        require(is_allowed, "slow-down", limit=self._limit, seconds=WINDOW_SECONDS)
        await self.introduce(interaction)
        return True

    async def introduce(self, interaction: discord.Interaction) -> None:
        """Add to the actor what the server's settings say of them."""
        call = Call.of(interaction, self._channels)
        user = interaction.user
        settings = await self._servers.get(call.actor.guild_id)
        if settings.gm_role or settings.language:
            role = isinstance(user, discord.Member) and user.get_role(settings.gm_role or 0)
            call.actor = call.actor._replace(
                has_gm_role=bool(role), server_language=settings.language
            )

    async def close(self) -> None:
        """Let what has been taken on finish, so that no committed action goes unanswered."""
        self._is_closing = True
        if self._at_work:
            await asyncio.wait(self._at_work, timeout=_GRACE_SECONDS)
