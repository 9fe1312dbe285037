"""`/gm`: the commands that are the GM's alone."""

from functools import partial
from typing import cast, get_args

import discord
from discord import app_commands

import rules
from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Cog, Interaction, LineText, Modifier, NameText, fixed_choices, server_group
from bot.flows import add_fighters, group_checks, move_table, simulation
from bot.flows.context import Visit
from bot.flows.effects import affect, known_effects, modifier_lines, name_for
from bot.flows.orders import set_plans
from bot.game import Game
from bot.i18n import LANGUAGES
from bot.messaging.replies import Call, download
from bot.sheets.line import key_for, value_for, values_for
from bot.sheets.powers import read_does
from bot.table import permissions
from bot.table.commands import Appoint, Import, Redo, Speak, Undo
from bot.ui.cards import Attachment, Button, Card
from bot.ui.matching import match
from bot.ui.narration import narrate
from bot.ui.rolls import error_text, roll_text
from bot.ui.routes import Route
from bot.ui.settings import setting_in_words
from bot.ui.text import fit, plain, small
from bot.ui.waiting import reminder_card
from bot.workers import file_jobs
from rules.engine import Fighter, Refusal, require
from rules.engine.amending import Correct
from rules.engine.effects import Edge
from rules.engine.experience import MAX_AWARD, Award
from rules.engine.fighters import Health, Orders, Plan, Until
from rules.engine.gm_commands import (
    MAX_AMOUNT,
    MINUTES_A_DAY,
    RANDOM,
    Affect,
    Damage,
    Edit,
    Heal,
    Rest,
    Retract,
    editable,
)
from rules.engine.powers.notation import Condition
from rules.engine.secrecy import Show, Visibility
from rules.engine.several import OnOneFighter, as_one
from rules.engine.surprise import Surprise
from rules.engine.table import Add, Configure, Departure, Next, Remove
from rules.engine.takes import ROLL_PATTERN

_REST_ROUTE = Route[int, int, int, str]("rest")
_LANGUAGE = "language"

Amount = app_commands.Range[int, 1, MAX_AMOUNT]
Span = app_commands.Range[int, 0, 9999]


def _sides(visit: Visit, _: object) -> list[str]:
    return visit.sides


def _value_keys(visit: Visit, options: app_commands.Namespace) -> list[str]:
    permissions.check_may_propose(visit.table, visit.user_id)
    fighter = visit.fighters(options.fighter or "")[0]
    return list(dict.fromkeys((*editable(fighter), *visit.game.addable)))


def _value_choices(visit: Visit, options: app_commands.Namespace) -> list[str]:
    permissions.check_may_propose(visit.table, visit.user_id)
    fighter = visit.fighters(options.fighter or "")[0]
    slot = editable(fighter).get(key_for(visit.game, visit.view, fighter, options.name or ""))
    return (slot.choices or [slot.text]) if slot else []


def _latest_rolls(visit: Visit, _: object = None) -> list[str]:
    permissions.check_may_propose(visit.table, visit.user_id)
    take = visit.encounter.take
    return [drawn.key for drawn in take.rolls if drawn.sides] if take else []


def _setting_keys(visit: Visit, _: object = None) -> list[str]:
    return [_LANGUAGE, *visit.encounter.settings.slots()]


def _setting_choices(visit: Visit, options: app_commands.Namespace) -> list[str]:
    key = match(visit.view, options.name or "", _setting_keys(visit))
    return list(LANGUAGES) if key == _LANGUAGE else visit.encounter.settings.slots()[key].choices


def _places(visit: Visit, fighters: list[Fighter]) -> list[str]:
    places = [place for fighter in fighters for place in visit.encounter.locations_of(fighter)]
    return [*dict.fromkeys(places), RANDOM] if places else []


def _place(visit: Visit, fighter: Fighter, typed: str | None) -> str | None:
    return visit.one_of("location", typed, _places(visit, [fighter]))


@autocomplete.listing
def _locations(visit: Visit, options: app_commands.Namespace) -> list[str]:
    permissions.check_may_propose(visit.table, visit.user_id)
    return _places(
        visit, visit.fighters(options.fighter) if options.fighter else visit.view.fighters
    )


_types = autocomplete.listing(lambda visit, _: visit.encounter.harm_types)
_activities = autocomplete.listing(lambda visit, _: visit.encounter.rest_activities)


