"""Skills as percentages, in a list or under the names of their categories."""

import re

from bot.blocks.grammar import Figure, Line, Phrase
from bot.blocks.layout import Sheet
from cogs.runequest.blocks.cells import cells_of
from rules.runequest.skills import CATEGORIES, Category

_CATEGORIES = tuple(category.value for category in Category)
_OF_A_HEADING = re.compile(r"\s*(?:skills|技能|分野)$", re.IGNORECASE)
_SKILLS = "skills"


class SkillLists:
    """`Dodge 45%, Scan 60+5`, and `Agility +2: Climb 50`."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._category: str | None = None
        self._categories: dict[Phrase, str] = {}

    def find_categories(self, line: Line) -> None:
        """A category heads a list of skills, up to the next heading or other value with a colon."""
        for phrase, following in zip(line.phrases, [*line.phrases[1:], None], strict=False):
            if category := self._category_headed(phrase, following):
                self._category, phrase.is_taken = category, True
                for figure in phrase.numbers[:1]:
                    modifier = -int(figure.text) if figure.joint == "-" else int(figure.text)
                    stated = Figure(str(modifier), "number")
                    self._sheet.state(f"{category}.category-modifier", stated)
                    figure.is_used = True
            elif phrase.is_taken or phrase.has_colon or (following and following.follows == ":"):
                self._category = None
            if self._category:
                phrase.section, self._categories[phrase] = _SKILLS, self._category

    def read(self, line: Line) -> None:
        for phrase in line.phrases:
            is_elsewhere = phrase.section in ("notes", "traits")
            if phrase.label and not (phrase.is_taken or is_elsewhere):
                self._read_skill(phrase)

    def _category_headed(self, phrase: Phrase, following: Phrase | None) -> str | None:
        """`Stealth 40%` is a skill, and `Magic:` with no modifier heads spells."""
        category = self._sheet.term(_OF_A_HEADING.sub("", phrase.label), _CATEGORIES)
        if not phrase.figures:
            return None if category == Category.MAGIC or phrase.follows == "," else category
        figure = phrase.figures[0]
        is_signed = figure.text[0] in "+-" or figure.text == "0"
        heads = following is not None and following.follows == ":" and figure.unit != "%"
        return category if figure.is_whole and (is_signed or heads) else None

    def _read_skill(self, phrase: Phrase) -> None:
        sheet = self._sheet
        cell = next(iter(cells_of(phrase)), None)
        if not cell or cell.percentage is None or phrase.dice:
            return
        category = self._categories.get(phrase)
        if not (cell.is_a_skill or category):
            return
        key = sheet.key_of(phrase.label)
        if key is None and not sheet.derived_key_of(phrase.label):
            if not (cell.has_unit("%") or phrase.section == _SKILLS):
                return
            key = sheet.thing("skill", phrase.label)
        is_own = key is not None and key.startswith("skill.") and key.count(".") == 1
        if key and (is_own or key in CATEGORIES) and sheet.put(key, str(cell.percentage)):
            phrase.is_taken = True
            cell.use()
            if category and is_own:
                sheet.put(f"{key}.category", category)
