"""What each cell of a weapon's row means: by its label, by the header, or by its form and place."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.blocks.grammar import Phrase
from bot.blocks.layout import Sheet
from cogs.runequest.blocks.cells import Cell, cells_of
from rules.runequest.equipment.weapons import Kind, Rate, Style

RANK, ATTACK, DAMAGE, PARRY = "column-rank", "column-attack", "column-damage", "column-parry"
POINTS, RANGE, RATE = "column-points", "column-range", "column-rate"
COLUMNS = (RANK, ATTACK, DAMAGE, PARRY, POINTS, RANGE, RATE)
_KINDS = {f"blow-{kind}": kind for kind in Kind}
_ROUND, _BONUS = "column-round", "damage-bonus"
_RATES = {1: Rate.EACH_ROUND, 2: Rate.EVERY_SECOND_ROUND, 3: Rate.EVERY_THIRD_ROUND}
_LAST_RANK = 12


@dataclass
class WeaponRow:
    """A weapon's name and the phrases that go with it. A cell of no sure meaning stays `loose`."""

    phrases: list[Phrase] = field(default_factory=list)
    cells: dict[str, Cell] = field(default_factory=dict)
    loose: list[Cell] = field(default_factory=list)
    kind: Kind | None = None
    rate: Rate | None = None

    @classmethod
    def gather(cls, sheet: Sheet, phrases: Sequence[Phrase], label: str | None) -> "WeaponRow":
        """From the first phrase, whose name may end in a `label`, as far as the labels are a weapon's."""
        row = cls()
        row._add(sheet, phrases[0], label)
        for phrase in phrases[1:]:
            term = sheet.term(phrase.label, (*COLUMNS, *_KINDS, _ROUND, _BONUS))
            is_a_new_value = phrase.follows == ";" and term in (POINTS, _BONUS)
            if not term or is_a_new_value or (term == _BONUS and phrase.has_colon):
                break
            if term == _ROUND or (term == RANK and phrase.follows == "/"):
                row._take_rate(term)
                term = None
            elif term in row.cells or (term == _BONUS and phrase.dice):
                break
            row.kind = _KINDS.get(term or "", row.kind)
            row._add(sheet, phrase, term if term in COLUMNS else None)
        return row

    @property
    def has_dice(self) -> bool:
        return any(cell.is_dice for cell in (*self.loose, *self.cells.values()))

    def sort(self, columns: Sequence[str | None], style: Style) -> None:
        """Give the loose cells their meanings."""
        if not self._sort_by(columns):
            self._sort_by_form(style)
            self._sort_by_place(style)
        for column in (ATTACK, PARRY):
            cell = self.cells.get(column)
            if cell and cell.is_joined_by("/") and not self.cells.keys() >= {ATTACK, PARRY}:
                self.cells[ATTACK], self.cells[PARRY] = (Cell([one]) for one in cell.figures)

    def _add(self, sheet: Sheet, phrase: Phrase, label: str | None) -> None:
        self.phrases.append(phrase)
        cells = cells_of(phrase)
        if label and cells:
            self.cells[label] = cells.pop(0)
        self.loose += cells
        for figure in phrase.figures:
            if figure.kind == "word" and (term := sheet.term(figure.text, tuple(_KINDS))):
                self.kind, figure.is_used = _KINDS[term], True

    def _take_rate(self, unit: str) -> None:
        """`1/SR`, `1/MR` and `1/2MR`, of which the figures came before."""
        cell = self.loose[-1] if self.loose else self.cells.get(RATE, Cell())
        if cell.numbers[:1] == [1]:
            self.rate = Rate.BY_RANK if unit == RANK else _RATES.get(cell.numbers[-1])
            if self.rate:
                cell.use()
                self.loose[-1:] = [Cell()]

    def _sort_by(self, columns: Sequence[str | None]) -> bool:
        """False unless the row fits the header. Only a row with its dice may stop short."""
        meanings = zip(columns, self.loose, strict=False)
        if any(column == ATTACK and cell.is_joined_by("/") for column, cell in meanings):
            columns = [column for column in columns if column != PARRY]  # As under `Att/Par`.
        pairs = list(zip(columns, self.loose, strict=False))
        is_short = len(self.loose) < len(columns)
        if self.cells or len(self.loose) > len(columns) or (is_short and not self.has_dice):
            return False
        for column, cell in pairs:
            is_a_percentage = column in (ATTACK, PARRY, None)
            if cell.figures and cell.is_dice != (column == DAMAGE):
                return False
            if cell.has_unit("%") and not is_a_percentage:
                return False
        # Of a short row's last cells, any may be the one that is missing.
        if is_short and pairs[-1][0] != DAMAGE and not pairs[-1][1].is_a_skill:
            return False
        self.cells = {column: cell for column, cell in pairs if column and cell.figures}
        return True

    def _sort_by_form(self, style: Style) -> None:
        is_missile = style in (Style.SHOT, Style.THROWN)
        skills = [
            cell
            for cell in self.loose
            if cell.is_a_skill or (cell.is_joined_by("/") and cell.has_unit("%"))
        ]
        uses = [use for use in (ATTACK, PARRY) if use not in self.cells]
        if style is Style.SHIELD and len(skills) == 1 and PARRY in uses:
            uses = [PARRY]
        elif self._unmarked_attack() and ATTACK in uses:
            uses.remove(ATTACK)
        self.cells |= zip(uses, skills, strict=False)
        for cell in self.loose:
            is_far = len(cell.numbers) == 2 and _LAST_RANK < cell.numbers[0] <= cell.numbers[1]
            if cell.is_dice:
                self.cells.setdefault(DAMAGE, cell)
            elif cell.has_unit("ap", "pt", "pts", "point", "points", "点"):
                self.cells.setdefault(POINTS, cell)
            elif cell.has_unit("m") or (is_missile and is_far and cell not in skills):
                self.cells.setdefault(RANGE, cell)

    def _unmarked_attack(self) -> Cell | None:
        """A bare number before the dice, with no percentage beside it, is the attack."""
        dice = next((at for at, cell in enumerate(self.loose) if cell.is_dice), 0)
        before = self.loose[:dice]
        is_bare = before and not any(cell.is_a_skill or cell.has_unit("%") for cell in before)
        return before[-1] if is_bare and (before[-1].number or 0) > _LAST_RANK else None

    def _sort_by_place(self, style: Style) -> None:
        """The usual order is SR, attack, damage, parry, points."""
        loose, cells = self.loose, self.cells

        def offer(column: str, at: int) -> None:
            cell = loose[at] if 0 <= at < len(loose) else Cell()
            if cell.numbers and cell not in cells.values():
                cells.setdefault(column, cell)

        def place_of(column: str) -> int | None:
            return next((at for at, cell in enumerate(loose) if cell is cells.get(column)), None)

        if attack := self._unmarked_attack():
            cells.setdefault(ATTACK, attack)
        elif not cells.keys() & {ATTACK, PARRY} and sum(bool(one.numbers) for one in loose) == 1:
            at = next(at for at, cell in enumerate(loose) if cell.numbers)
            offer(PARRY if style is Style.SHIELD else ATTACK, at)
        elif ATTACK not in cells and len(loose) == 1 and (loose[0].number or 0) > _LAST_RANK:
            offer(ATTACK, 0)  # As in `Broadsword 70 parry 50`.
        if place_of(ATTACK) == 1 and max(loose[0].numbers, default=0) <= _LAST_RANK:
            offer(RANK, 0)
        damage = place_of(DAMAGE)
        if damage is not None and RANK in cells and len(loose) == damage + 3:
            if style not in (Style.SHOT, Style.THROWN):
                offer(PARRY, damage + 1)
            if PARRY in cells or not loose[damage + 1].figures:
                offer(POINTS, damage + 2)
        if (parry := place_of(PARRY)) is not None:
            offer(POINTS, parry + 1)
