"""`/gm`: the commands that are the GM's alone."""

import discord
from discord import app_commands

from bot import changes, permissions, suggestions
from bot.call import Call
from bot.client import Gyoji
from bot.cog import Cog, Interaction, LineText, NameText, server_group
from bot.game import PLAIN_TEMPLATE
from bot.sheets.line import key_for, pairs, value_for
from bot.sheets.recruits import crowd, recruit
from bot.storage import exports
from bot.ui.cards import Attachment, Button, Card, address
from bot.ui.matching import exact_match, match
from bot.ui.narration import narrate
from bot.ui.text import fit, small
from bot.visit import Visit
from bot.words import LANGUAGES
from rules.engine import Refusal, require
from rules.engine.encounter import MAX_FIGHTERS
from rules.engine.rulings import (
    MAX_AMOUNT,
    MINUTES_A_DAY,
    Affect,
    Damage,
    Edit,
    Heal,
    Rest,
    editable,
)
from rules.engine.table import Add, Configure, Next, Remove

_REST_ROUTE = "rest"
_LANGUAGE = "language"

Amount = app_commands.Range[int, 1, MAX_AMOUNT]
Span = app_commands.Range[int, 0, 9999]


def _templates(visit: Visit, _: object) -> list[str]:
    return list(visit.game.templates)


def _sides(visit: Visit, _: object) -> list[str]:
    return visit.sides


def _value_keys(visit: Visit, options: app_commands.Namespace) -> list[str]:
    permissions.check_may_propose(visit.table, visit.user_id)
    return list(
        dict.fromkeys((*editable(visit.fighter(options.fighter or "")), *visit.game.addable))
    )


def _value_choices(visit: Visit, options: app_commands.Namespace) -> list[str]:
    permissions.check_may_propose(visit.table, visit.user_id)
    fighter = visit.fighter(options.fighter or "")
    slot = editable(fighter).get(key_for(visit.game, visit.view, fighter, options.name or ""))
    return (slot.choices or [slot.text]) if slot else []


def _setting_keys(visit: Visit, _: object = None) -> list[str]:
    return [_LANGUAGE, *visit.encounter.settings.slots()]


def _setting_choices(visit: Visit, options: app_commands.Namespace) -> list[str]:
    key = match(visit.view, options.name or "", _setting_keys(visit))
    return list(LANGUAGES) if key == _LANGUAGE else visit.encounter.settings.slots()[key].choices


_locations = suggestions.listing(lambda visit, _: visit.encounter.harm_locations)
_types = suggestions.listing(lambda visit, _: visit.encounter.harm_types)
_activities = suggestions.listing(lambda visit, _: visit.encounter.rest_activities)


