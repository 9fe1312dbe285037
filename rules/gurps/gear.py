"""Weapons, elixirs and skills, whose figures are typed in."""

import re
from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.engine import Name
from rules.engine.powers.notation import Vocabulary
from rules.engine.powers.power import Power
from rules.gurps.damage import DamageText, DamageType, DiceText

SkillLevel = Annotated[int, Meta(ge=0, le=99)]
Adjustment = Annotated[int, Meta(ge=-20, le=20)]
Count = Annotated[int, Meta(ge=0, le=99)]
_FITS_A_POWER = re.compile(r"[0-9]{1,2}[dD]6?(?:[+-][0-9]{1,3})?|[0-9]{1,3}")

VOCABULARY = Vocabulary(
    keys=(
        *("checks", "attack", "damage", "armour", "defence", "dodge", "parry", "block", "casting"),
        *("st", "dx", "iq", "ht", "will", "perception", "move", "to-be-hit", "missile-guard"),
        "extra-turn",
    ),
    weapon_keys=("attack", "damage"),
    burdens=("to-be-hit",),
    pools=("fp",),
    types=tuple(kind.value for kind in DamageType),
    resistances=("ht", "will", "st", "dx", "iq"),
    results=("stunned", "prone", "disarmed", "staunched", "mentally-stunned"),
    remedies=("staunched",),
)


class Reach(StrEnum):
    """A weapon's class, which says between which lanes it can attack."""

    MELEE = "melee"
    POLEARM = "polearm"
    RANGED = "ranged"


class Ground(StrEnum):
    """The lane in which a weapon lies, as its owner sees it."""

    OWN_FRONT = "own-front"
    OWN_BACK = "own-back"
    ENEMY_FRONT = "enemy-front"
    ENEMY_BACK = "enemy-back"


class Weapon(Struct, omit_defaults=True):
    """Whatever an attack is made with, so a spell in flight is one too."""

    name: Name
    skill: SkillLevel = 10
    damage: DamageText = "sw"
    type: DamageType = DamageType.CRUSHING
    kind: Reach = Reach.MELEE
    parry: Adjustment | None = 0
    """None if it cannot parry at all."""
    reload: Count = 0
    unarmed: bool = False
    unbalanced: bool = False
    fencing: bool = False
    thrown: bool = False
    swung: bool = False
    unblockable: bool = False
    same_as: Name | None = None
    """The weapon of which this is only another use, as a sword's thrust is."""

    lies: Ground | None = None
    loading: Count = 0
    """Turns of Ready before it can be used again."""
    spell: bool = False
    area: bool = False
    energy: Count = 0
    """What went into it, if it is a spell."""
    is_jet: bool = False
    past_armour: bool = False
    two_handed: bool = False
    divisor: Annotated[int, Meta(ge=1, le=100)] = 1
    """What its target's DR is divided by."""
    fast_draw: SkillLevel = 0
    """The skill that draws or reloads it at once, or 0 for none."""
    dr_times: Annotated[int, Meta(ge=1, le=100)] = 1
    """What its target's DR is multiplied by: 2 for an armour divisor of 0.5."""
    rises_with: Name | None = None
    """The skill on the sheet with which it is used, and with which it grows."""

    @property
    def is_harmless(self) -> bool:
        """Whether it is a spell that does no damage, and only carries its other clauses."""
        return self.spell and self.damage == "0"

    @property
    def is_ranged(self) -> bool:
        return self.kind is Reach.RANGED

    @property
    def can_be_dropped(self) -> bool:
        return not (self.unarmed or self.spell)

    @property
    def is_swung(self) -> bool:
        """Whether it is a swung weapon, which bare hands parry at a penalty."""
        return not self.unarmed and (self.swung or self.damage.lower().startswith("sw"))

    @property
    def manner(self) -> str | None:
        """How an attack with it looks, if its figures tell. Another use is named for that already."""
        if self.spell:
            return "spell"
        if self.is_ranged and not self.unarmed:
            return "throw" if self.thrown else "shot"
        if self.unarmed or self.same_as:
            return None
        if self.is_swung or self.type is DamageType.CUTTING:
            return "swing"
        return "thrust" if self.type is DamageType.IMPALING else None


class Elixir(Power, omit_defaults=True):
    """A stock of one kind of potion."""

    count: Count = 1
    healing: DiceText | None = None
    effect: Name | None = None
    """What else it does, for the GM to settle."""

    @property
    def heals_beyond_a_power(self) -> bool:
        """Whether its healing has more dice than the notation of powers can hold."""
        return bool(self.healing and not _FITS_A_POWER.fullmatch(self.healing))

    @property
    def working(self) -> str:
        heals = self.healing and not self.heals_beyond_a_power
        clauses = (
            f"heal {self.healing}" if heals else "",
            super().working,
            f"gm {self.effect.replace(';', ',')}" if self.effect else "",
        )
        return "; ".join(filter(None, clauses))


class Difficulty(StrEnum):
    """How hard a skill is to learn, easiest first."""

    EASY = "easy"
    AVERAGE = "average"
    HARD = "hard"
    VERY_HARD = "very-hard"


Basis = Literal["st", "dx", "iq", "ht", "will", "perception"]
"""What a skill can rest on."""


class Skill(Struct):
    """A named skill, for success rolls outside the order of play."""

    name: Name
    level: SkillLevel = 10
    based_on: Basis | None = None
    """With None, as the standard skill of its name has it. Likewise its difficulty."""
    difficulty: Difficulty | None = None


class TypedDr(Struct):
    """DR against one type of damage, in place of the usual figure."""

    type: DamageType
    dr: Annotated[int, Meta(ge=0, le=999)] | None = None
    """None goes back to the usual figure."""


def fists(dexterity: int) -> Weapon:
    """The punch of a fighter with no unarmed attack on the sheet."""
    return Weapon("punch", dexterity, "thr-1", unarmed=True)
