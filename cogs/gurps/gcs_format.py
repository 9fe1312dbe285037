"""The parts of a GURPS Character Sheet (`.gcs`) file that a fight needs.

GCS stores what it has worked out in `calc` blocks, and those are what we read.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct, field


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
