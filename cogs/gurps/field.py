"""The field: the four lanes, from their back to ours, and who is engaged with whom."""

from bot.pictures.field_plan import Arrow, Band, Column, Field, Zone
from bot.ui.positions import Camp, camps
from cogs.gurps.tracker import FightView
from rules.gurps.fighter import Lane


def field_of(view: FightView) -> Field:
    far, near = camps(view)
    bands = [
        Band([_lanes(view, camp, Lane.BACK, Lane.FRONT) for camp in far]),
        Band([_lanes(view, camp, Lane.FRONT, Lane.BACK) for camp in near]),
    ]
    arrows = [Arrow(one.id, one.bout.target) for one in view.fighters if one.bout.target]
    return Field(bands, arrows)


def _lanes(view: FightView, camp: Camp, *lanes: Lane) -> Column:
    return [
        Zone(
            view.label("field-lane", side=camp.side, lane=lane.value),
            tuple(key for key in camp.fighters if view.encounter[key].lane is lane),
            is_front=lane is Lane.FRONT,
        )
        for lane in lanes
    ]
