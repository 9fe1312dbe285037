"""How well imported GCS sheets agree with their own figures.

    .venv/bin/python -m benchmarks.gcs_library FOLDER [--list]

Each file goes through the whole import. What is expected of it is read here from the raw JSON,
with none of the reader's code.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from bot.games.discovery import installed_games
from bot.sheets.character import fighter_of
from bot.sheets.files import read_file
from bot.sheets.importing import accounts_of
from rules.engine import Refusal
from rules.gurps import levels
from rules.gurps.damage import DamageType
from rules.gurps.encounter import Gurps
from rules.gurps.fighter import Fighter
from rules.gurps.rolls import Level

Json = dict[str, Any]
GAMES = installed_games()
ATTRIBUTES = {
    **{name: name for name in ("st", "dx", "iq", "ht", "will", "basic_speed", "basic_move")},
    "hp": "full_hp",
    "fp": "full_fp",
    "per": "perception",
}
SHORT_TYPES = ("cr", "cut", "imp", "pi-", "pi", "pi+", "pi++", "burn", "cor", "tox")
TYPES = dict(zip(SHORT_TYPES, DamageType, strict=True))
DAMAGE = re.compile(r"(?:(\d+)d6?)?([+-]?\d+)?(?:x(\d+))?(?:\(([\d.]+)\))? ?([a-z]+[+-]*)(.*)")


class Difference(NamedTuple):
    """A figure of the file's that the fighter does not have."""

    names: tuple[str, ...]
    """The account tells of it by any of these."""
    detail: str
    has_a_rule: bool = True
    """False for what the game has no rule for, such as an affliction or DR against cold."""


def rows(listed: list[Json], *, equipped: bool = False) -> Iterator[Json]:
    for row in listed:
        is_stowed = equipped and not (row.get("equipped") and row.get("quantity", 1))
        if not (row.get("disabled") or is_stowed):
            yield row
            yield from rows(row.get("children", []), equipped=equipped)


def number(text: object) -> int | None:
    found = re.match(r"[+-]?\d+", str(text))
    return int(found[0]) if found else None


def pounds(text: str) -> float:
    amount, unit = text.replace(",", "").split()
    return float(amount) * {"lb": 1, "oz": 1 / 16, "kg": 2, "g": 0.002, "tn": 2000, "t": 2000}[unit]


def differ(name: str, theirs: object, ours: object) -> Iterator[Difference]:
    if theirs != ours:
        yield Difference((name,), f"{name}: {theirs} in the file, {ours} here")


