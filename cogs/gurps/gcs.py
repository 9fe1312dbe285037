"""Reading a GURPS Character Sheet file into the values of our sheet."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import count, islice

import msgspec

from bot.game import Reading
from bot.ui.matching import loosely
from bot.ui.text import plain, shorten
from cogs.gurps import gcs_spells
from cogs.gurps.gcs_format import DAMAGE_TYPES, Document, Row, Usage, dice_and_type, flattened
from rules.engine import Refusal, require
from rules.engine.gm_commands import set_value
from rules.engine.names import MAX_NAME_LENGTH
from rules.gurps.damage import read_damage
from rules.gurps.fighter import Fighter
from rules.gurps.gear import Difficulty
from rules.gurps.sheet import ATTRIBUTES, LEVELLED_TRAITS, TRAITS

_NAME_ROOM = 48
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
_DIVISOR = re.compile(r"\S*\(([0-9.]+)\)")
_DIFFICULTIES = dict(zip(("e", "a", "h", "vh"), Difficulty, strict=True))
_ONE_HANDED_SWORDS = ("broadsword", "shortsword", "rapier", "saber", "smallsword")
_ONE_SHOT = re.compile(r"[1T]\(([0-9]{1,2})")
_NUMBER = re.compile(r"-?[0-9]{1,6}")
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
        raise Refusal("gcs-unreadable", text=_tidy(str(error), 100)) from None
    return _Reader(sheet).reading()


class _Reader:
    """The reader of one GCS file.

    Each value is tried on a fighter, so that the reading holds only what a sheet can take.
    """

    def __init__(self, sheet: Document) -> None:
        self._sheet = sheet
        self._fighter = Fighter(name="-")
        self._values: dict[str, str] = {}
        self._skipped: list[str] = []
        self._traits = _rows(sheet.traits or sheet.advantages)
        self._carried = [row for row in _rows(sheet.equipment) if row.equipped]
        self._fast_draws = [row for row in _rows(sheet.skills) if row.name == "Fast-Draw"]

    def reading(self) -> Reading:
        """The character's name and values, and what had to be left out."""
        self._attributes()
        self._read_traits()
        self._muscle()
        self._protection()
        for row in self._carried:
            self._weapons(row, unarmed=False)
        for row in self._traits:
            self._weapons(row, unarmed=True)
        self._skills()
        for row in _rows(self._sheet.spells):
            if row.calc.level is not None:
                self._spell(row, row.calc.level)
        name = shorten(" ".join(plain(self._sheet.profile.name).split()), MAX_NAME_LENGTH)
        return Reading(name, list(self._values.items()), list(filter(None, self._skipped)))

    def _put(self, key: str, value: object, source: str = "") -> bool:
        text = f"{value:g}" if isinstance(value, float) else str(value)
        try:
            set_value(self._fighter, key, text)
        except Refusal:
            self._skipped.append(_tidy(source or f"{key} {text}"))
            return False
        self._values[key] = text
        return True

    def _put_parts(self, key: str, parts: Mapping[str, object]) -> None:
        for part, value in parts.items():
            if value is not None and value is not False:
                self._put(f"{key}.{part}", "on" if value is True else value)

    def _attributes(self) -> None:
        found = {attribute.attr_id: attribute.calc.value for attribute in self._sheet.attributes}
        require(any(found.get(key) is not None for key in ATTRIBUTES), "gcs-no-calc")
        for name, key in _KEYS.items():
            if found.get(name) is not None:
                self._put(key, found[name])

    def _muscle(self) -> None:
        for key in ("thrust", "swing"):
            if (dice := getattr(self._sheet.calc, key)) and dice != getattr(self._fighter, key):
                self._put(key, dice)

    def _read_traits(self) -> None:
        for row in self._traits:
            if values := dict(_trait_values(row)):
                for key, value in values.items():
                    self._put(key, value)
            elif not (row.children or row.weapons or row.name == "Damage Resistance"):
                self._skipped.append(_tidy(row.title))

    def _protection(self) -> None:
        """There are no hit locations here, so the torso's DR stands for all."""
        sheet = self._sheet
        fighter = self._fighter
        for location in sheet.settings.body_type.locations:
            if location.id == "torso":
                self._put("dr", usual_dr := location.calc.dr.get("all", 0))
                for kind, change in location.calc.dr.items():
                    if name := DAMAGE_TYPES.get(
                        kind, kind if kind in fighter.vocabulary.types else ""
                    ):
                        self._put(f"dr-vs.{name}", max(0, usual_dr + change))
                break
        if shield := next((row for row in self._carried if _is_shield(row)), None):
            skill = next(usage.calc.level for usage in shield.weapons if usage.blocks)
            self._put("shield", skill or 0)
            db = sum(bonus.amount for bonus in shield.features if bonus.attribute == "dodge")
            self._put("db", db)
        if sheet.calc.dodge:
            usual = fighter.full_dodge + fighter.db + (1 if fighter.combat_reflexes else 0)
            usual += fighter.enhanced_dodge
            self._put("dodge-bonus", max(-999, min(999, sheet.calc.dodge[0] - usual)))
        if lift := _pounds(sheet.calc.basic_lift):
            load = sum(_pounds(row.calc.extended_weight) for row in sheet.equipment)
            self._put("encumbrance", bisect_left(_LOADS, load / lift))

    def _weapons(self, row: Row, *, unarmed: bool) -> None:
        """Each use is a weapon of its own. Those after the first are held and dropped with it."""
        first = None
        for usage in row.weapons[:_MOST_ROWS]:
            detailed = f"{row.title} ({usage.usage})" if usage.usage else row.title
            damage = self._damage(usage)
            if damage is None or usage.calc.level is None or _is_shield(row):
                self._skipped.append(_tidy(detailed))
                continue
            title = detailed if first else row.title
            if unarmed:
                title = usage.usage or row.title
            name = self._unused("weapon", title)
            if self._put(f"weapon.{name}", usage.calc.level, detailed):
                parts = {"unarmed": unarmed, "same-as": None if unarmed else first}
                self._put_parts(f"weapon.{name}", damage | dict(_handling(usage)) | parts)
                self._put_parts(f"weapon.{name}", self._readiness(usage))
                self._divisor(f"weapon.{name}", usage, detailed)
                first = first or name

    def _damage(self, usage: Usage) -> dict[str, object] | None:
        """Damage that rests on ST is kept as thrust or swing and its adds, so that it can grow."""
        if (found := dice_and_type(usage.calc.damage)) is None:
            return None
        dice, kind = found
        muscle = {"sw": self._fighter.swing, "thr": self._fighter.thrust}.get(usage.damage.st)
        if muscle and (own := read_damage(muscle)).dice == dice.dice:
            adds = dice.adds - own.adds
            return {"damage": usage.damage.st + (f"{adds:+}" if adds else ""), "type": kind}
        return {"damage": str(dice), "type": kind}

    def _divisor(self, key: str, usage: Usage, title: str) -> None:
        if found := _DIVISOR.match(usage.calc.damage):
            self._put(f"{key}.divisor", found[1], f"{title} ({found[1]})")

    def _readiness(self, usage: Usage) -> dict[str, object]:
        """‡ leaves a weapon unready after a blow, below one and a half times its ST."""
        least = _NUMBER.match(usage.strength)
        is_heavy = least and "‡" in usage.strength and 2 * self._fighter.st < 3 * int(least[0])
        draws = (row.calc.level for row in self._fast_draws if _is_drawn_by(row, usage))
        return {
            "two-handed": any(mark in usage.strength for mark in "†‡"),
            "reload": 1 if is_heavy and not usage.range else None,
            "fast-draw": next(draws, None),
        }

    def _skills(self) -> None:
        for row in _rows(self._sheet.skills):
            if row.calc.level is not None:
                key = _SKILLS.get(row.name) or f"skill.{self._unused('skill', row.title)}"
                if self._put(key, row.calc.level, row.title) and row.name not in _SKILLS:
                    basis, _, difficulty = row.difficulty.lower().partition("/")
                    parts = {
                        "based-on": _KEYS.get(basis),
                        "difficulty": _DIFFICULTIES.get(difficulty),
                    }
                    self._put_parts(key, parts)

    def _spell(self, row: Row, level: float) -> None:
        known = gcs_spells.ready_made(row)
        key = f"spell.{known or self._unused('spell', row.title)}"
        if self._put(key, level, row.title):
            self._put_parts(key, gcs_spells.parts(row, self._fighter.magery))

    def _unused(self, kind: str, title: str) -> str:
        """A dot would part a key, and two things cannot share a name."""
        name = _tidy(title.replace(".", " ")) or kind
        taken = set(map(loosely, self._values))
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(candidate for candidate in names if loosely(f"{kind}.{candidate}") not in taken)


