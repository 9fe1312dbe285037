"""`/encounter`: opening a table, coming and going, and seeing how things stand."""

from discord import app_commands

from bot import changes, permissions, suggestions
from bot.call import Call
from bot.client import Gyoji
from bot.cog import Cog, Interaction, LineText, NameText, offer_games, server_group
from bot.game import PLAIN_TEMPLATE
from bot.sheets.recruits import PARTY, recruit, sample_fighters
from bot.ui.cards import Button, Card, address, choice_rows
from bot.ui.matching import exact_match, match, partial_matches
from bot.ui.results import JOIN_ROUTE
from bot.ui.text import plain
from bot.ui.tracker import MINE_ROUTE, STATUS_ROUTE, appearance, name_of, tracker_lines
from bot.ui.view import Voice
from bot.visit import Visit
from rules.engine import Fighter, FighterId, require
from rules.engine.table import End, folded

_DISMISS_ROUTE = "dismiss"


def _free_characters(visit: Visit, _: object = None) -> list[str]:
    """PCs at the table whom nobody plays, and then the ready-made ones that are not here."""
    encounter, seating = visit.encounter, visit.table.seating
    unplayed = [each.id for each in encounter if each.pc and not seating.player_of(each)]
    present = {folded(each.name) for each in encounter}
    ready_made = (key for key, template in visit.game.templates.items() if template.pc)
    absent = [
        key for key in ready_made if not present & set(map(folded, visit.view.words.spellings(key)))
    ]
    return [*unplayed, *absent]


class Encounter(Cog):
    group = server_group("encounter")

    async def cog_load(self) -> None:
        offer_games(self.bot, self.start)
        self.bot.routes |= {
            JOIN_ROUTE: self.on_join,
            MINE_ROUTE: self.on_mine,
            STATUS_ROUTE: self.on_status,
            _DISMISS_ROUTE: self.on_dismiss,
        }

    @group.command()
    async def start(self, interaction: Interaction, system: str, sample: bool = False) -> None:
        call = Call.of(interaction)
        table = await self.bot.referee.table(call.actor.channel_id)
        seated = table if table and permissions.is_gm(table, call.actor.user_id) else None
        voice = Voice(
            self.bot.games.words(system, (seated.seating if seated else call.actor).language)
        )
        staying = (
            [each for each in seated.encounter if not (each.pc or seated.encounter.round)]
            if seated
            else []
        )
        fighters = list(sample_fighters(self.bot.games[system], voice, staying)) if sample else []
        command = changes.Start(
            system, [f for f in fighters if f.pc], [f for f in fighters if not f.pc]
        )
        await self.bot.show(call, await self.bot.referee.submit(call.actor, command))

    @group.command()
    @app_commands.autocomplete(character=suggestions.listing(_free_characters))
    async def join(
        self,
        interaction: Interaction,
        character: NameText | None = None,
        side: NameText | None = None,
        stats: LineText | None = None,
    ) -> None:
        await _join(await self.bot.visit(interaction), character, side, stats)

    async def on_join(self, interaction: Interaction, parts: list[str]) -> None:
        await _join(await self.bot.visit(interaction, int(parts[0])), parts[1])

    @group.command()
    @app_commands.autocomplete(fighter=suggestions.own_fighter)
    async def leave(self, interaction: Interaction, fighter: str | None = None) -> None:
        visit = await self.bot.visit(interaction)
        await visit.play(changes.Leave(visit.own_fighter(fighter).id))

    @group.command()
    @app_commands.autocomplete(fighter=suggestions.any_fighter)
    async def status(self, interaction: Interaction, fighter: str | None = None) -> None:
        visit = await self.bot.visit(interaction)
        if fighter:
            await _show_fighter(visit, visit.fighter(fighter))
            return
        await visit.call.private_pages(tracker_lines(visit.game, visit.view))
        await self.bot.stage.bring_back(visit.call, visit.table)

    async def on_status(self, interaction: Interaction, parts: list[str]) -> None:
        visit = await self.bot.visit(interaction, int(parts[0]))
        if parts[1:]:
            await _show_fighter(visit, visit.fighter(parts[1]))
        else:
            await visit.call.private_pages(tracker_lines(visit.game, visit.view))

    async def on_mine(self, interaction: Interaction, parts: list[str]) -> None:
        visit = await self.bot.visit(interaction, int(parts[0]))
        own = visit.own_fighters()
        require(own, "no-fighter")
        if len(own) == 1:
            await _show_fighter(visit, own[0])
            return
        question = visit.view.label("form-fighter")
        buttons = [
            Button(plain(each.name), address(STATUS_ROUTE, visit.table.id, each.id)) for each in own
        ]
        await visit.call.private(Card(question, choice_rows(question, buttons)))

    @group.command()
    async def end(self, interaction: Interaction) -> None:
        await (await self.bot.visit(interaction)).play(End())

    @group.command()
    async def dismiss(self, interaction: Interaction) -> None:
        visit = await self.bot.visit(interaction)
        permissions.check_may_propose(visit.table, visit.user_id)
        confirm = Button(
            visit.view.label("button-dismiss"), address(_DISMISS_ROUTE, visit.table.id)
        )
        await visit.call.private(Card(visit.view.say("confirm-dismiss"), [[confirm]]))

    async def on_dismiss(self, interaction: Interaction, parts: list[str]) -> None:
        await (await self.bot.visit(interaction, int(parts[0]))).play(changes.Dismiss())

    @group.command(name="take-over")
    async def take_over(self, interaction: Interaction) -> None:
        await (await self.bot.visit(interaction)).play(changes.TakeOver())


