"""The paragraphs of a replay: events without the housekeeping, speech, and rolls."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, Self

from msgspec.structs import replace

from bot.game import Game
from bot.i18n import Words
from bot.storage.records import Standing
from bot.storage.remarks import Remark
from bot.ui.narration import narrate
from bot.ui.text import bold, escape
from bot.ui.tones import Tone, tone_of
from bot.ui.view import View, Voice
from rules.engine import Event
from rules.engine.events import Joined, Shown, Spoke

Kind = Literal["action", "speech", "roll"]


class Paragraph(str):
    """Text in a message's markup, which knows what kind of thing it tells."""

    kind: Kind
    tone: Tone

    def __new__(cls, text: str, kind: Kind = "action", tone: Tone = Tone.PLAIN) -> Self:
        paragraph = super().__new__(cls, text)
        paragraph.kind = kind
        paragraph.tone = tone
        return paragraph


def view_of(game: Game, words: Words, roster: Sequence[Standing], *, for_gm: bool) -> View:
    """A view of just enough of an encounter to name its fighters, as secret as they then were."""
    fighters = {standing.id: standing.as_fighter() for standing in roster}
    return View(words, game.rules(fighters=fighters), for_gm)


def of_events(
    game: Game, view: View, events: Sequence[Event], *, in_a_fight: bool
) -> Iterator[Paragraph]:
    """The story in some events, passage by passage."""
    starts = [index for index, event in enumerate(events) if event.opens_passage]
    for start, stop in pairwise([0, *starts, len(events)]):
        told = [
            replace(event, unseen=False) if view.is_gm and isinstance(event, Spoke) else event
            for event in events[start:stop]
            if not _is_housekeeping(event, in_a_fight=in_a_fight)
        ]
        for passage in narrate(view, told):
            kind: Kind = "speech" if isinstance(told[0], Spoke) else "action"
            yield Paragraph(passage.text, kind, tone_of(view, told, game.cues))


def _is_housekeeping(event: Event, *, in_a_fight: bool) -> bool:
    if isinstance(event, Shown):
        return not event.appears
    if isinstance(event, Joined):  # Those who were there from the start are in the chart.
        return not in_a_fight
    return event.is_housekeeping


def of_remark(voice: Voice, remark: Remark, *, for_gm: bool) -> Paragraph:
    """A line or a roll. It is empty for a roll of which the players were told nothing."""
    if remark.kind == "speech":
        unseen = remark.unseen and not for_gm
        text = voice.say("speech", name=remark.name, text=remark.text, unseen=unseen)
        return Paragraph(text, "speech")
    text = remark.private_text if for_gm and remark.private_text else remark.text
    roller = voice.word("gm") if remark.by_gm else remark.name
    return Paragraph(f"{bold(escape(roller))}\n{text}" if roller else text, "roll")
