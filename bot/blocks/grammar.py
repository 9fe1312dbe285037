"""The grammar of one line of a stat block, in any game.

    line    = phrase*
    phrase  = label [":" | "="] (joint? figure)*
    label   = word (" " word | "/" word | remark)*
    figure  = number unit? | dice | remark | quotation | word, after "="
    joint   = "/" | "-" | "=" | ":" | "," | "×" | "(" | "["

A word after a figure starts the next phrase, so `STR 15 CON 13` is two and `Knife 14, 1d+1 imp` is
`Knife` with two figures and then `imp` with none. A remark is words in brackets. Brackets with figures
in them hold figures of the phrase before, or phrases of their own.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Literal

_LETTER = r"[^\W\d_]"
_DIE = r"(?:[0-9]+d[0-9]+|[0-9]+d(?![a-z])|(?<![a-z])d[0-9]+)"
_MORE = rf"(?:(?:[-+]|\ \+\ )(?:{_DIE}|(?:1⁄2|1/2)?db\b|[0-9]+(?![0-9]*%)))"
_UNIT = r"(?:ap|pts?|points?|cp|kg|lbs?|m|lv|g|レベル|点|本|ガメル)(?![a-z])\.?(?!\s*[:=]?\s*[-+]?[0-9])"
_TOKEN = re.compile(
    rf"""(?P<quotation>"[^"]+"|“[^”]+”)
      | (?P<remark>\((?:[^()0-9]+|[12]-?h)\))
      | (?P<dice>(?:(?<![\w)\]])-|\+)?(?:{_DIE}{_MORE}*(?:[x×*][0-9]+)?|\b(?:sw|thr)[-+][0-9]+))
      | (?P<word>(?:\b[12]-?h\b|[$¥]|{_LETTER})(?:/tl[0-9]+\^?|{_LETTER}|[・'’&._-](?={_LETTER})|(?<=\b[a-z])\.)*)
      | (?P<number>(?:(?<![\w)\]%])-|\+)?(?:[0-9]{{1,3}}(?:,[0-9]{{3}})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?)
        (?P<unit>\s?%|[uf]\b|\s?{_UNIT})?
      | (?P<mark>[-:=/×,、(\[)\];。.|]|\t|\ \ +)
      | (?P<stray>\d+)""",
    re.VERBOSE | re.IGNORECASE,
)
_WIDE_SPACE = str.maketrans("\u3000", "\t")
_DASHES = str.maketrans("−–—‐〜~", "------")
_OPENING, _CLOSING, _STOPS, _GAPS = ("(", "["), (")", "]"), (";", "。", "."), ("|", "\t")


@dataclass(eq=False)
class Figure:
    """One value in a phrase."""

    text: str
    kind: Literal["number", "dice", "word"]
    joint: str = ""
    """What ties it to that which comes before, such as the `/` in `18/13`."""
    unit: str = ""
    """In lower case, such as `%` or `ap`."""
    is_used: bool = False
    """Whether it is on the sheet, or accounted for in some other way."""
    gap: str = ""
    """All that stands before it in its phrase since the last word or figure, spaces included."""

    @property
    def is_whole(self) -> bool:
        return self.kind == "number" and "." not in self.text and len(self.text) < 10

    @property
    def is_bracketed(self) -> bool:
        return self.joint in _OPENING


@dataclass(eq=False)
class Phrase:
    """A label with the figures that follow it. Either may be missing."""

    label: str
    start: int
    stop: int
    """With `start`, where it stands in its line's `text`."""
    figures: list[Figure] = field(default_factory=list)
    has_colon: bool = False
    follows: str = ""
    """The mark before it: a comma or `;`, an opening bracket, `|` for a wide gap, or none."""
    section: str | None = None
    """The heading that it stands under, such as `skills`."""
    is_taken: bool = False
    """Whether it has been read. Any of its figures that were not used are then reported."""

    @property
    def numbers(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.is_whole]

    @property
    def dice(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.kind == "dice"]


@dataclass(eq=False)
class Line:
    """A line of a stat block, in half width, with its phrases."""

    text: str
    phrases: list[Phrase]
    number: int = 0

    def quote(self, first: Phrase, last: Phrase | None = None) -> str:
        """The text from one phrase to another."""
        return " ".join(self.text[first.start : (last or first).stop].split())

    def take(self) -> None:
        """Count the whole line as read, with all its figures."""
        for phrase in self.phrases:
            phrase.is_taken = True
            for figure in phrase.figures:
                figure.is_used = True


def parse_line(typed: str, number: int = 0) -> Line:
    """Read a line into phrases. Any text is a line, and each of its numbers is in some figure."""
    text = unicodedata.normalize("NFKC", typed.translate(_WIDE_SPACE)).translate(_DASHES)
    parser = _Parser(text)
    for token in _TOKEN.finditer(text):
        parser.take(token)
    return Line(text, parser.phrases, number)


class _Parser:
    """Puts a line's tokens into phrases, left to right, and never looks back."""

    def __init__(self, text: str) -> None:
        self.phrases: list[Phrase] = []
        self._text = text
        self._open: Phrase | None = None
        """The phrase that a figure would belong to."""
        self._outside: Phrase | None = None
        """The one to go back to when a bracket closes."""
        self._mark = ""

    def take(self, token: re.Match[str]) -> None:
        if token["mark"]:
            self._take_mark(token)
        elif token["word"]:
            self._take_word(token)
        elif token["remark"]:
            self._take_remark(token)
        elif token["quotation"]:
            self._add(token, Figure(token[0][1:-1], "word"))
        elif token["dice"]:
            self._add(token, Figure(token[0].replace(" ", ""), "dice"))
        elif token["number"]:
            unit = (token["unit"] or "").strip(" .").lower()
            self._add(token, Figure(token["number"].replace(",", ""), "number", unit=unit))
        else:  # Digits of another script.
            self._add(token, Figure(token[0], "word"))

    def _take_mark(self, token: re.Match[str]) -> None:
        mark = token[0]
        if mark in _CLOSING:
            for phrase in filter(None, (self._open, self._outside)):
                phrase.stop = token.end()
            self._open, self._outside, self._mark = self._outside or self._open, None, ""
        elif mark in _OPENING:
            self._outside, self._mark = self._outside or self._open, mark
        elif mark in _STOPS:
            self._open, self._mark = None, ";"
        elif mark in (":", "="):
            self._mark = mark
            if self._open and not self._open.figures:
                self._open.has_colon = True
        elif mark in _GAPS or mark.isspace():
            self._mark = self._mark or "|"
        else:
            self._mark = "," if mark == "、" else mark

    def _take_word(self, token: re.Match[str]) -> None:
        phrase = self._open
        if phrase and not phrase.figures and self._mark == "=":
            self._add(token, Figure(token[0], "word"))
        elif phrase and self._goes_on_the_label(phrase) and self._mark in ("", "/", "-"):
            self._lengthen(phrase, token)
        else:
            self._open = Phrase(token[0], token.start(), token.end(), follows=self._mark)
            self.phrases.append(self._open)
            self._mark = ""

    def _take_remark(self, token: re.Match[str]) -> None:
        if self._open and self._goes_on_the_label(self._open):
            self._lengthen(self._open, token)
        else:
            self._mark = "("
            self._add(token, Figure(token[0][1:-1].strip(), "word"))

    def _goes_on_the_label(self, phrase: Phrase) -> bool:
        is_plain = self._text[phrase.start : phrase.stop] == phrase.label
        return is_plain and not (phrase.figures or phrase.has_colon)

    def _lengthen(self, phrase: Phrase, token: re.Match[str]) -> None:
        phrase.stop = token.end()
        phrase.label = self._text[phrase.start : phrase.stop]
        self._mark = ""

    def _add(self, token: re.Match[str], figure: Figure) -> None:
        if self._open is None:
            self._open = Phrase("", token.start(), token.end(), follows=self._mark)
            self.phrases.append(self._open)
        figure.joint = "" if self._mark in ("|", ";") else self._mark
        figure.gap = self._text[self._open.stop : token.start()]
        self._open.figures.append(figure)
        self._open.stop = token.end()
        self._mark = ""
