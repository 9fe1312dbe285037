"""Skills other than those with weapons."""

from enum import Enum, StrEnum
from functools import cached_property

from msgspec import Struct

from rules.runequest.body.locations import Points, Region

DODGE, FIRST_AID, JUMP = "dodge", "first-aid", "jump"
SCAN, SLEIGHT, ACT, FAKE = "scan", "sleight", "act", "fake"
INTENSITY, DURATION = "intensity", "duration"
FAKE_BASE = 5
MAX_PERCENT = 999


class Category(StrEnum):
    """A family of skills, which decides whether fatigue and wounds hinder them."""

    AGILITY = "agility"
    COMMUNICATION = "communication"
    KNOWLEDGE = "knowledge"
    MAGIC = "magic"
    MANIPULATION = "manipulation"
    PERCEPTION = "perception"
    STEALTH = "stealth"

    @cached_property
    def suffers_fatigue(self) -> bool:
        return self not in (Category.COMMUNICATION, Category.KNOWLEDGE)

    @cached_property
    def suffers_chest_wounds(self) -> bool:
        return self.suffers_fatigue and self is not Category.PERCEPTION


class Skill(Struct):
    """A skill on a sheet, as its final percentage."""

    percent: Points = 0
    category: Category = Category.KNOWLEDGE


CATEGORIES = {
    DODGE: Category.AGILITY,
    JUMP: Category.AGILITY,
    "climb": Category.AGILITY,
    "swim": Category.AGILITY,
    FIRST_AID: Category.KNOWLEDGE,
    SCAN: Category.PERCEPTION,
    "listen": Category.PERCEPTION,
    "search": Category.PERCEPTION,
    SLEIGHT: Category.MANIPULATION,
    ACT: Category.COMMUNICATION,
    FAKE: Category.COMMUNICATION,
    "hide": Category.STEALTH,
    "sneak": Category.STEALTH,
    INTENSITY: Category.MAGIC,
    DURATION: Category.MAGIC,
    # These ids end in `-skill`, so that a stored sheet's own `skill.ride` is still its own.
    "throw-skill": Category.AGILITY,
    "boat-skill": Category.AGILITY,
    "ride-skill": Category.AGILITY,
    "own-language-skill": Category.COMMUNICATION,
    "fast-talk-skill": Category.COMMUNICATION,
    "orate-skill": Category.COMMUNICATION,
    "sing-skill": Category.COMMUNICATION,
    "craft-skill": Category.KNOWLEDGE,
    "evaluate-skill": Category.KNOWLEDGE,
    "animal-lore-skill": Category.KNOWLEDGE,
    "human-lore-skill": Category.KNOWLEDGE,
    "mineral-lore-skill": Category.KNOWLEDGE,
    "plant-lore-skill": Category.KNOWLEDGE,
    "world-lore-skill": Category.KNOWLEDGE,
    "conceal-skill": Category.MANIPULATION,
    "devise-skill": Category.MANIPULATION,
    "track-skill": Category.PERCEPTION,
}
BASE_CHANCES = {
    "climb": 40,
    "own-language-skill": 30,
    **dict.fromkeys((JUMP, "throw-skill", "listen", SCAN, "search"), 25),
    "swim": 15,
    **dict.fromkeys(("craft-skill", FIRST_AID, "hide", "sneak"), 10),
    **dict.fromkeys((DODGE, "boat-skill", "ride-skill", "track-skill"), 5),
    **dict.fromkeys(("fast-talk-skill", "orate-skill", "sing-skill", "evaluate-skill"), 5),
    **dict.fromkeys((name for name in CATEGORIES if name.endswith("-lore-skill")), 5),
    **dict.fromkeys(("conceal-skill", "devise-skill", SLEIGHT), 5),
}
"""The standard skills, which anyone can try at this chance and their category's modifier."""
STANDARD_SKILLS = (*BASE_CHANCES, FAKE)
"""Every skill that can be used without being on the sheet."""


class Limbs(Enum):
    """What a skill needs of the body."""

    NONE = ()
    HANDS = (Region.ARM,)
    """One will do, at a pinch."""
    LOWER_BODY = (Region.LEG, Region.ABDOMEN)
    ALL = (Region.ARM, Region.LEG, Region.ABDOMEN)


_LIMBS = {
    DODGE: Limbs.LOWER_BODY,
    JUMP: Limbs.LOWER_BODY,
    "climb": Limbs.ALL,
    "swim": Limbs.ALL,
    "sneak": Limbs.LOWER_BODY,
    FIRST_AID: Limbs.HANDS,
    "throw-skill": Limbs.HANDS,
    "boat-skill": Limbs.HANDS,
}
_LIMBS_BY_CATEGORY = {Category.AGILITY: Limbs.LOWER_BODY, Category.MANIPULATION: Limbs.HANDS}


def limbs_for(name: str, category: Category) -> Limbs:
    """What a skill needs of the body: by its name, or else by its category."""
    return _LIMBS.get(name) or _LIMBS_BY_CATEGORY.get(category, Limbs.NONE)


def skill(name: str, percent: int = 0) -> Skill:
    """A new skill, in its usual category or else in Knowledge."""
    return Skill(percent, CATEGORIES.get(name, Category.KNOWLEDGE))
