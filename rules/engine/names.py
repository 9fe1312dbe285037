"""Names: when two are the same, and which are not allowed."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Annotated

from confusable_homoglyphs.confusables import confusables_data
from msgspec import Meta

from rules.engine.refusal import require

MAX_NAME_LENGTH = 64
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
ID_PATTERN = re.compile(r"#[0-9]{1,9}")
# What shows as nothing, beyond Unicode's control and format characters: the grapheme joiner,
# Hangul fillers, Khmer's inherent vowels, the blank Braille cell and variation selectors.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


@lru_cache(maxsize=16384)
def folded(name: str) -> str:
    """A name without its case, width or spacing. Libraries are filed by it, so it cannot change."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


@lru_cache(maxsize=16384)
def likeness(name: str) -> str:
    """How a name looks. Two fighters whose names have the same likeness have the same name."""
    if name.isascii() and name.isprintable():
        return folded(name).upper()
    visible = (
        letter
        for letter in unicodedata.normalize("NFD", _BLANK.sub("", folded(name))).upper()
        if unicodedata.category(letter) not in ("Cc", "Cf")
    )
    return "".join(letter if letter.isascii() else _twin(letter) for letter in visible)


@cache
def _twin(letter: str) -> str:
    """One letter for all that Unicode lists as confusable, such as Latin A for Cyrillic А."""
    twins = {letter}
    for _ in range(2):  # To the letter that the others are listed under, and from it to them.
        twins |= {found["c"] for twin in twins for found in confusables_data.get(twin, ())}
    return min(twins, key=lambda twin: (len(twin), not "A" <= twin <= "Z", twin))


def check_name(name: str) -> None:
    """Refuse a name that is blank, too long, or could be taken for a fighter's id."""
    require(likeness(name) and len(name) <= MAX_NAME_LENGTH, "bad-text", limit=MAX_NAME_LENGTH)
    require(not ID_PATTERN.fullmatch(folded(name)), "reserved-name", text=name)
