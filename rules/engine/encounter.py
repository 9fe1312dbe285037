"""An encounter: all that the rules know about one table, as one document."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    Generic,
    NamedTuple,
    Self,
    TypeVar,
)

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.engine.book import BookMark
from rules.engine.commands import Command, Verb
from rules.engine.contests import Contests
from rules.engine.durations import LONGEST, SHORTEST, duration_text, seconds_in
from rules.engine.events import Event, Rolled, TimePassed
from rules.engine.fighters import Fighter, FighterId
from rules.engine.growth import Growth
from rules.engine.names import ID_PATTERN
from rules.engine.powers.magic import Magic
from rules.engine.powers.notation import Condition, clauses_of
from rules.engine.references import fighters_named, texts_in
from rules.engine.refusal import Refusal
from rules.engine.rule_tables import RuleTable
from rules.engine.slots import Slot, slots_of
from rules.engine.steps import Prompt, Step
from rules.engine.takes import Change, Take

if TYPE_CHECKING:
    from rules.engine.scene import Scene

MAX_FIGHTERS = 100
MAX_AGENDA = 10 * MAX_FIGHTERS
"""Steps, in a document from outside. Play itself never has more than a few for each fighter."""

# Covariant, so that any game's encounter is an `AnyEncounter`, whose fighters have a real type.
# The hooks that take an F are safe all the same, since they are given the encounter's own.
# mypy: disable-error-code="misc"
F = TypeVar("F", bound=Fighter, covariant=True)
S = TypeVar("S", bound=Step, covariant=True)
AnyStep = TypeVar("AnyStep", bound=Step)
Seconds = Annotated[int, Meta(ge=SHORTEST, le=LONGEST)]
Tally = Annotated[int, Meta(ge=0, le=10**9)]


class Automation(StrEnum):
    """What NPCs do without asking the GM."""

    MANUAL = "manual"
    DEFEND = "defend"
    AUTO = "auto"


class Pace(StrEnum):
    """Whether each choice is asked for at its moment, or a whole round's at once."""

    LIVE = "live"
    POST = "post"


class Style(StrEnum):
    """Whether messages have colours, health bars and portraits, or only text."""

    RICH = "rich"
    PLAIN = "plain"


class Settings(Struct, kw_only=True):
    """The GM's choices for one encounter. A game may add its own."""

    typed_as: ClassVar[dict[str, object]] = {"reminder": str, "deadline": str}

    own_rolls: bool = True
    npcs: Automation = Automation.MANUAL
    odds: bool = True
    book: BookMark | None = None
    pace: Pace = Pace.LIVE
    reminder_seconds: Seconds | None = None
    deadline_seconds: Seconds | None = None
    clock_paused: bool = False
    style: Style = Style.RICH

    @property
    def reminder(self) -> str:
        return duration_text(self.reminder_seconds)

    @reminder.setter
    def reminder(self, text: str) -> None:
        self.reminder_seconds = seconds_in(text)

    @property
    def deadline(self) -> str:
        return duration_text(self.deadline_seconds)

    @deadline.setter
    def deadline(self, text: str) -> None:
        self.deadline_seconds = seconds_in(text)

    def slots(self) -> dict[str, Slot]:
        typed = {"reminder_seconds": "reminder", "deadline_seconds": "deadline"}
        fields = (name for name in self.__struct_fields__ if name != "book")
        return slots_of(self, *(typed.get(name, name) for name in fields))


class Summary(NamedTuple):
    """One fighter's name, hit points and conditions."""

    name: str
    hp: int
    max_hp: int
    conditions: list[str]


