"""The answers to a proposal: Agree and Decline."""

import msgspec

from bot.flows.context import Visit
from bot.flows.proposal_cards import OF_THE_TABLE, Proposal
from bot.referee import Expected
from bot.table import permissions
from bot.table.commands import Join, Leave
from bot.ui.cards import Card
from bot.util.locks import ChannelLocks
from rules.engine import Refusal, require
from rules.engine.amending import Correct, revived
from rules.engine.revising import Revise
from rules.engine.table import End

_OTHERS = (End, Revise, Correct, Join, Leave)
_locks = ChannelLocks()


async def agree(visit: Visit, key: int) -> None:
    """Carry a proposal out, once."""
    async with _locks[key]:
        proposal = await visit.bot.keepsakes.get(key, Proposal)
        seating = visit.table.seating
        _check_among(visit, {*seating.gms, *seating.duellists} - {proposal.proposer})
        command = revived(visit.encounter, proposal.command, *OF_THE_TABLE, *_OTHERS)
        if isinstance(command, Join):  # Only the game knows what kind of fighter that is.
            command.sheet = msgspec.convert(proposal.command["sheet"], type(visit.game.blank("")))
        # A player's own affairs can wait while the fight goes on. The rest was for one moment.
        can_wait = command.brings_numbers or isinstance(command, Leave)
        expected = Expected(proposal.table, version=None if can_wait else proposal.version)
        ruling = await visit.bot.referee.submit(visit.call.actor, command, expected, agreed=True)
        visit.call.committed = True
        await visit.bot.keepsakes.discard(key)
    agreed = Card(visit.bot.games.public_view(ruling.table).say("agreed"))
    await visit.bot.show(visit.call, ruling, source=agreed)


async def decline(visit: Visit, key: int) -> None:
    """Turn a proposal down. Whoever made it may also take it back."""
    async with _locks[key]:
        proposal = await visit.bot.keepsakes.get(key, Proposal)
        seating = visit.table.seating
        _check_among(visit, {proposal.proposer, *seating.gms, *seating.duellists})
        await visit.bot.keepsakes.discard(key)
    await visit.call.replace(Card(visit.public_view.say("declined")))


def _check_among(visit: Visit, users: set[int]) -> None:
    if visit.user_id not in users:
        require(permissions.is_refereed(visit.table), "no-gm")
        raise Refusal("opponent-only" if visit.table.seating.duellists else "gm-only")
