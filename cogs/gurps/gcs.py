"""Reading a GURPS Character Sheet file into the values of our sheet."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

import msgspec

from bot.game import Reading
from bot.ui.matching import loosely
from bot.ui.text import plain, shorten
from cogs.gurps import gcs_spells
from cogs.gurps.gcs_format import DAMAGE_TYPES, Document, Row, first_number, flattened
from cogs.gurps.gcs_typing import Typist, as_text, tidy
from cogs.gurps.gcs_weapons import Attacks
from rules.engine import Refusal, require
from rules.engine.names import MAX_NAME_LENGTH
from rules.gurps.checks import SENSES
from rules.gurps.damage import DamageType
from rules.gurps.gear import Difficulty
from rules.gurps.sheet import ATTRIBUTES, LEVELLED_TRAITS, TRAITS

_MOST_ROWS = 300
_KEYS = {key: key for key in (*ATTRIBUTES, "will")} | {
    "hp": "max-hp",
    "fp": "max-fp",
    "per": "perception",
    "basic_speed": "basic-speed",
    "basic_move": "basic-move",
}
_FLAGS = {loosely(name): name.replace("_", "-") for name in TRAITS} | {
    "unluckiness": "unlucky",
    "homogeneous": "homogenous",
    "veryrapidhealing": "rapid-healing",
    "extraordinaryluck": "luck",
    "ridiculousluck": "luck",
}
_LEVELLED = {loosely(name): name.replace("_", "-") for name in (*LEVELLED_TRAITS, "magery")}
_LEVELLED[loosely("Enhanced Parry (All parries)")] = "enhanced-parry"
_TOLERANCES = ("unliving", "homogenous", "diffuse")
_SKILLS = {"First Aid": "first-aid", "Innate Attack": "spell-shooting"}
_DIFFICULTIES = dict(zip(("e", "a", "h", "vh"), Difficulty, strict=True))
_DR_AGAINST = {
    **{name: [DamageType(kind)] for short, kind in DAMAGE_TYPES.items() for name in (short, kind)},
    "corrosion": [DamageType.CORROSIVE],
    "piercing": [kind for kind in DamageType if kind.endswith("piercing")],
}
_SHOT = re.compile(r"(?:^|\s)(arrow|bolt|bullet|sling ?stone)s?(?:$|,| \()")
_COIN = re.compile(r"\b(?:coins?|cash|money|(?:gold|silver|copper) (?:pieces?|penny|farthing))\b")
_WEIGHT = re.compile(r"([0-9]{1,9}(?:\.[0-9]+)?)\s*([a-z]+)")
_POUNDS = {"lb": 1, "oz": 1 / 16, "kg": 2, "g": 0.002, "tn": 2000, "t": 2000}
"""GURPS counts two pounds to the kilogram."""
_LOADS = (1, 2, 3, 6)
"""The multiples of Basic Lift at which each level of encumbrance ends."""


def read(document: Mapping[str, object]) -> Reading | None:
    """The values in a GCS file, or None if the document is not one."""
    if "version" not in document or not document.keys() & {"profile", "total_points", "attributes"}:
        return None
    require("calc" in document, "gcs-no-calc")
    try:
        sheet = msgspec.convert(document, Document, strict=False)
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        raise Refusal("gcs-unreadable", text=tidy(str(error), 100)) from None
    return _Reader(sheet).reading()


class _Reader:
    """The reader of one GCS file."""

    def __init__(self, sheet: Document) -> None:
        self._sheet = sheet
        self._typist = Typist()
        self._put, self._fighter = self._typist.put, self._typist.fighter
        self._traits = self._rows(flattened(sheet.traits or sheet.advantages))
        self._skills = self._rows(flattened(sheet.skills))
        self._equipped = self._rows(flattened(sheet.equipment, only_equipped=True))
        shields = (row for row in self._equipped if row.block_skill)
        self._shield = max(shields, key=lambda row: (row.db, row.block_skill), default=Row())

    def reading(self) -> Reading:
        """The character's name and values, with its notes and all that had to be left out."""
        self._attributes()
        self._read_traits()
        self._muscle()
        self._armour()
        self._block()
        self._dodge()
        attacks = Attacks(self._typist, self._read_skills(), self._shield.conditional_db)
        for row in self._equipped:
            attacks.read(row, is_held=not row.is_shield)
        for row in (*self._traits, *self._skills):
            attacks.read(row, is_held=False)
        for row in self._rows(flattened(self._sheet.spells)):
            self._spell(row)
        self._belongings()
        for row in self._rows(flattened(self._sheet.notes)):
            self._typist.note(row.fill(row.markdown or row.text))
        name = shorten(" ".join(plain(self._sheet.profile.name).split()), MAX_NAME_LENGTH)
        return self._typist.reading(name)

    def _rows(self, rows: Iterator[Row]) -> list[Row]:
        kept = list(islice(rows, _MOST_ROWS))
        if lost := next(rows, None):
            self._typist.warn(f"{lost.title} … (+{sum(1 for _ in rows)})")
        return kept

    def _attributes(self) -> None:
        found = {attribute.attr_id: attribute.calc.value for attribute in self._sheet.attributes}
        require(any(found.get(key) is not None for key in ATTRIBUTES), "gcs-no-calc")
        for name, key in _KEYS.items():
            if (value := found.get(name)) is not None:
                self._put(key, value, f"{name.upper()} {as_text(value)}")
        for sense in SENSES:
            value = found.get(sense.replace("-", "_"))
            if value is not None and value != self._fighter.perception:
                self._put(f"skill.{sense}", value, f"{sense} {as_text(value)}")

    def _muscle(self) -> None:
        for key in ("thrust", "swing"):
            if (dice := getattr(self._sheet.calc, key)) and dice != getattr(self._fighter, key):
                self._put(key, dice)

    def _read_traits(self) -> None:
        """A trait that is listed twice, as a race's and as the character's own, adds up."""
        totals: Counter[str] = Counter()
        for row in self._traits:
            values = dict(_trait_values(row))
            totals.update(values)
            for key in values:
                self._put(key, totals[key] if key in _LEVELLED.values() else True, row.title)
            if not (values or row.children or row.weapons):
                self._typist.note(row.in_full)

    def _armour(self) -> None:
        """There are no hit locations here, so the torso's DR stands for all."""
        if not (torso := self._sheet.settings.torso):
            return
        dr = dict(torso.calc.dr) if isinstance(torso.calc.dr, dict) else {"all": torso.calc.dr}
        usual = dr.pop("all", 0)
        self._put("dr", usual, f"DR {as_text(usual)}")
        changes: dict[DamageType, float] = {}
        for against, change in dr.items():
            words = re.split(r"\s*(?:[,/&]|\band\b)\s*", against.lower())
            for kind in (kind for word in words for kind in _DR_AGAINST.get(word, ())):
                changes[kind] = changes.get(kind, 0) + change
            if change and not all(word in _DR_AGAINST for word in words):
                self._typist.warn(f"DR {as_text(usual + change)} ({against})")
        for kind, change in changes.items():
            self._put(f"dr-vs.{kind}", max(0, usual + change))

    def _block(self) -> None:
        """Whatever else the file has added to its Block counts as Enhanced Block."""
        shield, fighter = self._shield, self._fighter
        if not (shield.block_skill and self._put("shield", shield.block_skill, shield.title)):
            return
        self._put("db", shield.db, f"DB {as_text(shield.db)}")
        stated = next(first_number(usage.calc.block) for usage in shield.weapons if usage.blocks)
        if stated is not None:
            usual = 3 + fighter.shield // 2 + fighter.db + fighter.combat_reflexes
            bonus = stated + shield.conditional_db - usual
            if bonus != fighter.enhanced_block:
                self._put("enhanced-block", bonus, f"Block {stated}")

    def _dodge(self) -> None:
        """Whatever else the file has added to its Dodge becomes the `dodge-bonus`."""
        calc, fighter = self._sheet.calc, self._fighter
        if calc.basic_lift:
            load = sum(_pounds(row.calc.extended_weight) for row in self._sheet.equipment)
            self._put("encumbrance", sum(load > _pounds(calc.basic_lift) * one for one in _LOADS))
        if calc.dodge:
            stated = calc.dodge[min(fighter.encumbrance, len(calc.dodge) - 1)]
            burden = fighter.encumbrance if len(calc.dodge) > fighter.encumbrance else 0
            usual = int(fighter.basic_speed) + 3 - burden + fighter.db
            usual += fighter.combat_reflexes + fighter.enhanced_dodge
            bonus = max(-999, min(999, stated - usual)) + self._shield.conditional_db
            self._put("dodge-bonus", bonus, f"Dodge {max(-999, min(999, stated))}")

    def _read_skills(self) -> list[tuple[Row, str]]:
        """Type the skills in, and give those that are now listed, with their names."""
        listed = []
        for row in self._skills:
            if not row.calc.level:
                self._skip_unless_a_container(row)
            elif row.name in _SKILLS and not self._typist.has(_SKILLS[row.name]):
                self._put(_SKILLS[row.name], row.calc.level, row.title)
            else:
                name = self._typist.unused("skill", row.title)
                if self._put(f"skill.{name}", row.calc.level, row.title):
                    basis, _, difficulty = row.difficulty.lower().partition("/")
                    parts = {
                        "based-on": _KEYS.get(basis),
                        "difficulty": _DIFFICULTIES.get(difficulty),
                    }
                    self._typist.put_parts(f"skill.{name}", parts, row.title)
                    listed.append((row, name))
        return listed

    def _skip_unless_a_container(self, row: Row) -> None:
        if not row.children:
            self._typist.skip(row.title)

    def _spell(self, row: Row) -> None:
        if not row.calc.level:
            self._skip_unless_a_container(row)
            return
        key = f"spell.{gcs_spells.ready_made(row) or self._typist.unused('spell', row.title)}"
        if self._put(key, row.calc.level, row.title):
            for part, value in gcs_spells.parts(row, self._fighter.magery).items():
                if value is not None and value is not False:
                    self._put(f"{key}.{part}", value, f"{row.title} ({part} {as_text(value)})")
            if unread := gcs_spells.unread(row):
                self._typist.warn(f"{row.title}: {'; '.join(unread)}")

    def _belongings(self) -> None:
        """Money and the ammunition that is carried are counters, and what is not in use is a note."""
        carried = self._rows(flattened(self._sheet.equipment))
        at_home = self._rows(flattened(self._sheet.other_equipment))
        in_use = {id(row) for row in self._equipped if row.weapons}
        counters: dict[str, float] = {}
        for index, row in enumerate((*carried, *at_home)):
            if name := _counter_for(row, is_carried=index < len(carried)):
                counters[name] = counters.get(name, 0) + row.quantity
            elif id(row) not in in_use:
                self._typist.note(row.in_full)
        for name, quantity in counters.items():
            self._put(f"counter.{name}", quantity, f"{name} ×{as_text(quantity)}")


