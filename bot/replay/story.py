"""The journal of a fight, retold as one viewer may read it."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.game import Game
from bot.i18n import Words, figure
from bot.storage.records import Record, Standing
from bot.ui.narration import narrate
from bot.ui.view import View, Voice
from rules.engine import Event, Health
from rules.engine.encounter import AnyEncounter
from rules.engine.events import Defaulted, RoundBegan

_GRADES = {
    Health.UNHURT: 1.0,
    Health.HURT: 2 / 3,
    Health.BADLY_HURT: 1 / 3,
    Health.DOWN: 0.0,
    Health.DEAD: 0.0,
}


class Course(NamedTuple):
    """One fighter's health: before the fight, and after each round."""

    name: str
    shares: list[float | None]
    is_exact: bool
    last: str


class Chapter(NamedTuple):
    """The passages of one round. Round 0 is what came before the fight."""

    round: int
    passages: list[str]


class Story(NamedTuple):
    """A fight retold: its rounds, and the course of each fighter's health."""

    voice: Voice
    title: str
    chapters: list[Chapter]
    courses: list[Course]


def retell(game: Game, words: Words, records: list[Record], *, for_gm: bool) -> Story:
    """The story of the latest fight. Each action is as secret as its fighters were at the time."""
    voice = Voice(words)
    chapters = [Chapter(0, [])]
    rosters: dict[int, list[Standing]] = {}
    for record, roster, is_told in _latest_fight(records):
        view = View(words, _peopled(game, roster), for_gm)
        rosters.setdefault(0, roster)
        for began, events in _by_round(record.events if is_told else []):
            if began:
                rosters.setdefault(began - 1, roster)
                chapters.append(Chapter(began, []))
            chapters[-1].passages.extend(passage.text for passage in narrate(view, events))
        if not chapters[-1].round:
            rosters[0] = roster
        last = roster
    rosters[max(1, chapters[-1].round)] = last
    title = voice.label("replay-title", game=game.rules.system(), secrets=for_gm)
    courses = _courses(voice, list(rosters.values()), for_gm=for_gm)
    return Story(voice, title, [chapter for chapter in chapters if chapter.passages], courses)


def passages_since(
    game: Game, words: Words, records: list[Record], number: int, *, for_gm: bool
) -> list[str]:
    """What happened from one journal entry on, as secret as it was at the time."""
    return [
        passage.text
        for record, roster, counts in _in_context(records)
        if counts and record.number >= number
        for passage in narrate(View(words, _peopled(game, roster), for_gm), record.events)
    ]


def _latest_fight(records: list[Record]) -> list[tuple[Record, list[Standing], bool]]:
    told = list(_in_context(records))
    start = ended_at = 0
    for position, (record, _, counts) in enumerate(told, 1):
        if counts and record.command == "end":
            ended_at = position
        if counts and any(isinstance(event, RoundBegan) for event in record.events):
            start = ended_at
    return told[start:]


def _in_context(records: list[Record]) -> Iterator[tuple[Record, list[Standing], bool]]:
    """Each record with the fighters as they then stood, and whether it still counts."""
    undone: set[int] = set()
    for record in records:
        if record.command in ("undo", "redo"):
            undone ^= set(record.replaces)
    void = set(undone)
    for record in records:
        if record.command not in ("undo", "redo") and record.number not in undone:
            void.update(record.replaces)
    roster: list[Standing] = []
    for record in records:
        roster = record.roster if record.roster is not None else roster
        yield record, roster, record.number not in void


def _by_round(events: list[Event]) -> Iterator[tuple[int, list[Event]]]:
    """Runs of events, each after the number of the round that it opens, or 0."""
    began = 0
    run: list[Event] = []
    for event in events:
        if isinstance(event, RoundBegan):
            yield began, run
            began, run = event.round, []
        if not isinstance(event, Defaulted):  # Who pressed is no part of the story.
            run.append(event)
    yield began, run


def _peopled(game: Game, roster: list[Standing]) -> AnyEncounter:
    """Just enough of an encounter for a view to name its fighters."""
    return game.rules(fighters={standing.id: standing.as_fighter() for standing in roster})


def _courses(voice: Voice, rosters: list[list[Standing]], *, for_gm: bool) -> list[Course]:
    seen = [
        {fighter.id: fighter for fighter in roster if for_gm or fighter.as_fighter().is_seen}
        for roster in rosters
    ]
    present = {key for roster in seen for key, fighter in roster.items() if not fighter.gone}
    latest = {key: fighter for roster in seen for key, fighter in roster.items() if key in present}
    courses = []
    for key, last in sorted(latest.items(), key=lambda pair: not pair[1].pc):
        is_exact = for_gm or last.as_fighter().is_open
        shares = [
            _share(roster[key], is_exact=is_exact) if key in roster else None for roster in seen
        ]
        state = voice.word(last.health)
        summary = f"{figure(last.hp)}/{last.max_hp} · {state}" if is_exact else state
        courses.append(Course(last.name, shares, is_exact, summary))
    return courses


def _share(standing: Standing, *, is_exact: bool) -> float:
    if is_exact:
        return min(1, max(0, standing.hp / max(1, standing.max_hp)))
    return _GRADES[standing.health]
