"""The parts of a GURPS Character Sheet (`.gcs`) file that a fight needs.

GCS stores what it has worked out in `calc` blocks, and those are what we read.
"""

import re
from collections.abc import Iterator, Sequence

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
_DAMAGE = re.compile(r"([0-9]{1,3})d6?([+-][0-9]{1,3})?(?:[x×]([0-9]{1,2}))?\S*\s+([a-z]+[+-]*)")


def dice_and_type(text: str) -> tuple[Damage, str] | None:
    """The damage with which a text such as `2d+1(2) cut` begins, if its type is a usual one."""
    found = _DAMAGE.match(text)
    if not found or found[4] not in DAMAGE_TYPES:
        return None
    dice = Damage(int(found[1]), int(found[2] or 0))
    return dice.times(int(found[3] or 1)), DAMAGE_TYPES[found[4]]


class Calc(Struct):
    """What GCS has worked out for one entry."""

    value: float | str | None = None
    level: float | None = None
    damage: str = ""
    extended_weight: str = ""
    dr: dict[str, float] = {}


class Muscle(Struct):
    """Whether a weapon's damage rests on thrust or on swing."""

    st: str = ""


class Default(Struct):
    """A skill with which a weapon can be used, and the penalty if it is not its own."""

    name: str = ""
    modifier: float = 0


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

    @property
    def blocks(self) -> bool:
        """Whether it has a Block score, as a shield does."""
        return any(character.isdigit() for character in self.block)


class Feature(Struct):
    """A bonus that something gives, such as a shield's to Dodge."""

    attribute: str = ""
    amount: float = 0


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

    @property
    def title(self) -> str:
        """The name, or else the description, with any specialization in brackets."""
        name = self.name or self.description
        return f"{name} ({self.specialization})" if self.specialization else name


class Attribute(Struct):
    """An attribute or a secondary characteristic, such as ST or Will."""

    attr_id: str = ""
    calc: Calc = field(default_factory=Calc)


class Location(Struct):
    """A hit location, with its DR."""

    id: str = ""
    calc: Calc = field(default_factory=Calc)


class Body(Struct):
    """The hit locations of the character's body type."""

    locations: list[Location] = []


class SheetSettings(Struct):
    """The sheet's settings, which are where GCS keeps the body."""

    body_type: Body = field(default_factory=Body)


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


def flattened(rows: Sequence[Row]) -> Iterator[Row]:
    """Every row that is switched on, however deep in containers."""
    stack = list(reversed(rows))
    while stack:
        if not (row := stack.pop()).disabled:
            yield row
            stack += reversed(row.children)
