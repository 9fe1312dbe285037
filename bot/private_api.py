"""What needs names which discord.py does not make public, and so pin its version."""

import time
from collections.abc import Callable
from typing import Any, cast

import discord
import yarl
from discord import app_commands

from bot.config import Config

ORIGINAL = cast(int, "@original")
"""In place of a message's id, an interaction's first response."""
HANDLER_TASKS = ("CommandTree-invoker", "discord.py: on_interaction", "discord.py: on_message")
"""The names of the tasks in which discord.py handles a command, a press and a chat message."""
Json = dict[str, Any]
_SWEEP_SECONDS = 30


def redirect(config: Config) -> None:
    """Point discord.py at the API and gateway that the settings name, if any."""
    if config.api_url:
        discord.http.Route.BASE = config.api_url.rstrip("/")
    if config.gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(config.gateway_url)


def sweep_rate_limits_seldom(http: discord.http.HTTPClient) -> None:
    """Have discord.py clear its expired rate limits only now and then.

    It walks every channel's bucket on each new one, which tells with a thousand channels.
    """
    sweep = http._try_clear_expired_ratelimits
    due = 0.0

    def sweep_if_due() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SWEEP_SECONDS
            sweep()

    http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]


def drop_servers_that_ready_omits(client: discord.Client) -> None:
    """Have a shard's new session start from the servers that Discord lists for it.

    A sharded client only adds them, and so keeps one that removed the bot between two sessions.
    """
    state = client._connection
    parse_ready = state.parsers["READY"]

    def parse_afresh(data: Json) -> None:
        listed = {int(guild["id"]) for guild in data["guilds"]}
        for guild in list(client.guilds):
            if guild.shard_id == data["shard"][0] and guild.id not in listed:
                state._remove_guild(guild)
        parse_ready(data)

    state.parsers["READY"] = parse_afresh


def handle_interactions_only_if(
    client: discord.Client, is_needed: Callable[[discord.Interaction], bool]
) -> None:
    """Start no task for the client's own `on_interaction` where it has nothing to do.

    That saves 3% of a `/roll`. Listeners still hear of every interaction.
    """
    schedule, handler = client._schedule_event, getattr(client, "on_interaction", None)

    def schedule_if_needed(listener: Any, event_name: str, *args: Any, **kwargs: Any) -> None:
        if listener != handler or is_needed(args[0]):
            schedule(listener, event_name, *args, **kwargs)

    client._schedule_event = schedule_if_needed  # type: ignore[method-assign, assignment]


def silence_voice_warnings() -> None:
    """Stop the warnings about voice libraries.

    Gyoji has no use for voice, so its libraries are not missed.
    """
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def command_json(tree: app_commands.CommandTree[discord.Client]) -> list[Json]:
    """The commands in the form that Discord takes."""
    return [command.to_dict(tree) for command in tree.get_commands()]


async def request_commands(client: discord.Client, method: str, **request: Any) -> list[Json]:
    """Get or put the application's commands as JSON, which keeps their localisations."""
    path = "/applications/{application_id}/commands"
    route = discord.http.Route(method, path, application_id=client.application_id)
    return cast("list[Json]", await client.http.request(route, **request))


class RawView(discord.ui.View):
    """Rows in the form that Discord takes. Presses are routed by address, so it needs no items."""

    def __init__(self, rows: list[Json]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # discord.py keeps a view that has not stopped.

    def to_components(self) -> list[Json]:
        return self._rows