class Gm(Cog):
    """The `/gm` commands, and the buttons that they post."""

    group = server_group("gm")

    async def _visit(self, interaction: Interaction) -> Visit:
        """Turn a player away before reading their options, whose errors could tell them things."""
        visit = await self.bot.visit(interaction)
        permissions.check_may_propose(visit.table, visit.user_id)
        return visit

    @group.command()
    @app_commands.autocomplete(
        template=autocomplete.looked_up(add_fighters.templates), side=autocomplete.listing(_sides)
    )
    async def add(
        self,
        interaction: Interaction,
        template: str | None = None,
        name: str | None = None,
        count: app_commands.Range[int, 1] = 1,
        side: NameText | None = None,
        stats: LineText | None = None,
        hidden: bool = False,
        minor: bool = False,
    ) -> None:
        visit = await self._visit(interaction)
        newcomers = await add_fighters.newcomers(visit, template, name, count, stats or "")
        for fighter in newcomers:
            fighter.side = visit.side(side) if side else fighter.side
            fighter.hidden = hidden
            fighter.minor |= minor
        await visit.play(Add(newcomers))

    @group.command()
    @app_commands.choices(how=fixed_choices(*get_args(Departure)))
    @app_commands.autocomplete(fighter=autocomplete.several_fighters)
    async def remove(self, interaction: Interaction, fighter: str, how: str | None = None) -> None:
        visit = await self._visit(interaction)
        leaving = visit.fighters(fighter, _is_standing if how else None)
        await visit.play(as_one([Remove(one.id, cast(Departure | None, how)) for one in leaving]))

    @group.command()
    @app_commands.rename(kind="type")
    @app_commands.autocomplete(
        fighter=autocomplete.several_fighters, location=_locations, kind=_types
    )
    async def damage(
        self,
        interaction: Interaction,
        fighter: str,
        amount: Amount | None = None,
        location: str | None = None,
        kind: str | None = None,
        dice: NameText | None = None,
        armour: bool = False,
    ) -> None:
        visit = await self._visit(interaction)
        require(amount or dice, "amount-or-dice")
        how = visit.one_of("type", kind, visit.encounter.harm_types)
        blows: list[OnOneFighter] = [
            Damage(one.id, amount or 0, _place(visit, one, location), how, dice, armour)
            for one in visit.fighters(fighter, lambda one: one.is_standing and one.can_be_wounded)
        ]
        await visit.play(as_one(blows))

    @group.command()
    @app_commands.autocomplete(fighter=autocomplete.several_fighters, location=_locations)
    async def heal(
        self,
        interaction: Interaction,
        fighter: str,
        amount: Amount | None = None,
        location: str | None = None,
        dice: NameText | None = None,
    ) -> None:
        visit = await self._visit(interaction)
        require(amount or dice, "amount-or-dice")
        cures: list[OnOneFighter] = [
            Heal(one.id, amount or 0, _place(visit, one, location), dice)
            for one in visit.fighters(fighter, partial(_needs_healing, visit))
        ]
        await visit.play(as_one(cures))

    @group.command()
    @app_commands.autocomplete(side=autocomplete.listing(_sides))
    async def surprise(self, interaction: Interaction, side: NameText, total: bool = False) -> None:
        visit = await self._visit(interaction)
        await visit.play(Surprise(match(visit.view, side, visit.sides), total))

    @group.command()
    @app_commands.autocomplete(fighter=autocomplete.several_fighters)
    async def cancel(self, interaction: Interaction, fighter: str, again: bool = False) -> None:
        visit = await self._visit(interaction)
        declared = visit.fighters(fighter, visit.encounter.has_declared)
        await visit.play(as_one([Retract(one.id, again) for one in declared]))

    @group.command()
    async def experience(
        self, interaction: Interaction, points: app_commands.Range[int, 0, MAX_AWARD] | None = None
    ) -> None:
        await (await self._visit(interaction)).play(Award(points))

    @group.command(name="set")
    @app_commands.autocomplete(
        fighter=autocomplete.several_fighters,
        name=autocomplete.listing(_value_keys),
        value=autocomplete.listing(_value_choices),
    )
    async def set_value(
        self, interaction: Interaction, fighter: str, name: LineText, value: LineText
    ) -> None:
        visit = await self._visit(interaction)
        game = await visit.stocked_game()
        edits: list[OnOneFighter] = [
            _edit(visit, game, one, name, value) for one in visit.fighters(fighter)
        ]
        await visit.play(as_one(edits))

    @group.command()
    @app_commands.choices(until=fixed_choices("start", "end"), condition=fixed_choices(*Condition))
    @app_commands.autocomplete(
        fighter=autocomplete.several_fighters,
        name=autocomplete.looked_up(known_effects),
        modifiers=autocomplete.looked_up(modifier_lines),
        whose=autocomplete.any_fighter,
    )
    async def effect(
        self,
        interaction: Interaction,
        fighter: str,
        name: NameText | None = None,
        modifiers: LineText | None = None,
        rounds: Span | None = None,
        until: str | None = None,
        whose: str | None = None,
        condition: str | None = None,
        does: LineText | None = None,
    ) -> None:
        visit = await self._visit(interaction)
        edge = cast(Edge | None, until or ("end" if whose else None))
        who, *others = visit.fighters(fighter, lambda one: one.health is not Health.DEAD)
        whose_turn = visit.fighter(whose).id if whose else None
        require(name or condition or does, "effect-unnamed")
        clauses = filter(None, (condition, does and read_does(visit.view, who.vocabulary, does)))
        working = "; ".join(clauses)
        called = plain(name or condition or name_for(visit, who, working))
        asked = Affect(who.id, called, {}, rounds, edge, whose_turn, working or None)
        await affect(visit, asked, modifiers, others)

    @group.command()
    @app_commands.choices(how=fixed_choices(*Visibility))
    @app_commands.autocomplete(fighter=autocomplete.several_fighters)
    async def show(
        self, interaction: Interaction, fighter: str, how: str = Visibility.NUMBERS.value
    ) -> None:
        visit = await self._visit(interaction)
        npcs = visit.fighters(fighter, lambda one: not one.pc)
        await visit.play(as_one([Show(one.id, Visibility(how)) for one in npcs]))

    @group.command()
    async def roll(self, interaction: Interaction, expression: str) -> None:
        visit = await self._visit(interaction)
        try:
            result = rules.roll(expression, visit.encounter.system(), self.services.referee.dice)
            text = roll_text(visit.view, result)
        except rules.DiceError as error:
            text = error_text(visit.view, expression, error)
        await visit.call.private(Card(text))

    @group.command()
    @app_commands.autocomplete(
        skill=autocomplete.listing(group_checks.skills), against=autocomplete.against
    )
    async def ask(
        self,
        interaction: Interaction,
        skill: str,
        modifier: Modifier = 0,
        against: LineText | None = None,
        secret: bool = False,
    ) -> None:
        visit = await self.bot.visit(interaction)
        permissions.check_gm(visit.table, visit.user_id)
        await group_checks.ask(visit, skill, modifier, against, secret=secret)

    @group_checks.ROUTE.handler
    async def on_group_check(self, interaction: Interaction, table: int, key: int) -> None:
        await group_checks.answer(await self.bot.visit(interaction, table), key)

    @group.command()
    @app_commands.autocomplete(roll=autocomplete.listing(_latest_rolls))
    async def amend(self, interaction: Interaction, roll: str, total: int | None = None) -> None:
        visit = await self._visit(interaction)
        keys = _latest_rolls(visit)
        require(keys and (roll in keys or not ROLL_PATTERN.fullmatch(roll)), "too-late-to-amend")
        await visit.play(Correct(match(visit.view, roll, keys), total))

    @group.command()
    async def simulate(
        self, interaction: Interaction, runs: app_commands.Range[int, 10, 10_000] = 1000
    ) -> None:
        await simulation.simulate(await self._visit(interaction), runs)

    @group.command()
    async def move(self, interaction: Interaction) -> None:
        call = Call.of(interaction)
        await move_table.offer(self.services, call, self.services.voice(interaction))

    @move_table.ROUTE.handler
    async def on_move(self, interaction: Interaction, channel: int) -> None:
        await move_table.fetch(self.services, Call.of(interaction), channel)

    @group.command(name="next")
    @app_commands.autocomplete(fighter=autocomplete.any_fighter)
    async def take_default(self, interaction: Interaction, fighter: str | None = None) -> None:
        visit = await self._visit(interaction)
        await visit.play(Next([visit.fighter(fighter).id] if fighter else None))

    @group.command()
    async def undo(self, interaction: Interaction) -> None:
        await (await self._visit(interaction)).play(Undo())

    @group.command()
    @app_commands.choices(plan=fixed_choices(*Plan), until=fixed_choices(*Until))
    @app_commands.autocomplete(fighter=autocomplete.several_fighters)
    async def orders(
        self, interaction: Interaction, fighter: str, plan: str, until: str = Until.NEVER.value
    ) -> None:
        visit = await self._visit(interaction)
        await set_plans(visit, visit.fighters(fighter, _is_standing), Plan(plan), Until(until))

    @group.command()
    async def nudge(self, interaction: Interaction) -> None:
        visit = await self._visit(interaction)
        card = reminder_card(visit.table, visit.public_view)
        if card is None:
            raise Refusal("nobody-awaited")
        await visit.call.public(card)

    @group.command()
    async def redo(self, interaction: Interaction) -> None:
        await (await self._visit(interaction)).play(Redo())

    @group.command()
    @app_commands.autocomplete(
        name=autocomplete.listing(_setting_keys), value=autocomplete.listing(_setting_choices)
    )
    async def settings(
        self, interaction: Interaction, name: str | None = None, value: NameText | None = None
    ) -> None:
        visit = await self._visit(interaction)
        require(name or not value, "name-the-setting")
        keys = [match(visit.view, name, _setting_keys(visit))] if name else _setting_keys(visit)
        if value is None:
            await visit.call.private_pages([_describe_setting(visit, key) for key in keys])
        elif keys == [_LANGUAGE]:
            await visit.play(Speak(match(visit.view, value, LANGUAGES)))
        else:
            slot = visit.encounter.settings.slots()[keys[0]]
            await visit.play(Configure(keys[0], value_for(visit.view, slot, value)))

    @group.command()
    @app_commands.autocomplete(activity=_activities)
    async def rest(
        self,
        interaction: Interaction,
        weeks: Span = 0,
        days: Span = 0,
        hours: Span = 0,
        minutes: Span = 0,
        activity: str | None = None,
    ) -> None:
        visit = await self._visit(interaction)
        length = ((weeks * 7 + days) * MINUTES_A_DAY + hours * 60 + minutes) or MINUTES_A_DAY
        command = Rest(length, visit.one_of("activity", activity, visit.encounter.rest_activities))
        command.check(visit.encounter)
        passages = narrate(visit.view, visit.encounter.rest_warnings())
        warnings = [line for passage in passages for line in passage.text.splitlines()]
        if not warnings:
            await visit.play(command)
            return
        target = _REST_ROUTE(visit.table.id, visit.table.version, length, command.activity or "")
        text = fit([visit.view.say("confirm-rest"), *warnings], visit.view.say("see-status"))
        await visit.call.private(Card(text, [[Button(visit.view.label("button-rest"), target)]]))

    @_REST_ROUTE.handler
    async def on_rest(
        self, interaction: Interaction, table: int, version: int, minutes: int, activity: str
    ) -> None:
        visit = await self.bot.visit(interaction, table)
        await visit.play(Rest(minutes, activity or None), version=version)

    @group.command()
    async def appoint(
        self, interaction: Interaction, user: discord.User, revoke: bool = False
    ) -> None:
        visit = await self._visit(interaction)
        require(not user.bot, "not-a-person")
        await visit.play(Appoint(user.id, revoke))

    @group.command()
    async def export(self, interaction: Interaction) -> None:
        visit = await self._visit(interaction)
        name = f"gyoji-{visit.encounter.system()}.json"
        encounter = visit.encounter.copy()
        for fighter in () if visit.view.is_gm else encounter:
            fighter.orders = Orders()  # A duellist must not read the other's.
        language, book = visit.call.actor.language, await visit.book()
        data = await self.services.workers.run(
            visit.user_id, file_jobs.write_export, language, encounter, book
        )
        await visit.call.private(
            Card(visit.view.say("exported"), attachment=Attachment(name, data))
        )

    @group.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        call = Call.of(interaction)
        table = await self.services.referee.table(call.actor.channel_id)
        if table and not permissions.is_vacant(table, call.actor.user_id):
            permissions.check_gm(permissions.as_seen_by(table, call.actor), call.actor.user_id)
        actor, workers = call.actor, self.services.workers
        with workers.reserved_for(actor.user_id):
            data = await download(file)
            encounter, book = await workers.execute(file_jobs.read_export, actor.language, data)
        if book:
            await self.services.books.put(actor, book)
        await self.services.show(call, await self.services.referee.submit(actor, Import(encounter)))


def _is_standing(fighter: Fighter) -> bool:
    return fighter.is_standing


def _needs_healing(visit: Visit, fighter: Fighter) -> bool:
    is_hurt = fighter.health not in (Health.UNHURT, Health.DEAD)
    return is_hurt and visit.encounter.magic.can_heal(fighter)


def _edit(visit: Visit, game: Game, fighter: Fighter, name: str, value: str) -> Edit:
    values = values_for(game, visit.view, fighter, name, value)
    require(values, "bad-value", text=value)
    (key, text), *more = values
    return Edit(fighter.id, key, visit.side(value) if key == "side" else text, dict(more))


def _describe_setting(visit: Visit, key: str) -> str:
    slots = visit.encounter.settings.slots()
    value = visit.table.seating.language if key == _LANGUAGE else slots[key].text
    line = visit.view.say("setting", key=key, value=setting_in_words(visit.view, key, value))
    meaning = visit.view.first_of([f"setting-{key.replace('.', '-')}"], {})
    return f"{line}\n{small(meaning)}" if meaning else line


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Gm(bot))
