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
from cogs.gurps.gcs_format import Document, Row, Usage, flattened
from rules.engine import Refusal, require
from rules.engine.gm_commands import set_value
from rules.engine.names import MAX_NAME_LENGTH
from rules.gurps.fighter import Fighter
from rules.gurps.gear import VOCABULARY
from rules.gurps.sheet import ATTRIBUTES, TRAITS
from rules.gurps.spells import KNOWN, STARTER_SET

_NAME_ROOM = 48
_MOST_ROWS = 300
_KEYS = {key: key for key in (*ATTRIBUTES, "will")} | {
    "hp": "max-hp",
    "fp": "max-fp",
    "per": "perception",
    "basic_speed": "basic-speed",
    "basic_move": "basic-move",
}
_FLAGS = {loosely(name): name.replace("_", "-") for name in TRAITS} | {"unluckiness": "unlucky"}
_SKILLS = {"First Aid": "first-aid", "Innate Attack": "spell-shooting"}
_SPELLS = {loosely(name.removesuffix("-spell")): name for name in STARTER_SET.sources}
_SPELLS["armor"] = "armour-spell"
_PLAIN_COST = re.compile(r"[0-9]{1,2}(?:-[0-9]{1,2})?")
_TIME = re.compile(r"([0-9]{1,4}) ?(sec|min|hr|hour|day)")
_SECONDS = {"sec": 1, "min": 60, "hr": 3600, "hour": 3600, "day": 86_400}
_TYPES = {
    "cr": "crushing",
    "cut": "cutting",
    "imp": "impaling",
    "pi-": "small-piercing",
    "pi": "piercing",
    "pi+": "large-piercing",
    "pi++": "huge-piercing",
    "burn": "burning",
    "cor": "corrosive",
    "tox": "toxic",
}
_DAMAGE = re.compile(r"([0-9]{1,3})d6?([+-][0-9]{1,3})?(?:[x×]([0-9]{1,2}))?\S*\s+([a-z]+[+-]*)")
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

    def reading(self) -> Reading:
        """The character's name and values, and what had to be left out."""
        self._attributes()
        self._read_traits()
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
        for key in ("thrust", "swing"):
            if (dice := getattr(self._sheet.calc, key)) and dice != getattr(self._fighter, key):
                self._put(key, dice)

    def _read_traits(self) -> None:
        for row in self._traits:
            if flag := _FLAGS.get(loosely(row.name)):
                self._put(flag, "on")
            elif row.name == "Magery":
                self._put("magery", row.levels)
            elif row.name == "Magic Resistance":
                self._put("magic-resistance", row.levels)
            elif not (row.children or row.weapons or row.name == "Damage Resistance"):
                self._skipped.append(_tidy(row.title))

    def _protection(self) -> None:
        """There are no hit locations here, so the torso's DR stands for all."""
        sheet = self._sheet
        fighter = self._fighter
        for location in sheet.settings.body_type.locations:
            if location.id == "torso":
                self._put("dr", location.calc.dr.get("all", 0))
                break
        if shield := next((row for row in self._carried if _is_shield(row)), None):
            skill = next(usage.calc.level for usage in shield.weapons if usage.blocks)
            self._put("shield", skill or 0)
            db = sum(bonus.amount for bonus in shield.features if bonus.attribute == "dodge")
            self._put("db", db)
        if sheet.calc.dodge:
            usual = fighter.full_dodge + fighter.db + (1 if fighter.combat_reflexes else 0)
            self._put("dodge-bonus", max(-999, min(999, sheet.calc.dodge[0] - usual)))
        if lift := _pounds(sheet.calc.basic_lift):
            load = sum(_pounds(row.calc.extended_weight) for row in sheet.equipment)
            self._put("encumbrance", bisect_left(_LOADS, load / lift))

    def _weapons(self, row: Row, *, unarmed: bool) -> None:
        """Each use is a weapon of its own. Those after the first are held and dropped with it."""
        first = None
        for usage in row.weapons[:_MOST_ROWS]:
            detailed = f"{row.title} ({usage.usage})" if usage.usage else row.title
            damage = _damage(usage)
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
                first = first or name

    def _skills(self) -> None:
        for row in _rows(self._sheet.skills):
            if row.calc.level is not None:
                key = _SKILLS.get(row.name) or f"skill.{self._unused('skill', row.title)}"
                self._put(key, row.calc.level, row.title)

    def _spell(self, row: Row, level: float) -> None:
        known = _SPELLS.get(loosely(row.name))
        key = f"spell.{known or self._unused('spell', row.title)}"
        if not self._put(key, level, row.title) or known in KNOWN:
            return
        if known:
            for part, value in STARTER_SET.values(known, self._values[key]):
                self._put(part, value)
        costs = _NUMBER.findall(row.casting_cost.replace("-", " "))
        parts: dict[str, object] = {"turns": _seconds(row), **_lasting(row)}
        if costs and (not known or _PLAIN_COST.fullmatch(row.casting_cost)):
            parts |= {"min-energy": costs[0], "max-energy": costs[-1]}
        if row.spell_class == "Missile" and row.weapons and (damage := _damage(row.weapons[0])):
            parts = {"kind": "aimed", "max-energy": 99, "aim": row.weapons[0].calc.level}
            parts |= {"effect": damage["damage"], "type": damage["type"]}
        self._put_parts(key, parts)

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


def _damage(usage: Usage) -> dict[str, object] | None:
    """An armour divisor is passed over, since the house rules have none."""
    found = _DAMAGE.match(usage.calc.damage)
    if not found or found[4] not in _TYPES:
        return None
    times = int(found[3] or 1)
    dice, adds = int(found[1]) * times, int(found[2] or 0) * times
    return {"damage": f"{dice}d{adds:+}" if adds else f"{dice}d", "type": _TYPES[found[4]]}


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


def _seconds(spell: Row) -> str | None:
    number = _NUMBER.match(spell.casting_time)
    return number[0] if number and "sec" in spell.casting_time else None


def _lasting(spell: Row) -> dict[str, object]:
    """A spell's duration, upkeep and resistance, where its free text is plain enough to read."""
    time = _TIME.match(spell.duration.lower())
    upkeep = re.match(r"same|half|[0-9]{1,2}\b", spell.maintenance_cost.lower())
    words = re.findall("[a-z]+", spell.resist.lower())
    return {
        "lasts": int(time[1]) * _SECONDS[time[2]] if time else None,
        "upkeep": upkeep[0] if upkeep else None,
        "resist": next((word for word in words if word in VOCABULARY.resistances), None),
    }


def _pounds(text: str) -> float:
    found = _WEIGHT.match(text.replace(",", ""))
    return float(found[1]) * _POUNDS.get(found[2], 0) if found else 0


def _tidy(text: str, room: int = _NAME_ROOM) -> str:
    words = unicodedata.normalize("NFKC", text[: 4 * room]).split()
    return "".join(filter(str.isprintable, " ".join(words)))[:room].strip()
