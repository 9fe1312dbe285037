"""What players keep for themselves: counters, and what happens while they are not there."""

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Cog, Interaction, NameText, server_group
from bot.flows.context import Visit
from bot.table.commands import HandOver
from bot.ui.cards import Card
from bot.ui.matching import exact_match, match
from bot.ui.text import plain
from rules.engine import require
from rules.engine.fighters import BEST_DEFENCE
from rules.engine.names import folded
from rules.engine.player_commands import Count, Entrust

_ASK = "ask-me"


def _counters(visit: Visit, options: app_commands.Namespace) -> list[str]:
    return list(visit.own_fighter(options.fighter).counters)


def _defences(visit: Visit, _: object = None) -> list[str]:
    return [_ASK, BEST_DEFENCE, *visit.encounter.standing_defences]


class Players(Cog):
    """The `/counter` and `/me` commands."""

    group = server_group("me")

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
    ) -> None:
        visit = await self.bot.visit(interaction)
        habits: dict[str, object] = {} if rolls is None else {"rolls": rolls}
        if defence:
            chosen = match(visit.view, defence, _defences(visit))
            habits["defence"] = None if chosen == _ASK else chosen
        habits = habits or {"defence": BEST_DEFENCE, "rolls": True}
        await self._entrust(interaction, fighter, **habits)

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
