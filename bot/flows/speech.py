"""Lines in character: one by itself, and one that goes through a form with its attack or spell."""

import dataclasses
from collections.abc import Iterable

from bot.flows.context import Visit
from bot.storage.remarks import Remark
from bot.table.speech import MAX_LINE_LENGTH, Choice, Draft
from bot.ui import verb_buttons
from bot.ui.cards import Card
from bot.ui.text import MESSAGE_LIMIT, plain, shorten, small
from bot.ui.verb_buttons import Address
from bot.ui.view import Voice
from rules.engine import Fighter, require
from rules.engine.names import likeness

_QUOTES = ('""', "“”", "「」")


def read_line(typed: str | None) -> str:
    """A line as it is kept: on one line, and without the quotes that it will be given."""
    if typed is None:
        return ""
    line = plain(typed).strip()
    inside = line[1:-1]
    if any(line[:1] + line[-1:] == pair and not set(pair) & set(inside) for pair in _QUOTES):
        line = inside.strip()
    require(likeness(line) and len(line) <= MAX_LINE_LENGTH, "bad-speech", limit=MAX_LINE_LENGTH)
    return line


def spoken(voice: Voice, fighter: Fighter, line: str) -> str:
    """A line after its speaker's name, or after no name if the speaker is hidden."""
    return voice.say("speech", name=fighter.name, text=line, unseen=not fighter.is_seen)


async def say(visit: Visit, fighter: Fighter, line: str) -> None:
    """Post a line, and keep it for the replay. It is no action, and leaves the table as it is."""
    if not fighter.is_seen:
        # Discord lets anyone read the options of a command that is answered in public.
        await visit.call.private(Card(visit.view.say("said-unseen", fighter=fighter.id)))
    await visit.call.public(Card(spoken(visit.public_view, fighter, line)))
    remark = Remark("speech", line, fighter.name, unseen=not fighter.is_seen)
    visit.bot.remarks.add(visit.table, visit.call.actor, remark)


async def show_form(visit: Visit, card: Card, line: str) -> None:
    """Show a private card, whose buttons will use a verb with this line."""
    targets = (button.address.split(":") for button in card.buttons)
    addresses = [Address.parse(rest) for route, *rest in targets if route == verb_buttons.ROUTE]
    await keep_draft(visit, addresses, line)
    if line and addresses:
        note = small(visit.view.say("line-kept", text=line))
        text = shorten(card.text, MESSAGE_LIMIT - len(note) - 1)
        card = dataclasses.replace(card, text=f"{text}\n{note}")
    await visit.call.private(card)


async def keep_draft(visit: Visit, addresses: Iterable[Address], line: str) -> None:
    """Store a line for the presses at these addresses, which have no room for it.

    With no line, drop one that the caller left on an earlier form for the same verb.
    """
    choices = frozenset(map(_choice, addresses))
    earlier = visit.table.speech.draft_of(visit.user_id)
    if line and choices:
        if not (earlier and earlier.text == line and choices <= earlier.choices):
            draft = Draft(visit.user_id, line, choices, visit.encounter.round)
            await visit.bot.referee.keep_draft(visit.call.actor, draft)
    elif earlier and choices & earlier.choices:
        await visit.bot.referee.keep_draft(visit.call.actor, None)


def drafted_line(visit: Visit, address: Address) -> str:
    """The line that goes with a press on one of the caller's private forms, if any."""
    draft = visit.table.speech.draft_of(visit.user_id)
    return draft.text if draft and _choice(address) in draft.choices else ""


def _choice(address: Address) -> Choice:
    return Choice(address.prompt, address.fighter, address.verb)
