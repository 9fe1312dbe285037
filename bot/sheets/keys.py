"""From a label and a value as they are typed, in either language, to the sheet's own."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from bot.game import Game
from bot.i18n import Words
from bot.sheets.named_dice import dice_in_notation
from bot.sheets.powers import power_value
from bot.sheets.shipped_names import shipped_families, shipped_name, shipped_weapons
from bot.ui.matching import COMMA, Terms, exact_match, loosely
from bot.ui.text import plain
from bot.ui.view import Voice
from rules.engine import Fighter, Refusal, Slot
from rules.engine.ammunition import AMMUNITION
from rules.engine.counters import COUNTER
from rules.engine.names import folded
from rules.engine.powers.starter_set import POWER_KINDS
from rules.engine.sheet_values import editable, set_value, slots_around

KINDS_OF_THING = ("weapon", "skill", "spell", "technique", "item", "bond", "save", COUNTER)
"""The kinds that are known in every game. A game's own lists add theirs."""
MONEY = ("money", "cash", "gold", "coins", "pennies", "lunars", "$", "所持金", "お金", "ガメル")
_NOTHING = Terms(["none", "off"])
_A_WORD = re.compile(r"[^\W\d_dD]")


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
    key_of = thing_key if typed_kind.isascii() else _key_on_a_japanese_sheet
    key = key_of(game, voice, fighter, kind, rest[0].strip())
    if len(rest) == 1:
        return key
    slots = slots_around(fighter, key)
    prefix, typed_part = f"{key}.", ".".join(rest[1:])

    def among(keys: Iterable[str]) -> str | None:
        parts = Terms(full.removeprefix(prefix) for full in keys if full.startswith(prefix))
        return exact_match(voice, typed_part, parts)

    part = among(slots) or among(fighter.state()) if key in slots else among(_keys_of(game, key))
    return prefix + (part or typed_part)


def _key_on_a_japanese_sheet(
    game: Game, voice: Voice, fighter: Fighter, kind: str, name: str
) -> str:
    """The Japanese name of something that the game ships means that thing.

    In corner brackets it is only a name, which is how one of the player's own is written out.
    """
    bare = name.removeprefix("「").removesuffix("」")
    if bare != name and shipped_name(game, kind, bare):
        return f"{kind}.{bare}"
    key = thing_key(game, voice, fighter, kind, name)
    shipped = key == f"{kind}.{name}" and shipped_name(game, kind, name)
    if shipped and key not in slots_around(fighter, key) and not game.stock.named(name, kind):
        return f"{kind}.{shipped}"
    return key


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


def key_for_text(game: Game, key: str, text: str) -> str:
    """The key for this value. Where a power's `effect` takes only dice, words are what it `does`.

    The two have one name in Japanese.
    """
    thing, _, part = key.rpartition(".")
    if part != "effect" or not _A_WORD.search(unicodedata.normalize("NFKC", text)):
        return key
    blank = game.blank("-")
    try:
        set_value(blank, key, text)
    except Refusal:
        does = f"{thing}.does"
        return does if does in slots_around(blank, does) else key
    return key


def value_for(voice: Voice, slot: Slot | None, text: str, fighter: Fighter | None = None) -> str:
    """Take a choice by its name in either language, and likewise a part of a fighter's power."""
    if slot is None:
        return text
    if choice := exact_match(voice, text, slot.choices):
        return choice
    if not text.isascii() and (nothing := exact_match(voice, text, _NOTHING)):
        return nothing
    if slot.attribute == "damage":
        return dice_in_notation(voice, text)
    if slot.attribute in getattr(slot.owner, "lists_of_verbs", ()):
        verbs = Terms(voice.words.endings("verb-"))
        names = filter(None, map(str.strip, COMMA.split(text)))
        return ", ".join(exact_match(voice, name, verbs) or name for name in names)
    if fighter is None:  # A setting's default can be an id, as the name of a stance is.
        return text if text.isascii() else exact_match(voice, text, [slot.text]) or text
    named = exact_match(voice, text, _nameable(fighter, slot))
    return named or power_value(voice, fighter.vocabulary, slot, text) or text


def _nameable(fighter: Fighter, slot: Slot) -> Sequence[str]:
    """The ids that a value can be, where it names something else on the sheet or in the game."""
    match slot.attribute:
        case "in_hand":
            return fighter.wieldable
        case "weapon" | "same_as" | "drawn":
            weapons = (listed for listed in fighter.lists if listed.kind == "weapon")
            own = [name for listed in weapons for name in listed.things(fighter)]
            return [*own, *shipped_weapons(fighter.starter_set)] if fighter.starter_set else own
        case "family" if fighter.starter_set:
            return shipped_families(fighter.starter_set)
    return ()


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
