"""The keys by which a fighter's values are typed in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from rules.engine import Refusal, Slot, slots_of
from rules.engine.powers.power import INNATE, PARTS
from rules.engine.sheet_lists import SheetList, slots_of_lists
from rules.gurps.armoury import new_weapon
from rules.gurps.character import MAX_ELIXIRS, MAX_SKILLS, MAX_SPELLS, MAX_WEAPONS
from rules.gurps.gear import Elixir, Skill
from rules.gurps.spells import Spell, new_spell

if TYPE_CHECKING:
    from rules.gurps.fighter import Fighter

ATTRIBUTES = ("st", "dx", "iq", "ht")
TRAITS = (
    *("unlucky", "combat_reflexes", "high_pain_threshold", "low_pain_threshold", "fit", "very_fit"),
    *("rapid_healing", "luck", "unliving", "homogenous", "diffuse"),
)
LEVELLED_TRAITS = (
    *("magic_resistance", "hard_to_kill", "hard_to_subdue", "striking_st"),
    *("enhanced_dodge", "enhanced_block", "enhanced_parry"),
)
_FIGURES = (
    *("will", "perception", "basic_speed", "basic_move", "encumbrance", "dodge_bonus"),
    *("thrust", "swing", "dr", "shield", "db", "magery", "spell_shooting", "first_aid"),
    *LEVELLED_TRAITS,
)
_WEAPON_PARTS = (
    *("damage", "type", "kind", "parry", "reload", "unarmed", "unbalanced", "fencing"),
    *("thrown", "swung", "unblockable", "same_as", "two_handed", "divisor", "fast_draw"),
    *("dr_times", "rises_with"),
)
_STATES = ("hp", "fp", "prone", "stunned", "unconscious", "mortally_wounded", "dead", "bleeding")


class _UpkeepSlot(Slot):
    """A spell's upkeep: a number, or one of two words that each language has its own name for."""

    @property
    def choices(self) -> list[str]:
        return ["same", "half"]

    def _refusal(self, text: str) -> Refusal:
        return Refusal("bad-upkeep", text=text)


class _SpellList(SheetList):
    """The list of a fighter's spells."""

    def slots(self, thing: Struct, key: str) -> dict[str, Slot]:
        return super().slots(thing, key) | {f"{key}.upkeep": _UpkeepSlot(thing, "upkeep")}


LISTS = (
    SheetList("weapon", "weapons", new_weapon, MAX_WEAPONS, "skill", _WEAPON_PARTS),
    _SpellList("spell", "spells", new_spell, MAX_SPELLS, "skill", Spell.__struct_fields__[2:]),
    SheetList("skill", "skills", Skill, MAX_SKILLS, "level", ("based_on", "difficulty")),
    SheetList("item", "elixirs", Elixir, MAX_ELIXIRS, "count", ("healing", "effect", *PARTS)),
    INNATE,
)


def of_character(fighter: Fighter) -> dict[str, Slot]:
    """The slots of the character sheet, by key."""
    return (
        slots_of(fighter, *ATTRIBUTES)
        | {"max-hp": Slot(fighter, "full_hp"), "max-fp": Slot(fighter, "full_fp")}
        | slots_of(fighter, *_FIGURES, *TRAITS, "cp", "lane")
        | {f"dr-vs.{typed.type}": Slot(typed, "dr") for typed in fighter.typed_dr}
        | slots_of_lists(fighter)
    )


def of_state(fighter: Fighter) -> dict[str, Slot]:
    """The slots of what a fight changes, such as hit points and where weapons lie, by key."""
    found = slots_of(fighter, *_STATES, "drawn", "luck_used")
    for weapon in fighter.weapons:
        found |= slots_of(weapon, "lies", "loading", prefix=f"weapon.{weapon.name}")
    return found
