"""`/gurps`: the actions and answers that the shared commands do not reach, and character points."""

from typing import Any

from discord import app_commands

from bot.client import Gyoji
from bot.cog.autocomplete import any_fighter, listing, of_verb, own_fighter
from bot.cog.base import Interaction, LineText, Modifier, NameText, fixed_choices, server_group
from bot.cog.game_cog import GameCog
from bot.flows import verbs
from bot.flows.context import Visit
from bot.messaging.replies import Call
from bot.sheets.line import key_for, value_for
from bot.ui.verb_buttons import Mode
from cogs.gurps import side_rolls
from rules.engine import Verb
from rules.engine.holds import Hold, Release
from rules.engine.offers import Offer
from rules.engine.takes import REROLL, SHIFT
from rules.gurps import actions
from rules.gurps.attacks import Feint
from rules.gurps.character import MAX_POINTS
from rules.gurps.checks import COMMON, React, contest_keys
from rules.gurps.defence import Block, Instant, TakeHit
from rules.gurps.encounter import Gurps
from rules.gurps.fighter import Lane
from rules.gurps.magic import Cast, KeepCasting, Surge
from rules.gurps.points import FLESH_WOUND, MOST_SHIFT, CloseAdventure, Grow, OpenAdventure, Spend
from rules.gurps.recovery import FirstAid, Wake
from rules.gurps.rounds import NotYet, Trigger
from rules.gurps.strain import Endure

Energy = app_commands.Range[int, 1, 99]
_whose = app_commands.autocomplete(fighter=own_fighter)


def _rolls_for(use: str) -> Any:
    def rolls(visit: Visit, options: app_commands.Namespace) -> list[Any]:
        fighter = visit.playing(Gurps).own_fighter(options.fighter)
        offer = Offer(visit.encounter, fighter, Spend, {"use": use})
        return offer.allowed(offer.fields()[1])

    return listing(rolls)


def _skills(visit: Visit, options: app_commands.Namespace) -> list[str]:
    return visit.encounter.checks(visit.own_fighter(options.fighter))


def _their_skills(visit: Visit, options: app_commands.Namespace) -> list[str]:
    fight, own = visit.encounter, visit.own_fighter(options.fighter)
    if not (isinstance(fight, Gurps) and options.target):
        return list(COMMON)
    return contest_keys(fight, fight[own.id], fight[visit.fighter(options.target).id])


def _sheet_keys(visit: Visit, options: app_commands.Namespace) -> list[str]:
    return list(dict.fromkeys((*visit.own_fighter(options.fighter).sheet(), *visit.game.addable)))


