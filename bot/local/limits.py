"""Discord's limits on what a bot sends. discord.py checks almost none of them."""

import re
from collections.abc import Iterable, Sized

from bot.local.records import BUTTON, COMMAND, ApiError, Json, Message

ACKNOWLEDGE_SECONDS = 3.0
_COMMAND_NAME = re.compile(r"[-_a-z0-9]{1,32}")
_SUBCOMMAND_TYPES = (1, 2)


def need(condition: object, why: str) -> None:
    """Answer with a breach unless the condition holds."""
    if not condition:
        raise ApiError(400, 50035, why, breach=True)


def _size(value: Sized | None, low: int, high: int, what: str) -> int:
    length = len(value or "")
    need(low <= length <= high, f"{what} has length {length}, and must have {low} to {high}")
    return length


def _unique(values: Iterable[str], what: str) -> None:
    listed = list(values)
    need(len(listed) == len(set(listed)), f"duplicate {what} among {listed}")


def check_message(message: Message) -> None:
    need(message.text.strip() or message.rows or message.files, "an empty message")
    _size(message.text if message.content is None else message.content, 0, 2000, "content")
    check_embeds(message.embeds)
    _size(message.rows, 0, 5, "rows")
    _size(message.files, 0, 10, "files")
    for file in message.files:
        _size(file.data, 1, 10 * 2**20, "file")
        _size(file.description, 0, 1024, "alt text")
    _unique((item["custom_id"] for row in message.rows for item in row["components"]), "custom_id")
    for row in message.rows:
        items = row["components"]
        _size(items, 1, 5 if all(item["type"] == BUTTON for item in items) else 1, "row")
        for item in items:
            _check_component(item)


def check_embeds(embeds: list[Json]) -> None:
    _size(embeds, 0, 10, "embeds")
    total = sum(_size(embed.get("description"), 1, 4096, "an embed's text") for embed in embeds)
    need(total <= 6000, f"the embeds hold {total} characters")
    for picture in (
        embed[part] for embed in embeds for part in embed.keys() & {"thumbnail", "image"}
    ):
        _size(picture["url"], 1, 2048, "a picture's link")
        need(re.fullmatch(r"(https|attachment)://\S+", picture["url"]), "a malformed link")


def check_links(markup: str, commands: list[Json]) -> None:
    """Check that each clickable command has the id under which it is registered."""
    for link in COMMAND.finditer(markup):
        named = (command for command in commands if command["name"] == link["name"].split()[0])
        need(any(command["id"] == link["id"] for command in named), f"a dead link: {link[0]}")


def _check_component(item: Json) -> None:
    _size(item["custom_id"], 1, 100, "custom_id")
    if item["type"] == BUTTON:
        _size(item.get("label"), 1, 80, "button label")
        return
    _size(item.get("placeholder"), 0, 150, "placeholder")
    _size(item["options"], 1, 25, "menu")
    _unique((option["value"] for option in item["options"]), "menu value")
    for option in item["options"]:
        _size(option["label"], 1, 100, "menu label")
        _size(option["value"], 1, 100, "menu value")
        _size(option.get("description"), 0, 100, "menu description")


def check_modal(modal: Json) -> None:
    _size(modal["custom_id"], 1, 100, "modal custom_id")
    _size(modal["title"], 1, 45, "modal title")
    _size(modal["components"], 1, 5, "modal")
    for label in modal["components"]:
        _size(label["label"], 1, 45, "modal label")
        _size(label["component"].get("value"), 0, 4000, "a text box's text")


def pinged(text: str, allowed: Json | None) -> tuple[int, ...]:
    """The users that a message pings. To let it ping anyone at all, or a crowd, is a breach."""
    is_restricted = allowed is not None and not allowed.get("parse")
    need(is_restricted, f"mentions are not restricted in {text!r}")
    users = {int(user) for user in (allowed or {}).get("users", ())}
    _size(users, 0, 100, "allowed users")
    return tuple(user for user in map(int, re.findall(r"<@!?([0-9]+)>", text)) if user in users)


def check_choices(choices: list[Json]) -> int:
    """Check an option's choices, and count their characters."""
    _size(choices, 0, 25, "choices")
    return sum(
        _longest(choice, "name") + _size(str(choice["value"]), 1, 100, "choice value")
        for choice in choices
    )


def check_commands(commands: list[Json]) -> None:
    _size(commands, 0, 100, "commands")
    _unique((command["name"] for command in commands), "command")
    for command in commands:
        need(_check_node(command) <= 8000, f"/{command['name']} holds over 8000 characters")


def _check_node(node: Json) -> int:
    """Check a command or an option, and count its characters."""
    need(_COMMAND_NAME.fullmatch(node["name"]), f"bad name {node['name']!r}")
    need(not (node.get("choices") and node.get("autocomplete")), "both choices and autocomplete")
    options = node.get("options", [])
    _size(options, 0, 25, f"{node['name']}'s options")
    _unique((option["name"] for option in options), "option")
    required = [bool(option.get("required")) for option in options]
    need(required == sorted(required, reverse=True), "required options must come first")
    kinds = {option["type"] in _SUBCOMMAND_TYPES for option in options}
    need(len(kinds) <= 1, "options beside subcommands")
    own = len(node["name"]) + _longest(node, "description") + check_choices(node.get("choices", []))
    return own + sum(map(_check_node, options))


def _longest(node: Json, key: str) -> int:
    texts = (node[key], *(node.get(f"{key}_localizations") or {}).values())
    return max(_size(text, 1, 100, f"{key} {text!r}") for text in texts)