class Encounter(Struct, Generic[F, S], tag_field="system", kw_only=True):
    """The fighters, settings and agenda of one table.

    A game subclasses this with its own fighter, its union of steps and its id as the tag.
    """

    verbs: ClassVar[Sequence[type[Verb]]] = ()
    commands: ClassVar[Sequence[type[Command]]] = ()
    """The game's own commands for the GM, which are not verbs."""
    standing_defences: ClassVar[Sequence[str]] = ()
    """The tags of the verbs that a player can leave as their answer to every attack."""
    defensive_actions: ClassVar[Sequence[str]] = ()
    """The tags of the verbs that the plan `defend` spends a turn on, best first."""
    events: ClassVar[Sequence[type[Event]]] = ()
    harm_locations: ClassVar[Sequence[str]] = ()
    harm_types: ClassVar[Sequence[str]] = ()
    rest_activities: ClassVar[Sequence[str]] = ()
    magic: ClassVar[Magic[Any, Any]] = Magic()
    rule_tables: ClassVar[Sequence[RuleTable]] = ()
    """Those that a book can replace."""
    growth: ClassVar[Growth[Any, Any]] = Growth()
    contests: ClassVar[Contests[Any, Any]] = Contests()
    seconds_a_round: ClassVar[int] = 10
    rounds_of_surprise: ClassVar[int | None] = 1
    """None for a game that ends surprise in its own way."""
    has_total_surprise: ClassVar[bool] = False
    fleeting_effects: ClassVar[Sequence[str]] = ()
    """The names of the game's own effects that end with the fight, such as a fumble's."""

    settings: Settings = msgspec.field(default_factory=Settings)
    fighters: Annotated[dict[FighterId, F], Meta(max_length=MAX_FIGHTERS)] = {}
    """In order of joining."""
    departed: dict[FighterId, F] = {}
    """Those who have left. Pending steps may still name them, and a PC may come back."""
    agenda: list[S] = []
    """A stack: the last step is next."""
    round: Tally = 0
    """0 outside a fight."""
    finished: bool = False
    holds: list[FighterId] = []
    turns_passed: list[str] = []
    take: Take | None = None
    last_take: Tally = 0
    last_fighter: Tally = 0
    last_prompt: Tally = 0
    holds_are_brief: bool = False
    """Whether `holds` only give a player time for a form, and end by themselves."""

    # What a game must supply

    def begin_round(self, scene: Scene[Self]) -> None:
        """Push the steps of a round. `round` has been counted already."""
        raise NotImplementedError

    def harm(
        self, scene: Scene[Self], fighter: F, amount: int, location: str | None, kind: str | None
    ) -> None:
        """Apply harm that has already passed armour, with all that follows from it."""
        raise NotImplementedError

    def heal(self, scene: Scene[Self], fighter: F, amount: int, location: str | None) -> None:
        """Give back hit points, with all that follows from it."""
        raise NotImplementedError

    def rehearse(self, scene: Scene[Self], attack: Verb) -> None:
        """For the odds: clear the agenda, and leave on it only this legal attack, to be made now."""
        raise NotImplementedError

    def raw_damage(self, events: Sequence[Event], attacker: FighterId) -> int | None:
        """What the attacker's hits among these events did before armour; None if none hit."""
        raise NotImplementedError

    def roll_check(self, scene: Scene[Self], fighter: F, key: str, modifier: int) -> Rolled:
        """Roll one of `checks`, changing nothing."""
        raise NotImplementedError

    # What a game may supply

    def stage_turn(self, fighter: F) -> None:
        """For orders: on a copy with no agenda, make it this fighter's turn to choose, with no dice."""
        raise Refusal("cannot-be-ordered")

    def may_hold(self, fighter: F) -> bool:
        """Whether this PC has something to think over, in a game that has the `Hold` verb."""
        return False

    def pay_for(self, change: Change) -> None:
        """Charge for an amendment, once the amended command has been played again."""

    def checks(self, fighter: F) -> list[str]:
        """The keys of what a fighter can roll outside the order of play."""
        return []

    def effect_keys(self, fighter: F) -> list[str]:
        """What an effect on this fighter can modify."""
        return []

    def locations_of(self, fighter: F) -> Sequence[str]:
        """Where this fighter can be harmed, in a game that has `harm_locations`."""
        return self.harm_locations

    def roll_location(self, scene: Scene[Self], fighter: F) -> str | None:
        """One of those, at random."""
        return None

    def knock_out(self, scene: Scene[Self], fighter: F) -> None:
        """Put a fighter down, in a game in which one can fight on at 0 hit points."""

    def surprise_totally(self, scene: Scene[Self], fighter: F) -> None:
        """Make a surprise worse, in a game that `has_total_surprise`."""

    def has_declared(self, fighter: F) -> bool:
        """Whether the fighter has declared or begun something that has yet to happen."""
        return False

    def retract(self, scene: Scene[Self], fighter: F, *, again: bool) -> None:
        """Take that back. With `again` the fighter is asked anew, and loses nothing by it."""

    def rest_warnings(self) -> list[Event]:
        """What the GM should hear before time passes."""
        return []

    def rest(self, scene: Scene[Self], minutes: int, activity: str | None) -> None:
        """Apply the game's recovery. Effects have been counted down already."""
        scene.tell(TimePassed(minutes))

    def after_joining(self, scene: Scene[Self], fighter: F) -> None:
        """Fit a newcomer in, perhaps in mid-fight."""

    def after_leaving(self, scene: Scene[Self], fighter: F) -> None:
        """Let go of whatever ties other fighters to this one."""

    def after_edit(self, scene: Scene[Self], fighter: F, key: str) -> None:
        """Work out what follows from a value that the GM has changed."""

    def is_in_use(self, fighter: F, name: str) -> bool:
        """Whether something in play relies on a fighter's weapon, spell or the like."""
        things = [thing for listed in fighter.lists for thing in listed.things(fighter).values()]
        unlisted = {listed.attribute: () for listed in fighter.lists}
        table = replace(self, fighters={}, departed={}, settings=Settings(), take=None)
        held_by = (table, replace(fighter, counters={}, effects=[], **unlisted), *things)
        return name in texts_in(held_by)

    def after_setting(self, scene: Scene[Self], key: str) -> None:
        """Refuse a changed setting, or work out what follows from it."""

    def after_fight(self, scene: Scene[Self]) -> None:
        """Clear what lasts only for a fight."""

    def is_coherent(self) -> bool:
        """Whether a document from outside hangs together, beyond having the right types."""
        everyone = self.fighters | self.departed
        numbers = [int(key[1:]) for key in everyone if ID_PATTERN.fullmatch(key)]
        named = set(fighters_named(replace(self, take=None)))
        return (
            len(numbers) == len(self.fighters) + len(self.departed)
            and max(numbers, default=0) <= self.last_fighter
            and all(key == fighter.id for key, fighter in everyone.items())
            and all(fighter.gone == (key in self.departed) for key, fighter in everyone.items())
            and named <= everyone.keys()
            and len(self.agenda) <= MAX_AGENDA
            and all(map(_has_readable_powers, everyone.values()))
            and self._has_readable_rows()
        )

    def _has_readable_rows(self) -> bool:
        try:
            for table in self.rule_tables:
                for key, text in table.replaced(self).items():
                    table.check_row(key, text)
        except Refusal:
            return False
        return True

    # What every game gets

    @classmethod
    def system(cls) -> str:
        """The game's id."""
        return str(cls.__struct_config__.tag)

    def __getitem__(self, fighter: FighterId) -> F:
        try:
            return self.fighters[fighter]
        except KeyError:
            return self.departed[fighter]

    def __iter__(self) -> Iterator[F]:
        return iter(self.fighters.values())

    def take_off_sheet(self, fighter: F, key: str) -> bool:
        """Remove the weapon, skill or the like that a key names, unless it is in use."""
        for listed in fighter.lists:
            for name in listed.things(fighter):
                if listed.key_of(name) == key and not self.is_in_use(fighter, name):
                    listed.remove(fighter, name)
                    return True
        return False

    def copy(self) -> Self:
        return msgspec.msgpack.decode(msgspec.msgpack.encode(self), type=type(self))

    def copies(self) -> Iterator[Self]:
        """Any number of copies of the encounter as it stands now, each a fifth cheaper than `copy`."""
        data = msgspec.msgpack.encode(self)
        while True:
            yield msgspec.msgpack.decode(data, type=type(self))

    def push(self, *steps: S) -> None:
        """Put steps on the agenda, to happen in the order given and before what is there."""
        self.agenda.extend(reversed(steps))

    def pending(self, kind: type[AnyStep]) -> AnyStep | None:
        """The next step, if it is of this kind."""
        step = self.agenda[-1] if self.agenda else None
        return step if isinstance(step, kind) else None

    def expect(self, kind: type[AnyStep]) -> AnyStep:
        """The next step, where a check has already shown it to be of this kind."""
        step = self.agenda[-1]
        assert isinstance(step, kind), kind
        return step

    @property
    def prompt(self) -> Prompt | None:
        """The next step with its seats, or None if the agenda is empty."""
        step = self.pending(Step)
        return Prompt(step.prompt, step, list(step.seats(self))) if step else None

    @property
    def takes_orders(self) -> bool:
        """Whether the game supplies `stage_turn`, and so can be played by orders and by post."""
        return type(self).stage_turn is not Encounter.stage_turn

    @property
    def is_at_leisure(self) -> bool:
        """Whether no fight is on, so that deeds need no place in a round."""
        return not self.agenda and (not self.round or self.finished)

    def foes_of(self, fighter: Fighter) -> list[F]:
        return [other for other in self.fighters.values() if other.side != fighter.side]

    def foes_in_sight(self, fighter: Fighter) -> list[F]:
        """The standing foes that a default choice may aim at. A PC knows of no hidden one."""
        if fighter.effects and fighter.is_under(Condition.PACIFIED):
            return []
        if self.is_concentrating(fighter) and any(
            one.may_attack for one in self.allies_of(fighter)
        ):
            return []
        awake: list[F] = []
        asleep: list[F] = []
        for foe in self.fighters.values():
            if foe.side != fighter.side and foe.is_standing and (not fighter.pc or foe.is_seen):
                (asleep if foe.effects and foe.is_under(Condition.ASLEEP) else awake).append(foe)
        return awake or asleep  # A blow would wake a sleeper, so they are left for last.

    def is_concentrating(self, caster: Fighter) -> bool:
        """Whether any effect lasts only while this fighter concentrates."""
        for fighter in self.fighters.values():
            if not fighter.effects:
                continue
            for effect in fighter.effects:
                if effect.concentrated and effect.source == caster.id:
                    return True
        return False

    def allies_of(self, fighter: Fighter) -> list[F]:
        everyone = self.fighters.values()
        return [other for other in everyone if other.side == fighter.side and other is not fighter]

    def is_automatic(self, fighter: Fighter, step: Step | None = None) -> bool:
        """Whether the referee answers for this fighter: at `step`, or with none, at every step."""
        npcs = Automation.MANUAL if fighter.pc else self.settings.npcs
        if npcs is Automation.AUTO or fighter.habits.away:
            return True
        defends = npcs is Automation.DEFEND or fighter.habits.defence is not None
        return defends and step is not None and step.reactive

    def declines_to_cut_in(self, fighter: Fighter) -> bool:
        """Whether the fighter is not asked if they would interrupt another's action."""
        is_by_post = self.settings.pace is Pace.POST and not fighter.habits.asks_to_defend
        return fighter.pc and (fighter.habits.declines or is_by_post)

    def has_a_round_to_plan(self, fighter: F) -> bool:
        """Whether a round by post asks for this fighter's orders."""
        return fighter.can_act

    def rolls_own_dice(self, fighter: Fighter) -> bool:
        """Whether play waits for this fighter's player to make a forced roll."""
        left_to_referee = fighter.habits.rolls or fighter.habits.away
        return fighter.pc and self.settings.own_rolls and not left_to_referee

    def summary(self) -> list[Summary]:
        return [
            Summary(fighter.name, fighter.hp, fighter.max_hp, fighter.conditions)
            for fighter in self
        ]

    def succeed(self, current: AnyEncounter) -> None:
        """Take the place of `current`, as undo and import do, without reusing its ids."""
        self.last_fighter = max(self.last_fighter, current.last_fighter)
        self.last_take = max(self.last_take, current.last_take)
        self.last_prompt = max(self.last_prompt, current.last_prompt)
        for step in self.agenda:
            if step.prompt:
                self.last_prompt += 1
                step.prompt = self.last_prompt


def _has_readable_powers(fighter: Fighter) -> bool:
    pending = [effect.pending.does for effect in fighter.effects if effect.pending]
    try:
        for power in fighter.powers:
            power.check(fighter.vocabulary)
        return all(len(clauses_of(does, fighter.vocabulary)) == 1 for does in pending)
    except Refusal:
        return False


AnyEncounter = Encounter[Fighter, Step]
