"""What players keep for themselves: counters, and what happens while they are not there."""

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Cog, Interaction, NameText, fixed_choices
from bot.flows import catching_up, verbs
from bot.flows.context import Visit
from bot.flows.orders import set_plan
from bot.messaging.replies import Call
from bot.table.commands import HandOver
from bot.ui.cards import Card
from bot.ui.matching import exact_match, match
from bot.ui.text import plain
from rules.engine import require
from rules.engine.fighters import BEST_DEFENCE, Plan, Until
from rules.engine.names import folded
from rules.engine.player_commands import Count, Entrust

_ASK = "ask-me"


def _counters(visit: Visit, options: app_commands.Namespace) -> list[str]:
    return list(visit.own_fighter(options.fighter).counters)


def _defences(visit: Visit, _: object = None) -> list[str]:
    return [_ASK, BEST_DEFENCE, *visit.encounter.standing_defences]


class Players(Cog):
    """The `/counter` and `/me` commands."""

    group = app_commands.Group(name="me", description="me")  # `/me tables` works anywhere.

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(
        name=autocomplete.listing(_counters), fighter=autocomplete.own_fighter
    )
    async def counter(
        self,
        interaction: Interaction,
        name: NameText,
        add: int = 0,
        to: int | None = None,
        fighter: str | None = None,
    ) -> None:
        visit = await self.bot.visit(interaction)
        who = visit.own_fighter(fighter)
        alike = (counter for counter in who.counters if folded(counter) == folded(name))
        # Under a weapon's own key, a counter is its ammunition in either language.
        keys = [*who.counters, *(thing for listed in who.lists for thing in listed.things(who))]
        known = next(alike, None) or exact_match(visit.view, name, keys) or plain(name).strip()
        if to is None and add <= 0:
            require(known in who.counters, "no-such-counter", text=name)
        if to is None and not add:
            await visit.call.private(Card(f"{visit.view.show(known)}: **{who.counters[known]}**"))
            return
        amount = add if to is None else to + add
        await visit.play(Count(who.id, known, amount, outright=to is not None))

    @group.command()
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def away(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self._entrust(interaction, fighter, away=True)

    @group.command()
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def back(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self._entrust(interaction, fighter, away=False)

    @group.command()
    @app_commands.autocomplete(
        defence=autocomplete.listing(_defences), fighter=autocomplete.own_fighter
    )
    async def auto(
        self,
        interaction: Interaction,
        defence: str | None = None,
        rolls: bool | None = None,
        fighter: str | None = None,
        reactions: bool | None = None,
    ) -> None:
        visit = await self.bot.visit(interaction)
        habits: dict[str, object] = {} if rolls is None else {"rolls": rolls}
        if defence:
            chosen = match(visit.view, defence, _defences(visit))
            habits["defence"] = None if chosen == _ASK else chosen
            habits["asks_to_defend"] = chosen == _ASK
        if reactions is not None:
            habits["declines"] = not reactions
        habits = habits or {"defence": BEST_DEFENCE, "rolls": True}
        await self._entrust(interaction, fighter, **habits)

    @group.command()
    @app_commands.choices(plan=fixed_choices(*Plan), until=fixed_choices(*Until))
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def orders(
        self,
        interaction: Interaction,
        plan: str | None = None,
        until: str | None = None,
        fighter: str | None = None,
    ) -> None:
        visit = await self.bot.visit(interaction)
        if plan or until:
            standing = Plan(plan or Plan.ATTACK), Until(until or Until.HURT)
            await set_plan(visit, visit.own_fighter(fighter), *standing)
        else:
            await verbs.show_orders(visit, fighter)

    @group.command()
    async def recap(self, interaction: Interaction) -> None:
        visit = await self.bot.visit(interaction)
        await visit.call.private_pages(await catching_up.recap(visit), "\n\n")

    @group.command()
    async def tables(self, interaction: Interaction) -> None:
        call = Call.of(interaction)
        lines = await catching_up.tables_awaiting(self.services, call.actor)
        await call.private_pages(lines or [self.services.voice(interaction).say("awaited-nowhere")])

    @group.command(name="hand-over")
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def hand_over(
        self, interaction: Interaction, user: discord.User | None = None, fighter: str | None = None
    ) -> None:
        visit = await self.bot.visit(interaction)
        require(not (user and user.bot), "not-a-person")
        require(not visit.table.seating.duellists, "duel-is-closed")
        await visit.play(HandOver(visit.own_fighter(fighter).id, user.id if user else None))

    async def _entrust(self, interaction: Interaction, name: str | None, **habits: object) -> None:
        visit = await self.bot.visit(interaction)
        fighter = visit.own_fighter(name)
        await visit.play(Entrust(fighter.id, replace(fighter.habits, **habits)))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Players(bot))
