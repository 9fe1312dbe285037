"""Describing the commands in both languages, and telling Discord only when they have changed."""

import logging

import discord
from discord import app_commands

from bot.games.registry import Games
from bot.i18n import LANGUAGES, Words, words_for
from bot.private_api import Json, command_json, request_commands

log = logging.getLogger(__name__)

_COMPARED = {
    *("name", "description", "name_localizations", "description_localizations", "type", "value"),
    *("options", "choices", "required", "autocomplete", "default_member_permissions", "contexts"),
    *("min_value", "max_value", "min_length", "max_length", "integration_types"),
}
_GROUP = discord.AppCommandOptionType.subcommand_group.value


def definitions(tree: app_commands.CommandTree[discord.Client], games: Games) -> list[Json]:
    """The commands as Discord takes them, described in both languages.

    A command's description is `command-<path>`. An option's is an attribute of that message,
    or else `option-<name>`. A choice is named by `choice-<option>-<value>`, or else its term.
    """
    directories = [games[system].locales for system in games]
    english, japanese = (words_for(language, *directories) for language in LANGUAGES)
    commands = sorted(command_json(tree), key=lambda command: command["name"])
    for command in commands:
        _describe(command, f"command-{command['name']}", english, japanese)
    return commands


def as_allowed(commands: list[Json], application: discord.AppInfo | None) -> list[Json]:
    """The commands, for servers only if the operator has switched User Install off."""
    if (
        application
        and application.guild_integration_config
        and not application.user_integration_config
    ):
        return [command | {"integration_types": [0]} for command in commands]
    return commands


def _describe(node: Json, key: str, english: Words, japanese: Words) -> None:
    node["description"] = english.say(key)
    node["description_localizations"] = {"ja": japanese.say(key)}
    for choice in node.get("choices", ()):
        own, value = f"choice-{node['name']}-{choice['value']}", str(choice["value"])
        choice["name"] = english.say_if_able(own) or english.term(value)
        choice["name_localizations"] = {"ja": japanese.say_if_able(own) or japanese.term(value)}
    for option in node.get("options", ()):
        name = option["name"].replace("_", "-")
        if option["type"] <= _GROUP:
            _describe(option, f"{key}-{name}", english, japanese)
        else:
            own = f"{key}.{name}"
            _describe(option, own if english.has(own) else f"option-{name}", english, japanese)


async def are_synced(client: discord.Client, wanted: list[Json]) -> bool:
    """Compare with what Discord has, which stays true across databases and machines."""
    return _are_alike(await registered(client), wanted)


async def registered(client: discord.Client) -> list[Json]:
    """The commands that Discord has, with their ids."""
    return await request_commands(client, "GET", params={"with_localizations": "true"})


async def sync_commands(client: discord.Client, wanted: list[Json]) -> list[Json]:
    """Send Discord the commands, unless it has them already, and return them with their ids."""
    known = await registered(client)
    if not _are_alike(known, wanted):
        known = await request_commands(client, "PUT", json=wanted)
        log.info("Synced %d commands", len(wanted))
    return known


def command_ids(commands: list[Json]) -> dict[str, str]:
    """By the whole name of each command that can be run, the id that makes it clickable."""
    return {name: command["id"] for command in commands for name in _names(command)}


def _names(node: Json) -> list[str]:
    below = [option for option in node.get("options", ()) if option["type"] <= _GROUP]
    return [f"{node['name']} {name}" for one in below for name in _names(one)] or [node["name"]]


def _are_alike(known: list[Json], wanted: list[Json]) -> bool:
    return _essence(sorted(known, key=lambda command: command["name"])) == _essence(wanted)


def _essence(value: object) -> object:
    """Discord adds ids, writes permissions as text, and leaves out what is empty or false."""
    if isinstance(value, list):
        return [_essence(item) for item in value]
    if isinstance(value, dict) and "name" in value:
        kept = (
            (key, part) for key, part in value.items() if key in _COMPARED and part is not False
        )
        return {key: _essence(part) for key, part in kept if part not in (None, [], {})}
    return value if isinstance(value, dict) else str(value)
