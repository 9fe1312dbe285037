"""A Sword World encounter."""

from collections.abc import Sequence
from typing import ClassVar

import msgspec

from rules.engine import Encounter, Event, FighterId, Rolled, Scene, Verb, require
from rules.engine.gm_requests import AskGm, GoOn
from rules.engine.names import check_name, folded
from rules.engine.planning import Planning
from rules.engine.powers.notation import Condition
from rules.engine.powers.settling import SayAlways, SayOnce, SettlePower
from rules.sword_world import checks, events, harm, outfit, resting, rounds, tactics, troubles
from rules.sword_world.contests import SwordWorldContests
from rules.sword_world.declarations import (
    Attack,
    AttackInStance,
    Cast,
    Declaring,
    Other,
    Pass,
    Rouse,
)
from rules.sword_world.fighter import Fighter, Plan
from rules.sword_world.growth import SwordWorldGrowth, Train
from rules.sword_world.magic import SwordWorldMagic
from rules.sword_world.rounds import Acted, Acting, Announcing, RoundEnd
from rules.sword_world.settings import Settings
from rules.sword_world.stances import STANCES, Stance
from rules.sword_world.troubles import Recover, Recovering, Reeling, Resist

AnyStep = (
    Planning
    | Declaring
    | Announcing
    | Recovering
    | Acting
    | Acted
    | Reeling
    | AskGm
    | RoundEnd
    | SettlePower
)


class SwordWorld(Encounter[Fighter, AnyStep], tag="sword-world", kw_only=True):
    """A Sword World fight, with this round's stances and order of declarations."""

    verbs: ClassVar[Sequence[type[Verb]]] = (
        Attack,
        AttackInStance,
        Cast,
        Other,
        Pass,
        Resist,
        Recover,
        GoOn,
        Rouse,
        SayOnce,
        SayAlways,
        resting.FirstAid,
        Train,
    )
    defensive_actions: ClassVar[Sequence[str]] = ("pass",)
    events: ClassVar[Sequence[type[Event]]] = events.EVENTS
    magic = SwordWorldMagic()
    contests = SwordWorldContests()
    growth = SwordWorldGrowth()
    rule_tables = (STANCES,)

    settings: Settings = msgspec.field(default_factory=Settings)
    stances: list[Stance] = []
    """As they were when the round began, since an edit applies from the next."""
    order: list[FighterId] = []
    """Of this round's declarations."""

    def stage_turn(self, fighter: Fighter) -> None:
        self.stances = list(self.settings.stances.values())
        fighter.plan = fighter.stance = None
        fighter.initiative = 0
        self.push(Declaring(fighter.id))

    def has_a_round_to_plan(self, fighter: Fighter) -> bool:
        return fighter.can_act and not fighter.is_under(Condition.SURPRISED)

    def begin_round(self, scene: Scene["SwordWorld"]) -> None:
        rounds.begin(scene)

    def take_out_of_round(self, fighter: Fighter) -> None:
        """Strike a fighter's initiative, declaration and stance from the round."""
        rounds.take_out(self, fighter)

    def has_yet_to_act(self, fighter: Fighter) -> bool:
        return any(isinstance(step, Acting) and step.fighter == fighter.id for step in self.agenda)

    def sensible_declaration(self, fighter: Fighter) -> Verb:
        """The declaration that a fighter makes when nobody chooses for them."""
        return tactics.declaration(self, fighter)

    def advised_declaration(self, fighter: Fighter) -> Verb:
        """The best declaration by what the fighter's player may know."""
        return tactics.advice(self, fighter)

    def harm(
        self,
        scene: Scene["SwordWorld"],
        fighter: Fighter,
        amount: int,
        location: str | None,
        kind: str | None,
    ) -> None:
        require(not fighter.dead, "target-dead", target=fighter.id)
        harm.wound(scene, fighter, amount)

    def heal(
        self, scene: Scene["SwordWorld"], fighter: Fighter, amount: int, location: str | None
    ) -> None:
        require(not fighter.dead, "target-dead", target=fighter.id)
        require(fighter.lp_lost, "nothing-to-heal", fighter=fighter.id)
        harm.heal(scene, fighter, amount)

    def has_declared(self, fighter: Fighter) -> bool:
        is_to_come = self.has_yet_to_act(fighter) or self._awaits_the_gm(fighter)
        return fighter.plan is not None and is_to_come

    def _awaits_the_gm(self, fighter: Fighter) -> bool:
        """Whether the GM's card for this fighter's deed in words is open."""
        card = self.pending(AskGm)
        return type(card) is AskGm and card.fighter == fighter.id

    def retract(self, scene: Scene["SwordWorld"], fighter: Fighter, *, again: bool) -> None:
        if self._awaits_the_gm(fighter):
            self.agenda[-1] = Acting(fighter.id)
        fighter.plan = None if again else Plan("pass")
        fighter.stance = None
        if again:
            self.push(Declaring(fighter.id))

    def rest_warnings(self) -> list[Event]:
        dying = (fighter for fighter in self if resting.needs_aid(fighter) and not fighter.monster)
        return [events.Untreated(fighter.id) for fighter in dying] if self.settings.lethal else []

    def rest(self, scene: Scene["SwordWorld"], minutes: int, activity: str | None) -> None:
        """Let knockback and shock pass, give back MP for sleep, and check on the untreated."""
        super().rest(scene, minutes, activity)
        for fighter in (*self, *self.departed.values()):
            troubles.wear_off(scene, fighter)
        for fighter in self:
            resting.pass_time(scene, fighter, minutes)

    def rehearse(self, scene: Scene["SwordWorld"], attack: Verb) -> None:
        attack.perform(scene)
        self.agenda = [Acting(attack.fighter)]

    def raw_damage(self, told: Sequence[Event], attacker: FighterId) -> int | None:
        strikes = (event for event in told if isinstance(event, events.Struck))
        return next((strike.total for strike in strikes if strike.fighter == attacker), None)

    def checks(self, fighter: Fighter) -> list[str]:
        return checks.keys(fighter)

    def roll_check(
        self, scene: Scene["SwordWorld"], fighter: Fighter, key: str, modifier: int
    ) -> Rolled:
        return checks.roll(scene, fighter, key, modifier)

    def effect_keys(self, fighter: Fighter) -> list[str]:
        names = [weapon.name for weapon in fighter.weapons]
        words = fighter.vocabulary
        return [*words.keys, *(f"{name}.{use}" for name in names for use in words.weapon_keys)]

    def after_leaving(self, scene: Scene["SwordWorld"], fighter: Fighter) -> None:
        self.take_out_of_round(fighter)
        troubles.forget_source(self, fighter)

    def after_edit(self, scene: Scene["SwordWorld"], fighter: Fighter, key: str) -> None:
        outfit.fit(fighter)
        if fighter.is_down and fighter.initiative is not None:
            harm.fall(scene, fighter)

    def after_setting(self, scene: Scene["SwordWorld"], key: str) -> None:
        names = [stance.name for stance in self.settings.stances.values()]
        for name in names:
            check_name(name)
            require(list(map(folded, names)).count(folded(name)) == 1, "name-taken", text=name)

    def after_fight(self, scene: Scene["SwordWorld"]) -> None:
        self.order = []
        for fighter in (*self, *self.departed.values()):
            fighter.plan = fighter.stance = fighter.initiative = None
            fighter.knockbacks, fighter.shocks = [], []
