"""A Beast Bind encounter."""

from collections.abc import Sequence
from typing import ClassVar

import msgspec

from rules.beast_bind import (
    actions,
    checks,
    declaring,
    entitlement,
    events,
    gm_commands,
    harm,
    order,
    ranges,
    recovery,
    rounds,
)
from rules.beast_bind.attention import DeclineAll, Watch
from rules.beast_bind.blows import Blow, Landing
from rules.beast_bind.contests import BeastBindContests
from rules.beast_bind.covering import Incoming, Shield, StandBy
from rules.beast_bind.declaring import Allow, Deny, Petition, Resuming
from rules.beast_bind.deeds import Deed
from rules.beast_bind.defence import Defend, Defending, Dodge, TakeIt
from rules.beast_bind.doing import Doing, Settling
from rules.beast_bind.fighter import Fighter, Life, Spot
from rules.beast_bind.forms import Unleash
from rules.beast_bind.gear import VOCABULARY
from rules.beast_bind.love import DeclineLove, GiveLove, LoveOffer
from rules.beast_bind.magic import BeastBindMagic
from rules.beast_bind.movement import Block, Leaving, LetGo
from rules.beast_bind.order import Turn
from rules.beast_bind.passions import Heed, Heeding, Sway
from rules.beast_bind.rounds import Choosing, NextTurn
from rules.beast_bind.settings import HUMANITY, Settings
from rules.beast_bind.untold import Untold, tell_the_untold
from rules.beast_bind.windows import Decline, Roll, Window
from rules.engine import Command, Encounter, Event, FighterId, Rolled, Scene, Verb, require
from rules.engine.gm_requests import AskGm, GoOn
from rules.engine.holds import Hold, Release
from rules.engine.planning import Planning
from rules.engine.powers.settling import SayAlways, SayOnce, SettlePower

AnyStep = (
    Planning
    | NextTurn
    | Choosing
    | LoveOffer
    | Petition
    | Window
    | Doing
    | Leaving
    | Incoming
    | Defending
    | Landing
    | Heeding
    | AskGm
    | SettlePower
    | Settling
    | Resuming
)


