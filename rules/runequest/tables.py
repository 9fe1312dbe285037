"""The rules' tables that a table's book can replace, with their rows when there is no book."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby
from typing import TYPE_CHECKING, cast

from rules.engine import require
from rules.engine.powers.notation import Kind, Mark, clauses_of
from rules.engine.rule_tables import NOTHING, Row, RuleTable
from rules.runequest.body.anatomy import FACES, Region
from rules.runequest.body.shapes import BODIES, Plan
from rules.runequest.magic.spells import VOCABULARY
from rules.runequest.sheet import CHARACTERISTICS

if TYPE_CHECKING:
    from rules.engine.encounter import AnyEncounter
    from rules.runequest.aliases import Fight

# Fumbles

FURTHER_ROLLS = {"roll-twice": 2, "roll-thrice": 3}


def _check_fumble(key: str, row: Row) -> None:
    require(sum(result in FURTHER_ROLLS for result in row.results) <= 1, "row-rolls-again-twice")


_FUMBLE_ROWS = {
    "1-5": "lose-parry",
    "6-10": "lose-attack",
    "11-15": "lose-attack; lose-parry",
    "16-20": "lose-attack; lose-parry; lose-dodge",
    "21-25": "lose-attacks",
    "26-30": "lose-attacks-and-parries",
    "31-35": "drop-shield",
    "36-40": "drop-shield; lose-attack",
    "41-45": "lose-armour",
    "46-50": "lose-armour; lose-attack; lose-parry",
    "51-55": "fall-prone",
    "56-60": "twist-ankle",
    "61-63": "twist-ankle; fall-prone",
    "64-67": "blur-vision",
    "68-70": "dim-vision",
    "71-72": "block-vision",
    "73-74": "get-distracted",
    "75-78": "drop-weapon",
    "79-82": "fling-weapon",
    "83-86": "break-weapon",
    "87-89": "hit-friend",
    "90-91": "hit-friend-hard",
    "92": "hit-friend-critically",
    "93-95": "hit-self",
    "96-97": "hit-self-hard",
    "98": "hit-self-critically",
    "99": "roll-twice",
    "100": "roll-thrice",
}
FUMBLES = RuleTable(
    "fumbles",
    _FUMBLE_ROWS,
    span=(1, 100),
    results=tuple(dict.fromkeys("; ".join(_FUMBLE_ROWS.values()).split("; "))),
    powers=VOCABULARY,
    check=_check_fumble,
)

# Hit locations

HUMANOID = BODIES[Plan.HUMANOID]


def _check_location(key: str, row: Row) -> None:
    require(len(row.results) == 1, "row-needs-one-location", choices=list(HUMANOID.regions))


def _locations(name: str, *, missile: bool) -> RuleTable:
    rows = {}
    faces = range(1, FACES + 1)
    for location, run in groupby(faces, lambda face: HUMANOID.location_at(face, missile=missile)):
        low, *higher = run
        rows[f"{low}-{higher[-1]}" if higher else str(low)] = str(location)
    return RuleTable(name, rows, (1, FACES), tuple(rows.values()), check=_check_location)


HIT_LOCATIONS = _locations("hit-locations", missile=False)
MISSILE_LOCATIONS = _locations("missile-locations", missile=True)

# Bleeding

STOP_BLEEDING, LOSE_BLOOD, FP = "stop-bleeding", "lose-blood", "fp"


def _check_bleeding(key: str, row: Row) -> None:
    for clause in row.own:
        require(clause.kind is not Kind.MULTIPLY, "bad-row", text=clause.text)


BLEEDING = RuleTable(
    "bleeding",
    {
        "critical": "stop-bleeding; fp +1",
        "special": "stop-bleeding",
        "success": "fp -1",
        "failure": "lose-blood; fp -1",
        "fumble": "lose-blood; fp -5",
    },
    results=(STOP_BLEEDING, LOSE_BLOOD),
    keys=(FP,),
    powers=VOCABULARY,
    check=_check_bleeding,
)

# Maiming

LOSSES = {f"lose-{characteristic}": characteristic for characteristic in CHARACTERISTICS}
"""The results that cost a point of a characteristic for good."""


def _check_maiming(key: str, row: Row) -> None:
    """Damage to a location could maim again, and so without end."""
    for clause in clauses_of(row.does, VOCABULARY):
        is_local = clause.kind is Kind.DAMAGE and Mark.GENERAL not in clause.marks
        require(not is_local, "row-wounds-again", text=clause.text)


def _maiming(name: str, rows: Mapping[str, str]) -> RuleTable:
    return RuleTable(name, rows, (1, 6), tuple(LOSSES), powers=VOCABULARY, check=_check_maiming)


HEAD_MAIMING = _maiming("head-maiming", {"1-4": NOTHING, "5": "lose-app", "6": "lose-int"})
TRUNK_MAIMING = _maiming(
    "trunk-maiming", {"1-3": NOTHING, "4": "lose-con", "5": "lose-str", "6": "lose-dex"}
)
LIMB_MAIMING = _maiming("limb-maiming", {"1-4": NOTHING, "5": "lose-str", "6": "lose-dex"})


def maiming_table(region: Region) -> RuleTable:
    """The table for a maiming of this kind of location."""
    if region.is_limb:
        return LIMB_MAIMING
    return HEAD_MAIMING if region is Region.HEAD else TRUNK_MAIMING


# Situations


class _SituationTable(RuleTable):
    """One year's situation modifiers. A book's rows for it count only while it is in force."""

    def replaced(self, encounter: AnyEncounter) -> Mapping[str, str]:
        is_in_force = cast("Fight", encounter).profile.situation_table is self
        return super().replaced(encounter) if is_in_force else {}


def _check_situation(key: str, row: Row) -> None:
    for clause in row.own:
        is_times_zero = clause.kind is Kind.MULTIPLY and not Fraction(clause.amount)
        require(not is_times_zero, "bad-row", text=clause.text)


def _situations(name: str, rows: Mapping[str, str]) -> RuleTable:
    in_both = {
        "above": "melee +10; missile +10",
        "still": "missile +10",
        "blind": "melee -75; missile -75",
    }
    rolls = ("melee", "missile", "parry", "dodge")
    return _SituationTable(name, {**in_both, **rows}, keys=rolls, check=_check_situation)


SITUATIONS_1996 = _situations(
    "situations-1996",
    {
        "helpless": "melee +25; missile +25",
        "unaware": "melee +20; missile +20",
        "undefended": NOTHING,
        "two-actions": NOTHING,
        "behind": "melee +10; missile +10",
        "prone": "melee -20; missile -20; parry -20",
    },
)
SITUATIONS_1998 = _situations(
    "situations-1998",
    {
        "helpless": "melee +60",
        "unaware": NOTHING,
        "undefended": "melee +20",
        "two-actions": "melee +20; missile +20; parry +20; dodge +20",
        "behind": "parry ×1/2; dodge -20",
        "prone": "melee -20; parry -20; dodge ×1/2",
    },
)

TABLES = (
    *(FUMBLES, HIT_LOCATIONS, MISSILE_LOCATIONS, BLEEDING),
    *(HEAD_MAIMING, TRUNK_MAIMING, LIMB_MAIMING, SITUATIONS_1996, SITUATIONS_1998),
)
