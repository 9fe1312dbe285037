"""`gyoji doctor`: checking the set-up, without changing it or joining the gateway."""

import os
import platform
import sys
from collections.abc import AsyncIterator
from difflib import get_close_matches
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import discord
from sqlalchemy import make_url

from bot import private_api
from bot.client import PERMISSIONS, Gyoji
from bot.config import VARIABLES, Config, StartupError, environment
from bot.messaging.command_sync import are_synced, as_allowed, definitions
from bot.messaging.replies import UNDELIVERED
from bot.serve import INTENT_IS_OFF, log_in
from bot.storage.database import create_engine, database_url, is_up_to_date
from rules.engine.durations import duration_text

OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)


class Grade(StrEnum):
    """How much a finding matters. Only `FAIL` would stop play."""

    OK = "ok"
    NOTE = "note"
    FAIL = "FAIL"


class Finding(NamedTuple):
    """One line of the report. Unless all is well, its text ends with the remedy."""

    grade: Grade
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.grade:4}  {self.subject + ':':9} {self.text}"


async def examine() -> AsyncIterator[Finding]:
    """A finding for each thing that play depends on, in the order in which to mend them."""
    yield check_python(sys.version_info[:2], platform.python_version())
    try:
        variables = environment()
        config = Config.of(variables)
    except StartupError as error:
        yield Finding(Grade.FAIL, "Settings", str(error))
        for finding in _unchecked("the settings", "Database", "Token", "Intents", "Commands"):
            yield finding
        return
    yield _check_settings(list(variables), config)
    yield await _check_database(config)
    for finding in await _check_discord(config):
        yield finding


def check_python(version: tuple[int, int], name: str) -> Finding:
    """Whether this version of Python is too old, untested or fine."""
    if version < OLDEST_PYTHON:
        return Finding(Grade.FAIL, "Python", f"{name} is too old. Install 3.11 or later.")
    if version > NEWEST_PYTHON:
        return Finding(Grade.NOTE, "Python", f"{name} is untested. If play fails, use 3.14.")
    return Finding(Grade.OK, "Python", name)


def _check_settings(names: list[str], config: Config) -> Finding:
    for name in names:
        if name.startswith(("GYOJI_", "DISCORD_")) and name not in VARIABLES:
            meant = get_close_matches(name, VARIABLES, n=1, cutoff=0.8)
            if meant:
                return Finding(Grade.NOTE, "Settings", f"{name} is ignored. Is it {meant[0]}?")
    lines = ["All can be read."]
    if config.keep_journals:
        lines.append(f"Journals are deleted after {duration_text(config.keep_journals)}.")
    if config.keep_removed_servers:
        time = duration_text(config.keep_removed_servers)
        lines.append(f"A server's data is deleted {time} after it removes the bot.")
    return Finding(Grade.OK, "Settings", " ".join(lines))


async def _check_database(config: Config) -> Finding:
    try:
        return Finding(Grade.OK, "Database", await _describe_database(config))
    except StartupError as error:
        return Finding(Grade.FAIL, "Database", f"{error} Check DATABASE_URL.")


async def _describe_database(config: Config) -> str:
    url = database_url(config.database_url)
    if url.get_backend_name() == "sqlite":
        file = Path(str(url.database))
        if not os.access(file.parent, os.W_OK):
            raise StartupError(f"The folder {file.parent} is missing, or cannot be written to.")
        if not os.access(file, os.F_OK):
            return f"`gyoji run` will make {file}."
        if not os.access(file, os.W_OK):
            raise StartupError(f"{file} cannot be written to.")
    engine = create_engine(url)
    is_current = await is_up_to_date(engine)
    await engine.dispose()
    return f"{url.database} opens" + ("." if is_current else ", and `gyoji run` will migrate it.")


async def _check_discord(config: Config) -> list[Finding]:
    private_api.redirect(config)
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await log_in(client, config.token)
        except StartupError as error:
            rejected = Finding(Grade.FAIL, "Token", str(error))
            return [rejected, *_unchecked("a token", "Intents", "Commands")]
        application = client.application
        assert application, "logging in fetches it"
        invite = discord.utils.oauth_url(application.id, permissions=PERMISSIONS)
        return [
            Finding(Grade.OK, "Token", f"It is {application.name}'s. Invite it with {invite}"),
            _check_intents(config, application.flags),
            await _check_commands(config, client, application),
        ]


def _check_intents(config: Config, flags: discord.ApplicationFlags) -> Finding:
    if not config.chat_rolls:
        return Finding(Grade.OK, "Intents", "No privileged intent is needed.")
    if flags.gateway_message_content or flags.gateway_message_content_limited:
        return Finding(Grade.OK, "Intents", "Message Content is on, for rolls typed as chat.")
    return Finding(Grade.FAIL, "Intents", INTENT_IS_OFF)


async def _check_commands(
    config: Config, client: discord.Client, application: discord.AppInfo
) -> Finding:
    if application.interactions_endpoint_url:
        remedy = "Clear the Interactions Endpoint URL in the Developer Portal."
        return Finding(Grade.FAIL, "Commands", f"Discord sends them elsewhere. {remedy}")
    # A bot that never connects, only to say what its commands are.
    async with Gyoji(config, create_engine(make_url("sqlite+aiosqlite:///unused"))) as bot:
        await bot.load_cogs()
        wanted = as_allowed(definitions(bot.tree, bot.services.games), application)
    try:
        is_synced = await are_synced(client, wanted)
    except UNDELIVERED:
        return Finding(Grade.FAIL, "Commands", "Discord would not list them. Try again later.")
    if is_synced:
        return Finding(Grade.OK, "Commands", f"All {len(wanted)} are synced.")
    if 0 in config.shard_ids:
        return Finding(Grade.NOTE, "Commands", "They are not synced. `gyoji run` will sync them.")
    remedy = "Start the process that has shard 0, which syncs them."
    return Finding(Grade.FAIL, "Commands", f"They are not synced. {remedy}")


def _unchecked(needed: str, *subjects: str) -> list[Finding]:
    return [Finding(Grade.NOTE, name, f"Not checked, for want of {needed}.") for name in subjects]
