"""What the channel is told of a committed action."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.game import Game
from bot.table.commands import (
    Appoint,
    Claim,
    Dismiss,
    HandOver,
    Import,
    Join,
    Move,
    Redo,
    Speak,
    Start,
    StartDuel,
    TakeOver,
    Undo,
)
from bot.table.journal import Ruling
from bot.table.state import Table
from bot.ui.cards import PANELS, Button, Card, Menu, button_rows
from bot.ui.forms import replies
from bot.ui.narration import Passage, narrate_briefly
from bot.ui.routes import Route
from bot.ui.telling import GAP, cards_of, grouped, with_health_bars
from bot.ui.text import MESSAGE_LIMIT, SMALL, mention, small
from bot.ui.tones import Cue
from bot.ui.verb_buttons import ROUTE as VERB_ROUTE
from bot.ui.verb_buttons import Address, Mode, token
from bot.ui.view import Markup, View
from rules.engine import Event, Rolled, Verb
from rules.engine.encounter import AnyEncounter, Automation, Pace
from rules.engine.events import Finished, PowerDescribed
from rules.engine.experience import Award
from rules.engine.gm_commands import BY_THE_GM, Affect
from rules.engine.order_commands import TimeUp
from rules.engine.player_commands import Entrust
from rules.engine.powers.notation import Condition
from rules.engine.powers.power import ASK
from rules.engine.several import Several
from rules.engine.table import End

WHY_ROUTE = Route[int, int, int, int]("why")
WHY_ALL_ROUTE = Route[int, int, int]("why-all")
JOIN_ROUTE = Route[int, str]("join")
BEGIN_ROUTE = Route[int]("begin")
REMATCH_ROUTE = Route[int]("rematch")
SAVE_ROUTE = Route[int]("save-own")
NEXT_ROUND_ROUTE = Route[int, int]("next-round")
SET_UP_ROUTE = Route[int, str, str]("set-up")
KEEP_ROUTE = Route[int, str, str]("book-keep")
_MOST_MESSAGES = 4
_MOST_UNKNOWN = 8


class _Entry(NamedTuple):
    """An action's events, with where the journal has them."""

    table_id: int
    number: int
    events: list[Event]


def result_cards(ruling: Ruling, game: Game, view: View) -> list[Card]:
    """The messages that tell a ruling, merged into as few as they fit."""
    remarks = "\n".join(_remarks(ruling, view))
    has_finished = any(isinstance(event, Finished) for event in ruling.events)
    passages = narrate_briefly(view, ruling.events)
    if ruling.before:
        passages = with_health_bars(view, ruling.before.encounter, ruling.events, passages)
    entry = _Entry(ruling.table.id, ruling.table.version, ruling.events)
    cards = _told(entry, passages, view, remarks, game.cues)
    if cards and (answers := replies(ruling.table, view)):
        buttons = [button for row in cards[-1].rows if not isinstance(row, Menu) for button in row]
        cards[-1] = cards[-1].with_rows([[*buttons, *answers]])
    if cards and (keep := _keeping(ruling, view)):
        cards[-1] = cards[-1].with_rows([*cards[-1].rows, [keep]])
    if isinstance(ruling.command, Start):
        cards[-1] = cards[-1].with_rows([_invitation(ruling, view), _set_up(ruling.table, view)])
    elif isinstance(ruling.command, Award):
        cards[-1] = cards[-1].with_rows([_growing(ruling.table, view)])
    elif isinstance(ruling.command, End) and (offer := game.after_fight(ruling.table, view)):
        cards.append(offer)
    elif cards and _waits_for_the_next_round(ruling.table.encounter):
        target = NEXT_ROUND_ROUTE(ruling.table.id, ruling.table.encounter.round)
        go_on = Button(view.label("button-next-round"), target, primary=True)
        cards[-1] = cards[-1].with_rows([*cards[-1].rows, [go_on]])
    elif ruling.table.seating.duellists and has_finished:
        rematch = Button(view.label("button-rematch"), REMATCH_ROUTE(ruling.table.id), primary=True)
        cards[-1] = cards[-1].with_rows([*cards[-1].rows, [rematch]])
    return cards


def is_a_remark(results: list[Card]) -> bool:
    """Whether they are one line of small print, which does not deserve a message of its own."""
    if len(results) != 1 or results[0].rows:
        return False
    return results[0].text.startswith(SMALL) and "\n" not in results[0].text


