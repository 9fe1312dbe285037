"""A fighter's values as one typed line, such as `STR 13 CON 14 broadsword 60`."""

import re
import unicodedata
from collections.abc import Iterator
from copy import deepcopy

from bot.blocks.layout import Layout
from bot.game import Game
from bot.sheets.drawing import brought_by, whole_piece
from bot.sheets.keys import KINDS_OF_THING as KINDS_OF_THING
from bot.sheets.keys import key_for as key_for
from bot.sheets.keys import key_for_text
from bot.sheets.keys import kinds_of_thing as kinds_of_thing
from bot.sheets.keys import value_for as value_for
from bot.sheets.powers import is_list_heading, listed_powers
from bot.ui.matching import Terms, exact_match
from bot.ui.view import Voice
from rules.engine import Fighter, Refusal, require
from rules.engine.gm_commands import editable, set_value
from rules.engine.sheet_values import moved

_GAP = r"[\s,、;/]"
_NUMBER = r"[+-]?[0-9][0-9.]*(?:d[0-9]*(?:[x×][0-9]+|(?![a-z])))?(?:[+-][0-9]+(?:d[0-9]*)?)*%?"
_QUOTED = r'"[^"]+"|“[^”]+”|「[^」]+」'
_PAIR = re.compile(
    rf"(?P<label>[^\s0-9:=,、;+-][^0-9:=,、;+]*?)\s*(?:[:=]\s*)?(?P<value>{_NUMBER}){_GAP}*"
    rf"|(?P<key>[^\s0-9:=,、;][^:=,、;]*?)\s*[:=]\s*(?P<word>{_QUOTED}|[^\s,、;]+){_GAP}*",
    re.IGNORECASE,
)


def pairs(line: str) -> Iterator[tuple[str, str]]:
    """Labels with their values.

    A value that is a word needs `=` or `:` before it, and one of several words needs quotes.
    Without them, a list of spells takes the rest of the line.
    """
    return ((label, value) for label, value, _ in _pairs_and_breaks(line))


def _pairs_and_breaks(line: str) -> Iterator[tuple[str, str, bool]]:
    """Each pair, and whether a semicolon parts it from the next."""
    text = unicodedata.normalize("NFKC", line).replace("−", "-").strip()
    position = 0
    while position < len(text):
        found = _PAIR.match(text, position)
        if not found:
            raise Refusal("bad-line", text=text[position:][:40])
        label, value = found["label"] or found["key"], found["value"] or found["word"]
        if re.fullmatch(_QUOTED, value):
            value = value[1:-1]
        elif found["word"] and is_list_heading(label):
            yield label, text[found.start("word") :], True
            return
        yield label, value, ";" in text[found.end(found.lastgroup or 0) : found.end()]
        position = found.end()


def apply_line(
    game: Game, voice: Voice, fighter: Fighter, line: str, layout: Layout | None = None
) -> set[str]:
    """Type a line into a new sheet, and return the keys that it gave."""
    keys = set()
    previous = None
    for label, text, is_parted in _pairs_and_breaks(line):
        if text.startswith("-") and label + text in line:  # `Fireball-9` is a stat block's level.
            raise Refusal("bad-line", text=label + text)
        meant = layout.label_after(previous, label) if layout and previous else label
        values = values_for(game, voice, fighter, meant, text)
        for key, value in values:
            set_value(fighter, key, value)
            keys.add(key)
        previous = values[0][0] if values and not is_parted else None
    return keys


def values_for(
    game: Game, voice: Voice, fighter: Fighter, label: str, text: str
) -> list[tuple[str, str]]:
    """The keys and values that a label and its text stand for: one pair, or a list of spells."""
    if is_list_heading(label) and exact_match(voice, label, editable(fighter)) is None:
        return list(listed_powers(voice, fighter, text, game.stock))
    if values := whole_piece(game, voice, label, text):
        return values
    key = key_for_text(game, key_for(game, voice, fighter, label), text)
    if values := _ready_made_power(game, voice, fighter, key, text):
        return values
    brought = brought_by(game, fighter, key)
    if key not in editable(fighter):
        fighter = deepcopy(fighter)
        fighter.make_room(key)
        require(brought or key in editable(fighter), "no-such-value", text=label.strip())
    text = moved(fighter, key, text)
    typed = {key: value_for(voice, editable(fighter).get(key), text, fighter)}
    return list((typed | dict(brought) | typed).items())


def _ready_made_power(
    game: Game, voice: Voice, fighter: Fighter, label: str, text: str
) -> list[tuple[str, str]]:
    """The values for `Sleep 14`, where the label is a ready-made power and nothing else."""
    if not (fighter.starter_set and text.isdecimal()) or label in game.addable:
        return []
    name = exact_match(voice, label, Terms(fighter.starter_set.sources))
    if name is None or label in editable(fighter):
        return []
    values = list(listed_powers(voice, fighter, f"{name} {text}", game.stock))
    return values[:1] if values[0][0] in editable(fighter) else values
