"""The character on the sheet, and the figures that follow from it."""

from collections.abc import Callable
from decimal import Decimal
from typing import Annotated, ClassVar, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from rules import engine
from rules.gurps.damage import Damage, DamageType, DiceText, read_damage, thrust_and_swing
from rules.gurps.gear import Adjustment, Count, Elixir, Skill, SkillLevel, TypedDr, Weapon, fists
from rules.gurps.spells import Spell

T = TypeVar("T")

MAX_WEAPONS = 16
MAX_SPELLS = 40
MAX_SKILLS = 150
MAX_ELIXIRS = 12
MAX_POINTS = 999
_UNTRAINED = 4

Score = Annotated[int, Meta(ge=1, le=99)]
Mind = Annotated[int, Meta(ge=0, le=99)]
"""A mindless thing has 0."""
Pool = Annotated[int, Meta(ge=1, le=999)]
Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]


class Overrides(Struct, omit_defaults=True):
    """What the sheet says in place of a default."""

    full_hp: Pool | None = None
    full_fp: Points | None = None
    will: Mind | None = None
    perception: Mind | None = None
    basic_speed: Decimal | None = None
    basic_move: Points | None = None
    thrust: DiceText | None = None
    swing: DiceText | None = None
    spell_shooting: SkillLevel | None = None
    first_aid: SkillLevel | None = None


class Derived(Generic[T]):
    """A figure that follows from the attributes until it is typed over."""

    def __init__(self, default: Callable[["Character"], T]) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, character: "Character", owner: type | None = None) -> T:
        typed: T | None = getattr(character.overrides, self._name)
        return self._default(character) if typed is None else typed

    def __set__(self, character: "Character", value: T | None) -> None:
        setattr(character.overrides, self._name, value)


class Character(engine.Fighter, kw_only=True):
    """A character sheet: attributes, traits, gear and spells."""

    typed_as: ClassVar[dict[str, object]] = dict(Overrides.__annotations__)

    st: Points = 10
    dx: Score = 10
    iq: Mind = 10
    ht: Score = 10
    overrides: Overrides = msgspec.field(default_factory=Overrides)
    encumbrance: Annotated[int, Meta(ge=0, le=4)] = 0
    dodge_bonus: Adjustment = 0
    dr: Points = 0
    shield: SkillLevel = 0
    """The Shield skill, or 0 for a fighter who carries none."""
    db: Annotated[int, Meta(ge=0, le=9)] = 0
    magery: Count = 0
    cp: Points = 0
    unlucky: bool = False
    combat_reflexes: bool = False
    high_pain_threshold: bool = False
    weapons: Annotated[list[Weapon], Meta(max_length=MAX_WEAPONS)] = []
    spells: Annotated[list[Spell], Meta(max_length=MAX_SPELLS)] = []
    skills: Annotated[list[Skill], Meta(max_length=MAX_SKILLS)] = []
    elixirs: Annotated[list[Elixir], Meta(max_length=MAX_ELIXIRS)] = []
    magic_resistance: Count = 0
    typed_dr: Annotated[list[TypedDr], Meta(max_length=len(DamageType))] = []
    low_pain_threshold: bool = False
    hard_to_kill: Count = 0
    hard_to_subdue: Count = 0
    fit: bool = False
    very_fit: bool = False
    enhanced_dodge: Count = 0
    enhanced_block: Count = 0
    enhanced_parry: Count = 0
    rapid_healing: bool = False
    striking_st: Count = 0
    luck: bool = False
    unliving: bool = False
    homogenous: bool = False
    diffuse: bool = False

    full_hp = Derived[int](lambda self: max(1, self.st))
    full_fp = Derived[int](lambda self: self.ht)
    will = Derived[int](lambda self: self.iq)
    perception = Derived[int](lambda self: self.iq)
    basic_speed = Derived[Decimal](lambda self: Decimal(self.dx + self.ht) / 4)
    basic_move = Derived[int](lambda self: int(self.basic_speed))
    thrust = Derived[str](lambda self: thrust_and_swing(self.st + self.striking_st)[0])
    swing = Derived[str](lambda self: thrust_and_swing(self.st + self.striking_st)[1])
    spell_shooting = Derived[int](lambda self: max(0, self.dx - _UNTRAINED))
    first_aid = Derived[int](lambda self: max(0, self.iq - _UNTRAINED))

    @property
    def max_hp(self) -> int:
        return self.full_hp

    @property
    def full_move(self) -> int:
        """Move under encumbrance, before wounds or fatigue halve it."""
        return max(1, self.basic_move * (5 - self.encumbrance) // 5)

    @property
    def full_dodge(self) -> int:
        """Dodge under encumbrance, before wounds or fatigue halve it."""
        return max(1, int(self.basic_speed) + 3 - self.encumbrance + self.dodge_bonus)

    @property
    def fitness(self) -> int:
        """What Fit or Very Fit adds to HT rolls."""
        return 2 if self.very_fit else int(self.fit)

    @property
    def healing_rate(self) -> int:
        """What all healing is multiplied by: 2 from 20 HP, 3 from 30, and so on."""
        return max(1, self.full_hp // 10)

    def dr_against(self, kind: DamageType | None) -> int:
        found = next((typed.dr for typed in self.typed_dr if typed.type == kind), None)
        return self.dr if found is None else found

    @property
    def arms(self) -> list[Weapon]:
        """The weapons on the sheet, and fists if none of them is unarmed."""
        has_own = any(weapon.unarmed for weapon in self.weapons)
        return self.weapons if has_own else [*self.weapons, fists(self.dx)]

    def item_of(self, weapon: Weapon) -> Weapon:
        """The thing that is held and dropped, which several uses may share."""
        if weapon.same_as is None:
            return weapon
        return next((other for other in self.weapons if other.name == weapon.same_as), weapon)

    def damage_of(self, weapon: Weapon) -> Damage:
        """A weapon's dice, with this character's thrust or swing under any effects on ST."""
        added = sum(effect.modifiers.get("st", 0) for effect in self.effects)
        thrust, swing = thrust_and_swing(max(1, self.st + self.striking_st + added))
        typed = self.overrides
        return read_damage(weapon.damage, typed.thrust or thrust, typed.swing or swing)

    def spell(self, name: str) -> Spell:
        return next(spell for spell in self.spells if spell.name == name)

    def elixir(self, name: str) -> Elixir:
        return next(elixir for elixir in self.elixirs if elixir.name == name)
