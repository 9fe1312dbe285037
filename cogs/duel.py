"""`/duel`: a bout between two players, in any game, with no GM."""

from collections.abc import Mapping

import discord
import msgspec
from discord import app_commands

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Cog, Interaction, NameText, offer_games
from bot.i18n import words_for
from bot.messaging.replies import Call
from bot.sheets.character import fighter_of
from bot.sheets.recruits import ready_made
from bot.storage.library import Character, Listed
from bot.table import permissions
from bot.table.commands import StartDuel
from bot.table.state import Actor
from bot.ui.cards import Button, Card, choice_rows
from bot.ui.matching import match
from bot.ui.results import REMATCH_ROUTE
from bot.ui.routes import Route
from bot.ui.text import mention, plain
from bot.ui.verb_buttons import token
from bot.ui.view import Markup, Voice
from rules.engine import Refusal, require
from rules.engine.names import likeness

_CHALLENGE_ROUTE = Route[int, str, str]("challenge")
_ACCEPT_ROUTE = Route[int, str, str, int]("accept")
_DECLINE_ROUTE = Route[int, str]("decline")


class Bout(msgspec.Struct):
    """A challenge, which has one character so far, or the start of a duel, which has two."""

    duellists: list[int]
    characters: list[Character]


class Duel(Cog):
    """The `/duel` command, and the buttons that accept, decline and ask for a rematch."""

    async def cog_load(self) -> None:
        await super().cog_load()
        offer_games(self.bot, self.duel)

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
        await self._check_vacant(call.actor, opponent.id)
        system = system or await self._usual_game(call.actor)
        voice = Voice(self.services.games.words(system, call.actor.language))
        choices = await self._choices(system, voice, call.actor.user_id)
        ready = self._ready_made(system, voice)
        if character:
            chosen = choices[match(voice, character, list(choices))]
            await self._challenge(call, opponent.id, await self._read(call, chosen))
        elif choices == ready:
            await self._challenge(call, opponent.id, next(iter(ready.values())))
        else:
            target = _CHALLENGE_ROUTE(opponent.id, system, "{}")
            await call.private(_choice_card(voice, choices, target))

    @_CHALLENGE_ROUTE.handler
    async def on_challenge(
        self, interaction: Interaction, opponent: int, system: str, pick: str
    ) -> None:
        call = Call.of(interaction)
        await self._check_vacant(call.actor, opponent)
        voice = Voice(self.services.games.words(system, call.actor.language))
        choices = await self._choices(system, voice, call.actor.user_id)
        await self._challenge(call, opponent, await self._read(call, _picked(choices, pick)))

    async def _check_vacant(self, actor: Actor, opponent: int) -> None:
        table = await self.services.referee.table(actor.channel_id)
        require(not table or permissions.is_vacant(table, actor.user_id, opponent), "table-taken")

    async def _challenge(self, call: Call, opponent: int, chosen: Character) -> None:
        """The card is public, so it names only the ready-made, whatever the opponent has saved."""
        actor = call.actor
        voice = Voice(self.services.games.words(chosen.system, actor.language))
        key = await self.services.keepsakes.put(actor, Bout([actor.user_id, opponent], [chosen]))
        theirs = list(_other_than(chosen, self._ready_made(chosen.system, voice)))
        await call.public(_challenge(voice, key, actor, opponent, chosen, theirs))

    @duel.autocomplete("character")
    async def _suggest(self, interaction: Interaction, typed: str) -> autocomplete.Choices:
        actor = Call.of(interaction).actor
        system = interaction.namespace.system or await self._usual_game(actor)
        voice = Voice(self.services.games.words(system, actor.language))
        return autocomplete.choices(voice, typed, await self._choices(system, voice, actor.user_id))

    @_ACCEPT_ROUTE.handler
    async def on_accept(
        self, interaction: Interaction, key: int, language: str, pick: str, challenge: int = 0
    ) -> None:
        """With no pick, ask for one in private. That card's buttons name the challenge's message."""
        call = Call.of(interaction)
        bout = await self.services.keepsakes.get(key, Bout)
        require(call.actor.user_id == bout.duellists[1], "opponent-only")
        system = bout.characters[0].system
        voice = Voice(self.services.games.words(system, language))
        choices = await self._choices(system, voice, call.actor.user_id)
        if not pick:
            target = _ACCEPT_ROUTE(key, language, "{}", call.source_id or 0)
            choices = _other_than(bout.characters[0], choices)
            await call.private(_choice_card(self.services.voice(interaction), choices, target))
            return
        call.from_prompt = not call.from_form
        characters = [*bout.characters, await self._read(call, _picked(choices, pick))]
        await self._begin(call, Bout(bout.duellists, characters), language)
        await self.services.keepsakes.discard(key)
        self.services.keeper.discard(call.actor.channel_id, challenge)

    @_DECLINE_ROUTE.handler
    async def on_decline(self, interaction: Interaction, key: int, language: str) -> None:
        call = Call.of(interaction)
        bout = await self.services.keepsakes.get(key, Bout)
        require(call.actor.user_id in bout.duellists, "opponent-only")
        await self.services.keepsakes.discard(key)
        user = Markup(mention(call.actor.user_id))
        await call.replace(Card(Voice(words_for(language)).say("duel-declined", user=user)))

    @REMATCH_ROUTE.handler
    async def on_rematch(self, interaction: Interaction, table: int) -> None:
        visit = await self.bot.visit(interaction, table)
        require(visit.user_id in visit.table.seating.duellists, "opponent-only")
        bout = await self.services.keepsakes.get(visit.table.id, Bout)
        await self._begin(visit.call, bout, visit.table.seating.language)

    async def _begin(self, call: Call, bout: Bout, language: str) -> None:
        system = bout.characters[0].system
        game = self.services.games[system]
        fighters = [fighter_of(game, character) for character in bout.characters]
        for fighter in fighters:
            fighter.pc = True
            fighter.side = fighter.name
        # A table has the id of the interaction that opened it, and so has this keepsake.
        await self.services.keepsakes.put(call.actor, bout)
        command = StartDuel(system, bout.duellists, fighters)
        ruling = await self.services.referee.submit(call.actor._replace(language=language), command)
        await self.services.show(call, ruling)

    async def _usual_game(self, actor: Actor) -> str:
        table = await self.services.referee.table(actor.channel_id)
        if table:
            return table.encounter.system()
        game = (await self.services.servers.get(actor.guild_id)).game
        offered, usual = self.services.offered_games, self.services.games.for_duels
        return game or (usual if usual in offered else offered[0])

    def _ready_made(self, system: str, voice: Voice) -> dict[str, Character]:
        game = self.services.games[system]
        pcs = (ready_made(game, voice, key) for key, stock in game.templates.items() if stock.pc)
        return {character.name: character for character in pcs}

    async def _choices(self, system: str, voice: Voice, user_id: int) -> dict[str, Listed]:
        """A user's own characters come first, and stand in for ready-made ones of their names."""
        saved = await self.services.library.outlines(user_id, system)
        own = {character.name: character for character in saved if not character.members}
        return {**own, **self._ready_made(system, voice), **own}

    async def _read(self, call: Call, chosen: Listed) -> Character:
        if isinstance(chosen, Character):
            return chosen
        return await self.services.library.read(call.actor.user_id, chosen)


