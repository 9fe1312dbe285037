"""What needs another's press: in a duel, all that would be a GM's; in a fight, a changed sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import asdict, astuple

from bot import changes
from bot.referee import Expected
from bot.ui.cards import Button, Card, address
from bot.ui.text import MESSAGE_LIMIT, mention, shorten
from bot.ui.view import Markup, View
from rules import SeededDice
from rules.engine import Command, play, require
from rules.engine.amending import Correct, is_amendment, revived
from rules.engine.revising import Revise
from rules.engine.rulings import Affect
from rules.engine.secrecy import Show
from rules.engine.table import Add, End

if TYPE_CHECKING:
    from bot.visit import Visit

ROUTE, DECLINE_ROUTE = "agree", "disagree"

_OF_THE_TABLE = (changes.Undo, changes.Redo, changes.Speak, changes.Appoint, changes.Dismiss)


class Proposal(msgspec.Struct):
    table: int
    version: int
    proposer: int
    command: dict[str, Any]


async def propose(visit: Visit, command: Command) -> None:
    require(not isinstance(command, Add | changes.Import | Show), "gm-only")
    # Refuse now what would be refused later.
    if not isinstance(command, _OF_THE_TABLE) and not is_amendment(visit.encounter, command):
        play(visit.encounter, command, SeededDice(0))
    proposal = Proposal(
        visit.table.id, visit.table.version, visit.user_id, msgspec.to_builtins(command)
    )
    key = await visit.bot.keepsakes.put(visit.call.actor, proposal)
    view = visit.bot.games.public_view(visit.table)
    opponents = [user for user in visit.table.seating.referees if user != visit.user_id]
    details = asdict(command)
    if isinstance(command, changes.Appoint):
        details["user"] = Markup(mention(command.user))
    elif isinstance(command, Revise):
        listed = view.listed(
            [
                *(f"{view.show(k)} {view.show(v)}" for k, v in command.values.items()),
                *(f"{view.show(k)} ✕" for k in command.removed),
            ]
        )
        details = {
            "fighter": command.fighter,
            "values": Markup(shorten(listed, MESSAGE_LIMIT * 3 // 4)),
        }
    elif isinstance(command, Affect):
        details["modifiers"] = view.listed(
            f"{view.show(k)} {n:+}" for k, n in command.modifiers.items()
        )
    text = view.say(
        "proposal",
        opponent=Markup(mention(opponents[0])),
        user=Markup(mention(visit.user_id)),
        what=Markup(
            view.first_of([f"proposal-{command.tag()}"], details) or _spelled_out(view, command)
        ),
    )
    agree = Button(view.label("button-agree"), address(ROUTE, visit.table.id, key), primary=True)
    decline = Button(view.label("button-decline"), address(DECLINE_ROUTE, visit.table.id, key))
    await visit.call.public(Card(text, [[agree, decline]], opponents))


def _spelled_out(view: View[Any], command: Command) -> str:
    """For a game's own command that has no wording as a proposal."""
    values = [view.show(each) for each in astuple(command) if each not in (None, "", [])]
    return view.say("proposal-other", command=command.tag(), values=view.listed(values))


async def agree(visit: Visit, key: int) -> None:
    proposal = await visit.bot.keepsakes.get(key, Proposal)
    seating = visit.table.seating
    may_agree = (
        visit.user_id in (*seating.gms, *seating.duellists) and visit.user_id != proposal.proposer
    )
    require(may_agree, "opponent-only" if seating.duellists else "gm-only")
    command = revived(visit.encounter, proposal.command, *_OF_THE_TABLE, End, Revise, Correct)
    # A sheet can wait while the fight goes on. Anything else was asked for at one moment.
    expected = Expected(
        proposal.table, version=None if isinstance(command, Revise) else proposal.version
    )
    ruling = await visit.bot.referee.submit(visit.call.actor, command, expected, agreed=True)
    await visit.bot.show(
        visit.call, ruling, source=Card(visit.bot.games.public_view(ruling.table).say("agreed"))
    )


async def decline(visit: Visit, key: int) -> None:
    """Whoever asked may also take it back."""
    proposal, seating = await visit.bot.keepsakes.get(key, Proposal), visit.table.seating
    require(
        visit.user_id in (proposal.proposer, *seating.gms, *seating.duellists),
        "opponent-only" if seating.duellists else "gm-only",
    )
    await visit.call.replace(Card(visit.bot.games.public_view(visit.table).say("declined")))
