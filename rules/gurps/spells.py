"""What a spell is, what it costs, and the figures that the well-known ones start with."""

from enum import StrEnum
from typing import Annotated, TypedDict

from msgspec import Meta, Struct

from rules.dice.arithmetic import ceil_div
from rules.engine import Name
from rules.gurps.damage import Damage, DamageType, EffectText, read_damage
from rules.gurps.gear import SkillLevel

Energy = Annotated[int, Meta(ge=1, le=99)]
MOST_MISSILE_TURNS = 3


class Kind(StrEnum):
    """How a spell works: as an attack, as healing, as an instant defence, or as the GM says."""

    AIMED = "aimed"
    SELF_GUIDED = "self-guided"
    HEALING = "healing"
    OTHER = "other"
    SHIELD = "stops-blows"
    WARD = "stops-missiles"
    ARMOUR = "adds-dr"


ATTACKS = (Kind.AIMED, Kind.SELF_GUIDED)
INSTANTS = (Kind.SHIELD, Kind.WARD, Kind.ARMOUR)


class Spell(Struct, omit_defaults=True):
    """A spell on a character's sheet."""

    name: Name
    skill: SkillLevel = 12
    kind: Kind = Kind.OTHER
    area: bool = False
    min_energy: Energy = 1
    max_energy: Energy = 1
    effect: EffectText = "1d"
    """Damage, healing or DR for each point of energy."""
    type: DamageType = DamageType.BURNING
    turns: Energy = 1
    aim: SkillLevel | None = None
    """The skill that launches it, if that is not the caster's Spell Shooting."""

    def energies(self, magery: int) -> range:
        """The energies with which a caster of this Magery can cast it."""
        most = max(self.min_energy, self.max_energy)
        if self.kind is Kind.AIMED:
            most = min(most, MOST_MISSILE_TURNS * max(1, magery))
        return range(self.min_energy, most + 1)

    def turns_for(self, energy: int, magery: int) -> int:
        """The turns of Concentrate that it takes. An aimed spell gains Magery energy in each."""
        return ceil_div(energy, max(1, magery)) if self.kind is Kind.AIMED else self.turns

    def cost(self, energy: int) -> int:
        """The fatigue that it costs, less the discount for skill unless it is an instant spell."""
        discount = 0 if self.kind in INSTANTS else max(0, self.skill // 5 - 2)
        return max(0, energy - discount)

    def power(self, energy: int) -> Damage:
        """The dice of damage, healing or DR at this energy."""
        return read_damage(self.effect).times(energy)


class _Figures(TypedDict, total=False):
    """Those values of a well-known spell that differ from a blank one's."""

    kind: Kind
    area: bool
    max_energy: int
    effect: str
    turns: int


KNOWN: dict[str, _Figures] = {
    "fireball": {"kind": Kind.AIMED, "max_energy": 9},
    "explosive-fireball": {"kind": Kind.AIMED, "max_energy": 9, "area": True},
    "light-arrow": {"kind": Kind.SELF_GUIDED, "max_energy": 2},
    "lightning": {"kind": Kind.SELF_GUIDED, "max_energy": 4, "effect": "1d-1", "turns": 2},
    "minor-healing": {"kind": Kind.HEALING, "max_energy": 3, "effect": "1"},
    "major-healing": {"kind": Kind.HEALING, "max_energy": 4, "effect": "2"},
    "instant-shield": {"kind": Kind.SHIELD},
    "instant-missile-ward": {"kind": Kind.WARD},
    "instant-armour": {"kind": Kind.ARMOUR, "max_energy": 5, "effect": "1"},
}


def new_spell(name: str) -> Spell:
    """A spell by name, with its usual figures if it is a well-known one."""
    return Spell(name, **KNOWN.get(name, {}))
