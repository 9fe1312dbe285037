"""The parts of a GURPS Character Sheet (`.gcs`) file that a fight needs.

GCS stores what it has worked out in `calc` blocks, and those are what we read.
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct, field

from rules.gurps.damage import Damage

DAMAGE_TYPES = {
    "cr": "crushing",
    "cut": "cutting",
    "imp": "impaling",
    "pi-": "small-piercing",
    "pi": "piercing",
    "pi+": "large-piercing",
    "pi++": "huge-piercing",
    "burn": "burning",
    "cor": "corrosive",
    "tox": "toxic",
}
_DAMAGE = re.compile(
    r"(?:([0-9]{1,3})d6?)?([+-]?[0-9]{1,4})?(?:[x×]([0-9]{1,2}))?"
    r"(?:\(([0-9]{1,3}(?:\.[0-9]{1,2})?)\))?(/[a-z]+)?\s*([a-z]+[+-]*)(.*)"
)
_NUMBER = re.compile(r"[+-]?[0-9]{1,6}")
_MOST_USES = 50
_BLANK = re.compile(r"@([^@]{1,100})@")


class Attack(NamedTuple):
    """What a text such as `2d+1(2) cut` says."""

    damage: Damage
    type: str
    divisor: Fraction
    rest: str
    """Whatever else it does, such as fragments or double knockback."""


def read_attack(text: str) -> Attack | None:
    """The damage with which a text begins, if its type is a usual one."""
    found = _DAMAGE.match(text)
    if not found or found[6] not in DAMAGE_TYPES:
        return None
    dice = Damage(int(found[1] or 0), int(found[2] or 0)).times(int(found[3] or 1))
    rest = f"{found[5] or ''}{found[7]}".strip()
    return Attack(dice, DAMAGE_TYPES[found[6]], Fraction(found[4] or 1), rest)


def dice_and_type(text: str) -> tuple[Damage, str] | None:
    """The dice and type with which a text begins, if it has dice."""
    attack = read_attack(text)
    return (attack.damage, attack.type) if attack and attack.damage.dice else None


def first_number(text: str) -> int | None:
    """The number with which a figure such as `11U` begins."""
    found = _NUMBER.match(text.strip())
    return int(found[0]) if found else None


class Calc(Struct):
    """What GCS has worked out for one entry."""

    value: float | str | None = None
    level: float | None = None
    damage: str = ""
    extended_weight: str = ""
    dr: dict[str, float] | float = {}
    """By what it is against. The oldest files have one figure."""
    parry: str = ""
    block: str = ""


class Muscle(Struct):
    """Whether a weapon's damage rests on thrust or on swing."""

    st: str = ""


class Criterion(Struct):
    """The newest files' way to name a skill, as `{"compare": "is", "qualifier": "Bow"}`."""

    qualifier: str = ""


class Default(Struct):
    """A skill with which a weapon can be used, and the penalty if it is not its own."""

    given_name: str | Criterion = field(default="", name="name")
    modifier: float = 0
    given_specialization: str | Criterion = field(default="", name="specialization")

    @property
    def name(self) -> str:
        return _text_of(self.given_name)

    @property
    def specialization(self) -> str:
        return _text_of(self.given_specialization)


def _text_of(given: str | Criterion) -> str:
    return given if isinstance(given, str) else given.qualifier


class Option(Struct):
    """One of a trait's modifiers, such as the sort of an Injury Tolerance."""

    name: str = ""
    disabled: bool = False


class Usage(Struct):
    """One way to attack with a thing."""

    usage: str = ""
    damage: Muscle = field(default_factory=Muscle)
    reach: str = ""
    parry: str = ""
    block: str = ""
    range: str = ""
    shots: str = ""
    calc: Calc = field(default_factory=Calc)
    strength: str = ""
    defaults: list[Default] = []
    hide: bool = False
    id: str = ""
    type: str = ""

    @property
    def blocks(self) -> bool:
        """Whether it blocks, as a shield does. A flail's figure is a penalty to its target's Block."""
        modifier = first_number(self.block)
        is_a_shields = any(default.name in ("Shield", "Cloak") for default in self.defaults)
        return modifier is not None and (modifier >= 0 or is_a_shields)

    @property
    def is_ranged(self) -> bool:
        """Up to version 4 its type says so, and after that the first letter of its id."""
        return bool(self.range) or self.type == "ranged_weapon" or self.id.startswith("W")


class Feature(Struct):
    """A bonus that something gives, such as a shield's to Dodge."""

    attribute: str = ""
    amount: float = 0
    situation: str = ""
    """When it applies, if GCS leaves it out of its own figures."""


