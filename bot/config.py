"""The program's settings."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from bot.util.text_files import decode_text
from rules.engine.durations import OFF, seconds_in
from rules.engine.refusal import Refusal
from rules.registry import DIALECTS

VARIABLES = (
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "GYOJI_RATE_LIMIT",
    "GYOJI_CHAT_ROLLS",
    "GYOJI_SHARDS",
    "GYOJI_GAMES",
    "GYOJI_KEEP_JOURNALS",
    "GYOJI_KEEP_REMOVED_SERVERS",
    "DISCORD_API_URL",
    "DISCORD_GATEWAY_URL",
)
_DAY = 86400


class StartupError(Exception):
    """A reason not to start, in one line for the person who runs the bot."""


@dataclass(frozen=True)
class Config:
    """The settings that the bot starts with."""

    token: str = field(default="", repr=False)
    database_url: str = field(default="sqlite:///gyoji.db", repr=False)
    api_url: str | None = None
    gateway_url: str | None = None
    rate_limit: int = 30
    chat_rolls: bool = False
    shard_ids: tuple[int, ...] = (0,)
    shard_count: int = 1
    games: tuple[str, ...] = ()
    """Those whose commands are registered. With none named, all are."""
    keep_journals: int | None = None
    """For how many seconds. With None, for good."""
    keep_removed_servers: int | None = None
    """The same, for the data of a server that no longer has the bot."""

    @classmethod
    def load(cls) -> "Config":
        """Read the settings from the environment and `.env`."""
        return cls.of(environment())

    @classmethod
    def of(cls, variables: Mapping[str, str | None]) -> "Config":
        """Read the settings from these variables. A blank one counts as unset."""
        stripped = {name: value.strip() for name, value in variables.items() if value}
        values = {name: value for name, value in stripped.items() if value}
        rate_limit = values.get("GYOJI_RATE_LIMIT", str(cls.rate_limit))
        if not rate_limit.isdecimal():
            raise StartupError("GYOJI_RATE_LIMIT must be a whole number; 0 is no limit.")
        shard_ids, shard_count = _shards(values.get("GYOJI_SHARDS", "0/1"))
        return cls(
            shard_ids=shard_ids,
            shard_count=shard_count,
            games=_games(values.get("GYOJI_GAMES", "")),
            keep_journals=_time_to_keep("GYOJI_KEEP_JOURNALS", values),
            keep_removed_servers=_time_to_keep("GYOJI_KEEP_REMOVED_SERVERS", values),
            token=values.get("DISCORD_TOKEN", ""),
            database_url=values.get("DATABASE_URL", cls.database_url),
            api_url=values.get("DISCORD_API_URL"),
            gateway_url=values.get("DISCORD_GATEWAY_URL"),
            rate_limit=int(rate_limit),
            chat_rolls=values.get("GYOJI_CHAT_ROLLS", "").lower() in ("1", "true", "yes", "on"),
        )


def environment() -> dict[str, str | None]:
    """What `.env` in the working directory says, and the environment over it."""
    file = Path(".env")
    try:
        text = decode_text(file.read_bytes()) if file.exists() else ""
    except (OSError, UnicodeDecodeError):
        raise StartupError("Cannot read .env. Save it as UTF-8.") from None
    return {**dotenv_values(stream=StringIO(text)), **os.environ}


def _shards(text: str) -> tuple[tuple[int, ...], int]:
    if found := re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?/([0-9]{1,5})", text):
        first, last, count = map(int, (found[1], found[2] or found[1], found[3]))
        if first <= last < count:
            return tuple(range(first, last + 1)), count
    raise StartupError("GYOJI_SHARDS must be this process's shards and the total, such as 0-3/8.")


def _games(text: str) -> tuple[str, ...]:
    named = re.findall(r"[^\s,、]+", text.lower().replace("_", "-"))
    if unknown := [name for name in named if name not in DIALECTS]:
        known = ",".join(DIALECTS)
        raise StartupError(f"GYOJI_GAMES has {unknown[0]!r}, and takes any of {known}.")
    return tuple(game for game in DIALECTS if game in named)


def _time_to_keep(name: str, values: Mapping[str, str]) -> int | None:
    """Less than a day is refused, so that `6m` for six months cannot delete everything."""
    text = values.get(name, OFF)
    try:
        return seconds_in(f"{text}d" if text.isdecimal() else text, _DAY, 36_500 * _DAY)
    except Refusal:
        raise StartupError(
            f"{name} is {text!r}, and must be off, or from one day to a hundred years:"
            " a number of days such as 90, or a duration such as 30d or 36h."
        ) from None
