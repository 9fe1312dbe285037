"""Reading the typed lines of a sheet or a stat block. Each figure is used, kept or reported."""

import re
from collections.abc import Sequence
from itertools import groupby

from bot.blocks.grammar import Figure, Line, Phrase, parse_line
from bot.blocks.layout import NONE
from bot.sheets import keys
from bot.sheets.account import Unread
from bot.sheets.builder import SheetBuilder
from bot.sheets.powers import is_list_heading, listed_powers
from rules.engine import Refusal
from rules.engine.in_hand import IN_HAND
from rules.engine.powers.power import ASK
from rules.engine.sheet_values import slots_around

_SECTIONS = tuple(
    f"heading-{name}"
    for name in ("scores", "skills", "weapons", "armour", "spells", "traits", "notes", "totals")
)
_KINDS = {"skills": "skill", "weapons": "weapon"}
_KEPT_AS_NOTES = ("traits", "notes")
_BINDER = re.compile(r"\s*[:=]\s*")
_HOLDS_A_VALUE = re.compile(r"\s[-+]?[0-9]+\s+\S")
# What a power does has numbers in it, but is never a row of several values.
_ABOUT_A_POWER = (
    *("bad-power", "bad-targets", "power-too-long", "power-too-large", "power-endless"),
    *("power-casts-another", "power-does-not-last"),
)
_RULE = re.compile(r"[-=_*|:\s─━]*")
_FIGURE_FIRST = re.compile(r"([0-9]+) ([A-Za-z][A-Za-z ]*)")


def _labels_first(text: str) -> str:
    """Turn `30 arrows, 2 torches` about, or each number would go to the word before it."""
    items = [_FIGURE_FIRST.fullmatch(item.strip()) for item in text.split(",")]
    if len(items) < 2 or not all(items):
        return text
    return ", ".join(f"{item[2]} {item[1]}" for item in items if item)


def _is_about_one_part(key: str, text: str) -> bool:
    """Whether a value that was refused is all for one part of a thing, and so names nothing else.

    A weapon's damage may have its type after it, and a number or a further binder more values.
    """
    is_a_part = key.count(".") > 1 and not key.endswith(".damage")
    return is_a_part and not (text[0] in "+-0123456789" or _BINDER.search(text))


