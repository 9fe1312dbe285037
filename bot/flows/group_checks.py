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
    skill: str
    modifier: int
    results: dict[FighterId, str | None]
    """Each PC's result in a line, once they have rolled."""


def skills(visit: Visit, _: object = None) -> list[str]:
    return list(
        dict.fromkeys(
            key for each in visit.encounter if each.pc for key in visit.encounter.checks(each)
        )
    )


async def ask(visit: Visit, text: str, modifier: int) -> None:
    require(known := skills(visit), "nobody-here")
    skill = match(visit.view, text, known)
    able = (
        each
        for each in visit.encounter
        if each.pc and each.can_act and skill in visit.encounter.checks(each)
    )
    check = GroupCheck(skill, modifier, dict.fromkeys(each.id for each in able))
    require(check.results, "nobody-here")
    await visit.call.public(
        _card(visit, await visit.bot.keepsakes.put(visit.call.actor, check), check)
    )


async def answer(visit: Visit, key: int) -> None:
    """Roll once for each of the presser's own. The GM's are the PCs whom nobody plays."""
    async with _locks[key]:
        check = await visit.bot.keepsakes.get(key, GroupCheck)
        due = [
            each
            for each in visit.own_fighters()
            if check.results.get(each.id, "") is None
            and check.skill in visit.encounter.checks(each)
        ]
        require(due, "no-check-owed")
        view, scene = (
            visit.public_view,
            Scene(visit.encounter, visit.bot.referee.dice),
        )
        for fighter in due:
            try:
                rolled = visit.encounter.roll_check(scene, fighter, check.skill, check.modifier)
            except Refusal as refusal:  # As for a climb with a useless arm.
                check.results[fighter.id] = view.refusal(refusal)
            else:
                check.results[fighter.id] = roll_line(view, rolled)
        await visit.bot.keepsakes.rewrite(key, check)
        await visit.call.replace(_card(visit, key, check))


def _card(visit: Visit, key: int, check: GroupCheck) -> Card:
    view, seating = visit.public_view, visit.table.seating
    owing = [each for each in visit.encounter if check.results.get(each.id, "") is None]
    players = list(dict.fromkeys(user for each in owing if (user := seating.player_of(each))))[
        :MOST_PINGS
    ]
    heading = " ".join(
        [
            *map(mention, players),
            view.say("ask-everyone", skill=check.skill, modifier=check.modifier),
        ]
    )
    lines = [
        f"{bold(view.show(fighter))} {result or '…'}" for fighter, result in check.results.items()
    ]
    button = Button(view.label("button-roll"), ROUTE(visit.table.id, key), primary=True)
    return Card(fit([heading, *lines], "…"), [[button]] if owing else [], players)
