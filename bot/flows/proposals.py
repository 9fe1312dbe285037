"""What needs another's press: in a duel, all that would be a GM's; in a fight, new numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import asdict, astuple

from bot.game import Game
from bot.referee import Expected, as_played
from bot.sheets.character import character_of
from bot.table import permissions
from bot.table.commands import Appoint, Dismiss, Import, Join, Leave, Redo, Speak, Undo
from bot.ui.cards import Button, Card, address
from bot.ui.text import MESSAGE_LIMIT, mention, shorten
from bot.ui.view import Markup, View
from bot.util.locks import ChannelLocks
from rules import SeededDice
from rules.engine import Command, Refusal, play, require
from rules.engine.amending import Correct, is_amendment, revived
from rules.engine.gm_commands import Affect
from rules.engine.revising import Revise
from rules.engine.secrecy import Show
from rules.engine.table import Add, End, left_as

if TYPE_CHECKING:
    from bot.flows.context import Visit

ROUTE, DECLINE_ROUTE = "agree", "disagree"

_OF_THE_TABLE = (Undo, Redo, Speak, Appoint, Dismiss)
_OTHERS = (End, Revise, Correct, Join, Leave)
_locks = ChannelLocks()


class Proposal(msgspec.Struct):
    """A command that waits for a press, and the moment at which it was asked for."""

    table: int
    version: int
    proposer: int
    command: dict[str, Any]


async def propose(visit: Visit, command: Command) -> None:
    """Put a command to the GM or the other duellist, on a card in the channel."""
    table = visit.table
    require(permissions.is_refereed(table), "no-gm")
    require(not isinstance(command, Add | Import | Show), "gm-only")
    # Refuse now what would be refused later.
    if not isinstance(command, _OF_THE_TABLE) and not is_amendment(visit.encounter, command):
        play(visit.encounter, as_played(table, visit.call.actor, command), SeededDice(0))
    proposal = Proposal(table.id, table.version, visit.user_id, msgspec.to_builtins(command))
    key = await visit.bot.keepsakes.put(visit.call.actor, proposal)
    view = visit.bot.games.public_view(table)
    asked = [user for user in table.seating.referees if user != visit.user_id]
    text = view.say(
        "proposal",
        opponent=Markup(mention(asked[0])),
        user=Markup(mention(visit.user_id)),
        what=_in_words(visit.game, view, command),
    )
    agree = Button(view.label("button-agree"), address(ROUTE, table.id, key), primary=True)
    decline = Button(view.label("button-decline"), address(DECLINE_ROUTE, table.id, key))
    await visit.call.public(Card(text, [[agree, decline]], asked))


def _in_words(game: Game, view: View, command: Command) -> Markup:
    """All that would change, so that nobody agrees to a number that they were not shown."""
    message, details = f"proposal-{command.tag()}", asdict(command)
    match command:
        case Appoint(user=user):
            details["user"] = Markup(mention(user))
        case Join(sheet=sheet):
            details = {"name": sheet.name, "side": sheet.side}
            if returning := left_as(view.encounter, sheet):
                message, details["name"] = "proposal-return", returning.name
            else:
                details["values"] = _listed(view, character_of(game, sheet).values)
        case Revise(values=values, removed=removed):
            details["values"] = _listed(view, values | dict.fromkeys(removed, "✕"))
        case Affect(modifiers=modifiers):
            details["modifiers"] = _listed(view, {k: f"{n:+}" for k, n in modifiers.items()})
    return Markup(view.first_of([message], details) or _spelled_out(view, command))


def _listed(view: View, values: dict[str, str]) -> Markup:
    listed = view.listed(f"{view.show(key)} {view.show(text)}" for key, text in values.items())
    return Markup(shorten(listed, MESSAGE_LIMIT * 3 // 4))


def _spelled_out(view: View, command: Command) -> str:
    """For a game's own command that has no wording as a proposal."""
    values = [view.show(each) for each in astuple(command) if each not in (None, "", [])]
    return view.say("proposal-other", command=command.tag(), values=view.listed(values))


async def agree(visit: Visit, key: int) -> None:
    """Carry a proposal out, once."""
    async with _locks[key]:
        proposal = await visit.bot.keepsakes.get(key, Proposal)
        seating = visit.table.seating
        _check_among(visit, {*seating.gms, *seating.duellists} - {proposal.proposer})
        command = revived(visit.encounter, proposal.command, *_OF_THE_TABLE, *_OTHERS)
        if isinstance(command, Join):
            command.sheet = msgspec.convert(command.sheet, type(visit.game.blank("")))
        # A player's own affairs can wait while the fight goes on. The rest was for one moment.
        can_wait = command.brings_numbers or isinstance(command, Leave)
        expected = Expected(proposal.table, version=None if can_wait else proposal.version)
        ruling = await visit.bot.referee.submit(visit.call.actor, command, expected, agreed=True)
        visit.call.committed = True
        await visit.bot.keepsakes.discard(key)
    await visit.bot.show(
        visit.call, ruling, source=Card(visit.bot.games.public_view(ruling.table).say("agreed"))
    )


async def decline(visit: Visit, key: int) -> None:
    """Turn a proposal down. Whoever made it may also take it back."""
    async with _locks[key]:
        proposal, seating = await visit.bot.keepsakes.get(key, Proposal), visit.table.seating
        _check_among(visit, {proposal.proposer, *seating.gms, *seating.duellists})
        await visit.bot.keepsakes.discard(key)
    await visit.call.replace(Card(visit.public_view.say("declined")))


def _check_among(visit: Visit, users: set[int]) -> None:
    if visit.user_id not in users:
        require(permissions.is_refereed(visit.table), "no-gm")
        raise Refusal("opponent-only" if visit.table.seating.duellists else "gm-only")
