"""A human, a half-monster or a monster: the sheet, and all that has happened to it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from rules import engine
from rules.beast_bind import sheet
from rules.beast_bind.gear import (
    FISTS,
    VOCABULARY,
    Ability,
    Adjustment,
    Bond,
    Form,
    Points,
    Score,
    Technique,
    Use,
    Weapon,
    bare,
)
from rules.beast_bind.sheet import LISTS, MAX_THINGS
from rules.engine import Refusal, Slot, require, slots_of
from rules.engine.conditions import check_not_helpless
from rules.engine.formulas import FormulaText
from rules.engine.powers.notation import Condition
from rules.engine.powers.starter_set import StarterSet
from rules.engine.sheet_lists import SheetList

MAX_FP = 9999
MAX_PASSION = 999
MAX_EXTRA_ACTIONS = 20
FullFp = Annotated[int, Meta(ge=1, le=MAX_FP)]
Tally = Annotated[int, Meta(ge=0)]


class Kind(StrEnum):
    """What a character is, whichever form it is in: human, half-monster or monster."""

    HUMAN = "human"
    HALF = "half"
    MONSTER = "monster"


class Life(StrEnum):
    """Whether a character is alive, in false death or truly dead."""

    ALIVE = "alive"
    FALSE_DEATH = "falsely-dead"
    TRUE_DEATH = "dead"


class Care(StrEnum):
    """The treatment that a human is getting, which decides healing or worsening."""

    NONE = "none"
    REST = "rest"
    HOSPITAL = "hospital"
    NEGLECTED = "neglected"


class Spot(Struct, frozen=True):
    """A group of those who stand within reach of each other."""

    group: int = 0
    distant: bool = False


class Fighter(engine.Fighter, kw_only=True):
    """A Beast Bind character: its sheet, and its state in the scenario, fight and round."""

    placement: ClassVar[tuple[str, ...]] = ("spot", "in_area")
    lists: ClassVar[Sequence[SheetList]] = LISTS
    vocabulary = VOCABULARY
    starter_set = StarterSet("rules.beast_bind", kind="technique")
    typed_as: ClassVar[dict[str, object]] = {
        "hp": Annotated[int, Meta(ge=-MAX_FP, le=MAX_FP)],
        "max_hp": FullFp,
    }

    kind: Kind = Kind.HALF
    intellect: Score = 6
    emotion: Score = 6
    body: Score = 6
    armour: Points = 0
    human_intellect: Score | None = None
    """These four are for the human form, where it differs."""
    human_emotion: Score | None = None
    human_body: Score | None = None
    human_armour: Points | None = None
    form: Form = Form.HUMAN
    ego_total: Points | None = None
    bond_total: Points | None = None
    humanity: Points | None = None
    love: Points = 0
    sin: Points = 0
    fp_modifier: Adjustment = 0
    initiative: FormulaText = "2D6"
    extra_actions: Annotated[int, Meta(ge=0, le=MAX_EXTRA_ACTIONS)] = 0
    false_death: bool = True
    techniques: Annotated[list[Technique], Meta(max_length=MAX_THINGS)] = []
    weapons: Annotated[list[Weapon], Meta(max_length=MAX_THINGS)] = []
    bonds: Annotated[list[Bond], Meta(max_length=MAX_THINGS)] = []

    # For the scenario
    fp_max: FullFp | None = None
    """None until it is rolled."""
    fp: int | None = None
    """None while it is full."""
    life: Life = Life.ALIVE
    care: Care = Care.NONE
    minutes: Tally = 0
    """Towards the next hour or day of healing or worsening."""

    # For the fight
    spot: Spot = Spot()
    initiative_roll: Annotated[int, Meta(ge=-9999, le=999_999)] | None = None
    first_round: Tally = 0
    waiting_since: Tally | None = None
    """The round in which a wait to react began."""
    falling: bool = False
    """Felled by a simultaneous blow, and standing until the turn closes."""
    waived: bool = False
    """Whether the GM has lifted the limits on the next action or defence."""
    in_area: bool | None = None
    """The GM's say on whether the next area attack reaches this fighter."""

    # For the round
    turns_taken: Tally = 0
    granted_actions: Tally = 0
    has_interrupted: bool = False
    action_spent: bool = False
    """Whether a reaction has used this round's action ahead of its turn."""

    watching: bool = False
    """Whether, in this fight, it is asked about every action that it could cut in on."""

    @property
    def declines_all(self) -> bool:
        """Whether its player has said no, for now, to all reactions, love and Covering."""
        return self.pc and self.habits.declines

    @property
    def max_hp(self) -> int:
        return self.fp_max or max(1, self.fp_before_die + 1)

    @max_hp.setter
    def max_hp(self, points: int) -> None:
        self.fp_max = points
        self.set_fp(self.hp)

    @property
    def hp(self) -> int:
        return self.max_hp if self.fp is None else self.fp

    @hp.setter
    def hp(self, points: int) -> None:
        most = self.fp_max or MAX_FP
        require(points <= most, "out-of-range", text=str(points), low=-MAX_FP, high=most)
        self.set_fp(points)

    def set_fp(self, points: int) -> None:
        """Set flesh and blood, to no more than full."""
        self.fp = None if self.fp_max and points >= self.fp_max else points

    @property
    def fp_before_die(self) -> int:
        """What is added to 1D6 for full FP: any ego total, and the personal modifier."""
        if self.kind is Kind.HUMAN:
            return self.fp_modifier + ((self.ego_total or 0) if self.pc else 0)
        egos = self.intellect + self.emotion + self.body
        return self.fp_modifier + (egos if self.ego_total is None else self.ego_total)

    @property
    def critical_achievement(self) -> int | None:
        """The total of the bonds. None, where the sheet has none, beats any number."""
        if self.bond_total is None and self.bonds:
            return sum(bond.value for bond in self.bonds)
        return self.bond_total

    @property
    def is_down(self) -> bool:
        return self.life is not Life.ALIVE

    @property
    def is_standing(self) -> bool:
        return self.life is Life.ALIVE and not self.gone

    @property
    def is_ready(self) -> bool:
        """Whether the fighter can act and react. One who is surprised can only defend."""
        return self.can_act and not (self.effects and self.is_under(Condition.SURPRISED))

    def check_ready(self) -> None:
        """Refuse a deed by one who is down, or whom a condition stops, and say which."""
        if not self.is_ready:
            require(self.is_standing, "fighter-down", fighter=self.id)
            check_not_helpless(self)
            raise Refusal("under-condition", fighter=self.id, condition="surprised")

    @property
    def is_waiting(self) -> bool:
        return self.waiting_since is not None

    @property
    def conditions(self) -> list[str]:
        if self.is_down:
            return [self.life.value]
        holding = {
            "falling": self.falling,
            "transformed": self.kind is Kind.HALF and self.form is Form.MONSTER,
            "waiting": self.is_waiting,
            "neglected": self.kind is Kind.HUMAN and self.care is Care.NEGLECTED,
        }
        return [*(condition for condition, holds in holding.items() if holds), *self.ailments]

    def in_form(self, value: str) -> int:
        """An ability or the armour, in the present form."""
        as_human = getattr(self, f"human_{value}") if self.form is Form.HUMAN else None
        return int(getattr(self, value) if as_human is None else as_human)

    def has_form(self, form: Form | None) -> bool:
        """Whether the fighter may use something that needs this form."""
        return form is None or form is self.form or self.waived

    def usable(self, *types: str) -> list[Technique]:
        """The techniques of these types that the present form allows."""
        return [one for one in self.techniques if one.type in types and self.has_form(one.form)]

    def ways_to_run(self) -> list[Technique]:
        """What a withdrawal or a block can be rolled with: a Run technique, or bare Body."""
        return [*self.usable(Use.RUN), bare(Ability.BODY)]

    def technique(self, name: str) -> Technique | None:
        return next((technique for technique in self.techniques if technique.name == name), None)

    def technique_for(self, weapon: Weapon) -> Technique:
        """The technique that a weapon is rolled with, or else its bare ability."""
        return self.technique(weapon.technique or weapon.name) or bare(weapon.ability)

    def form_for(self, weapon: Weapon) -> Form | None:
        """The form that a weapon or its technique needs, if any."""
        return weapon.form or self.technique_for(weapon).form

    @property
    def attacks(self) -> list[Weapon]:
        """The weapons on the sheet, or fists if there are none."""
        return self.weapons or [FISTS]

    def weapon(self, name: str | None) -> Weapon:
        """The weapon of this name, or else fists."""
        return next((weapon for weapon in self.weapons if weapon.name == name), FISTS)

    def sheet(self) -> dict[str, Slot]:
        return sheet.of_character(self)

    def state(self) -> dict[str, Slot]:
        return slots_of(self, "hp", "max_hp", "life", "care", "initiative_roll")

    def typed(self, key: str) -> None:
        if self.kind is Kind.HUMAN:
            transforms = key == "form" and self.form is not Form.HUMAN
            dies_falsely = key == "life" and self.life is Life.FALSE_DEATH
            require(not (transforms or dies_falsely), "only-human", text=self.name)
            self.form = Form.HUMAN
        if key.endswith(".defences"):
            for weapon in self.weapons:
                sheet.check_defences(weapon)

    def complete(self, given: set[str]) -> None:
        if "form" not in given:
            self.form = Form.MONSTER if self.kind is Kind.MONSTER else Form.HUMAN
