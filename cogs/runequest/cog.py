"""`/rq`: RuneQuest's verbs with all their options typed at once, and the GM's own rolls."""

from discord import app_commands

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Interaction, Modifier, NameText, fixed_choices, server_group
from bot.cog.game_cog import GameCog
from bot.ui.cards import Card
from cogs.runequest.aid import aid_card
from rules.engine import Refusal
from rules.engine.formulas import checked_formula
from rules.runequest.attack.declare import AddAttack, Attack
from rules.runequest.attack.defend import Parry
from rules.runequest.body import build
from rules.runequest.body.falls import MAX_FALL_METRES, Fall
from rules.runequest.encounter import RuneQuest
from rules.runequest.equipment.weapons import Kind
from rules.runequest.rounds.declarations import Move, Ready, SplitDefence
from rules.runequest.rounds.deeds import Cast
from rules.runequest.rounds.plans import LAST_RANK, Pace

Rank = app_commands.Range[int, 1, LAST_RANK]
Count = app_commands.Range[int, 1, 999]


class RuneQuestCog(GameCog[RuneQuest]):
    rules = RuneQuest
    group = server_group("rq")

    @group.command()
    @app_commands.choices(kind=fixed_choices(*Kind))
    @app_commands.autocomplete(
        **autocomplete.of_verb(
            Attack,
            "target",
            "weapon",
            "option",
            "location",
            "second_weapon",
            "second_target",
            "third_target",
        )
    )
    async def attack(
        self,
        interaction: Interaction,
        target: str | None = None,
        weapon: str | None = None,
        option: str | None = None,
        location: str | None = None,
        steps: Count | None = None,
        delay: Rank | None = None,
        kind: str | None = None,
        split: Count | None = None,
        second_weapon: str | None = None,
        second_target: str | None = None,
        third_target: str | None = None,
        rank: Rank | None = None,
        metres: Count | None = None,
        modifier: Modifier = 0,
        behind: bool = False,
        above: bool = False,
        unaware: bool = False,
        still: bool = False,
        blind: bool = False,
        helpless: bool = False,
        two_actions: bool = False,
        more: bool = False,
        fighter: str | None = None,
    ) -> None:
        # Every field of the verb is an option of the same name.
        options = {
            name: value for name, value in locals().items() if name in Attack.__struct_fields__
        }
        await self.use(interaction, AddAttack if more else Attack, **options)

    @group.command()
    @app_commands.autocomplete(**autocomplete.of_verb(Parry, "weapon", "also"))
    async def parry(
        self,
        interaction: Interaction,
        weapon: str | None = None,
        also: str | None = None,
        on_weapon: bool = False,
        two_actions: bool = False,
        modifier: Modifier = 0,
        fighter: str | None = None,
    ) -> None:
        await self.use(
            interaction,
            Parry,
            fighter,
            weapon=weapon,
            also=also,
            on_weapon=on_weapon,
            two_actions=two_actions,
            modifier=modifier,
        )

    @group.command(name="split-defence")
    @app_commands.autocomplete(**autocomplete.of_verb(SplitDefence, "defence", "second_defence"))
    async def split_defence(
        self,
        interaction: Interaction,
        defence: str | None = None,
        parts: Count | None = None,
        second_defence: str | None = None,
        fighter: str | None = None,
    ) -> None:
        await self.use(
            interaction,
            SplitDefence,
            fighter,
            defence=defence,
            parts=parts,
            second_defence=second_defence,
        )

    @group.command()
    @app_commands.choices(pace=fixed_choices(*Pace))
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def move(
        self,
        interaction: Interaction,
        pace: str,
        first_rank: Rank | None = None,
        last_rank: Rank | None = None,
        fighter: str | None = None,
    ) -> None:
        await self.use(
            interaction, Move, fighter, pace=pace, first_rank=first_rank, last_rank=last_rank
        )

    @group.command()
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def cast(
        self,
        interaction: Interaction,
        text: NameText,
        rank: Rank | None = None,
        magic_points: Count | None = None,
        fighter: str | None = None,
    ) -> None:
        await self.use(interaction, Cast, fighter, text=text, rank=rank, magic_points=magic_points)

    @group.command()
    @app_commands.autocomplete(fighter=autocomplete.own_fighter)
    async def ready(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, Ready, fighter)

    @group.command()
    async def aid(self, interaction: Interaction) -> None:
        visit = await self.visit(interaction)
        in_public = visit.encounter.is_at_leisure
        card = aid_card(visit.table, visit.public_view if in_public else visit.view)
        if card is None:
            raise Refusal("nothing-to-treat")
        await (visit.call.public(card) if in_public else visit.call.private(card))

    @group.command()
    @app_commands.autocomplete(fighter=autocomplete.any_fighter)
    async def fall(
        self,
        interaction: Interaction,
        fighter: str,
        metres: app_commands.Range[int, 1, MAX_FALL_METRES],
    ) -> None:
        visit = await self.as_gm(interaction)
        await visit.play(Fall(visit.fighter(fighter).id, metres))

    @group.command(name="build")
    async def roll_build(
        self, interaction: Interaction, woman: bool = False, size_dice: NameText | None = None
    ) -> None:
        visit = await self.visit(interaction)
        dice = checked_formula(size_dice) if size_dice else build.WOMAN if woman else build.MAN
        rolled = build.roll_build(dice, self.bot.referee.dice, woman=woman)
        view = visit.public_view
        await visit.call.public(Card(view.say("build-rolled", text=dice, **rolled._asdict())))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(RuneQuestCog(bot))