class Comparison:
    """One file beside the fighter that was made of it."""

    def __init__(self, sheet: Json, fighter: Fighter) -> None:
        self.sheet, self.fighter = sheet, fighter
        self.gear = list(rows(sheet.get("equipment", []), equipped=True))
        self.shields = [
            (row, use)
            for row in self.gear
            for use in row.get("weapons", [])
            if number(use.get("calc", {}).get("block"))
            and any(one.get("name") in ("Shield", "Cloak") for one in use.get("defaults", []))
        ]
        self.shields.sort(key=lambda pair: (-self._db(pair[0]), -number(pair[1]["calc"]["block"])))

    def differences(self) -> Iterator[Difference]:
        for attribute in self.sheet["attributes"]:
            if name := ATTRIBUTES.get(attribute["attr_id"]):
                ours = float(getattr(self.fighter, name))
                yield from differ(attribute["attr_id"], attribute["calc"]["value"], ours)
        yield from self._defences()
        yield from self._armour()
        yield from self._attacks()

    @staticmethod
    def _db(shield: Json, kinds: tuple[str, ...] = ("attribute", "situation")) -> int:
        features = shield.get("features", [])
        found = (one for one in features if any("dodge" in one.get(k, "").lower() for k in kinds))
        return sum(one["amount"] for one in found)

    def _as_shown(self, level: Level) -> int:
        """GCS counts a shield's DB whatever is in hand, unless it is a conditional modifier."""
        without_db = level.total - sum(one.amount for one in level.modifiers if one.name == "db")
        is_counted = self.shields and self._db(self.shields[0][0], ("attribute",))
        return without_db + (self.fighter.db if is_counted else 0)

    def _defences(self) -> Iterator[Difference]:
        calc, fighter = self.sheet["calc"], self.fighter
        load = sum(
            pounds(row["calc"]["extended_weight"]) for row in self.sheet.get("equipment", [])
        )
        burden = sum(load > times * pounds(calc["basic_lift"]) for times in (1, 2, 3, 6))
        dodge = self._as_shown(levels.dodge(Gurps(), fighter))
        yield from differ("Dodge", calc["dodge"][burden], dodge)
        block = self._as_shown(levels.block(Gurps(), fighter)) if fighter.shield else None
        shield, use = self.shields[0] if self.shields else ({}, {"calc": {}})
        yield from differ("Block", number(use["calc"].get("block")), block)
        yield from differ("DB", self._db(shield), fighter.db)

    def _armour(self) -> Iterator[Difference]:
        settings = self.sheet["settings"]
        places = (settings.get("body_type") or settings["hit_locations"])["locations"]
        torso = max(places, key=lambda one: (one["id"] in ("torso", "chest"), one.get("slots", 0)))
        dr = torso["calc"].get("dr", {})
        dr = dict(dr) if isinstance(dr, dict) else {"all": dr}
        usual = dr.pop("all", 0)
        for kind in DamageType:
            yield from differ("DR", usual + dr.pop(kind.value, 0), self.fighter.dr_against(kind))
        for kind in dr:
            yield Difference((kind,), f"DR against {kind}", has_a_rule=False)

    def _attacks(self) -> Iterator[Difference]:
        sheet, fighter = self.sheet, self.fighter
        ours: Counter[object] = Counter()
        for weapon in fighter.weapons:
            parries = weapon.parry is not None and not weapon.is_ranged
            parry = self._as_shown(levels.parry(Gurps(), fighter, weapon)) if parries else None
            divisor = Fraction(weapon.divisor, getattr(weapon, "dr_times", 1))
            ours[weapon.skill, *fighter.damage_of(weapon), divisor, weapon.type, parry] += 1
        traits = sheet.get("traits") or sheet.get("advantages", [])
        for row in (*self.gear, *rows(traits), *rows(sheet.get("skills", []))):
            title = row.get("name") or row.get("description", "")
            for use in (use for use in row.get("weapons", []) if not use.get("hide")):
                names = (re.split("[@.(]", title)[0].strip()[:30],)
                calc = use.get("calc", {})
                figures, rest = attack_figures(calc)
                detail = f"{title}, {use.get('usage')}: {calc}"
                if figures and not ours[figures]:
                    yield Difference(names, detail)
                elif rest or not figures:
                    yield Difference(names, detail, has_a_rule=False)
                ours[figures] -= bool(ours[figures])
        for extra in +ours:
            yield Difference((), f"an attack that the file does not have: {extra}")


def attack_figures(calc: Json) -> tuple[object, str]:
    """An attack's figures, if it has a skill and damage of a usual type, and any more that it does."""
    found = DAMAGE.fullmatch(calc.get("damage", ""))
    if not (found and found[5] in TYPES and calc.get("level", 0) > 0):
        return None, ""
    dice, adds, times = int(found[1] or 0), int(found[2] or 0), int(found[3] or 1)
    damage = (dice * times, adds * times, Fraction(found[4] or 1), TYPES[found[5]])
    return (calc["level"], *damage, number(calc.get("parry"))), found[6]


def judge(path: Path) -> Iterator[tuple[str, str]]:
    """Each way in which a file falls short, with the detail."""
    data = path.read_bytes()
    sheet = json.loads(data)
    sheet["profile"].setdefault("name", path.stem)
    try:
        drafts = read_file(json.dumps(sheet).encode(), GAMES)
        (account,) = accounts_of(drafts, GAMES, "en", chosen="gurps", usual=None)
    except Refusal as refusal:
        yield "refused", refusal.reason
        return
    reading = GAMES["gurps"].read_json(sheet)
    told = "\n".join([*getattr(reading, "warnings", ()), *account.not_understood]).lower()
    fighter = fighter_of(GAMES["gurps"], account.character)
    for difference in Comparison(sheet, fighter).differences():
        yield "differs" if difference.has_a_rule else "no rule", difference.detail
        if not any(re.search(rf"(?<!\w){re.escape(n.lower())}", told) for n in difference.names):
            yield "silent", difference.detail


def main(folder: Path, *, lists: bool) -> None:
    verdicts = []
    for path in sorted(folder.rglob("*.gcs")):
        faults = list(dict.fromkeys(judge(path)))
        verdicts.append({kind for kind, _ in faults})
        for kind, detail in faults if lists else ():
            print(f"{kind}: {path.stem}: {detail}")
    for title, count in {
        "agree on every figure that has a rule": sum(
            one <= {"no rule", "silent"} for one in verdicts
        ),
        "agree on everything": sum(not one for one in verdicts),
        "differ in silence": sum("silent" in one for one in verdicts),
        "are refused": sum("refused" in one for one in verdicts),
    }.items():
        print(f"{count} of {len(verdicts)} ({count / len(verdicts):.1%}) {title}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), lists="--list" in sys.argv)
