"""Coming back to a table: what has happened, and where one is awaited."""

import asyncio
from contextlib import suppress

from bot.flows.context import Visit
from bot.flows.services import Services
from bot.replay.story import passages_since
from bot.storage.excerpts import Excerpt
from bot.table.state import Actor
from bot.ui.text import MESSAGE_LIMIT
from bot.ui.tracker import few_names
from bot.ui.view import Markup
from bot.ui.waiting import awaited_seats, users_of
from rules.engine import Refusal

MOST_TABLES = 50
_MOST_RECAP = 3 * MESSAGE_LIMIT
_MOST_ACTIONS = 300


async def recap(visit: Visit) -> list[str]:
    """What the caller may know of their own last action and all since, less the oldest if it is long."""
    store, view = visit.bot.referee.store, visit.view
    last = await store.last_action_by(visit.table, visit.user_id)
    excerpt = await store.excerpt(visit.table, first=max(last, visit.table.version - _MOST_ACTIONS))
    kept, is_cut = await asyncio.to_thread(_latest_passages, visit, excerpt, last)
    is_cut = is_cut or visit.table.version - last > _MOST_ACTIONS
    heading = "recap.cut" if is_cut else "recap" if kept else "recap.nothing"
    if excerpt.pruned_at > last:
        heading = "recap.pruned"
    return [view.say(heading), *kept]


def _latest_passages(visit: Visit, excerpt: Excerpt, since: int) -> tuple[list[str], bool]:
    """As many as there is room for, and whether there were more."""
    records = excerpt.records(visit.bot.games.documents)
    view = visit.view
    kept: list[str] = []
    for passage in passages_since(
        visit.game, view.words, records, since, for_gm=view.is_gm, remarks=excerpt.remarks
    ):
        if sum(map(len, kept)) + len(passage) > _MOST_RECAP:
            return kept, True
        kept.insert(0, passage)
    return kept, False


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