class BlockReader:
    """Reads lines into a sheet, with the game's layout first and then what all games share."""

    def __init__(self, sheet: SheetBuilder) -> None:
        self.unread: list[Unread] = []
        self._sheet = sheet
        self._layout = sheet.game.layout(sheet)
        self._section: str | None = None
        self._stood_alone = False
        """Whether the section's heading had a line to itself."""
        self._columns: list[str] = []
        """The keys of a row of labels, which a row of numbers is to follow."""

    def read(self, typed: Sequence[tuple[int, str]]) -> None:
        """Read numbered lines."""
        whole = self._layout.rewrap([(number, _labels_first(text)) for number, text in typed])
        lines = [parse_line(text, number) for number, text in whole]
        self._layout.survey(lines)
        for line in lines:
            self._sheet.line, self._sheet.refusal = line.number, None
            if not (_RULE.fullmatch(line.text) or self._take_whole(line)):
                self._read_phrases(line)
        self._sheet.line = 0  # What waited for the end is not about the last line.
        self._layout.finish()

    def _take_whole(self, line: Line) -> bool:
        """Take a line that is one label and one value, in which anything may stand."""
        whole = line.text.replace("\t", " ")
        for binder in _BINDER.finditer(whole):
            label, text = whole[: binder.start()], whole[binder.end() :].strip()
            if not text or _HOLDS_A_VALUE.search(label):
                break
            if is_list_heading(label) and self._take_spells(line, label, text):
                return True
            if self._sheet.put_piece(label, text):
                return True
            key = self._sheet.key_of(label)
            if key and self._is_one_value(key, label, text):
                key = keys.key_for_text(self._sheet.game, key, text)
                if self._sheet.put(key, text):
                    self._section = None if self._section in _KEPT_AS_NOTES else self._section
                    return True
                if self._sheet.refusal and self._sheet.refusal.reason in _ABOUT_A_POWER:
                    self._report(line, line.text)
                    if key.endswith(".does"):  # Rather than let it do what a blank one does.
                        self._sheet.put(key, ASK)
                    return True
                if _is_about_one_part(key, text):
                    self._report(line, line.text)
                    return True
                if "." not in label:  # The text may be several phrases after all.
                    self._sheet.refusal = None
        return False

    def _is_one_value(self, key: str, label: str, text: str) -> bool:
        """A number may have more phrases after it, and a part of one's own thing may not."""
        slot = slots_around(self._sheet.fighter, key).get(key)
        return "." in label or key == IN_HAND or (slot is not None and not slot.is_quantity)

    def _take_spells(self, line: Line, heading: str, names: str) -> bool:
        """Take a line such as `spells: Heal 2, Disruption`."""
        sheet = self._sheet
        if not sheet.fighter.starter_set:
            return False
        for item in filter(None, map(str.strip, re.split("[,、;]", names.rstrip(".。")))):
            self._take_spell(line, item, is_alone=item == names and heading.strip() == "呪文")
        self._section, self._stood_alone = "spells", False
        return True

    def _take_spell(self, line: Line, item: str, *, is_alone: bool = False) -> None:
        sheet = self._sheet
        try:
            values = list(listed_powers(sheet.voice, sheet.fighter, item, sheet.game.stock))
        except Refusal as refusal:
            sheet.refusal = refusal
            values = []
        # `呪文：火球 20` has always been one spell with its figure, and stays so.
        if is_alone and [text for _, text in values[1:]] == [ASK]:
            values.pop()
        if not (values and all(sheet.put(key, text) for key, text in values)):
            self._report(line, item)

    def _read_phrases(self, line: Line) -> None:
        self._find_sections(line)
        self._layout.read(line)
        self._read_table(line)
        for is_note, run in groupby(line.phrases, lambda phrase: phrase.section in _KEPT_AS_NOTES):
            phrases = list(run)
            if is_note:
                self._keep(line, phrases)
            else:
                for phrase, following in zip(phrases, [*phrases[1:], None], strict=True):
                    if not phrase.is_taken:
                        self._read_phrase(line, phrase, following)
        self._account_for(line)

    def _find_sections(self, line: Line) -> None:
        """Give each phrase the heading that it stands under, which may be on an earlier line."""
        if line.phrases and self._ends_the_section(line.phrases[0]):
            self._section = None
        for phrase in line.phrases:
            is_alone = len(line.phrases) == 1 and not phrase.figures
            is_first = phrase is line.phrases[0]
            could_head = phrase.has_colon or is_alone or (is_first and not phrase.figures)
            heading = self._sheet.term(phrase.label, _SECTIONS) if could_head else None
            section = heading and heading.removeprefix("heading-")
            is_a_note = section in _KEPT_AS_NOTES and not self._is_known(phrase.label)
            if section and (is_a_note or not phrase.figures):
                self._section, self._stood_alone = section, is_alone
                phrase.is_taken = True
            phrase.section = self._section

    def _ends_the_section(self, first: Phrase) -> bool:
        if self._section in _KEPT_AS_NOTES:
            is_a_value = first.figures and self._is_known(first.label)
            return bool(is_a_value) and (first.has_colon or not self._stood_alone)
        return first.has_colon and not self._stood_alone

    def _is_known(self, label: str) -> bool:
        return bool(self._sheet.key_of(label) or self._sheet.derived_key_of(label))

    def _keep(self, line: Line, phrases: list[Phrase]) -> None:
        if any(phrase.figures or not phrase.is_taken for phrase in phrases):
            is_the_rest = phrases[-1] is line.phrases[-1]
            text = (
                line.text[phrases[0].start :]
                if is_the_rest
                else line.quote(phrases[0], phrases[-1])
            )
            self._sheet.note(text.strip())
            Line(line.text, phrases).take()

    def _read_table(self, line: Line) -> None:
        """Take a row of labels, and then the row of numbers under it or its row of totals."""
        phrases = [phrase for phrase in line.phrases if not phrase.is_taken]
        figures = [figure for phrase in phrases for figure in phrase.figures]
        cells = line.text.replace("|", " ").split()
        if phrases and not figures and len(cells) >= 3:
            named = [self._sheet.key_of(cell) for cell in cells]
            if all(named):
                self._columns = [key for key in named if key]
                line.take()
        elif self._columns and len(phrases) == 1 and len(figures) == len(self._columns):
            if not phrases[0].label or self._sheet.term(phrases[0].label, ("heading-totals",)):
                for key, figure in zip(self._columns, figures, strict=True):
                    self._layout.take(phrases[0], key, figure)
            else:  # One of the rows that make up the totals.
                self._sheet.note(line.text.strip())
                line.take()
        elif phrases:
            self._columns = []

    def _read_phrase(self, line: Line, phrase: Phrase, following: Phrase | None) -> None:
        sheet = self._sheet
        labels = phrase.label.split("/")
        paired = [figure for figure in phrase.figures[1:] if figure.joint == "/"]
        if not phrase.label:
            return
        if phrase.label.lower() in NONE and phrase.section and not phrase.figures:
            phrase.is_taken = True
            return
        if phrase.section == "spells" and not self._is_known(phrase.label):
            self._take_spell(line, line.quote(phrase))
            Line(line.text, [phrase]).take()
        elif not phrase.figures:
            self._read_words(phrase, following)
        elif len(labels) == len(paired) + 1 > 1:
            for label, figure in zip(labels, [phrase.figures[0], *paired], strict=True):
                self._read_value(phrase, label, figure)
        elif not self._read_value(phrase, phrase.label, phrase.figures[0]) and not sheet.refusal:
            kind = _KINDS.get(phrase.section or "")
            if kind and len(phrase.numbers) == 1 and kind in keys.kinds_of_thing(sheet.fighter):
                self._layout.take(phrase, sheet.thing(kind, phrase.label), phrase.numbers[0])

    def _read_value(self, phrase: Phrase, label: str, figure: Figure) -> bool:
        """False if the label names nothing."""
        sheet = self._sheet
        key, derived = sheet.key_of(label), sheet.derived_key_of(label)
        is_on_the_sheet = key and (not derived or key in slots_around(sheet.fighter, key))
        if key and is_on_the_sheet:
            self._layout.take(phrase, key, figure)
        elif derived:
            sheet.state(derived, figure)
            phrase.is_taken = True
        return bool(key or derived)

    def _read_words(self, phrase: Phrase, following: Phrase | None) -> None:
        """Take a switch that is only named, or a label and the word that is its value."""
        key = self._sheet.key_of(phrase.label)
        slot = slots_around(self._sheet.fighter, key).get(key) if key else None
        if key and phrase.has_colon and following and not following.figures:
            is_none = following.label.lower() in NONE
            phrase.is_taken = following.is_taken = is_none or self._sheet.put(key, following.label)
        elif key and slot and slot.choices == ["on", "off"] and not phrase.has_colon:
            phrase.is_taken = self._sheet.put(key, "on")

    def _account_for(self, line: Line) -> None:
        for is_taken, run in groupby(line.phrases, lambda phrase: phrase.is_taken):
            phrases = list(run)
            if not is_taken:
                self._report(line, line.quote(phrases[0], phrases[-1]), phrases)
                continue
            for phrase in phrases:
                if not all(figure.is_used for figure in phrase.figures):
                    used = " ".join(figure.text for figure in phrase.figures if figure.is_used)
                    self._sheet.read_as(line.quote(phrase), used or phrase.label)

    def _report(self, line: Line, text: str, phrases: Sequence[Phrase] = ()) -> None:
        like = _KINDS.get(phrases[0].section or "", "value") if phrases else "value"
        if any(phrase.dice for phrase in phrases):
            like = "weapon"
        self.unread.append(Unread(text.strip(), line.number, self._sheet.refusal, like))
        self._sheet.refusal = None