def _rows(rows: list[Row]) -> list[Row]:
    return list(islice(flattened(rows), _MOST_ROWS))


def _is_shield(row: Row) -> bool:
    return any(usage.blocks for usage in row.weapons)


def _trait_values(row: Row) -> Iterator[tuple[str, object]]:
    """The sheet's values for a trait, by its name. An Enhanced Parry must be for every weapon."""
    name = loosely(row.name)
    if name in _FLAGS:
        yield _FLAGS[name], "on"
    elif name.startswith("injurytolerance"):
        ways = " ".join([name, *(way.name for way in row.modifiers if not way.disabled)]).lower()
        ways = ways.replace("homogeneous", "homogenous")
        yield from ((key, "on") for key in _TOLERANCES if key in ways)
    elif key := _LEVELLED.get(name):
        is_narrow = key == "enhanced-parry" and all(
            one.attribute != "parry" for one in row.features
        )
        if not is_narrow:
            yield key, row.levels or int(key != "magery")


def _is_drawn_by(skill: Row, usage: Usage) -> bool:
    """Fast-Draw is learnt for arrows, or for a sort of weapon that its skills are named after."""
    speciality = skill.specialization.lower()
    names = [default.name.lower() for default in usage.defaults if not default.modifier]
    if speciality == "arrow":
        return "bow" in names or "crossbow" in names
    if speciality == "sword":
        return any(name in _ONE_HANDED_SWORDS for name in names)
    return bool(speciality) and speciality in names


def _handling(usage: Usage) -> Iterator[tuple[str, object]]:
    yield "swung", usage.damage.st.startswith("sw")
    if usage.range:
        reload = _ONE_SHOT.match(usage.shots)
        yield "kind", "ranged"
        yield "thrown", usage.shots.startswith("T")
        yield "reload", reload[1] if reload and not usage.shots.startswith("T") else None
        yield "unblockable", not usage.damage.st and " pi" in usage.calc.damage
        return
    reaches = map(int, _NUMBER.findall(usage.reach.replace("-", " ")))
    parry = _NUMBER.search(usage.parry)
    yield "kind", "polearm" if max(reaches, default=0) > 1 else "melee"
    yield "parry", parry[0] if parry else "none"
    yield "unbalanced", "U" in usage.parry
    yield "fencing", "F" in usage.parry


def _pounds(text: str) -> float:
    found = _WEIGHT.match(text.replace(",", ""))
    return float(found[1]) * _POUNDS.get(found[2], 0) if found else 0


def _tidy(text: str, room: int = _NAME_ROOM) -> str:
    words = unicodedata.normalize("NFKC", text[: 4 * room]).split()
    return "".join(filter(str.isprintable, " ".join(words)))[:room].strip()
