"""`/rq`: RuneQuest's verbs with all their options typed at once, and the GM's own rolls."""

from discord import app_commands

from bot.client import Gyoji
from bot.cog import autocomplete
from bot.cog.base import Interaction, NameText, server_group
from bot.cog.game_cog import GameCog
from bot.cog.verb_command import FLAG, MODIFIER, NEEDED_TEXT, PICK, Option, verb_command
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
RANK = Option(Rank)


class RuneQuestCog(GameCog[RuneQuest]):
    """The `/rq` commands."""

    rules = RuneQuest
    group = server_group("rq")

    attack = verb_command(
        group,
        Attack,
        target=PICK,
        weapon=PICK,
        option=PICK,
        location=PICK,
        steps=Option(Count),
        delay=RANK,
        kind=Option(choices=Kind),
        split=Option(Count),
        second_weapon=PICK,
        second_target=PICK,
        third_target=PICK,
        rank=RANK,
        metres=Option(Count),
        modifier=MODIFIER,
        behind=FLAG,
        above=FLAG,
        unaware=FLAG,
        still=FLAG,
        blind=FLAG,
        helpless=FLAG,
        two_actions=FLAG,
        more=Option(bool, switches_to=AddAttack),
    )
    parry = verb_command(
        group, Parry, weapon=PICK, also=PICK, on_weapon=FLAG, two_actions=FLAG, modifier=MODIFIER
    )
    split_defence = verb_command(
        group, SplitDefence, defence=PICK, parts=Option(Count), second_defence=PICK
    )
    move = verb_command(
        group, Move, pace=Option(required=True, choices=Pace), first_rank=RANK, last_rank=RANK
    )
    cast = verb_command(group, Cast, text=NEEDED_TEXT, rank=RANK, magic_points=Option(Count))
    ready = verb_command(group, Ready)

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
        usual_dice = build.WOMAN if woman else build.MAN
        dice = checked_formula(size_dice) if size_dice else usual_dice
        rolled = build.roll_build(dice, self.services.referee.dice, woman=woman)
        view = visit.public_view
        await visit.call.public(Card(view.say("build-rolled", text=dice, **rolled._asdict())))


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(RuneQuestCog(bot))
