"""The tracker's lines: the four lanes, from their back to ours."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import TypeAlias

from bot.sheets.recruits import PARTY
from bot.ui.text import SMALL, small
from bot.ui.tracker import effect_label, roster
from bot.ui.view import Markup, View
from rules.gurps import lanes
from rules.gurps.encounter import Gurps
from rules.gurps.fighter import Fighter, Lane

FightView: TypeAlias = View[Gurps]
_INDENT = "\u3000"
_MOST_IN_ORDER = 8


def tracker(view: FightView) -> list[str]:
    """The tracker's lines: who acts next, the lanes, and the points that PCs hold."""
    rows = [line for side, lane in _line_of_battle(view) for line in _lane(view, side, lane)]
    return [coming_up(view), *rows, _points(view)]


def coming_up(view: FightView) -> str:
    """The line that names whose turns come next, or nothing if nobody's does."""
    fight = view.encounter
    places = fight.order[fight.turns_taken :] + fight.order[: max(0, fight.turns_taken - 1)]
    fighters = (fight[key] for key, _ in (places if fight.agenda else fight.order))
    seen = (fighter for fighter in fighters if fighter.can_act and view.sees(fighter))
    names: list[str] = [view.show(fighter.id) for fighter in seen]
    if len(names) > _MOST_IN_ORDER:
        names[_MOST_IN_ORDER:] = ["…"]
    return view.say("order-then", order=view.listed(names)) if names and not fight.finished else ""


def _line_of_battle(view: FightView) -> Iterator[tuple[str, Lane]]:
    """The party comes last. With no party, as in a duel, the first side to have joined does."""
    sides = list(dict.fromkeys(fighter.side for fighter in view.fighters))
    home = PARTY if PARTY in sides else next(iter(sides), None)
    for side in sorted(sides, key=lambda side: side == home):
        order = (Lane.FRONT, Lane.BACK) if side == home else (Lane.BACK, Lane.FRONT)
        yield from ((side, lane) for lane in order)


def _lane(view: FightView, side: str, lane: Lane) -> list[str]:
    of_side = (fighter for fighter in view.fighters if fighter.side == side)
    fighters = [fighter for fighter in of_side if fighter.lane is lane]
    fighters.sort(key=lambda fighter: fighter.is_down)
    known = roster(view, filter(view.knows, fighters), partial(in_full, view))
    closed = [fighter for fighter in fighters if not view.knows(fighter)]
    first, *rest = [*known, *_in_words(view, closed)] or ["—"]
    return [
        f"{view.say('lane-name', side=side, lane=lane.value)} {first}",
        *(line if line.startswith(SMALL) else _INDENT + line for line in rest),
    ]


def _in_words(view: FightView, fighters: list[Fighter]) -> list[str]:
    """Those who look alike share a line, so that a crowd stays short."""
    alike: dict[str, list[Fighter]] = defaultdict(list)
    for fighter in fighters:
        look = view.listed([view.show(fighter.health), *_signs(view, fighter)])
        alike[look + _engagement(view, fighter)].append(fighter)
    return [
        view.say("in-words", fighters=[fighter.id for fighter in crowd], look=Markup(look))
        for look, crowd in alike.items()
    ]


def in_full(view: FightView, fighter: Fighter) -> list[str]:
    """A fighter's line with exact figures, and under it any notes."""
    figures = [view.say("figures-hp", fighter=fighter.id, hp=fighter.hp, max=fighter.max_hp)]
    if fighter.spells or fighter.fp_lost:
        figures.append(view.say("figures-fp", fp=fighter.fp, max=fighter.full_fp))
    signs = map(view.show, fighter.conditions[:1]) if fighter.is_down else _signs(view, fighter)
    line = view.listed([*figures, *signs]) + _engagement(view, fighter)
    notes = [] if fighter.is_down else _notes(view, fighter)
    return [line, small(view.dot.join(notes))] if notes else [line]


def _signs(view: FightView, fighter: Fighter) -> list[str]:
    """What anyone can see."""
    bout = fighter.bout
    is_open = view.knows(fighter)
    if fighter.is_down:
        return []
    told_below = ("disarmed", "concentrating") if is_open else ("disarmed",)
    signs: list[str] = [view.show(sign) for sign in fighter.conditions if sign not in told_below]
    if is_open and (casting := bout.casting):
        signs.append(view.say("sign-casting", spell=casting.spell, turns=casting.turns_left))
    if bout.missile:
        dice = bout.missile.damage if is_open else None
        signs.append(view.say("sign-missile", spell=bout.missile.name, dice=dice))
    if bout.stance:
        signs.append(view.say("sign-stance", stance=bout.stance.value))
    if bout.watch:
        signs.append(view.say("sign-waiting"))
    return signs + _weapon_signs(view, fighter)


def _weapon_signs(view: FightView, fighter: Fighter) -> list[str]:
    here = lanes.ground_under(fighter, fighter)
    signs = [
        view.say("sign-dropped", weapon=item.name, ground=item.lies, at_feet=item.lies is here)
        for item in fighter.weapons
        if item.lies
    ]
    if (held := fighter.in_hand) and held.reload:
        signs.append(view.say("sign-loaded", weapon=held.name, loaded=not held.loading))
    return signs


def _engagement(view: FightView, fighter: Fighter) -> str:
    target = fighter.bout.target
    return f" → {view.show(target)}" if target and view.sees(target) else ""


def _notes(view: FightView, fighter: Fighter) -> list[str]:
    states = {"reeling": fighter.is_reeling, "tired": fighter.is_tired}
    return [
        *shock_notes(view, fighter),
        *(view.say(f"note-{name}") for name, holds in states.items() if holds),
        *(effect_label(view, effect) for effect in fighter.effects),
    ]


def shock_notes(view: FightView, fighter: Fighter) -> list[str]:
    """A note for the shock in force now, and one for the shock due next turn."""
    shocks = {"now": fighter.bout.shock, "next": fighter.bout.next_shock}
    return [view.say(f"note-shock-{when}", penalty=-size) for when, size in shocks.items() if size]


def _points(view: FightView) -> str:
    party = (fighter for fighter in view.fighters if fighter.pc)
    held = [f"{view.show(pc.id)} {pc.cp}" for pc in party if pc.cp]
    return small(view.say("points-held", points=Markup(view.dot.join(held)))) if held else ""
