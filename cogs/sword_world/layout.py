"""Sword World's characters and monsters, as they are usually laid out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from bot.blocks.grammar import Figure, Line, Phrase
from bot.blocks.layout import NONE, Layout, Sheet
from rules.sword_world.armoury import ARMOURS, WEAPONS
from rules.sword_world.gear import Skill
from rules.sword_world.sheet import ABILITIES, MONSTER_KEYS

_ONLY_A_MONSTERS = ("attack-points", "strike-points", "evasion-points", "defence-points")
_RESISTANCES = {"life-points": "life-resistance", "mental-points": "mental-resistance"}
_OF_A_WEAPON = (
    "attack-power",
    "strike-power",
    "extra-damage",
    "critical-value",
    "required-strength",
)
_OF_ARMOUR = ("armour-key", "required-strength")
_SHIELDS = ("small-shield", "large-shield")
_FIXED_OVER_MODIFIER = 7


@dataclass
class _Gear:
    """A weapon or a suit of armour, whose figures may run over several phrases and lines."""

    name: str
    is_weapon: bool
    figures: dict[str, Figure] = field(default_factory=dict)


class SwordWorldLayout(Layout):
    """Bonuses in brackets, gear with its figures after it, and a monster's fixed values."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self._is_monster = False
        self._gear: _Gear | None = None
        self._attacks: list[str] = []
        self._columns: list[str] = []

    def survey(self, lines: Sequence[Line]) -> None:
        phrases = (phrase for line in lines for phrase in line.phrases)
        labels = (one.label.partition("/")[0] for one in phrases if one.figures or one.has_colon)
        keys = set(map(self.sheet.key_of, labels))
        is_adventurers = keys.intersection({*ABILITIES, *Skill} - {"agility"})
        self._is_monster = bool(
            keys.intersection(_ONLY_A_MONSTERS if is_adventurers else MONSTER_KEYS)
        )
        if self._is_monster:  # A level or life points would otherwise be an adventurer's.
            self.sheet.fighter.make_room("attack-points")
        self._is_monster = "attack-points" in self.sheet.fighter.sheet()
        if self._is_monster and is_adventurers:
            self.sheet.remark("read-as-a-monster")

    def read(self, line: Line) -> None:
        phrases = [one for one in line.phrases if one.section not in ("notes", "traits")]
        if self._is_monster:
            for index, phrase in enumerate(phrases):
                self._read_fixed_value(phrase, phrases[index + 1 :])
        elif not self._read_weapon_table(line):
            for phrase in phrases:
                if not (phrase.is_taken or self._read_gear(phrase)):
                    self._close_gear()
                    self._read_ability(phrase)

    def finish(self) -> None:
        self._close_gear()

    # An adventurer

    def _read_ability(self, phrase: Phrase) -> None:
        """`器用度 15(+2)`."""
        key = self.sheet.key_of(phrase.label)
        if key in ABILITIES and len(phrase.numbers) == 2 and self.take(phrase, key):
            self.sheet.state(f"{key}-bonus", phrase.numbers[1])

    def _read_weapon_table(self, line: Line) -> bool:
        """A row such as `武器 必要筋力 打撃力 追加ダメージ`, and the weapons under it."""
        if not any(phrase.figures for phrase in line.phrases):
            cells = line.text.replace("|", " ").split()
            columns = [self.sheet.term(cell, _OF_A_WEAPON) for cell in cells[1:]]
            self._columns = (
                [one for one in columns if one] if len(columns) > 1 and all(columns) else []
            )
        elif (
            self._columns
            and len(line.phrases) == 1
            and len(line.phrases[0].figures) == len(line.phrases[0].numbers) == len(self._columns)
        ):
            self._close_gear()
            figures = dict(zip(self._columns, line.phrases[0].numbers, strict=True))
            self._gear = _Gear(line.phrases[0].label, True, figures)
            self._close_gear()
        else:
            self._columns = []
        if self._columns:
            line.take()
        return bool(self._columns)

    def _read_gear(self, phrase: Phrase) -> bool:
        """Gear is a name, and then figures under labels. A space may be all that parts the two."""
        name, label = self._name_and_label(phrase.label)
        if name and not self._open_gear(phrase, name, label):
            return False
        gear = self._gear
        if gear is None or (
            label and label not in (_OF_A_WEAPON if gear.is_weapon else _OF_ARMOUR)
        ):
            return False
        if phrase.numbers:
            gear.figures[label or "required-strength"] = phrase.numbers[0]
            phrase.numbers[0].is_used = True
        phrase.is_taken = True
        return bool(name or label)

    def _name_and_label(self, text: str) -> tuple[str, str | None]:
        if label := self.sheet.term(text, (*_OF_A_WEAPON, *_OF_ARMOUR)):
            return "", label
        words = text.split()
        for count in (2, 1):
            label = self.sheet.term(" ".join(words[-count:]), (*_OF_A_WEAPON, *_OF_ARMOUR))
            if label and len(words) > count:
                return " ".join(words[:-count]), label
        return text, None

    def _open_gear(self, phrase: Phrase, name: str, label: str | None) -> bool:
        sheet = self.sheet
        standard = sheet.term(name, (*WEAPONS, *ARMOURS))
        if shield := sheet.term(name, _SHIELDS):
            self._close_gear()
            phrase.is_taken = sheet.put("shield", shield)
            return False
        is_listed = phrase.section in ("weapons", "armour") and not phrase.has_colon
        is_listed = is_listed and not sheet.key_of(name) and not sheet.derived_key_of(name)
        if not (standard or label or (is_listed and name.lower() not in NONE)):
            return False
        self._close_gear()
        is_armour = standard in ARMOURS or label == "armour-key" or phrase.section == "armour"
        self._gear = _Gear(name, standard in WEAPONS or not is_armour)
        return True

    def _close_gear(self) -> None:
        gear, self._gear = self._gear, None
        if gear and gear.is_weapon:
            self._put_weapon(gear)
        elif gear:
            self._put_armour(gear)

    def _put_weapon(self, gear: _Gear) -> None:
        """A stated 打撃力 is the final key. With only a required strength, the class adds to that."""
        sheet, figures = self.sheet, gear.figures
        standard = sheet.term(gear.name, tuple(WEAPONS))
        key = sheet.thing("weapon", gear.name)
        name = key.removeprefix("weapon.")
        strength, strike = figures.get("required-strength"), figures.get("strike-power")
        if standard and not strike and sheet.put(standard, strength or "0"):
            key, name = f"weapon.{standard}", standard
        elif not sheet.put(key, strike or strength or "0"):
            sheet.read_as(" ".join([gear.name, *(one.text for one in figures.values())]), "-")
            return
        elif strike and strength and strike.text != strength.text:
            sheet.note(f"{gear.name}: {strength.text}")
        adjusted = {
            "attack-power": "attack",
            "extra-damage": "damage",
            "critical-value": "critical",
        }
        for label, part in adjusted.items():
            if label in figures:
                sheet.state(f"{name}.{label}", figures[label], f"{key}.{part}")

    def _put_armour(self, gear: _Gear) -> None:
        sheet = self.sheet
        strength, key = gear.figures.get("required-strength"), gear.figures.get("armour-key")
        figure = key or strength
        if figure and not sheet.put("armour-key", figure):
            sheet.read_as(f"{gear.name} {figure.text}", "-")
        standard = sheet.term(gear.name, tuple(ARMOURS))
        is_typed = standard and sheet.put("armour-type", standard)
        if not is_typed or (key and strength and key.text != strength.text):
            sheet.note(f"{gear.name}: {strength.text}" if strength else gear.name)

    # A monster

    def _read_fixed_value(self, phrase: Phrase, later: Sequence[Phrase]) -> None:
        """`攻撃点＝牙：11（4）／爪：10（3）`, `打撃点＝9／7` and `生命点／抵抗値＝18／13（6）`."""
        label, _, second = phrase.label.partition("/")
        key = None if phrase.is_taken else self.sheet.key_of(label)
        if key == "attack-points":
            self._read_attacks(phrase, later)
        elif key == "strike-points" and self.take(phrase, key, next(iter(phrase.numbers), None)):
            for name, figure in zip(self._attacks[1:], phrase.numbers[1:], strict=False):
                self.sheet.put(f"attack.{name}", figure)
        elif key in _RESISTANCES and second and len(phrase.numbers) > 1:
            self.take(phrase, key)
            self.take(phrase, _RESISTANCES[key], phrase.numbers[1])
            _use_modifier(phrase.numbers[1:])
        elif key and not second and len(phrase.numbers) == 2 and self.take(phrase, key):
            _use_modifier(phrase.numbers)

    def _read_attacks(self, phrase: Phrase, later: Sequence[Phrase]) -> None:
        """The first attack is the monster's own, and each one after a slash is a further one."""
        first, *rest = [phrase, *later] if phrase.numbers or not later else later
        named = [first, *takewhile(lambda other: other.follows in ("/", ","), rest)]
        self._attacks = []
        for attack in (one for one in named if one.numbers):
            is_first = not self._attacks
            if not is_first and self.sheet.key_of(attack.label):
                break
            words = [figure for figure in attack.figures if figure.kind == "word"]
            name = words[0].text if attack is phrase and words else attack.label
            key = "attack-points" if is_first else f"attack.{name}.attack-points"
            phrase.is_taken = self.take(attack, key, attack.numbers[0])
            self._attacks.append(name)
            _use_modifier(attack.numbers)
            for word in words[:1]:
                word.is_used = True


def _use_modifier(figures: Sequence[Figure]) -> None:
    """In `11(4)` the bracket only repeats the fixed value, less the seven that stands for dice."""
    if len(figures) > 1 and int(figures[0].text) - int(figures[1].text) == _FIXED_OVER_MODIFIER:
        figures[1].is_used = True
