"""Gyoji with fixed words for every result, prompt and tracker, for `benchmarks.load --wordless`.

It plays, commits and makes its requests as usual, so the difference is all that rendering costs.
"""

from bot.cli import app as app
from bot.messaging import placing, redraw, results
from bot.table.journal import Ruling
from bot.table.state import Table
from bot.ui.cards import Card


def result_cards(ruling: Ruling, *_: object) -> list[Card]:
    return [Card("result")] if ruling.events else []


def prompt_card(table: Table, *_: object) -> Card | None:
    return Card("prompt") if table.encounter.agenda else None


def tracker_card(table: Table, *_: object) -> Card:
    return Card(f"tracker {table.version}")


vars(results).update(result_cards=result_cards)
vars(placing).update(prompt_card=prompt_card)
vars(redraw).update(prompt_card=prompt_card, tracker_card=tracker_card)
