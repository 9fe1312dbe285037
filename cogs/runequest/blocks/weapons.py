"""Weapons and shields, each in a row of a table or in a line of its own."""

import re
from collections.abc import Collection, Sequence

from bot.blocks.grammar import Figure, Line, Phrase
from bot.blocks.layout import Sheet
from cogs.runequest.blocks import weapon_rows as column
from cogs.runequest.blocks.cells import Cell, labels_of, name_and_term, terms_in
from cogs.runequest.blocks.damage import halved, own_damage
from cogs.runequest.blocks.weapon_rows import COLUMNS, WeaponRow
from rules.runequest.derived import size_rank
from rules.runequest.equipment.weapons import CATALOGUE, Hand, Style, Weapon
from rules.runequest.fighter import Fighter
from rules.runequest.sheet import WEAPONS

_NAMES = "column-weapon"
_HANDS = re.compile(r"\(?\b([12])-?h\b\)?", re.IGNORECASE)
_CATALOGUED = tuple(CATALOGUE)
_LONGEST_ROW = 12
"""In phrases."""
# What a name that is not ready-made says of its weapon. The first that fits counts.
_SORTS = [
    (re.compile(pattern, re.IGNORECASE), style, hand)
    for pattern, style, hand in (
        (r"shield|シールド|盾", Style.SHIELD, Hand.LEFT),
        (r"\bthrow|\bdarts?\b|投げ|投擲", Style.THROWN, Hand.RIGHT),
        (r"(?<!el)bow\b|\bsling\b|arbalest|ボウ|弓", Style.SHOT, Hand.BOTH),
        (r"\btail\b|尾", Style.NATURAL, Hand.TAIL),
        (r"\b(?:kick|hoo(?:f|ves)|trample|stomp)\b|蹴|踏み", Style.NATURAL, Hand.FOOT),
        (r"\b(?:bite|(?:head)?butt|gore|horns?|tusks?|beak|peck)\b|^角$|噛|頭突き|くちばし", Style.NATURAL, Hand.JAWS),
        (r"\b(?:claws?|talons?|tentacles?|pincers?|brawl|grapple)\b|爪|触手|組み", Style.NATURAL, Hand.RIGHT),
    )
]  # fmt: skip
_RELOADING = 3
"""The ranks between a shot and getting ready for the next."""