class GurpsCog(GameCog[Gurps]):
    rules = Gurps
    group = server_group("gurps")
    points = app_commands.Group(name="cp", description="cp", parent=group)

    # A turn's actions

    @group.command()
    @app_commands.choices(lane=fixed_choices(*Lane))
    @_whose
    async def lane(self, interaction: Interaction, lane: str, fighter: str | None = None) -> None:
        await self.use(interaction, actions.FormUp, fighter, lane=lane)

    @group.command()
    @app_commands.autocomplete(**of_verb(actions.Move, "way"))
    async def move(
        self, interaction: Interaction, way: str | None = None, fighter: str | None = None
    ) -> None:
        await self.use(interaction, actions.Move, fighter, way=way)

    @group.command()
    @app_commands.autocomplete(**of_verb(actions.Ready, "weapon"))
    async def ready(
        self, interaction: Interaction, weapon: str | None = None, fighter: str | None = None
    ) -> None:
        await self.use(interaction, actions.Ready, fighter, weapon=weapon)

    @group.command()
    @app_commands.autocomplete(**of_verb(Feint, "target", "weapon"))
    async def feint(
        self,
        interaction: Interaction,
        target: str | None = None,
        weapon: str | None = None,
        modifier: Modifier = 0,
        fighter: str | None = None,
    ) -> None:
        await self.use(interaction, Feint, fighter, target=target, weapon=weapon, modifier=modifier)

    @group.command()
    @app_commands.autocomplete(**of_verb(actions.AllOutDefence, "option"))
    async def defend(
        self, interaction: Interaction, option: str | None = None, fighter: str | None = None
    ) -> None:
        await self.use(interaction, actions.AllOutDefence, fighter, option=option)

    @group.command()
    @app_commands.autocomplete(**of_verb(Cast, "spell", "target"))
    async def cast(
        self,
        interaction: Interaction,
        spell: str | None = None,
        target: str | None = None,
        energy: Energy | None = None,
        modifier: Modifier = 0,
        fighter: str | None = None,
    ) -> None:
        """With no options, a caster who is concentrating goes on doing so."""
        visit = await self.visit(interaction)
        values = verbs.given(spell=spell, target=target, energy=energy, modifier=modifier)

        def verb_for(caster: Any) -> type[Verb]:
            return KeepCasting if caster.bout.casting and not values else Cast

        await verbs.use(visit, verb_for, values, fighter)

    @group.command()
    @_whose
    async def stand(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, actions.StandUp, fighter)

    @group.command(name="pick-up")
    @app_commands.autocomplete(**of_verb(actions.PickUp, "weapon"))
    async def pick_up(
        self, interaction: Interaction, weapon: str | None = None, fighter: str | None = None
    ) -> None:
        await self.use(interaction, actions.PickUp, fighter, weapon=weapon)

    @group.command()
    @app_commands.autocomplete(**of_verb(actions.UseElixir, "item", "target"))
    async def elixir(
        self,
        interaction: Interaction,
        item: str | None = None,
        target: str | None = None,
        fighter: str | None = None,
    ) -> None:
        await self.use(interaction, actions.UseElixir, fighter, item=item, target=target)

    @group.command()
    @app_commands.choices(response=fixed_choices(*actions.RESPONSES))
    @_whose
    async def wait(
        self,
        interaction: Interaction,
        trigger: NameText,
        response: str = "attack",
        fighter: str | None = None,
    ) -> None:
        await self.use(interaction, actions.Wait, fighter, response=response, text=trigger)

    @group.command(name="pass")
    @_whose
    async def pass_(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, actions.Pass, fighter)

    # Answers to a prompt

    @group.command()
    @_whose
    async def block(
        self, interaction: Interaction, modifier: Modifier = 0, fighter: str | None = None
    ) -> None:
        await self.use(interaction, Block, fighter, modifier=modifier)

    @group.command()
    @app_commands.autocomplete(**of_verb(Instant, "spell"))
    async def instant(
        self,
        interaction: Interaction,
        spell: str | None = None,
        energy: Energy | None = None,
        modifier: Modifier = 0,
        fighter: str | None = None,
    ) -> None:
        await self.use(interaction, Instant, fighter, spell=spell, energy=energy, modifier=modifier)

    @group.command(name="take-hit")
    @_whose
    async def take_hit(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, TakeHit, fighter)

    @group.command()
    @_whose
    async def endure(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, Endure, fighter)

    @group.command()
    @_whose
    async def surge(
        self, interaction: Interaction, energy: Energy | None = None, fighter: str | None = None
    ) -> None:
        await self.use(interaction, Surge, fighter, energy=energy)

    # Rolls outside the order of play

    @group.command()
    @app_commands.autocomplete(skill=listing(_skills), fighter=own_fighter)
    async def roll(
        self,
        interaction: Interaction,
        skill: str,
        modifier: Modifier = 0,
        secret: bool = False,
        fighter: str | None = None,
    ) -> None:
        visit = await self.visit(interaction)
        check = side_rolls.check_of(visit, visit.own_fighter(fighter), skill, modifier)
        await side_rolls.make(visit, check, secret=secret)

    @group.command()
    @_whose
    async def will(
        self,
        interaction: Interaction,
        modifier: Modifier = 0,
        secret: bool = False,
        fighter: str | None = None,
    ) -> None:
        visit = await self.visit(interaction)
        check = side_rolls.check_of(visit, visit.own_fighter(fighter), "will", modifier)
        await side_rolls.make(visit, check, secret=secret)

    @group.command()
    @app_commands.autocomplete(
        skill=listing(_skills),
        target=any_fighter,
        against=listing(_their_skills),
        fighter=own_fighter,
    )
    async def contest(
        self,
        interaction: Interaction,
        skill: str,
        target: str | None = None,
        against: str | None = None,
        modifier: Modifier = 0,
        secret: bool = False,
        fighter: str | None = None,
    ) -> None:
        ours, theirs = side_rolls.as_number(skill), side_rolls.as_number(against)
        if ours is not None and theirs is not None:
            call = Call.of(interaction)
            await side_rolls.bare_contest(self.bot, call, ours + modifier, theirs, secret=secret)
            return
        visit = await self.visit(interaction)
        contest = side_rolls.contest_of(visit, fighter, skill, target, against, modifier)
        await side_rolls.make(visit, contest, secret=secret)

    @group.command()
    @_whose
    async def reaction(
        self,
        interaction: Interaction,
        modifier: Modifier = 0,
        secret: bool = False,
        fighter: str | None = None,
    ) -> None:
        if fighter is None:
            await side_rolls.bare_reaction(self.bot, Call.of(interaction), modifier, secret=secret)
            return
        visit = await self.visit(interaction)
        await side_rolls.make(visit, React(visit.own_fighter(fighter).id, modifier), secret=secret)

    @group.command(name="first-aid")
    @app_commands.autocomplete(**of_verb(FirstAid, "target"))
    async def first_aid(
        self,
        interaction: Interaction,
        target: str | None = None,
        modifier: Modifier = 0,
        fighter: str | None = None,
    ) -> None:
        await self.use(interaction, FirstAid, fighter, target=target, modifier=modifier)

    # Character points

    @points.command()
    @app_commands.autocomplete(roll=_rolls_for(REROLL), fighter=own_fighter)
    async def reroll(
        self, interaction: Interaction, roll: str | None = None, fighter: str | None = None
    ) -> None:
        await self._spend(interaction, fighter, use=REROLL, roll=roll)

    @points.command()
    @app_commands.autocomplete(roll=_rolls_for(SHIFT), fighter=own_fighter)
    async def shift(
        self,
        interaction: Interaction,
        by: app_commands.Range[int, -MOST_SHIFT, MOST_SHIFT] | None = None,
        roll: str | None = None,
        fighter: str | None = None,
    ) -> None:
        await self._spend(interaction, fighter, use=SHIFT, roll=roll, by=by)

    @points.command(name="flesh-wound")
    @_whose
    async def flesh_wound(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self._spend(interaction, fighter, use=FLESH_WOUND)

    @points.command()
    @app_commands.autocomplete(name=listing(_sheet_keys), fighter=own_fighter)
    async def grow(
        self,
        interaction: Interaction,
        name: LineText,
        value: NameText,
        cost: app_commands.Range[int, 1, MAX_POINTS],
        fighter: str | None = None,
    ) -> None:
        visit = await self.visit(interaction)
        who = visit.own_fighter(fighter)
        key = key_for(visit.game, visit.view, who, name)
        await visit.play(
            Grow(who.id, key, value_for(visit.view, who.sheet().get(key), value), cost)
        )

    @points.command()
    @_whose
    async def hold(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, Hold, fighter)

    @points.command()
    @_whose
    async def release(self, interaction: Interaction, fighter: str | None = None) -> None:
        await self.use(interaction, Release, fighter)

    async def _spend(self, interaction: Interaction, fighter: str | None, **options: Any) -> None:
        """Whoever types the command means it, and is not asked to confirm."""
        visit = await self.visit(interaction)
        await verbs.use(visit, lambda _: Spend, verbs.given(**options), fighter, Mode.SURE)

    # The GM's

    @group.command()
    @app_commands.choices(action=fixed_choices("open", "close"))
    async def adventure(self, interaction: Interaction, action: str) -> None:
        visit = await self.visit(interaction)
        await visit.play(OpenAdventure() if action == "open" else CloseAdventure())

    @group.command()
    @_whose
    async def trigger(
        self, interaction: Interaction, fighter: str | None = None, met: bool = True
    ) -> None:
        await self.use(interaction, Trigger if met else NotYet, fighter)

    @group.command()
    @_whose
    async def wake(self, interaction: Interaction, fighter: str) -> None:
        await self.use(interaction, Wake, fighter)


async def setup(bot: Gyoji) -> None:
    await bot.add_cog(GurpsCog(bot))
