"""An encounter as a file that the GM can keep."""

from typing import Annotated

import msgspec

from bot.storage.documents import Documents, current_format
from bot.util.text_files import MAX_FILE_BYTES, check_size, decode_text
from rules import SeededDice
from rules.engine import Refusal, play, require
from rules.engine.encounter import AnyEncounter
from rules.engine.table import Next


class _Envelope(msgspec.Struct):
    """The outer part of an export, which says how to read the encounter in it."""

    format: Annotated[int, msgspec.Meta(ge=1)]
    system: str
    encounter: msgspec.Raw
    book: str | None = None


def write_export(encounter: AnyEncounter, book: str | None = None) -> bytes:
    """An encounter as a JSON file.

    `round`, `finished` and `summary` are for other programs. Import reads `encounter`, and `book`,
    which is the text of the table's book if the file has room for it.
    """
    export = {
        "format": current_format(),
        "system": encounter.system(),
        "round": encounter.round,
        "finished": encounter.finished,
        "summary": [row._asdict() for row in encounter.summary()],
        "encounter": encounter,
    }
    data = msgspec.json.format(
        msgspec.json.encode(export | {"book": book} if book else export), indent=1
    )
    return write_export(encounter) if book and len(data) > MAX_FILE_BYTES else data


def book_in_export(data: bytes) -> str | None:
    """The text of the book in a file that `read_export` has taken."""
    return msgspec.json.decode(decode_text(data), type=_Envelope).book


def read_export(data: bytes, documents: Documents) -> AnyEncounter:
    """The encounter in an exported file. It is refused unless it can be played on."""
    check_size(len(data))
    try:
        envelope = msgspec.json.decode(decode_text(data), type=_Envelope)
    except (ValueError, RecursionError) as error:
        raise Refusal("not-an-export", text=str(error)[:200]) from error
    require(envelope.system in documents.systems, "unknown-game", text=envelope.system[:64])
    encounter = documents.encounter(bytes(envelope.encounter), envelope.format)
    encounter.take = None  # Amending needs the states before this one, which a file lacks.
    require(_is_playable(encounter), "incoherent-export")
    return encounter


def _is_playable(encounter: AnyEncounter) -> bool:
    """A file may have been edited, so try one move on a copy before trusting it."""
    if not encounter.is_coherent():
        return False
    try:
        if encounter.agenda:
            play(encounter, Next(), SeededDice(0))
    except Exception:  # Whatever went wrong, the fault is the file's.
        return False
    return True
