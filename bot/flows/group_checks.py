"""One card on which the whole party makes the same check."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from bot.flows import checks
from bot.flows.attempts import Against, Attempt, attempt, note_marks, read_against
from bot.flows.context import Visit
from bot.ui.cards import Button, Card
from bot.ui.matching import match
from bot.ui.prompts import MOST_PINGS
from bot.ui.routes import Route
from bot.ui.text import bold, fit, mention
from bot.ui.view import View
from bot.util.locks import ChannelLocks
from rules.engine import Fighter, FighterId, Refusal, require
from rules.engine.contests import Check

ROUTE = Route[int, int]("all-check")
_locks = ChannelLocks()


class GroupCheck(msgspec.Struct):
    """A check that the party has been asked to make, with the results so far."""

    skill: str
    modifier: int
    results: dict[FighterId, str | None]
    """Each PC's result in a line, once they have rolled."""
    against: Against | None = None


def skills(visit: Visit, _: object = None) -> list[str]:
    """Every check that at least one PC can make."""
    pcs = (fighter for fighter in visit.encounter if fighter.pc)
    return list(dict.fromkeys(key for pc in pcs for key in visit.encounter.checks(pc)))


async def ask(
    visit: Visit, text: str, modifier: int, against: str | None = None, *, secret: bool = False
) -> None:
    """Post a card that asks each PC for the same check. A secret one is rolled at once, for the GM."""
    known = skills(visit)
    require(known, "nobody-here")
    skill = match(visit.view, text, known)
    check = GroupCheck(
        skill, modifier, {}, read_against(visit, against, skill) if against else None
    )
    view = visit.view if secret else visit.public_view
    pcs = [fighter for fighter in visit.encounter if fighter.pc]
    check.results = {pc.id: _excuse(visit, view, pc, skill) for pc in pcs}
    if secret:
        owing = [pc for pc in pcs if _owes(check, pc.id)]
        await note_marks(visit, _roll_for(visit, view, check, owing), secret=True)
        await visit.call.private(Card(fit(_lines(view, check), "…")))
        return
    key = await visit.bot.keepsakes.put(visit.call.actor, check)
    message = await visit.call.public(_card(visit, key, check))
    visit.bot.referee.boards.of(visit.table).group_check = key, message
    visit.bot.keeper.touch(visit.table.channel_id)


async def answer(visit: Visit, key: int) -> None:
    """Roll once for each of the presser's own. The GM's are the PCs whom nobody plays."""
    async with _locks[key]:
        check = await visit.bot.keepsakes.get(key, GroupCheck)
        owing = [fighter for fighter in visit.own_fighters() if _owes(check, fighter.id)]
        require(owing, "no-check-owed")
        await note_marks(visit, _roll_for(visit, visit.public_view, check, owing))
        await visit.bot.keepsakes.rewrite(key, check)
        await visit.call.replace(_card(visit, key, check))
    theirs = replace(check, results={one.id: check.results[one.id] for one in owing})
    text = fit(_lines(visit.public_view, theirs), "…")
    await checks.keep_roll(visit.bot, visit.call.actor, text, is_signed=True)


async def answer_by_command(visit: Visit, fighter: Fighter, skill: str, modifier: int) -> bool:
    """Make a `/check` the answer to the latest card, on its terms. False if it does not ask that."""
    if not visit.table.board.group_check:
        return False
    key, message = visit.table.board.group_check
    async with _locks[key]:
        try:
            check = await visit.bot.keepsakes.get(key, GroupCheck)
        except Refusal:  # The GM who asked has been forgotten.
            return False
        if not _owes(check, fighter.id) or skill != _key_for(visit, fighter, check.skill):
            return False
        # The same modifier typed again is the one that was asked for, and not a second one.
        total = check.modifier + (0 if modifier == check.modifier else modifier)
        made = await checks.check(visit, fighter, skill, total, against=check.against)
        check.results[fighter.id] = made.in_a_line(visit.public_view)
        await visit.bot.keepsakes.rewrite(key, check)
        visit.bot.keeper.rewrite(visit.table, message, _card(visit, key, check))
    return True


def _key_for(visit: Visit, fighter: Fighter, skill: str) -> str | None:
    encounter = visit.encounter
    has_it = skill in encounter.checks(fighter)
    return skill if has_it else encounter.contests.stand_in(encounter, fighter, skill)


def _excuse(visit: Visit, view: View, pc: Fighter, skill: str) -> str | None:
    """Why a PC cannot make the check, if they cannot."""
    if not pc.can_act:
        return view.say("ask-cannot-act")
    return None if _key_for(visit, pc, skill) else view.say("ask-lacks-skill")


def _roll_for(
    visit: Visit, view: View, check: GroupCheck, fighters: Sequence[Fighter]
) -> list[Attempt]:
    """Roll for these fighters, and write their results on the check."""
    attempts = []
    for fighter in fighters:
        key = _key_for(visit, fighter, check.skill)
        if key is None:
            check.results[fighter.id] = view.say("ask-lacks-skill")
            continue
        try:
            attempts.append(attempt(visit, Check(fighter.id, key, check.modifier), check.against))
        except Refusal as refusal:  # As for a climb with a useless arm.
            check.results[fighter.id] = view.refusal(refusal)
        else:
            check.results[fighter.id] = attempts[-1].in_a_line(view)
    return attempts


def _owes(check: GroupCheck, fighter: FighterId) -> bool:
    return fighter in check.results and check.results[fighter] is None


def _lines(view: View, check: GroupCheck) -> list[str]:
    question = view.say("ask-everyone", skill=check.skill, modifier=check.modifier)
    if isinstance(check.against, int):
        question += view.say("ask-against", number=check.against)
    elif check.against and view.sees(check.against.fighter):
        question += view.say(
            "ask-against.rival", fighter=check.against.fighter, skill=check.against.key
        )
    return [
        question,
        *(f"{bold(view.show(pc))} {result or '…'}" for pc, result in check.results.items()),
    ]


def _card(visit: Visit, key: int, check: GroupCheck) -> Card:
    view = visit.public_view
    owing = [fighter for fighter in visit.encounter if _owes(check, fighter.id)]
    users = filter(None, map(visit.table.seating.player_of, owing))
    players = list(dict.fromkeys(users))[:MOST_PINGS]
    question, *lines = _lines(view, check)
    heading = " ".join([*map(mention, players), question])
    button = Button(view.label("button-roll"), ROUTE(visit.table.id, key), primary=True)
    return Card(fit([heading, *lines], "…"), [[button]] if owing else [], players)
