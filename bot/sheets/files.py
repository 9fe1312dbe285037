"""Telling what kind of character file this is, and reading it."""

import json
import re

from bot.games.registry import Games
from bot.sheets import ccfolia, text_sheet, udonarium
from bot.sheets.drafts import Draft, Entry
from bot.util.text_files import MAX_ZIP_BYTES, check_size, decode_text
from rules.engine import Refusal

_FENCE = re.compile(r"^[ \t]*`{3,}\w*[ \t]*$|\A\s*`{1,3}(?:json|xml)?|`{1,3}\s*\Z", re.MULTILINE)
_JSON_START = re.compile(r'^[ \t]*(?:\{\s*["“}]|\[\s*[\[{])', re.MULTILINE)
_XML_START = re.compile(r"^[ \t]*<(?:\?xml|!DOCTYPE|character|room)", re.MULTILINE | re.IGNORECASE)


def read_file(data: bytes, games: Games, wanted: str | None = None) -> list[Draft]:
    """The drafts in a file of any kind. `wanted` names one character of a saved room's many."""
    if data.startswith(b"PK\3\4"):
        check_size(len(data), MAX_ZIP_BYTES)
        data = udonarium.unpack(data)
    check_size(len(data))
    try:
        return read_text(decode_text(data), games, wanted)
    except UnicodeDecodeError:
        raise Refusal("not-text") from None


def read_text(text: str, games: Games, wanted: str | None = None) -> list[Draft]:
    """The drafts in XML, JSON or a text sheet.

    Whatever stands above JSON or XML, such as a title, is passed over.
    """
    text = _FENCE.sub("", text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))
    if start := _XML_START.search(text):
        return [udonarium.read(text, start.start(), wanted)]
    if start := _JSON_START.search(text):
        return [_read_json(_parse_json(text, start.start()), games)]
    return text_sheet.read(text)


def _parse_json(text: str, start: int) -> object:
    blanked = "\n" * text.count("\n", 0, start) + text[start:]
    try:
        indent = len(blanked) - len(blanked.lstrip())
        return json.JSONDecoder(strict=False).raw_decode(blanked, indent)[0]
    except json.JSONDecodeError as error:
        raise Refusal("bad-json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise Refusal("json-too-deep") from None


def _read_json(document: object, games: Games) -> Draft:
    if not isinstance(document, dict):
        raise Refusal("unknown-json")
    for system, game in games.items():
        if reading := game.read_json(document):
            draft = Draft(reading.name, system, skipped=list(reading.skipped))
            draft.lost, draft.caveats = list(reading.warnings), list(reading.caveats)
            draft.add_notes("\n".join(reading.notes))
            for label, text in reading.values:
                draft.add(Entry(label, text))
            return draft
    return ccfolia.read(document)
