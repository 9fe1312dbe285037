"""From a label and a value as they are typed, in either language, to the sheet's own."""

import unicodedata
from collections import defaultdict
from functools import cache, lru_cache

from bot.game import Game
from bot.i18n import Words
from bot.sheets.powers import power_value
from bot.ui.matching import Terms, exact_match, loosely
from bot.ui.text import plain
from bot.ui.view import Voice
from rules.engine import Fighter, Slot
from rules.engine.ammunition import AMMUNITION
from rules.engine.counters import COUNTER
from rules.engine.names import folded
from rules.engine.powers.starter_set import POWER_KINDS
from rules.engine.sheet_values import editable, slots_around

KINDS_OF_THING = ("weapon", "skill", "spell", "technique", "item", "bond", "save", COUNTER)
"""The kinds that are known in every game. A game's own lists add theirs."""
MONEY = ("money", "cash", "gold", "coins", "pennies", "lunars", "$", "所持金", "お金", "ガメル")


def kinds_of_thing(fighter: Fighter) -> list[str]:
    """The words that can lead a key such as `weapon.Flail`."""
    return [*KINDS_OF_THING, *(listed.kind for listed in fighter.lists)]


def key_for(game: Game, voice: Voice, fighter: Fighter, label: str) -> str:
    """The key that a label means, perhaps of something not yet on the sheet, or else the label."""
    label = unicodedata.normalize("NFKC", plain(label)).strip()
    own = own_thing(game, voice, fighter, label)
    return (
        own or exact_match(voice, label, editable(fighter)) or new_key(game, voice, label) or label
    )


def new_key(game: Game, voice: Voice, label: str) -> str | None:
    """The key of something ready-made, or of one of its parts, or of a usual counter."""
    if piece := game.stock.named(label, "weapon", *POWER_KINDS):
        return piece.name if piece.name in game.addable else piece.key
    wanted = loosely(label)
    for name, addition in _addable_names(game, voice.words).get(wanted[:1], ()):
        if wanted.startswith(name) and (key := exact_match(voice, label, _keys_of(game, addition))):
            return key
    return f"{COUNTER}.{label}" if folded(label) in (*AMMUNITION, *MONEY) else None


def own_thing(game: Game, voice: Voice, fighter: Fighter, label: str) -> str | None:
    """The key for a label such as `weapon.Flail` or `武器.フレイル.ダメージ`, or None for any other."""
    typed_kind, *rest = label.split(".")
    kind = exact_match(voice, typed_kind, Terms(kinds_of_thing(fighter))) if rest else None
    if kind is None:
        return None
    key = thing_key(game, voice, fighter, kind, rest[0])
    if len(rest) == 1:
        return key
    slots = slots_around(fighter, key)
    keys = slots if key in slots else _keys_of(game, key)
    prefix = f"{key}."
    parts = [full.removeprefix(prefix) for full in keys if full.startswith(prefix)]
    typed_part = ".".join(rest[1:])
    return prefix + (exact_match(voice, typed_part, Terms(parts)) or typed_part)


def thing_key(game: Game, voice: Voice, fighter: Fighter, kind: str, name: str) -> str:
    """The key of a named thing: one that the fighter has, a ready-made one, or else a new one."""
    name = name.strip()
    listed = next((listed for listed in fighter.lists if listed.kind == kind), None)
    if listed is None:
        return f"{kind}.{name}"
    things = listed.things(fighter)
    wanted = folded(name)
    ids = filter(str.islower, things)  # Only those have other spellings.
    alike = (own for own in ids if wanted in _folded_spellings(voice.words, own))
    by_name = dict(zip(map(folded, things), things, strict=True))
    own = name if name in things else by_name.get(wanted) or next(alike, None)
    if own:
        return listed.key_of(own)
    if piece := game.stock.named(name, kind):
        return piece.key
    ready_made = exact_match(voice, name, _names_of_kind(game, kind))
    return listed.key_of(ready_made.removeprefix(f"{kind}.") if ready_made else name)


def value_for(voice: Voice, slot: Slot | None, text: str, fighter: Fighter | None = None) -> str:
    """Take a choice by its name in either language, and likewise a part of a fighter's power."""
    if fighter and (part := power_value(voice, fighter.vocabulary, slot, text)):
        return part
    if fighter and slot and slot.attribute == "in_hand":
        return exact_match(voice, text, fighter.wieldable) or text
    return exact_match(voice, text, slot.choices if slot else ()) or text


@lru_cache(maxsize=8192)
def _folded_spellings(words: Words, name: str) -> frozenset[str]:
    return frozenset(map(folded, words.spellings(name)))


@cache
def _addable_names(game: Game, words: Words) -> dict[str, list[tuple[str, str]]]:
    """The names of ready-made things with their keys, by first letter."""
    found = defaultdict(list)
    for key in game.addable:
        for name in dict.fromkeys(map(loosely, words.spellings(key))):
            found[name[:1]].append((name, key))
    return dict(found)


@lru_cache(maxsize=1024)
def _keys_of(game: Game, addition: str) -> Terms:
    """What a blank sheet gains by making room for a key."""
    fighter = game.blank("-")
    before = editable(fighter)
    fighter.make_room(addition)
    return Terms(key for key in editable(fighter) if key not in before)


@cache
def _names_of_kind(game: Game, kind: str) -> Terms:
    """The ready-made things that go on one of the sheet's lists."""

    def goes_on_it(addition: str) -> bool:
        fighter = game.blank("-")
        fighter.make_room(addition)
        return any(listed.things(fighter) for listed in fighter.lists if listed.kind == kind)

    keys = list(filter(goes_on_it, game.addable))
    return Terms([*keys, *(key.removeprefix(f"{kind}.") for key in keys if "." in key)])
