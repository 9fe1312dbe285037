"""`/duel`: a bout between two players, in any game, with no GM."""

import discord
import msgspec
from discord import app_commands

from bot import changes, permissions, suggestions
from bot.call import Call
from bot.client import Gyoji
from bot.cog import Cog, Interaction, NameText, offer_games
from bot.sheets.character import Character, fighter_of
from bot.sheets.recruits import ready_made
from bot.table import Actor
from bot.ui.addresses import token
from bot.ui.cards import Button, Card, address, choice_rows
from bot.ui.matching import match
from bot.ui.results import REMATCH_ROUTE
from bot.ui.text import mention
from bot.ui.view import Markup, Voice
from bot.words import words_for
from rules.engine import require
from rules.engine.table import folded

_ACCEPT_ROUTE, _DECLINE_ROUTE = "accept", "decline"


class Bout(msgspec.Struct):
    """A challenge, which has one character so far, or the start of a duel, which has two."""

    duellists: list[int]
    characters: list[Character]


class Duel(Cog):
    async def cog_load(self) -> None:
        offer_games(self.bot, self.duel)
        self.bot.routes |= {
            _ACCEPT_ROUTE: self.on_accept,
            _DECLINE_ROUTE: self.on_decline,
            REMATCH_ROUTE: self.on_rematch,
        }

    @app_commands.command()
    @app_commands.guild_only()
    async def duel(
        self,
        interaction: Interaction,
        opponent: discord.User,
        system: str | None = None,
        character: NameText | None = None,
    ) -> None:
        call = Call.of(interaction)
        require(not opponent.bot, "not-a-person")
        require(opponent.id != call.actor.user_id, "duel-yourself")
        table = await self.bot.referee.table(call.actor.channel_id)
        require(table is None or permissions.is_vacant(table), "table-taken")
        system = system or await self._usual_game(call.actor)
        voice = Voice(self.bot.games.words(system, call.actor.language))
        own = await self._choices(system, voice, call.actor.user_id)
        chosen = own[match(voice, character, list(own))] if character else next(iter(own.values()))
        key = await self.bot.keepsakes.put(
            call.actor, Bout([call.actor.user_id, opponent.id], [chosen])
        )
        theirs = [
            name
            for name in await self._choices(system, voice, opponent.id)
            if folded(name) != folded(chosen.name)
        ]
        await call.public(_challenge(voice, key, call.actor, opponent.id, chosen, theirs))

    @duel.autocomplete("character")
    async def _suggest(self, interaction: Interaction, typed: str) -> suggestions.Choices:
        actor = Call.of(interaction).actor
        system = interaction.namespace.system or await self._usual_game(actor)
        voice = Voice(self.bot.games.words(system, actor.language))
        return suggestions.choices(voice, typed, await self._choices(system, voice, actor.user_id))

    async def on_accept(self, interaction: Interaction, parts: list[str]) -> None:
        call, (key, language, pick) = Call.of(interaction), parts
        bout = await self.bot.keepsakes.get(int(key), Bout)
        require(call.actor.user_id == bout.duellists[1], "opponent-only")
        system = bout.characters[0].system
        voice = Voice(self.bot.games.words(system, language))
        choices = await self._choices(system, voice, call.actor.user_id)
        chosen = [each for name, each in choices.items() if token(name) == pick]
        require(chosen, "stale-button")
        call.from_prompt = True
        await self._begin(call, Bout(bout.duellists, [*bout.characters, chosen[0]]), language)

    async def on_decline(self, interaction: Interaction, parts: list[str]) -> None:
        call, bout = Call.of(interaction), await self.bot.keepsakes.get(int(parts[0]), Bout)
        require(call.actor.user_id in bout.duellists, "opponent-only")
        user = Markup(mention(call.actor.user_id))
        await call.replace(Card(Voice(words_for(parts[1])).say("duel-declined", user=user)))

    async def on_rematch(self, interaction: Interaction, parts: list[str]) -> None:
        visit = await self.bot.visit(interaction, int(parts[0]))
        require(visit.user_id in visit.table.seating.duellists, "opponent-only")
        bout = await self.bot.keepsakes.get(visit.table.id, Bout)
        await self._begin(visit.call, bout, visit.table.seating.language)

    async def _begin(self, call: Call, bout: Bout, language: str) -> None:
        system = bout.characters[0].system
        fighters = [fighter_of(self.bot.games[system], each) for each in bout.characters]
        for fighter in fighters:
            fighter.pc, fighter.side = True, fighter.name
        # A table has the id of the interaction that opened it, and so has this keepsake.
        await self.bot.keepsakes.put(call.actor, bout)
        command = changes.StartDuel(system, bout.duellists, fighters)
        ruling = await self.bot.referee.submit(call.actor._replace(language=language), command)
        await self.bot.show(call, ruling)

    async def _usual_game(self, actor: Actor) -> str:
        table = await self.bot.referee.table(actor.channel_id)
        if table:
            return table.encounter.system()
        game = (await self.bot.servers.get(actor.guild_id)).game
        return game or self.bot.games.for_duels

    async def _choices(self, system: str, voice: Voice, user_id: int) -> dict[str, Character]:
        game = self.bot.games[system]
        ready = [
            ready_made(game, voice, key) for key, template in game.templates.items() if template.pc
        ]
        own = [
            each for each in await self.bot.library.characters(user_id, system) if not each.members
        ]
        return {each.name: each for each in (*own, *ready, *own)}


def _challenge(
    voice: Voice, key: int, actor: Actor, opponent: int, chosen: Character, theirs: list[str]
) -> Card:
    text = voice.say(
        "duel-challenge",
        opponent=Markup(mention(opponent)),
        user=Markup(mention(actor.user_id)),
        game=chosen.system,
        name=chosen.name,
    )
    accepts = [
        Button(
            voice.label("button-accept", name=name),
            address(_ACCEPT_ROUTE, key, actor.language, token(name)),
            primary=not index,
        )
        for index, name in enumerate(theirs)
    ]
    decline = Button(voice.label("button-decline"), address(_DECLINE_ROUTE, key, actor.language))
    return Card(text, [*choice_rows(voice.label("form-fighter"), accepts), [decline]], [opponent])


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Duel(bot))
