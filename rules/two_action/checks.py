"""Saves, and other checks outside the order of play."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from rules.engine import Modifier, Rolled, require
from rules.engine.player_commands import OwnAffair
from rules.engine.throws import Parts, throw
from rules.two_action import totals
from rules.two_action.fighter import Fighter
from rules.two_action.sheet import ABILITIES

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene

COMBAT_CHECKS = ("melee-hit", "ranged-hit", "melee-evasion", "ranged-evasion")


def saves_of(fighter: Fighter) -> list[str]:
    """The keys of a fighter's saves: the plain one, the three, and any other that is listed."""
    return ["save", *(f"save.{name}" for name in fighter.save_names)]


def keys(fighter: Fighter) -> list[str]:
    """The keys of all the checks that a fighter can roll."""
    attacks = [f"{weapon.name}.attack" for weapon in fighter.weapons]
    return [*attacks, *COMBAT_CHECKS, *saves_of(fighter), "initiative", *ABILITIES]


def roll(scene: Scene, fighter: Fighter, key: str, modifier: int) -> Rolled:
    """Roll the check with this key."""
    parts = [*parts_of(scene.encounter, fighter, key), Modifier("typed", modifier)]
    return throw(scene, fighter, "check", parts, key)


def parts_of(fight: Fight, fighter: Fighter, key: str) -> Parts:
    """What is added to the check with this key."""
    name, _, part = key.partition(".")
    if part == "attack" and (weapon := fighter.weapon(name)):
        return totals.hit_with(fight, fighter, weapon)
    match name:
        case "melee-hit" | "ranged-hit":
            return totals.hit(fight, fighter, ranged=name == "ranged-hit")
        case "melee-evasion" | "ranged-evasion":
            return totals.evasion(fight, fighter, ranged=name == "ranged-evasion")
        case "save":
            return totals.save(fight, fighter, part)
        case "initiative":
            return totals.initiative(fight, fighter)
    return [Modifier(name, getattr(fighter, name))]


class RollSave(OwnAffair, tag="roll-save"):
    """A save against the GM's target, at any time. An unusual one that is not listed is 0."""

    is_aside: ClassVar[bool] = False
    target: int
    name: str | None = None
    magic: bool = False
    modifier: int = 0

    def check(self, fight: Fight) -> None:
        super().check(fight)
        require(fight[self.fighter].is_present, "target-out", target=self.fighter)

    def perform(self, scene: Scene) -> None:
        fighter = scene.encounter[self.fighter]
        parts = totals.save(scene.encounter, fighter, self.name, magic=self.magic)
        parts.append(Modifier("typed", self.modifier))
        rolled = throw(scene, fighter, "save", parts, self.name)
        rolled.target = self.target
        rolled.outcome = "success" if rolled.total >= self.target else "failure"
