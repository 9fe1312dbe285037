"""Forgetting those who left longest ago, so that coming and going cannot swell an encounter."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine.encounter import MAX_FIGHTERS, AnyEncounter
from rules.engine.events import Left
from rules.engine.fighters import NOBODY, Fighter
from rules.engine.references import fighters_named
from rules.engine.refusal import require
from rules.engine.scene import Scene

MOST_DEPARTED_PCS = 20
MOST_STILL_NAMED = 2 * MAX_FIGHTERS


def make_room_for(scene: Scene, leavers: Sequence[Fighter]) -> None:
    """Past the limit, forget one earlier departure for each of these, who have just left.

    One for one, so an encounter that was stored with more keeps as many as it had.
    """
    encounter = scene.encounter
    yet_to_be_told = {event.fighter for event in scene.events if isinstance(event, Left)}
    for is_pc, limit in ((True, MOST_DEPARTED_PCS), (False, MAX_FIGHTERS)):
        departed = [key for key, fighter in encounter.departed.items() if fighter.pc == is_pc]
        latest = {fighter.id for fighter in leavers if fighter.pc == is_pc}
        surplus = min(len(latest), len(departed) - limit)
        if surplus > 0:
            needed = latest | yet_to_be_told | _still_named(encounter)
            for key in [key for key in departed if key not in needed][:surplus]:
                del encounter.departed[key]


def check_turnover(encounter: AnyEncounter) -> None:
    """Refuse newcomers while too many of the departed cannot be forgotten, as in a round's order."""
    if len(encounter.departed) >= MOST_STILL_NAMED:
        named = _still_named(encounter) & encounter.departed.keys()
        require(len(named) < MOST_STILL_NAMED, "too-many-left", limit=MOST_STILL_NAMED)


def _still_named(encounter: AnyEncounter) -> set[str]:
    """Those to whom a step, an effect or another fighter refers."""
    departed = (replace(fighter, id=NOBODY) for fighter in encounter.departed.values())
    parts = replace(encounter, departed={}, take=None), *departed
    return {key for part in parts for key in fighters_named(part)}
