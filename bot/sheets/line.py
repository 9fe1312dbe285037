"""A fighter's values as one typed line, such as `STR 13 CON 14 broadsword 60`."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from copy import deepcopy

from bot.game import Game
from bot.sheets.powers import is_list_heading, listed_powers, power_value
from bot.ui.matching import exact_match, loosely, spellings
from bot.ui.text import plain
from bot.ui.view import Voice
from rules.engine import Fighter, Refusal, Slot
from rules.engine.ammunition import AMMUNITION
from rules.engine.counters import COUNTER
from rules.engine.gm_commands import editable, set_value
from rules.engine.names import folded

KINDS_OF_THING = ("weapon", "skill", "spell", "technique", "item", "bond", "save", COUNTER)
"""The kinds that are known in every game. A game's own lists add theirs."""
_GAP = r"[\s,、;/]"
_NUMBER = r"[+-]?[0-9][0-9.]*(?:d[0-9]*(?![a-z]))?(?:[+-][0-9]+(?:d[0-9]*)?)*%?"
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
            yield label, text[found.start("word") :]
            return
        yield label, value
        position = found.end()


def kinds_of_thing(fighter: Fighter) -> list[str]:
    """The words that can lead a key such as `weapon.Flail`."""
    return [*KINDS_OF_THING, *(listed.kind for listed in fighter.lists)]


def key_for(game: Game, voice: Voice, fighter: Fighter, label: str) -> str:
    """The key that a label means, in either language, perhaps of something not yet on the sheet."""
    if key := exact_match(voice, label, editable(fighter)):
        return key
    for addition in game.addable:
        if any(loosely(label).startswith(loosely(name)) for name in spellings(voice, addition)):
            roomier = deepcopy(fighter)
            roomier.make_room(addition)
            if key := exact_match(voice, label, editable(roomier)):
                return key
    label = unicodedata.normalize("NFKC", plain(label)).strip()
    if folded(label) in AMMUNITION:
        return f"{COUNTER}.{label}"
    return _named_thing(game.addable, voice, fighter, label)


def _named_thing(game_things: Sequence[str], voice: Voice, fighter: Fighter, label: str) -> str:
    """For something of the player's own naming, as `weapon.Flail` or `武器.フレイル.ダメージ`."""
    kind, *rest = label.split(".")
    if not rest:
        return label
    kind = exact_match(voice, kind, kinds_of_thing(fighter)) or kind
    known = (exact_match(voice, rest[0], game_things) or rest[0]).strip()
    key = f"{kind}.{known}"
    roomier = deepcopy(fighter)
    roomier.make_room(key)
    key = key if key in editable(roomier) or known not in game_things else known
    prefix = f"{key}."
    parts = {
        full.removeprefix(prefix): full for full in editable(roomier) if full.startswith(prefix)
    }
    part = exact_match(voice, ".".join(rest[1:]), parts)
    return parts[part] if part else ".".join([key, *rest[1:]])


def value_for(voice: Voice, slot: Slot | None, text: str, fighter: Fighter | None = None) -> str:
    """Take a choice by its name in either language, and likewise a part of a fighter's power."""
    if fighter and (part := power_value(voice, fighter.vocabulary, slot, text)):
        return part
    return exact_match(voice, text, slot.choices if slot else ()) or text


def apply_line(game: Game, voice: Voice, fighter: Fighter, line: str) -> set[str]:
    """Type a line into a new sheet, and return the keys that it gave."""
    keys = set()
    for label, text in pairs(line):
        for key, value in values_for(game, voice, fighter, label, text):
            set_value(fighter, key, value)
            keys.add(key)
    return keys


def values_for(
    game: Game, voice: Voice, fighter: Fighter, label: str, text: str
) -> list[tuple[str, str]]:
    """The keys and values that a label and its text stand for: one pair, or a list of spells."""
    if is_list_heading(label) and exact_match(voice, label, editable(fighter)) is None:
        return list(listed_powers(voice, fighter, text))
    key = key_for(game, voice, fighter, label)
    if key not in editable(fighter) and "." in key:
        fighter = deepcopy(fighter)
        fighter.make_room(key)
    return [(key, value_for(voice, editable(fighter).get(key), text, fighter))]