def _other_than(rival: Character, choices: Mapping[str, Listed]) -> dict[str, Listed]:
    return {name: one for name, one in choices.items() if likeness(name) != likeness(rival.name)}


def _picked(choices: Mapping[str, Listed], pick: str) -> Listed:
    for name, character in choices.items():
        if token(name) == pick:
            return character
    raise Refusal("stale-button")


def _choice_card(voice: Voice, choices: Mapping[str, Listed], target: str) -> Card:
    """`target` is the buttons' address, with braces where the pick goes."""
    buttons = [Button(plain(name), target.format(token(name))) for name in choices]
    return Card(voice.say("duel-which"), choice_rows(voice.label("form-fighter"), buttons))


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
    accepts = []
    for index, name in enumerate(theirs):
        target = _ACCEPT_ROUTE(key, actor.language, token(name), 0)
        accepts.append(Button(voice.label("button-accept", name=name), target, primary=index == 0))
    own = Button(voice.label("button-accept-own"), _ACCEPT_ROUTE(key, actor.language, "", 0))
    decline = Button(voice.label("button-decline"), _DECLINE_ROUTE(key, actor.language))
    rows = choice_rows(voice.label("form-fighter"), accepts)
    return Card(text, [*rows, [own, decline]], [opponent])


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Duel(bot))
