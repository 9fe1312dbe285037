"""One person's interaction with their channel's table: what a cog works with."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, cast

import msgspec

from bot.flows.proposal_cards import OF_THE_TABLE, Proposal, proposal_card
from bot.flows.services import Services
from bot.game import Game
from bot.messaging.replies import Call
from bot.referee import Expected
from bot.sheets.recruits import FOES, PARTY
from bot.storage.books import Book
from bot.table import permissions
from bot.table.commands import Import
from bot.table.journal import Ruling
from bot.table.state import Table
from bot.ui.matching import Suits, exact_match, find_fighter, find_fighters, match
from bot.ui.view import View
from rules.engine import Command, Fighter, Refusal, require
from rules.engine.amending import is_amendment
from rules.engine.scene import E, E_co
from rules.engine.secrecy import Show
from rules.engine.several import Several
from rules.engine.table import Add


@dataclass(frozen=True)
class Visit(Generic[E_co]):
    """One person's command or press at their channel's table, and what they can see of it."""

    bot: Services
    call: Call
    table: Table

    @staticmethod
    async def of(bot: Services, call: Call, table_id: int | None = None) -> Visit:
        """The caller at their channel's table, which for a button must be the one that it names."""
        table = await bot.referee.table(call.actor.channel_id)
        require(table_id is None or (table and table.id == table_id), "stale-table")
        if table is None:
            raise Refusal("no-encounter")
        bot.stage.look(table)
        return Visit(bot, call, permissions.as_seen_by(table, call.actor))

    @cached_property
    def view(self) -> View[E_co]:
        """The encounter as the caller may see it, in their language."""
        return cast("View[E_co]", self.bot.games.private_view(self.table, self.call.actor))

    @cached_property
    def public_view(self) -> View[E_co]:
        """The encounter as the channel may see it, in the table's language."""
        return cast("View[E_co]", self.bot.games.public_view(self.table))

    @property
    def game(self) -> Game:
        return self.bot.games.of(self.table)

    @property
    def encounter(self) -> E_co:
        return cast(E_co, self.table.encounter)

    @property
    def user_id(self) -> int:
        return self.call.actor.user_id

    async def book(self) -> Book | None:
        """The table's book, if it has one."""
        return await self.bot.books.of(self.table.guild_id, self.encounter)

    async def stocked_game(self) -> Game:
        """The game, with the powers and gear of the table's book for sheets to draw on."""
        book = await self.book()
        return self.game.stocked(book.stock) if book else self.game

    def playing(self, rules: type[E]) -> Visit[E]:
        """This visit, typed for one game. It is refused at a table of another."""
        require(isinstance(self.encounter, rules), "wrong-game", game=self.encounter.system())
        return cast("Visit[E]", self)

    def fighter(self, text: str) -> Fighter:
        """The fighter whom the text names, among those that the caller can see."""
        return find_fighter(self.view, text)

    def fighters(self, text: str, suits: Suits | None = None) -> list[Fighter]:
        """The fighters whom the text names: one, a side, or several with commas."""
        return find_fighters(self.view, text, suits)

    def own_fighters(self) -> list[Fighter]:
        return permissions.own_fighters(self.table, self.user_id)

    def own_fighter(self, text: str | None) -> Fighter:
        """The named fighter, if the caller may act for them, or else the caller's only one."""
        if text:
            fighter = self.fighter(text)
            permissions.check_may_act_for(self.table, self.user_id, fighter)
            return fighter
        own = self.own_fighters()
        own = [fighter for fighter in own if self.table.seating.player_of(fighter)] or own
        if len(own) != 1:
            raise Refusal("name-the-fighter" if own else "no-fighter")
        return own[0]

    @property
    def sides(self) -> list[str]:
        """The party, the foes, and any other side that the caller can see."""
        present = (fighter.side for fighter in self.view.fighters)
        return list(dict.fromkeys((PARTY, FOES, *present)))

    def side(self, text: str) -> str:
        """A side that exists, by its name in either language, or else a new one."""
        return exact_match(self.view, text, self.sides) or text.strip()

    def one_of(self, field: str, text: str | None, values: Sequence[str]) -> str | None:
        """What was typed into an optional field that not every game has."""
        if text is None:
            return None
        require(values, "field-does-not-apply", field=field)
        return str(match(self.view, text, values))

    async def submit(
        self,
        command: Command,
        prompt: int | None = None,
        version: int | None = None,
        line: str = "",
    ) -> Ruling | None:
        """Have the referee carry a command out. None if it waits for another's press."""
        expected = Expected(self.table.id, prompt, version)
        try:
            return await self.bot.referee.submit(self.call.actor, command, expected, line=line)
        except permissions.NeedsConsent:
            await propose(self, command)
            return None

    async def play(
        self, command: Command, prompt: int | None = None, version: int | None = None
    ) -> None:
        """Submit a command and show its result, unless it waits for another's press."""
        if ruling := await self.submit(command, prompt, version):
            await self.bot.show(self.call, ruling)


async def propose(visit: Visit, command: Command) -> None:
    """Put a command to the GM or the other duellist, on a card in the channel."""
    table = visit.table
    require(permissions.is_refereed(table), "no-gm")
    parts = command.commands if isinstance(command, Several) else [command]
    require(not any(isinstance(part, Add | Import | Show) for part in parts), "gm-only")
    # Refuse now what would be refused later.
    if not isinstance(command, OF_THE_TABLE) and not is_amendment(visit.encounter, command):
        await visit.bot.referee.rehearse(table, visit.call.actor, command)
    proposal = Proposal(table.id, table.version, visit.user_id, msgspec.to_builtins(command))
    key = await visit.bot.keepsakes.put(visit.call.actor, proposal)
    card = proposal_card(table, visit.game, visit.public_view, command, key, visit.user_id)
    await visit.call.public(card)