def joined_results(
    earlier: Card, later: Card, view: View, table_id: int, entries: range
) -> Card | None:
    """Two messages of results as one, which tells these journal entries. None if they do not fit."""
    text, panels = f"{earlier.text}{GAP}{later.text}", [*earlier.panels, *later.panels]
    if len(text) > MESSAGE_LIMIT or max(len(panels), len(entries)) > PANELS:
        return None
    if later.lead or (earlier.panels and not later.panels):
        return None  # Text stands above every panel, and so would be out of order.
    old, new = earlier.buttons, later.buttons
    whys = [button for button in (*old, *new) if _is_of(button, WHY_ROUTE, WHY_ALL_ROUTE)]
    # The later result offers again whatever can still be done about either.
    if not all(button in whys or _is_of(button, VERB_ROUTE) for button in old):
        return None
    why = Button(view.label("button-why"), WHY_ALL_ROUTE(table_id, entries.start, entries.stop))
    others = [button for button in new if button not in whys]
    rows = button_rows([why, *others] if whys else others)
    return Card(text, rows, panels=panels, lead=earlier.lead if earlier.panels else earlier.text)


def _is_of(button: Button, *routes: str) -> bool:
    return button.address.partition(":")[0] in routes


def recovered_cards(
    table: Table, number: int, events: list[Event], view: View, cues: Sequence[Cue] = ()
) -> list[Card]:
    """The messages that tell a result whose reply was lost."""
    if not (passages := narrate_briefly(view, events)):
        return []
    opening = small(view.say("recovered"))
    return _told(_Entry(table.id, number, events), passages, view, opening, cues)


def _told(
    entry: _Entry, passages: list[Passage], view: View, opening: str, cues: Sequence[Cue]
) -> list[Card]:
    if sum(len(passage.text) for passage in passages) > _MOST_MESSAGES * MESSAGE_LIMIT:
        brief = [one._replace(text=one.headlines) if one.stop else one for one in passages]
        passages = [passage for passage in brief if passage.text] or passages
    passages = _last_that_fit(view, passages)
    if opening:
        passages.insert(0, Passage(0, 0, opening, ""))
    cards = []
    for group in grouped(passages):
        *earlier, last = cards_of(view, entry.events, group, cues)
        cards += [*earlier, last.with_rows(_why(entry, view, group[0].start, group[-1].stop))]
    return cards


def _last_that_fit(view: View, passages: list[Passage]) -> list[Passage]:
    """However much has happened, the channel gets a few messages. The replay has it all."""
    lengths = accumulate(len(passage.text) for passage in reversed(passages))
    count = max(1, sum(length <= _MOST_MESSAGES * MESSAGE_LIMIT for length in lengths))
    if count >= len(passages):
        return passages
    return [Passage(0, 0, small(view.say("too-much-to-tell")), ""), *passages[-count:]]


def _invitation(ruling: Ruling, view: View) -> list[Button]:
    join = Button(view.label("button-join"), JOIN_ROUTE(ruling.table.id, ""), primary=True)
    return [join, Button(view.label("button-begin"), BEGIN_ROUTE(ruling.table.id))]


def _set_up(table: Table, view: View) -> Menu:
    """The GM's one press for the pace, and for what NPCs do by themselves."""
    choices = [
        Button(
            view.label("set-up-choice", pace=pace, npcs=npcs), SET_UP_ROUTE(table.id, pace, npcs)
        )
        for pace in Pace
        for npcs in Automation
    ]
    return Menu(view.label("set-up"), choices)


def _waits_for_the_next_round(encounter: AnyEncounter) -> bool:
    """Whether standing plans have played a whole round with nobody asked."""
    is_between_rounds = encounter.round and not encounter.agenda and not encounter.finished
    return bool(is_between_rounds) and any(fighter.orders.plan for fighter in encounter)


def is_worth_keeping(effect: Affect) -> bool:
    """Whether an effect is one that the GM has named, and could use again."""
    return effect.rounds != 0 and effect.name not in (BY_THE_GM, *Condition)


def _keeping(ruling: Ruling, view: View) -> Button | None:
    """The GM's press to keep in the book an effect, or what a power was just said to do."""
    command = ruling.command.commands[0] if isinstance(ruling.command, Several) else ruling.command
    described = [
        event.power
        for event in ruling.events
        if isinstance(event, PowerDescribed) and event.for_good
    ]
    if (
        isinstance(command, Affect)
        and is_worth_keeping(command)
        and (command.modifiers or command.does)
    ):
        target = KEEP_ROUTE(ruling.table.id, "effect", token(command.name))
    elif described:
        target = KEEP_ROUTE(ruling.table.id, "power", token(described[0]))
    else:
        return None
    return None if ruling.table.seating.duellists else Button(view.label("button-keep"), target)