class Gm(Cog):
    group = server_group("gm")

    async def cog_load(self) -> None:
        self.bot.routes[_REST_ROUTE] = self.on_rest

    async def _visit(self, interaction: Interaction) -> Visit:
        """Turn a player away before reading their options, whose errors could tell them things."""
        visit = await self.bot.visit(interaction)
        permissions.check_may_propose(visit.table, visit.user_id)
        return visit

    @group.command()
    @app_commands.autocomplete(
        template=suggestions.listing(_templates), side=suggestions.listing(_sides)
    )
    async def add(
        self,
        interaction: Interaction,
        template: str | None = None,
        name: str | None = None,
        count: app_commands.Range[int, 1] = 1,
        side: NameText | None = None,
        stats: LineText | None = None,
    ) -> None:
        visit = await self._visit(interaction)
        require(count <= MAX_FIGHTERS, "too-many-fighters", limit=MAX_FIGHTERS)
        key = (
            match(visit.view, template, list(visit.game.templates)) if template else PLAIN_TEMPLATE
        )
        voice = self.bot.games.public_view(visit.table)
        fighter = recruit(visit.game, voice, key, name, stats or "")
        fighter.side = visit.side(side) if side else fighter.side
        alone = count == 1 and name
        await visit.play(Add([fighter] if alone else crowd(voice, fighter, count, visit.encounter)))

    @group.command()
    @app_commands.autocomplete(fighter=suggestions.any_fighter)
    async def remove(self, interaction: Interaction, fighter: str) -> None:
        visit = await self._visit(interaction)
        await visit.play(Remove(visit.fighter(fighter).id))

    @group.command()
    @app_commands.rename(kind="type")
    @app_commands.autocomplete(fighter=suggestions.any_fighter, location=_locations, kind=_types)
    async def damage(
        self,
        interaction: Interaction,
        fighter: str,
        amount: Amount,
        location: str | None = None,
        kind: str | None = None,
    ) -> None:
        visit = await self._visit(interaction)
        where = visit.one_of("location", location, visit.encounter.harm_locations)
        how = visit.one_of("type", kind, visit.encounter.harm_types)
        await visit.play(Damage(visit.fighter(fighter).id, amount, where, how))

    @group.command()
    @app_commands.autocomplete(fighter=suggestions.any_fighter, location=_locations)
    async def heal(
        self, interaction: Interaction, fighter: str, amount: Amount, location: str | None = None
    ) -> None:
        visit = await self._visit(interaction)
        where = visit.one_of("location", location, visit.encounter.harm_locations)
        await visit.play(Heal(visit.fighter(fighter).id, amount, where))

    @group.command(name="set")
    @app_commands.autocomplete(
        fighter=suggestions.any_fighter,
        name=suggestions.listing(_value_keys),
        value=suggestions.listing(_value_choices),
    )
    async def set_value(
        self, interaction: Interaction, fighter: str, name: LineText, value: NameText
    ) -> None:
        visit = await self._visit(interaction)
        who = visit.fighter(fighter)
        key = key_for(visit.game, visit.view, who, name)
        text = (
            visit.side(value)
            if key == "side"
            else value_for(visit.view, editable(who).get(key), value)
        )
        await visit.play(Edit(who.id, key, text))

    @group.command()
    @app_commands.autocomplete(fighter=suggestions.any_fighter)
    async def effect(
        self,
        interaction: Interaction,
        fighter: str,
        name: NameText,
        modifiers: LineText | None = None,
        rounds: Span | None = None,
    ) -> None:
        visit = await self._visit(interaction)
        who, amounts = visit.fighter(fighter), {}
        for label, amount in pairs(modifiers or ""):
            require(amount.lstrip("+-").rstrip("%").isdecimal(), "bad-value", text=amount)
            amounts[match(visit.view, label, visit.encounter.effect_keys(who))] = int(
                amount.rstrip("%")
            )
        known = exact_match(visit.view, name, [effect.name for effect in who.effects])
        await visit.play(Affect(who.id, known or name, amounts, rounds))

    @group.command(name="next")
    @app_commands.autocomplete(fighter=suggestions.any_fighter)
    async def take_default(self, interaction: Interaction, fighter: str | None = None) -> None:
        visit = await self._visit(interaction)
        await visit.play(Next([visit.fighter(fighter).id] if fighter else None))

    @group.command()
    async def undo(self, interaction: Interaction) -> None:
        await (await self._visit(interaction)).play(changes.Undo())

    @group.command()
    async def redo(self, interaction: Interaction) -> None:
        await (await self._visit(interaction)).play(changes.Redo())

    @group.command()
    @app_commands.autocomplete(
        name=suggestions.listing(_setting_keys), value=suggestions.listing(_setting_choices)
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
            await visit.play(changes.Speak(match(visit.view, value, LANGUAGES)))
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
        length = (weeks * 7 + days) * MINUTES_A_DAY + hours * 60 + minutes or MINUTES_A_DAY
        command = Rest(length, visit.one_of("activity", activity, visit.encounter.rest_activities))
        command.check(visit.encounter)
        warnings = [
            line
            for each in narrate(visit.view, visit.encounter.rest_warnings())
            for line in each.text.splitlines()
        ]
        if not warnings:
            await visit.play(command)
            return
        target = address(
            _REST_ROUTE, visit.table.id, visit.table.version, length, command.activity or ""
        )
        text = fit([visit.view.say("confirm-rest"), *warnings], visit.view.say("see-status"))
        await visit.call.private(Card(text, [[Button(visit.view.label("button-rest"), target)]]))

    async def on_rest(self, interaction: Interaction, parts: list[str]) -> None:
        table, version, minutes = map(int, parts[:3])
        visit = await self.bot.visit(interaction, table)
        await visit.play(Rest(minutes, parts[3] or None), version=version)

    @group.command()
    async def appoint(self, interaction: Interaction, user: discord.User) -> None:
        visit = await self._visit(interaction)
        require(not user.bot, "not-a-person")
        await visit.play(changes.Appoint(user.id))

    @group.command()
    async def export(self, interaction: Interaction) -> None:
        visit = await self._visit(interaction)
        file = Attachment(
            f"gyoji-{visit.encounter.system()}.json", exports.write_export(visit.encounter)
        )
        await visit.call.private(Card(visit.view.say("exported"), attachment=file))

    @group.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        call = Call.of(interaction)
        table = await self.bot.referee.table(call.actor.channel_id)
        if table and not permissions.is_vacant(table):
            permissions.check_gm(table, call.actor.user_id)
        exports.check_size(file.size)
        try:
            data = await file.read()
        except discord.HTTPException:
            raise Refusal("download-failed") from None
        command = changes.Import(exports.read_export(data, self.bot.games.documents))
        await self.bot.show(call, await self.bot.referee.submit(call.actor, command))


def _describe_setting(visit: Visit, key: str) -> str:
    slots = visit.encounter.settings.slots()
    value = visit.table.seating.language if key == _LANGUAGE else slots[key].text
    line = visit.view.say("setting", key=key, value=value)
    meaning = visit.view.first_of([f"setting-{key.replace('.', '-')}"], {})
    return f"{line}\n{small(meaning)}" if meaning else line


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Gm(bot))
