"""`/ta`: the actions that `/attack` does not reach, the answers to prompts, and the GM's calls."""

from discord import app_commands

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Interaction, Modifier, NameText, fixed_choices, server_group
from bot.cog.game_cog import GameCog
from bot.cog.verb_command import FLAG, MODIFIER, NEEDED_TEXT, PICK, TEXT, Option, verb_command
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
_LONG_ACTION = {"target": PICK, "text": TEXT, "actions": Option(LongCost)}
_own_fighter = app_commands.autocomplete(fighter=autocomplete.own_fighter)


def _save_names(visit: Visit, options: app_commands.Namespace) -> list[str]:
    fighter = visit.own_fighter(options.fighter)
    return fighter.save_names if isinstance(fighter, Fighter) else []


class TwoActionCog(GameCog[TwoAction]):
    """The `/ta` commands."""

    rules = TwoAction
    group = server_group("ta")
    weapons = app_commands.Group(name="weapon", description="weapon", parent=group)
    calls = app_commands.Group(name="gm", description="gm", parent=group)

    # Attacks and stances

    charge = verb_command(
        group, Charge, target=PICK, metres=Option(Metres), weapon=PICK, modifier=MODIFIER
    )
    finish = verb_command(group, Finish, target=PICK)
    intercept = verb_command(
        group, Intercept, response=PICK, then=PICK, last=PICK, target=PICK, text=TEXT
    )
    guard = verb_command(group, Guard)
    brace = verb_command(group, Brace)
    breathe = verb_command(group, CatchBreath, "breathe")

    # Waiting

    delay = verb_command(group, Delay, after=PICK, initiative=Option(Number))
    bide = verb_command(group, Bide)
    end = verb_command(group, EndTurn, "end")

    # Position

    move = verb_command(
        group,
        Move,
        row=Option(choices=Row),
        ally=PICK,
        foe=PICK,
        full=Option(bool, switches_to=FullMove),
    )
    line = verb_command(group, SecureLine, "line", target=PICK)
    cover = verb_command(group, TakeCover, "cover", obstacle=FLAG)
    stand = verb_command(group, StandUp, "stand", haste=Option(bool, switches_to=StandUpInHaste))
    flee = verb_command(group, Flee)

    # Weapons

    draw = verb_command(weapons, Draw, weapon=PICK)
    stow = verb_command(weapons, Stow, weapon=PICK)
    drop = verb_command(weapons, Drop, weapon=PICK, text=TEXT)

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

    reload = verb_command(group, Reload, weapon=PICK)
    cast = verb_command(group, Cast, which=Option(suggested=True, shown_as="spell"), **_LONG_ACTION)
    use_item = verb_command(
        group, UseItem, "item", which=Option(suggested=True, shown_as="item"), **_LONG_ACTION
    )
    other = verb_command(group, Other, text=NEEDED_TEXT)
    continue_ = verb_command(group, Continue)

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
        listed = exact_match(visit.view, name or "", roller.save_names)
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
