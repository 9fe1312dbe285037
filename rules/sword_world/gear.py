"""Weapons and spells as they stand on a sheet, and a monster's fixed values."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.engine import Name
from rules.engine.powers.notation import Vocabulary
from rules.engine.powers.power import Power
from rules.sword_world.armoury import (
    CLASSES,
    KEY_FOR_BOTH_HANDS,
    PLAIN,
    WEAPONS,
    ClassName,
    Grip,
    WeaponClass,
    WeaponFigures,
    WeaponType,
)
from rules.sword_world.rating import MAX_KEY, NEVER_CRITICAL, USUAL_CRITICAL

Key = Annotated[int, Meta(ge=0, le=MAX_KEY)]
Level = Annotated[int, Meta(ge=0, le=15)]
Adjustment = Annotated[int, Meta(ge=-99, le=99)]
Points = Annotated[int, Meta(ge=0, le=999)]
Pool = Annotated[int, Meta(ge=1, le=999)]
Fineness = Annotated[int, Meta(ge=0, le=5)]
WEAPON_SPELL = "weapon-spell"
VOCABULARY = Vocabulary(
    keys=(
        *("checks", "attack", "evasion", "damage", "armour", "damage-reduction", "magic-power"),
        *("life-resistance", "mental-resistance", "initiative"),
    ),
    weapon_keys=("attack", "damage", "key", "holy-key"),
    scores=("dexterity", "agility", "intelligence", "strength"),
    pools=("mp",),
    resistances=("mental-resistance", "life-resistance"),
    has_ratings=True,
)
_OF_NO_TYPE = WeaponFigures(PLAIN, Grip.ONE, 0)


class Skill(StrEnum):
    """An adventurer skill."""

    FIGHTER = "fighter"
    THIEF = "thief"
    RANGER = "ranger"
    SORCERER = "sorcerer"
    SHAMAN = "shaman"
    PRIEST = "priest"
    SAGE = "sage"
    BARD = "bard"


class Weapon(Struct, omit_defaults=True):
    """A weapon: its key on the rating table, its critical value and its modifiers."""

    name: Name
    key: Key = 0
    critical: Annotated[int, Meta(ge=4, le=NEVER_CRITICAL)] = USUAL_CRITICAL
    attack: Adjustment = 0
    damage: Adjustment = 0
    missile: bool = False
    type: WeaponType | None = None
    """With one, `key` is the strength that it was made for, and its class adds to its figures."""
    two_handed: bool = False
    fine: Fineness = 0
    """How much less strength it requires, for its workmanship."""
    weapon_class: ClassName | None = None
    """With the three below, what a table's book has in place of its type's own figure."""
    grip: Grip | None = None
    lightest: Key | None = None
    heaviest: Key | None = None

    @property
    def figures(self) -> WeaponFigures:
        """Its class, grip and range of strengths."""
        usual = WEAPONS[self.type] if self.type else _OF_NO_TYPE
        return WeaponFigures(
            CLASSES[self.weapon_class] if self.weapon_class else usual.adds,
            self.grip or usual.grip,
            usual.lightest if self.lightest is None else self.lightest,
            usual.heaviest if self.heaviest is None else self.heaviest,
        )

    @property
    def adds(self) -> WeaponClass:
        """What its class adds."""
        return self.figures.adds

    @property
    def shoots(self) -> bool:
        return self.missile or self.adds.is_missile

    @property
    def required_strength(self) -> int:
        return self.key - self.fine if self.type else 0

    @property
    def takes_both_hands(self) -> bool:
        return self.two_handed or self.figures.grip is Grip.TWO

    @property
    def key_in_hand(self) -> int:
        """Its key, with what its class and its grip add."""
        has_choice = self.figures.grip is Grip.EITHER
        grip = KEY_FOR_BOTH_HANDS if has_choice and self.two_handed else 0
        return self.key + self.adds.key + grip


class MonsterAttack(Struct, omit_defaults=True):
    """A further way in which a monster can attack. A value that it lacks is the monster's own."""

    name: Name
    strike_points: Points | None = None
    attack_points: Points | None = None


class Spell(Power, omit_defaults=True):
    """A spell. Unless it says what it does, it damages or heals by its key on the rating table."""

    key: Key = 10
    skill: Literal["sorcerer", "shaman", "priest"] = "sorcerer"
    level: Annotated[int, Meta(ge=1, le=15)] = 1
    cost: Annotated[int, Meta(ge=1, le=999)] = 5
    """The base cost, before it is divided by magic power."""
    healing: bool = False
    undead_only: bool = False

    @property
    def working(self) -> str:
        if self.does:
            return super().working
        return f"heal K{self.key}" if self.healing else f"damage K{self.key} reduced if resisted"

    @property
    def resisted_by(self) -> str | None:
        return self.resist if self.does or self.healing else self.resist or "mental-resistance"


class Monster(Struct, omit_defaults=True):
    """The fixed values that a monster has in place of abilities and rolls.

    Fixed values stand for a modifier plus the seven that two dice average.
    """

    level: Annotated[int, Meta(ge=0, le=99)] = 1
    life_points: Pool = 10
    mental_points: Pool = 10
    attack_points: Points = 9
    evasion_points: Points = 9
    strike_points: Points = 6
    defence_points: Points = 4
    life_resistance: Points = 9
    mental_resistance: Points = 9
    initiative_bonus: Adjustment = 0
    magic_power: Annotated[int, Meta(ge=0, le=99)] = 0
