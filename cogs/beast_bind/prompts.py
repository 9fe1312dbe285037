"""The words of each prompt."""

from collections.abc import Collection, Iterator

from bot.ui.narration import narrate
from bot.ui.text import small
from bot.ui.tracker import few_names
from bot.ui.view import Markup
from cogs.beast_bind.tracker import FightView, figures, orders
from rules.beast_bind import entitlement
from rules.beast_bind.blows import blow_of
from rules.beast_bind.covering import Incoming, Shield
from rules.beast_bind.declaring import Petition
from rules.beast_bind.deeds import Action, Deed, Way, targets_of
from rules.beast_bind.defence import Defending, asked_of
from rules.beast_bind.doing import Doing
from rules.beast_bind.events import Reacted
from rules.beast_bind.gear import Form
from rules.beast_bind.love import LoveOffer
from rules.beast_bind.movement import Leaving
from rules.beast_bind.passions import Heeding
from rules.beast_bind.rounds import Choosing
from rules.beast_bind.windows import Window
from rules.engine import FighterId, Prompt

_MOST_LISTED = 5
_MOST_SO_FAR = 8


def prompt(view: FightView, asked: Prompt) -> list[str]:
    """The lines that put the waiting step's question."""
    waiting = [seat.fighter for seat in asked.waiting]
    match asked.step:
        case Choosing():
            return list(_turn(view, waiting))
        case Window() as opened:
            return list(_window(view, opened, asked))
        case LoveOffer(fighter=fighter, giver=giver):
            window = view.encounter.window_beneath
            trigger = [_in_answer_to(view, window.deed)] if window else []
            return [view.say("ask-love", fighter=fighter, giver=giver), *trigger]
        case Petition(deed=deed):
            return [view.say("ask-leave", deed=describe(view, deed), action=deed.action)]
        case Leaving(deed=deed):
            return [view.say("ask-block", fighter=deed.fighter, who=few_names(view, waiting))]
        case Incoming() | Defending() as step:
            return list(_under_attack(view, step, waiting))
        case Heeding(value=value):
            return [view.say("ask-heed", fighter=waiting[0], value=value)]
    raise NotImplementedError(asked.step)


def describe(view: FightView, deed: Deed) -> Markup:
    """A declared deed in words."""
    is_attack = deed.action is Action.ATTACK
    targets = [target.id for target in targets_of(view.encounter, deed)] if is_attack else []
    targets += deed.targets
    return Markup(
        view.say(
            f"deed-{deed.action}",
            fighter=deed.fighter,
            target=deed.target,
            targets=targets,
            is_aimed=bool(targets),
            means=deed.means,
            text=deed.means,
            value=deed.number,
        )
    )


def _turn(view: FightView, waiting: list[FighterId]) -> Iterator[str]:
    fight = view.encounter
    assert fight.turn
    names = view.listed(view.show(key) for key in _seen(view, waiting)[:_MOST_LISTED])
    yield view.say("ask-turn", round=fight.round, extra=fight.turn.extra, who=names)
    tied = [key for key in fight.turn.members if view.sees(key)]
    if len(tied) > 1:
        yield view.say("ask-tied", who=few_names(view, tied))
    yield from _so_far(view)
    for key in fight.turn.unleashed[:_MOST_LISTED]:
        yield view.say("event-transformed", fighter=key, form=Form.MONSTER.value)
    if any(fight[key].is_down for key in waiting if view.sees(key)):
        yield view.say("ask-fallen")
    if len(waiting) == 1:
        yield from _points(view, waiting[0])
    yield from map(small, orders(view))


