"""Two dice at or under a target, and one such check against another."""

from __future__ import annotations

from collections.abc import Iterable
from math import inf
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.beast_bind.events import Achieved, Checked
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.gear import Ability, Technique, Weapon, bare
from rules.beast_bind.settings import Settings
from rules.engine import Modifier, Rolled
from rules.engine.conditions import use_up
from rules.engine.effects import from_effects, with_factors

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene

TWO_DICE = (6, 6)
_WAYS_TO_ROLL = {total: 6 - abs(total - 7) for total in range(2, 13)}


class Result(Struct, frozen=True):
    """How a check came out, and with what achievement."""

    outcome: str
    achievement: int | None = None
    """None for a failure, and for a critical with no bond total to go by."""

    @property
    def succeeded(self) -> bool:
        return self.outcome in ("success", "critical")

    @property
    def rank(self) -> float:
        """The achievement to compare: a failure is below all, a critical without one above all."""
        if self.achievement is not None:
            return self.achievement
        return inf if self.succeeded else -inf

    def beats(self, other: Result, *, wins_ties: bool) -> bool:
        """Whether this wins an opposed check against `other`."""
        return self.succeeded and (self.rank >= other.rank if wins_ties else self.rank > other.rank)


FAILURE = Result("failure")


class Check(Struct):
    """A roll that a fighter could make."""

    fighter: Fighter
    purpose: str
    technique: Technique
    typed: int = 0
    weapon: Weapon | None = None

    @property
    def keys(self) -> set[str]:
        """The keys of the effects that bear on it."""
        keys = {"checks", self.purpose, self.technique.name, self.technique.ability.value}
        if self.weapon:
            keys.add(f"{self.weapon.name}.attack")
        return keys

    def modifiers(self, fight: Fight) -> list[Modifier]:
        """What is added to the ability: the technique's bonus, effects and the typed modifier."""
        parts = [Modifier(self.technique.name, self.technique.bonus)]
        if self.fighter.effects:
            keys = sorted(self.keys)
            ability = Modifier("ability", self.fighter.in_form(self.technique.ability))
            summed = (ability, *parts, *from_effects(fight, self.fighter, *keys))
            _, *parts = with_factors(self.fighter, summed, *keys)
        parts.append(Modifier("typed", self.typed))
        return [part for part in parts if part.amount]

    def goal(self, fight: Fight) -> int:
        """The target number, which the dice must not exceed."""
        ability = self.fighter.in_form(self.technique.ability)
        if not self.fighter.effects:
            return ability + self.technique.bonus + self.typed
        return ability + sum(part.amount for part in self.modifiers(fight))

    def chance(self, fight: Fight, against: Result = FAILURE, *, wins_ties: bool = False) -> int:
        """The chance in percent of succeeding and beating `against`."""
        goal = self.goal(fight)
        ways = sum(
            count
            for total, count in _WAYS_TO_ROLL.items()
            if judge(fight.settings, self.fighter, total, goal).beats(against, wins_ties=wins_ties)
        )
        return round(100 * ways / 36)

    def throw(self, scene: Scene) -> tuple[Rolled, Result]:
        """Roll the dice and judge them, without announcing the check."""
        fight, fighter = scene.encounter, self.fighter
        rolled = scene.roll(fighter, self.purpose, TWO_DICE, subject=self.technique.name)
        rolled.base = fighter.in_form(self.technique.ability)
        rolled.modifiers = self.modifiers(fight)
        rolled.target = self.goal(fight)
        result = judge(fight.settings, fighter, rolled.total, rolled.target)
        rolled.outcome = result.outcome
        if result.achievement is not None:
            rolled.modifiers.append(Modifier("achievement", result.achievement, "note"))
        return rolled, result

    def roll(self, scene: Scene) -> Result:
        """Make the check, and tell how it went."""
        rolled, result = self.throw(scene)
        who = self.fighter.id
        means = self.technique.name
        goal = self.goal(scene.encounter)
        told = Checked(who, self.purpose, means, rolled.total, goal, result.outcome, self.typed)
        scene.tell(told)
        if result.achievement is not None and result.achievement != rolled.total:
            scene.tell(Achieved(who, result.achievement))
        if not self.weapon:  # An attack keeps its effects until its damage is rolled.
            use_up(scene, self.fighter, *self.keys)
        return result


def judge(settings: Settings, fighter: Fighter, total: int, goal: int) -> Result:
    """Read a total against its target: first for a fumble, then a critical, then a success."""
    if total == settings.fumble_on:
        return Result("fumble")
    if settings.critical_on == str(total) or (settings.critical_on == "exact" and total == goal):
        return Result("critical", fighter.critical_achievement)
    if total > goal:
        return FAILURE
    return Result("success", total if settings.achievement == "roll" else goal - total)


def to_attack(fighter: Fighter, weapon: Weapon, typed: int = 0) -> Check:
    """The check for an attack with this weapon."""
    return Check(fighter, "attack", fighter.technique_for(weapon), typed, weapon)


def best(
    fight: Fight,
    fighter: Fighter,
    purpose: str,
    techniques: Iterable[Technique],
    name: str | None = None,
) -> Check:
    """The check by the named technique, or else by the one with the highest target."""
    checks = (Check(fighter, purpose, technique) for technique in techniques)
    return max(checks, key=lambda check: (check.technique.name == name, check.goal(fight)))


def on_the_sheet(fighter: Fighter) -> dict[str, Check]:
    """What can be rolled outside the order of play, by key."""
    weapons = (weapon for weapon in fighter.attacks if fighter.has_form(fighter.form_for(weapon)))
    techniques = (technique for technique in fighter.techniques if fighter.has_form(technique.form))
    rollable = (*map(bare, Ability), *techniques)
    plain = {technique.name: Check(fighter, "check", technique) for technique in rollable}
    return plain | {f"{weapon.name}.attack": to_attack(fighter, weapon) for weapon in weapons}
