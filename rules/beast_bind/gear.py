"""Techniques, attacks and bonds, whose figures are typed in."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.engine import Name
from rules.engine.formulas import FormulaText
from rules.engine.powers.notation import Vocabulary
from rules.engine.powers.power import Power

Score = Annotated[int, Meta(ge=0, le=99)]
Points = Annotated[int, Meta(ge=0, le=999)]
Adjustment = Annotated[int, Meta(ge=-99, le=99)]

NORMAL = "normal"
BARE, UNAVOIDABLE = "bare", "unavoidable"


class Form(StrEnum):
    """The shape that a character is in just now."""

    HUMAN = "human"
    MONSTER = "monster"


class Ability(StrEnum):
    """The three scores that checks are rolled against."""

    INTELLECT = "intellect"
    EMOTION = "emotion"
    BODY = "body"


class Range(StrEnum):
    """How far apart two fighters are: within reach, in sight, or out of sight."""

    SHORT = "short"
    LONG = "long"
    OVER = "over"


class Use(StrEnum):
    """What a technique does. Each archetype has its own names for these."""

    BRAWL = "brawl"
    MELEE = "melee"
    DEFENCE = "defence"
    DODGE = "dodge"
    COVERING = "covering"
    RUN = "run"
    OTHER = "other"


VOCABULARY = Vocabulary(
    keys=(
        *("checks", "attack", "defence", "damage", "armour", "extra-actions"),
        *map(str, Ability),
        "resistance",
    ),
    weapon_keys=("attack", "damage"),
    resistances=tuple(map(str, Ability)),
)


class Technique(Power, omit_defaults=True):
    """A skill or a monster's power: an ability rolled with a bonus. It may say what it does."""

    bonus: Adjustment = 0
    type: Use = Use.OTHER
    ability: Ability = Ability.BODY
    form: Form | None = None
    """The form that it needs, if any."""
    cost: Score = 0
    """The humanity that is lost by using it as an action."""


def bare(ability: Ability) -> Technique:
    """An ability rolled by itself."""
    return Technique(ability.value, ability=ability)


class Weapon(Struct, omit_defaults=True):
    """A way of attacking, whether with gear, claws or a power."""

    name: Name
    damage: FormulaText = "1D6"
    technique: Name | None = None
    """By default the technique of the same name, and failing that the bare `ability`."""
    ability: Ability = Ability.BODY
    range: Range = Range.SHORT
    area: bool = False
    attribute: Name = NORMAL
    defences: Name | None = None
    """In place of the usual list: types joined by `+`, `bare` or `unavoidable`."""
    form: Form | None = None


FISTS = Weapon("fists")
"""For a character with no attack on the sheet."""


class Bond(Struct):
    """A tie to someone or something. The bonds add up to a critical's achievement."""

    name: Name
    value: Score = 0
