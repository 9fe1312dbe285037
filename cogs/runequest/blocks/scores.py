"""The characteristics, and the figures that a block works out from them."""

from bot.blocks.grammar import Figure, Line, Phrase
from bot.blocks.layout import NONE, Sheet
from cogs.runequest.blocks.cells import cells_of, labels_of, take_whole, terms_in
from cogs.runequest.derived import damage_bonus, derived
from rules.engine.formulas import as_dice, formula
from rules.runequest.fighter import Fighter
from rules.runequest.sheet import CHARACTERISTICS

_BONUS, _FATIGUE = "damage-bonus", "fatigue-points"
_FIGURES = ("hp", "mp", _FATIGUE, _BONUS, "dex-rank", "siz-rank", "melee-rank")
_LABELS = (*CHARACTERISTICS, "mv", *_FIGURES)
_HEADER = ("heading-scores", "column-average")
_ROLL_MULTIPLE = 5


class Scores:
    """`STR 3D6+6 16-17`, `Hit Points: 14`, `Fatigue: 28-18=10` and the like."""

    def __init__(self, sheet: Sheet, fighter: Fighter) -> None:
        self._sheet, self._fighter = sheet, fighter
        self._columns: list[str] = []
        self._stated: list[tuple[str, str, str]] = []
        """Each figure's key, its value, and the text that it stood in."""

    def read(self, line: Line) -> None:
        if self._read_table(line):
            return
        for phrase, following in zip(line.phrases, [*line.phrases[1:], None], strict=False):
            if phrase.is_taken or phrase.section in ("notes", "traits"):
                continue
            key = self._sheet.term(phrase.label, _LABELS)
            if key in CHARACTERISTICS and len(phrase.figures) > 1:
                self._read_score(phrase, key)
            elif key in _FIGURES and phrase.figures:
                self._read_figure(line, phrase, key)
            elif key == _BONUS and following and following.label.lower() in NONE:
                self._stated.append((key, "0", ""))
                phrase.is_taken = following.is_taken = True

    def damage_bonuses(self) -> set[str]:
        """The one that Gyoji works out, and any that the block states."""
        stated = (text for key, text, _ in self._stated if key == _BONUS)
        return {damage_bonus(self._fighter), *stated}

    def finish(self) -> None:
        fighter = self._fighter
        ours = derived(fighter) if self._stated else {}
        # With dice on the sheet a figure is an average, which may have been rounded either way.
        slack = 1 if fighter.recipe else 0

        def is_near(text: str, value: int | str, slack: int) -> bool:
            return text.isdecimal() and abs(int(text) - int(value)) <= slack

        for key, text, quote in self._stated:
            if key == _FATIGUE and is_near(
                text, fighter.strength + fighter.constitution, 2 * slack
            ):
                self._sheet.note(quote)  # It is the book's figure, which the house rules replace.
            elif key not in ("hp", "mp") or not is_near(text, ours[key], slack):
                self._sheet.state(key, Figure(text, "word"))
                if key == _FATIGUE and "-" in quote:
                    self._sheet.note(quote)

    def _read_table(self, line: Line) -> bool:
        """A row of labels with worked-out figures among them, and the row of numbers under it."""
        columns, self._columns = self._columns, []
        phrases = line.phrases
        if not any(phrase.figures for phrase in phrases):
            labels = terms_in(self._sheet, labels_of(phrases), (*_LABELS, *_HEADER))
            known = [label for label in labels if label]
            if len(labels) > 1 and labels == known and set(known) <= set(_HEADER):
                take_whole(phrases)
            elif len(labels) > 2 and labels == known and set(known) & set(_FIGURES):
                self._columns = known
                take_whole(phrases)
            return bool(self._columns)
        if len(phrases) != 1 or phrases[0].label or len(phrases[0].figures) != len(columns):
            return False
        for key, figure in zip(columns, phrases[0].figures, strict=True):
            if key in _FIGURES:
                self._keep(key, figure, figure.text)
            else:
                self._sheet.put(key, figure)
        phrases[0].is_taken = True
        return True

    def _read_score(self, phrase: Phrase, key: str) -> None:
        """After dice may come their average, and after a number its roll of five times as much."""
        first = phrase.figures[0]
        if not self._sheet.put(key, first):
            return
        phrase.is_taken = True
        dice = as_dice(first.text)
        for cell in cells_of(phrase)[1:2]:
            if dice:
                twice = formula(dice).minimum + formula(dice).maximum
                agrees = all(abs(2 * number - twice) <= 1 for number in cell.numbers)
            else:
                agrees = first.is_whole and cell.number == _ROLL_MULTIPLE * int(first.text)
            if agrees and cell.numbers:
                cell.use()

    def _read_figure(self, line: Line, phrase: Phrase, key: str) -> None:
        first = phrase.figures[0]
        phrase.is_taken = True
        self._keep(key, first, line.quote(phrase))
        cell = next(iter(cells_of(phrase)), None)
        if key == _FATIGUE and len(phrase.figures) > 1 and phrase.figures[1].joint == "-":
            take_whole([phrase])
        elif cell and cell.is_joined_by("-") and cell.numbers[1] == cell.numbers[0] + 1:
            cell.use()  # An average, such as `10-11`.
        elif cell and cell.is_joined_by("/") and cell.numbers[1] == cell.numbers[0]:
            cell.use()  # Now and at most.

    def _keep(self, key: str, figure: Figure, quote: str) -> None:
        text = str(int(figure.text)) if figure.is_whole else figure.text.upper()
        if figure.kind == "dice" and text[0] not in "+-":
            text = ("-" if figure.gap == "-" else "+") + text
        self._stated.append((key, "0" if text.lower() in NONE else text, quote))
        figure.is_used = True
