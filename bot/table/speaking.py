"""Putting each waiting line among the events of the action in which its moment comes.

A declaration or an order is secret, so its line waits for the attack or spell itself. If that
never comes, the line is said by itself once there is nothing left to give away.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.table.commands import Import, Start, StartDuel
from bot.table.journal import Ruling
from bot.table.speech import Draft, Line, Speech
from bot.table.state import History
from rules.engine import Event, Fighter, FighterId, Verb
from rules.engine.encounter import AnyEncounter
from rules.engine.events import Finished, Retracted, RoundBegan, Said, Spoke
from rules.engine.order_commands import Order
from rules.engine.several import Several

MOST_WAITING = 4
"""For one fighter, who may have declared several attacks."""
_MOST_SETTLED = 20
"""How many of the latest lines an undo or an amendment can bring back."""


def with_speech(ruling: Ruling, text: str = "") -> Ruling:
    """The ruling, with the lines that are now said. `text` is the one that came with its command."""
    before, table = ruling.before, ruling.table
    if not (text or table.speech.lines or table.speech.drafts):
        return ruling
    if before is None or isinstance(ruling.command, Start | StartDuel | Import):
        return ruling._replace(table=replace(table, speech=Speech()))
    if table.version not in table.history.past:  # Undo and the seating play nothing.
        return ruling
    lines = [_unless_withdrawn(line, ruling) for line in _as_of(before.history, table.speech)]
    if text:
        lines.append(_new_line(ruling, text))
    events = list(ruling.events)
    lines = [_say_if_due(line, ruling, events) for line in lines]
    drafts = tuple(draft for draft in table.speech.drafts if _is_still_open(draft, ruling))
    speech = Speech(_latest(lines, table.history), drafts)
    return ruling._replace(table=replace(table, speech=speech), events=events)


def _new_line(ruling: Ruling, text: str) -> Line:
    command = ruling.command
    assert isinstance(command, Verb | Order), "only a fighter's own action comes with a line"
    user, number = ruling.actor.user_id, ruling.table.version
    return Line(user, command.fighter, text, number, is_ordered=isinstance(command, Order))


def _as_of(history: History, speech: Speech) -> Iterator[Line]:
    """The lines, as if what has been undone had never happened."""

    def stands(entry: int) -> bool:
        return entry < history.past[0] or entry in history.past

    for line in speech.lines:
        if stands(line.given):
            is_reopened = line.settled is not None and not stands(line.settled)
            yield replace(line, settled=None, is_withdrawn=False) if is_reopened else line


def _unless_withdrawn(line: Line, ruling: Ruling) -> Line:
    """A line goes with its action, if that is taken back or another order takes its place."""
    if line.settled is not None:
        return line
    parts = ruling.command.commands if isinstance(ruling.command, Several) else [ruling.command]
    reordered = [part.fighter for part in parts if isinstance(part, Order)]
    retracted = [event.fighter for event in ruling.events if isinstance(event, Retracted)]
    is_replaced = line.is_ordered and line.fighter in reordered
    if is_replaced or line.fighter in retracted or _takes_back(ruling, line.fighter):
        return replace(line, settled=ruling.table.version, is_withdrawn=True)
    return line


def _takes_back(ruling: Ruling, key: FighterId) -> bool:
    """Whether a fighter's own verb has quietly undone what they had declared."""
    command = ruling.command
    if ruling.events or not (
        ruling.before and isinstance(command, Verb) and command.fighter == key
    ):
        return False
    before, after = ruling.before.encounter, ruling.table.encounter
    return before.has_declared(before[key]) and not after.has_declared(after[key])


def _say_if_due(line: Line, ruling: Ruling, events: list[Event]) -> Line:
    """Put a line among the events if its moment has come, and return it as it then stands."""
    is_amended = line.settled in ruling.replaces and not line.is_withdrawn
    if line.settled is not None and not is_amended:
        return line
    encounter = ruling.table.encounter
    speaker = encounter.fighters.get(line.fighter) or encounter.departed.get(line.fighter)
    if speaker is None:
        return replace(line, settled=ruling.table.version, is_withdrawn=True)
    alone = Spoke(speaker.id, line.text, line.user, unseen=not speaker.is_seen)
    deed = _deed(line, speaker, encounter, events)
    if deed is not None and speaker.is_seen:
        events.insert(deed + 1, Said(speaker.id, line.text, line.user))
    elif deed is not None:  # The players may be told nothing of the deed.
        events.insert(deed, alone)
    elif (end := _last_chance(speaker, encounter, events)) is not None:
        events.insert(end, alone)
    else:
        return replace(line, settled=None)
    return replace(line, settled=line.settled or ruling.table.version)


def _deed(line: Line, speaker: Fighter, encounter: AnyEncounter, events: list[Event]) -> int | None:
    """Where the speaker's attack or spell is told: a passage of theirs that has no line yet."""
    if line.is_ordered and speaker.orders.action:
        return None
    spoken_for = {index - 1 for index, event in enumerate(events) if isinstance(event, Said)}
    own = [
        index
        for index, event in enumerate(events)
        if event.opens_passage
        and getattr(event, "fighter", None) == speaker.id
        and index not in spoken_for
    ]
    aimed = [index for index in own if events[index].is_aimed]
    if aimed:
        return aimed[0]
    return own[0] if own and not _has_more_to_come(speaker, encounter) else None


def _last_chance(speaker: Fighter, encounter: AnyEncounter, events: list[Event]) -> int | None:
    """Where a line goes whose deed will not come: as its speaker falls, or as the round ends."""
    if _has_more_to_come(speaker, encounter):
        return None
    if not speaker.is_standing:
        return _start_of_last_passage(speaker, events)
    for index, event in enumerate(events):
        if isinstance(event, RoundBegan | Finished):
            return index
    return None if encounter.agenda else len(events)


def _start_of_last_passage(fighter: Fighter, events: list[Event]) -> int:
    """Where the last passage about a fighter opens, or else the end of the events."""
    start = found = len(events)
    for index, event in enumerate(events):
        if event.opens_passage:
            start = index
        if getattr(event, "fighter", None) == fighter.id:
            found = start
    return found


def _has_more_to_come(speaker: Fighter, encounter: AnyEncounter) -> bool:
    if encounter.is_at_leisure or not speaker.is_standing:
        return False
    return bool(speaker.orders.action) or encounter.has_declared(speaker)


def _is_still_open(draft: Draft, ruling: Ruling) -> bool:
    """A draft lasts until its verb is used, and for an order's sake through the next round."""
    command = ruling.command
    if isinstance(command, Verb):
        used = command.fighter, command.tag()
    elif isinstance(command, Order) and command.action:
        used = command.fighter, command.action["command"]
    else:
        used = None
    is_used = any((choice.fighter, choice.verb) == used for choice in draft.choices)
    is_own = draft.user == ruling.actor.user_id
    return not (is_own and is_used) and ruling.table.encounter.round - draft.round in (0, 1)


def _latest(lines: list[Line], history: History) -> tuple[Line, ...]:
    settled = [line for line in lines if line.settled in history.past][-_MOST_SETTLED:]
    waiting: dict[str, list[Line]] = {}
    for line in lines:
        if line.settled is None:
            waiting.setdefault(line.fighter, []).append(line)
    kept = [*settled, *(line for own in waiting.values() for line in own[-MOST_WAITING:])]
    return tuple(sorted(kept, key=lambda line: line.given))
