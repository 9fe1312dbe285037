"""The card with the picture of the field, and the buttons that ask for it."""

from dataclasses import replace

from bot.game import Game
from bot.pictures.field import draw_field
from bot.pictures.field_plan import Arrow, Field, Token
from bot.ui.cards import Attachment, Button, Card
from bot.ui.field_legend import Legend
from bot.ui.positions import sides_of
from bot.ui.routes import Route
from bot.ui.text import MESSAGE_LIMIT, fit
from bot.ui.view import View
from rules.engine import FighterId, require

FIELD_ROUTE = Route[int]("field")
"""Shows the field to whoever presses, in private."""
SHOW_FIELD_ROUTE = Route[int]("show-field")
"""Posts the field in the channel, as the players see it."""


def field_button(table_id: int, view: View) -> Button:
    return Button(view.label("button-field"), FIELD_ROUTE(table_id))


def field_card(game: Game, view: View) -> Card:
    """The picture and its legend. Drawing takes a while, so call this in a thread."""
    require(view.fighters, "empty-field")
    tokens = tokens_of(view)
    field = _in_sight(game.field(view), tokens)
    legend = Legend(view, field, tokens)
    picture = Attachment("field.png", draw_field(field, tokens), legend.description())
    for lines in legend.versions():
        if len(text := "\n".join(lines)) <= MESSAGE_LIMIT:
            return Card(text, attachment=picture)
    in_full = Attachment("field.txt", legend.plain_text().encode())
    return Card(fit(lines, view.say("field-rest")), attachment=picture, more_attachments=[in_full])


def with_buttons(card: Card, table_id: int, view: View) -> Card:
    """A private card of the field, with a button to draw it afresh and one to show the channel."""
    buttons = [
        Button(view.label("button-field-again"), FIELD_ROUTE(table_id)),
        Button(view.label("button-field-show", is_gm=view.is_gm), SHOW_FIELD_ROUTE(table_id)),
    ]
    return replace(card, rows=[buttons])


def tokens_of(view: View) -> dict[FighterId, Token]:
    """Those in sight, numbered in order of joining.

    The hidden come last, so that the GM and the players mean the same fighter by a number.
    """
    sides = sides_of(view)
    tokens = {}
    for number, fighter in enumerate(sorted(view.fighters, key=lambda one: not one.is_seen), 1):
        share = min(1, max(0, fighter.hp / max(1, fighter.max_hp))) if view.knows(fighter) else None
        side = sides.index(fighter.side)
        tokens[fighter.id] = Token(
            number, fighter.name, side, fighter.health, share, is_hidden=not fighter.is_seen
        )
    return tokens


def _in_sight(field: Field, tokens: dict[FighterId, Token]) -> Field:
    """With one arrow, the first, from each fighter in sight to each other."""
    arrows: dict[tuple[FighterId, FighterId], Arrow] = {}
    for arrow in field.arrows:
        if arrow.source != arrow.target and arrow.source in tokens and arrow.target in tokens:
            arrows.setdefault((arrow.source, arrow.target), arrow)
    return field._replace(arrows=list(arrows.values()))