class WeaponTable:
    """Puts each row on the sheet. Damage and strike rank wait for the characteristics."""

    def __init__(self, sheet: Sheet, fighter: Fighter) -> None:
        self._sheet, self._fighter = sheet, fighter
        self._columns: list[str | None] = []
        self._damages: list[tuple[Weapon, str]] = []
        self._ranks: list[tuple[Weapon, Figure]] = []

    def read_header(self, phrases: Sequence[Phrase]) -> bool:
        """`Weapon SR Attack% Damage Parr% Pts`."""
        columns = terms_in(self._sheet, labels_of(phrases), (_NAMES, *COLUMNS))
        known = set(columns) & set(COLUMNS)
        if len(known) < 2 or not known & {column.ATTACK, column.DAMAGE, column.PARRY}:
            return False
        if columns.count(None) >= len(known):
            return False
        self._columns = columns[columns.index(_NAMES) + 1 :] if _NAMES in columns else columns
        return True

    def read(self, line: Line) -> None:
        for index, phrase in enumerate(line.phrases):
            if phrase.label and not phrase.is_taken and phrase.section not in ("notes", "traits"):
                self._read_row(line.phrases[index : index + _LONGEST_ROW])

    def finish(self, bonuses: Collection[str]) -> None:
        """`bonuses` are the damage bonuses that the block may have added in."""
        for weapon, printed in self._damages:
            self._put_damage(weapon, printed, bonuses)
        for weapon, figure in self._ranks:
            key = None if weapon.is_missile else f"{WEAPONS.key_of(weapon.name)}.srm"
            if key and weapon.name not in CATALOGUE:  # It has no usual SRM to differ from.
                own = self._fighter.dex_rank + size_rank(self._fighter.size)
                self._sheet.put(key, str(int(figure.text) - own))
            self._sheet.state(f"{weapon.name}.rank", figure, key)

    def _read_row(self, phrases: Sequence[Phrase]) -> None:
        sheet, first = self._sheet, phrases[0]
        name, label = first.label, None
        if not sheet.term(name, _CATALOGUED):
            name, label = name_and_term(sheet, name, COLUMNS)
        row = WeaponRow.gather(sheet, phrases, label)
        if not (row.cells or row.loose):
            return
        key = self._key_of(name)
        style, hand = _sort_of(key, name)
        if not self._is_a_weapon(row, name, key, style):
            return
        row.sort(self._columns, style)
        skills = [
            row.cells[use].percentage for use in (column.ATTACK, column.PARRY) if use in row.cells
        ]
        if not (any(skill is not None for skill in skills) or (key in CATALOGUE and label)):
            return
        if weapon := self._add(key, style, hand):
            self._put(weapon, row)
            for phrase in row.phrases:
                phrase.is_taken = True

    def _key_of(self, name: str) -> str:
        """`Spear (2H)` is a `2H spear`, and a `1H bastard sword` is just a bastard sword."""
        if hands := _HANDS.search(name):
            bare = _HANDS.sub("", name).strip(" ,")
            if key := self._sheet.term(f"{hands[1]}H {bare}", tuple(CATALOGUE)):
                return key
            key = self._sheet.term(bare, tuple(CATALOGUE))
            if key and (CATALOGUE[key].hand is Hand.BOTH) == (hands[1] == "2"):
                return key
        return self._sheet.thing("weapon", name)

    def _is_a_weapon(self, row: WeaponRow, name: str, key: str, style: Style) -> bool:
        first = row.phrases[0]
        is_one_value = len(row.phrases) == len(first.figures) == 1
        if key in CATALOGUE:  # Any game's reader takes a key and its value.
            return not (is_one_value and self._sheet.key_of(first.label))
        is_marked = row.has_dice or first.section == "weapons" or style is not Style.MELEE
        if not (
            is_marked or row.cells.keys() & {column.ATTACK, column.PARRY} or _HANDS.search(name)
        ):
            return False
        if is_one_value and first.section != "weapons" and first.figures[0].unit != "%":
            return False
        if not row.has_dice and first.section in ("skills", "spells") and style is not Style.SHIELD:
            return False
        is_known = self._sheet.key_of(name) or self._sheet.derived_key_of(name)
        return not (is_known or self._sheet.term(name, COLUMNS))

    def _add(self, key: str, style: Style, hand: Hand) -> Weapon | None:
        name = key.removeprefix("weapon.")
        if not self._fighter.weapon(name):
            if not self._sheet.put(f"{key}.style", style):
                return None
            self._sheet.put(f"{key}.hand", hand)
            if style is Style.NATURAL and key not in CATALOGUE:
                self._sheet.put(f"{key}.full-ap", "0")
        return self._fighter.weapon(name)

    def _put(self, weapon: Weapon, row: WeaponRow) -> None:
        sheet, key = self._sheet, WEAPONS.key_of(weapon.name)
        is_usual_shield = key in CATALOGUE and weapon.style is Style.SHIELD
        keys = {
            column.ATTACK: f"{key}.attack" if is_usual_shield else key,
            column.PARRY: key if is_usual_shield else f"{key}.parry",
        }
        for meaning, cell in row.cells.items():
            if meaning in keys and cell.percentage is not None:
                self._put_cell(cell, {keys[meaning]: cell.percentage})
            elif meaning == column.POINTS and cell.number is not None:
                self._put_cell(cell, {f"{key}.full-ap": cell.number})
            elif meaning == column.RANGE and weapon.is_missile and len(cell.numbers) in (1, 2):
                near, far = cell.numbers[0], cell.numbers[-1]
                far = max(far, weapon.maximum_range) if cell.number else far
                self._put_cell(cell, {f"{key}.effective-range": near, f"{key}.maximum-range": far})
            elif meaning == column.DAMAGE and cell.is_dice:
                self._damages.append((weapon, "".join(figure.text for figure in cell.figures)))
                cell.use()
            elif meaning == column.RANK and cell.numbers:
                self._keep_rank(weapon, cell)
        if row.rate and not sheet.put(f"{key}.rate", row.rate):
            sheet.read_as(labels_of(row.phrases), row.phrases[0].label)
        if row.kind and row.kind is not weapon.kind:
            if row.kind is weapon.other_kind:
                sheet.put(f"{key}.other-kind", weapon.kind)
            sheet.put(f"{key}.kind", row.kind)

    def _put_cell(self, cell: Cell, values: dict[str, int]) -> None:
        if all(self._sheet.put(key, str(value)) for key, value in values.items()):
            cell.use()

    def _keep_rank(self, weapon: Weapon, cell: Cell) -> None:
        """A bow's `3/9` has the rank of its second shot too."""
        first = cell.figures[0]
        self._ranks.append((weapon, Figure(str(cell.numbers[0]), "number")))
        first.is_used = True
        if weapon.is_missile and cell.numbers[1:] == [2 * cell.numbers[0] + _RELOADING]:
            cell.use()

    def _put_damage(self, weapon: Weapon, printed: str, bonuses: Collection[str]) -> None:
        if weapon.style is Style.SHOT:
            bonuses = ()
        elif weapon.style is Style.THROWN:
            bonuses = {*bonuses, *(half for bonus in bonuses for half in halved(bonus))}
        usual = weapon.damage if weapon.name in CATALOGUE else ""
        damage = own_damage(printed, bonuses, usual)
        is_put = self._sheet.put(f"{WEAPONS.key_of(weapon.name)}.damage", damage.dice)
        if damage.doubtful or not is_put:
            self._sheet.read_as(printed, weapon.damage)


def _sort_of(key: str, name: str) -> tuple[Style, Hand]:
    """How a weapon is used, and what with."""
    if usual := CATALOGUE.get(key):
        return usual.style, usual.hand
    for pattern, style, hand in _SORTS:
        if pattern.search(name):
            return style, hand
    hands = _HANDS.search(name)
    is_two_handed = (hands and hands[1] == "2") or "両手" in name
    return Style.MELEE, Hand.BOTH if is_two_handed else Hand.RIGHT
