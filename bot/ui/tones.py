"""What kind of thing happened, which gives a result its colour."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from bot.ui.narration import details_of, is_seen
from bot.ui.view import Details, View
from rules.engine import Event, events


class Tone(Enum):
    """A colour with a meaning, which the words always carry too. A later one outweighs an earlier."""

    PLAIN = 0x4F7CAC
    MISS = 0x95A5A6
    MAGIC = 0x9B59B6
    RELIEF = 0x2ECC71
    """Healing, or a good defence."""
    HARM = 0xE03C31
    CRITICAL = 0xF1C40F
    DEATH = 0x000001  # Discord takes 0 for no colour at all.


class Cue(NamedTuple):
    """A kind of event that sets a tone, if the viewer may know that its fields have these values.

    In place of a value there can be a tuple of them, or a function that says which will do.
    """

    tone: Tone
    kind: type[Event]
    when: Mapping[str, object] = {}

    def holds(self, details: Details) -> bool:
        return all(
            name in details and _fits(details[name], wanted) for name, wanted in self.when.items()
        )


_IN_EVERY_GAME = (
    Cue(Tone.MAGIC, events.PowerResisted),
    Cue(Tone.MAGIC, events.PowerStopped),
    Cue(Tone.MAGIC, events.Unaffected),
    Cue(Tone.HARM, events.PowerFollowed),
    Cue(Tone.HARM, events.Dropped),
    Cue(Tone.HARM, events.ValueShifted, {"drained": True}),
    Cue(Tone.RELIEF, events.ValueShifted, {"drained": False}),
)
_WEIGHTS = {tone: weight for weight, tone in enumerate(Tone)}


def tone_of(view: View, happened: Iterable[Event], cues: Sequence[Cue]) -> Tone:
    """The weightiest tone among some events, by what the viewer is told of them."""
    cues = (*_IN_EVERY_GAME, *cues)
    tones = (
        cue.tone
        for event in happened
        for cue in cues
        if type(event) is cue.kind and is_seen(view, event) and cue.holds(details_of(view, event))
    )
    return max(tones, key=_WEIGHTS.__getitem__, default=Tone.PLAIN)


def _fits(value: object, wanted: object) -> bool:
    if callable(wanted):
        return bool(wanted(value))
    return value in wanted if isinstance(wanted, tuple) else value == wanted
