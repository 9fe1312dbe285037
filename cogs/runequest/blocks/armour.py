"""Armour in words: `5 AP (scale)`, `2-point hide`, `chainmail (chest, arms)` or `頭6 胸7`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.blocks.grammar import Line, Phrase
from bot.blocks.layout import NONE, Sheet
from cogs.runequest.blocks.cells import labels_of, take_whole, terms_in
from cogs.runequest.blocks.locations import LOCATIONS
from rules.runequest.body.anatomy import Region
from rules.runequest.equipment.armour import Suit
from rules.runequest.fighter import Fighter

_SUITS = tuple(suit.value for suit in Suit)
_GROUPS = {
    "covers-head": (Region.HEAD,),
    "covers-arms": (Region.ARM,),
    "covers-legs": (Region.LEG,),
    "covers-limbs": (Region.ARM, Region.LEG),
    "covers-torso": (Region.CHEST, Region.ABDOMEN),
}
_IDLE = "armour-words"
"""Those that say nothing of how much armour there is, or where."""
_WORDS = (*_SUITS, *LOCATIONS, *_GROUPS, _IDLE, *NONE)


class ArmourList:
    """The pieces that follow the word for armour."""

    def __init__(self, sheet: Sheet, fighter: Fighter) -> None:
        self._sheet, self._fighter = sheet, fighter
        self._is_under_a_heading = False
        self._all_over: int | None = None
        self._pieces: list[tuple[str, str]] = []
        """The keys and values of single locations, which go on over the rest."""

    def read(self, line: Line) -> None:
        for index, phrase in enumerate(line.phrases):
            if phrase.section in ("notes", "traits"):
                continue
            first, _, rest = phrase.label.partition(" ")
            if self._sheet.term(first, ("armour",)) and self._are_its_words(rest):
                self._is_under_a_heading = len(line.phrases) == 1 and not (phrase.figures or rest)
                if not (phrase.is_taken and phrase.figures):
                    self._read_list(line.phrases[index:])
                return
        if self._is_under_a_heading and line.phrases:
            self._is_under_a_heading = self._are_its_words(line.phrases[0].label)
            if self._is_under_a_heading and not line.phrases[0].is_taken:
                self._read_list(line.phrases)

    def finish(self) -> None:
        for key, text in self._pieces:
            if not self._sheet.put(key, text):
                self._sheet.read_as(text, "-")

    def check(self) -> None:
        """Report a figure for the whole body that every location has replaced with its own."""
        points = [part.armour for part in self._fighter.parts.values()]
        if self._all_over is not None and self._all_over not in points:
            self._sheet.read_as(f"{self._all_over} AP", "/".join(map(str, points)))

    def _are_its_words(self, text: str) -> bool:
        return all(terms_in(self._sheet, text, _WORDS))

    def _read_list(self, phrases: Sequence[Phrase]) -> None:
        is_first = True
        taken: set[int] = set()
        for piece in self._pieces_of(phrases):
            if not any(phrase.is_taken and phrase.figures for phrase in piece):
                self._read_piece(piece, is_first=is_first)
                taken |= {phrase.start for phrase in piece if phrase.is_taken}
            is_first = False
        for phrase in phrases:
            phrase.is_taken |= phrase.start in taken

    def _pieces_of(self, phrases: Sequence[Phrase]) -> Iterator[list[Phrase]]:
        """A piece ends at a comma or before a second number, and the list at another value."""
        first, *rest = (part for phrase in phrases for part in _parted(phrase))
        piece = [first]
        for phrase in rest:
            is_known = self._sheet.key_of(phrase.label) or self._sheet.derived_key_of(phrase.label)
            is_a_skill = any(figure.unit == "%" for figure in phrase.figures)
            is_another = is_known and phrase.figures and not self._places(self._terms([phrase]))
            if (
                is_another
                or is_a_skill
                or (phrase.has_colon and not self._are_its_words(phrase.label))
            ):
                break
            has_two = phrase.numbers and any(other.numbers for other in piece)
            if has_two or phrase.follows in (",", ";"):
                yield piece
                piece = []
            piece.append(phrase)
        yield piece

    def _terms(self, piece: Sequence[Phrase]) -> list[str | None]:
        words = (one.text for phrase in piece for one in phrase.figures if one.kind == "word")
        return terms_in(self._sheet, " ".join((labels_of(piece), *words)), _WORDS)

    def _places(self, terms: Sequence[str | None]) -> list[str]:
        """`Body` is the torso, for a fighter who has no location of that name."""
        places: list[str] = []
        for term in filter(None, terms):
            group = "covers-torso" if term == "body" else term
            if term in self._fighter.parts or (term in LOCATIONS and group not in _GROUPS):
                places.append(term)
            elif group in _GROUPS:
                places += self._fighter.locations_in(*_GROUPS[group]) or [term]
        return places

    def _read_piece(self, piece: list[Phrase], *, is_first: bool) -> None:
        terms = self._terms(piece)
        figures = [one for phrase in piece for one in phrase.figures if one.kind != "word"]
        suits, places = [term for term in terms if term and term in _SUITS], self._places(terms)
        values = {"suit": suits[0]} if suits else {}
        if figures:
            values["armour"] = figures[0].text
        if any(term in NONE for term in terms) and not values:
            values["armour"] = "0"
        is_sure = values and all(terms) and len(figures) <= 1 and len(suits) <= 1
        if is_sure and places and self._fighter.parts.keys() >= set(places):
            self._pieces += [(f"{at}.{key}", text) for at in places for key, text in values.items()]
            take_whole(piece)
        elif is_sure and is_first and not places:
            if all(self._sheet.put(key, text) for key, text in values.items()):
                take_whole(piece)
                self._all_over = self._fighter.armour
        elif places and piece[0].figures and self._sheet.key_of(piece[0].label):
            piece[0].is_taken = True  # Its number is not for the whole body, and is reported.


def _parted(phrase: Phrase) -> list[Phrase]:
    """Copies of a phrase, parted before each number that follows a comma and so begins a piece."""
    parts = [replace(phrase, figures=[])]
    for figure in phrase.figures:
        if figure.joint == ",":
            parts.append(Phrase("", phrase.stop, phrase.stop, follows=","))
        parts[-1].figures.append(figure)
    return parts
