"""The card that asks for whatever the table is waiting on."""

from itertools import islice

from bot.game import Game
from bot.table.state import Table
from bot.ui.cards import BUTTONS_A_ROW, Button, Card, button_rows
from bot.ui.forms import Forms, advice_for
from bot.ui.planning import planning_lines, planning_rows
from bot.ui.routes import Route
from bot.ui.text import MESSAGE_LIMIT, fit, mention
from bot.ui.verb_buttons import Address, Mode
from bot.ui.view import View
from bot.ui.waiting import MOST_PINGS as MOST_PINGS
from bot.ui.waiting import times, users_of
from rules.engine import Prompt, Verb
from rules.engine.gm_requests import AskGm
from rules.engine.powers.settling import SettlePower

NPCS_ROUTE = Route[int, int]("npcs")


def prompt_card(table: Table, game: Game, view: View) -> Card | None:
    """The open prompt, pinging those whom it awaits. None if the viewer sees no prompt."""
    prompt = view.prompt
    if prompt is None:
        return None
    users = users_of(table, prompt.waiting)
    called, when = " ".join(map(mention, users)), times(table, view)
    room = MESSAGE_LIMIT - len(called) - len(when) - 2
    lines = _question(game, view, prompt)
    if prompt.step.gathers_orders:
        rows, warnings = planning_rows(table, view, prompt, _for_the_gm(table, view, prompt))
        lines += warnings
    else:
        rows = button_rows(_buttons(table, view, prompt))
    question = fit(lines, view.say("see-status"), room)
    return Card("\n".join(filter(None, (f"{called} {question}", when))), rows, users)


def is_unseen(view: View, prompt: Prompt) -> bool:
    """Whether only hidden fighters are asked, so that the channel must not hear the question."""
    return not any(view.sees(seat.fighter) for seat in prompt.seats)


def _question(game: Game, view: View, prompt: Prompt) -> list[str]:
    if prompt.step.gathers_orders:
        return planning_lines(view, prompt)
    if isinstance(step := prompt.step, SettlePower):
        if step.casting.power in (f"table-{table.name}" for table in view.encounter.rule_tables):
            # A row's words are on nobody's sheet, so they are shown for a closed NPC too.
            return [view.say("ask-gm", fighter=step.fighter, text=step.text)]
        whom = {"reached": step.reached or "nobody", "resisted": step.resisted or "nobody"}
        # What a closed NPC's power says is on its sheet, which the GM can open.
        text = step.text if view.knows(step.fighter) else ""
        return [
            view.say("ask-power", fighter=step.fighter, power=step.casting.power, text=text, **whom)
        ]
    if type(prompt.step) is AskGm:
        return [view.say("ask-gm", fighter=prompt.step.fighter, text=prompt.step.text)]
    return game.prompt(view, prompt)


def _buttons(table: Table, view: View, prompt: Prompt) -> list[Button]:
    buttons: list[Button] = []
    for verb in prompt.step.answers_in(table.encounter):
        most = 1 if buttons and prompt.step.is_menu else BUTTONS_A_ROW
        buttons += _answers(table, view, prompt, verb, most)
    buttons = _best_first(table, view, prompt, buttons)
    if prompt.step.has_more_to_offer:
        alone = prompt.seats[0].fighter if len(prompt.seats) == 1 else ""
        more = Address(table.id, prompt.id, Mode.MENU, fighter=alone)
        buttons.append(Button(view.label("button-more"), str(more)))
    return buttons + _for_the_gm(table, view, prompt)


def _best_first(table: Table, view: View, prompt: Prompt, buttons: list[Button]) -> list[Button]:
    """The buttons behind a blue one: the best answer where one fighter is asked, or else the usual."""
    fighter = table.encounter[prompt.waiting[0].fighter]
    advice = advice_for(view, fighter) if len(prompt.seats) == 1 else None
    if advice is None:
        return [button._replace(primary=not index) for index, button in enumerate(buttons)]
    offer = view.offer(fighter, type(advice))._replace(picks=advice.picks())
    best = Forms(table, view).button(offer)
    # A button must do no more than its label says, and the advice may have options that it omits.
    best = next((button for button in buttons if button.label == best.label), best)
    return [best._replace(primary=True), *(one for one in buttons if one.address != best.address)]


def _for_the_gm(table: Table, view: View, prompt: Prompt) -> list[Button]:
    if any(not table.encounter[seat.fighter].pc and not seat.for_gm for seat in prompt.waiting):
        return [Button(view.label("button-npcs"), NPCS_ROUTE(table.id, prompt.id))]
    return []


def _answers(table: Table, view: View, prompt: Prompt, verb: type[Verb], most: int) -> list[Button]:
    """One seat gets its own answers, ready to press. Several share a button for each verb."""
    seats = sorted(prompt.seats, key=lambda seat: not seat.blocking)
    offers = [view.offer(table.encounter[seat.fighter], verb) for seat in seats]
    if len(seats) > 1:
        shared = Address(table.id, prompt.id, Mode.GO, verb.tag())
        is_legal = any(offer.is_legal for offer in offers)
        return [Button(view.label(f"verb-{verb.tag()}"), str(shared))] if is_legal else []
    (offer,) = offers
    if verb.is_spell and not view.knows(offer.fighter):
        return []  # The button itself would tell that this NPC has spells, and the MP for one.
    if verb.has_many_ways or verb.is_spell:
        return [Forms(table, view).opener(offer)] if offer.is_legal else []
    if not (ways := list(islice(offer.completions(), most + 1))):
        return []
    typed = any(field.values is None for field in offer.fields())
    forms = Forms(table, view)
    return [forms.button(way) for way in ([offer] if typed or len(ways) > most else ways)]
