"""The base game's details that could not be confirmed. Every default here is Gyoji's own."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from rules import engine
from rules.beast_bind.gear import NORMAL
from rules.engine import require
from rules.engine.formulas import FormulaText
from rules.engine.names import folded
from rules.engine.powers.notation import Kind
from rules.engine.rule_tables import Row, RuleTable, range_of

MAX_ATTRIBUTES = 6
_MOST_HUMANITY = 999
_ROW = re.compile(r"([0-9]{1,3}):([+-]?[0-9]{1,3})")
_GAP = re.compile(r"[\s,、]+")

CriticalOn = Literal["2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "exact", "none"]
Listing = Annotated[str, Meta(max_length=200)]


class Settings(engine.Settings, kw_only=True):
    """A table's choices for the rules that could not be confirmed."""

    achievement: Literal["roll", "margin"] = "roll"
    tie: Literal["defender", "attacker"] = "defender"
    critical_on: CriticalOn = "2"
    fumble_on: Annotated[int, Meta(ge=2, le=12)] | None = None
    initiative_order: Literal["high", "low"] = "high"
    to_monster: Literal["free", "action"] = "free"
    humanity_armour: Listing | None = None
    """Rows of `lowest humanity:bonus`."""
    attributes: Listing | None = None
    interrupt_cost: Annotated[int, Meta(ge=1, le=99)] = 1
    revive_fp: FormulaText = "1"

    def armour_for(self, humanity: int) -> int:
        """The bonus in the row with the highest threshold that this humanity reaches."""
        rows = ((int(low), int(bonus)) for low, bonus in _ROW.findall(self.humanity_armour or ""))
        return max((row for row in rows if row[0] <= humanity), default=(0, 0))[1]

    def check_attribute(self, attribute: str) -> None:
        """Refuse a damage attribute that is not in the table's list, if it keeps one."""
        if self.attributes:
            known = [NORMAL, *_items(self.attributes)]
            is_known = folded(attribute) in map(folded, known)
            require(is_known, "not-one-of", text=attribute, choices=known)

    def check(self) -> None:
        """Refuse a malformed humanity table, or too many attributes."""
        rows = _items(self.humanity_armour)
        for row in rows:
            require(_ROW.fullmatch(row), "bad-humanity-row", text=row)
        thresholds = {int(row.partition(":")[0]) for row in rows}
        require(len(thresholds) == len(rows), "bad-humanity-row", text=self.humanity_armour)
        count = len(_items(self.attributes))
        require(count <= MAX_ATTRIBUTES, "too-many-attributes", limit=MAX_ATTRIBUTES)


def _items(listing: str | None) -> list[str]:
    return [item for item in _GAP.split(listing or "") if item]


def _as_settings(rows: Mapping[str, Row]) -> dict[str, str]:
    """A humanity that no row has gives no bonus."""
    spans = {span: row.amount("armour") for key, row in rows.items() if (span := range_of(key))}
    bonuses = {high + 1: 0 for _, high in spans if high < _MOST_HUMANITY}
    bonuses |= {low: bonus for (low, _), bonus in spans.items()}
    return {
        "humanity-armour": ", ".join(f"{low}:{bonus}" for low, bonus in sorted(bonuses.items()))
    }


def _check_row(_: str, row: Row) -> None:
    for clause in row.own:
        require(clause.kind is Kind.ADD, "bad-row", text=clause.text)


HUMANITY = RuleTable(
    "humanity",
    {},
    span=(0, _MOST_HUMANITY),
    keys=("armour",),
    modifier="humanity",
    as_settings=_as_settings,
    check=_check_row,
)
