"""Cutting a journal into acts, each a fight with what led up to it, and finding an evening's."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, takewhile
from operator import attrgetter
from typing import NamedTuple

import msgspec

from bot.storage.excerpts import OPENINGS, StoredEntry, StoredRemark
from bot.storage.records import Record, Standing
from rules.engine.events import Event, Finished, RoundBegan

BREAK_HOURS = 6
"""A pause this long ends an evening."""
MOST_FIGHTS = 20
_A_ROUND = f'"event":"{RoundBegan.__struct_config__.tag}"'
_BREAK = (
    BREAK_HOURS * 3_600_000 << 22
)  # Above its lowest 22 bits, a Discord id counts milliseconds.


class Moment(NamedTuple):
    """One journal entry, with the fighters as they then stood and the remarks that followed it."""

    record: Record
    roster: list[Standing]
    counts: bool
    """False if it was undone, or replaced by an amendment."""
    remarks: list[StoredRemark]

    def with_events(self, events: list[Event]) -> "Moment":
        return self._replace(record=self.record._replace(events=events))

    @property
    def has_a_round(self) -> bool:
        return self.counts and any(isinstance(event, RoundBegan) for event in self.record.events)

    @property
    def decides_the_fight(self) -> bool:
        return self.counts and any(isinstance(event, Finished) for event in self.record.events)

    @property
    def ends_the_fight(self) -> bool:
        return self.counts and self.record.command == "end"


Act = list[Moment]


class LatestFight:
    """What tells, of undecoded entries read backwards, when the latest act has been covered."""

    def __init__(self) -> None:
        self._has_a_round = False
        self._is_undone: dict[int, bool] = {}

    def is_covered_by(self, entry: StoredEntry) -> bool:
        if entry.command in ("undo", "redo"):
            for number in msgspec.json.decode(entry.replaces or "[]"):
                self._is_undone.setdefault(number, entry.command == "undo")
        counts = not self._is_undone.get(entry.number)
        if entry.command in OPENINGS or (counts and entry.command == "end" and self._has_a_round):
            return True
        self._has_a_round |= counts and _A_ROUND in entry.events
        return False


def moments_of(records: Sequence[Record], remarks: Sequence[StoredRemark] = ()) -> list[Moment]:
    """Each record in its context. The remarks must be in order."""
    void = _void(records)
    moments: list[Moment] = []
    roster: list[Standing] = []
    for record in records:
        roster = record.roster if record.roster is not None else roster
        moments.append(Moment(record, roster, record.number not in void, []))
    numbers = [record.number for record in records]
    for remark in remarks:
        if position := bisect_right(numbers, remark.after):
            moments[position - 1].remarks.append(remark)
    return moments


def _void(records: Sequence[Record]) -> set[int]:
    undone: set[int] = set()
    for record in records:
        if record.command in ("undo", "redo"):
            undone ^= set(record.replaces)
    void = set(undone)
    for record in records:
        if record.command not in ("undo", "redo") and record.number not in undone:
            void.update(record.replaces)
    return void


def acts_of(moments: Sequence[Moment]) -> list[Act]:
    """A new act begins at a start or an import, and after a fight's end if another follows."""
    acts: list[Act] = []
    for act in _runs(moments):
        is_an_afterword = act[0].record.command not in OPENINGS and not has_a_fight(act)
        if acts and is_an_afterword:
            acts[-1] += act
        else:
            acts.append(act)
    return acts


def _runs(moments: Sequence[Moment]) -> Iterator[Act]:
    run: Act = []
    for moment in moments:
        if run and (moment.record.command in OPENINGS or run[-1].ends_the_fight):
            yield run
            run = []
        run.append(moment)
    if run:
        yield run


def with_whole_exchanges(act: Act, answers: Collection[str]) -> Act:
    """The act, with each attack that stopped for one of these commands told as one passage."""
    joined = act[:1]
    for moment in act[1:]:
        earlier = joined[-1]
        if moment.record.command in answers and _goes_on_from(earlier, moment):
            events = moment.record.events
            rest = list(takewhile(lambda event: not event.opens_passage, events))
            joined[-1] = earlier.with_events(earlier.record.events + rest)
            moment = moment.with_events(events[len(rest) :])
        joined.append(moment)
    return joined


def _goes_on_from(earlier: Moment, later: Moment) -> bool:
    """Whether nothing came between an attack and this, and every fighter is as secret as then."""
    openers = [event for event in earlier.record.events if event.opens_passage]
    if not (earlier.counts and later.counts and openers) or earlier.remarks:
        return False
    secrecy = attrgetter("id", "hidden", "revealed")
    is_as_secret = list(map(secrecy, earlier.roster)) == list(map(secrecy, later.roster))
    return openers[-1].is_aimed and is_as_secret


def has_a_fight(act: Act) -> bool:
    return any(moment.has_a_round for moment in act)


def latest_evening(acts: Sequence[Act]) -> list[Act]:
    """All since the last long pause. A fight that was under way across it is kept whole."""
    times = sorted(time for act in acts for moment in act for time in _times(moment))
    began = max((later for time, later in pairwise(times) if later - time >= _BREAK), default=0)
    evening: list[Act] = []
    for act in acts:
        if evening or any(time >= began for moment in act for time in _times(moment)):
            evening.append(act if evening else _since(act, began))
    return evening


def _times(moment: Moment) -> list[int]:
    """When people did something. What the clock did has a negative id, and is left out."""
    ids = (moment.record.interaction_id, *(remark.interaction_id for remark in moment.remarks))
    return [time for time in ids if time > 0]


def _since(act: Act, began: int) -> Act:
    """An act less what came before a time, unless that is in the middle of its fight."""
    first = next(
        index for index, moment in enumerate(act) if any(time >= began for time in _times(moment))
    )
    earlier = act[: first + 1] if act[first].record.interaction_id < began else act[:first]
    is_over = any(moment.ends_the_fight or moment.decides_the_fight for moment in earlier)
    if has_a_fight(earlier) and not is_over:
        return act
    opening = act[first]._replace(
        counts=act[first].counts and act[first].record.interaction_id >= began,
        remarks=[remark for remark in act[first].remarks if remark.interaction_id >= began],
    )
    return [opening, *act[first + 1 :]]
