"""A command that waits for another's press, and the card that asks for it."""

import msgspec
from msgspec.structs import asdict, astuple

from bot.game import Game
from bot.sheets.character import character_of
from bot.table.commands import Appoint, Dismiss, Join, Redo, Speak, Undo
from bot.table.state import Table
from bot.ui.cards import Button, Card
from bot.ui.notation import in_words
from bot.ui.routes import Route
from bot.ui.text import MESSAGE_LIMIT, escape, mention, shorten
from bot.ui.view import Markup, View
from rules.engine import Command
from rules.engine.gm_commands import Affect, Damage, Heal
from rules.engine.revising import Revise
from rules.engine.several import Several
from rules.engine.table import left_as

ROUTE = Route[int, int]("agree")
DECLINE_ROUTE = Route[int, int]("disagree")
OF_THE_TABLE = (Undo, Redo, Speak, Appoint, Dismiss)
"""The commands that can be proposed and are not for the rules."""


class Proposal(msgspec.Struct):
    """A command that waits for a press, and the moment at which it was asked for."""

    table: int
    version: int
    proposer: int
    command: dict[str, object]


def proposal_card(
    table: Table, game: Game, view: View, command: Command, key: int, proposer: int
) -> Card:
    """Ask the GM or the other duellist. `key` is where the `Proposal` is stored."""
    asked = [user for user in table.seating.referees if user != proposer]
    text = view.say(
        "proposal",
        opponent=Markup(mention(asked[0])),
        user=Markup(mention(proposer)),
        what=_in_words(game, view, command),
    )
    agree = Button(view.label("button-agree"), ROUTE(table.id, key), primary=True)
    decline = Button(view.label("button-decline"), DECLINE_ROUTE(table.id, key))
    return Card(text, [[agree, decline]], asked)


def _in_words(game: Game, view: View, command: Command) -> Markup:
    """All that would change, so that nobody agrees to a number that they were not shown."""
    message = f"proposal-{command.tag()}"
    details = asdict(command)
    match command:
        case Several(commands=commands):
            parts = view.listed(_in_words(game, view, part) for part in commands)
            return Markup(shorten(parts, MESSAGE_LIMIT * 3 // 4))
        case Damage(dice=str(dice)) | Heal(dice=str(dice)):
            details["amount"] = dice
        case Appoint(user=user):
            details["user"] = Markup(mention(user))
        case Join(sheet=sheet):
            details = {"name": sheet.name, "side": sheet.side}
            if returning := left_as(view.encounter, sheet):
                message = "proposal-return"
                details["name"] = returning.name
            else:
                details["values"] = _listed(view, character_of(game, sheet).values)
        case Revise(values=values, removed=removed):
            details["values"] = _listed(view, values | dict.fromkeys(removed, "✕"))
        case Affect(name=name, modifiers=modifiers, does=does):
            values = {key: f"{amount:+}" for key, amount in modifiers.items()}
            if does and does != name:
                values["does"] = does
            details |= {"effect": name, "modifiers": _listed(view, values)}
            message += "" if values else ".bare"
    return Markup(view.first_of([message], details) or _spelled_out(view, command))


def _listed(view: View, values: dict[str, str]) -> Markup:
    listed = view.listed(_value(view, key, text) for key, text in values.items())
    return Markup(shorten(listed, MESSAGE_LIMIT * 3 // 4))


def _value(view: View, key: str, text: str) -> str:
    if text == "on":
        return view.switched_on(key)
    if key.rpartition(".")[2] in ("does", "targets"):
        return f"{view.show(key)} {escape(in_words(view, view.encounter.magic.vocabulary, text))}"
    return f"{view.show(key)} {view.show(text)}"


def _spelled_out(view: View, command: Command) -> str:
    """For a game's own command that has no wording as a proposal."""
    values = [view.show(value) for value in astuple(command) if value not in (None, "", [])]
    return view.say("proposal-other", command=command.tag(), values=view.listed(values))
