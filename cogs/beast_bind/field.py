"""The field: the groups of those who stand together, and the ranges between them."""

from collections import defaultdict

from bot.pictures.field_plan import Band, Column, Field, Gap, Zone
from bot.ui.positions import ids, sides_of
from cogs.beast_bind.tracker import FightView
from rules.beast_bind.fighter import Fighter, Spot


def field_of(view: FightView) -> Field:
    """From the top: the foes' groups, those with the party and others in them, and the party's."""
    groups: dict[Spot, list[Fighter]] = defaultdict(list)
    for fighter in sorted(view.fighters, key=lambda other: not other.pc):  # As on the tracker.
        groups[fighter.spot].append(fighter)
    home = sides_of(view)[0]
    away: list[Column] = []
    mixed: list[Column] = []
    at_home: list[Column] = []
    distant: list[Column] = []
    for number, (spot, members) in enumerate(groups.items(), 1):
        sides = {member.side for member in members}
        title = view.label("field-group", number=number, distant=spot.distant)
        column = [Zone(title, ids(members), is_front=len(sides) > 1)]
        if spot.distant:
            distant.append(column)
        elif home not in sides:
            away.append(column)
        else:
            (mixed if len(sides) > 1 else at_home).append(column)
    bands = [Band(columns, Gap.DISTANCE) for columns in (away, mixed, at_home)]
    notes = [view.say("field-ranges", distant=bool(distant))]
    return Field([*bands, Band(distant, Gap.OUT_OF_SIGHT)], notes=notes)
