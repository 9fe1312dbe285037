"""What a fighter is left with once the bleeding has stopped, for the end of a replay."""

from collections import Counter
from collections.abc import Sequence

from cogs.runequest.tracker import FightView, marks_of
from rules.engine import Event
from rules.runequest.events import Maimed
from rules.runequest.fighter import Fighter

_LASTING = ("severed", "crippled", "no-heal")


def injuries(view: FightView, fighter: Fighter, events: Sequence[Event]) -> list[str]:
    """Ruined locations, the points that maiming took among these events, and diseases."""
    ruined = [
        view.say("injury-at", location=location, injury=marks)
        for location, part in fighter.parts.items()
        if (marks := [mark for mark in marks_of(part) if mark in _LASTING])
    ]
    maimings = (event for event in events if isinstance(event, Maimed))
    losses = Counter(event.characteristic for event in maimings if event.fighter == fighter.id)
    return [
        *ruined,
        *(view.say("injury-drained", key=key, amount=amount) for key, amount in losses.items()),
        *map(view.show, fighter.diseases),
    ]
