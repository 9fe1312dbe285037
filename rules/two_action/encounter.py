"""A two-action encounter."""

from collections.abc import Sequence
from typing import ClassVar, get_args

import msgspec

from rules.engine import Command, Encounter, Event, FighterId, Rolled, Scene, Verb, require
from rules.engine.fighters import NOBODY
from rules.engine.gm_requests import GoOn
from rules.engine.planning import Planning
from rules.engine.powers.notation import Condition
from rules.engine.powers.settling import SayAlways, SayOnce, SettlePower
from rules.two_action import checks, events, formation, harm, order, tactics, turns
from rules.two_action.actions import Acting, Action
from rules.two_action.attacks import Attack, Charge, Finish, MeleeAttack, QuickAttack, Shoot
from rules.two_action.blows import strike
from rules.two_action.deeds import Deed, ShortAction
from rules.two_action.exchanges import (
    Intercepting,
    KeepWaiting,
    Overtaking,
    Respond,
    Responding,
    Striking,
)
from rules.two_action.fighter import ACTIONS_A_ROUND, Fighter, Unit
from rules.two_action.fronts import HoldingFront, NobodyWill, SetContact, StayBack, StepUp
from rules.two_action.gear import Place, Track
from rules.two_action.handling import (
    Draw,
    Drop,
    PickUp,
    PickUpInHaste,
    StandUp,
    StandUpInHaste,
    Stow,
    abandon_broken_reload,
)
from rules.two_action.intercept import Intercept
from rules.two_action.long_actions import Cast, Other, Pricing, Reload, Rouse, SetCost, UseItem
from rules.two_action.magic import TwoActionMagic
from rules.two_action.movement import Allow, Approving, Flee, FullMove, Move, SecureLine, TakeCover
from rules.two_action.openings import LetPass, Opening, OpportunityAttack
from rules.two_action.petitions import Forbid
from rules.two_action.settings import Settings
from rules.two_action.stances import Bide, Brace, CatchBreath, Guard
from rules.two_action.tasks import Completing, Continue, Settling
from rules.two_action.turns import Delay, EndTurn, Round, Turn

AnyStep = (
    Planning
    | (Round | Turn | Deed | HoldingFront | Opening)
    | (Intercepting | Responding | Striking | Overtaking)
    | (Approving | Pricing | Completing | Settling | SettlePower)
)
_CAN_BE_MADE_TO_PROVOKE = [verb.tag() for verb in (*get_args(ShortAction), Reload, UseItem, Cast)]


