"""`/encounter`: opening a table, coming and going, and seeing how things stand."""

from discord import app_commands

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Cog, Interaction, LineText, NameText, offer_games, server_group
from bot.flows.context import Visit
from bot.flows.join import join, joinable
from bot.flows.replays import send_replay
from bot.messaging.replies import Call
from bot.sheets.recruits import sample_fighters
from bot.table import permissions
from bot.table.commands import Dismiss, Leave, Start, TakeOver
from bot.ui.cards import Button, Card, choice_rows
from bot.ui.looks import status_frame
from bot.ui.results import JOIN_ROUTE
from bot.ui.routes import Route
from bot.ui.text import plain
from bot.ui.tracker import MINE_ROUTE, STATUS_ROUTE, appearance, name_of, tracker_lines
from bot.ui.view import Voice
from rules.engine import Fighter, require
from rules.engine.table import End, outsiders

_DISMISS_ROUTE = Route[int]("dismiss")
_END_ROUTE = Route[int]("end")


class Encounter(Cog):
    """The `/encounter` commands, and the buttons for joining and for status."""

    group = server_group("encounter")

    async def cog_load(self) -> None:
        await super().cog_load()
        offer_games(self.bot, self.start)

    @group.command()
    async def start(self, interaction: Interaction, system: str, sample: bool = False) -> None:
        call = Call.of(interaction)
        table = await self.services.referee.table(call.actor.channel_id)
        is_gm = table and permissions.is_gm(
            permissions.as_seen_by(table, call.actor), call.actor.user_id
        )
        seated = table if is_gm and table and table.encounter.system() == system else None
        seating = (seated or await self.services.referee.blank_table(call.actor, system)).seating
        voice = Voice(self.services.games.words(system, seating.language))
        leaving = outsiders(seated.encounter) if seated and seated.encounter.round else []
        present = seated.encounter if seated else ()
        staying = [fighter for fighter in present if not fighter.pc and fighter not in leaving]
        fighters = (
            list(sample_fighters(self.services.games[system], voice, staying)) if sample else []
        )
        pcs = [fighter for fighter in fighters if fighter.pc]
        command = Start(system, pcs, [fighter for fighter in fighters if not fighter.pc])
        await self.services.show(call, await self.services.referee.submit(call.actor, command))

    @group.command()
    @app_commands.autocomplete(character=autocomplete.looked_up(joinable))
    async def join(
        self,
        interaction: Interaction,
        character: NameText | None = None,
        side: NameText | None = None,
        stats: LineText | None = None,
    ) -> None:
        await join(await self.bot.visit(interaction), character, side, stats)

    @JOIN_ROUTE.handler
    async def on_join(self, interaction: Interaction, table: int, character: str) -> None:
        await join(await self.bot.visit(interaction, table), character)

    @group.command()
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def leave(self, interaction: Interaction, fighter: str | None = None) -> None:
        visit = await self.bot.visit(interaction)
        await visit.play(Leave(visit.own_fighter(fighter).id))

    @group.command()
    @app_commands.autocomplete(fighter=autocomplete.any_fighter)
    async def status(self, interaction: Interaction, fighter: str | None = None) -> None:
        visit = await self.bot.visit(interaction)
        if fighter:
            await _show_fighter(visit, visit.fighter(fighter))
            return
        await visit.call.private_pages(tracker_lines(visit.game, visit.view))
        await self.services.stage.bring_back(visit.call, visit.table)

    @STATUS_ROUTE.handler
    async def on_status(self, interaction: Interaction, table: int, fighter: str = "") -> None:
        visit = await self.bot.visit(interaction, table)
        if fighter:
            await _show_fighter(visit, visit.fighter(fighter))
        else:
            await visit.call.private_pages(tracker_lines(visit.game, visit.view))

    @MINE_ROUTE.handler
    async def on_mine(self, interaction: Interaction, table: int) -> None:
        visit = await self.bot.visit(interaction, table)
        own = visit.own_fighters()
        require(own, "no-fighter")
        if len(own) == 1:
            await _show_fighter(visit, own[0])
            return
        question = visit.view.label("form-fighter")
        buttons = [Button(plain(mine.name), STATUS_ROUTE(visit.table.id, mine.id)) for mine in own]
        await visit.call.private(Card(question, choice_rows(question, buttons)))

    @group.command()
    async def end(self, interaction: Interaction) -> None:
        visit = await self.bot.visit(interaction)
        if not (visit.view.is_gm and visit.encounter.round and not visit.encounter.finished):
            await visit.play(End())
            return
        confirm = Button(visit.view.label("button-end"), _END_ROUTE(visit.table.id))
        await visit.call.private(Card(visit.view.say("confirm-end"), [[confirm]]))

    @_END_ROUTE.handler
    async def on_end(self, interaction: Interaction, table: int) -> None:
        await (await self.bot.visit(interaction, table)).play(End())

    @group.command()
    async def log(
        self, interaction: Interaction, secrets: bool = False, evening: bool = False
    ) -> None:
        await send_replay(await self.bot.visit(interaction), secrets=secrets, evening=evening)

    @group.command()
    async def dismiss(self, interaction: Interaction) -> None:
        visit = await self.bot.visit(interaction)
        permissions.check_may_propose(visit.table, visit.user_id)
        confirm = Button(visit.view.label("button-dismiss"), _DISMISS_ROUTE(visit.table.id))
        await visit.call.private(Card(visit.view.say("confirm-dismiss"), [[confirm]]))

    @_DISMISS_ROUTE.handler
    async def on_dismiss(self, interaction: Interaction, table: int) -> None:
        await (await self.bot.visit(interaction, table)).play(Dismiss())

    @group.command(name="take-over")
    async def take_over(self, interaction: Interaction) -> None:
        await (await self.bot.visit(interaction)).play(TakeOver())


async def _show_fighter(visit: Visit, fighter: Fighter) -> None:
    if visit.view.knows(fighter):
        card = visit.game.status(visit.view, fighter)
    else:
        card = Card(f"{name_of(visit.view, fighter)} {appearance(visit.view, fighter)}")
    await visit.call.private(status_frame(visit.view, fighter, card))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Encounter(bot))
