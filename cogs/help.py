"""`/help`: what the reader can do now, in this channel's game."""

from collections.abc import Iterator

from discord import app_commands

from bot.client import Gyoji
from bot.cog.base import Cog, Interaction, anywhere, fixed_choices
from bot.flows.context import Visit
from bot.flows.verbs import usable_offers
from bot.messaging.replies import Call
from bot.table.permissions import is_refereed
from bot.ui.cards import Button, Card, Row
from bot.ui.hints import all_hints
from bot.ui.routes import Route
from bot.ui.text import fit, small
from bot.ui.tracker import ACT_ROUTE, tracker_lines
from bot.ui.view import Voice
from rules.engine import require
from rules.engine.offers import Offer

_ROUTE = Route[str]("help")
_ACTIONS = "action-list"
_TOPICS = (_ACTIONS, "dice", "characters", "player", "gm")


class Help(Cog):
    """The `/help` command and its topic buttons."""

    @app_commands.command()
    @anywhere
    @app_commands.choices(topic=fixed_choices(*_TOPICS))
    async def help(self, interaction: Interaction, topic: str | None = None) -> None:
        await self._show(interaction, topic)

    @_ROUTE.handler
    async def on_topic(self, interaction: Interaction, topic: str) -> None:
        await self._show(interaction, topic)

    async def _show(self, interaction: Interaction, topic: str | None) -> None:
        call = Call.of(interaction)
        voice = self.services.voice(interaction)
        table, system = await self.services.channel_game(call.actor)
        if topic == _ACTIONS:
            require(system, "help-needs-a-game")
            await self._explain_actions(call, str(system))
            return
        others = [Button(voice.word(other), _ROUTE(other)) for other in _TOPICS if other != topic]
        rows: list[Row] = [others]
        if topic:
            lines = [voice.say(f"help-{topic}")]
        elif table:
            visit = await self.bot.visit(interaction)
            heading = tracker_lines(visit.game, visit.view)[0]
            lines = [heading, *_advice(visit), small(visit.view.first_of(["help-rules"], {}) or "")]
            if _own_verbs(visit):
                act = Button(voice.label("button-act"), ACT_ROUTE(table.id), primary=True)
                rows.insert(0, [act])
        else:
            lines = [voice.say("help-no-table" if call.actor.guild_id else "help-direct")]
        await call.private(Card(fit(lines, "…"), rows))

    async def _explain_actions(self, call: Call, system: str) -> None:
        """Every action of a game, each with its line, and under it those of its options."""
        games = self.services.games
        voice = Voice(games.words(system, call.actor.language))
        lines = [
            voice.say("help-actions", game=system),
            *all_hints(voice, games[system].rules.verbs),
        ]
        await call.private_pages(lines)


def _advice(visit: Visit) -> Iterator[str]:
    view, encounter = visit.view, visit.encounter
    if verbs := _own_verbs(visit):
        names = view.listed(view.say(f"verb-{offer.verb.tag()}") for offer in verbs)
        yield view.say("help-you-can", fighter=verbs[0].fighter.id, verbs=names)
    if not is_refereed(visit.table):
        yield view.say("help-no-gm")
    if view.is_gm:
        if encounter.finished:
            yield view.say("help-gm-over")
        elif encounter.round:
            yield view.say("help-gm-fighting")
        else:
            sides = {fighter.side for fighter in encounter}
            yield view.say("help-gm-ready" if len(sides) > 1 else "help-gm-gathering")
    elif not visit.own_fighters():
        yield view.say("help-onlooker" if visit.table.seating.duellists else "help-join")
    else:
        yield view.say("help-player-fighting" if encounter.agenda else "help-player-resting")


def _own_verbs(visit: Visit) -> list[Offer]:
    """Those of the reader's fighter whom the table is waiting for."""
    prompt = visit.encounter.prompt
    waiting = {seat.fighter for seat in prompt.waiting} if prompt else set()
    fighter = next((own for own in visit.own_fighters() if own.id in waiting), None)
    return usable_offers(visit, fighter) if fighter else []


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Help(bot))
