"""Giving someone the replay of a fight or an evening."""

from bot.flows.context import Visit
from bot.replay.acts import LatestFight
from bot.replay.files import Wanted, make_files
from bot.table import permissions
from bot.ui.cards import Attachment, Card
from bot.ui.text import small
from rules.engine import require


async def send_replay(visit: Visit, *, secrets: bool, evening: bool) -> None:
    """Read the journal a page at a time, have a worker tell it, and reply with the files."""
    if secrets:
        permissions.check_gm(visit.table, visit.user_id)
    view = visit.view
    wanted = Wanted(view.words.language, secrets, evening)
    back_to = (lambda _: False) if evening else LatestFight().is_covered_by
    workers = visit.bot.workers
    with workers.reserved_for(visit.user_id):
        excerpt = await visit.bot.referee.store.excerpt(visit.table, back_to)
        require(not excerpt.is_all_pruned, "record-gone")
        files = await workers.execute(make_files, visit.encounter, excerpt, wanted)
    lines = [view.say("replay-ready", secrets=secrets)]
    if files.is_cut:
        lines.append(small(view.say("replay-cut")))
    elif files.is_pruned:
        lines.append(small(view.say("replay-pruned")))
    name = "replay-gm" if secrets else "replay"
    page = Attachment(f"{name}.html", files.page)
    markdown = Attachment(f"{name}.md", files.markdown)
    await visit.call.private(Card("\n".join(lines), attachment=page, more_attachments=[markdown]))
