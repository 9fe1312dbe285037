"""A spell on a sheet, and the words that RuneQuest adds to the notation of powers."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from rules.engine.powers import notation
from rules.engine.powers.notation import MAX_POINTS, Mark, Vocabulary
from rules.engine.powers.power import Power
from rules.runequest.body.illness import Disease
from rules.runequest.body.locations import Location, Points
from rules.runequest.equipment.weapons import Kind, Style, Weapon

FLAME = "flame"
"""So many D6 in place of a weapon's own dice."""
WEAPON_DICE = "weapon-dice"
"""How many times a weapon's dice are rolled."""
DAMAGE_BARRIER, SPELL_BARRIER = "damage-barrier", "spell-barrier"
"""What a blow's damage, or a spell's strength, must overcome to have any effect."""
SPIRIT_DEFENCE = "spirit-defence"
"""Magic points that count only for defence in spirit combat."""
DEATH, POISONING, PARALYSIS, CURE = "death", "poisoning", "paralysis", "cure-disease"
DISEASES = tuple(disease.value for disease in Disease)
VOCABULARY = Vocabulary(
    keys=(
        *("attack", "parry", "damage", "dodge", "armour", "attacks-against"),
        *(DAMAGE_BARRIER, SPELL_BARRIER, SPIRIT_DEFENCE),
    ),
    weapon_keys=("attack", "parry", "damage", FLAME, WEAPON_DICE),
    burdens=("attacks-against",),
    scores=("str", "con", "siz", "int", "pow", "dex", "app", "mv"),
    pools=("mp",),
    types=tuple(kind.value for kind in Kind),
    locations=tuple(location.value for location in Location),
    resistances=("mp", "con"),
    results=(DEATH, POISONING, PARALYSIS, CURE, *DISEASES),
    remedies=(CURE,),
)


class School(StrEnum):
    """A way of casting, with its own chance, cost and duration."""

    SPIRIT = "spirit"
    DIVINE = "divine"
    SORCERY = "sorcery"


class Fit(StrEnum):
    """The sort of weapon that a spell can be cast on."""

    EDGED = "edged"
    BLUNT = "blunt"
    MISSILE = "missile"
    NATURAL = "natural"

    def takes(self, weapon: Weapon) -> bool:
        match self:
            case Fit.MISSILE:
                return weapon.is_missile
            case Fit.NATURAL:
                return weapon.is_natural
        is_blunt = weapon.kind is Kind.CRUSHING
        return weapon.style is Style.MELEE and is_blunt == (self is Fit.BLUNT)


@lru_cache(maxsize=1024)  # Every cost and every default choice asks this.
def _scales(does: str) -> bool:
    by_strength = (notation.Kind.DISPEL, notation.Kind.WARD)
    clauses = notation.clauses_of(does, VOCABULARY)
    return any(Mark.PER_POINT in one.marks or one.kind in by_strength for one in clauses)


class Spell(Power, omit_defaults=True):
    """A spell of any school, as one fighter knows it."""

    known: Annotated[int, Meta(ge=1, le=999)] = 1
    """The points known, or in sorcery the skill."""
    school: School = School.SPIRIT
    cost: Annotated[int, Meta(ge=0, le=MAX_POINTS)] = 0
    """The points that one casting takes. With 0, they follow from what it does."""
    fits: Fit | None = None
    spent: Points = 0
    """The points of a divine spell that are used up."""

    @property
    def is_variable(self) -> bool:
        """Whether its caster chooses how many points to put in."""
        return self.school is School.SORCERY or (
            _scales(self.working) if self.working else not self.cost
        )

    @property
    def is_on_weapon(self) -> bool:
        return any(Mark.ON_WEAPON in clause.marks for clause in self.clauses(VOCABULARY))

    @property
    def heals(self) -> bool:
        return any(clause.kind is notation.Kind.HEAL for clause in self.clauses(VOCABULARY))

    def uses(self, points: int) -> int:
        """The divine points that a casting uses up."""
        return (self.cost or points) if self.school is School.DIVINE else 0

    def magic_points(self, points: int, duration: int = 0) -> int:
        """What a casting costs. A divine spell of fixed cost takes its points from the caster."""
        if self.school is School.DIVINE:
            return points if self.cost and self.is_variable else 0
        return points + duration
