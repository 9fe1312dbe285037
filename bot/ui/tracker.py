"""The pinned tracker, and the lines that every game's is made of."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from bot.game import Game
from bot.table.state import Table
from bot.ui.cards import Button, Card, button_rows
from bot.ui.field import field_button
from bot.ui.forms import replies
from bot.ui.looks import framed, is_rich, with_bar
from bot.ui.routes import Route
from bot.ui.text import bold, escape, fit, small
from bot.ui.view import Markup, View
from rules.engine import Effect, Fighter, FighterId

F = TypeVar("F", bound=Fighter)

ACT_ROUTE = Route[int]("act")
MINE_ROUTE = Route[int]("mine")
STATUS_ROUTE = Route[int, str]("status")
_NUMBERED = re.compile(r"(.+?)\s*([0-9]+)")
_MOST_NAMED = 4


def tracker_lines(game: Game, view: View) -> list[str]:
    """The heading, and then the game's own lines."""
    return [_heading(view), *filter(None, game.tracker(view))]


def tracker_card(table: Table, game: Game, view: View) -> Card:
    buttons = [
        Button(view.label("button-act"), ACT_ROUTE(table.id)),
        Button(view.label("button-mine"), MINE_ROUTE(table.id)),
        Button(view.label("button-status"), STATUS_ROUTE(table.id, "")),
        field_button(table.id, view),
    ]
    text = fit(tracker_lines(game, view), view.say("see-status"))
    card = Card(text, button_rows([*buttons, *replies(table, view)]))
    return framed(card) if is_rich(view) else card


def _heading(view: View) -> str:
    encounter, prompt = view.encounter, view.prompt
    if not encounter.round:
        return view.say("tracker-before", game=encounter.system(), count=len(view.fighters))
    if encounter.holds:
        return view.say("tracker-held", round=encounter.round, who=few_names(view, encounter.holds))
    if prompt is None and encounter.agenda:
        return view.say("tracker-under-way", round=encounter.round)
    if prompt is None:
        key = "tracker-over" if encounter.finished else "tracker-paused"
        return view.say(key, round=encounter.round)
    names = few_names(view, [seat.fighter for seat in prompt.waiting])
    waiting = Markup(view.say(f"step-{prompt.step.tag()}", who=names))
    return view.say("tracker-round", round=encounter.round, waiting=waiting)


def few_names(view: View, fighters: list[FighterId]) -> Markup:
    """The first few of these fighters that the viewer sees, and a count of the others."""
    fighters = [fighter for fighter in fighters if view.sees(fighter)] or fighters[:1]
    names = view.listed(bold(view.show(fighter)) for fighter in fighters[:_MOST_NAMED])
    others = len(fighters) - _MOST_NAMED
    return Markup(view.say("and-others", who=names, count=others)) if others > 0 else names


def name_of(view: View, fighter: Fighter) -> str:
    """A fighter's name, in bold."""
    return bold(view.show(fighter.id))


def appearance(view: View, fighter: Fighter) -> str:
    """Health in words, and what anyone can see."""
    conditions = [] if fighter.is_down else fighter.conditions
    return view.listed(view.show(state) for state in (fighter.health, *conditions))


def effect_label(view: View, effect: Effect) -> str:
    """An effect's name, with the rounds that it has left."""
    return view.say("effect-left", effect=effect.name, rounds=effect.rounds or 0)


def roster(
    view: View,
    fighters: Iterable[F],
    in_full: Callable[[F], list[str]],
    remark: Callable[[F], str] = lambda _: "",
) -> list[str]:
    """Lines for these fighters: in full where the numbers are open, and otherwise in words.

    Numbered NPCs with no remark share a line, so that a crowd stays short.
    """
    lines: list[str] = []
    crowds: dict[str, list[F]] = defaultdict(list)
    for fighter in filter(view.sees, fighters):
        numbered = _NUMBERED.fullmatch(fighter.name)
        if view.knows(fighter):
            first, *rest = in_full(fighter)
            lines += [with_bar(view, fighter, first), *rest, *_own_affairs(view, fighter)]
        elif numbered and not remark(fighter):
            crowds[numbered[1]].append(fighter)
        else:
            lines.append(f"{name_of(view, fighter)} {appearance(view, fighter)}{remark(fighter)}")
    return lines + [_crowd_line(view, name, crowd) for name, crowd in crowds.items()]


def _own_affairs(view: View, fighter: Fighter) -> list[str]:
    notes = [f"{view.show(name)} {count}" for name, count in fighter.counters.items()]
    if fighter.habits.away:
        notes.append(view.show("away"))
    if fighter.orders.action or fighter.orders.plan:
        notes.append(view.show("has-orders"))
    if fighter.hidden:
        notes.append(view.show("hidden"))
    return [small(view.dot.join(notes))] if notes else []


def _crowd_line(view: View, name: str, crowd: list[F]) -> str:
    if len(crowd) == 1:
        return f"{name_of(view, crowd[0])} {appearance(view, crowd[0])}"
    numbers: dict[str, list[str]] = defaultdict(list)
    for fighter in sorted(crowd, key=lambda member: member.is_down):
        numbers[appearance(view, fighter)].append(fighter.name.removeprefix(name).strip())
    looks = (f"{', '.join(alike)} {look}" for look, alike in numbers.items())
    return f"{bold(escape(name))} {view.dot.join(looks)}"
