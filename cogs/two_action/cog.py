"""`/ta`: the actions that `/attack` does not reach, the answers to prompts, and the GM's calls."""

from discord import app_commands

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Interaction, Modifier, NameText, fixed_choices, server_group
from bot.cog.game_cog import GameCog
from bot.flows.context import Visit
from bot.ui.matching import exact_match
from rules.engine import Verb
from rules.engine.gm_requests import GoOn
from rules.two_action.attacks import Charge, Finish
from rules.two_action.checks import RollSave
from rules.two_action.encounter import TwoAction
from rules.two_action.exchanges import KeepWaiting, Respond
from rules.two_action.fighter import Fighter, Row
from rules.two_action.fronts import NobodyWill, SetContact, StayBack, StepUp
from rules.two_action.gear import MAX_COST
from rules.two_action.handling import (
    Draw,
    Drop,
    PickUp,
    PickUpInHaste,
    StandUp,
    StandUpInHaste,
    Stow,
)
from rules.two_action.intercept import Intercept
from rules.two_action.long_actions import Cast, Other, Reload, SetCost, UseItem
from rules.two_action.movement import Allow, Flee, FullMove, Move, SecureLine, TakeCover
from rules.two_action.openings import LetPass, OpportunityAttack
from rules.two_action.petitions import Forbid
from rules.two_action.stances import Bide, Brace, CatchBreath, Guard
from rules.two_action.tasks import Continue
from rules.two_action.turns import Delay, EndTurn

Number = app_commands.Range[int, 0, 9999]
Metres = app_commands.Range[int, 1, 999]
LongCost = app_commands.Range[int, 2, MAX_COST]
AnyCost = app_commands.Range[int, 0, MAX_COST]


def _by_tag(*verbs: type[Verb]) -> dict[str, type[Verb]]:
    return {verb.tag(): verb for verb in verbs}


_ANSWERS = _by_tag(Respond, KeepWaiting, OpportunityAttack, LetPass, StepUp, StayBack)
_VERDICTS = _by_tag(Allow, Forbid, NobodyWill, GoOn)
_own_fighter = app_commands.autocomplete(fighter=autocomplete.own_fighter)


def _save_names(visit: Visit, options: app_commands.Namespace) -> list[str]:
    fighter = visit.own_fighter(options.fighter)
    return [each.name for each in fighter.saves] if isinstance(fighter, Fighter) else []