class Row(Struct):
    """A trait, a skill, a spell or a piece of equipment, or a container of them."""

    name: str = ""
    description: str = ""
    specialization: str = ""
    levels: float | str = 0
    disabled: bool = False
    equipped: bool = False
    spell_class: str = ""
    casting_cost: str = ""
    casting_time: str = ""
    weapons: list[Usage] = []
    features: list[Feature] = []
    children: list["Row"] = []
    calc: Calc = field(default_factory=Calc)
    maintenance_cost: str = ""
    duration: str = ""
    resist: str = ""
    difficulty: str = ""
    modifiers: list[Option] = []
    quantity: float = 1
    replacements: dict[str, str] = {}
    local_notes: str = ""
    notes: str = ""
    """What older files call the local notes."""
    text: str = ""
    markdown: str = ""

    def fill(self, text: str) -> str:
        """Text with the player's words in its blanks, such as `@Specialty@`."""
        return _BLANK.sub(lambda blank: self.replacements.get(blank[1], blank[1]), text)

    @property
    def title(self) -> str:
        """The name, or else the description, with any specialization in brackets."""
        name = self.name or self.description
        return self.fill(f"{name} ({self.specialization})" if self.specialization else name)

    @property
    def in_full(self) -> str:
        """The title with its level or quantity, and its notes."""
        level = f" {self.levels:g}" if isinstance(self.levels, float) else f" {self.levels}"
        count = f" ×{self.quantity:g}" if self.quantity != 1 else ""
        remark = " ".join(self.fill(self.local_notes or self.notes).split())
        heading = self.title + (level if level != " 0" else "") + count
        return f"{heading}: {remark}" if remark else heading

    @property
    def attacks(self) -> list[Usage]:
        """Its uses, but for those that the player has hidden."""
        return [usage for usage in self.weapons if not usage.hide][:_MOST_USES]

    @property
    def is_shield(self) -> bool:
        return any(usage.blocks for usage in self.weapons)

    @property
    def block_skill(self) -> float:
        return next((usage.calc.level or 0 for usage in self.weapons if usage.blocks), 0)

    @property
    def conditional_db(self) -> float:
        """The part of a shield's DB that the file's own defences leave out."""
        return sum(one.amount for one in self.features if "dodge" in one.situation.lower())

    @property
    def db(self) -> float:
        counted = sum(one.amount for one in self.features if one.attribute == "dodge")
        return counted + self.conditional_db


class Attribute(Struct):
    """An attribute or a secondary characteristic, such as ST or Will."""

    attr_id: str = ""
    calc: Calc = field(default_factory=Calc)


class Location(Struct):
    """A hit location, with its DR."""

    id: str = ""
    calc: Calc = field(default_factory=Calc)
    slots: int = 0
    """How many results of the hit location roll are this one."""


class Body(Struct):
    """The hit locations of the character's body type."""

    locations: list[Location] = []


class SheetSettings(Struct):
    """The sheet's settings, which are where GCS keeps the body."""

    body_type: Body = field(default_factory=Body)
    hit_locations: Body = field(default_factory=Body)
    """What older files call it."""

    @property
    def torso(self) -> Location | None:
        """The torso or chest, or else the part that is hit most often."""
        places = self.body_type.locations or self.hit_locations.locations
        return max(places, key=lambda one: (one.id in ("torso", "chest"), one.slots), default=None)


class Profile(Struct):
    """Who the character is."""

    name: str = ""


class Totals(Struct):
    """What GCS has worked out for the whole character."""

    thrust: str = ""
    swing: str = ""
    basic_lift: str = ""
    dodge: list[int] = []


class Document(Struct):
    """A whole `.gcs` file."""

    attributes: list[Attribute]
    calc: Totals
    profile: Profile = field(default_factory=Profile)
    settings: SheetSettings = field(default_factory=SheetSettings)
    traits: list[Row] = []
    advantages: list[Row] = []
    """What older files call their traits."""
    skills: list[Row] = []
    spells: list[Row] = []
    equipment: list[Row] = []
    other_equipment: list[Row] = []
    """What is owned and not carried."""
    notes: list[Row] = []


def flattened(rows: Sequence[Row], *, only_equipped: bool = False) -> Iterator[Row]:
    """Every row that is switched on, however deep. What is in a stowed container is stowed too."""
    stack = list(reversed(rows))
    while stack:
        row = stack.pop()
        if not row.disabled and (not only_equipped or (row.equipped and row.quantity)):
            yield row
            stack += reversed(row.children)
