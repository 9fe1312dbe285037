"""The words of each prompt."""

from collections.abc import Iterator

from bot.ui.text import small
from bot.ui.tracker import few_names
from cogs.two_action.tracker import (
    FightView,
    pips,
    response_label,
    task_label,
    task_name,
    unit_name,
    weapon_label,
)
from rules.engine import Prompt
from rules.two_action.exchanges import Intercepting
from rules.two_action.fighter import Fighter
from rules.two_action.formation import engaged_with
from rules.two_action.fronts import HoldingFront
from rules.two_action.long_actions import Pricing
from rules.two_action.movement import Approving, Move
from rules.two_action.openings import Opening
from rules.two_action.tasks import Settling
from rules.two_action.turns import Turn


def prompt(view: FightView, asked: Prompt) -> list[str]:
    """The lines that put the waiting step's question."""
    fight = view.encounter
    match asked.step:
        case Turn(fighter=fighter):
            return list(_turn(view, fight[fighter]))
        case Intercepting() as step:
            return list(_intercept(view, step))
        case Opening(fighter=fighter, target=target, cause=cause):
            return [view.say("ask-opening", fighter=fighter, target=target, cause=cause)]
        case HoldingFront(unit=unit):
            who = few_names(view, [seat.fighter for seat in asked.waiting])
            return [view.say("ask-front", unit=unit_name(view, unit), who=who)]
        case Approving(fighter=fighter, action=Move() as move):
            towards = move.ally or move.foe
            return [view.say("ask-approval", fighter=fighter, how=move.how, towards=towards)]
        case Approving(fighter=fighter):
            return [view.say("ask-obstacle", fighter=fighter)]
        case Pricing(fighter=fighter, task=task):
            left = fight[fighter].actions
            return [view.say("ask-cost", fighter=fighter, text=task.text, left=left)]
        case Settling(fighter=fighter, task=task):
            name = task_name(view, task)
            return [view.say("ask-effect", fighter=fighter, task=name, on=task.target)]
    raise NotImplementedError(asked.step)


def _turn(view: FightView, fighter: Fighter) -> Iterator[str]:
    yield view.say("ask-turn", fighter=fighter.id, pips=pips(fighter), left=fighter.actions)
    if not view.sees(fighter):
        return
    if fighter.task:
        yield view.say("ask-unfinished", task=task_label(view, fighter, fighter.task))
    notes: list[str] = [view.show(state) for state in (fighter.row.value, *fighter.conditions)]
    if engaged := [foe.id for foe in engaged_with(view.encounter, fighter) if view.sees(foe)]:
        notes.append(view.say("ask-engaged", count=len(engaged)))
    if view.knows(fighter):
        held = [weapon_label(view, weapon) for weapon in fighter.weapons if weapon.in_hand]
        notes += held or [view.say("empty-handed")]
    yield small(view.dot.join(notes))


def _intercept(view: FightView, step: Intercepting) -> Iterator[str]:
    blow, holder = step.blow, view.encounter[step.blow.target]
    yield view.say("ask-intercept", fighter=holder.id, attacker=blow.attacker, kind=blow.kind.value)
    if holder.response and view.knows(holder):
        yield response_label(view, holder.response)
    if blow.has_momentum:
        yield small(view.say("ask-intercept-charge"))
    if holder.awaits_turn:
        yield small(view.say("ask-intercept-turn"))
