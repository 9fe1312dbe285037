"""The command reference, from the commands that the bot gives Discord. `make reference` writes it."""

import asyncio
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.i18n import words_for
from bot.local.records import Json
from bot.local.session import local_bot
from bot.local.standin import StandIn, is_subcommand

PAGES = {"en": "commands.md", "ja": "ja/commands.md"}


def reference(commands: list[Json], language: str) -> str:
    """The Markdown page that lists these commands, in one language."""
    say = words_for(language).say
    lines = [say("reference-opening")]
    ordered = sorted(commands, key=_is_group)
    for group, members in groupby(ordered, lambda node: node if _is_group(node) else None):
        title = f"`/{group['name']}`: {_about(group, language)}" if group else say("reference-top")
        lines += ["", f"## {title}", "", say("reference-columns"), "|---|---|---|"]
        lines += [row for member in members for row in _rows(member, "/", language)]
    return "\n".join(lines) + "\n"


def _is_group(node: Json) -> bool:
    return any(map(is_subcommand, node.get("options", ())))


def _rows(node: Json, path: str, language: str) -> Iterator[str]:
    if _is_group(node):
        for child in node["options"]:
            yield from _rows(child, f"{path}{node['name']} ", language)
    else:
        options = "<br>".join(_option(option, language) for option in node.get("options", ()))
        yield f"| `{path}{node['name']}` | {_about(node, language)} | {options} |"


def _option(option: Json, language: str) -> str:
    name = f"**`{option['name']}`**" if option.get("required") else f"`{option['name']}`"
    return f"{name} {_about(option, language)}"


def _about(node: Json, language: str) -> str:
    text: str = node["description_localizations"].get(language, node["description"])
    return text.replace("<", "&lt;").replace("|", r"\|")


async def _synced_commands() -> list[Json]:
    with TemporaryDirectory() as folder:
        async with StandIn() as stand_in, local_bot(stand_in, Path(folder, "local.db")):
            return stand_in.api.commands


if __name__ == "__main__":
    synced = asyncio.run(_synced_commands())
    for language, page in PAGES.items():
        Path(sys.argv[1], page).write_text(reference(synced, language), encoding="utf-8")
