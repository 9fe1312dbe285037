"""Slash commands as they are typed at the local table: `/attack target:Troll option:smash`."""

import re
from collections.abc import AsyncGenerator, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from discord import AppCommandOptionType as OptionType
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from bot.local.records import Json, Upload
from bot.local.seats import Seats
from bot.local.standin import NotPossible, is_subcommand


class Typed(NamedTuple):
    """A slash command, as far as it has been typed."""

    command: str
    declared: list[Json]
    """The command's options, or the subcommands that could follow."""
    texts: dict[str, str]
    """What was typed for each option. Text with no name goes to the first."""


def read(seats: Seats, line: str) -> Typed:
    """Split a typed line into its command and the text of each option."""
    words: list[str] = []
    declared = seats.stand_in.api.commands
    rest = line.removeprefix("/")
    while not words or any(map(is_subcommand, declared)):
        word, _, after = rest.lstrip().partition(" ")
        node = next((node for node in declared if node["name"] == word), None)
        if node is None:
            return Typed(" ".join(words), declared, {"": rest.lstrip()})
        words.append(word)
        declared, rest = node.get("options", []), after
    names = "|".join(node["name"] for node in declared) or "(?!)"
    unnamed, *named = re.split(rf"(?:^|\s)({names}):", rest)
    first = declared[0]["name"] if declared else ""
    texts = {first: unnamed} if unnamed.strip() else {}
    return Typed(" ".join(words), declared, texts | dict(zip(named[::2], named[1::2], strict=True)))


def values_of(seats: Seats, typed: Typed) -> dict[str, object]:
    """Each typed option's value, as the type that the command declares."""
    if "" in typed.texts:
        raise NotPossible(
            f"/{typed.command}: {', '.join(option['name'] for option in typed.declared)}"
        )
    options = {option["name"]: option for option in typed.declared}
    return {name: _value(seats, options[name], text.strip()) for name, text in typed.texts.items()}


def _value(seats: Seats, option: Json, text: str) -> object:
    for choice in option.get("choices", ()):
        names = (choice["name"], *choice["name_localizations"].values())
        if text.casefold() in map(str.casefold, names):
            return choice["value"]
    kind = OptionType(option["type"])
    try:
        match kind:
            case OptionType.integer:
                return int(text)
            case OptionType.boolean:
                return {"true": True, "false": False}[text.lower()]
            case OptionType.user:
                return seats.named(text.removeprefix("@"))
            case OptionType.role:
                raise ValueError(text)
            case OptionType.attachment:
                return Upload(Path(text).name, Path(text).read_bytes())
    except (ValueError, KeyError, OSError):
        raise NotPossible(f"{text}: not a valid {kind.name}") from None
    return text


class SlashCompleter(Completer):
    """Completes names from the synced commands, and values from the bot's own autocomplete."""

    def __init__(self, seats: Seats) -> None:
        self._seats = seats

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterable[Completion]:
        line = document.text_before_cursor
        if not line.startswith("/"):
            return
        typed = read(self._seats, line)
        word = line.rpartition(" ")[2].removeprefix("/")
        is_option = "" not in typed.texts
        for node in typed.declared:
            if node["name"].startswith(word) and node["name"] not in typed.texts:
                translations = node.get("description_localizations") or {}
                about = translations.get(self._seats.current.locale) or node["description"]
                text = node["name"] + (":" if is_option else " ")
                yield Completion(text, -len(word), display_meta=about)

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        for completion in self.get_completions(document, complete_event):
            yield completion
        if document.text_before_cursor.startswith("/"):
            with suppress(NotPossible):
                typed = read(self._seats, document.text_before_cursor)
                for completion in await self._values(typed):
                    yield completion

    async def _values(self, typed: Typed) -> list[Completion]:
        if not typed.texts or "" in typed.texts:
            return []
        name, text = typed.texts.popitem()
        seats = self._seats
        option = next(node for node in typed.declared if node["name"] == name)
        if option.get("autocomplete"):
            filled = values_of(seats, typed)
            found = await seats.stand_in.autocomplete(
                seats.current, seats.channel, typed.command, name, text, **filled
            )
        else:
            choices = [
                choice for choice in option.get("choices", ()) if choice["value"].startswith(text)
            ]
            found = {choice["name"]: choice["value"] for choice in choices}
        return [Completion(f"{value} ", -len(text), label) for label, value in found.items()]
