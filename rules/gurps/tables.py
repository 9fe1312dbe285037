"""The house tables for a critical hit and a fumbled attack, each read with three dice."""

from bisect import bisect_left
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from rules.engine import require
from rules.engine.powers.notation import Kind
from rules.engine.rule_tables import Row, RuleTable
from rules.gurps.gear import VOCABULARY, Ground


class Critical(NamedTuple):
    """A row of the critical hit table."""

    halves: int = 2
    """What basic damage is multiplied by, in halves."""
    maximum: bool = False
    ignores_dr: bool = False


class SelfHarm(Enum):
    """What a fumbling attacker takes: one point of injury, or the attack's normal damage."""

    ONE_POINT = auto()
    NORMAL = auto()


class Fumble(NamedTuple):
    """A row of the fumble table."""

    falls: bool = False
    drops: bool = False
    flies_to: Ground | None = None
    harm: SelfHarm | None = None


ORDINARY_HIT = Critical()
_MULTIPLIED = "basic-damage"
_FLIGHTS = {"weapon-flies-back": Ground.OWN_BACK, "weapon-flies-away": Ground.ENEMY_BACK}
_HARMS = {"hurt-self": SelfHarm.ONE_POINT, "hit-self": SelfHarm.NORMAL}


def as_critical(row: Row) -> Critical:
    """What a row's named results do to the blow."""
    factor = next((Fraction(one.amount) for one in row.own if one.key == _MULTIPLIED), 1)
    return Critical(int(2 * factor), "maximum-damage" in row.results, "ignore-dr" in row.results)


def as_fumble(row: Row) -> Fumble:
    """What a row's named results do to the attacker. A weapon that flies has been dropped."""
    flies_to = next((_FLIGHTS[result] for result in row.results if result in _FLIGHTS), None)
    harm = next((_HARMS[result] for result in row.results if result in _HARMS), None)
    drops = "drop-weapon" in row.results or flies_to is not None
    return Fumble("fall-down" in row.results, drops, flies_to, harm)


def _check_critical(_: str, row: Row) -> None:
    for earlier, clause in enumerate(one for one in row.own if one.key == _MULTIPLIED):
        is_in_halves = clause.kind is Kind.MULTIPLY and (2 * Fraction(clause.amount)) % 1 == 0
        require(is_in_halves and not earlier, "bad-multiplier", text=clause.text)


def _check_fumble(_: str, row: Row) -> None:
    for rivals in (_FLIGHTS, _HARMS):
        named = [result for result in row.results if result in rivals]
        require(len(named) <= 1, "results-clash", results=named)


CRITICAL_HITS = RuleTable(
    "critical-hits",
    {
        "3": "basic-damage ×3",
        "4-6": "basic-damage ×2",
        "7-9": "basic-damage ×1.5",
        "10-12": "maximum-damage",
        "13-15": "basic-damage ×1.5; ignore-dr",
        "16-17": "basic-damage ×2; ignore-dr",
        "18": "basic-damage ×3; ignore-dr",
    },
    span=(3, 18),
    results=("maximum-damage", "ignore-dr"),
    keys=(_MULTIPLIED,),
    powers=VOCABULARY,
    check=_check_critical,
)
FUMBLES = RuleTable(
    "fumbles",
    {
        "3": "fall-down; weapon-flies-back; hit-self",
        "4-6": "fall-down; drop-weapon",
        "7-9": "drop-weapon",
        "10-12": "fall-down",
        "13-15": "drop-weapon; hurt-self",
        "16-17": "fall-down; drop-weapon; hurt-self",
        "18": "fall-down; weapon-flies-away; hit-self",
    },
    span=(3, 18),
    results=("fall-down", "drop-weapon", *_FLIGHTS, *_HARMS),
    powers=VOCABULARY,
    check=_check_fumble,
)
ROW_TOPS = tuple(int(totals.rpartition("-")[2]) for totals in CRITICAL_HITS.rows)
"""The highest total of each ready-made row, which is the same in both tables."""


def critical_row(total: int) -> Critical:
    """The ready-made row, whatever a table's book says."""
    return as_critical(_ready_made(CRITICAL_HITS, total))


def fumble_row(total: int) -> Fumble:
    """The ready-made row, whatever a table's book says."""
    return as_fumble(_ready_made(FUMBLES, total))


def _ready_made(table: RuleTable, total: int) -> Row:
    text = list(table.rows.values())[bisect_left(ROW_TOPS, total)]
    return table.read(text, is_the_books=False)
