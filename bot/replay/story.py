"""The journal of a fight or an evening, retold as one viewer may read it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from bot.game import Game
from bot.i18n import Words
from bot.replay import passages
from bot.replay.acts import Act, Moment, acts_of, moments_of, with_whole_exchanges
from bot.replay.courses import Course as Course
from bot.replay.courses import courses_of
from bot.storage.excerpts import StoredRemark
from bot.storage.records import Record, Standing
from bot.ui.narration import narrate
from bot.ui.view import View, Voice
from rules.engine import Event
from rules.engine.events import RoundBegan
from rules.engine.order_commands import TimeUp
from rules.engine.table import Next

BEFORE, AFTER, NO_FIGHT = 0, -1, -2
"""What stands for a round's number in the chapters that are of no round."""


class Chapter(NamedTuple):
    """The passages of one round, or of the time before or after the fight."""

    round: int
    passages: list[str]


class Story(NamedTuple):
    """A fight retold: its rounds, and the course of each fighter's health."""

    voice: Voice
    title: str
    chapters: list[Chapter]
    courses: list[Course]


class Injured(NamedTuple):
    """A fighter, and what they carry on with them. The injuries are ready for a message."""

    name: str
    injuries: list[str]


class Replay(NamedTuple):
    """All that goes on a page: one story or an evening's, and the injuries that have lasted."""

    voice: Voice
    title: str
    stories: list[Story]
    injured: Sequence[Injured] = ()
    is_cut: bool = False
    """Whether a limit left out the beginning."""


class _Run(NamedTuple):
    """Passages, after the number of the round that they open, if they open one."""

    began: int | None
    passages: list[str]


class Teller:
    """What retells a journal for one viewer. Each action is as secret as it was at the time.

    It works from the latest action back, so that if it has to stop, it is the oldest that go.
    """

    def __init__(
        self,
        game: Game,
        words: Words,
        *,
        for_gm: bool,
        may_go_on: Callable[[int], bool] = lambda _: True,
    ) -> None:
        """`may_go_on` is asked before each action, and given how much text there is so far."""
        self.has_stopped = False
        self._game = game
        self._voice = Voice(words)
        self._for_gm = for_gm
        self._may_go_on = may_go_on
        self._length = 0

    def stories(self, acts: Sequence[Act]) -> list[Story]:
        """A story for each of the acts that it gets to."""
        latest_first = [self._story(act) for act in reversed(acts) if not self.has_stopped]
        return latest_first[::-1]

    def _story(self, act: Act) -> Story:
        answers = [Next.tag(), TimeUp.tag(), *(verb.tag() for verb in self._game.rules.verbs)]
        act = with_whole_exchanges(act, answers)
        told: dict[int, list[_Run]] = {}
        fight = _fight_of(act)
        for index, moment in reversed(list(enumerate(act))):
            self.has_stopped = self.has_stopped or not self._may_go_on(self._length)
            told[index] = list(self._runs(moment, in_a_fight=index in fight))
            self._length += sum(len(text) for run in told[index] for text in run.passages)
        chapters = [Chapter(BEFORE if fight else NO_FIGHT, [])]
        for run in (run for index in sorted(told) for run in told[index]):
            if run.began is not None and run.began != chapters[-1].round:
                chapters.append(Chapter(run.began, []))
            chapters[-1].passages.extend(run.passages)
        title = self._voice.label(
            "replay-title", game=self._game.rules.system(), secrets=self._for_gm
        )
        courses = courses_of(self._voice, _rosters(act, fight), for_gm=self._for_gm)
        return Story(self._voice, title, [one for one in chapters if one.passages], courses)

    def _runs(self, moment: Moment, *, in_a_fight: bool) -> Iterator[_Run]:
        """Once it has stopped, they still count the rounds, and have no passages."""
        events = moment.record.events if moment.counts else []
        if self.has_stopped:
            yield from (_Run(began, []) for began, _ in _by_round(events))
            return
        view = passages.view_of(self._game, self._voice.words, moment.roster, for_gm=self._for_gm)
        for began, run in _by_round(events):
            told = passages.of_events(self._game, view, run, in_a_fight=in_a_fight)
            yield _Run(began, list(told))
        is_over = moment.ends_the_fight or moment.decides_the_fight
        yield _Run(AFTER if is_over and in_a_fight else None, _remarks(view, moment))


def retell(game: Game, words: Words, records: list[Record], *, for_gm: bool) -> Story:
    """The story of the latest fight."""
    (story,) = Teller(game, words, for_gm=for_gm).stories(acts_of(moments_of(records))[-1:])
    return story


def passages_since(
    game: Game,
    words: Words,
    records: list[Record],
    number: int,
    *,
    for_gm: bool,
    remarks: Sequence[StoredRemark] = (),
) -> Iterator[str]:
    """All that happened from one journal entry on, latest first, as secret as it was at the time."""
    for moment in reversed(moments_of(records, remarks)):
        if moment.record.number < number:
            return
        view = passages.view_of(game, words, moment.roster, for_gm=for_gm)
        told = narrate(view, moment.record.events) if moment.counts else []
        yield from reversed([*(passage.text for passage in told), *_remarks(view, moment)])


def _remarks(view: View, moment: Moment) -> list[str]:
    told = (passages.of_remark(view, one.decoded(), for_gm=view.is_gm) for one in moment.remarks)
    return [paragraph for paragraph in told if paragraph]


def _fight_of(act: Act) -> range:
    """The positions of an act's moments from its first round to its end."""
    first = next((index for index, moment in enumerate(act) if moment.has_a_round), len(act))
    ends = (index + 1 for index, moment in enumerate(act) if moment.ends_the_fight)
    return range(first, next((end for end in ends if end > first), len(act)))


def _rosters(act: Act, fight: range) -> list[list[Standing]]:
    """How the fighters stood before the fight and after each round."""
    if not fight:
        return [act[-1].roster] * 2
    rosters: list[list[Standing]] = []
    for index in fight:
        moment = act[index]
        for began, _ in _by_round(moment.record.events if moment.counts else []):
            if began is not None:
                rosters.append(moment.roster if rosters or not index else act[index - 1].roster)
    return [*rosters, act[fight[-1]].roster]


def _by_round(events: list[Event]) -> Iterator[tuple[int | None, list[Event]]]:
    """Runs of events, each after the number of the round that it opens, if it opens one."""
    began = None
    run: list[Event] = []
    for event in events:
        if isinstance(event, RoundBegan):
            yield began, run
            began = event.round
            run = []
        run.append(event)
    yield began, run
