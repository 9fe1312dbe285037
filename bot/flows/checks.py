"""Checks from a sheet, and rolls made in secret."""

from __future__ import annotations

import msgspec

from bot.flows.attempts import Against, Attempt, attempt, note_marks
from bot.flows.context import Visit
from bot.flows.services import Services
from bot.flows.speech import spoken
from bot.messaging.replies import Call
from bot.storage.remarks import Remark
from bot.table import permissions
from bot.table.state import Actor, Table
from bot.ui.cards import Button, Card
from bot.ui.narration import is_open
from bot.ui.routes import Route
from bot.ui.text import MESSAGE_LIMIT, mention, shorten
from bot.ui.view import Markup, Voice
from rules.engine import Fighter, Refusal
from rules.engine.contests import Check

LOOK_ROUTE = Route[int]("look")
REVEAL_ROUTE = Route[int]("reveal")


class SecretRoll(msgspec.Struct):
    """A roll that is kept from the channel until it is revealed."""

    roller: int
    gms: tuple[int, ...]
    """Those who were GM at the time. Becoming one later opens no earlier secret."""
    text: str
    """As it would have been posted."""
    private_text: str = ""
    """With numbers that the channel may not see, if there are any."""


async def keep_secret(
    bot: Services, actor: Actor, voice: Voice, text: str, private_text: str = ""
) -> Card:
    """Store a roll, and give the notice that tells the channel that one was made."""
    table = await bot.referee.table(actor.channel_id)
    secret = SecretRoll(actor.user_id, table.seating.gms if table else (), text, private_text)
    key = await bot.keepsakes.put(actor, secret)
    routes = (LOOK_ROUTE, REVEAL_ROUTE)
    buttons = [Button(voice.label(f"button-{route}"), route(key)) for route in routes]
    return Card(voice.say("secret-made", user=Markup(mention(actor.user_id))), [buttons])


async def post_roll(
    bot: Services, call: Call, voice: Voice, text: str, *, secret: bool, private_text: str = ""
) -> None:
    """Post a roll, or only a notice if it is secret. `private_text` is for the roller alone."""
    await _post(bot, call, voice, text, secret=secret, private_text=private_text)
    if not secret:
        await keep_roll(bot, call.actor, text, private_text)


async def _post(
    bot: Services, call: Call, voice: Voice, text: str, *, secret: bool, private_text: str
) -> None:
    if not secret or call.actor.guild_id is None:
        await call.public(Card(text), is_final=True)
        if private_text:
            await call.private(Card(private_text))
        return
    notice = await keep_secret(bot, call.actor, voice, text, private_text)
    await call.public(notice)
    await call.private(Card(private_text or text))


async def keep_roll(
    bot: Services, actor: Actor, text: str, private_text: str = "", *, is_signed: bool = False
) -> None:
    """Keep an open roll for the replay, if the channel has a table. Call it after the reply.

    `is_signed` says that the text itself tells whose roll it is.
    """
    try:
        table = await bot.referee.table(actor.channel_id) if actor.guild_id else None
    except Refusal:  # An unreadable encounter need not stop the dice.
        return
    if table is None:
        return
    remark = Remark("roll", text, private_text=private_text)
    if not is_signed:
        remark.by_gm = permissions.is_gm(permissions.as_seen_by(table, actor), actor.user_id)
        remark.name = _character_of(table, actor.user_id)
    bot.remarks.add(table, actor, remark)


def _character_of(table: Table, user_id: int) -> str:
    """The name of the one fighter whom a user plays, or else nothing."""
    played = [one for one in table.encounter if table.seating.player_of(one) == user_id]
    return played[0].name if len(played) == 1 else ""


def revealed(voice: Voice, secret: SecretRoll) -> Card:
    """The card that shows a secret roll to the channel."""
    heading = voice.say("secret-revealed", user=Markup(mention(secret.roller)))
    return Card(shorten(f"{heading}\n{secret.text}", MESSAGE_LIMIT))


async def check(
    visit: Visit,
    fighter: Fighter,
    key: str,
    modifier: int,
    *,
    secret: bool = False,
    against: Against | None = None,
    line: str = "",
) -> Attempt:
    """Roll a check from a fighter's sheet, and note what it earns.

    The channel sees an NPC's check in words, and its GM the numbers. `line` is said with it.
    """
    made = attempt(visit, Check(fighter.id, key, modifier), against)
    await note_marks(visit, [made], secret=secret)
    public = visit.public_view
    speech = [spoken(public, fighter, line)] if line else []
    if public.sees(fighter):
        is_all_open = all(is_open(public, roll) == is_open(visit.view, roll) for roll in made.rolls)
        in_full = "" if is_all_open else made.in_full(visit.view)
        text = "\n".join([*speech, made.in_full(public)])
        await _post(visit.bot, visit.call, public, text, secret=secret, private_text=in_full)
    else:
        in_full = made.in_full(visit.view)
        text = "\n".join(speech)
        await visit.call.private(Card(in_full))
        if text:
            await visit.call.public(Card(text))
    if not secret:
        for_gm = "\n".join([*speech, in_full]) if in_full else ""
        await keep_roll(visit.bot, visit.call.actor, text, for_gm, is_signed=True)
    return made
