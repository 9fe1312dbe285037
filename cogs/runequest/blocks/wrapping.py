"""Putting together again the lines that a page's width has broken."""

from collections.abc import Sequence

from bot.blocks.grammar import Line, parse_line
from bot.blocks.layout import Sheet
from cogs.runequest.blocks.spells import READY_MADE


def unwrap(sheet: Sheet, lines: Sequence[Line]) -> None:
    """Move each line that only goes on with the one before onto it, and leave it empty."""
    runs: list[list[Line]] = []
    for line in lines:
        if runs and _goes_on(sheet, runs[-1][-1], line):
            runs[-1].append(line)
        else:
            runs.append([line])
    for first, *rest in runs:
        if rest:
            whole = parse_line(" ".join(line.text for line in (first, *rest)))
            first.text, first.phrases = whole.text, whole.phrases
            for line in rest:
                line.text, line.phrases = "", []


def _goes_on(sheet: Sheet, before: Line, line: Line) -> bool:
    if not (before.phrases and line.phrases) or ":" in line.text:
        return False
    last, first = before.phrases[-1], line.phrases[0]
    if before.text.endswith((",", "、")):
        return True
    if last.figures:
        return not first.label and first.follows == "("
    if last.follows not in (",", ":", ";"):
        return False
    name = f"{last.label} {first.label}"
    return bool(not first.label or sheet.term(name, READY_MADE) or sheet.key_of(name))
