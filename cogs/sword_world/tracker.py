"""The tracker's lines."""

from functools import partial
from itertools import product
from typing import TypeAlias

from bot.ui.text import small
from bot.ui.tracker import effect_label, name_of, roster
from bot.ui.view import Markup, View
from rules.engine import FighterId
from rules.engine.throws import Parts, total_of
from rules.sword_world import totals, troubles
from rules.sword_world.encounter import SwordWorld
from rules.sword_world.fighter import Fighter, Trouble
from rules.sword_world.rolls import passes
from rules.sword_world.rounds import by_agility
from rules.sword_world.troubles import Recovering

FightView: TypeAlias = View[SwordWorld]


def tracker(view: FightView) -> list[str]:
    """The tracker's lines: this round's orders, and then the fighters, PCs first."""
    fighters = sorted(view.fighters, key=lambda fighter: not fighter.pc)
    return [*orders(view), *roster(view, fighters, partial(in_full, view), partial(_remark, view))]


def orders(view: FightView) -> list[str]:
    """A line for the order of declarations and one for that of actions, during a round."""
    fight = view.encounter
    seen = (fight[key] for key in fight.order if view.sees(key))
    declaring = [fighter for fighter in seen if fighter.initiative is not None]
    if not declaring:
        return []
    messages = ("with-initiative", "with-initiative.closed")
    rolled = []
    for fighter in declaring:
        facts = view.about(fighter, {"fighter": fighter.id, "total": fighter.initiative})
        rolled.append(view.first_of(messages, facts) or "")
    acting = [view.show(fighter.id) for fighter in by_agility(declaring)]
    return [
        small(view.say("order-declaring", order=view.few(rolled))),
        small(view.say("order-acting", order=view.few(acting))),
    ]


def _remark(view: FightView, fighter: Fighter) -> str:
    stance = view.dot + view.show(fighter.stance.name) if fighter.stance else ""
    aimed_at = fighter.plan.aimed_at if fighter.plan else []
    named = list(filter(view.sees, aimed_at)) or aimed_at[:1]
    return stance + (f" → {view.few(list(map(view.show, named)), most=3)}" if named else "")


def in_full(view: FightView, fighter: Fighter) -> list[str]:
    """A fighter's line with exact figures, and under it their troubles and effects."""
    figures = view.say(
        "figures-points", hp=fighter.hp, max=fighter.max_hp, mp=fighter.mp, max_mp=fighter.max_mp
    )
    if fighter.is_down:
        return [f"{name_of(view, fighter)} {figures}{view.dot}{view.show(fighter.conditions[0])}"]
    effects = view.dot.join(effect_label(view, effect) for effect in fighter.effects)
    notes = filter(None, [*trouble_lines(view, fighter), effects])
    return [f"{name_of(view, fighter)} {figures}{_remark(view, fighter)}", *map(small, notes)]


def trouble_lines(view: FightView, fighter: Fighter) -> list[str]:
    """The penalty, and what the next roll to recover from each trouble will need."""
    fight = view.encounter
    if not fighter.penalty:
        return []
    is_to_come = any(
        isinstance(step, Recovering) and fighter.id in step.owing for step in fight.agenda
    )
    lines = [view.say("figures-penalty", checks=-fighter.penalty, totals=-2 * fighter.penalty)]
    for trouble in filter(fighter.failures, Trouble):
        failure = troubles.hardest(fight, fighter, trouble)
        target = failure.target_in(fight.round if is_to_come else fight.round + 1)
        needs = need(view, totals.recovery(fight, fighter, trouble), target, failure.source)
        count = len(fighter.failures(trouble))
        lines.append(view.say("figures-trouble", trouble=trouble, count=count, needs=needs))
    return lines


def need(view: FightView, parts: Parts, target: int, source: FighterId | None) -> Markup:
    """What a check needs on the dice, and its chance.

    A target that is a closed NPC's attack total stays with the GM.
    """
    bonus = total_of(parts)
    if not view.knows(source):
        return Markup(view.say("needs-hidden", bonus=bonus))
    ways = sum(passes(a + b, a + b + bonus, target) for a, b in product(range(1, 7), repeat=2))
    dice = min(12, max(3, target - bonus))
    chance = round(100 * ways / 36)
    return Markup(view.say("needs", bonus=bonus, target=target, dice=dice, chance=chance))
