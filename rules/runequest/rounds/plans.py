"""What a fighter has declared and spent in the present round."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.engine import FighterId
from rules.engine.powers.notation import MAX_POINTS
from rules.runequest.body.locations import LocationName
from rules.runequest.equipment.weapons import Kind

LAST_RANK = 10
AFTER_THE_RANKS = LAST_RANK + 1
RANKS_APART = 3
"""Between the parts of a split, and also what readying a weapon or a smash adds."""

MAX_DURATION = 20
"""The most levels of Duration in one sorcery spell."""

Parts = Annotated[int, Meta(ge=1, le=20)]


class Option(StrEnum):
    """A special way of attacking. An attack carries at most one."""

    SMASH = "smash"
    AIM_CRITICAL = "aim-critical"
    CHOSEN_LOCATION = "chosen-location"
    TWO_LOCATIONS = "two-locations"
    FORCE_ON_WEAPON = "force-on-weapon"
    COUNTER = "counter"
    INTERCEPT = "intercept"
    FEINT_SLEIGHT = "feint-sleight"
    FEINT_HANDS = "feint-hands"
    FEINT_ACT = "feint-act"
    FEINT_FAKE = "feint-fake"


REACTIONS = (Option.COUNTER, Option.INTERCEPT)
COMBINED_FEINTS = (Option.FEINT_SLEIGHT, Option.FEINT_HANDS)
DELAYED_FEINTS = (Option.FEINT_ACT, Option.FEINT_FAKE)


class Strike(Struct, gc=False, tag="strike", tag_field="deed", omit_defaults=True):
    """One blow or shot. A split attack is several."""

    rank: int
    cost: int
    """The actions that it takes. Of a split, the first part bears them."""
    target: FighterId
    weapon: str
    kind: Kind
    option: Option | None = None
    parts: Parts = 1
    modifier: int = 0
    situations: list[str] = []
    location: LocationName | None = None
    steps: int = 0
    """Tens given up for a better critical, or ranks of delay for a feint."""
    metres: int = 0
    at_the_fallen: bool = False
    """Declared against someone who was down already, and so not lost on that account."""
    at_once: bool = False
    """Goes before anything else, as a counter does once the foe has struck."""
    barred_parry: str | None = None

    @property
    def is_waiting_for_foe(self) -> bool:
        """Whether it is a counter or an interception that the foe has not yet set off."""
        return self.option in REACTIONS and not self.at_once

    @property
    def is_too_late(self) -> bool:
        """Whether it falls past the last rank, as the later parts of a split may."""
        return self.rank > LAST_RANK

    @property
    def announced_rank(self) -> int:
        """The rank that the table is told: 0 for a reaction, which falls when the foe strikes."""
        return 0 if self.is_waiting_for_foe else self.rank


class Chore(StrEnum):
    """The kinds of deed that are not attacks."""

    STAND = "stand"
    PICK_UP = "pick-up"
    DRAW = "draw"
    CAST = "cast"
    FIRST_AID = "first-aid"
    STAUNCH = "staunch"
    WRENCH = "wrench"
    EASE_OUT = "ease-out"
    CLOSE_IN = "close-in"
    BREAK_AWAY = "break-away"
    ROUSE = "rouse"
    SPIRIT_COMBAT = "spirit-combat"


class Incantation(Struct, omit_defaults=True):
    """A spell from the sheet, as it was declared."""

    name: str
    targets: list[FighterId]
    points: Annotated[int, Meta(ge=1, le=MAX_POINTS)] = 1
    location: LocationName | None = None
    duration: Annotated[int, Meta(ge=0, le=MAX_DURATION)] = 0
    """Sorcery's levels of Duration, each of which doubles the time."""
    boost: int = 0
    """Magic points added to get through a ward."""
    begun: bool = False
    """Whether it has run on from an earlier round."""


class Task(Struct, tag="task", tag_field="deed"):
    """Any deed that is not an attack."""

    rank: int
    cost: int
    chore: Chore
    target: FighterId | None = None
    weapon: str | None = None
    location: LocationName | None = None
    text: str = ""
    magic_points: int = 0
    roughly: bool = False
    spell: Incantation | None = None


class Pace(StrEnum):
    """How fast a fighter moves. A walk halves chances, a run quarters them, a sprint bars them."""

    CREEP = "creep"
    WALK = "walk"
    RUN = "run"
    SPRINT = "sprint"


class Movement(Struct):
    """A declared pace, and the first and last strike ranks on which it is kept up."""

    pace: Pace
    first: int
    last: int
    begun: bool = False


class Guard(Struct):
    """A defence skill that was split at the start of the round."""

    parts: Parts
    left: int
    unpaid: int = 1
    """The action that it took, which tires only once the first part is used."""


class Grip(StrEnum):
    """How a fighter resists a stuck weapon's being pulled out."""

    HOLD = "hold"
    INTERFERE = "interfere"
    HOLD_AND_INTERFERE = "hold-and-interfere"


class Turn(Struct, gc=False, omit_defaults=True):
    """All that one fighter has declared and spent in this round."""

    ready: bool = False
    deeds: list[Strike | Task] = []
    movement: Movement | None = None
    grip: Grip | None = None
    resting: bool = False
    actions_used: int = 0
    """Promised to deeds, or spent on defence."""
    skills_used: list[str] = []
    guards: dict[str, Guard] = {}
    dodging: dict[FighterId, Parts] = {}
    """The foes whom a dodge already covers, and into how many parts that dodge was split."""
    dodging_missiles: bool = False
    exertions: int = 0
    """The actions that were really taken."""
    spells: int = 0
    worked: bool = False
    engaged: bool = False

    @property
    def strikes(self) -> list[Strike]:
        """The declared blows and shots that are still to come."""
        return [deed for deed in self.deeds if isinstance(deed, Strike)]

    @property
    def has_a_reaction(self) -> bool:
        """Whether a counter or an interception has yet to be set off."""
        for deed in self.deeds:  # noqa: SIM110  See `Fighter.is_under`.
            if isinstance(deed, Strike) and deed.is_waiting_for_foe:
                return True
        return False

    @property
    def spells_to_come(self) -> list[Task]:
        """The declared castings, from the sheet or in words."""
        return self.tasks(Chore.CAST)

    def afresh(self) -> "Turn":
        """A turn with nothing declared, but for the spells that run on from the last round."""
        return Turn(deeds=[task for task in self.spells_to_come if task.spell and task.spell.begun])

    def tasks(self, chore: Chore) -> list[Task]:
        """The declared deeds of this kind that are still to come."""
        return [deed for deed in self.deeds if isinstance(deed, Task) and deed.chore is chore]

    def reaction_to(self, foe: FighterId) -> Strike | None:
        """The counter or interception that is waiting for this foe, if any."""
        waiting = (strike for strike in self.strikes if strike.is_waiting_for_foe)
        return next((strike for strike in waiting if strike.target == foe), None)

    def pace_at(self, rank: int) -> Pace | None:
        """The pace on this strike rank, or None if the fighter is not moving then."""
        movement = self.movement
        return movement.pace if movement and movement.first <= rank <= movement.last else None

    def sprints_at(self, rank: int) -> bool:
        return self.movement is not None and self.pace_at(rank) is Pace.SPRINT

    def exert(self, actions: int) -> None:
        """Count actions as really taken, which makes the round one of work."""
        self.exertions += actions
        self.worked = True


class AidInProgress(Struct):
    """First Aid that a carer has begun, and how many of its rounds are done."""

    patient: FighterId
    location: LocationName | None
    rounds_done: int = 0
    last_round: int = 0
