"""The words of each prompt."""

from bot.ui.text import small
from bot.ui.tracker import name_of
from cogs.sword_world.tracker import FightView, need, orders, trouble_lines
from rules.engine import Prompt
from rules.sword_world import totals
from rules.sword_world.declarations import Declaring
from rules.sword_world.fighter import Fighter
from rules.sword_world.troubles import Recovering, Reeling


def prompt(view: FightView, asked: Prompt) -> list[str]:
    """The lines that put the waiting step's question."""
    fight = view.encounter
    match asked.step:
        case Declaring(fighter=fighter):
            return _declaration(view, fight[fighter])
        case Reeling() as step:
            victim = fight[asked.seats[0].fighter]
            parts = totals.resistance(fight, victim, "life")
            lines: list[str] = [view.say("ask-resist", fighter=victim.id)]
            for trouble, threat in step.threats.items():
                needs = need(view, parts, threat.target, threat.source)
                lines.append(view.say("ask-threat", trouble=trouble, needs=needs))
            return [*lines, small(view.say("verb-resist.hint"))]
        case Recovering():
            lines = [view.say("ask-recover")]
            for owing in (fight[seat.fighter] for seat in asked.waiting):
                rolls = trouble_lines(view, owing)[1:]
                lines += [f"{name_of(view, owing)} {roll}" for roll in rolls]
            return lines
    raise NotImplementedError(asked.step)


def _declaration(view: FightView, fighter: Fighter) -> list[str]:
    fight = view.encounter
    earlier = [_plan(view, fight[key]) for key in fight.order if view.sees(key)]
    barred = [small(view.say("ask-no-stance"))] if fighter.penalty else []
    question = view.say("ask-declare", fighter=fighter.id, round=fight.round)
    return [question, *filter(None, earlier), *barred, *orders(view)]


def _plan(view: FightView, fighter: Fighter) -> str:
    if not (plan := fighter.plan):
        return ""
    return view.say(
        "plan",
        fighter=fighter.id,
        action=plan.action,
        targets=plan.aimed_at,
        means=plan.means,
        text=plan.text,
        stance=fighter.stance.name if fighter.stance else None,
    )
