"""Making a replay's files from what is stored. It runs in a worker, and watches its own time."""

import re
import time
from collections.abc import Sequence
from typing import NamedTuple

from bot.game import Game
from bot.games.discovery import installed_games
from bot.replay.acts import MOST_FIGHTS, Act, acts_of, has_a_fight, latest_evening, moments_of
from bot.replay.formats import as_html, as_markdown
from bot.replay.story import Injured, Replay, Story, Teller
from bot.storage.excerpts import Excerpt
from bot.ui.text import plain
from bot.ui.view import View
from rules.engine import Event, Fighter, Health
from rules.engine.encounter import AnyEncounter

REPLAY_SECONDS = 10.0
MOST_TEXT = 500_000
"""Characters of story. With their markup, the two files stay well within what Discord takes."""
LEAST_TEXT = 20_000
"""About two fights, which are told however busy the machine is."""
_MOST_FOES_NAMED = 3
_NUMBER = re.compile(r"(?<=[^\d\s])\s*\d+$")


class Wanted(NamedTuple):
    """Which replay someone has asked for."""

    language: str
    for_gm: bool = False
    whole_evening: bool = False


class Files(NamedTuple):
    """A replay as a web page and as Markdown."""

    page: bytes
    markdown: bytes
    is_cut: bool
    is_pruned: bool = False
    """Whether the journal no longer has the beginning."""


def make_files(
    encounter: AnyEncounter, excerpt: Excerpt, wanted: Wanted, seconds: float = REPLAY_SECONDS
) -> Files:
    """The replay's files. If time or room runs out, they lack the beginning and say so."""
    games = installed_games()
    game = games[excerpt.system]
    view = View(games.words(excerpt.system, wanted.language), encounter, wanted.for_gm)
    deadline = time.monotonic() + seconds

    def may_go_on(length: int) -> bool:
        return length < MOST_TEXT and (length < LEAST_TEXT or time.monotonic() < deadline)

    teller = Teller(game, view.words, for_gm=wanted.for_gm, may_go_on=may_go_on)
    acts = acts_of(moments_of(excerpt.records(games.documents), excerpt.remarks))
    acts = (latest_evening(acts) or acts) if wanted.whole_evening else acts[-1:]
    is_cut = len(acts) > MOST_FIGHTS or acts[0][0].record.number <= excerpt.cut_at
    is_pruned = acts[0][0].record.number <= excerpt.pruned_at
    acts = acts[-MOST_FIGHTS:]
    stories = teller.stories(acts)
    title = stories[-1].title
    if wanted.whole_evening:
        stories = _as_one_evening(view, acts[-len(stories) :], stories)
    injured = _injured(game, view, acts)
    replay = Replay(view, title, stories, injured, is_cut or teller.has_stopped)
    return Files(as_html(replay).encode(), as_markdown(replay).encode(), replay.is_cut, is_pruned)


def _as_one_evening(view: View, acts: Sequence[Act], stories: Sequence[Story]) -> list[Story]:
    """Each fight under a title of its own, and what lay between them with no chart."""
    evening = []
    fights = 0
    for act, story in zip(acts, stories, strict=True):
        if has_a_fight(act):
            fights += 1
            npcs = (plain(course.name) for course in story.courses if not course.is_pc)
            foes = list(dict.fromkeys(_NUMBER.sub("", name) for name in npcs))
            named = view.few(foes, _MOST_FOES_NAMED)
            title = view.label("replay-fight", number=fights, foes=named, count=len(foes))
            evening.append(story._replace(title=title))
        elif story.chapters:
            evening.append(story._replace(title="", courses=[]))
    return evening


def _injured(game: Game, view: View, acts: Sequence[Act]) -> list[Injured]:
    """Those whose numbers the viewer may see, and what they are left with as the table stands."""
    events = [
        event for act in acts for moment in act if moment.counts for event in moment.record.events
    ]
    found = (
        Injured(fighter.name, _injuries(game, view, fighter, events))
        for fighter in view.fighters
        if view.knows(fighter)
    )
    return [one for one in found if one.injuries]


def _injuries(game: Game, view: View, fighter: Fighter, events: Sequence[Event]) -> list[str]:
    if fighter.health is Health.DEAD:
        return [view.show(Health.DEAD)]
    fallen = [Health.DOWN] if fighter.is_down else []
    drained = (
        view.say("injury-drained", key=key, amount=amount)
        for key, amount in fighter.drained.items()
        if amount
    )
    lost = fighter.max_hp - fighter.hp
    wounds = [view.say("injury-wounds", hp=fighter.hp, most=fighter.max_hp)] if lost > 0 else []
    return [*game.injuries(view, fighter, events), *map(view.show, fallen), *drained, *wounds]