def _under_attack(
    view: FightView, step: Incoming | Defending, waiting: list[FighterId]
) -> Iterator[str]:
    """The question that the blow waits on, and then those that can be answered ahead of time."""
    fight = view.encounter
    *later, asked = waiting
    if isinstance(step, Incoming):
        yield view.say("ask-covering", fighter=asked, target=step.receiver)
        yield _blow(view, step.receiver)
        if later:  # The buttons are shared, and so carry no chance.
            yield view.say("ask-covering-chance", **Shield(asked).preview(fight))
    else:
        yield view.say("ask-defend", fighter=asked, target=step.target, covers=step.is_cover)
        yield _blow(view, asked)
    yield from _so_far(view)
    for due in filter(None, (asked_of(fight, key) for key in later[:_MOST_LISTED])):
        yield view.say("ask-ahead", fighter=due.fighter, target=due.target, covers=due.is_cover)
    yield from _points(view, asked)


def _so_far(view: FightView, but: Collection[FighterId] = ()) -> list[str]:
    """The latest lines of what is yet untold, less the reactions that the card lists anyway."""
    untold = view.encounter.untold
    shown = [event for event in untold if not (isinstance(event, Reacted) and event.fighter in but)]
    passages = narrate(view, shown)
    lines = [line for passage in passages for line in passage.text.splitlines()]
    return [f"> {line}" for line in lines[-_MOST_SO_FAR:]]


def _window(view: FightView, window: Window, asked: Prompt) -> Iterator[str]:
    fight, declarer = view.encounter, window.deed.fighter
    yield view.say("ask-react", deed=describe(view, window.deed))
    if trigger := next((step for step in reversed(fight.agenda) if isinstance(step, Doing)), None):
        yield _in_answer_to(view, trigger.deed)
    yield from _so_far(view, but=[deed.fighter for deed in window.reactions])
    for reaction in [deed for deed in window.reactions if view.sees(deed.fighter)][:_MOST_LISTED]:
        yield view.say("ask-reaction", deed=describe(view, reaction))
    others = [seat for seat in asked.seats if seat.fighter != declarer]
    if awaited := [seat.fighter for seat in others if seat.blocking]:
        yield view.say("ask-awaited", who=_with_ways(view, window, awaited))
    if able := [seat.fighter for seat in others if not seat.blocking]:
        yield view.say("ask-able", who=_with_ways(view, window, able))
    if any(_may_act_now(view, window, key) for key in awaited):
        yield small(view.say("ask-act-now"))
    if any(seat.fighter == declarer for seat in asked.seats):
        yield small(view.say("ask-roll", fighter=declarer))


def _may_act_now(view: FightView, window: Window, key: FighterId) -> bool:
    fighter = view.encounter[key]
    return fighter.pc and Way.TIE in entitlement.ways_to_react(view.encounter, fighter, window.deed)


def _with_ways(view: FightView, window: Window, fighters: list[FighterId]) -> Markup:
    """Which closed NPC could react, and with what, is the GM's secret."""

    def label(key: FighterId) -> str:
        if not view.knows(key):
            return view.show("the-gm")
        ways = entitlement.ways_to_react(view.encounter, view.encounter[key], window.deed)
        return view.say("with-way", fighter=key, way=ways[0] if ways else "love")

    labels = list(dict.fromkeys(map(label, fighters)))
    return view.listed([*labels[:_MOST_LISTED], "…"] if len(labels) > _MOST_LISTED else labels)


def _seen(view: FightView, fighters: list[FighterId]) -> list[FighterId]:
    return [key for key in fighters if view.sees(key)] or fighters[:1]


def _in_answer_to(view: FightView, trigger: Deed) -> str:
    return small(view.say("ask-in-answer", deed=describe(view, trigger)))


def _blow(view: FightView, receiver: FighterId) -> str:
    blow = blow_of(view.encounter)
    details = {
        "attacker": blow.attacker,
        "target": receiver,
        "weapon": blow.weapon.name,
        "outcome": blow.result.outcome,
    }
    figure = {} if blow.result.achievement is None else {"achievement": blow.result.achievement}
    keys = ("ask-blow", "ask-blow.closed")
    return view.first_of(keys, view.about(blow.attacker, {**details, **figure})) or ""


def _points(view: FightView, key: FighterId) -> list[str]:
    return [small(figures(view, view.encounter[key]))] if view.knows(key) else []
