"""One user's library as a command sees it, and its bearing on the table where they sit."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from bot.flows.context import Visit
from bot.flows.services import Services
from bot.i18n import words_for
from bot.messaging.replies import Call
from bot.sheets import palette
from bot.sheets.cards import title
from bot.sheets.character import fighter_of, texts_of
from bot.storage.library import Character, Listed, Outline
from bot.table.seating import with_player
from bot.table.state import Board, History, Seating, Table
from bot.ui.view import Voice
from rules.engine import Fighter, FighterId, Refusal, require
from rules.engine.names import folded, likeness
from rules.engine.revising import Revise

L = TypeVar("L", Character, Outline)


@dataclass(frozen=True)
class Shelf:
    """One user's library as a command sees it, with the channel's table and game.

    A library can be large, so a command lists it and then reads only the sheets that it needs.
    """

    bot: Services
    call: Call
    characters: list[Character]
    """Those whose sheets have been read."""
    table: Table | None
    usual_game: str | None
    outlines: Sequence[Outline] = ()
    """Of the whole library, with those of the channel's game first."""

    @classmethod
    async def listed(cls, bot: Services, call: Call) -> Shelf:
        """The caller's shelf, with no sheet read."""
        table, game = await bot.channel_game(call.actor)
        outlines = await bot.library.outlines(call.actor.user_id)
        outlines = [saved for saved in outlines if saved.system in bot.games]
        outlines.sort(key=lambda outline: outline.system != game)
        return cls(bot, call, [], table, game, outlines)

    @classmethod
    async def for_play(cls, bot: Services, call: Call) -> Shelf:
        """The caller's shelf, with the sheet of the character in play read."""
        shelf = await cls.listed(bot, call)
        return await shelf.reading(filter(None, [shelf._in_play(shelf.outlines)]))

    @classmethod
    async def of(cls, bot: Services, call: Call) -> Shelf:
        """The caller's shelf, with every sheet read."""
        shelf = await cls.listed(bot, call)
        return await shelf.reading(shelf.outlines)

    async def reading(self, outlines: Iterable[Outline]) -> Shelf:
        """This shelf, with the sheets of these read."""
        return replace(self, characters=[await self._read(outline) for outline in outlines])

    async def fetch(self, text: str | None) -> Character:
        """Read the character whom `find` would find in the whole library."""
        return await self._read(self._meant(self.outlines, text))

    async def _read(self, outline: Outline) -> Character:
        return await self.bot.library.read(self.call.actor.user_id, outline)

    def voice(self, system: str | None = None) -> Voice:
        """A voice in the caller's language, with a game's words if one is named."""
        language = self.call.actor.language
        return Voice(self.bot.games.words(system, language) if system else words_for(language))

    def find(self, text: str | None) -> Character:
        """A character by name, handle or label. With no text, the one in play, or the first."""
        return self._meant(self.characters, text)

    def _meant(self, among: Sequence[L], text: str | None) -> L:
        require(among, "library-empty")
        if not text:
            return self._in_play(among) or among[0]
        for matches in (
            lambda saved: handle(saved) == text,
            lambda saved: folded(saved.name) == folded(text),
            lambda saved: title(self.voice(), saved) == text,
        ):
            if found := next(filter(matches, among), None):
                return found
        similar = [saved for saved in among if folded(text) in folded(saved.name)]
        require(len(similar) == 1, "not-in-library", text=text)
        return similar[0]

    def same_as(self, character: Character) -> Character | None:
        """The saved character of the same game and name, if there is one."""
        return next((own for own in self.characters if handle(own) == handle(character)), None)

    def namesakes(self, characters: Iterable[Character]) -> list[Outline]:
        """What is saved under the same games and names as these."""
        handles = set(map(handle, characters))
        return [outline for outline in self.outlines if handle(outline) in handles]

    @cached_property
    def seated(self) -> list[Fighter]:
        """The fighters whom the caller plays at this channel's table."""
        if not self.table:
            return []
        player_of = self.table.seating.player_of
        return [pc for pc in self.table.encounter if player_of(pc) == self.call.actor.user_id]

    def seat_of(self, character: Listed) -> Fighter | None:
        """The caller's fighter at this table who is this character, if any."""
        here = self.seated if character.system == self.usual_game else []
        return next((pc for pc in here if likeness(pc.name) == likeness(character.name)), None)

    @property
    def in_play(self) -> Character | None:
        """The one that is seated here, or else the latest of the channel's game."""
        return self._in_play(self.characters)

    def _in_play(self, among: Sequence[L]) -> L | None:
        if self.seated:
            return next(filter(self.seat_of, among), None)
        singles = (saved for saved in among if not saved.members)
        return next((saved for saved in singles if self.usual_game in (None, saved.system)), None)

    def alone(self) -> Visit | None:
        """A table that is stored nowhere, at which the character in play can make a check."""
        character = self.in_play
        if character is None:
            return None
        game = self.bot.games[character.system]
        fighter = fighter_of(game, character)
        encounter = game.rules()
        fighter.id = FighterId("#1")
        fighter.pc = True
        encounter.fighters[fighter.id] = fighter
        actor = self.call.actor
        language = actor.server_language or actor.language
        seating = with_player(Seating(language), fighter, actor.user_id)
        table = Table(
            0, actor.channel_id, actor.guild_id, 0, encounter, seating, History(), Board()
        )
        return Visit(self.bot, self.call, table)

    def expand(self, expression: str) -> tuple[str, str]:
        """A roll with its variables filled in, and the game of the sheet that they came from."""
        character = self.in_play
        if character:
            system = character.system
            fighter = self.seat_of(character) or fighter_of(self.bot.games[system], character)
        elif self.seated and self.usual_game:
            system, fighter = self.usual_game, self.seated[0]
        else:
            raise Refusal("variables-need-a-sheet")
        lines = character.palette if character else ()
        derived = self.bot.games[system].derived(fighter)
        return palette.expand(expression, self.voice(system), fighter, lines, derived), system

    async def bring_to_the_table(self, character: Character, earlier: Character | None) -> bool:
        """Change what changed in the library, so that wounds and maiming stay. False if nothing did."""
        seated = self.seat_of(character)
        game = self.bot.games[character.system]
        if not (seated and self.table) or character.members:
            return False
        old = texts_of(fighter_of(game, earlier) if earlier and not earlier.members else seated)
        new, present = texts_of(fighter_of(game, character)), texts_of(seated)
        edited = {key: text for key, text in new.items() if text != old.get(key)}
        changed = {key: text for key, text in edited.items() if text != present.get(key)}
        dropped = (key for key in old if key not in new and key in present)
        gone = [key for key in dropped if key.rpartition(".")[0] not in old]
        if changed or gone:
            await Visit(self.bot, self.call, self.table).play(Revise(seated.id, changed, gone))
        return bool(changed or gone)


def handle(character: Listed) -> str:
    """A character's key within one library, short enough for a button."""
    return f"{character.system}/{zlib.crc32(folded(character.name).encode()):x}"


async def visit_or_sheet(bot: Services, call: Call, otherwise: str = "no-encounter") -> Visit:
    """The caller at their table, or where none is open, alone with a character of their own."""
    if await bot.referee.table(call.actor.channel_id):
        return await Visit.of(bot, call)
    if visit := (await Shelf.for_play(bot, call)).alone():
        return visit
    raise Refusal(otherwise)
