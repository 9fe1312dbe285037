"""Experience rolls: the GM opens them, and each player makes their own."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING

from rules.engine import Field, Modifier, Rolled, Slot, Verb, require
from rules.engine.commands import Picks
from rules.engine.effects import shift_value, without_boosts
from rules.engine.formulas import formula
from rules.engine.growth import Growth
from rules.runequest import skills
from rules.runequest.categories import skill_modifier
from rules.runequest.fighter import Fighter
from rules.runequest.growth import ticks
from rules.runequest.growth.events import RolledForGain, RollsOpened
from rules.runequest.growth.ticks import POW
from rules.runequest.levels import Level

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

_SKILL_DIE = "1D6"
_FLAT_SKILL_GAIN, _FLAT_POW_GAIN = 3, 1
_ALWAYS_GAINS_ABOVE = 100


class Gain(StrEnum):
    """How the gain is found, which is chosen before the roll."""

    BY_THE_DIE = "by-the-die"
    FLAT = "flat-gain"


class Way(StrEnum):
    """How a player goes through their experience rolls."""

    ALL_BY_THE_DIE = "all-by-the-die"
    ALL_FLAT = "all-flat"
    ONE_AT_A_TIME = "one-at-a-time"


def open_rolls(fighter: Fighter) -> list[str]:
    """The rolls that a fighter may make. POW is last, since it moves the category modifiers."""
    still_there = (key for key in fighter.experience_rolls if ticks.can_grow(fighter, key))
    return sorted(still_there, key=lambda key: key == POW)


class Grow(Verb, tag="grow"):
    """A player's experience rolls, all at once or one at a time."""

    way: Way
    skill: str | None = None
    gain: Gain | None = None

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(open_rolls(fighter) and not fighter.dead, "no-experience-rolls", fighter=fighter.id)
        require(fight.is_at_leisure, "not-in-a-fight")

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("way", list(Way))
        if picks.get("way") == Way.ONE_AT_A_TIME:
            yield Field("skill", open_rolls(fighter))
            yield Field("gain", list(Gain))

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        is_flat = self.way == Way.ALL_FLAT or self.gain == Gain.FLAT
        for key in [self.skill] if self.skill else open_rolls(fighter):
            fighter.experience_rolls.remove(key)
            if key == POW:
                _roll_for_pow(scene, fighter, is_flat=is_flat)
            else:
                _roll_for_skill(scene, fighter, key, is_flat=is_flat)


def _roll_for_skill(scene: Scene, fighter: Fighter, key: str, *, is_flat: bool) -> None:
    modifier = skill_modifier(scene.encounter, without_boosts(fighter), key)
    slot = _slot_of(fighter, key)
    before = after = int(slot.text) if slot else _base_chance(fighter, key, modifier)
    needed = min(before, _ALWAYS_GAINS_ABOVE) + 1
    rolled = scene.roll(fighter, "experience-roll", (100,), modifier, key)
    rolled.modifiers = [Modifier("category-modifier", modifier)] if modifier else []
    if succeeded := _judge(rolled, needed, succeeded=rolled.total >= needed):
        gain = _FLAT_SKILL_GAIN if is_flat else _roll_gain(scene, fighter, key, _SKILL_DIE)
        if slot is None:
            fighter.skills[key] = skills.skill(key, before)
        after += shift_value(slot or Slot(fighter.skills[key], "percent"), gain)
    scene.tell(RolledForGain(fighter.id, key, succeeded, rolled.total, needed, before, after))


def _roll_for_pow(scene: Scene, fighter: Fighter, *, is_flat: bool) -> None:
    settings = scene.encounter.settings
    before = after = without_boosts(fighter).power
    chance = max(0, 5 * (settings.pow_limit - before))
    rolled = scene.roll(fighter, "pow-gain-roll", (100,))
    if succeeded := _judge(rolled, chance, succeeded=rolled.total <= chance):
        dice = settings.pow_gain.upper()
        gain = _FLAT_POW_GAIN if is_flat else _roll_gain(scene, fighter, POW, dice)
        after += shift_value(Slot(fighter, "power"), min(gain, settings.pow_limit - before))
    scene.tell(RolledForGain(fighter.id, POW, succeeded, rolled.total, chance, before, after))


def _judge(rolled: Rolled, target: int, *, succeeded: bool) -> bool:
    """Put the outcome on the record. These rolls have no levels, and no roll is sure."""
    rolled.target = target
    rolled.outcome = (Level.SUCCESS if succeeded else Level.FAILURE).value
    return succeeded


def _roll_gain(scene: Scene, fighter: Fighter, key: str, dice: str) -> int:
    return scene.roll(fighter, "gain", *formula(dice), subject=key).total


def _slot_of(fighter: Fighter, key: str) -> Slot | None:
    """Where a percentage is kept, unless it is a standard skill that is not on the sheet."""
    name, _, use = key.rpartition(".")
    if weapon := fighter.weapon(name):
        return Slot(weapon, use)
    if key in fighter.skills:
        return Slot(fighter.skills[key], "percent")
    spell = fighter.spell(key)
    return Slot(spell, "known") if spell else None


def _base_chance(fighter: Fighter, key: str, modifier: int) -> int:
    if key not in skills.BASE_CHANCES:
        return fighter.skill(key)
    return min(skills.MAX_PERCENT, max(0, skills.BASE_CHANCES[key] + modifier))


class RuneQuestGrowth(Growth["Fight", Fighter]):
    """Ticks, which the GM's word turns into experience rolls."""

    verb = Grow

    def earned(self, encounter: Fight, fighter: Fighter, roll: Rolled) -> str | None:
        return ticks.earned_by(encounter, fighter, roll)

    def check_award(self, encounter: Fight, points: int | None) -> None:
        require(points is None, "experience-has-no-points")

    def award(self, scene: Scene, fighter: Fighter, points: int | None) -> None:
        fighter.experience_rolls = list(dict.fromkeys((*fighter.experience_rolls, *fighter.marks)))
        fighter.experience_rolls, fighter.marks = open_rolls(fighter), {}
        scene.tell(RollsOpened(fighter.id, list(fighter.experience_rolls)))
