"""Stances. The six defaults are Gyoji's own, because the author's table is lost."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from rules.engine import Name, Slot, require
from rules.engine.powers.notation import Kind
from rules.engine.rule_tables import Row, RuleTable

Shift = Annotated[int, Meta(ge=-10, le=10)]


class Stance(Struct):
    """A way of fighting for one round, which raises some totals and lowers others."""

    name: Name
    attack: Shift = 0
    evasion: Shift = 0
    strike: Shift = 0
    protection: Shift = 0


def usual_stances() -> dict[str, Stance]:
    """The six default stances, by name.

    Each trades one point on a check for another, or for two points of damage.
    """
    stances = (
        Stance("aggressive", attack=1, evasion=-1),
        Stance("defensive", attack=-1, evasion=1),
        Stance("heavy", attack=-1, strike=2),
        Stance("precise", attack=1, strike=-2),
        Stance("braced", evasion=-1, protection=2),
        Stance("nimble", evasion=1, protection=-2),
    )
    return {stance.name: stance for stance in stances}


_TOTALS = ("attack", "evasion", "strike", "protection")


def _as_row(stance: Stance) -> str:
    shifts = {total: getattr(stance, total) for total in _TOTALS}
    return "; ".join(f"{total} {shift:+}" for total, shift in shifts.items() if shift)


def _as_settings(rows: Mapping[str, Row]) -> dict[str, str]:
    return {
        f"{name}.{total}": str(row.amount(total)) for name, row in rows.items() for total in _TOTALS
    }


def _check_row(name: str, row: Row) -> None:
    for clause in row.own:
        require(clause.kind is Kind.ADD, "bad-row", text=clause.text)
    for total in _TOTALS:
        Slot(Stance(name), total).assign(str(row.amount(total)))


STANCES = RuleTable(
    "stances",
    {name: _as_row(stance) for name, stance in usual_stances().items()},
    keys=_TOTALS,
    modifier="stance",
    as_settings=_as_settings,
    check=_check_row,
)
