"""A RuneQuest encounter."""

from collections.abc import Sequence
from typing import ClassVar

import msgspec

from rules.engine import Command, Encounter, Event, FighterId, Refusal, Rolled, Scene, Verb, require
from rules.engine.gm_requests import AskGm, GoOn
from rules.engine.planning import Planning
from rules.engine.powers.settling import SayAlways, SayOnce, SettlePower
from rules.engine.slots import is_weight
from rules.runequest import checks, events
from rules.runequest.attack import hits
from rules.runequest.attack.declare import AddAttack, Attack
from rules.runequest.attack.defend import Defend, Dodge, Parry, Waive
from rules.runequest.attack.fumbles import Fumble, PickFriend, StrayBlow
from rules.runequest.attack.launch import Retarget, Retargeting
from rules.runequest.attack.settle import Settle
from rules.runequest.body import (
    build,
    consciousness,
    fatigue,
    healing,
    recovery,
    stuck_weapons,
    wounds,
)
from rules.runequest.body.falls import Fall
from rules.runequest.body.locations import Location, LocationName, Tally
from rules.runequest.body.recovery import Activity
from rules.runequest.body.wounds import Blow
from rules.runequest.contests import RuneQuestContests
from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Kind, Place
from rules.runequest.fighter import Fighter, Posture
from rules.runequest.growth.events import EVENTS as GROWTH_EVENTS
from rules.runequest.growth.experience import Grow, RuneQuestGrowth
from rules.runequest.magic.declare import CastSpell, Rouse, SpiritAttack
from rules.runequest.magic.events import EVENTS as MAGIC_EVENTS
from rules.runequest.magic.workings import RuneQuestMagic
from rules.runequest.profiles import Profile, profile_of
from rules.runequest.rounds import declarations, deeds, retracting, timing
from rules.runequest.rounds.bookkeeping import Bleed, Bookkeeping, Shock
from rules.runequest.rounds.declaring import Declaring
from rules.runequest.rounds.plans import REACTIONS, Turn
from rules.runequest.rounds.ranks import Ranks, Rehearsal
from rules.runequest.settings import Settings
from rules.runequest.tables import TABLES

AnyStep = (
    Planning
    | Declaring
    | Ranks
    | Retargeting
    | Defend
    | Fumble
    | StrayBlow
    | Settle
    | AskGm
    | Bookkeeping
    | Rehearsal
    | SettlePower
)
_FATIGUE_KEYS = (
    "str",
    "con",
    "siz",
    "load",
    "suit",
    "kg-per-enc",
    "tiredness",
    "fp-adjustment",
    "blood-loss",
)