async def _join(
    visit: Visit, character: str | None, side: str | None = None, stats: str | None = None
) -> None:
    free = _free_characters(visit)
    if not character and not stats and len(free) != 1:
        await _ask_which(visit, free)
        return
    key = _meant_character(visit, character, free, is_new=bool(stats))
    if key in visit.encounter.fighters:
        require(not side and not stats, "ask-the-gm", fighter=key)
        await visit.play(changes.Claim(FighterId(key)))
        return
    voice = visit.bot.games.public_view(visit.table)
    if key in visit.game.templates:
        sheet = recruit(visit.game, voice, key, stats=stats or "")
    else:
        sheet = recruit(visit.game, voice, PLAIN_TEMPLATE, key, stats or "")
    sheet.pc, sheet.side = True, visit.side(side) if side else PARTY
    await visit.play(changes.Join(sheet))


def _meant_character(visit: Visit, text: str | None, free: list[str], *, is_new: bool) -> str:
    """The id of a fighter or a template, or else the name of a new or returning character."""
    if not text:
        return visit.call.interaction.user.display_name if is_new else free[0]
    if exact := exact_match(visit.view, text, [*(each.id for each in visit.view.fighters), *free]):
        return exact
    # A ready-made character is seated under its name in the table's language.
    if template := exact_match(visit.view, text, visit.game.templates):
        names = set(map(folded, visit.view.words.spellings(template)))
        if seated := [each.id for each in visit.view.fighters if folded(each.name) in names]:
            return seated[0]
    returning = any(
        each.pc and folded(each.name) == folded(text) for each in visit.encounter.departed.values()
    )
    if is_new or returning:
        return text
    require(partial_matches(visit.view, text, free), "no-such-character", text=text)
    return match(visit.view, text, free)


async def _ask_which(visit: Visit, free: list[str]) -> None:
    require(not visit.table.seating.duellists, "duel-is-closed")
    buttons = [
        Button(plain(visit.view.word(key)), address(JOIN_ROUTE, visit.table.id, key))
        for key in free
    ]
    await visit.call.private(
        Card(visit.view.say("join-which"), choice_rows(visit.view.label("form-fighter"), buttons))
    )


async def _show_fighter(visit: Visit, fighter: Fighter) -> None:
    if visit.view.knows(fighter):
        await visit.call.private(visit.game.status(visit.view, fighter))
    else:
        await visit.call.private(
            Card(f"{name_of(visit.view, fighter)} {appearance(visit.view, fighter)}")
        )


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Encounter(bot))
