"""Skills other than those with weapons."""

from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from rules.runequest.body import Points

DODGE, FIRST_AID, JUMP = "dodge", "first-aid", "jump"
SCAN, SLEIGHT, ACT, FAKE = "scan", "sleight", "act", "fake"
FAKE_BASE = 5


class Category(StrEnum):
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
}


def skill(name: str, percent: int = 0) -> Skill:
    return Skill(percent, CATEGORIES.get(name, Category.KNOWLEDGE))
