"""The characters and creatures of RuneQuest 3 and Basic Roleplaying, as they are usually laid out."""

from collections.abc import Sequence

from bot.blocks.grammar import Line
from bot.blocks.layout import Layout, Sheet
from cogs.runequest.blocks.armour import ArmourList
from cogs.runequest.blocks.cells import header_of, take_whole
from cogs.runequest.blocks.locations import LocationTable
from cogs.runequest.blocks.scores import Scores
from cogs.runequest.blocks.skills import SkillLists
from cogs.runequest.blocks.spells import HEADINGS, SpellLists
from cogs.runequest.blocks.weapon_rows import POINTS
from cogs.runequest.blocks.weapons import WeaponTable
from cogs.runequest.blocks.wrapping import unwrap
from rules.runequest.equipment.weapons import CATALOGUE
from rules.runequest.fighter import Fighter
from rules.runequest.sheet import WEAPONS


class RuneQuestLayout(Layout):
    """Offers each line to the reader of each part of a block, since parts stand side by side."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        fighter = sheet.fighter
        assert isinstance(fighter, Fighter)
        self._fighter = fighter
        self._locations = LocationTable(sheet, fighter)
        self._weapons = WeaponTable(sheet, fighter)
        self._armour = ArmourList(sheet, fighter)
        self._spells = SpellLists(sheet, fighter)
        self._scores = Scores(sheet, fighter)
        self._skills = SkillLists(sheet)
        self._list_has_ended = False

    def label_after(self, key: str, label: str) -> str:
        """`AP` after a weapon is the weapon's, and not the body's."""
        if self.sheet.term(label, (POINTS,)) and self.sheet.key_of(label) == "armour":
            for weapon in map(WEAPONS.key_of, (one.name for one in self._fighter.weapons)):
                if f"{key}.".startswith(f"{weapon}."):
                    return f"{weapon}.full-ap"
        return label

    def survey(self, lines: Sequence[Line]) -> None:
        unwrap(self.sheet, lines)
        self._locations.survey(lines)

    def read(self, line: Line) -> None:
        header = header_of(line)
        is_a_header = bool(header) and self._weapons.read_header(header)
        self._end_the_list(line, is_a_header=is_a_header)
        if is_a_header:
            take_whole(header)
        self._skills.find_categories(line)
        # A `Strength` in a list of spells is no score, nor a weapon's `AP` the armour.
        self._locations.read(line)
        self._weapons.read(line)
        self._armour.read(line)
        self._spells.read(line)
        self._scores.read(line)
        self._skills.read(line)

    def finish(self) -> None:
        self._armour.finish()
        self._locations.finish()
        self._armour.check()
        self._weapons.finish(self._scores.damage_bonuses())
        self._scores.finish()
        self._spells.finish()

    def _end_the_list(self, line: Line, *, is_a_header: bool) -> None:
        """Notes and lists of weapons run on from line to line, but not into a table or a school's spells."""
        for phrase in line.phrases:
            if phrase.section not in ("notes", "traits", "weapons"):
                continue
            if phrase.is_taken and not is_a_header:  # Their heading.
                self._list_has_ended = False
            elif phrase is line.phrases[0] and not self._list_has_ended:
                is_a_row = bool(phrase.dice and self.sheet.term(phrase.label, tuple(CATALOGUE)))
                is_a_row = is_a_row and phrase.section != "weapons"
                is_a_school = bool(self.sheet.term(phrase.label, tuple(HEADINGS)))
                is_a_table = is_a_header or is_a_row or self._locations.has_a_row_in(line)
                self._list_has_ended = is_a_table or is_a_school
            if self._list_has_ended:
                phrase.section = None
