"""What a fighter is in every game."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Annotated, Any, ClassVar, NewType

from msgspec import Meta, Struct

from rules.engine.counters import MAX_COUNTERS as MAX_COUNTERS
from rules.engine.names import Name as Name
from rules.engine.powers.notation import MAX_POINTS, MAX_REPEATS, Condition, Vocabulary
from rules.engine.powers.power import MAX_INNATE, Innate, Power
from rules.engine.powers.starter_set import StarterSet
from rules.engine.sheet_lists import SheetList, make_room
from rules.engine.slots import Link, Slot

MAX_EFFECTS = 50
MAX_MARKS = 500
BEST_DEFENCE = "best"
PORTRAIT = "portrait"
"""The key of the one value that a sheet has in every game."""
PARTY, FOES = "party", "foes"

FighterId = NewType("FighterId", str)
"""`#1`, `#2` and so on. An encounter never gives the same one twice."""
NOBODY = FighterId("")

_DISABLING = frozenset((Condition.ASLEEP, Condition.HELD))

SEVERAL = "+"
"""Joins ids, where a verb's field takes several fighters."""


class Health(StrEnum):
    """How a fighter looks to those who may not see the numbers."""

    UNHURT = "unhurt"
    HURT = "hurt"
    BADLY_HURT = "badly-hurt"
    DOWN = "down"
    DEAD = "dead"


class Pending(Struct, omit_defaults=True):
    """A clause of a power that is still to happen, once or each round."""

    does: str
    points: Annotated[int, Meta(ge=1, le=MAX_POINTS)]
    bonus: int
    wait: int
    """How many rounds have to begin before it next happens."""
    times: Annotated[int, Meta(ge=0, le=MAX_REPEATS)]
    resisted: bool = False


class Effect(Struct, omit_defaults=True):
    """A modifier that lasts a while, whether a rule or the GM put it there."""

    name: Name
    modifiers: dict[str, int] = {}
    rounds: int | None = None
    """How many ticks of its clock are left; None lasts until it is removed."""
    clock: str = "round"
    first_round: int = 0
    factors: dict[str, tuple[int, Annotated[int, Meta(ge=1)]]] = {}
    """What keys are multiplied by, each as a numerator and a denominator."""
    conditions: list[Condition] = []
    source: FighterId | None = None
    strength: int = 0
    """Against dispelling. With 0 it is no power's, and cannot be dispelled."""
    ward: int = 0
    family: str | None = None
    once: bool = False
    concentrated: bool = False
    pending: Pending | None = None


class Habits(Struct, frozen=True, omit_defaults=True):
    """What a player has left to the referee."""

    away: bool = False
    defence: str | None = None
    """The tag of a verb to answer attacks with where it is legal, or `BEST_DEFENCE`."""
    rolls: bool = False
    asks_to_defend: bool = False
    """Whether play by post stops for this fighter's defences, reactions and lapsed orders."""
    declines: bool = False
    """Whether the fighter lets every chance to cut in go by, in a game that offers them."""


class Plan(StrEnum):
    """What a fighter does with a turn for which no action has been ordered."""

    ATTACK = "attack"
    """The default choice, as an automatic fighter would make it."""
    DEFEND = "defend"
    ASK = "ask"


class Until(StrEnum):
    """The point at which a standing plan ends, and its player is asked again."""

    HURT = "hurt"
    FRIEND_FALLS = "friend-falls"
    NEWCOMER = "newcomer"
    ANYTHING = "anything"
    NEVER = "never"


class Orders(Struct, frozen=True, omit_defaults=True):
    """What a fighter will do unasked. The ids in it are plain text, since their owners may leave."""

    action: dict[str, Any] | None = None
    """The next one: a verb, as plain data."""
    aimed_at: list[str] = []
    """Those whom it names, and who were standing when it was ordered."""
    plan: Plan | None = None
    until: Until = Until.HURT
    hp: int = 0
    standing: list[str] = []
    """With `hp`, how things stood when the plan was made."""
    this_round: Plan | None = None
    """By post, what was settled for this round when there is no action."""


