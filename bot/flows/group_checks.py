"""One card on which the whole party makes the same check."""

import msgspec

from bot.flows.context import Visit
from bot.ui.cards import Button, Card
from bot.ui.matching import match
from bot.ui.prompts import MOST_PINGS
from bot.ui.routes import Route
from bot.ui.text import bold, fit, mention
from bot.ui.why import roll_line
from bot.util.locks import ChannelLocks
from rules.engine import FighterId, Refusal, Scene, require

ROUTE = Route[int, int]("all-check")
_locks = ChannelLocks()


class GroupCheck(msgspec.Struct):
    """A check that the party has been asked to make, with the results so far."""

    skill: str
    modifier: int
    results: dict[FighterId, str | None]
    """Each PC's result in a line, once they have rolled."""


def skills(visit: Visit, _: object = None) -> list[str]:
    """Every check that at least one PC can make."""
    pcs = (fighter for fighter in visit.encounter if fighter.pc)
    return list(dict.fromkeys(key for pc in pcs for key in visit.encounter.checks(pc)))


async def ask(visit: Visit, text: str, modifier: int) -> None:
    """Post a card that asks each able PC for the same check."""
    known = skills(visit)
    require(known, "nobody-here")
    skill = match(visit.view, text, known)
    pcs = (fighter for fighter in visit.encounter if fighter.pc and fighter.can_act)
    able = (pc.id for pc in pcs if skill in visit.encounter.checks(pc))
    check = GroupCheck(skill, modifier, dict.fromkeys(able))
    require(check.results, "nobody-here")
    key = await visit.bot.keepsakes.put(visit.call.actor, check)
    await visit.call.public(_card(visit, key, check))


async def answer(visit: Visit, key: int) -> None:
    """Roll once for each of the presser's own. The GM's are the PCs whom nobody plays."""
    async with _locks[key]:
        check = await visit.bot.keepsakes.get(key, GroupCheck)
        owing = (fighter for fighter in visit.own_fighters() if _owes(check, fighter.id))
        due = [fighter for fighter in owing if check.skill in visit.encounter.checks(fighter)]
        require(due, "no-check-owed")
        view = visit.public_view
        scene = Scene(visit.encounter, visit.bot.referee.dice)
        for fighter in due:
            try:
                rolled = visit.encounter.roll_check(scene, fighter, check.skill, check.modifier)
            except Refusal as refusal:  # As for a climb with a useless arm.
                check.results[fighter.id] = view.refusal(refusal)
            else:
                check.results[fighter.id] = roll_line(view, rolled)
        await visit.bot.keepsakes.rewrite(key, check)
        await visit.call.replace(_card(visit, key, check))


def _owes(check: GroupCheck, fighter: FighterId) -> bool:
    return fighter in check.results and check.results[fighter] is None


def _card(visit: Visit, key: int, check: GroupCheck) -> Card:
    view = visit.public_view
    owing = [fighter for fighter in visit.encounter if _owes(check, fighter.id)]
    users = filter(None, map(visit.table.seating.player_of, owing))
    players = list(dict.fromkeys(users))[:MOST_PINGS]
    question = view.say("ask-everyone", skill=check.skill, modifier=check.modifier)
    heading = " ".join([*map(mention, players), question])
    lines = [f"{bold(view.show(pc))} {result or '…'}" for pc, result in check.results.items()]
    button = Button(view.label("button-roll"), ROUTE(visit.table.id, key), primary=True)
    return Card(fit([heading, *lines], "…"), [[button]] if owing else [], players)
