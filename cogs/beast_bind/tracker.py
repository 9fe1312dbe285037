"""The tracker's lines: the order of turns, and then each group of those who stand together."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import TypeAlias

from bot.ui.text import bold, small
from bot.ui.tracker import effect_label, name_of, roster
from bot.ui.view import Markup, View
from rules.beast_bind import order
from rules.beast_bind.encounter import BeastBind
from rules.beast_bind.fighter import Fighter, Spot

FightView: TypeAlias = View[BeastBind]
_MOST_IN_ORDER = 12
_MOST_PASSES = 3


def tracker(view: FightView) -> list[str]:
    """The order of turns, and then each group with its members."""
    groups: dict[Spot, list[Fighter]] = defaultdict(list)
    for fighter in sorted(view.fighters, key=lambda other: not other.pc):
        groups[fighter.spot].append(fighter)
    lines = orders(view)
    for number, (spot, members) in enumerate(groups.items(), 1):
        lines.append(view.say("group-heading", number=number, distant=spot.distant))
        lines += roster(view, members, partial(in_full, view))
    return lines


def orders(view: FightView) -> list[str]:
    """A line for each pass, from the present one. `=` joins a tie, and bold is who is acting."""
    fight = view.encounter
    present = fight.turn.extra if fight.turn else 0
    numbered = list(enumerate(order.passes(fight, view.fighters)))
    shown = numbered[:1] + numbered[max(1, present) :][:_MOST_PASSES]
    return [
        view.say("order-pass", extra=extra, order=Markup("".join(_places(view, turns, extra))))
        for extra, turns in shown
    ]


def _places(view: FightView, turns: list[list[Fighter]], extra: int) -> Iterator[str]:
    places = [
        (" = " if index else " › ", member) for tie in turns for index, member in enumerate(tie)
    ]
    for index, (joint, fighter) in enumerate(places[:_MOST_IN_ORDER]):
        yield (joint if index else "") + _place(view, fighter, extra)
    if len(places) > _MOST_IN_ORDER:
        yield " …"


def _place(view: FightView, fighter: Fighter, extra: int) -> str:
    turn = view.encounter.turn
    is_acting = turn and turn.extra == extra and fighter.id in turn.members
    name = bold(view.show(fighter.id)) if is_acting else view.show(fighter.id)
    return f"{name} {fighter.initiative_roll}" if view.knows(fighter) and not extra else name


def figures(view: FightView, fighter: Fighter) -> str:
    """A fighter's flesh and blood, love and sin."""
    return view.say(
        "figures-points",
        rolled=fighter.fp_max is not None,
        hp=fighter.hp,
        max=fighter.max_hp,
        love=fighter.love,
        sin=fighter.sin,
    )


def in_full(view: FightView, fighter: Fighter) -> list[str]:
    """A fighter's line for those who may see its numbers, with any notes beneath."""
    marks = {
        "has-interrupted": fighter.has_interrupted,
        "action-spent": fighter.action_spent,
        "waiver": fighter.waived,
    }
    notes = [
        *(view.show(mark) for mark, holds in marks.items() if holds),
        *(effect_label(view, effect) for effect in fighter.effects),
    ]
    line = view.dot.join([figures(view, fighter), *map(view.show, fighter.conditions)])
    top = f"{name_of(view, fighter)} {line}"
    return [top, small(view.dot.join(notes))] if notes else [top]