class BeastBind(Encounter[Fighter, AnyStep], tag="beast-bind", kw_only=True):
    """A Beast Bind fight: its fighters, its settings, and the turn and blow in progress."""

    verbs: ClassVar[Sequence[type[Verb]]] = (
        *(Roll, Defend, Dodge, TakeIt, Shield, StandBy, Block, LetGo, Heed, Allow, Deny, GoOn),
        *(actions.Cover, actions.Attack, actions.Move, actions.Wait, Unleash, actions.Transform),
        *(actions.UseTechnique, actions.Revive, actions.Call, actions.Other, GiveLove),
        *(actions.Pass, Decline, DeclineLove, Hold, Release, recovery.Treat),
        *(actions.Rouse, SayOnce, SayAlways, DeclineAll),
    )
    commands: ClassVar[Sequence[type[Command]]] = (
        gm_commands.Place,
        gm_commands.Grant,
        gm_commands.Waive,
        gm_commands.EditArea,
        gm_commands.Close,
        gm_commands.NewScenario,
        Sway,
        Watch,
    )
    standing_defences: ClassVar[Sequence[str]] = (Dodge.tag(),)
    seconds_a_round: ClassVar[int] = 60
    defensive_actions: ClassVar[Sequence[str]] = ("pass",)
    events: ClassVar[Sequence[type[Event]]] = events.EVENTS
    magic = BeastBindMagic()
    contests = BeastBindContests()
    rule_tables = (HUMANITY,)

    settings: Settings = msgspec.field(default_factory=Settings)
    turn: Turn | None = None
    blow: Blow | None = None
    last_group: int = 0
    untold: list[Untold] = []
    """What the open card shows, and will be told with its result."""

    # Where play stands. Verbs and the steps that offer them meet here, and so share no import.

    @property
    def everyone(self) -> list[Fighter]:
        """All the fighters, with those who have left, since a PC may come back."""
        return [*self, *self.departed.values()]

    @property
    def is_choosing(self) -> bool:
        """Whether play is waiting for a turn's action to be declared."""
        return self.pending(Choosing) is not None

    @property
    def window(self) -> Window | None:
        """The reaction window, if that is what play is waiting on."""
        return self.pending(Window)

    @property
    def love_offer(self) -> LoveOffer | None:
        """The offer of love, if that is what play is waiting on."""
        return self.pending(LoveOffer)

    @property
    def window_beneath(self) -> Window | None:
        """The open window, even while love is being offered in it."""
        step = self.agenda[-2] if self.love_offer else self.window
        return step if isinstance(step, Window) else None

    def ask_afresh(self) -> None:
        """Make the top step's next question a new prompt, so that the old buttons are dead."""
        if self.agenda:
            self.agenda[-1].prompt = 0

    def ask_first(self, question: Petition | LoveOffer) -> None:
        """Put a question ahead of the step in hand.

        Those who called Wait! would block its answer, so the window waits for them instead.
        """
        if self.window:
            self.window.awaited += self.holds
            self.holds = []
        self.ask_afresh()
        self.push(question)

    def propose(self, scene: Scene["BeastBind"], deed: Deed) -> None:
        """Declare a deed, or first ask the GM if it needs leave."""
        declaring.propose(scene, deed)

    def send_blow(self, receiver: FighterId, target: FighterId) -> None:
        """Send the blow that was meant for `target` on to `receiver`."""
        self.push(Incoming(receiver, target))

    def defences_due(self) -> list[Defending]:
        """The defences that the blow will come to, in order, unless Covering forestalls them."""
        steps = (step for step in reversed(self.agenda) if isinstance(step, Incoming))
        return [Defending(step.receiver, step.target) for step in steps if not step.taken]

    # What the engine asks of a game

    def stage_turn(self, fighter: Fighter) -> None:
        rounds.forget_round(fighter)
        self.turn = Turn(0, {fighter.id: fighter.spot}, [fighter.id])
        self.push(Choosing())

    def has_a_round_to_plan(self, fighter: Fighter) -> bool:
        """The falsely dead keep their turn, on which they may revive."""
        return fighter.can_act or fighter.life is Life.FALSE_DEATH

    def begin_round(self, scene: Scene["BeastBind"]) -> None:
        rounds.begin(scene)

    def may_hold(self, fighter: Fighter) -> bool:
        return self.window is not None and self.window.is_open_to(self, fighter)

    def harm(
        self,
        scene: Scene["BeastBind"],
        fighter: Fighter,
        amount: int,
        location: str | None,
        kind: str | None,
    ) -> None:
        require(not fighter.is_down, "target-out", target=fighter.id)
        harm.wound(scene, fighter, amount)

    def heal(
        self, scene: Scene["BeastBind"], fighter: Fighter, amount: int, location: str | None
    ) -> None:
        require(fighter.life is not Life.TRUE_DEATH, "truly-dead", target=fighter.id)
        require(not fighter.is_down, "needs-reviving", target=fighter.id)
        require(fighter.fp is not None, "nothing-to-heal", fighter=fighter.id)
        harm.roll_flesh(scene, fighter)
        harm.heal(scene, fighter, amount)

    def has_declared(self, fighter: Fighter) -> bool:
        return fighter.is_waiting or bool(self._deeds_of(fighter))

    def retract(self, scene: Scene["BeastBind"], fighter: Fighter, *, again: bool) -> None:
        deeds = self._deeds_of(fighter)
        if not deeds:  # It is the wait that is taken back.
            fighter.waiting_since = None
            if again:
                fighter.granted_actions += 1
        for step in self.agenda:
            if type(step) is AskGm and step.fighter == fighter.id:
                step.settled = True
        for deed in deeds:
            deed.retracted = True
            if again:
                entitlement.refund(self, fighter, deed.way)

    def _deeds_of(self, fighter: Fighter) -> list[Deed]:
        """What the fighter has declared, and is still on the agenda."""
        deeds = [step.deed for step in self.agenda if isinstance(step, Window | Doing | Settling)]
        deeds += [
            deed for step in self.agenda if isinstance(step, Window) for deed in step.reactions
        ]
        return [one for one in deeds if one.fighter == fighter.id and not one.retracted]

    def rest_warnings(self) -> list[Event]:
        return recovery.warnings(self)

    def rest(self, scene: Scene["BeastBind"], minutes: int, activity: str | None) -> None:
        recovery.rest(scene, minutes)

    def rehearse(self, scene: Scene["BeastBind"], attack: Verb) -> None:
        assert isinstance(attack, actions.Attack)
        self.agenda = [Doing(attack.deed(self))]

    def raw_damage(self, told: Sequence[Event], attacker: FighterId) -> int | None:
        hits = (event for event in told if isinstance(event, events.Struck))
        return next((event.force for event in hits if event.fighter == attacker), None)

    def checks(self, fighter: Fighter) -> list[str]:
        return list(checks.on_the_sheet(fighter))

    def roll_check(
        self, scene: Scene["BeastBind"], fighter: Fighter, key: str, modifier: int
    ) -> Rolled:
        check = checks.on_the_sheet(fighter)[key]
        check.typed = modifier
        return check.throw(scene)[0]

    def effect_keys(self, fighter: Fighter) -> list[str]:
        weapons = (weapon.name for weapon in fighter.attacks)
        uses = (f"{weapon}.{use}" for weapon in weapons for use in ("attack", "damage"))
        techniques = (technique.name for technique in fighter.techniques)
        return list(dict.fromkeys((*VOCABULARY.keys, *techniques, *uses)))

    def after_joining(self, scene: Scene["BeastBind"], fighter: Fighter) -> None:
        ranges.join_own_side(self, fighter)
        harm.settle(scene, fighter)
        if self.round and fighter.initiative_roll is None:
            harm.roll_flesh(scene, fighter)
            order.roll_initiative(scene, fighter)
            fighter.first_round = self.round + 1

    def after_leaving(self, scene: Scene["BeastBind"], fighter: Fighter) -> None:
        harm.let_fall(scene, fighter)
        fighter.waiting_since = None

    def after_edit(self, scene: Scene["BeastBind"], fighter: Fighter, key: str) -> None:
        harm.follow_edit(scene, fighter, key)
        if key == "humanity" and fighter.humanity == 0:
            scene.tell(events.HumanityLost(fighter.id, 0))
        elif key == "side" and not self.round:
            ranges.join_own_side(self, fighter)
        elif key.endswith(".attribute"):
            self.settings.check_attribute(fighter.sheet()[key].text)

    def after_setting(self, scene: Scene["BeastBind"], key: str) -> None:
        self.settings.check()

    def after_fight(self, scene: Scene["BeastBind"]) -> None:
        tell_the_untold(scene)
        self.turn = self.blow = None
        for fighter in self.everyone:
            harm.let_fall(scene, fighter)
            rounds.forget_round(fighter)
            fighter.initiative_roll = fighter.waiting_since = fighter.in_area = None
            fighter.first_round = 0
            fighter.waived = fighter.watching = False
            fighter.spot = Spot()
        for fighter in self:
            ranges.join_own_side(self, fighter)
