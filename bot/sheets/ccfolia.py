"""CCFOLIA's clipboard JSON, read as loosely as it is written."""

import re

import msgspec

from bot.game import Game
from bot.sheets.character import fighter_of
from bot.sheets.drafts import Draft, Entry
from bot.sheets.labels import labelled
from bot.storage.library import Character
from bot.ui.view import Voice
from rules.engine import require
from rules.engine.fighters import PORTRAIT

_GAME_NOTE = re.compile(r"^Gyoji: ([-a-z]+)$", re.MULTILINE)


def read(document: dict[str, object]) -> Draft:
    """The draft of the piece in a CCFOLIA document."""
    document = _lowered(document)
    data = _lowered(document.get("data", document))
    is_character = _text(document.get("kind")).lower() == "character"
    require(is_character or data.keys() & {"params", "status", "commands"}, "unknown-json")
    noted = _GAME_NOTE.search(_text(data.get("memo")))
    draft = Draft(_text(data.get("name")), noted[1] if noted else None)
    draft.add_notes(_GAME_NOTE.sub("", _text(data.get("memo"))))
    for param in _records(data.get("params")):
        draft.add(Entry(_text(param.get("label")), _text(param.get("value"))))
    for status in _records(data.get("status")):
        now, most = _text(status.get("value")), _text(status.get("max"))
        text = now if most in ("", "0") else most
        draft.add(Entry(_text(status.get("label")), text, is_resource=True, now=now))
    if icon := _text(data.get("iconurl")):
        draft.add(Entry(PORTRAIT, icon))
    draft.add_palette(_text(data.get("commands")))
    return draft


def write(game: Game, voice: Voice, character: Character) -> bytes:
    """A character as JSON to paste into CCFOLIA."""
    fighter = fighter_of(game, character)
    data = {
        "name": character.name,
        "memo": "\n".join([f"Gyoji: {character.system}", *character.notes]),
        "status": [{"label": "HP", "value": fighter.max_hp, "max": fighter.max_hp}],
        "params": [
            {"label": label, "value": text} for label, text in labelled(game, voice, character)
        ],
        "commands": "\n".join(character.palette),
    }
    return msgspec.json.encode({"kind": "character", "data": data})


def _lowered(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        return {}
    return {key.strip().lower(): item for key, item in value.items()}


def _records(value: object) -> list[dict[str, object]]:
    return [_lowered(record) for record in value] if isinstance(value, list) else []


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip() if isinstance(value, str | int | float) else ""
