"""Damage that names its dice, as `sw+2` does. A game lists the names as `term-named-dice-<id>`."""

import re
import unicodedata

from bot.ui.matching import Terms
from bot.ui.view import Voice

_STEM = "named-dice-"
_NAME_AND_ADDS = re.compile(r"([^\W\d_]+)\s*([-+][0-9]+)?")


def dice_in_words(voice: Voice, text: str) -> str:
    """Damage with the name of its dice in the reader's language. Any other stays as it is."""
    found = _NAME_AND_ADDS.fullmatch(text)
    if found and voice.words.has(f"term-{_STEM}{found[1]}"):
        return voice.word(_STEM + found[1]) + (found[2] or "")
    return text


def dice_in_notation(voice: Voice, text: str) -> str:
    """The same the other way, from either language."""
    found = _NAME_AND_ADDS.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-").strip())
    if found is None:
        return text
    names = Terms(_STEM + name for name in voice.words.endings(f"term-{_STEM}"))
    named = names.find(voice, found[1])
    return named.removeprefix(_STEM) + (found[2] or "") if named else text