def _counter_for(row: Row, *, is_carried: bool) -> str | None:
    """A box of bullets or a purse is one thing, whose quantity says nothing of what is in it."""
    title = row.title.lower()
    if row.children or re.search(r"\b(?:of|purse|belt|pouch|clip|box|case)\b", title):
        return None
    if is_carried and (shot := _SHOT.search(title)):
        return f"{shot[1].replace(' ', '')}s"
    return tidy(row.title.replace(".", " ")) if _COIN.search(title) else None


def _trait_values(row: Row) -> Iterator[tuple[str, int]]:
    """The sheet's values for a trait, by its name. An Enhanced Parry must be for every weapon."""
    name = loosely(row.fill(row.name))
    if name in _FLAGS:
        yield _FLAGS[name], 1
    elif name.startswith("injurytolerance"):
        ways = " ".join([name, *(way.name for way in row.modifiers if not way.disabled)]).lower()
        ways = ways.replace("homogeneous", "homogenous")
        yield from ((key, 1) for key in _TOLERANCES if key in ways)
    elif key := _LEVELLED.get(name):
        is_narrow = key == "enhanced-parry" and all(
            one.attribute != "parry" for one in row.features
        )
        if not is_narrow:
            yield key, first_number(as_text(row.levels)) or int(key != "magery")


def _pounds(text: str) -> float:
    found = _WEIGHT.match(text.replace(",", ""))
    return float(found[1]) * _POUNDS.get(found[2], 0) if found else 0
