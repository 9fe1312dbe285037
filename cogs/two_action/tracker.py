"""The tracker's lines: the order, and then each unit row by row, with the fronts in the middle."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import TypeAlias

from bot.ui.text import bold, small
from bot.ui.tracker import effect_label, name_of, roster
from bot.ui.view import Markup, View
from rules.two_action.encounter import TwoAction
from rules.two_action.fighter import ACTIONS_A_ROUND, Fighter, Response, Task, Unit
from rules.two_action.gear import Place, Track, Weapon
from rules.two_action.order import by_initiative

FightView: TypeAlias = View[TwoAction]


def tracker(view: FightView) -> list[str]:
    """The order, each unit row by row, and the units that are out of contact."""
    return [*_order(view), *_rows(view), *_apart(view)]


def _order(view: FightView) -> Iterator[str]:
    active = (fighter for fighter in view.fighters if fighter.can_act)
    ranked = by_initiative(fighter for fighter in active if fighter.initiative is not None)
    if waiting := [_in_order(view, fighter) for fighter in ranked if fighter.awaits_turn]:
        yield view.say("order-waiting", order=view.few(waiting))
    if rest := [_in_order(view, fighter) for fighter in ranked if not fighter.awaits_turn]:
        yield small(view.say("order-done" if waiting else "order-all", order=view.few(rest)))


def _in_order(view: FightView, fighter: Fighter) -> str:
    is_known = view.knows(fighter) and view.knows(fighter.follows)
    count = f" {view.say('figure', number=fighter.initiative)}" if is_known else ""
    left = f" {pips(fighter)}" if fighter.awaits_turn else ""
    return view.show(fighter.id) + count + left


def pips(fighter: Fighter) -> str:
    """A fighter's actions, as filled circles for those left and hollow ones for the rest."""
    return "●" * fighter.actions + "○" * (ACTIONS_A_ROUND - fighter.actions)


def _rows(view: FightView) -> Iterator[str]:
    ours = {fighter.side for fighter in view.fighters if fighter.pc}

    def place(fighter: Fighter) -> tuple[bool, Unit, bool]:
        return fighter.side in ours, fighter.unit, fighter.in_front != (fighter.side in ours)

    for _, grouped in groupby(sorted(view.fighters, key=place), place):
        row = list(grouped)
        yield view.say("row-heading", unit=unit_name(view, row[0].unit), row=row[0].row.value)
        yield from roster(view, row, partial(in_full, view), partial(_remark, view))


def _apart(view: FightView) -> Iterator[str]:
    seen = {fighter.unit for fighter in view.fighters if fighter.can_act}
    for one, other in view.encounter.apart:
        if one < other and {one, other} <= seen:
            yield small(
                view.say("units-apart", one=unit_name(view, one), two=unit_name(view, other))
            )


def unit_name(view: FightView, unit: Unit) -> Markup:
    """A unit's name: its side, with a number if the side has several."""
    is_only = all(fighter.unit == unit for fighter in view.fighters if fighter.side == unit.side)
    return Markup(view.say("unit-alone" if is_only else "unit-numbered", **unit._asdict()))


def _remark(view: FightView, fighter: Fighter) -> str:
    """What anyone can see a fighter doing."""
    remarks: list[str] = [view.show(fighter.stance.value)] if fighter.stance else []
    if fighter.task:
        remarks.append(task_label(view, fighter, fighter.task))
    if fighter.line:
        remarks.append(view.say("line-to", target=fighter.line))
    if fighter.cover:
        remarks.append(view.say("in-cover"))
    return "".join(view.dot + remark for remark in remarks)


def task_name(view: FightView, task: Task) -> Markup:
    """What an unfinished action is, in words."""
    return Markup(view.say("task-name", action=task.action, means=task.means, text=task.text))


def task_label(view: FightView, fighter: Fighter, task: Task) -> str:
    """An unfinished action, with how much is paid if the viewer may know."""
    details = {"task": task_name(view, task), "paid": task.paid, "cost": task.cost}
    return view.first_of(("task", "task.closed"), view.about(fighter, details)) or ""


def response_label(view: FightView, response: Response) -> str:
    """An intercept's response in words."""
    return view.say(
        "response", parts=response.parts, text=response.text, has_text=bool(response.text)
    )


def in_full(view: FightView, fighter: Fighter) -> list[str]:
    """A fighter's line for those who may see its numbers, with any notes beneath."""
    points = view.say("figures-points", hp=fighter.hp, max=fighter.max_hp)
    top = f"{name_of(view, fighter)} {points}"
    if fighter.is_down or fighter.fled:
        return [top + view.dot + bold(view.show(fighter.conditions[0]))]
    states = [bold(view.show(condition)) for condition in fighter.conditions]
    held = [weapon_label(view, weapon) for weapon in fighter.weapons if weapon.in_hand]
    notes = [
        *_tiredness(view, fighter),
        *(weapon_label(view, weapon) for weapon in fighter.weapons if weapon.place is Place.GROUND),
        *([response_label(view, fighter.response)] if fighter.response else []),
        *(effect_label(view, effect) for effect in fighter.effects),
    ]
    top = view.dot.join([top, *states, *held]) + _remark(view, fighter)
    return [top, small(view.dot.join(notes))] if notes else [top]


def _tiredness(view: FightView, fighter: Fighter) -> Iterator[str]:
    for track in (Track.FATIGUE, Track.HEAVY_FATIGUE):
        if amount := getattr(fighter, track.attribute):
            yield f"{view.show(track.value)} {amount}"


def weapon_label(view: FightView, weapon: Weapon) -> str:
    """A weapon's name, with where it is, its load and its ammunition where they matter."""
    state = "loaded" if weapon.is_ready else "unloaded"
    notes = [] if weapon.in_hand else [view.say(f"place-{weapon.place}")]
    if weapon.ranged and weapon.in_hand:
        notes.append(view.show(state))
    if weapon.ranged and weapon.ammo is not None:
        notes.append(view.say("shots-left", count=weapon.ammo))
    if not notes:
        return view.show(weapon.name)
    return view.say("weapon-with", weapon=weapon.name, notes=view.listed(notes))


def counters(view: FightView, fighter: Fighter) -> str:
    """A fighter's three counters of harm, against its hit points."""
    return view.say(
        "figures-counters",
        fighter=fighter.id,
        wounds=fighter.wounds,
        fatigue=fighter.fatigue,
        heavy=fighter.heavy_fatigue,
        total=fighter.max_hp - fighter.hp,
        max=fighter.max_hp,
    )
