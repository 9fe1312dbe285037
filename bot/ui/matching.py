"""Finding what someone meant by what they typed."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from string import digits
from typing import TypeVar, cast

from bot.i18n import Words
from bot.ui.view import View, Voice
from rules.engine import Fighter, Refusal, require
from rules.engine.fighters import FOES, PARTY
from rules.engine.names import ID_PATTERN, folded, likeness
from rules.engine.takes import ROLL_PATTERN

T = TypeVar("T")
_JOINERS = re.compile(r"[-_.・+]")
_AS_KATAKANA = {code: code + ord("ア") - ord("あ") for code in range(ord("ぁ"), ord("ゖ") + 1)}
_AS_TIMES = dict.fromkeys(map(ord, "*×"), ord("x"))
_WORD_BREAKS = re.compile(
    r"[-_.・\s()（）の]|(?<=\D)(?=\d)|(?<=[ァ-ー])(?=[^ァ-ー])|(?<=[^ァ-ー])(?=[ァ-ー])"
)
_MODIFIED = re.compile(r"(?P<name>.+?) ?(?P<sign>[-+]) ?(?P<size>[0-9]{1,2})")
_SHORTEST_ENDING = 3
_MOST_LISTED = 12
# Not one in brackets, where a suggestion's label has its figures.
COMMA = re.compile("[,、，](?![^(（]*[)）])")
_ALL_OF = re.compile(r"(?:all)?(.+)s|all(.+)|(.+?)(?:タチ|達|全員|全部)")
EVERYONE = "everyone"
Suits = Callable[[Fighter], bool]


@lru_cache(maxsize=16384)
def loosely(text: str) -> str:
    """Text folded for comparing, without joiners, with hiragana as katakana, and `*` as `x`."""
    return _JOINERS.sub("", folded(text).translate(_AS_KATAKANA | _AS_TIMES))


_FOLDS = (folded, loosely, likeness)


def spellings(voice: Voice, value: object) -> Sequence[str]:
    """Every way that a value might be typed, its key first."""
    key = str(value)
    is_id = ID_PATTERN.fullmatch(key) or ROLL_PATTERN.fullmatch(key)
    return (key, voice.word(key)) if is_id else voice.words.spellings(key)


class Terms(tuple[str, ...]):
    """A fixed list of ids, which `exact_match` finds through an index, however many they are."""

    __slots__ = ()

    def find(self, voice: Voice, text: str) -> str | None:
        strict, loose, by_look = _indexes(voice.words, self)
        as_folded, as_loose, as_seen = _folds_of(text)
        return strict.get(as_folded) or loose.get(as_loose) or by_look.get(as_seen)


@lru_cache(maxsize=16384)
def _folds_of(text: str) -> list[str]:
    return [fold(text) for fold in _FOLDS]


@lru_cache(maxsize=1024)
def _indexes(words: Words, terms: Terms) -> list[dict[str, str]]:
    names = [(name, term) for term in reversed(terms) for name in reversed(words.spellings(term))]
    return [{fold(name): term for name, term in names if fold(name)} for fold in _FOLDS]


def exact_match(voice: Voice, text: str, values: Iterable[T]) -> T | None:
    """The first value that the text names in full, trying the strictest comparison first."""
    if isinstance(values, Terms):
        return cast("T | None", values.find(voice, text))
    named = [(value, spellings(voice, value)) for value in values]
    for fold in _FOLDS:
        wanted = fold(text)
        for value, names in named:
            if wanted and any(fold(name) == wanted for name in names):
                return value
    return None


def partial_matches(voice: Voice, text: str, values: Iterable[T]) -> list[T]:
    """The values with a name that contains the text."""
    wanted = loosely(text)
    return [
        value for value in values if any(wanted in loosely(name) for name in _names(voice, value))
    ]


def word_matches(voice: Voice, text: str, values: Iterable[T]) -> list[T]:
    """The values that the text could be short for.

    It must start one of a name's words, or end a compound, as `sword` does. So `MP` is not `impaling`.
    """
    wanted = loosely(text)
    could_end = len(wanted) >= _SHORTEST_ENDING or not wanted.isascii()

    def is_short_for(name: str) -> bool:
        words = list(map(loosely, _WORD_BREAKS.split(name)))
        tails = ("".join(words[start:]) for start in range(len(words)))
        ends = could_end and any(word.endswith(wanted) for word in words)
        return ends or any(tail.startswith(wanted) for tail in tails)

    return [value for value in values if wanted and any(map(is_short_for, _names(voice, value)))]


def _names(voice: Voice, value: object) -> Sequence[str]:
    """Part of a fighter's id would match by accident, so only the name counts."""
    names = spellings(voice, value)
    return names[1:] if ID_PATTERN.fullmatch(names[0]) else names