class RuneQuest(Encounter[Fighter, AnyStep], tag="runequest", kw_only=True):
    """A RuneQuest fight: the fighters, the work that is pending, and the strike rank reached."""

    verbs: ClassVar[Sequence[type[Verb]]] = (
        *(Attack, Parry, Dodge, Waive, Bleed, Shock, Retarget, PickFriend, GoOn),
        *(declarations.Ready, AddAttack, declarations.SplitDefence, declarations.Move),
        *(deeds.Stand, deeds.PickUp, deeds.Draw, deeds.Cast, deeds.FirstAid, deeds.Staunch),
        *(deeds.Wrench, deeds.EaseOut, declarations.TakeHold),
        *(deeds.CloseIn, deeds.BreakAway, declarations.StepBack),
        *(declarations.TakeRest, declarations.Withdraw),
        *(declarations.DropLoad, declarations.TakeUpLoad, declarations.EndHeroic),
        *(CastSpell, Rouse, SayOnce, SayAlways, SpiritAttack, Grow),
    )
    magic = RuneQuestMagic()
    rule_tables = TABLES
    growth = RuneQuestGrowth()
    contests = RuneQuestContests()
    commands: ClassVar[Sequence[type[Command]]] = (Fall,)
    standing_defences: ClassVar[Sequence[str]] = (Parry.tag(), Dodge.tag())
    seconds_a_round: ClassVar[int] = 12
    fleeting_effects: ClassVar[Sequence[str]] = (
        "off-balance",
        "floored",
        "twisted-ankle",
        "blurred-vision",
        "dimmed-vision",
        "blocked-vision",
        "distracted",
    )
    defensive_actions: ClassVar[Sequence[str]] = ("ready",)
    events: ClassVar[Sequence[type[Event]]] = (*events.EVENTS, *MAGIC_EVENTS, *GROWTH_EVENTS)
    harm_locations: ClassVar[Sequence[str]] = tuple(Location)
    harm_types: ClassVar[Sequence[str]] = tuple(Kind)
    rest_activities: ClassVar[Sequence[str]] = tuple(Activity)

    settings: Settings = msgspec.field(default_factory=Settings)
    rank: int = 0
    minutes_rested: Tally = 0
    """Since the last fight."""
    minutes_napped: Tally = 0
    """The part of that which has not yet added up to a night."""

    @property
    def profile(self) -> Profile:
        """The house rules in force, of 1996, of 1998, or some of each."""
        return profile_of(self.settings)

    @property
    def is_declaring(self) -> bool:
        """Whether the round is at its opening, in which everyone declares."""
        step = self.pending(Declaring)
        return step is not None and not step.only

    def is_among_declarers(self, fighter: Fighter) -> bool:
        """Whether declarations are being taken, and this fighter's is one of them."""
        step = self.pending(Declaring)
        return step is not None and (not step.only or fighter.id in step.only)

    def may_declare(self, fighter: Fighter) -> bool:
        """Whether declarations are open, to everyone or again to this fighter."""
        step = self.pending(Declaring)
        if step and step.only:
            return fighter.id in step.only and not fighter.turn.ready
        return step is not None

    def stage_turn(self, fighter: Fighter) -> None:
        self.rank = 0
        fighter.turn = Turn(deeds=list(fighter.unfinished))
        self.push(Declaring())

    def begin_round(self, scene: Scene["RuneQuest"]) -> None:
        self.rank = self.minutes_napped = 0
        for fighter in self:
            timing.resume(scene, fighter)
        self.push(Declaring())

    def harm(
        self,
        scene: Scene["RuneQuest"],
        fighter: Fighter,
        amount: int,
        location: str | None,
        kind: str | None,
    ) -> None:
        wounds.check_can_be_harmed(fighter)
        if location is None:
            wounds.hurt(scene, fighter, amount)
            return
        where = _location_of(fighter, location)
        blow = Blow(Kind(kind) if kind else None)
        if wounds.injure(scene, fighter, where, amount, blow).sticks:
            stuck_weapons.lodge_unowned(scene, fighter, where, amount)

    def heal(
        self, scene: Scene["RuneQuest"], fighter: Fighter, amount: int, location: str | None
    ) -> None:
        require(not fighter.dead, "target-dead", target=fighter.id)
        require(location or fighter.is_injured, "nothing-to-heal", fighter=fighter.id)
        where = _location_of(fighter, location) if location else None
        healing.heal_by_magic(scene, fighter, amount, where)

    def rehearse(self, scene: Scene["RuneQuest"], attack: Verb) -> None:
        attack.perform(scene)
        fighter = self[attack.fighter]
        strikes = fighter.turn.strikes
        self.agenda = []
        fighter.turn.deeds = []
        made = [blow for blow in strikes if blow.option not in REACTIONS and not blow.is_too_late]
        self.push(*(Rehearsal(fighter.id, blow) for blow in made))

    def raw_damage(self, told: Sequence[Event], attacker: FighterId) -> int | None:
        dealt = (event for event in told if isinstance(event, events.DamageDealt))
        blows = [event.amount for event in dealt if event.fighter == attacker]
        return sum(blows) if blows else None

    def checks(self, fighter: Fighter) -> list[str]:
        return checks.keys(fighter)

    def roll_check(
        self, scene: Scene["RuneQuest"], fighter: Fighter, key: str, modifier: int
    ) -> Rolled:
        return checks.roll(scene, fighter, key, modifier)

    def effect_keys(self, fighter: Fighter) -> list[str]:
        uses = ("attack", "parry", "damage")
        by_weapon = [f"{weapon.name}.{use}" for weapon in fighter.weapons for use in uses]
        general = dict.fromkeys((*uses, "dodge", "armour", "attacks-against", *fighter.skills))
        return [*general, *by_weapon]

    def locations_of(self, fighter: Fighter) -> Sequence[str]:
        return list(fighter.parts)

    def roll_location(self, scene: Scene["RuneQuest"], fighter: Fighter) -> str:
        return hits.roll_location(scene, fighter)

    def knock_out(self, scene: Scene["RuneQuest"], fighter: Fighter) -> None:
        fighter.heroic = False
        consciousness.reconcile(scene, fighter)

    def has_declared(self, fighter: Fighter) -> bool:
        return retracting.has_declared(self, fighter)

    def retract(self, scene: Scene["RuneQuest"], fighter: Fighter, *, again: bool) -> None:
        retracting.retract(self, fighter, again=again)

    def rest_warnings(self) -> list[Event]:
        return list(recovery.warnings(self))

    def rest(self, scene: Scene["RuneQuest"], minutes: int, activity: str | None) -> None:
        recovery.rest(scene, minutes, Activity(activity or Activity.FULL_REST))

    def is_in_use(self, fighter: Fighter, name: str) -> bool:
        weapon = fighter.weapon(name)
        return bool(weapon and weapon.place is Place.STUCK) or super().is_in_use(fighter, name)

    def after_joining(self, scene: Scene["RuneQuest"], fighter: Fighter) -> None:
        build.balance_newcomer(scene, fighter)
        fatigue.check_collapse(self, fighter)
        consciousness.reconcile(scene, fighter)

    def after_leaving(self, scene: Scene["RuneQuest"], fighter: Fighter) -> None:
        stuck_weapons.part_company(self, fighter)
        _disengage(fighter)
        fighter.last_target = None
        for other in self:
            other.closed_on.pop(fighter.id, None)
            for task in (*other.turn.spells_to_come, *other.unfinished):
                if task.spell:
                    task.spell.targets = [key for key in task.spell.targets if key != fighter.id]
            if other.aid and other.aid.patient == fighter.id:
                other.aid = None
            if other.last_target == fighter.id:
                other.last_target = None

    def after_edit(self, scene: Scene["RuneQuest"], fighter: Fighter, key: str) -> None:
        if key in _FATIGUE_KEYS or key.endswith(".suit"):
            fatigue.check_collapse(self, fighter)
        if key in ("str", "siz", "original-siz"):
            build.note_changes(scene, fighter)
        if key == "mp":
            consciousness.note_magic_points(scene, fighter)
        if key == "dead" and fighter.dead:
            consciousness.die(scene, fighter, "wounds")
        wounds.give_way(scene, fighter)
        consciousness.reconcile(scene, fighter)

    def after_setting(self, scene: Scene["RuneQuest"], key: str) -> None:
        if key == "profile":
            require(not self.round, "profile-fixed")
        if key in ("profile", "death-rule"):
            for fighter in self:
                if not self.profile.death_clock:
                    fighter.death_round, fighter.rallied = None, False
                consciousness.reconcile(scene, fighter)

    def after_fight(self, scene: Scene["RuneQuest"]) -> None:
        self.rank = self.minutes_rested = self.minutes_napped = 0
        for fighter in self:
            _pack_up(fighter)
            consciousness.reconcile(scene, fighter)

    def is_coherent(self) -> bool:
        everyone = (*self, *self.departed.values())
        return super().is_coherent() and all(_is_whole(fighter) for fighter in everyone)


