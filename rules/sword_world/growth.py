"""Experience points, and buying levels with them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, ClassVar

from rules.dice.arithmetic import ceil_div
from rules.engine import Field, Rolled, Verb, require
from rules.engine.commands import Picks
from rules.engine.growth import Growth, give_mark
from rules.engine.refusal import Detail
from rules.sword_world.events import Rewarded, Trained
from rules.sword_world.fighter import MAX_EXPERIENCE, Fighter, Trouble
from rules.sword_world.gear import Skill

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight, Scene

FOR_A_MISSION = 1000
FOR_DOUBLE_ONES = 10
_DOUBLE_ONES, _MONSTERS = "double-ones", "monsters"
_CHECKS = (
    *("check", "attack", "evasion", "casting", "life-resistance", "mental-resistance", "death"),
    *(purpose for trouble in Trouble for purpose in (trouble, f"{trouble}-recovery")),
)
_PRICES = (500, 1000, 1500, 2000, 3000, 4000, 5000, 7000, 9000, 12000, 15000, 20000, 25000)
_STEPS_UP = {Skill.FIGHTER: 1, Skill.THIEF: 1, Skill.PRIEST: 1, Skill.SHAMAN: 2, Skill.SORCERER: 3}
"""Every skill climbs the same ladder of prices, and a dearer one starts further up."""
HIGHEST_LEVEL = 10


def price(skill: Skill, level: int) -> int:
    """What it costs to reach this level from the one below."""
    return _PRICES[level - 1 + _STEPS_UP.get(skill, 0)]


class Train(Verb, tag="train"):
    """Buy the next level of a skill, between fights."""

    brings_numbers: ClassVar[bool] = True

    skill: str

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fight.is_at_leisure, "not-in-a-fight")
        prices = [price(skill, fighter.skill(skill) + 1) for skill in _open_to(fighter)]
        can_buy = not (fighter.dead or fighter.monster) and prices
        require(can_buy, "nothing-to-do")
        has, needs = fighter.experience, min(prices)
        require(has >= needs, "too-little-experience", fighter=fighter.id, has=has, needs=needs)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        known_first = sorted(_open_to(fighter), key=lambda skill: -fighter.skill(skill))
        yield Field("skill", [skill.value for skill in known_first])

    def check(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        has, needs = fighter.experience, self._price(fighter)
        require(has >= needs, "too-little-experience", fighter=fighter.id, has=has, needs=needs)

    def needs_confirming(self, fight: Fight) -> bool:
        """With only one skill to afford nobody has been asked, and saving up is a choice too."""
        fighter = fight[self.fighter]
        prices = (price(skill, fighter.skill(skill) + 1) for skill in _open_to(fighter))
        return sum(cost <= fighter.experience for cost in prices) == 1

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        fighter = fight[self.fighter]
        level = fighter.skill(self.skill) + 1
        return {"level": level, "price": self._price(fighter), "has": fighter.experience}

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        cost = self._price(fighter)
        fighter.experience -= cost
        level = fighter.skills[Skill(self.skill)] = fighter.skill(self.skill) + 1
        scene.tell(Trained(fighter.id, self.skill, level, cost, fighter.experience))

    def _price(self, fighter: Fighter) -> int:
        return price(Skill(self.skill), fighter.skill(self.skill) + 1)


def _open_to(fighter: Fighter) -> list[Skill]:
    return [skill for skill in Skill if fighter.skill(skill) < HIGHEST_LEVEL]


class SwordWorldGrowth(Growth["Fight", Fighter]):
    """Points for the mission, for double ones and for monsters."""

    verb = Train

    def earned(self, encounter: Fight, fighter: Fighter, roll: Rolled) -> str | None:
        return _DOUBLE_ONES if roll.faces == [1, 1] and roll.purpose in _CHECKS else None

    def note_defeat(self, encounter: Fight, foe: Fighter) -> None:
        victors = [other for other in encounter.foes_of(foe) if other.pc]
        points = foe.level * encounter.settings.experience_a_level
        for victor in victors if points and not foe.pc else ():
            give_mark(victor, _MONSTERS, ceil_div(points, len(victors)))

    def check_award(self, encounter: Fight, points: int | None) -> None:
        """With no points, the mission is an ordinary one."""

    def award(self, scene: Scene, fighter: Fighter, points: int | None) -> None:
        mission = FOR_A_MISSION if points is None else points
        blunders = fighter.marks.pop(_DOUBLE_ONES, 0) * FOR_DOUBLE_ONES
        monsters = fighter.marks.pop(_MONSTERS, 0)
        fighter.experience = min(MAX_EXPERIENCE, fighter.experience + mission + blunders + monsters)
        scene.tell(Rewarded(fighter.id, mission, blunders, monsters, fighter.experience))