def match(voice: Voice, text: str, values: Sequence[T], unknown: str = "not-one-of") -> T:
    """The value that the text means, or else a refusal.

    An exact name wins. Failing that, the start of a word will do if only one has it.
    """
    if (exact := exact_match(voice, text, values)) is not None:
        return exact
    for name in _without_figures(text):
        if (exact := exact_match(voice, name, values)) is not None:
            return exact
    found = word_matches(voice, text, values)
    if len(found) == 1:
        return found[0]
    choices = [str(value) for value in found or values]
    if len(choices) > _MOST_LISTED:
        choices[_MOST_LISTED:] = ["…"]
    # A suggestion arrives as its id, which the reader never saw.
    quoted = voice.words.term(text[:100])
    raise Refusal("ambiguous" if found else unknown, text=quoted, choices=choices)


def match_with_modifier(voice: Voice, text: str, values: Sequence[T]) -> tuple[T, int]:
    """The same, with the modifier that may end it, as in `IQ-2`. A whole name wins."""
    found = _MODIFIED.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-").strip())
    if found is None or exact_match(voice, text, values) is not None:
        return match(voice, text, values), 0
    return match(voice, found["name"], values), int(found["sign"] + found["size"])


def _without_figures(text: str) -> list[str]:
    """After a paste, Discord sends a suggestion's label, `Troll (SR 7, 71%)`, for its value."""
    if not text.rstrip().endswith((")", "）")):
        return []
    return [text[: found.start()] for found in re.finditer("[(（]", text[:100])][::-1]


def find_fighter(view: View, text: str) -> Fighter:
    """The fighter whom the text names, among those whom the viewer sees."""
    ids = [fighter.id for fighter in view.fighters]
    fighter: Fighter = view.encounter[match(view, text, ids, "no-such-fighter")]
    return fighter


def find_fighters(view: View, text: str, suits: Suits | None = None) -> list[Fighter]:
    """The fighters whom the text names: one, a side or `goblins`, or several such with commas.

    An exact name wins. A group means those of it whom the command `suits`, if there are any.
    """
    ids = [fighter.id for fighter in view.fighters]
    is_one = exact_match(view, text, ids) is not None
    names = [text] if is_one else [name for name in COMMA.split(text) if name.strip()] or [text]
    found = {one.id: one for name in names for one in _fighter_or_side(view, name.strip(), suits)}
    return list(found.values())


def _fighter_or_side(view: View, text: str, suits: Suits | None) -> list[Fighter]:
    sides = [*dict.fromkeys((PARTY, FOES, *(fighter.side for fighter in view.fighters))), EVERYONE]
    is_name = exact_match(view, text, [fighter.id for fighter in view.fighters]) is not None
    side = None if is_name else exact_match(view, text, sides)
    if side:
        members = [fighter for fighter in view.fighters if side in (fighter.side, EVERYONE)]
        require(members, "nobody-on-side", side=side)
    elif is_name or not (members := _numbered(view, text)):
        return [find_fighter(view, text)]
    return list(filter(suits, members)) or members


def _numbered(view: View, text: str) -> list[Fighter]:
    """All those who are numbered under a name that is given in the plural, or as `all Goblin`."""
    found = _ALL_OF.fullmatch(loosely(text))
    stem = found and next(filter(None, found.groups()))
    return [one for one in view.fighters if stem == loosely(one.name).rstrip(digits)]
