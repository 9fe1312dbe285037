"""Showing orders, and the card on which everyone plans a round by post."""

import dataclasses
from itertools import islice

from msgspec.structs import replace

from bot.table.state import Table
from bot.ui.cards import ROWS, Button, Row
from bot.ui.forms import Forms
from bot.ui.routes import Route
from bot.ui.text import escape, small
from bot.ui.tracker import few_names
from bot.ui.verb_buttons import Address, Mode
from bot.ui.view import View
from rules.engine import Fighter, FighterId, Prompt
from rules.engine.fighters import Plan
from rules.engine.offers import Offer, is_legal
from rules.engine.orders import FORESEEN, foresee, named_in, ordered_action

PLAN_ROUTE = Route[int, str]("plan")
_MOST_CHOICES = 4


def foreseen_table(table: Table, fighter: FighterId) -> Table:
    """The table as if it were this fighter's turn. What is chosen on its forms becomes an order."""
    return replace(table, encounter=foresee(table.encounter, fighter))


def orders_now(forms: Forms, fighter: Fighter) -> str:
    """What a fighter has been ordered to do, given the forms of their foreseen turn."""
    view, orders = forms.view, fighter.orders
    lines = []
    if verb := ordered_action(view.encounter, orders.action):
        offer = view.offer(fighter, type(verb))._replace(picks=verb.picks())
        if is_legal(view.encounter, verb) and all(map(view.sees, named_in(verb, view.encounter))):
            title = forms.title(offer)
            lines.append(view.say("orders-now.action", fighter=fighter.id, text=title))
        else:
            lines.append(view.say("orders-now.lapsed", fighter=fighter.id))
    if orders.plan:
        plan = {"fighters": [fighter.id], "plan": orders.plan, "until": orders.until}
        lines.append(view.say("plan-given", **plan))
    return "\n".join(lines) or view.say("orders-now", fighter=fighter.id)


def planning_lines(view: View, prompt: Prompt) -> list[str]:
    """Whose round it is to plan, and who is ready."""
    awaited = few_names(view, [seat.fighter for seat in prompt.waiting])
    lines = [view.say("planning", round=view.encounter.round, who=awaited)]
    if ready := [seat.fighter for seat in prompt.seats if not seat.blocking]:
        lines.append(small(view.say("planning.ready", who=few_names(view, ready))))
    if view.encounter.round > 1:
        lines.append(small(view.say("planning.recap")))
    return lines


def planning_rows(
    table: Table, view: View, prompt: Prompt, for_the_gm: list[Button]
) -> tuple[list[Row], list[str]]:
    """A row of likely orders for each of the first few PCs, and one row for everybody.

    With them come the warnings that some of those orders would otherwise stop to give.
    """
    awaited = (view.encounter[seat.fighter] for seat in prompt.waiting)
    likely = (_likely_orders(table, view, fighter) for fighter in awaited if fighter.pc)
    rows = list(islice(filter(None, likely), ROWS - 1))
    shared = [
        Button(view.label("button-more"), str(Address(table.id, FORESEEN, Mode.MENU))),
        Button(view.label("button-keep-attacking"), PLAN_ROUTE(table.id, Plan.ATTACK)),
        Button(view.label("button-ask-me-then"), PLAN_ROUTE(table.id, Plan.ASK)),
    ]
    warnings = dict.fromkeys(button.hint for row in rows for button in row if button.hint)
    return [*rows, [*shared, *for_the_gm]], [small(warning) for warning in warnings]


def _likely_orders(table: Table, view: View, fighter: Fighter) -> list[Button]:
    """The best choice, and the same on other targets."""
    table = foreseen_table(table, fighter.id)
    view = dataclasses.replace(view, encounter=table.encounter)
    prompt, fighter = table.encounter.prompt, table.encounter[fighter.id]
    if prompt is None or all(seat.fighter != fighter.id for seat in prompt.waiting):
        return []
    best = prompt.step.advice(table.encounter, fighter)
    first = Offer(table.encounter, fighter, type(best), best.picks(), view.unseen)
    others = {name: value for name, value in first.picks.items() if name != "target"}
    variants = first._replace(picks=others).completions() if "target" in first.picks else ()
    rest = islice((way for way in variants if way.picks != first.picks), _MOST_CHOICES - 1)
    forms = Forms(table, view)
    return [_order(forms, first)._replace(primary=True), *(_order(forms, way) for way in rest)]


def _order(forms: Forms, way: Offer) -> Button:
    """One press gives the order. If it needs confirming, its hint is the warning for the card."""
    label = forms.view.label("order-for", fighter=way.fighter.id, text=forms.title(way))
    if not way.build().needs_confirming(way.encounter):
        return Button(label, forms.button(way).address)
    warning = f"⚠ {escape(label)}{forms.view.dot}{forms.warning(way)}"
    return Button(f"⚠ {label}", forms.button(way, Mode.SURE).address, hint=warning)
