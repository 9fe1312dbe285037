"""The field: the sides, and whom each fighter has declared an attack or a spell on."""

from collections.abc import Iterator

from bot.pictures.field_plan import Aim, Arrow, Field
from bot.ui.positions import face_to_face
from cogs.sword_world.tracker import FightView
from rules.sword_world.fighter import Fighter


def field_of(view: FightView) -> Field:
    able = (fighter for fighter in view.fighters if fighter.can_act)
    return face_to_face(view, (arrow for fighter in able for arrow in _arrows(fighter)))


def _arrows(fighter: Fighter) -> Iterator[Arrow]:
    plan = fighter.plan
    if plan and plan.action in ("attack", "cast"):
        is_melee = plan.action == "attack" and not fighter.weapon_in_use.shoots
        for target in plan.aimed_at:
            yield Arrow(fighter.id, target, Aim.MELEE if is_melee else Aim.RANGED)
