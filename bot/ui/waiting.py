"""Whom a table waits for, since when and until when."""

from bot.table.state import Table
from bot.ui.cards import Card
from bot.ui.text import mention, small
from bot.ui.tracker import few_names
from bot.ui.view import Markup, View
from rules.engine import Seat
from rules.engine.encounter import Pace

MOST_PINGS = 25


def awaited_seats(view: View) -> list[Seat]:
    """Those without whom play cannot go on, as far as the viewer sees."""
    if view.encounter.holds:
        return [Seat(holder) for holder in view.encounter.holds]
    return view.prompt.waiting if view.prompt else []


def users_of(table: Table, seats: list[Seat]) -> list[int]:
    """The people who answer for some seats."""
    seating = table.seating
    voices = (
        seating.referees if seat.for_gm else seating.voice_of(table.encounter[seat.fighter])
        for seat in seats
    )
    return list(dict.fromkeys(user for voice in voices for user in voice))[:MOST_PINGS]


def times(table: Table, view: View) -> str:
    """Since when and until when, at a table where that matters. Each reader sees their own time."""
    timer, settings = table.timer, table.encounter.settings
    is_timed = settings.reminder_seconds or settings.deadline_seconds
    if not timer.since or not (is_timed or settings.pace is Pace.POST):
        return ""
    parts = [view.say("waiting-since", when=Markup(f"<t:{timer.since}:R>"))]
    if timer.deadline:
        parts.append(view.say("waiting-until", when=Markup(f"<t:{timer.deadline}:f>")))
    elif is_timed and (timer.has_paused_itself or settings.clock_paused):
        parts.append(view.say("clock-is-paused"))
    return small(view.dot.join(parts))


def reminder_card(table: Table, view: View) -> Card | None:
    """The ping for those who are awaited. None if the viewer sees no wait."""
    seats = awaited_seats(view)
    if not seats:
        return None
    users = users_of(table, seats)
    text = view.say("reminder", who=few_names(view, [seat.fighter for seat in seats]))
    if message := table.board.prompt_message:
        text += f" https://discord.com/channels/{table.guild_id}/{table.channel_id}/{message}"
    lines = (" ".join([*map(mention, users), text]), times(table, view))
    return Card("\n".join(filter(None, lines)), pings=users)
