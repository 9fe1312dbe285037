"""`/roll` and `/check`, secret rolls, and rolls typed as plain chat."""

import logging
import unicodedata

import discord
from discord import app_commands

import rules
from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.autocomplete import palette_rolls
from bot.cog.base import Cog, Interaction, LineText, Modifier, anywhere, fixed_choices
from bot.flows import checks, group_checks, palette_changes
from bot.flows.attempts import read_against, typed_number
from bot.flows.checks import LOOK_ROUTE, REVEAL_ROUTE, SecretRoll
from bot.flows.context import Visit
from bot.flows.library import Shelf
from bot.i18n import language_of, words_for
from bot.messaging.replies import Call
from bot.sheets.palette import has_variables
from bot.table.state import Actor
from bot.ui.cards import Card
from bot.ui.matching import match_with_modifier
from bot.ui.rolls import error_text, roll_text
from bot.ui.text import small
from bot.ui.view import Voice
from rules.engine import Refusal, require
from rules.registry import DIALECTS
from rules.rolling import is_roll

log = logging.getLogger(__name__)


def _skills(visit: Visit, options: app_commands.Namespace) -> list[str]:
    return visit.encounter.checks(visit.own_fighter(options.fighter))


class Dice(Cog):
    """The `/roll` and `/check` commands, the buttons of secret rolls, and rolls in chat."""

    @app_commands.command()
    @anywhere
    @app_commands.autocomplete(expression=palette_rolls)
    @app_commands.choices(system=fixed_choices(*DIALECTS))
    async def roll(
        self,
        interaction: Interaction,
        expression: str,
        secret: bool = False,
        system: str | None = None,
    ) -> None:
        call = Call.of(interaction)
        game, voice = await self._channel(call.actor)
        if has_variables(expression):
            expression, game = (await Shelf.for_play(self.services, call)).expand(expression)
        if palette_changes.is_change(expression):
            await palette_changes.change(await self.bot.visit(interaction), expression)
            return
        try:
            result = rules.roll(expression, system or game, self.services.referee.dice)
        except rules.DiceError as error:
            text = error_text(self.services.voice(interaction), expression, error)
            await call.private(Card(text))
        else:
            if not result.has_dice:
                own = self.services.voice(interaction)
                await call.private(Card(f"{roll_text(own, result)}\n{small(own.say('dice-none'))}"))
                return
            text = roll_text(voice, result)
            await checks.post_roll(self.services, call, voice, text, secret=secret or result.secret)

    @app_commands.command()
    @anywhere
    @app_commands.autocomplete(
        skill=autocomplete.listing(_skills, from_sheet=True),
        fighter=autocomplete.own_fighter,
        against=autocomplete.against,
    )
    async def check(
        self,
        interaction: Interaction,
        skill: str,
        modifier: Modifier = 0,
        secret: bool = False,
        fighter: str | None = None,
        against: LineText | None = None,
    ) -> None:
        number = unicodedata.normalize("NFKC", skill).strip().removesuffix("%")
        if number.isdecimal() and len(number) <= 4:
            await self._check_number(
                Call.of(interaction), int(number), modifier, against, secret=secret
            )
            return
        visit = await self.bot.visit_or_sheet(interaction, "check-needs-a-sheet")
        who = visit.own_fighter(fighter)
        key, typed = match_with_modifier(visit.view, skill, visit.encounter.checks(who))
        modifier += typed
        if against or secret or not await group_checks.answer_by_command(visit, who, key, modifier):
            opposition = read_against(visit, against, key) if against else None
            await checks.check(visit, who, key, modifier, secret=secret, against=opposition)

    async def _check_number(
        self, call: Call, skill: int, modifier: int, against: str | None, *, secret: bool
    ) -> None:
        """Where no game is being played, the first one's check is made."""
        game, voice = await self._channel(call.actor)
        game = game or next(iter(DIALECTS))
        number = typed_number(against) if against else None
        formula = DIALECTS[game].against_formula if against else DIALECTS[game].check_formula
        if formula is None or (against and number is None):
            raise Refusal("against-needs-a-skill" if against else "check-needs-a-sheet")
        signed = f"{modifier:+}" if modifier else ""
        expression = formula.format(skill=skill, modifier=signed, against=number)
        result = rules.roll(expression, game, self.services.referee.dice)
        await checks.post_roll(self.services, call, voice, roll_text(voice, result), secret=secret)

    @LOOK_ROUTE.handler
    async def on_look(self, interaction: Interaction, key: int) -> None:
        secret = await self.services.keepsakes.get(key, SecretRoll)
        require(interaction.user.id in (secret.roller, *secret.gms), "not-your-secret")
        await Call.of(interaction).private(Card(secret.private_text or secret.text))

    @REVEAL_ROUTE.handler
    async def on_reveal(self, interaction: Interaction, key: int) -> None:
        call = Call.of(interaction)
        secret = await self.services.keepsakes.get(key, SecretRoll)
        require(interaction.user.id == secret.roller, "roller-only")
        _, voice = await self._channel(call.actor)
        await call.replace(checks.revealed(voice, secret))
        await checks.keep_roll(self.services, call.actor, secret.text)

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Answer chat only if it is a roll. A mistyped one may be talk, so it is left alone."""
        if message.author.bot or message.guild is None or not is_roll(message.content):
            return
        guild = message.guild
        language = language_of(guild.preferred_locale)
        actor = Actor(message.author.id, message.channel.id, guild.id, message.id, language)
        settings = await self.services.servers.get(guild.id)
        parent_id = getattr(message.channel, "parent_id", None)
        actor = actor._replace(server_language=settings.language, parent_id=parent_id)
        if settings.chat_rolls and self.bot.admission.rate_limit.allows(actor.user_id):
            card, open_roll = await self._answer_chat(actor, message.content)
            try:
                await message.channel.send(**card.for_sending())
            except discord.HTTPException as error:
                log.warning("could not answer a roll in %s: %s", actor.channel_id, error)
                return
            if open_roll:
                await checks.keep_roll(self.services, actor, open_roll)

    async def _answer_chat(self, actor: Actor, expression: str) -> tuple[Card, str]:
        """The answer, and the roll in it if that is an open one."""
        game, voice = await self._channel(actor)
        try:
            result = rules.roll(expression, game, self.services.referee.dice)
        except rules.DiceError as error:
            return Card(error_text(voice, expression, error)), ""
        text = roll_text(voice, result)
        if result.secret:
            return await checks.keep_secret(self.services, actor, voice, text), ""
        return Card(f"<@{actor.user_id}> {text}"), text

    async def _channel(self, actor: Actor) -> tuple[str | None, Voice]:
        """The game that judges rolls here, and the voice of public messages."""
        table, game = await self.services.channel_game(actor)
        language = table.seating.language if table else actor.server_language or actor.language
        return game, Voice(words_for(language))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Dice(bot))