def _is_whole(fighter: Fighter) -> bool:
    try:
        locations = list(fighter.body.regions)
    except Refusal:
        return False
    return (
        list(fighter.parts) == locations
        and all(fighter.weapon(strike.weapon) for strike in fighter.turn.strikes)
        and is_weight(fighter.load)
        and (fighter.kg_per_enc is None or is_weight(fighter.kg_per_enc))
    )


def _location_of(fighter: Fighter, name: str) -> LocationName:
    require(name in fighter.parts, "not-one-of", text=name, choices=list(fighter.parts))
    return name


def _disengage(fighter: Fighter) -> None:
    fighter.turn = Turn()
    fighter.unfinished = []
    fighter.closed_on = {}
    fighter.aid = None


def _pack_up(fighter: Fighter) -> None:
    """Wounds, tiredness and wear stay. Fumbles pass, and what was dropped is gathered up."""
    fighter.refit()
    _disengage(fighter)
    fighter.fainted = fighter.has_appeared = False
    fighter.lost_attacks = fighter.lost_parries = fighter.lost_dodges = 0
    if fighter.death_round:
        fighter.death_round = 1
    if fighter.can_act and not fighter.has_useless_leg:
        fighter.posture = Posture.STANDING
    for weapon in fighter.weapons:
        weapon.usable_from_round = 0
        weapon.wielded = False
        if weapon.place is Place.GROUND:
            taken = any(weapon.shares_a_hand_with(held) for held in handling.in_hand(fighter))
            weapon.place = Place.HAND if fighter.can_hold(weapon) and not taken else Place.STOWED
