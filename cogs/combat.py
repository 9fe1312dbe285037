"""The commands that every game shares, each handed to the game in play."""

from collections.abc import Callable
from functools import partial

from discord import app_commands

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Cog, Interaction, Modifier, SpokenText
from bot.flows import checks, verbs
from bot.flows.context import Visit
from bot.flows.speech import read_line
from bot.sheets.powers import name_and_figure
from bot.ui.cards import Card
from bot.ui.matching import exact_match, match, word_matches
from bot.ui.results import BEGIN_ROUTE
from bot.ui.tracker import tracker_card
from rules.engine import Fighter, Refusal, Verb, require
from rules.engine.powers.notation import MAX_POINTS
from rules.engine.powers.targets import castable
from rules.engine.table import Begin


def _meaning(command: str) -> Callable[[Visit, Fighter], type[Verb] | str]:
    return lambda visit, fighter: visit.game.route(command, visit.view, fighter)


def _values(command: str, field: str) -> autocomplete.Completer:
    return autocomplete.field_values(field, _meaning(command))


def _casting(visit: Visit, fighter: Fighter, spell: str | None = None) -> type[Verb]:
    """The verb by which a fighter uses the power of this name."""
    known = {power.name: power for power in castable(fighter)}
    require(known, "no-powers", fighter=fighter.id)
    power = known[match(visit.view, spell, list(known))] if spell else None
    return visit.encounter.magic.verb_for(visit.encounter, fighter, power)


def _is_a_power(visit: Visit, text: str) -> bool:
    """Whether it is a power's whole name, in which a number is then no count of points."""
    names = [power.name for fighter in visit.view.fighters for power in castable(fighter)]
    return exact_match(visit.view, text, names) is not None


def _casting_or_why_not(
    visit: Visit, fighter: Fighter, spell: str | None = None
) -> type[Verb] | str:
    try:
        return _casting(visit, fighter, spell)
    except Refusal as refusal:
        return visit.view.refusal(refusal)


class Combat(Cog):
    """The commands for fighting that are the same in every game."""

    @app_commands.command()
    @app_commands.guild_only()
    async def initiative(self, interaction: Interaction) -> None:
        visit = await self.bot.visit(interaction)
        if not visit.encounter.agenda:
            await visit.play(Begin())
            return
        await visit.call.private(Card(tracker_card(visit.table, visit.game, visit.view).text))
        if visit.view.is_gm or visit.own_fighters():
            await self.services.stage.bring_back(visit.call, visit.table)

    @BEGIN_ROUTE.handler
    async def on_begin(self, interaction: Interaction, table: int) -> None:
        visit = await self.bot.visit(interaction, table)
        require(not visit.encounter.round, "stale-prompt")
        await visit.play(Begin())

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(
        target=_values("attack", "target"),
        weapon=_values("attack", "weapon"),
        option=_values("attack", "option"),
        fighter=autocomplete.own_fighter,
    )
    async def attack(
        self,
        interaction: Interaction,
        target: str | None = None,
        weapon: str | None = None,
        option: str | None = None,
        modifier: Modifier = 0,
        fighter: str | None = None,
        say: SpokenText | None = None,
    ) -> None:
        values = verbs.given(target=target, weapon=weapon, option=option, modifier=modifier)
        await self._hand_over(interaction, "attack", fighter, values, read_line(say))

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(
        spell=autocomplete.field_values("spell", _casting_or_why_not),
        target=autocomplete.field_values("target", _casting_or_why_not),
        fighter=autocomplete.own_fighter,
    )
    async def cast(
        self,
        interaction: Interaction,
        spell: str | None = None,
        target: str | None = None,
        points: app_commands.Range[int, 1, MAX_POINTS] | None = None,
        fighter: str | None = None,
        say: SpokenText | None = None,
    ) -> None:
        visit = await self.bot.visit(interaction)
        if spell and not points and not _is_a_power(visit, spell):
            spell, points = name_and_figure(spell)
        values = verbs.given(spell=spell, target=target, points=points)
        verb_for = partial(_casting_or_why_not, visit, spell=spell)
        await verbs.use(visit, verb_for, values, fighter, shows_spells=True, line=read_line(say))

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(weapon=_values("parry", "weapon"), fighter=autocomplete.own_fighter)
    async def parry(
        self,
        interaction: Interaction,
        weapon: str | None = None,
        modifier: Modifier = 0,
        fighter: str | None = None,
    ) -> None:
        values = verbs.given(weapon=weapon, modifier=modifier)
        await self._hand_over(interaction, "parry", fighter, values)

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def dodge(
        self, interaction: Interaction, modifier: Modifier = 0, fighter: str | None = None
    ) -> None:
        await self._hand_over(interaction, "dodge", fighter, verbs.given(modifier=modifier))

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def bleed(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self._hand_over(interaction, "bleed", fighter, {})

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def shock(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self._hand_over(interaction, "shock", fighter, {})

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def act(self, interaction: Interaction, fighter: str | None = None) -> None:
        await verbs.show_verbs(await self.bot.visit(interaction), fighter)

    async def _hand_over(
        self,
        interaction: Interaction,
        command: str,
        name: str | None,
        values: verbs.Given,
        line: str = "",
    ) -> None:
        may_be_plain = command in ("attack", "parry", "dodge")
        needs_table = not may_be_plain or "target" in values
        reach = self.bot.visit if needs_table else self.bot.visit_or_sheet
        visit = await reach(interaction)
        if visit.encounter.is_at_leisure and may_be_plain:
            if "target" in values:
                visit.fighter(str(values["target"]))
            if await _check_from_sheet(visit, command, name, values, line):
                return
        await verbs.use(visit, partial(_meaning(command), visit), values, name, line=line)


async def _check_from_sheet(
    visit: Visit, command: str, name: str | None, values: verbs.Given, line: str
) -> bool:
    """Outside a fight these are plain checks. False if the game has no such check."""
    try:
        fighter = visit.own_fighter(name)
    except Refusal as refusal:
        # A GM with many fighters has more likely forgotten to begin than to name one.
        raise Refusal("no-round") if refusal.reason == "name-the-fighter" else refusal from None
    keys = visit.game.plain_check(command, visit.view, fighter)
    if not keys:
        return False
    if weapon := values.get("weapon"):
        meant = word_matches(visit.view, str(weapon), keys)
        require(meant, "not-one-of", text=str(weapon), choices=keys)
        keys = meant
    await checks.check(visit, fighter, keys[0], int(values.get("modifier", 0)), line=line)
    return True


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(Combat(bot))
