"""Events as a story: the outcome first, then the arithmetic.

The message for an event is `event-<tag>`, and for a roll `rolled-<purpose>`. Its value is a line
of the passage. `.headline` goes above all the lines, and `.note` below them in small print.
`.closed` and `.headline-closed` stand in when the numbers are withheld; where a message needs a
number and has no stand-in, nothing is said.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import asdict

from bot.ui.settings import setting_in_words
from bot.ui.text import bold, small
from bot.ui.view import Details, View
from rules.engine import Event, Rolled
from rules.engine.events import (
    ConditionBegan,
    Finished,
    Joined,
    SettingChanged,
    TurnedTo,
    ValueChanged,
    public_fields,
)

_NAMES_A_LINE = 12
_MOST_TOLD = 800
_TOLD_JOINTLY = (Joined, ConditionBegan)


class Passage(NamedTuple):
    """The telling of one run of an action's events."""

    start: int
    stop: int
    """With `start`, the slice of the action's events that this tells."""
    text: str
    headlines: str


def message_for(event: Event) -> str:
    """The key of the message that tells an event."""
    if isinstance(event, Rolled):
        return f"rolled-{event.purpose}"
    return f"event-{event.__struct_config__.tag}"


def is_seen(view: View, event: Event) -> bool:
    """Whether the viewer is told of an event.

    A hidden fighter's doings are told only where they touch someone who is seen.
    """
    roles = (getattr(event, "fighter", None), getattr(event, "target", None))
    involved = [who for who in roles if isinstance(who, str)]
    involved += getattr(event, "fighters", ())
    return not involved or any(map(view.may_name, involved))


def is_open(view: View, event: Event) -> bool:
    """Whether the viewer may see the numbers of an event's fighter and of any opponent."""
    fighter, against = getattr(event, "fighter", None), getattr(event, "against", None)
    return view.knows(fighter) and view.knows(against)


def details_of(view: View, event: Event) -> Details:
    """The fields of an event that the viewer may be told."""
    details = asdict(event)
    if isinstance(event, SettingChanged):
        details["value"] = setting_in_words(view, event.key, event.value)
    if isinstance(event, Finished) and event.winner is not None:
        seen_sides = {fighter.side for fighter in view.fighters}
        details["winner"] = event.winner if event.winner in seen_sides else "foes"
    if isinstance(event, ValueChanged):
        details["switches_on"] = "." in event.key and event.secret_after == "on"
        details["switch"] = view.switched_on(event.key)
    if view.is_gm or (getattr(event, "fighter", None) and is_open(view, event)):
        return details
    return {name: details[name] for name in public_fields(type(event))}


def narrate(view: View, events: Sequence[Event]) -> list[Passage]:
    """Tell an action's events as passages, leaving out those with nothing to say."""
    starts = [0, *(index for index, event in enumerate(events) if index and event.opens_passage)]
    if all(isinstance(event, TurnedTo | ConditionBegan) for event in events):
        starts = [0]  # The GM has put several under one condition, which is one piece of news.
    spans = zip(starts, [*starts[1:], len(events)], strict=True)
    passages = (_passage(view, events, start, stop) for start, stop in spans)
    return [passage for passage in passages if passage.text]


def narrate_briefly(view: View, events: Sequence[Event]) -> list[Passage]:
    """The same, but of a flood of events only the last, which bounds the work."""
    skipped = max(0, len(events) - _MOST_TOLD)
    passages = [
        passage._replace(start=passage.start + skipped, stop=passage.stop + skipped)
        for passage in narrate(view, events[skipped:])
    ]
    notice = Passage(0, 0, small(view.say("too-much-to-tell")), "")
    return [notice, *passages] if skipped else passages


def _passage(view: View, events: Sequence[Event], start: int, stop: int) -> Passage:
    headlines, lines, notes = [], [], []
    told = (
        event
        for event in events[start:stop]
        if view.words.existing(*_keys(message_for(event))) and is_seen(view, event)
    )
    for event, details in _with_details(view, told):
        headline, line, note = _tell(view, event, details)
        headlines.append(headline)
        lines.append(line)
        notes.append(note)
    top = bold("\n".join(filter(None, headlines)))
    text = "\n".join(filter(None, (top, *lines, small("\n".join(filter(None, notes))))))
    return Passage(start, stop, text, top)


def _with_details(view: View, events: Iterable[Event]) -> Iterator[tuple[Event, Details]]:
    """Each event with what may be told of it.

    Fighters who join one side, or come under one condition, are named together.
    """
    tellings: dict[object, list[tuple[Event, Details]]] = {}
    for index, event in enumerate(events):
        details = details_of(view, event)
        shared = tuple(detail for detail in details.items() if detail[0] != "fighter")
        key = shared if isinstance(event, _TOLD_JOINTLY) else index
        tellings.setdefault(key, []).append((event, details))
    for alike in tellings.values():
        event, details = alike[0]
        if not isinstance(event, _TOLD_JOINTLY):
            yield event, details
            continue
        fighters = list(dict.fromkeys(told["fighter"] for _, told in alike))
        for start in range(0, len(fighters), _NAMES_A_LINE):
            names = [view.show(key) for key in fighters[start : start + _NAMES_A_LINE]]
            yield event, {**details, "fighter": view.together(names), "fighter_count": len(names)}


@cache
def _keys(message: str) -> tuple[str, ...]:
    """Of the headline, the line and the note, each after its stand-in."""
    suffixes = (".headline-closed", ".headline", ".closed", "", ".note-closed", ".note")
    return tuple(message + suffix for suffix in suffixes)


def _tell(view: View, event: Event, details: Details) -> list[str | None]:
    keys = _keys(message_for(event))
    skipped = 1 if is_open(view, event) else 0  # An open event needs no stand-in.
    return [view.first_of(keys[part + skipped : part + 2], details) for part in (0, 2, 4)]
