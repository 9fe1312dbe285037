"""Events as a story: the outcome first, then the arithmetic.

The message for an event is `event-<tag>`, and for a roll `rolled-<purpose>`. Its value is a line
of the passage. `.headline` goes above all the lines, and `.note` below them in small print.
`.closed` and `.headline-closed` stand in when the numbers are withheld; where a message needs a
number and has no stand-in, nothing is said.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import asdict

from bot.ui.text import bold, small
from bot.ui.view import Details, View
from rules.engine import Event, Rolled
from rules.engine.events import Finished, public_fields


class Passage(NamedTuple):
    start: int
    stop: int
    """With `start`, the slice of the action's events that this tells."""
    text: str
    headlines: str


def message_for(event: Event) -> str:
    if isinstance(event, Rolled):
        return f"rolled-{event.purpose}"
    return f"event-{event.__struct_config__.tag}"


def is_seen(view: View, event: Event) -> bool:
    """A hidden fighter's doings are told only where they touch someone who is seen."""
    involved = [
        who for role in ("fighter", "target") if isinstance(who := getattr(event, role, None), str)
    ]
    involved += getattr(event, "fighters", ())
    return not involved or any(map(view.may_name, involved))


def is_open(view: View, event: Event) -> bool:
    return view.knows(getattr(event, "fighter", None)) and view.knows(
        getattr(event, "against", None)
    )


def details_of(view: View, event: Event) -> Details:
    details = asdict(event)
    if isinstance(event, Finished) and event.winner not in (
        None,
        *(each.side for each in view.fighters),
    ):
        details["winner"] = "foes"
    if view.is_gm or (getattr(event, "fighter", None) and is_open(view, event)):
        return details
    return {name: details[name] for name in public_fields(type(event))}


def narrate(view: View, events: Sequence[Event]) -> list[Passage]:
    starts = [0, *(index for index, event in enumerate(events) if index and event.opens_passage)]
    spans = zip(starts, [*starts[1:], len(events)], strict=True)
    return [
        passage for start, stop in spans if (passage := _passage(view, events, start, stop)).text
    ]


def _passage(view: View, events: Sequence[Event], start: int, stop: int) -> Passage:
    headlines, lines, notes = [], [], []
    for event in events[start:stop]:
        if not (view.words.existing(*_keys(message_for(event))) and is_seen(view, event)):
            continue
        headline, line, note = _tell(view, event)
        headlines.append(headline)
        lines.append(line)
        notes.append(note)
    top = bold("\n".join(filter(None, headlines)))
    text = "\n".join(filter(None, (top, *lines, small("\n".join(filter(None, notes))))))
    return Passage(start, stop, text, top)


@cache
def _keys(message: str) -> tuple[str, ...]:
    """Of the headline, the line and the note, each after its stand-in."""
    suffixes = (".headline-closed", ".headline", ".closed", "", ".note-closed", ".note")
    return tuple(message + suffix for suffix in suffixes)


def _tell(view: View, event: Event) -> list[str | None]:
    keys, details, opened = _keys(message_for(event)), details_of(view, event), is_open(view, event)
    return [view.first_of(keys[part + opened : part + 2], details) for part in (0, 2, 4)]
