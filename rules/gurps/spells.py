"""What a spell is, what it costs, and the figures that the well-known ones start with."""

from enum import StrEnum
from typing import Annotated, TypedDict

from msgspec import Meta

from rules.dice.arithmetic import ceil_div
from rules.engine.powers.notation import Kind as ClauseKind
from rules.engine.powers.power import Power
from rules.engine.powers.starter_set import StarterSet
from rules.gurps.damage import Damage, DamageType, EffectText, read_damage
from rules.gurps.gear import VOCABULARY, SkillLevel

Energy = Annotated[int, Meta(ge=1, le=99)]
Seconds = Annotated[int, Meta(ge=1, le=999_999)]
Upkeep = Annotated[str, Meta(pattern=r"^(?:same|half|[0-9]{1,2})$")]
MOST_MISSILE_TURNS = 3
STARTER_SET = StarterSet("rules.gurps")
_CLUMSY_SKILL = 9


class Kind(StrEnum):
    """How a spell works: as an attack, as healing, as an instant defence, or by its `does`."""

    AIMED = "aimed"
    SELF_GUIDED = "self-guided"
    HEALING = "healing"
    OTHER = "other"
    SHIELD = "stops-blows"
    WARD = "stops-missiles"
    ARMOUR = "adds-dr"
    JET = "jet"
    TOUCH = "touch"


HELD = (Kind.AIMED, Kind.JET, Kind.TOUCH)
"""The kinds that are held in the hand, and then delivered by an attack."""
ATTACKS = (*HELD, Kind.SELF_GUIDED)
INSTANTS = (Kind.SHIELD, Kind.WARD, Kind.ARMOUR)


class Spell(Power, omit_defaults=True):
    """A spell on a character's sheet."""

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
    step: Energy = 1
    """The energy that buys one point of what it does."""
    lasts: Seconds | None = None
    """How long its effects last, where `does` gives no time."""
    upkeep: Upkeep | None = None
    """The energy that renews it for as long again. With None it cannot be renewed."""

    @property
    def working(self) -> str:
        own = ""
        if self.kind is Kind.HEALING:
            own = f"heal {self.effect} per point"
        elif self.kind in ATTACKS:
            own = f"damage {self.effect} {self.type} per point"
        return "; ".join(filter(None, (own, self.rider)))

    @property
    def rider(self) -> str:
        """What it does beyond the damage or healing of its kind."""
        return super().working

    @property
    def discount(self) -> int:
        """What skill takes off a cost. An instant spell gets none, nor one that gives FP."""
        gives = any(clause.kind is ClauseKind.RESTORE for clause in self.clauses(VOCABULARY))
        return 0 if self.kind in INSTANTS or gives else max(0, self.skill // 5 - 2)

    def points(self, energy: int) -> int:
        return max(1, energy // self.step)

    def cost_to_renew(self, energy: int) -> int:
        """The fatigue that its upkeep costs, if it was cast with this energy."""
        shares = {"same": energy, "half": ceil_div(energy, 2)}
        return self.cost(shares[self.upkeep] if self.upkeep in shares else int(self.upkeep or 0))

    def energies(self, magery: int) -> range:
        """The energies with which a caster of this Magery can cast it."""
        most = max(self.min_energy, self.max_energy)
        if self.kind is Kind.AIMED:
            most = min(most, MOST_MISSILE_TURNS * max(1, magery))
        return range(self.min_energy, most + 1, self.step)

    def turns_for(self, energy: int, magery: int) -> int:
        """The turns of Concentrate that it takes. An aimed spell gains Magery energy in each."""
        if self.kind is Kind.AIMED:
            return ceil_div(energy, max(1, magery))
        if self.skill <= _CLUMSY_SKILL:
            return 2 * self.turns
        return ceil_div(self.turns, 2 ** max(0, self.skill // 5 - 3))

    def cost(self, energy: int) -> int:
        """The fatigue that it costs, less the discount for skill."""
        return max(0, energy - self.discount)

    def power(self, energy: int) -> Damage:
        """The dice of damage, healing or DR at this energy."""
        return read_damage(self.effect).times(self.points(energy) if energy else 0)


class _Figures(TypedDict, total=False):
    """Those values of a well-known spell that differ from a blank one's."""

    kind: Kind
    area: bool
    max_energy: int
    effect: str
    turns: int
    type: DamageType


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
    "stone-missile": {
        "kind": Kind.AIMED,
        "max_energy": 9,
        "effect": "1d+1",
        "type": DamageType.CRUSHING,
    },
    "ice-sphere": {"kind": Kind.AIMED, "max_energy": 9, "type": DamageType.CRUSHING},
    "ice-dagger": {
        "kind": Kind.AIMED,
        "max_energy": 9,
        "effect": "1d-1",
        "type": DamageType.IMPALING,
    },
    "flame-jet": {"kind": Kind.JET, "max_energy": 3},
    "deathtouch": {"kind": Kind.TOUCH, "max_energy": 3, "type": DamageType.TOXIC},
}


def new_spell(name: str) -> Spell:
    """A spell by name, with its usual figures if it is a well-known one."""
    return Spell(name, **KNOWN.get(name, {}))
