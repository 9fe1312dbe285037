"""The plain text sheet: a value or several to a line, in either language."""

import re
import unicodedata
from collections.abc import Iterator

from bot.game import Game
from bot.i18n import words_for
from bot.sheets.account import Unread
from bot.sheets.drafts import HEADINGS, MAX_LINE, Draft, Entry
from bot.sheets.labels import labelled
from bot.storage.library import Character
from bot.ui.matching import Terms, exact_match
from bot.ui.view import Voice
from rules.engine import Refusal, require
from rules.engine.encounter import MAX_FIGHTERS
from rules.engine.fighters import PORTRAIT

_HEADING = re.compile(r"([^:：=＝]+)[:：=＝]\s*(.*)")
_PALETTE, _NEXT = "palette", "---"
_NOTE = "note"
_PALETTE_LINE = re.compile(
    r"""//.+= | :\S+[-+=] | .*\{.+\}                      # a definition, a change, a variable
      | s?(?:[0-9]+d[0-9]*(?![a-z])|d[0-9]+|k[0-9])     # a roll
      | .*[0-9]d[0-9]*(?:[-+][0-9]+)*[<>]=              # a check after its label
      | [^0-9:]+\sk[0-9]+[-+@0-9]*$""",
    re.IGNORECASE | re.VERBOSE,
)
_BROKEN_OFF = re.compile(r"(?:[0-9]\):|\b(?:or|Damage))\s*$")
"""The end of a wrapped line, whose dice are on the next."""
_OF_A_TABLE = re.compile(
    r"1?d20\s+(?:hit\s+)?(?:loc|部位|命中部位)|(?:[0-9]d6\S*\s+){3}", re.IGNORECASE
)
"""The heading of a table of hit locations, or a row of dice for characteristics."""
_MAX_LINES = 5000


def read(text: str) -> list[Draft]:
    """The characters of a text sheet.

    Each `name:` after the first starts another character. A palette runs to `---` or the end.
    """
    voice = Voice(words_for("en"))
    drafts = [Draft()]
    in_palette = False
    lines = text.split("\n")
    require(len(lines) <= _MAX_LINES, "sheet-too-long", limit=_MAX_LINES)
    for number, line in enumerate(map(str.strip, lines), 1):
        draft = drafts[-1]
        if line == _NEXT:
            in_palette = False
        elif in_palette:
            draft.add_palette(line)
        elif len(line) > MAX_LINE:
            draft.unread.append(Unread(line, number, Refusal("bad-text", limit=MAX_LINE)))
        elif exact_match(voice, line.strip("[]［］【】:："), Terms([_PALETTE])):
            in_palette = True
        elif (found := _HEADING.fullmatch(line)) and (
            heading := exact_match(voice, found[1], Terms([*HEADINGS, _NOTE, PORTRAIT]))
        ):
            if heading == "name" and draft.name:
                draft = Draft(game=draft.game, group=draft.group)
                drafts.append(draft)
            _take_heading(draft, heading, found[2], number)
        elif _is_of_a_palette(line, lines[number - 2] if number > 1 else ""):
            draft.add_palette(line)
        elif line:
            draft.add(Entry(line, None, number))
    drafts[0].is_nameless = drafts[0].may_have_a_title = not drafts[0].name
    require(len(drafts) <= MAX_FIGHTERS, "too-many-fighters", limit=MAX_FIGHTERS)
    return drafts


def _take_heading(draft: Draft, heading: str, text: str, line: int) -> None:
    if heading == _NOTE:
        draft.add_notes(text)
    elif heading == PORTRAIT:
        draft.add(Entry(PORTRAIT, text, line))
    elif heading != "count":
        setattr(draft, heading, text)
    elif text.isdecimal() and 1 <= int(text) <= MAX_FIGHTERS:
        draft.count = int(text)
    else:
        why = Refusal("out-of-range", text=text, low=1, high=MAX_FIGHTERS)
        draft.unread.append(Unread(f"{heading}: {text}", line, why))


def write(game: Game, voice: Voice, character: Character) -> str:
    """A character or a group as a text sheet, which `read` takes back."""
    top = [f"{voice.word('game')}: {voice.word(character.system)}"]
    if character.members:
        top.append(f"{voice.word('group')}: {character.name}")
    members = character.members or [character]
    sections = ("\n".join(_section(game, voice, member)) for member in members)
    return "\n".join([*top, f"\n{_NEXT}\n".join(sections)]) + "\n"


def _section(game: Game, voice: Voice, character: Character) -> Iterator[str]:
    yield f"{voice.word('name')}: {character.name}"
    if character.count > 1:
        yield f"{voice.word('count')}: {character.count}"
    yield from (f"{label}: {text}" for label, text in labelled(game, voice, character))
    yield from (f"{voice.word(_NOTE)}: {note}" for note in character.notes)
    if character.palette:
        yield from (f"[{voice.word(_PALETTE)}]", *character.palette)


def _is_of_a_palette(line: str, line_before: str) -> bool:
    line = unicodedata.normalize("NFKC", line)
    is_of_a_block = _OF_A_TABLE.match(line) or _BROKEN_OFF.search(line_before)
    return bool(_PALETTE_LINE.match(line)) and not is_of_a_block
