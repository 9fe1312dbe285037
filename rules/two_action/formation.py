"""Units and their rows: who is in contact, who is engaged, and who can be reached."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING

from rules.two_action.fighter import Fighter, Row, Unit

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight


def in_contact(fight: Fight, one: Unit, other: Unit) -> bool:
    """Whether two units are enemies whose fronts can fight each other."""
    return one.side != other.side and (one, other) not in fight.apart


def set_contact(fight: Fight, one: Unit, other: Unit, *, touching: bool) -> None:
    """Bring two units into contact, or part them."""
    pairs = [(one, other), (other, one)]
    others = [pair for pair in fight.apart if pair not in pairs]
    fight.apart = others if touching else others + pairs


def active_in(fight: Fight, unit: Unit, row: Row | None = None) -> list[Fighter]:
    """The members of a unit who are seen and can act, in one row or in both."""
    in_row = (member for member in fight if row in (None, member.row))
    return [member for member in in_row if member.unit == unit and member.is_in_line]


def facing(fight: Fight, unit: Unit) -> list[Fighter]:
    """The active fronts of all the enemy units in contact."""
    fronts = (foe for foe in fight if foe.side != unit.side and foe.in_front and foe.is_in_line)
    return [foe for foe in fronts if in_contact(fight, unit, foe.unit)]


def engaged_with(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """The enemies in melee with this fighter, who has none unless seen, active and in front."""
    return facing(fight, fighter.unit) if fighter.in_front and fighter.is_in_line else []


def is_screened(fight: Fight, fighter: Fighter) -> bool:
    """Whether a fighter is out of melee reach: in the rear, behind an active front."""
    return not fighter.in_front and bool(active_in(fight, fighter.unit, Row.FRONT))


def needs_line(shooter: Fighter, target: Fighter) -> bool:
    """Whether this is a shot from rear to rear, for which no line of fire is secured yet."""
    return not shooter.in_front and not target.in_front and shooter.line != target.id


def break_lines_to(fight: Fight, target: Fighter) -> None:
    """End every line of fire to this target."""
    for shooter in fight:
        if shooter.line == target.id:
            shooter.line = None


def move_to(fight: Fight, fighter: Fighter, row: Row) -> None:
    """Put a fighter in a row. Any movement ends cover, and lines of fire both ways."""
    fighter.row, fighter.cover, fighter.line = row, False, None
    break_lines_to(fight, fighter)


def split_off(fight: Fight, fighter: Fighter, enemy: Unit) -> None:
    """Make a unit of one, in contact with this enemy unit and no other."""
    taken = {ally.unit_number for ally in fight.allies_of(fighter)}
    fighter.unit_number = next(number for number in count(1) if number not in taken)
    for unit in dict.fromkeys(foe.unit for foe in fight.foes_of(fighter)):
        set_contact(fight, fighter.unit, unit, touching=unit == enemy)