class Fighter(Struct, gc=False, kw_only=True, omit_defaults=True):
    """A PC or an NPC. Each game subclasses this with its own sheet and state."""

    placement: ClassVar[tuple[str, ...]] = ()
    """The fields that say where a fighter stands, which anyone can see."""
    lists: ClassVar[Sequence[SheetList]] = ()
    """The named things that a sheet can hold, such as weapons, skills and spells."""
    vocabulary: ClassVar[Vocabulary] = Vocabulary()
    """The words that the game adds to the notation of powers."""
    starter_set: ClassVar[StarterSet | None] = None

    name: Name
    id: FighterId = NOBODY
    side: Name = PARTY
    pc: bool = False
    revealed: bool = False
    """Whether the GM has opened this NPC's numbers to the players."""
    hidden: bool = False
    """Whether the players know nothing of this NPC, not even that it is there."""
    gone: bool = False
    habits: Habits = Habits()
    counters: Annotated[dict[Name, int], Meta(max_length=MAX_COUNTERS)] = {}
    effects: Annotated[list[Effect], Meta(max_length=MAX_EFFECTS)] = []
    innate: Annotated[list[Innate], Meta(max_length=MAX_INNATE)] = []
    boosts: dict[str, int] = {}
    """How far effects have moved each of the sheet's scores, so that it can be put back."""
    drained: dict[str, int] = {}
    """How much of each score could be restored."""
    minor: bool = False
    """Whether this NPC drops at 0 hit points, with no rolls to fight on."""
    marks: Annotated[dict[str, int], Meta(max_length=MAX_MARKS)] = {}
    """What has been earned towards the next experience, such as a skill's tick, and how often."""
    recipe: dict[str, str] = {}
    """The typed values of a sheet that has dice among them, which are rolled as it joins."""
    orders: Orders = Orders()
    secret_marks: Annotated[dict[str, int], Meta(max_length=MAX_MARKS)] = {}
    """What secret checks have earned. It would tell how they went, and so waits for the award."""
    portrait: Link | None = None

    @property
    def hp(self) -> int:
        raise NotImplementedError

    @property
    def max_hp(self) -> int:
        raise NotImplementedError

    @property
    def conditions(self) -> list[str]:
        """Ids of what anyone can see of this fighter, such as `dead` or `prone`."""
        raise NotImplementedError

    @property
    def is_down(self) -> bool:
        raise NotImplementedError

    @property
    def is_seen(self) -> bool:
        """Whether the players know that this fighter is there."""
        return self.pc or not self.hidden

    @property
    def is_open(self) -> bool:
        """Whether the players may see this fighter's numbers."""
        return self.pc or (self.revealed and not self.hidden)

    @property
    def is_standing(self) -> bool:
        """Whether the fighter is still in the fight, even if asleep or held."""
        return not self.gone and not self.is_down

    @property
    def can_act(self) -> bool:
        return self.is_standing and not (self.effects and self.is_helpless)

    @property
    def is_helpless(self) -> bool:
        """Whether a condition forbids all action and defence."""
        for effect in self.effects:
            if effect.conditions and not _DISABLING.isdisjoint(effect.conditions):
                return True
        return False

    @property
    def may_attack(self) -> bool:
        return self.can_act and not (self.effects and self.is_under(Condition.PACIFIED))

    @property
    def ailments(self) -> list[str]:
        """The engine's conditions that the fighter is under. Games list them in `conditions`."""
        return [one.value for one in Condition if self.is_under(one)] if self.effects else []

    def is_under(self, condition: Condition) -> bool:
        for effect in self.effects:  # noqa: SIM110  0.12 µs, against 0.45 with `any`.
            if condition in effect.conditions:
                return True
        return False

    @property
    def powers(self) -> list[Power]:
        """Every spell, technique and the like on the sheet."""
        things = (thing for listed in self.lists for thing in getattr(self, listed.attribute))
        return [thing for thing in things if isinstance(thing, Power)]

    @property
    def health(self) -> Health:
        if self.is_down:
            return Health.DEAD if "dead" in self.conditions else Health.DOWN
        if self.hp >= self.max_hp:
            return Health.UNHURT
        return Health.HURT if 2 * self.hp > self.max_hp else Health.BADLY_HURT

    def sheet(self) -> dict[str, Slot]:
        """The values that make the character, by key. A dot joins a thing and its part.

        Typed in this order into a blank fighter, they give the same character, unhurt.
        """
        raise NotImplementedError

    def state(self) -> dict[str, Slot]:
        """The values that play changes and the GM can type in, such as hit points left."""
        raise NotImplementedError

    @property
    def secrets(self) -> Collection[str]:
        """The keys of `state` that would tell this fighter's player an NPC's number."""
        return ()

    @property
    def can_be_wounded(self) -> bool:
        """Whether there is a body to take the GM's damage."""
        return True

    @property
    def wieldable(self) -> list[str]:
        """The weapons of which one is in hand as a fight begins, in a game where that matters."""
        return []

    @property
    def wielded(self) -> str | None:
        """The one of them that is."""
        return None

    def put_in_hand(self, name: str) -> None:
        """Put one of them in hand, and put away what that displaces."""

    def make_room(self, key: str) -> None:
        """Add the weapon, skill or the like that `key` names, if the game knows one."""
        make_room(self, key)

    def typed(self, key: str) -> None:
        """Bring the rest of the sheet into line with a value that was just typed."""

    def complete(self, given: set[str]) -> None:
        """Work out what follows from a new sheet, of which the keys `given` were typed."""

    def has_effect(self, name: str) -> bool:
        for effect in self.effects:  # noqa: SIM110  See `is_under`.
            if effect.name == name:
                return True
        return False

    def tick(self, clock: str = "round") -> list[Effect]:
        """Count down the effects on one clock, and return those that have run out."""
        ended = []
        for effect in self.effects:
            if effect.clock == clock and effect.rounds is not None:
                effect.rounds -= 1
            if effect.rounds == 0:
                ended.append(effect)
        if ended:
            self.effects = [effect for effect in self.effects if effect.rounds != 0]
        return ended
