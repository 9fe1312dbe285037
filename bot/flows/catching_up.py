"""Coming back to a table: what has happened, and where one is awaited."""

import asyncio
from contextlib import suppress

from bot.flows.context import Visit
from bot.flows.services import Services
from bot.replay.story import passages_since
from bot.table.state import Actor
from bot.ui.text import MESSAGE_LIMIT
from bot.ui.tracker import few_names
from bot.ui.view import Markup
from bot.ui.waiting import awaited_seats, users_of
from rules.engine import Refusal

MOST_TABLES = 50
_MOST_RECAP = 3 * MESSAGE_LIMIT


async def recap(visit: Visit) -> list[str]:
    """What the caller may know of their own last action and all since, less the oldest if it is long."""
    store, view = visit.bot.referee.store, visit.view
    last = await store.last_action_by(visit.table, visit.user_id)
    records = await store.records(visit.table)
    passages = await asyncio.to_thread(
        passages_since, visit.game, view.words, records, last, for_gm=view.is_gm
    )
    kept: list[str] = []
    while passages and sum(map(len, kept)) + len(passages[-1]) <= _MOST_RECAP:
        kept.insert(0, passages.pop())
    heading = "recap.cut" if passages else "recap" if kept else "recap.nothing"
    return [view.say(heading), *kept]


async def tables_awaiting(bot: Services, actor: Actor) -> list[str]:
    """A line for each table that waits for this person, in any server."""
    lines = []
    for channel_id in await bot.referee.store.channels_of(actor.user_id, MOST_TABLES):
        # It may be another process's, so it is read afresh and not kept.
        with suppress(Refusal):
            if (table := await bot.referee.store.load(channel_id)) is None:
                continue
            view = bot.games.private_view(table, actor._replace(has_gm_role=False))
            own = [seat for seat in awaited_seats(view) if actor.user_id in users_of(table, [seat])]
            if own:
                place = Markup(f"<#{channel_id}>")
                who = few_names(view, [seat.fighter for seat in own])
                line = view.say("awaited-at", place=place, round=table.encounter.round, who=who)
                if deadline := table.timer.deadline:
                    line += view.dot + view.say("waiting-until", when=Markup(f"<t:{deadline}:f>"))
                lines.append(line)
    return lines
