"""`/gurps`: the actions and answers that the shared commands do not reach, and character points."""

from discord import app_commands

from bot.client import Gyoji
from bot.cog.autocomplete import Completer, any_fighter, listing, of_verb, own_fighter
from bot.cog.base import Interaction, LineText, Modifier, NameText, fixed_choices, server_group
from bot.cog.game_cog import GameCog
from bot.cog.verb_command import MODIFIER, PICK, Option, verb_command
from bot.flows import verbs
from bot.flows.context import Visit
from bot.messaging.replies import Call
from bot.sheets.line import key_for, value_for
from bot.ui.verb_buttons import Mode
from cogs.gurps import side_rolls
from rules.engine import Fighter, Verb, require
from rules.engine.commands import Value
from rules.engine.experience import Award
from rules.engine.holds import Hold, Release
from rules.engine.offers import Offer
from rules.engine.takes import REROLL, SHIFT
from rules.gurps import actions
from rules.gurps.attacks import Feint
from rules.gurps.casting import Cast, KeepCasting, Surge
from rules.gurps.character import MAX_POINTS
from rules.gurps.checks import COMMON, React, contest_keys
from rules.gurps.defence import Block, Instant, TakeHit
from rules.gurps.encounter import Gurps
from rules.gurps.fighter import Lane
from rules.gurps.growth import next_step
from rules.gurps.points import FLESH_WOUND, MOST_SHIFT, CloseAdventure, Grow, OpenAdventure, Spend
from rules.gurps.recovery import FirstAid, Wake
from rules.gurps.rounds import NotYet, Trigger
from rules.gurps.strain import Endure

Energy = app_commands.Range[int, 1, 99]
_whose = app_commands.autocomplete(fighter=own_fighter)


def _rolls_for(use: str) -> Completer:
    def rolls(visit: Visit, options: app_commands.Namespace) -> list[Value]:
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
    """The `/gurps` commands."""

    rules = Gurps
    group = server_group("gurps")
    points = app_commands.Group(name="cp", description="cp", parent=group)

    # A turn's actions

    lane = verb_command(group, actions.FormUp, "lane", lane=Option(required=True, choices=Lane))
    move = verb_command(group, actions.Move, way=PICK)
    ready = verb_command(group, actions.Ready, weapon=PICK)
    feint = verb_command(group, Feint, target=PICK, weapon=PICK, modifier=MODIFIER)
    defend = verb_command(group, actions.AllOutDefence, "defend", option=PICK)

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

        def verb_for(caster: Fighter) -> type[Verb]:
            return KeepCasting if visit.encounter[caster.id].bout.casting and not values else Cast

        await verbs.use(visit, verb_for, values, fighter)

    stand = verb_command(group, actions.StandUp, "stand")
    pick_up = verb_command(group, actions.PickUp, weapon=PICK)
    elixir = verb_command(group, actions.UseElixir, "elixir", item=PICK, target=PICK)
    wait = verb_command(
        group,
        actions.Wait,
        text=Option(NameText, required=True, shown_as="trigger"),
        response=Option(default="attack", choices=actions.RESPONSES),
    )
    pass_ = verb_command(group, actions.Pass)

    # Answers to a prompt

    block = verb_command(group, Block, modifier=MODIFIER)
    instant = verb_command(group, Instant, spell=PICK, energy=Option(Energy), modifier=MODIFIER)
    take_hit = verb_command(group, TakeHit)
    endure = verb_command(group, Endure)
    surge = verb_command(group, Surge, energy=Option(Energy))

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
            ours += modifier
            await side_rolls.bare_contest(self.services, call, ours, theirs, secret=secret)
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
            call = Call.of(interaction)
            await side_rolls.bare_reaction(self.services, call, modifier, secret=secret)
            return
        visit = await self.visit(interaction)
        await side_rolls.make(visit, React(visit.own_fighter(fighter).id, modifier), secret=secret)

    first_aid = verb_command(group, FirstAid, target=PICK, modifier=MODIFIER)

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
        value: NameText | None = None,
        cost: app_commands.Range[int, 1, MAX_POINTS] | None = None,
        fighter: str | None = None,
    ) -> None:
        visit = await self.visit(interaction)
        who = visit.own_fighter(fighter)
        key = key_for(visit.game, visit.view, who, name)
        text = value and value_for(visit.view, who.sheet().get(key), value)
        if not (text and cost):
            fight = visit.encounter
            assert isinstance(fight, Gurps)
            step = next_step(fight[who.id], key)
            require(text in (None, step.value), "no-price", key=key)
            key, text, cost = step.key, step.value, cost or step.cost
        await visit.play(Grow(who.id, key, text, cost))

    hold = verb_command(points, Hold)
    release = verb_command(points, Release)

    async def _spend(
        self, interaction: Interaction, fighter: str | None, **options: Value | None
    ) -> None:
        """Whoever types the command means it, and is not asked to confirm."""
        visit = await self.visit(interaction)
        await verbs.use(visit, lambda _: Spend, verbs.given(**options), fighter, Mode.SURE)

    # The GM's

    @group.command()
    @app_commands.choices(action=fixed_choices("open", "close"))
    async def adventure(self, interaction: Interaction, action: str) -> None:
        visit = await self.visit(interaction)
        fight = visit.encounter
        if action == "open":
            await visit.play(OpenAdventure())
        elif fight.is_at_leisure and any(fighter.pc for fighter in fight):
            await visit.play(Award())  # Which is `/gm experience`, and so posts its card.
        else:
            await visit.play(CloseAdventure())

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
