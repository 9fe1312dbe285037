"""`/bb`: the actions and reactions that the shared commands do not reach, and the GM's own."""

from collections.abc import Mapping
from functools import partial

from discord import app_commands

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Interaction, fixed_choices, server_group
from bot.cog.game_cog import GameCog
from bot.cog.verb_command import MODIFIER, NEEDED_TEXT, PICK, Option, verb_command
from bot.flows import verbs
from cogs.beast_bind.status import defaults_lines
from rules.beast_bind import actions, gm_commands
from rules.beast_bind.attention import Watch
from rules.beast_bind.covering import Incoming, Shield, StandBy
from rules.beast_bind.declaring import Allow, Deny, Petition
from rules.beast_bind.defence import Defending, TakeIt
from rules.beast_bind.encounter import BeastBind
from rules.beast_bind.fighter import MAX_EXTRA_ACTIONS, Care
from rules.beast_bind.forms import Unleash
from rules.beast_bind.love import DeclineLove, GiveLove, LoveOffer
from rules.beast_bind.movement import Block, Leaving, LetGo
from rules.beast_bind.passions import PASSIONS, Heed, Heeding, Sway
from rules.beast_bind.recovery import Treat
from rules.beast_bind.windows import Decline, Roll
from rules.engine import Fighter, Step, Verb
from rules.engine.gm_requests import AskGm, GoOn
from rules.engine.holds import Hold, Release
from rules.engine.powers.settling import SettlePower

PassionValue = app_commands.Range[int, 1, 12]
ExtraActions = app_commands.Range[int, 1, MAX_EXTRA_ACTIONS]

_REFUSALS: dict[type[Step], type[Verb]] = {
    LoveOffer: DeclineLove,
    Incoming: StandBy,
    Defending: TakeIt,
    Leaving: LetGo,
    Petition: Deny,
}
_own = app_commands.autocomplete(fighter=autocomplete.own_fighter)
_anyone = app_commands.autocomplete(fighter=autocomplete.any_fighter)


def _way_to_decline(fight: BeastBind, fighter: Fighter) -> type[Verb]:
    """The verb that says no to what this fighter is being asked."""
    incoming = fight.pending(Incoming)
    if incoming and incoming.coverer(fight) != fighter.id:
        return TakeIt
    return _REFUSALS.get(type(fight.agenda[-1]), Decline) if fight.agenda else Decline


