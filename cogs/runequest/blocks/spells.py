"""Lists of spells under the name of their school."""

import re

from bot.blocks.grammar import Line, Phrase
from bot.blocks.layout import NONE, Sheet
from cogs.runequest.blocks.cells import Cell, cells_of
from cogs.runequest.derived import spirit_chances
from rules.runequest.fighter import Fighter
from rules.runequest.magic.spells import School

_STARTER_SET = Fighter.starter_set
READY_MADE = tuple(_STARTER_SET.sources)
HEADINGS = {f"heading-{school}": school for school in School}
_NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_ENDING = re.compile(rf"\s+(?:x|(?P<numeral>{'|'.join(_NUMERALS)}))$")
_DIVINE_CHANCE = 100


class SpellLists:
    """`Spirit Magic (65%): Bladesharp 2, Heal 3, Disruption (1)`, and the other schools' lists."""

    def __init__(self, sheet: Sheet, fighter: Fighter) -> None:
        self._sheet, self._fighter = sheet, fighter
        self._school: School | None = None
        self._stood_alone = False
        """Whether the school's name had a line to itself, so that its list is the lines under it."""
        self._chances: list[Cell] = []

    def read(self, line: Line) -> None:
        is_listing = self._stood_alone
        for index, phrase in enumerate(line.phrases):
            if phrase.has_colon and not self._sheet.term(phrase.label, READY_MADE):
                self._school, self._stood_alone, is_listing = None, False, False
            if heading := self._sheet.term(phrase.label, tuple(HEADINGS)):
                self._open(phrase, HEADINGS[heading])
                self._stood_alone = all(other.follows == "(" for other in line.phrases[index + 1 :])
                is_listing = True
            elif phrase.is_taken:
                self._school, self._stood_alone, is_listing = None, False, False
            elif self._school or phrase.section == "spells":
                is_listing = self._read_spell(phrase, is_listing=is_listing) or is_listing
                if self._school and phrase.section == "spells":  # What was left is no spell.
                    phrase.section = None

    def finish(self) -> None:
        for cell in self._chances:
            if cell.percentage not in spirit_chances(self._fighter):
                for figure in cell.figures[1:]:
                    self._sheet.read_as(f"{cell.figures[0].text}{figure.gap}{figure.text}", "-")
                self._sheet.state("spirit-chance", cell.figures[0])

    def _open(self, heading: Phrase, school: School) -> None:
        self._school, heading.is_taken, heading.section = school, True, None
        for cell in cells_of(heading)[:1]:
            if school is School.SPIRIT and cell.percentage is not None:
                self._chances.append(cell)
                cell.use()
            elif school is School.DIVINE and cell.number == _DIVINE_CHANCE:
                cell.use()

    def _read_spell(self, phrase: Phrase, *, is_listing: bool) -> bool:
        sheet = self._sheet
        ending = _ENDING.search(phrase.label)
        label = phrase.label[: ending.start()] if ending else phrase.label
        name = sheet.term(label, READY_MADE)
        if label.lower() in NONE:
            phrase.is_taken = not phrase.figures
            return False
        if not name and not (self._school and is_listing and self._could_be_a_spell(phrase)):
            return False
        values = dict(_STARTER_SET.values(name or " ".join(label.replace(".", " ").split())))
        key = ".".join(next(iter(values)).split(".")[:2])
        if self._school and key.startswith("spell."):
            values[f"{key}.school"] = self._school
        cell = next(iter(cells_of(phrase)), Cell())
        is_a_skill = values.get(f"{key}.school") == School.SORCERY
        if cell.figures:
            if cell.percentage is None or (cell.is_a_skill and not is_a_skill):
                phrase.section = None
                return False
            values[key] = str(cell.percentage)
        elif ending and ending["numeral"]:
            values[key] = str(_NUMERALS.index(ending["numeral"]) + 1)
        figure_first = sorted(values.items(), key=lambda item: item[0] != key)
        phrase.is_taken = all(sheet.put(*item) for item in figure_first)
        if phrase.is_taken:
            cell.use()
        return phrase.is_taken

    def _could_be_a_spell(self, phrase: Phrase) -> bool:
        label = phrase.label
        is_known = self._sheet.key_of(label) or self._sheet.derived_key_of(label)
        is_aside = phrase.follows == "(" or phrase.section in ("notes", "traits")
        return bool(label) and not (is_known or is_aside)
