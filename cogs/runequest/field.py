"""The field: the sides, and who is fighting whom."""

from collections.abc import Iterator

from bot.pictures.field_plan import Aim, Arrow, Field
from bot.ui.positions import face_to_face
from cogs.runequest.tracker import FightView
from rules.runequest.fighter import Fighter


def field_of(view: FightView) -> Field:
    able = (fighter for fighter in view.fighters if fighter.can_act)
    return face_to_face(view, (arrow for fighter in able for arrow in _arrows(view, fighter)))


def _arrows(view: FightView, fighter: Fighter) -> Iterator[Arrow]:
    """Closing in, and the blows that are declared. With none, the foe who was last attacked."""
    fight = view.encounter
    for foe in fighter.closed_on:
        yield Arrow(fighter.id, foe, Aim.CLOSE)
    # A closed NPC's weapon is not told until the ranks begin.
    is_weapon_known = view.knows(fighter) or not fight.is_declaring
    for strike in fighter.turn.strikes:
        weapon = fighter.weapon(strike.weapon)
        is_shot = is_weapon_known and weapon and weapon.is_missile
        yield Arrow(fighter.id, strike.target, Aim.RANGED if is_shot else Aim.MELEE)
    last = fighter.last_target
    if last and not fighter.turn.strikes and not fight.is_at_leisure and fight[last].is_standing:
        yield Arrow(fighter.id, last, Aim.EARLIER)
