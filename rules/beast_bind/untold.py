"""What has happened while a card still waits: the card shows it, and its result tells it.

An answer that tells something makes a message. Holding the events back lets several people answer
one card, each with the dice so far in front of them, and leaves the order of events as it was.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.beast_bind.events import (
    Achieved,
    Checked,
    Defended,
    Moved,
    Outdone,
    Reacted,
    SetOff,
    Shielded,
    Transformed,
)
from rules.engine import Rolled

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Scene

Untold = (
    Rolled
    | Checked
    | Achieved
    | Shielded
    | Defended
    | Outdone
    | Reacted
    | Transformed
    | SetOff
    | Moved
)


def hold_back(scene: Scene) -> bool:
    """Keep this command's events for later, unless any of them cannot wait. True if they are kept."""
    held = [event for event in scene.events if isinstance(event, Untold)]
    if len(held) < len(scene.events):
        tell_the_untold(scene)
        return False
    scene.encounter.untold += held
    scene.events.clear()
    return True


def tell_the_untold(scene: Scene) -> None:
    """Tell what was held back, ahead of all that has happened since."""
    scene.events[:0] = scene.encounter.untold
    scene.encounter.untold = []