def _growing(table: Table, view: View) -> list[Button]:
    """What each player does with their experience. Each press is for the presser's own."""
    save = Button(view.label("button-save-characters"), SAVE_ROUTE(table.id))
    verb = table.encounter.growth.verb
    if verb is None:
        return [save]
    choose = Address(table.id, table.prompt_id, Mode.GO, verb.tag(), under_a_result="r")
    return [Button(view.label(f"verb-{verb.tag()}"), str(choose), primary=True), save]


def _why(entry: _Entry, view: View, start: int, stop: int) -> list[list[Button]]:
    if not any(isinstance(event, Rolled) for event in entry.events[start:stop]):
        return []
    return [
        [Button(view.label("button-why"), WHY_ROUTE(entry.table_id, entry.number, start, stop))]
    ]


def _remarks(ruling: Ruling, view: View) -> Iterator[str]:
    """What the events do not say: changes outside the rules, and anything out of the ordinary."""
    command, table = ruling.command, ruling.table
    user = Markup(mention(ruling.actor.user_id))
    change = f"change-{command.__struct_config__.tag}"
    match command:
        case Start() | StartDuel() | Import():
            game = table.encounter.system()
            seen = [fighter.id for fighter in view.fighters]
            yield view.say(change, user=user, game=game, fighters=seen)
            if notice := view.first_of(["game-notice"], {}):
                yield small(notice)
        case Join(user=player):
            player_named = Markup(mention(player)) if player else user
            newcomer = list(table.encounter)[-1]
            yield view.say("change-claim", user=player_named, fighter=newcomer.id)
            if unknown := [power.name for power in newcomer.powers if power.does == ASK]:
                yield small(view.say("joined-with-unknown", powers=unknown[:_MOST_UNKNOWN]))
        case Claim(fighter=fighter):
            yield view.say("change-claim", user=user, fighter=fighter)
        case HandOver(fighter=fighter, user=heir):
            heir_named = Markup(mention(heir)) if heir else "gm"
            yield view.say("change-claim", user=heir_named, fighter=fighter)
        case Undo() | Redo():
            yield _undone(ruling, view, change)
        case Appoint(user=appointed, revoke=revoke):
            key = "change-revoke" if revoke else "change-appoint"
            yield view.say(key, user=Markup(mention(appointed)))
        case Move(channel_id=origin):
            yield view.say("change-move", user=user, origin=Markup(f"<#{origin}>"))
        case TimeUp() if table.timer.has_paused_itself:
            yield view.say("clock-paused-itself")
        case Entrust(fighter=key, habits=habits) if ruling.before and view.knows(key):
            old = ruling.before.encounter[key].habits
            if (old.asks_to_defend, old.declines) != (habits.asks_to_defend, habits.declines):
                yield view.say("habits-also", asks=habits.asks_to_defend, declines=habits.declines)
        case TakeOver() | Speak() | Dismiss():
            yield view.say(change, user=user)
        case Verb(gm_only=False) if table.seating.player_of(
            table.encounter[command.fighter]
        ) not in (None, ruling.actor.user_id):
            yield small(view.say("answered-for", fighter=command.fighter))
    if ruling.rolled_again:
        yield small(view.say("rolled-again"))


def _undone(ruling: Ruling, view: View, message: str) -> str:
    """The action that was undone or redone: its last headline, or else whose verb it was."""
    assert ruling.undone
    assert ruling.before
    # Those who joined in that action are known only on its far side.
    knowing = ruling.before.encounter if isinstance(ruling.command, Undo) else view.encounter
    public, fighter = View(view.words, knowing), ruling.undone.fighter
    passages = narrate_briefly(public, ruling.undone.events)
    headlines = [passage.headlines for passage in passages if passage.headlines]
    verb = view.first_of([f"verb-{ruling.undone.command}"], {})
    if verb and fighter and public.may_name(fighter) and not headlines:
        return public.say(f"{message}.verb", fighter=fighter, what=Markup(verb))
    if texts := headlines or [passage.text for passage in passages]:
        return view.say(message, what=Markup(texts[-1].splitlines()[0].removeprefix(SMALL)))
    return view.say(f"{message}.unnamed")
