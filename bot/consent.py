"""In a duel there is no GM, so what would be a GM's needs the opponent's press."""

from __future__ import annotations

from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import asdict

from bot import changes
from bot.referee import Expected
from bot.ui.cards import Button, Card, address
from bot.ui.text import mention
from bot.ui.view import Markup
from rules import SeededDice
from rules.engine import Command, play, require, rulings, table

if TYPE_CHECKING:
    from bot.visit import Visit

ROUTE = "agree"

_OfRules = (
    table.Configure | table.Next | table.End | table.Remove
    | rulings.Edit | rulings.Damage | rulings.Heal | rulings.Affect | rulings.Rest
)  # fmt: skip
_Negotiable = (
    _OfRules | changes.Undo | changes.Redo | changes.Speak | changes.Appoint | changes.Dismiss
)


class Proposal(msgspec.Struct):
    table: int
    version: int
    proposer: int
    command: _Negotiable


async def propose(visit: Visit, command: Command) -> None:
    require(isinstance(command, _Negotiable), "gm-only")
    assert isinstance(command, _Negotiable)
    if isinstance(command, _OfRules):
        play(visit.encounter, command, SeededDice(0))  # Refuse now what would be refused later.
    proposal = Proposal(visit.table.id, visit.table.version, visit.user_id, command)
    key = await visit.bot.keepsakes.put(visit.call.actor, proposal)
    view = visit.bot.games.public_view(visit.table)
    opponents = [user for user in visit.table.seating.duellists if user != visit.user_id]
    details = asdict(command)
    if isinstance(command, changes.Appoint):
        details["user"] = Markup(mention(command.user))
    elif isinstance(command, rulings.Affect):
        details["modifiers"] = view.listed(
            f"{view.show(k)} {n:+}" for k, n in command.modifiers.items()
        )
    text = view.say(
        "proposal",
        opponent=Markup(mention(opponents[0])),
        user=Markup(mention(visit.user_id)),
        what=Markup(view.say(f"proposal-{command.__struct_config__.tag}", **details)),
    )
    agree = Button(view.label("button-agree"), address(ROUTE, visit.table.id, key), primary=True)
    await visit.call.public(Card(text, [[agree]], opponents))


async def agree(visit: Visit, key: int) -> None:
    proposal = await visit.bot.keepsakes.get(key, Proposal)
    is_opponent = (
        visit.user_id in visit.table.seating.duellists and visit.user_id != proposal.proposer
    )
    require(is_opponent, "opponent-only")
    expected = Expected(proposal.table, version=proposal.version)
    ruling = await visit.bot.referee.submit(
        visit.call.actor, proposal.command, expected, agreed=True
    )
    await visit.call.replace(Card(visit.bot.games.public_view(ruling.table).say("agreed")))
    await visit.bot.show(visit.call, ruling)