class TwoAction(Encounter[Fighter, AnyStep], tag="two-action", kw_only=True):
    """A two-action fight: its fighters, its settings, and which units are out of contact."""

    verbs: ClassVar[Sequence[type[Verb]]] = (
        *(Continue, MeleeAttack, QuickAttack, Charge, Shoot, Reload, SecureLine, Cast, UseItem),
        *(Intercept, Guard, Brace, CatchBreath, Finish, StandUp, StandUpInHaste),
        *(Move, FullMove, TakeCover, Draw, Stow, Drop, PickUp, PickUpInHaste),
        *(Delay, Bide, Flee, Other, EndTurn),
        *(Respond, KeepWaiting, OpportunityAttack, LetPass, StepUp, StayBack),
        *(NobodyWill, Allow, SetCost, Forbid, GoOn, Rouse, SayOnce, SayAlways),
    )
    commands: ClassVar[Sequence[type[Command]]] = (SetContact, checks.RollSave)
    defensive_actions: ClassVar[Sequence[str]] = ("guard", "end-turn")
    events: ClassVar[Sequence[type[Event]]] = events.EVENTS
    magic = TwoActionMagic()
    harm_types: ClassVar[Sequence[str]] = tuple(track.value for track in Track)

    settings: Settings = msgspec.field(default_factory=Settings)
    apart: list[tuple[Unit, Unit]] = []
    """Enemy units that are not in contact. Each pair is here both ways round."""
    contested: bool = False
    """Whether two sides could act when this round began."""

    @property
    def is_decided(self) -> bool:
        """Whether at most one side can still act."""
        side = None
        for fighter in self:
            if fighter.side != side and fighter.is_standing:
                if side is not None:
                    return False
                side = fighter.side
        return True

    @property
    def is_cut_short(self) -> bool:
        """Whether this round has decided the fight, and so ends. Later ones are played in full."""
        return self.contested and self.is_decided

    def stage_turn(self, fighter: Fighter) -> None:
        fighter.drop_stance()
        fighter.awaits_turn, fighter.actions, fighter.used = True, ACTIONS_A_ROUND, []
        self.push(Turn(fighter.id))

    def has_a_round_to_plan(self, fighter: Fighter) -> bool:
        return fighter.can_act and not fighter.is_under(Condition.SURPRISED)

    def begin_round(self, scene: Scene["TwoAction"]) -> None:
        turns.begin_round(scene)

    def sensible_action(self, fighter: Fighter, *, as_player: bool = False) -> Verb:
        """What the fighter does when nobody chooses for it, or by what a player may know."""
        return tactics.sensible_action(self, fighter, as_player=as_player)

    def put_off(self, action: Action) -> None:
        """Hold an action back until the opportunity attacks on it are over."""
        assert isinstance(action, ShortAction)
        self.push(Deed(action))

    def harm(
        self,
        scene: Scene["TwoAction"],
        fighter: Fighter,
        amount: int,
        location: str | None,
        kind: str | None,
    ) -> None:
        require(not fighter.dead, "target-dead", target=fighter.id)
        harm.wound(scene, fighter, Track(kind or Track.WOUNDS), amount)

    def heal(
        self, scene: Scene["TwoAction"], fighter: Fighter, amount: int, location: str | None
    ) -> None:
        require(not fighter.dead, "target-dead", target=fighter.id)
        require(fighter.hp < fighter.max_hp, "nothing-to-heal", fighter=fighter.id)
        harm.heal(scene, fighter, amount)

    def rehearse(self, scene: Scene["TwoAction"], attack: Verb) -> None:
        self.agenda = []
        if isinstance(attack, Attack):
            attack.resolve(scene, self[attack.fighter])
        elif isinstance(attack, OpportunityAttack):
            strike(scene, attack.blow(self))

    def raw_damage(self, told: Sequence[Event], attacker: FighterId) -> int | None:
        """Of the attacker's last blow: an earlier one is an opportunity attack on a response."""
        blows = (event for event in told if isinstance(event, events.Attacked | events.Struck))
        own = [event for event in blows if event.fighter == attacker]
        return own[-1].total if own and isinstance(own[-1], events.Struck) else None

    def checks(self, fighter: Fighter) -> list[str]:
        return checks.keys(fighter)

    def roll_check(
        self, scene: Scene["TwoAction"], fighter: Fighter, key: str, modifier: int
    ) -> Rolled:
        return checks.roll(scene, fighter, key, modifier)

    def has_declared(self, fighter: Fighter) -> bool:
        return bool(fighter.task or fighter.stance or self._card_for(fighter)) and bool(self.agenda)

    def _card_for(self, fighter: Fighter) -> Pricing | Settling | None:
        """The GM's open card for what the fighter has given in words."""
        card = self.pending(Pricing) or self.pending(Settling)
        return card if card and card.fighter == fighter.id else None

    def retract(self, scene: Scene["TwoAction"], fighter: Fighter, *, again: bool) -> None:
        if card := self._card_for(fighter):
            self.agenda.pop()
            if again:
                fighter.actions = min(ACTIONS_A_ROUND, fighter.actions + card.task.paid)
            return
        fighter.drop_stance()
        fighter.task = None
        if again:
            turns = (step for step in self.agenda if isinstance(step, Acting))
            fighter.actions = ACTIONS_A_ROUND
            fighter.awaits_turn |= all(turn.fighter != fighter.id for turn in turns)

    def effect_keys(self, fighter: Fighter) -> list[str]:
        return [
            *("attack", "evasion", "damage", "armour", "initiative"),
            *checks.COMBAT_CHECKS,
            *checks.saves_of(fighter),
            *(f"{weapon.name}.{use}" for weapon in fighter.weapons for use in ("attack", "damage")),
        ]

    def after_joining(self, scene: Scene["TwoAction"], fighter: Fighter) -> None:
        if self.round:
            fighter.starting_row = fighter.starting_row or fighter.row
            order.roll_missing(scene)
        harm.settle(self, fighter)

    def after_leaving(self, scene: Scene["TwoAction"], fighter: Fighter) -> None:
        fighter.awaits_turn, fighter.actions = False, 0
        for other in self:
            for plan in (other.task, other.response):
                if plan and plan.target == fighter.id:
                    plan.target = None
        for other in (*self, *self.departed.values()):
            if other.follows == fighter.id:
                other.follows = NOBODY if fighter.is_closed else None
        harm.settle(self, fighter)

    def after_edit(self, scene: Scene["TwoAction"], fighter: Fighter, key: str) -> None:
        if key in ("row", "unit", "side"):
            formation.move_to(self, fighter, fighter.row)
        if key == "initiative":
            order.after_typing(scene, fighter)
        if self.round:
            order.roll_missing(scene)
        abandon_broken_reload(scene, fighter)
        harm.settle(self, fighter)

    def after_setting(self, scene: Scene["TwoAction"], key: str) -> None:
        self.settings.check(_CAN_BE_MADE_TO_PROVOKE)

    def after_fight(self, scene: Scene["TwoAction"]) -> None:
        self.apart, self.contested = [], False
        for fighter in (*self, *self.departed.values()):
            _stand_down(fighter)


def _stand_down(fighter: Fighter) -> None:
    """Only harm, sleep, effects and spent ammunition outlast a fight."""
    fighter.row = fighter.starting_row or fighter.row
    fighter.starting_row = None
    fighter.unit_number = 1
    fighter.prone = fighter.is_down
    fighter.initiative = fighter.follows = fighter.task = fighter.line = None
    fighter.fled = fighter.cover = fighter.awaits_turn = False
    fighter.actions = 0
    fighter.drop_stance()
    for weapon in fighter.weapons:
        weapon.loaded = False
        if weapon.place is Place.GROUND:
            weapon.put(Place.STOWED)