class BeastBindCog(GameCog[BeastBind]):
    """The `/bb` commands."""

    rules = BeastBind
    group = server_group("bb")

    # Actions, on a turn or as reactions

    move = verb_command(
        group, actions.Move, target=PICK, technique=PICK, modifier=MODIFIER, option=PICK
    )
    wait = verb_command(group, actions.Wait)
    pass_ = verb_command(group, actions.Pass)

    @group.command()
    @_own
    async def transform(self, interaction: Interaction, fighter: str | None = None) -> None:
        visit = await self.visit(interaction)
        fight = visit.encounter

        def verb_for(who: Fighter) -> type[Verb]:
            return Unleash if actions.changes_for_free(fight, fight[who.id]) else actions.Transform

        await verbs.use(visit, verb_for, {}, fighter)

    technique = verb_command(
        group,
        actions.UseTechnique,
        "technique",
        technique=PICK,
        modifier=MODIFIER,
        option=PICK,
        target=PICK,
    )
    revive = verb_command(group, actions.Revive, target=PICK, option=PICK)
    call = verb_command(
        group,
        actions.Call,
        target=Option(required=True, suggested=True),
        value=Option(PassionValue, required=True),
        option=PICK,
    )
    other = verb_command(group, actions.Other, text=NEEDED_TEXT, option=PICK)

    # Answers

    cover = verb_command(group, actions.Cover, target=PICK, option=PICK)
    covering = verb_command(group, Shield, "covering", modifier=MODIFIER)
    block = verb_command(group, Block, technique=PICK, modifier=MODIFIER)
    love = verb_command(group, GiveLove, "love", target=PICK)

    @group.command()
    @_own
    async def roll(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self._answer(interaction, fighter, Roll, {Heeding: Heed})

    @group.command()
    @_own
    async def decline(self, interaction: Interaction, fighter: str | None = None) -> None:
        visit = await self.visit(interaction)
        await verbs.use(visit, partial(_way_to_decline, visit.encounter), {}, fighter)

    @group.command()
    @_own
    async def hold(
        self, interaction: Interaction, fighter: str | None = None, always: bool | None = None
    ) -> None:
        visit = await self.visit(interaction)
        if always is not None:
            await visit.play(Watch(visit.own_fighter(fighter).id, always))
            return
        holds = visit.encounter.holds
        await verbs.use(visit, lambda who: Release if who.id in holds else Hold, {}, fighter)

    @group.command()
    @app_commands.choices(passion=fixed_choices(*PASSIONS))
    @_own
    async def check(
        self,
        interaction: Interaction,
        passion: str,
        value: PassionValue,
        fighter: str | None = None,
    ) -> None:
        visit = await self.visit(interaction)
        await visit.play(Sway(visit.own_fighter(fighter).id, passion, value))

    # The GM's

    @group.command()
    async def allow(self, interaction: Interaction) -> None:
        await self.as_gm(interaction)
        await self._answer(interaction, None, Allow, {AskGm: GoOn, SettlePower: GoOn})

    @group.command()
    async def close(self, interaction: Interaction) -> None:
        visit = await self.as_gm(interaction)
        await visit.play(gm_commands.Close(), visit.table.prompt_id)

    @group.command()
    @app_commands.autocomplete(fighter=autocomplete.any_fighter, beside=autocomplete.any_fighter)
    async def place(
        self,
        interaction: Interaction,
        fighter: str,
        beside: str | None = None,
        distant: bool = False,
        group: bool = False,
    ) -> None:
        visit = await self.as_gm(interaction)
        neighbour = visit.fighter(beside).id if beside else None
        await visit.play(gm_commands.Place(visit.fighter(fighter).id, neighbour, distant, group))

    @group.command()
    @_anyone
    async def grant(self, interaction: Interaction, fighter: str, count: ExtraActions = 1) -> None:
        visit = await self.as_gm(interaction)
        await visit.play(gm_commands.Grant(visit.fighter(fighter).id, count))

    @group.command()
    @_anyone
    async def waive(self, interaction: Interaction, fighter: str) -> None:
        visit = await self.as_gm(interaction)
        await visit.play(gm_commands.Waive(visit.fighter(fighter).id))

    @group.command()
    @_anyone
    async def area(self, interaction: Interaction, fighter: str, inside: bool) -> None:
        visit = await self.as_gm(interaction)
        await visit.play(gm_commands.EditArea(visit.fighter(fighter).id, inside))

    @group.command()
    @app_commands.choices(care=fixed_choices(*map(str, Care)))
    @_anyone
    async def care(self, interaction: Interaction, fighter: str, care: str) -> None:
        visit = await self.as_gm(interaction)
        await visit.play(Treat(visit.fighter(fighter).id, care))

    @group.command()
    async def scenario(self, interaction: Interaction) -> None:
        await (await self.as_gm(interaction)).play(gm_commands.NewScenario())

    @group.command()
    async def defaults(self, interaction: Interaction) -> None:
        visit = await self.visit(interaction)
        await visit.call.private_pages(defaults_lines(visit.view))

    async def _answer(
        self,
        interaction: Interaction,
        fighter: str | None,
        usual: type[Verb],
        by_step: Mapping[type[Step], type[Verb]],
    ) -> None:
        """One word that means a different verb at each kind of prompt."""
        visit = await self.visit(interaction)
        prompt = visit.encounter.prompt
        verb = by_step.get(type(prompt.step), usual) if prompt else usual
        await verbs.use(visit, lambda _: verb, {}, fighter)


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(BeastBindCog(bot))
