"""One person's interaction with their channel's table: what a cog works with."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Generic, cast

from bot.flows import proposals
from bot.game import Game
from bot.messaging.replies import Call
from bot.referee import Expected
from bot.sheets.recruits import FOES, PARTY
from bot.table import permissions
from bot.table.journal import Ruling
from bot.table.state import Table
from bot.ui.matching import exact_match, find_fighter, match
from bot.ui.view import View
from rules.engine import Command, Fighter, Refusal, require
from rules.engine.scene import E, E_co

if TYPE_CHECKING:
    from bot.client import Gyoji


@dataclass(frozen=True)
class Visit(Generic[E_co]):
    """One person's command or press at their channel's table, and what they can see of it."""

    bot: Gyoji
    call: Call
    table: Table

    @cached_property
    def view(self) -> View[E_co]:
        return cast("View[E_co]", self.bot.games.private_view(self.table, self.call.actor))

    @cached_property
    def public_view(self) -> View[E_co]:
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

    def playing(self, rules: type[E]) -> Visit[E]:
        """For a command that belongs to one game."""
        require(isinstance(self.encounter, rules), "wrong-game", game=self.encounter.system())
        return cast("Visit[E]", self)

    def fighter(self, text: str) -> Fighter:
        return find_fighter(self.view, text)

    def own_fighters(self) -> list[Fighter]:
        return permissions.own_fighters(self.table, self.user_id)

    def own_fighter(self, text: str | None) -> Fighter:
        """The named fighter, if the caller may act for them, or else the caller's only one."""
        if text:
            fighter = self.fighter(text)
            permissions.check_may_act_for(self.table, self.user_id, fighter)
            return fighter
        own = self.own_fighters()
        own = [each for each in own if self.table.seating.player_of(each)] or own
        if len(own) != 1:
            raise Refusal("name-the-fighter" if own else "no-fighter")
        return own[0]

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys((PARTY, FOES, *(each.side for each in self.view.fighters))))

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
        self, command: Command, prompt: int | None = None, version: int | None = None
    ) -> Ruling | None:
        """Have the referee carry a command out. None if it must first be put to the other duellist."""
        try:
            return await self.bot.referee.submit(
                self.call.actor, command, Expected(self.table.id, prompt, version)
            )
        except permissions.NeedsConsent:
            await proposals.propose(self, command)
            return None

    async def play(
        self, command: Command, prompt: int | None = None, version: int | None = None
    ) -> None:
        if ruling := await self.submit(command, prompt, version):
            await self.bot.show(self.call, ruling)
