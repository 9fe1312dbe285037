"""Udonarium's XML, alone or in its zip."""

import re
import zipfile
import zlib
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from bot.sheets.drafts import Draft, Entry
from bot.ui.text import shorten
from bot.util.text_files import MAX_FILE_BYTES, check_size
from rules.engine import Refusal, require
from rules.engine.names import folded

# Udonarium drops control characters before parsing, and some exporters do not escape names.
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,10};)")
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_DUMMY = {"HP": "200", "MP": "100", "器用度": "24", "敏捷度": "24", "筋力": "24", "生命力": "24"}
_MOST_LISTED = 15


def unpack(data: bytes) -> bytes:
    """A zip's `data.xml`, and never more of it than the limit, whatever size it claims."""
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            paths = archive.namelist()
            names = [path for path in paths if path.rpartition("/")[2].lower() == "data.xml"]
            require(names, "zip-without-data")
            member = archive.getinfo(names[0])
            check_size(member.file_size)
            require(member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED), "bad-zip")
            with archive.open(member) as file:
                return file.read(MAX_FILE_BYTES)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise Refusal("bad-zip") from None


def read(text: str, start: int, wanted: str | None) -> Draft:
    """The draft of the only piece in the XML that begins at `start`, or of the one wanted."""
    found = list(_parse(text, start).iter("character"))
    pieces = {_name(piece): piece for piece in reversed(found)}  # The first of a name counts.
    require(pieces, "no-character-in-file")
    if len(pieces) == 1:
        return _draft(*pieces.popitem())
    for name, piece in pieces.items():
        if wanted and folded(name) == folded(wanted):
            return _draft(name, piece)
    names = list(reversed(pieces))[:_MOST_LISTED]
    raise Refusal("name-the-character", text=", ".join(shorten(name, 30) for name in names))


def _parse(text: str, start: int) -> Element:
    body = _BARE_AMPERSAND.sub("&amp;", _CONTROLS.sub("", _DECLARATION.sub("", text[start:])))
    try:
        return fromstring(body, forbid_dtd=True)
    except DefusedXmlException:
        raise Refusal("xml-with-dtd") from None
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, start)
        raise Refusal("bad-xml", line=line) from None


def _name(piece: Element) -> str:
    return (piece.findtext("data/data[@name='common']/data[@name='name']") or "").strip()


def _draft(name: str, piece: Element) -> Draft:
    palette, detail = piece.find("chat-palette"), piece.find("data/data[@name='detail']")
    dicebot = "" if palette is None else palette.get("dicebot", "")
    draft = Draft(name, None if dicebot in ("", "DiceBot") else dicebot)
    for node in () if detail is None else detail.iter("data"):
        if node.get("type") == "note":
            draft.add_notes(node.text or "")
        elif len(node) == 0:
            # The text of a resource is its maximum.
            label, text = node.get("name", ""), (node.text or "").strip()
            is_resource = node.get("type") == "numberResource"
            draft.add(Entry(label, text, is_resource=is_resource, now=node.get("currentValue", "")))
    draft.add_palette("" if palette is None else palette.text or "")
    draft.is_dummy = _DUMMY.items() <= {(entry.label, entry.text) for entry in draft.entries}
    return draft
