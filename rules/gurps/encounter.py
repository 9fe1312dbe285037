"""A GURPS encounter."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, get_args

import msgspec
from msgspec import Meta

from rules.engine import Change, Command, Encounter, Event, FighterId, Rolled, Scene, Verb, require
from rules.engine.effects import end_effects
from rules.engine.gm_requests import AskGm, GoOn
from rules.engine.holds import Hold, Release
from rules.engine.planning import Planning
from rules.engine.powers.settling import SayAlways, SayOnce, SettlePower
from rules.gurps import (
    checks,
    events,
    injury,
    lanes,
    order,
    points,
    recovery,
    retracting,
    rounds,
    surprise,
    tables,
    tactics,
)
from rules.gurps.actions import FormUp
from rules.gurps.attacks import Attack
from rules.gurps.casting import Surge, Surging
from rules.gurps.contests import GurpsContests
from rules.gurps.damage import DamageType
from rules.gurps.defence import Block, Defending, Dodge, Instant, Parry, TakeHit
from rules.gurps.experience import GurpsGrowth, Improve
from rules.gurps.fighter import Bout, Fighter
from rules.gurps.luck import UseLuck
from rules.gurps.order import Place
from rules.gurps.points import Adventure, CloseAdventure, Grow, OpenAdventure, Spend
from rules.gurps.powers import GurpsMagic
from rules.gurps.rounds import Acting, NextTurn, NotYet, Trigger, Turn, Watching
from rules.gurps.settings import Settings
from rules.gurps.strain import Endure, Straining, surprises
from rules.gurps.striking import Striking
from rules.gurps.upkeep import EndSpell

AnyStep = (
    Planning
    | NextTurn
    | Turn
    | Straining
    | Acting
    | Watching
    | Striking
    | Defending
    | Surging
    | AskGm
    | SettlePower
)
_EFFECT_KEYS = ("checks", "attack", "damage", "armour", "defence", "dodge", "parry", "block")
_WAYS_DOWN = ("unconscious", "mortally-wounded", "dead")


class Gurps(Encounter[Fighter, AnyStep], tag="gurps", kw_only=True):
    """A GURPS fight in four lanes, with its order of turns and the adventure it is part of."""

    verbs: ClassVar[Sequence[type[Verb]]] = (
        *get_args(rounds.AnyAction),
        *(Parry, Block, Dodge, Instant, TakeHit, Endure, Surge),
        *(FormUp, checks.Check, checks.Contest, checks.React, recovery.FirstAid),
        *(Spend, Hold, Release),
        *(Trigger, NotYet, GoOn, recovery.Bleed, recovery.Wake),
        *(EndSpell, SayOnce, SayAlways, UseLuck, Improve),
    )
    commands: ClassVar[Sequence[type[Command]]] = (OpenAdventure, CloseAdventure, Grow)
    standing_defences: ClassVar[Sequence[str]] = (Dodge.tag(), Parry.tag(), Block.tag())
    seconds_a_round: ClassVar[int] = 1
    rule_tables = (tables.CRITICAL_HITS, tables.FUMBLES)
    magic = GurpsMagic()
    growth = GurpsGrowth()
    contests = GurpsContests()
    has_total_surprise = True
    fleeting_effects = (surprise.FROZEN,)
    rounds_of_surprise = None
    """Surprise has no set length: an IQ roll ends it."""
    defensive_actions: ClassVar[Sequence[str]] = ("all-out-defence", "pass")
    events: ClassVar[Sequence[type[Event]]] = events.EVENTS
    harm_types: ClassVar[Sequence[str]] = tuple(kind.value for kind in DamageType)

    settings: Settings = msgspec.field(default_factory=Settings)
    adventure: Adventure = Adventure.UNANNOUNCED
    order: list[Place] = []
    turns_taken: Annotated[int, Meta(ge=0)] = 0
    """How many places of the order this round has reached."""
    was_contested: bool = False
    """Whether more than one side stood when this round began."""

    @property
    def is_contested(self) -> bool:
        """Whether more than one side has someone who is not down."""
        return len({fighter.side for fighter in self.fighters.values() if not fighter.is_down}) > 1

    @property
    def is_decided(self) -> bool:
        """Whether the fight has been won in this round.

        A round stops as soon as it is won. Those that follow, for aid, run in full.
        """
        return self.was_contested and not self.is_contested

    def in_order(self) -> list[Fighter]:
        """The fighters in the order of turns, or as they joined until there is one."""
        present = self.fighters
        return [present[key] for key, _ in self.order if key in present] or list(self)

    def stage_turn(self, fighter: Fighter) -> None:
        rounds.refresh(fighter)
        self.push(Turn(fighter.id))

    def has_a_round_to_plan(self, fighter: Fighter) -> bool:
        return fighter.can_act and not fighter.is_dazed

    def begin_round(self, scene: Scene["Gurps"]) -> None:
        rounds.begin(scene)

    def sensible_defence(self, fighter: Fighter, step: Defending) -> Verb:
        """The defence that a fighter makes when nobody chooses for them."""
        return tactics.defence(self, fighter, step)

    def harm(
        self,
        scene: Scene["Gurps"],
        fighter: Fighter,
        amount: int,
        location: str | None,
        kind: str | None,
    ) -> None:
        require(not fighter.dead, "target-dead", target=fighter.id)
        injury.wound(scene, fighter, amount, DamageType(kind) if kind else None)

    def heal(
        self, scene: Scene["Gurps"], fighter: Fighter, amount: int, location: str | None
    ) -> None:
        require(not fighter.dead, "target-dead", target=fighter.id)
        require(fighter.hp_lost, "nothing-to-heal", fighter=fighter.id)
        injury.heal(scene, fighter, amount)

    def rehearse(self, scene: Scene["Gurps"], attack: Verb) -> None:
        assert isinstance(attack, Attack)
        self.agenda = []
        attack.begin(scene, self[attack.fighter])
        attack.finish(scene, self[attack.fighter])

    def raw_damage(self, told: Sequence[Event], attacker: FighterId) -> int | None:
        blows = (event for event in told if isinstance(event, events.Struck))
        hits = [blow.damage for blow in blows if blow.fighter == attacker]
        return sum(hits) if hits else None

    def may_hold(self, fighter: Fighter) -> bool:
        return bool(points.open_uses(self, fighter))

    def pay_for(self, change: Change) -> None:
        points.pay(self, change)

    def checks(self, fighter: Fighter) -> list[str]:
        return (checks.keys if fighter.is_open else checks.every_key)(self, fighter)

    def roll_check(
        self, scene: Scene["Gurps"], fighter: Fighter, key: str, modifier: int
    ) -> Rolled:
        if fighter.is_open or key in checks.keys(self, fighter):
            checks.check_may_try(self, fighter, key, modifier)
        return checks.roll(scene, fighter.without_luck(), key, modifier).rolled

    def knock_out(self, scene: Scene["Gurps"], fighter: Fighter) -> None:
        injury.knock_out(scene, fighter)

    def surprise_totally(self, scene: Scene["Gurps"], fighter: Fighter) -> None:
        surprise.freeze(scene, fighter)

    def has_declared(self, fighter: Fighter) -> bool:
        return retracting.has_declared(self, fighter)

    def retract(self, scene: Scene["Gurps"], fighter: Fighter, *, again: bool) -> None:
        retracting.retract(scene, fighter, again=again)

    def effect_keys(self, fighter: Fighter) -> list[str]:
        uses = (f"{weapon.name}.{use}" for weapon in fighter.arms for use in ("attack", "damage"))
        named = [skill.name for skill in fighter.skills] + [spell.name for spell in fighter.spells]
        return list(dict.fromkeys((*_EFFECT_KEYS, "casting", *checks.COMMON, *uses, *named)))

    def rest_warnings(self) -> list[Event]:
        bleeding = (fighter for fighter in self if recovery.bleeds(self, fighter))
        return [events.Bleeding(fighter.id, True) for fighter in bleeding]

    def rest(self, scene: Scene["Gurps"], minutes: int, activity: str | None) -> None:
        for fighter in self:
            recovery.rest(scene, fighter, minutes)

    def after_joining(self, scene: Scene["Gurps"], fighter: Fighter) -> None:
        limit = self.settings.front_limit
        front = lanes.front_of(self, fighter.side)
        if limit and fighter in front and len(front) > limit:
            lanes.change_lane(scene, fighter, lanes.BACK)
        if self.order:
            order.insert(self, fighter)

    def after_leaving(self, scene: Scene["Gurps"], fighter: Fighter) -> None:
        lanes.disengage(self, fighter)
        fighter.bout = Bout(next_shock=fighter.bout.next_shock)
        for other in self:
            bout = other.bout
            if bout.opening and bout.opening.target == fighter.id:
                bout.opening = None
            if bout.next_opening and bout.next_opening.target == fighter.id:
                bout.next_opening = None
            if bout.casting and bout.casting.target == fighter.id:
                injury.stop_casting(scene, other)
            elif bout.casting and fighter.id in bout.casting.others:
                bout.casting.others.remove(fighter.id)

    def after_edit(self, scene: Scene["Gurps"], fighter: Fighter, key: str) -> None:
        if key in _WAYS_DOWN and fighter.is_down:
            injury.go_down(scene, fighter)
        elif key == "stunned" and fighter.stunned:
            injury.lose_spells(scene, fighter)
        elif key in ("lane", "side"):
            lanes.disengage(self, fighter)
        elif key in ("hp", "minor"):
            injury.drop_if_minor(scene, fighter)

    def after_setting(self, scene: Scene["Gurps"], key: str) -> None:
        if key == "front-limit" and not self.round:
            lanes.keep_to_limit(scene)

    def after_fight(self, scene: Scene["Gurps"]) -> None:
        """Everyone gets up, gathers their weapons and goes back to their place."""
        self.order = []
        self.turns_taken = 0
        self.was_contested = False
        for fighter in (*self, *self.departed.values()):
            fighter.lane, fighter.formed_up = fighter.formed_up or fighter.lane, None
            fighter.get_up()
            end_effects(scene, fighter, surprises(fighter))

    def is_coherent(self) -> bool:
        return super().is_coherent() and all(map(_knows_spell_in_progress, self))


def _knows_spell_in_progress(fighter: Fighter) -> bool:
    casting = fighter.bout.casting
    return casting is None or any(spell.name == casting.spell for spell in fighter.spells)