class TwoActionCog(GameCog[TwoAction]):
    rules = TwoAction
    group = server_group("ta")
    weapons = app_commands.Group(name="weapon", description="weapon", parent=group)
    calls = app_commands.Group(name="gm", description="gm", parent=group)

    # Attacks and stances

    @group.command()
    @app_commands.autocomplete(**autocomplete.of_verb(Charge, "target", "weapon"))
    async def charge(
        self,
        interaction: Interaction,
        target: str | None = None,
        metres: Metres | None = None,
        weapon: str | None = None,
        modifier: Modifier = 0,
        fighter: str | None = None,
    ) -> None:
        options = {"target": target, "metres": metres, "weapon": weapon, "modifier": modifier}
        await self.use(interaction, Charge, fighter, **options)

    @group.command()
    @app_commands.autocomplete(**autocomplete.of_verb(Finish, "target"))
    async def finish(
        self, interaction: Interaction, target: str | None = None, fighter: str | None = None
    ) -> None:
        await self.use(interaction, Finish, fighter, target=target)

    @group.command()
    @app_commands.autocomplete(
        **autocomplete.of_verb(Intercept, "response", "then", "last", "target")
    )
    async def intercept(
        self,
        interaction: Interaction,
        response: str | None = None,
        then: str | None = None,
        last: str | None = None,
        target: str | None = None,
        text: NameText | None = None,
        fighter: str | None = None,
    ) -> None:
        parts = {"response": response, "then": then, "last": last}
        await self.use(interaction, Intercept, fighter, **parts, target=target, text=text)

    @group.command()
    @_own_fighter
    async def guard(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, Guard, fighter)

    @group.command()
    @_own_fighter
    async def brace(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, Brace, fighter)

    @group.command()
    @_own_fighter
    async def breathe(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, CatchBreath, fighter)

    # Waiting

    @group.command()
    @app_commands.autocomplete(**autocomplete.of_verb(Delay, "after"))
    async def delay(
        self,
        interaction: Interaction,
        after: str | None = None,
        initiative: Number | None = None,
        fighter: str | None = None,
    ) -> None:
        await self.use(interaction, Delay, fighter, after=after, initiative=initiative)

    @group.command()
    @_own_fighter
    async def bide(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, Bide, fighter)

    @group.command()
    @_own_fighter
    async def end(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, EndTurn, fighter)

    # Position

    @group.command()
    @app_commands.choices(row=fixed_choices(*Row))
    @app_commands.autocomplete(**autocomplete.of_verb(Move, "ally", "foe"))
    async def move(
        self,
        interaction: Interaction,
        row: str | None = None,
        ally: str | None = None,
        foe: str | None = None,
        full: bool = False,
        fighter: str | None = None,
    ) -> None:
        await self.use(
            interaction, FullMove if full else Move, fighter, row=row, ally=ally, foe=foe
        )

    @group.command()
    @app_commands.autocomplete(**autocomplete.of_verb(SecureLine, "target"))
    async def line(
        self, interaction: Interaction, target: str | None = None, fighter: str | None = None
    ) -> None:
        await self.use(interaction, SecureLine, fighter, target=target)

    @group.command()
    @_own_fighter
    async def cover(
        self, interaction: Interaction, obstacle: bool = False, fighter: str | None = None
    ) -> None:
        await self.use(interaction, TakeCover, fighter, obstacle=obstacle)

    @group.command()
    @_own_fighter
    async def stand(
        self, interaction: Interaction, haste: bool = False, fighter: str | None = None
    ) -> None:
        await self.use(interaction, StandUpInHaste if haste else StandUp, fighter)

    @group.command()
    @_own_fighter
    async def flee(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, Flee, fighter)

    # Weapons

    @weapons.command()
    @app_commands.autocomplete(**autocomplete.of_verb(Draw, "weapon"))
    async def draw(
        self, interaction: Interaction, weapon: str | None = None, fighter: str | None = None
    ) -> None:
        await self.use(interaction, Draw, fighter, weapon=weapon)

    @weapons.command()
    @app_commands.autocomplete(**autocomplete.of_verb(Stow, "weapon"))
    async def stow(
        self, interaction: Interaction, weapon: str | None = None, fighter: str | None = None
    ) -> None:
        await self.use(interaction, Stow, fighter, weapon=weapon)

    @weapons.command()
    @app_commands.autocomplete(**autocomplete.of_verb(Drop, "weapon"))
    async def drop(
        self,
        interaction: Interaction,
        weapon: str | None = None,
        text: NameText | None = None,
        fighter: str | None = None,
    ) -> None:
        await self.use(interaction, Drop, fighter, weapon=weapon, text=text)

    @weapons.command(name="pick-up")
    @app_commands.autocomplete(**autocomplete.of_verb(PickUpInHaste, "weapon"))
    async def pick_up(
        self,
        interaction: Interaction,
        weapon: str | None = None,
        haste: bool = False,
        text: NameText | None = None,
        fighter: str | None = None,
    ) -> None:
        verb = PickUpInHaste if haste else PickUp
        await self.use(interaction, verb, fighter, weapon=weapon, text=text)

    # What can span rounds

    @group.command()
    @app_commands.autocomplete(**autocomplete.of_verb(Reload, "weapon"))
    async def reload(
        self, interaction: Interaction, weapon: str | None = None, fighter: str | None = None
    ) -> None:
        await self.use(interaction, Reload, fighter, weapon=weapon)

    @group.command()
    @app_commands.rename(which="spell")
    @app_commands.autocomplete(**autocomplete.of_verb(Cast, "which", "target"))
    async def cast(
        self,
        interaction: Interaction,
        which: str | None = None,
        target: str | None = None,
        text: NameText | None = None,
        actions: LongCost | None = None,
        fighter: str | None = None,
    ) -> None:
        options = {"which": which, "target": target, "text": text, "actions": actions}
        await self.use(interaction, Cast, fighter, **options)

    @group.command(name="item")
    @app_commands.rename(which="item")
    @app_commands.autocomplete(**autocomplete.of_verb(UseItem, "which", "target"))
    async def use_item(
        self,
        interaction: Interaction,
        which: str | None = None,
        target: str | None = None,
        text: NameText | None = None,
        actions: LongCost | None = None,
        fighter: str | None = None,
    ) -> None:
        options = {"which": which, "target": target, "text": text, "actions": actions}
        await self.use(interaction, UseItem, fighter, **options)

    @group.command()
    @_own_fighter
    async def other(
        self, interaction: Interaction, text: NameText, fighter: str | None = None
    ) -> None:
        await self.use(interaction, Other, fighter, text=text)

    @group.command(name="continue")
    @_own_fighter
    async def continue_(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, Continue, fighter)

    # Out of turn

    @group.command()
    @app_commands.choices(choice=fixed_choices(*_ANSWERS))
    @_own_fighter
    async def answer(
        self, interaction: Interaction, choice: str, fighter: str | None = None
    ) -> None:
        await self.use(interaction, _ANSWERS[choice], fighter)

    @group.command()
    @app_commands.autocomplete(
        name=autocomplete.listing(_save_names), fighter=autocomplete.own_fighter
    )
    async def save(
        self,
        interaction: Interaction,
        target: Number,
        name: NameText | None = None,
        magic: bool = False,
        modifier: Modifier = 0,
        fighter: str | None = None,
    ) -> None:
        visit = await self.visit(interaction)
        roller = visit.encounter[visit.own_fighter(fighter).id]
        listed = exact_match(visit.view, name or "", [each.name for each in roller.saves])
        await visit.play(RollSave(roller.id, target, listed or name, magic, modifier))

    @calls.command()
    @app_commands.choices(choice=fixed_choices(*_VERDICTS))
    async def rule(self, interaction: Interaction, choice: str) -> None:
        await self.as_gm(interaction)
        await self.use(interaction, _VERDICTS[choice], None)

    @calls.command()
    async def cost(
        self, interaction: Interaction, actions: AnyCost, provokes: bool = False
    ) -> None:
        await self.as_gm(interaction)
        await self.use(interaction, SetCost, None, actions=actions, provokes=provokes)

    @calls.command()
    @app_commands.autocomplete(fighter=autocomplete.any_fighter, other=autocomplete.any_fighter)
    async def contact(
        self, interaction: Interaction, fighter: str, other: str, touching: bool
    ) -> None:
        visit = await self.as_gm(interaction)
        await visit.play(SetContact(visit.fighter(fighter).id, visit.fighter(other).id, touching))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(TwoActionCog(bot))
