"""The field: each unit's two rows, which units are in contact, and lines of fire."""

from itertools import combinations

from bot.pictures.field_plan import Aim, Arrow, Band, Field, Gap, Zone
from bot.ui.positions import ids, sides_of
from cogs.two_action.tracker import FightView, unit_name
from rules.two_action.fighter import Row, Unit
from rules.two_action.formation import in_contact

_MOST_NOTES = 6


def field_of(view: FightView) -> Field:
    sides = sides_of(view)
    present = (fighter.unit for fighter in view.fighters if not fighter.fled)
    units = sorted(set(present), key=lambda unit: (sides.index(unit.side), unit.number))
    fronts = {unit: _row(view, unit, Row.FRONT) for unit in units}
    rears = {unit: _row(view, unit, Row.REAR) for unit in units}
    bands = [
        Band([[rears[unit], fronts[unit]] for unit in units if unit.side != sides[0]]),
        Band([[fronts[unit], rears[unit]] for unit in units if unit.side == sides[0]]),
    ]
    if fled := ids(fighter for fighter in view.fighters if fighter.fled):
        bands.append(Band([[Zone(view.label("field-fled"), fled)]], Gap.OUT_OF_SIGHT))
    enemies = [(one, other) for one, other in combinations(units, 2) if one.side != other.side]
    touching = [pair for pair in enemies if in_contact(view.encounter, *pair)]
    apart = [pair for pair in enemies if not in_contact(view.encounter, *pair)]
    return Field(
        bands,
        [Arrow(one.id, one.line, Aim.RANGED) for one in view.fighters if one.line],
        [(fronts[one], fronts[other]) for one, other in touching] if apart else None,
        _notes(view, apart),
    )


def _row(view: FightView, unit: Unit, row: Row) -> Zone:
    members = (one for one in view.fighters if one.unit == unit and one.row is row and not one.fled)
    has_others = any(one.side == unit.side and one.unit != unit for one in view.fighters)
    details = {"side": unit.side, "row": row.value}
    return Zone(
        view.label("field-row", **details, number=unit.number if has_others else 0),
        ids(members),
        is_front=row is Row.FRONT,
        # A unit's number could tell of a hidden one before it, and the letter does as well.
        caption=view.label("field-row", **details, number=0),
    )


def _notes(view: FightView, apart: list[tuple[Unit, Unit]]) -> list[str]:
    notes = [
        view.say("units-apart", one=unit_name(view, one), two=unit_name(view, other))
        for one, other in apart[:_MOST_NOTES]
    ]
    return [*notes, view.say("see-status")] if apart[_MOST_NOTES:] else notes
